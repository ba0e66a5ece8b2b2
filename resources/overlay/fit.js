// Sizes type so that nothing is cut off.
import { rem } from "./page.js";

const SMALLEST = 0.4;
const STEP = 0.95;

function spills(element) {
  const isTooTall = element.scrollHeight > element.clientHeight + 1;
  return isTooTall || element.scrollWidth > element.clientWidth + 1;
}

// Makes the type smaller until nothing spills out, and returns its size in rem.
export function shrink(element, largest) {
  let size = largest;
  element.style.fontSize = `${size}rem`;
  while (size > SMALLEST && spills(element)) {
    size *= STEP;
    element.style.fontSize = `${size}rem`;
  }
  return size;
}

// Sets a list in as many columns as give the largest type, and returns that size in rem.
// A column is at least `narrowest` em wide, and there are at least `fewest`.
export function fitInColumns(list, largest, narrowest, fewest = 1) {
  const widthAllows = (columns) => Math.min(largest, list.clientWidth / rem() / columns / narrowest);
  const setIn = (columns) => {
    list.style.setProperty("--columns", columns);
    return shrink(list, widthAllows(columns));
  };
  let best = { columns: fewest, size: setIn(fewest) };
  for (let columns = fewest + 1; columns <= list.children.length; columns += 1) {
    if (widthAllows(columns) <= best.size) break;
    const size = setIn(columns);
    if (size > best.size) best = { columns, size };
  }
  return setIn(best.columns);
}

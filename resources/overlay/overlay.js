// Draws what the program says is on the air. Each page has some of the same few parts.
import { air, listen } from "./air.js";
import { drawBand } from "./band.js";
import { part } from "./dom.js";
import { drawOtherGroups } from "./groups.js";
import { drawClock, drawCountdowns } from "./heading.js";
import { drawMain } from "./main.js";
import { piece, scaleToWindow } from "./page.js";
import { drawSeats, drawWall } from "./seats.js";

const DRAWERS = {
  wall: drawWall,
  clock: drawClock,
  countdowns: drawCountdowns,
  site: () => part("site").replaceChildren(air.site),
  others: drawOtherGroups,
  band: drawBand,
  seats: drawSeats,
};

// What each page has, apart from its cards and its scene.
const PARTS = {
  screen: ["clock", "countdowns", "others", "band"],
  cameras: ["wall", "clock", "countdowns", "band", "seats"],
  player: ["seats"],
  roll: ["band"],
  clock: ["clock"],
  countdowns: ["countdowns"],
  map: ["site"],
};

// A blank has no look of its own, so the page keeps any that it has.
function dress(isBlank) {
  const look = part("look");
  if (isBlank && look.textContent) return;
  if (look.textContent !== air.style) look.textContent = air.style;
}

function draw() {
  scaleToWindow();
  const { view } = air;
  const isBlank = view.scene === "blank";
  dress(isBlank);
  // The cameras keep their frame through a blank, so that nothing under it is laid bare.
  document.body.hidden = isBlank && piece !== "cameras";
  for (const id of PARTS[piece] ?? []) {
    part(id).hidden = isBlank && id !== "wall";
    DRAWERS[id](view);
  }
  // This comes last, since it is fitted into the room that is left.
  drawMain(view);
}

addEventListener("resize", draw);
document.fonts.addEventListener("loadingdone", draw);
draw();
listen(draw);

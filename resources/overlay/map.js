// The scene of the map or a floor plan, which the program sends as a picture.
import { air, picture } from "./air.js";
import { make, part } from "./dom.js";

export const hasCards = true;

export function draw(area) {
  if (!part("map")) area.append(Object.assign(make("img", ""), { id: "map", alt: "" }));
  area.className = "map";
  const image = part("map");
  image.classList.toggle("plan", Boolean(air.site));
  if (image.src !== picture("map")) image.src = picture("map");
}

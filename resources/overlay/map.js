// The scene of the map or a floor plan, which the program sends as a picture.
import { air, picture } from "./air.js";
import { make, part } from "./dom.js";

export const hasCards = true;

// An area this many times as wide as it is high gets the wide picture.
const WIDE = 2.4;

export function draw(area) {
  if (!part("map")) area.append(Object.assign(make("img", ""), { id: "map", alt: "" }));
  area.className = "map";
  const image = part("map");
  image.classList.toggle("plan", Boolean(air.site));
  const address = picture(area.clientWidth > WIDE * area.clientHeight ? "wide map" : "map");
  if (image.src !== address) image.src = address;
}

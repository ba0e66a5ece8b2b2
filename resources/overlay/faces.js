// Draws faces: in a frame, or as a bare figure.
import { air, picture } from "./air.js";
import { make, makeImage, makeSvg } from "./dom.js";

const EMBLEM_SIDE = 512;

export function drawFigure(face) {
  const figure = makeSvg(EMBLEM_SIDE, air.emblems[face.emblem]);
  figure.classList.add("figure");
  figure.style.color = face.colour;
  return figure;
}

// The portrait, or else the emblem, in a frame of the face's colour. `--face` sets its size.
export function drawFace(face) {
  const portrait = picture(face.portrait);
  const frame = make("div", "face", portrait ? makeImage("", portrait) : drawFigure(face));
  frame.style.color = face.colour;
  return frame;
}

// Makes elements. Text only ever goes in as text nodes, never as markup.
import { air } from "./air.js";

const drawnFrom = new WeakMap();

export function part(id) {
  return document.getElementById(id);
}

export function make(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  made.append(...children);
  return made;
}

export function makeImage(classes, address) {
  const image = make("img", classes);
  image.alt = "";
  image.src = address;
  return image;
}

// An SVG with a path for each outline, drawn in a square of that side.
export function makeSvg(side, ...outlines) {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  svg.setAttribute("viewBox", `0 0 ${side} ${side}`);
  for (const outline of outlines) {
    const path = document.createElementNS(namespace, "path");
    path.setAttribute("d", outline);
    svg.append(path);
  }
  return svg;
}

export function icon(name) {
  return makeSvg(24, air.icons[name]);
}

// Moves an element from the style `from` to its own, unless motion is off.
export function animate(element, from, duration) {
  if (air.view.motion) element.animate([{ ...from, offset: 0 }], { duration, easing: "ease-out" });
}

// Whether `looks` differs from what it was when this was last asked about the element.
export function hasChanged(element, looks) {
  const now = JSON.stringify(looks);
  const before = drawnFrom.get(element);
  drawnFrom.set(element, now);
  return now !== before;
}

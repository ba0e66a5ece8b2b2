// The scene of a fight outdoors. The program lays it out in a few shapes, and the nearest is used.
import { air, picture } from "./air.js";
import { hasChanged, make, makeImage } from "./dom.js";
import { drawFace, drawFigure } from "./faces.js";

export const hasCards = true;

const placed = new Map();

function nearestShape(area) {
  const shape = area.clientWidth / area.clientHeight;
  const misfit = ({ layout }) => Math.abs(Math.log(layout.width / layout.height / shape));
  return air.ranges.reduce((best, each) => (misfit(each) < misfit(best) ? each : best));
}

function percent(part, whole) {
  return `${(100 * part) / whole}%`;
}

// The element with that key, which lasts from frame to frame so that it can slide.
function elementFor(field, key, classes) {
  if (!placed.has(key)) placed.set(key, field.appendChild(make("div", classes)));
  return placed.get(key);
}

function drawScenery(ground, { layout, scenery }, name, zoom) {
  if (!hasChanged(ground, [scenery, picture(name), zoom])) return;
  ground.replaceChildren(makeImage("", `data:image/svg+xml,${encodeURIComponent(scenery)}`));
  if (picture(name)) ground.prepend(makeImage("chosen", picture(name)));
  for (const lane of layout.lanes) {
    const title = make("div", "lane", lane.title);
    title.style.left = percent(lane.left, layout.width);
    title.style.width = percent(lane.width, layout.width);
    title.style.fontSize = `${layout.title_size * zoom}px`;
    ground.append(title);
  }
}

function place(element, item, layout) {
  element.style.left = percent(item.x, layout.width);
  element.style.top = percent(item.y, layout.height);
  element.classList.toggle("on-turn", item.is_acting);
}

function drawFighter(element, figure, zoom) {
  if (hasChanged(element, [figure.face, figure.is_framed, picture(figure.face.portrait)])) {
    element.replaceChildren(figure.is_framed ? drawFace(figure.face) : drawFigure(figure.face));
  }
  element.style.fontSize = `${figure.size * zoom}px`;
  element.style.opacity = figure.opacity;
}

function drawLabel(element, label, layout, zoom) {
  element.replaceChildren(...label.lines.map((line) => make("div", "", line)));
  element.style.maxWidth = percent(label.width, layout.width);
  element.style.fontSize = `${label.size * zoom}px`;
}

export function draw(area, view) {
  if (!area.querySelector("#ranges")) {
    placed.clear();
    area.append(Object.assign(make("div", "", make("div", "scenery")), { id: "ranges" }));
  }
  const field = area.querySelector("#ranges");
  const shape = nearestShape(area);
  const { layout } = shape;
  const zoom = Math.min(area.clientWidth / layout.width, area.clientHeight / layout.height);
  field.classList.toggle("sliding", view.motion);
  drawScenery(field.firstChild, shape, view.battlefield.picture, zoom);
  const gone = new Set(placed.keys());
  for (const figure of layout.knots.flatMap((knot) => knot.figures)) {
    const element = elementFor(field, `figure ${figure.key}`, "fighter");
    gone.delete(`figure ${figure.key}`);
    place(element, figure, layout);
    drawFighter(element, figure, zoom);
  }
  for (const { label } of layout.knots) {
    const element = elementFor(field, `label ${label.key}`, "crowd-name");
    gone.delete(`label ${label.key}`);
    place(element, label, layout);
    drawLabel(element, label, layout, zoom);
  }
  for (const key of gone) {
    placed.get(key).remove();
    placed.delete(key);
  }
}

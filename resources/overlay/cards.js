// Draws someone's card: their face, name, conditions and bars.
import { air } from "./air.js";
import { animate, make } from "./dom.js";
import { drawFace, drawFigure } from "./faces.js";

const SLIDE_MS = 450;

function drawBar(key, share, colour, ...words) {
  const fill = make("div", "fill");
  fill.dataset.key = key;
  fill.style.width = `${100 * share}%`;
  fill.style.background = `var(--${colour})`;
  return make("div", "bar", fill, ...words);
}

function drawMeter(card, { label, value, maximum, colour }) {
  const amount = make("span", "", value, make("small", "", `/${maximum}`));
  const share = value / Math.max(1, maximum);
  return drawBar(`${card.name} ${label}`, share, colour, make("span", "", label), amount);
}

export function drawBars(card) {
  const meters = card.meters.map((meter) => drawMeter(card, meter));
  const healths = card.healths.map((share, at) => drawBar(`${card.name} ${at}`, share, "str"));
  return make("div", healths.length ? "bars healths" : "bars", ...meters, ...healths);
}

function drawBadge({ text, tone }) {
  const badge = make("span", "badge", text);
  badge.style.color = `var(--${tone})`;
  badge.style.background = `var(--${tone}_wash)`;
  return badge;
}

export function isDown(card) {
  return card.fallen === card.count;
}

function classesOf(card) {
  const classes = ["enemy", "ally", "neutral"].filter((side) => card[side]);
  if (isDown(card)) classes.push("down");
  else if (card.acting) classes.push("acting");
  if (card.group && card.group !== air.view.group) classes.push("elsewhere");
  return classes.join(" ");
}

// `caption` goes beside the name: it is the player's, on a lower third.
export function drawCard(card, caption = "") {
  const top = make("div", "top",
    make("span", "name", card.name),
    make("span", "caption quiet", caption),
    make("span", "status quiet", card.status),
    ...card.badges.map(drawBadge),
    make("span", "with", card.group));
  const face = card.enemy && !card.face.portrait ? drawFigure(card.face) : drawFace(card.face);
  return make("div", `card ${classesOf(card)}`, face, make("div", "facts", top, drawBars(card)));
}

// Puts new cards in a list, and slides each bar from where it was.
export function replaceCards(list, cards) {
  const fills = () => [...list.querySelectorAll(".fill")];
  const widths = new Map(fills().map((fill) => [fill.dataset.key, fill.style.width]));
  list.replaceChildren(...cards);
  for (const fill of fills()) {
    const width = widths.get(fill.dataset.key);
    if (width && width !== fill.style.width) animate(fill, { width }, SLIDE_MS);
  }
}

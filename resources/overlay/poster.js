// The scene of a card, a handout or a picture from the referee.
import { picture } from "./air.js";
import { animate, hasChanged, make, makeImage, part } from "./dom.js";
import { shrink } from "./fit.js";

export const hasCards = false;

function layoutOf({ title, text, picture: name }) {
  if (!name) return "words";
  if (!title) return "picture";
  return text ? "beside" : "titled";
}

function drawWords({ title, text, folio, is_long: isLong }) {
  const card = make("article", isLong ? "long" : "", make("h1", "", title), make("p", "", text));
  card.id = "card";
  if (folio) card.append(make("div", "quiet", folio));
  return card;
}

export function draw(area, { poster }) {
  if (hasChanged(area, poster)) {
    area.dataset.card = layoutOf(poster);
    area.replaceChildren();
    if (poster.picture) {
      area.append(Object.assign(makeImage("", picture(poster.picture)), { id: "poster" }));
    }
    if (area.dataset.card !== "picture") area.append(drawWords(poster));
    animate(area, { opacity: 0 }, 260);
  }
  if (part("card")) shrink(part("card"), 5);
}

// The scene of a tableau: a meeting, a community, "previously", the dead, or a title or a break.
import { picture } from "./air.js";
import { animate, hasChanged, make, makeImage } from "./dom.js";
import { drawFace } from "./faces.js";
import { shrink } from "./fit.js";

const MOST_UPRIGHT_DEAD = 6;
const LARGEST_TYPE = 5;
// An area this many times as wide as it is high is low, as above a row of cameras.
const LOW = 3.2;

export const hasCards = false;
// The same scene, while it is part of play.
export const besideCards = { hasCards: true, draw, leave };

let tick = null;

export function leave() {
  clearTimeout(tick);
}

// Shows the time left, and wakes when the next second is due.
function countDown(clock, tableau) {
  const left = tableau.ends * 1000 - Date.now();
  const seconds = Math.ceil(left / 1000);
  clock.classList.toggle("over", left <= 0);
  if (left <= 0) {
    clock.textContent = tableau.at_zero;
    return;
  }
  clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  tick = setTimeout(countDown, (left % 1000 || 1000) + 1, clock, tableau);
}

function drawHeading({ overline, title }) {
  return make("div", "tableau-heading", make("div", "quiet", overline), make("h1", "", title));
}

function drawProse({ text }) {
  return make("p", "", text);
}

function drawSitter({ face, name, captions }) {
  const lines = captions.map((caption) => make("div", "quiet", caption));
  return make("div", "sitter", drawFace(face), make("div", "", make("h2", "", name), ...lines));
}

function drawSitters({ layout, sitters }) {
  const isList = layout === "dead" && sitters.length > MOST_UPRIGHT_DEAD;
  return make("div", isList ? "sitters listed" : "sitters", ...sitters.map(drawSitter));
}

function drawTally({ label, amount, change }) {
  const size = Math.abs(change).toLocaleString("en");
  const trend = change > 0 ? make("div", "good", `+${size}`) : make("div", "bad", `−${size}`);
  const number = make("h2", "", amount.toLocaleString("en"));
  return make("div", "tableau-tally", make("div", "quiet", label), number, change ? trend : "");
}

function partsOf(tableau, logo) {
  const heading = drawHeading(tableau);
  const words = make("div", "tableau-words", heading, drawProse(tableau));
  switch (tableau.layout) {
    case "title": {
      const clock = tableau.ends === null ? "" : make("h2", "tableau-clock");
      return [logo ? makeImage("tableau-logo", logo) : "", heading, clock];
    }
    case "community": {
      const top = make("div", "tableau-row", drawFace(tableau.sitters[0].face), words);
      return [top, make("div", "tableau-row", ...tableau.figures.map(drawTally))];
    }
    case "previously":
      return [make("div", "tableau-row", words, drawSitters(tableau))];
    default:
      if (tableau.layout === "dead" || tableau.sitters.length > 1) {
        return [heading, drawSitters(tableau)];
      }
      return [make("div", "tableau-row", drawFace(tableau.sitters[0].face), words)];
  }
}

export function draw(area, { tableau, look }) {
  const logo = picture(look.logo);
  if (hasChanged(area, [tableau, look.logo])) {
    leave();
    const folio = make("div", "quiet tableau-folio", tableau.folio);
    const sheet = make("article", "tableau", ...partsOf(tableau, logo), folio);
    sheet.dataset.layout = tableau.layout;
    area.replaceChildren(sheet);
    const clock = sheet.querySelector(".tableau-clock");
    if (clock) countDown(clock, tableau);
    animate(sheet, { opacity: 0 }, 400);
  }
  area.firstChild.classList.toggle("low", area.clientWidth > LOW * area.clientHeight);
  shrink(area.firstChild, LARGEST_TYPE);
}

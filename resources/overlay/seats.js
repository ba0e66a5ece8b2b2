// Draws the players' lower thirds: one alone, or one under each camera's hole.
import { drawCard, replaceCards } from "./cards.js";
import { hasChanged, make, part } from "./dom.js";
import { shrink } from "./fit.js";
import { asked, holes, piece, rem } from "./page.js";

// In em: how narrow and how low a lower third may be.
const NARROWEST = 19;
const LOWEST = 4.2;

// The seats on this page, counting from 1. A camera with no survivor, such as the referee's, has 0.
function seatNumbers() {
  if (piece === "player") return [Number(location.pathname.split("/").at(-1))];
  const chosen = asked("seat");
  return holes.map((_, at) => Number(chosen[at] ?? at + 1));
}

function cardsNamed(view, names) {
  const everyone = view.group ? view.lineup : view.cards;
  const party = everyone.filter((card) => !card.enemy && !card.ally && !card.neutral);
  return names.flatMap((name) => party.find((card) => card.name === name) ?? []);
}

export function partyInSeatOrder(view) {
  return cardsNamed(view, view.seats.flat());
}

// The card for each seat on this page, or undefined where nobody sits.
export function seatedCards(view) {
  return seatNumbers().map((number) => cardsNamed(view, view.seats[number - 1] ?? [])[0]);
}

function drawSeat(card, at) {
  const caption = asked("name")[at] ?? "";
  const seat = make("section", "seat");
  if (card) seat.append(drawCard(card, caption));
  else if (caption) seat.append(make("div", "card", make("span", "name", caption)));
  seat.classList.toggle("acting", Boolean(seat.querySelector(".acting")));
  for (const [edge, pixels] of Object.entries(holes[at] ?? {})) {
    seat.style.setProperty(`--${edge}`, `${pixels / 10}rem`);
  }
  return seat;
}

export function drawSeats(view) {
  const cards = seatedCards(view);
  if (hasChanged(part("seats"), [cards, view.group])) replaceCards(part("seats"), cards.map(drawSeat));
  for (const card of part("seats").querySelectorAll(".card")) {
    shrink(card, Math.min(card.clientWidth / NARROWEST, card.clientHeight / LOWEST) / rem());
  }
}

// Cuts the cameras' holes out of the background, and keeps the rest of the page clear of them.
export function drawWall() {
  const point = (x, y) => `${x / 10}rem ${y / 10}rem`;
  const outlines = holes.map(({ x, y, width, height }) => {
    const corners = [[x, y], [x + width, y], [x + width, y + height], [x, y + height], [x, y]];
    return [...corners.map((corner) => point(...corner)), "0 0"];
  });
  const whole = "0 0, 100% 0, 100% 100%, 0 100%, 0 0";
  part("wall").style.clipPath = `polygon(evenodd, ${whole}, ${outlines.flat().join(", ")})`;
  const [first, second] = holes;
  const { style } = document.body;
  if (first.x === second.x) style.paddingLeft = `${(2 * first.x + first.width) / 10}rem`;
  else style.paddingBottom = `calc(100vh - ${first.y / 10 - 1.2}rem)`;
}

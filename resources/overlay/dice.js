// Draws a large die, which tumbles and lands.
import { air } from "./air.js";
import { animate, make, makeSvg } from "./dom.js";

// By the number of sides: the outline and the edges within it, in a square of side 100.
const TILE = ["M20 8H80Q92 8 92 20V80Q92 92 80 92H20Q8 92 8 80V20Q8 8 20 8Z", ""];
const HEXAGON = "M50 2L92 26V74L50 98L8 74V26Z";
const SHAPES = {
  4: ["M50 2L98 88H2Z", ""],
  8: [HEXAGON, "M50 2L92 74H8Z"],
  10: ["M50 2L96 42V62L50 98L4 62V42Z", "M50 2L78 62L50 80L22 62ZM78 62H96M22 62H4M50 80V98"],
  12: [
    "M50 2L78 11L96 35V65L78 89L50 98L22 89L4 65V35L22 11Z",
    "M50 18L80 40L69 76H31L20 40ZM50 2V18M96 35L80 40M78 89L69 76M22 89L31 76M4 35L20 40",
  ],
  20: [HEXAGON, "M50 18L81 70H19ZM50 2V18L92 26L81 70L92 74M81 70L50 98L19 70L8 74M19 70L8 26L50 18"],
};
const FLICKERS = 7;
const LANDING_MS = 240;

// Spins the die in, while other numbers flicker past. One whose size is not told shows none.
function tumble(element, sides, duration, place) {
  const turn = place % 2 ? 720 : -720;
  animate(element.firstChild, { transform: `rotate(${turn}deg) scale(0.6)` }, duration);
  animate(element, { transform: "translateX(-0.5em)", opacity: 0.4 }, duration / 2);
  const each = duration / FLICKERS;
  for (let at = 0; at < FLICKERS; at += 1) {
    const face = sides ? 1 + Math.floor(Math.random() * sides) : "?";
    const number = make("span", "passing", face);
    number.animate({ opacity: [0.6, 0.6] }, { delay: at * each, duration: each });
    element.append(number);
  }
}

function drawDie(die, place) {
  const element = make("div", `die d${die.sides}`, makeSvg(100, ...(SHAPES[die.sides] ?? TILE)));
  if (die.face === null) {
    element.append(make("span", "asked", die.sides ? `d${die.sides}` : "?"));
  } else if (air.has_landed) {
    element.append(make("span", "", die.face));
    element.classList.toggle("dropped", die.is_dropped);
    element.classList.toggle("explodes", die.explodes);
    animate(element, { transform: "scale(1.18)" }, LANDING_MS);
  } else if (air.view.motion) {
    tumble(element, die.sides, air.cue.lands_ms, place);
  }
  return element;
}

// A die over its captions. One that an explosion adds is not seen until the others have landed.
export function drawThrow(die, place, dice) {
  const captions = die.captions.map((caption) => make("div", "caption", caption));
  const element = make("div", "throw", drawDie(die, place), ...captions);
  if (air.has_landed && die.tone) element.dataset.tone = die.tone;
  if (!air.has_landed && dice[place - 1]?.explodes) element.style.visibility = "hidden";
  return element;
}

// Draws the groups of a split party that the screen is not following.
import { isDown } from "./cards.js";
import { make, part } from "./dom.js";
import { drawFace } from "./faces.js";
import { shrink } from "./fit.js";

function drawMember(card) {
  const worst = card.badges.find((badge) => badge.tone === "bad") ?? card.badges[0];
  const state = make("div", "state", worst?.text ?? card.status);
  state.style.color = `var(--${worst?.tone ?? "quiet"})`;
  const words = make("div", "", make("div", "name", card.name), state);
  return make("div", isDown(card) ? "member down" : "member", drawFace(card.face), words);
}

function drawGroup(group, view) {
  const title = make("header", "", make("h2", "", group.name), make("div", "quiet", group.time));
  if (group.fighting) title.append(make("div", "bad", "In a fight"));
  const members = view.lineup.filter((card) => card.group === group.name);
  return make("section", "", title, ...members.map(drawMember));
}

export function drawOtherGroups(view) {
  const groups = view.poster ? [] : view.other_groups;
  part("others").replaceChildren(...groups.map((group) => drawGroup(group, view)));
  shrink(part("others"), 2.2);
}

// Draws what the program sends. Text only ever goes in as text nodes, never as markup.
"use strict";

const { piece, width } = document.documentElement.dataset;
const part = (id) => document.getElementById(id);
let news = null;
let moment = null;
let waiting = [];
let timer = 0;
let shares = new Map();

function make(tag, classes, ...children) {
  const made = document.createElement(tag);
  made.className = classes;
  made.append(...children);
  return made;
}

function icon(name) {
  const [svg, path] = ["svg", "path"].map((tag) =>
    document.createElementNS("http://www.w3.org/2000/svg", tag));
  svg.setAttribute("viewBox", "0 0 24 24");
  path.setAttribute("d", news.icons[name]);
  svg.append(path);
  return svg;
}

function animate(element, from, duration) {
  if (news.view.motion) element.animate([{ ...from, offset: 0 }], { duration, easing: "ease-out" });
}

// Makes the type smaller until nothing spills out.
function shrink(element, largest) {
  for (let size = largest; size > 0.5; size *= 0.92) {
    element.style.fontSize = `${size}rem`;
    if (element.scrollHeight <= element.clientHeight + 1
      && element.scrollWidth <= element.clientWidth + 1) return size;
  }
  return 0;
}

function drawClock(view) {
  const site = piece === "screen" && news.site;
  const sky = view.weather ? [make("div", "sky", icon(view.weather_icon), view.weather)] : [];
  const stocks = view.supplies.map((each) =>
    make("div", each.amount ? "" : "bad", icon(each.icon), String(each.amount)));
  part("clock").replaceChildren(
    ...(view.group ? [make("h1", "group", view.group)] : []),
    ...(site ? [make("h1", "site", site), make("div", "quiet time", view.heading)]
      : [make("h1", "", view.heading), make("div", "quiet", view.period)]),
    ...sky, ...stocks);
}

function bar(key, share, colour, words, drawn) {
  const fill = make("div", "fill");
  fill.style.cssText = `width: ${100 * share}%; background: var(--${colour})`;
  if (shares.has(key) && shares.get(key) !== share) {
    animate(fill, { width: `${100 * shares.get(key)}%` }, 450);
  }
  drawn.set(key, share);
  return make("div", "bar", fill, ...words.map((each) => make("span", "", each)));
}

function emblem(card) {
  if (card.enemy) return [icon("sword")];
  if (card.ally) return [icon("hand-back-right")];
  return card.neutral ? [icon("account")] : [];
}

function drawCard(card, place, drawn) {
  const badges = card.badges.map((each) => {
    const badge = make("span", "badge", each.text);
    badge.style.cssText = `color: var(--${each.tone}); background: var(--${each.tone}_wash)`;
    return badge;
  });
  const key = (at) => `${place} ${card.name} ${at}`;
  const bars = [
    ...card.meters.map((each, at) => bar(key(at), each.value / Math.max(1, each.maximum),
      each.colour, [each.label, `${each.value}/${each.maximum}`], drawn)),
    ...card.healths.map((share, at) => bar(key(at), share, "str", [], drawn)),
  ];
  const top = make("div", "top", ...emblem(card),
    make("span", "name", card.name), make("span", "quiet", card.status), ...badges,
    ...(card.group ? [make("span", "with", card.group)] : []));
  const classes = ["enemy", "ally", "neutral", "acting"].filter((each) => card[each]);
  if (card.group && card.group !== news.view.group) classes.push("elsewhere");
  return make("div", ["card", ...classes].join(" "), top, make("div", "bars", ...bars));
}

// A name, bars, and a line of conditions.
function drawMember(card) {
  const label = (meter) => card.meters.length > 1 ? [] : [meter.label, `${meter.value}/${meter.maximum}`];
  const bars = card.meters.map((each) =>
    bar("", each.value / Math.max(1, each.maximum), each.colour, label(each), new Map()));
  const worst = card.badges.find((each) => each.tone === "bad") ?? card.badges[0];
  const words = [card.status, ...card.badges.map((each) => each.text)].filter(Boolean);
  const state = make("div", "state", words.join(" · "));
  state.style.color = `var(--${worst?.tone ?? "quiet"})`;
  return make("div", "member", make("div", "name", card.name), make("div", "bars", ...bars), state);
}

function drawOtherGroups(view) {
  part("others").replaceChildren(...view.other_groups.map((group) => {
    const title = make("header", "", make("h2", "", group.name), make("div", "quiet", group.time),
      make("div", "bad", group.fighting ? "In a fight" : ""));
    const members = view.lineup.filter((each) => each.group === group.name);
    return make("section", "", title, ...members.map(drawMember));
  }));
}

function drawCountdown({ title, filled, segments }) {
  const dial = make("div", "dial");
  dial.style.cssText = `--segment: ${360 / segments}deg; --filled: ${(360 * filled) / segments}deg`;
  const count = make("div", filled === segments ? "bad" : "quiet", `${filled} of ${segments}`);
  return make("section", "", dial, make("h2", "", title), count);
}

// The party page keeps everyone in place when the screen cuts to another group.
function cardsFor(view) {
  if (piece === "party" && view.group) return view.lineup;
  if (piece === "party") return view.cards.filter((each) => !each.enemy && !each.neutral);
  if (piece === "order") return view.cards.filter((each) => !each.neutral);
  return view.cards.filter((each) => !(view.scene === "party" && each.enemy));
}

// The whole screen has the map beside the cards, until a crowd needs that room. A plan stays.
function drawRoster(view) {
  const ours = piece === "party" || (piece === "screen" && view.scene === "party");
  const cards = cardsFor(view);
  const [drawn, list, main] = [new Map(), part("cards"), document.querySelector("main")];
  part("title").textContent = ours ? "" : view.round;
  list.replaceChildren(...cards.map((card, at) => drawCard(card, at, drawn)));
  shares = drawn;
  const lay = (beside, columns) => {
    if (piece === "screen") part("map").hidden = !beside;
    main.classList.toggle("beside", beside);
    list.style.columnCount = columns;
    return shrink(list, piece === "screen" && !beside ? 3.2 : 2.3);
  };
  if (piece !== "screen") lay(false, 1);
  else if (news.site && !ours) {
    if (lay(true, 1) < 1.4) lay(true, 2);
  } else if (ours || !view.has_map || (lay(true, 1) < 1.9 && view.scene === "fight")) {
    if (lay(false, 2) < 1.6) lay(false, 3);
  }
}

function drawLine(view) {
  const lines = piece === "roll" ? view.lines.filter((each) => each.some((s) => s.die)) : view.lines;
  const spans = moment ? moment.line : lines.at(-1) ?? [];
  const line = part("line");
  line.replaceChildren(...spans.map((each) =>
    make("span", `${each.tone}${each.die ? " die" : ""}`, each.text)));
  line.classList.toggle("long", line.textContent.length > width / 22);
  line.classList.toggle("fresh", moment !== null);
}

function nextMoment() {
  clearTimeout(timer);
  moment = waiting.shift() ?? null;
  part("headline").replaceChildren();
  drawLine(news.view);
  if (!moment) return;
  timer = setTimeout(nextMoment, news.lasts[moment.kind]);
  if (moment.title) {
    const words = make("div", "", make("h1", "", moment.who), moment.title);
    const banner = make("div", moment.kind, icon(moment.kind), words);
    part("headline").append(banner);
    animate(banner, { opacity: 0, transform: "scale(1.25)" }, 260);
  } else {
    animate(part("line"), { opacity: 0, transform: "translateY(2.4rem)" }, 260);
  }
}

function posterLayout({ title, text, picture }) {
  if (!picture) return "words";
  if (!title) return "picture";
  return text ? "beside" : "titled";
}

function drawPoster(poster) {
  const card = part("card");
  document.body.dataset.card = poster ? posterLayout(poster) : "";
  card.replaceChildren();
  if (!poster) return;
  card.classList.toggle("long", poster.is_long);
  card.append(make("h1", "", poster.title), make("p", "", poster.text));
  if (poster.folio) card.append(make("div", "quiet", poster.folio));
  shrink(card, 5);
}

function draw() {
  document.documentElement.style.fontSize = `${(10 * innerWidth) / width}px`;
  document.body.hidden = !news || news.view.scene === "blank";
  if (!news) return;
  const { view } = news;
  const whole = piece === "screen";
  const poster = whole && view.poster;
  const shown = {
    clock: whole || piece === "clock",
    roster: whole ? !poster : piece === "party" || (piece === "order" && view.round),
    map: view.has_map && (whole ? !poster : piece === "map"),
    site: news.site && piece === "map",
    others: whole && !poster,
    countdowns: whole ? !poster : piece === "countdowns",
    card: poster,
    poster: poster?.picture,
    headline: whole || piece === "roll",
    line: whole || piece === "roll",
  };
  for (const [id, wanted] of Object.entries(shown)) part(id).hidden = !wanted;
  part("site").textContent = news.site;
  part("map").classList.toggle("plan", Boolean(news.site));
  drawClock(view);
  drawOtherGroups(view);
  part("countdowns").replaceChildren(...view.countdowns.map(drawCountdown));
  drawLine(view);
  drawPoster(poster);
  if (shown.roster) drawRoster(view);
  else part("cards").replaceChildren();
}

function take(message) {
  if (message.picture) {
    const picture = part(message.picture);
    if (message.address) picture.src = message.address;
    else picture.removeAttribute("src");
    return;
  }
  // What happened before this page came in is not played again.
  const moments = news ? message.moments : [];
  const cut = !news || message.cut || moments.length > 0;
  news = message;
  if (cut) {
    waiting = moments;
    nextMoment();
  }
  draw();
}

function connect() {
  const socket = new WebSocket(`ws://${location.host}/feed`);
  socket.onmessage = (event) => take(JSON.parse(event.data));
  socket.onclose = () => {
    news = null;
    clearTimeout(timer);
    draw();
    setTimeout(connect, 500);
  };
}

addEventListener("resize", draw);
document.fonts.addEventListener("loadingdone", draw);
connect();

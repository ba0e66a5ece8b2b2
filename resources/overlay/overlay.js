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
  const sky = view.weather ? [make("div", "sky", icon(view.weather_icon), view.weather)] : [];
  const stocks = view.supplies.map((each) =>
    make("div", each.amount ? "" : "bad", icon(each.icon), String(each.amount)));
  part("clock").replaceChildren(
    make("h1", "", view.heading), make("div", "quiet", view.period),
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
  const top = make("div", "top", ...(card.enemy ? [icon("sword")] : []),
    make("span", "name", card.name), make("span", "quiet", card.status), ...badges);
  const classes = ["card", card.enemy && "enemy", card.acting && "acting"].filter(Boolean);
  return make("div", classes.join(" "), top, make("div", "bars", ...bars));
}

// The whole screen has the map beside the cards, until a crowd needs that room.
function drawRoster(view) {
  const ours = piece === "party" || (piece === "screen" && view.scene === "party");
  const cards = view.cards.filter((each) => !(ours && each.enemy));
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
  else if (ours || !view.has_map || (lay(true, 1) < 1.9 && view.scene === "fight")) {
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
    card: poster,
    poster: poster?.picture,
    headline: whole || piece === "roll",
    line: whole || piece === "roll",
  };
  for (const [id, wanted] of Object.entries(shown)) part(id).hidden = !wanted;
  drawClock(view);
  drawLine(view);
  part("card").replaceChildren(
    ...(poster ? [make("h1", "", poster.title), make("p", "", poster.text)] : []));
  if (poster) shrink(part("card"), 5);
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

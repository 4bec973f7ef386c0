// Runs in the page, on the `ShownCombat`s in `data`. Users' text goes in through textContent alone.

const ELEMENTS = `
const viewer = root.querySelector("[data-viewer]");
const part = (name) => viewer.querySelector("[data-" + name + "]");
const add = (parent, tag, attributes = {}, text = "") => {
  const element = parent.appendChild(document.createElementNS(parent.namespaceURI, tag));
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.textContent = text;
  return element;
};
// Unlike scrollIntoView, it leaves the page where it is.
const reveal = (list, item) => {
  const top = item?.offsetTop - list.scrollTop;
  if (top < 0 || top > list.clientHeight * 0.75) list.scrollTop += top - list.clientHeight / 3;
};
let combat, index;`;

const MOMENT = `
function momentNow() {
  let now;
  for (const [i, step] of combat.steps.slice(0, index + 1).entries()) {
    if (step.is === "encounter") now = { map: step.map, tokens: new Map(), fight: step.text[0], zones: [] };
    if (step.indent === 0) Object.assign(now, { heading: step.text[0], since: i, active: null, move: null, use: null });
    if (step.is === "turn") Object.assign(now, { active: step.who, move: null, use: null });
    if (step.is === "move") Object.assign(now, { move: step, use: null });
    if (step.is === "use") now.use = step;
    if (step.indent <= now.blast?.indent) now.blast = null;
    if (step.area) now.blast = step;
    if (step.zones) now.zones = step.zones;
    for (const [who, at, hp, maxHp, pose, state] of step.set ?? [])
      now.tokens.set(who, { ...combat.creatures[who], who, at, hp, maxHp, pose, state });
  }
  return now;
}`;

const GROUND = `
function drawGround(svg, map) {
  const [width, height] = [map[0].length, map.length];
  const unit = Math.max(1, Math.max(width, height) / 20);
  svg.setAttribute("viewBox", [-0.8 * unit, -0.8 * unit, width + 1.1 * unit, height + unit].join(" "));
  svg.style.maxWidth = (width + 1) * 3 + "rem";
  const squares = (wanted) =>
    map.flatMap((row, y) => [...row].map((ground, x) => (ground === wanted ? "M" + x + " " + y + "h1v1h-1z" : ""))).join("");
  add(svg, "path", { d: squares("~"), fill: "#a08040", opacity: 0.4 });
  add(svg, "path", { d: squares("#"), fill: "currentColor", opacity: 0.65 });
  let grid = "";
  for (let x = 0; x <= width; x++) grid += "M" + x + " 0v" + height;
  for (let y = 0; y <= height; y++) grid += "M0 " + y + "h" + width;
  add(svg, "path", { d: grid, stroke: "currentColor", "stroke-width": 0.03, opacity: 0.25 });
  const every = 5 * Math.ceil(unit / 2);
  for (let n = 1; n <= Math.max(width, height); n += n === 1 ? every - 1 : every) {
    if (n <= width) add(svg, "text", { x: n - 0.5, y: -0.4 * unit, "font-size": 0.45 * unit }, n);
    if (n <= height) add(svg, "text", { x: -0.4 * unit, y: n - 0.5, "font-size": 0.45 * unit }, n);
  }
}`;

const AREAS = `
function drawAreas(svg, { zones, blast }) {
  const fill = (squares, who, more) => {
    const d = squares.map(([x, y, length]) => "M" + [x, y] + "h" + length + "v1h" + -length + "z").join("");
    return add(svg, "path", { d, fill: combat.creatures[who].colour, ...more });
  };
  const names = zones.map(({ name, who }) => combat.creatures[who].name + "'s " + name);
  for (const [i, { who, squares }] of zones.entries()) {
    add(fill(squares, who, { "data-zone": "", opacity: 0.15 }), "title", {}, names[i]);
    add(svg, "path", { d: outline(squares), fill: "none", stroke: combat.creatures[who].colour, "stroke-width": 0.08 });
  }
  if (blast) fill(blast.area, blast.who, { "data-area": "", opacity: 0.3 });
  part("zones").textContent = names.length > 0 ? "Zones: " + names.join(", ") : "";
}

// An edge that two squares share is inside.
function outline(squares) {
  const edges = new Set();
  for (const [left, y, length] of squares) for (let x = left; x < left + length; x++)
    for (const edge of [[x, y] + "h1", [x, y + 1] + "h1", [x, y] + "v1", [x + 1, y] + "v1"])
      if (!edges.delete(edge)) edges.add(edge);
  return [...edges].map((edge) => "M" + edge).join("");
}`;

const MAP = `
function drawMap(now) {
  const { map, tokens, active, move, use } = now;
  part("board").hidden = !map;
  const svg = part("map");
  svg.replaceChildren();
  if (!map) return;
  drawGround(svg, map);
  drawAreas(svg, now);
  const middle = ({ size }, at) => at.map((n) => n + size / 2);
  const line = (points, stroke, more) =>
    add(svg, "polyline", { points: points.join(" "), fill: "none", stroke, "stroke-linecap": "round", ...more });
  if (move) {
    const mover = combat.creatures[move.who];
    const dots = { "data-move": "", "stroke-width": 0.18, "stroke-dasharray": "0.01 0.32" };
    line(move.path.map((at) => middle(mover, at)), mover.colour, dots);
  }
  for (const target of (!use?.area && use?.targets) || []) {
    const ends = [use.who, target].map((who) => tokens.get(who));
    if (ends.every((end) => end?.at)) line(ends.map((end) => middle(end, end.at)), "currentColor", { "stroke-width": 0.07 });
  }
  // The fallen go first, so that whoever stands over one is seen.
  for (const pose of ["down", "up"]) for (const token of tokens.values()) {
    if (token.pose !== pose || !token.at) continue;
    const { who, size, colour, marker } = token;
    const r = size / 2 - 0.06;
    const g = add(svg, "g", { class: pose, "data-token": who, transform: "translate(" + middle(token, token.at) + ")" });
    add(g, "title", {}, token.name);
    add(g, "circle", { r, fill: colour, stroke: who === active ? "currentColor" : colour, "stroke-width": who === active ? 0.13 : 0.05 });
    if (pose === "down") add(g, "path", { d: "M" + [-r, r] + "L" + [r, -r], stroke: colour, "stroke-width": 0.07 });
    add(g, "text", { "font-size": (size * 0.6) / Math.sqrt(marker.length) }, marker);
  }
}`;

const BARS = `
function drawBars({ map, tokens, active }) {
  const bars = part("bars");
  const { scrollTop } = bars;
  bars.replaceChildren();
  const present = [...tokens.values()].filter(({ pose }) => pose !== "gone").sort((a, b) => a.who - b.who);
  for (const side of new Set(present.map((token) => token.side))) {
    const list = add(bars, "div");
    add(list, "div", { class: "viewer-side" }, side);
    for (const { who, name, marker, hp, maxHp, pose, state, colour } of present.filter((token) => token.side === side)) {
      const row = add(list, "div", { "data-creature": who, class: pose + (who === active ? " active" : "") });
      add(row, "span", {}, map ? marker + " · " + name : name);
      add(row, "span", { "data-hp": hp }, hp + " / " + maxHp + " hp");
      const fill = add(add(row, "div", { class: "viewer-bar", "aria-hidden": true }), "div");
      Object.assign(fill.style, { background: colour, width: (100 * Math.max(0, hp)) / Math.max(1, hp, maxHp) + "%" });
      add(row, "span", { "data-state": "" }, state);
    }
  }
  bars.scrollTop = scrollTop;
  const changed = combat.steps[index].set?.[0][0] ?? active;
  reveal(bars, bars.querySelector('[data-creature="' + changed + '"]'));
}`;

const CONTROLS = `
function show(wanted) {
  const { steps } = combat;
  index = Math.max(0, Math.min(steps.length - 1, wanted));
  const now = momentNow();
  drawMap(now);
  drawBars(now);
  const where = [...new Set([now.fight, now.heading].slice(combat.isDay ? 0 : 1))].join(" · ");
  part("where").textContent = where;
  part("now").textContent = steps[index].text[0] === now.heading ? "" : steps[index].text[0];
  part("slider").value = index;
  part("slider").setAttribute("aria-valuetext", where + ", event " + (index + 1) + " of " + steps.length);
  part("cut").hidden = !combat.cut;
  for (const button of viewer.querySelectorAll("[data-step]"))
    button.setAttribute("aria-disabled", index === (button.dataset.by < 0 ? 0 : steps.length - 1));
  const log = part("log");
  const lines = [...log.children];
  const until = steps.findIndex((step, i) => i > index && step.indent === 0);
  lines.forEach((line, i) => line.toggleAttribute("data-this-round", i >= now.since && (until < 0 || i < until)));
  log.querySelector("[aria-current]")?.removeAttribute("aria-current");
  lines[index].setAttribute("aria-current", "step");
  reveal(log, lines[index]);
}

function step(unit, by) {
  const stops = ({ is, indent }) => unit === "event" || indent === 0 || is === unit;
  let to = index + by;
  while (combat.steps[to] && !stops(combat.steps[to])) to += by;
  show(to);
}

function pick() {
  combat = data[part("pick").selectedIndex];
  const log = part("log");
  log.replaceChildren();
  for (const [i, { is, indent, text }] of combat.steps.entries()) {
    const line = add(log, "li", { class: is, "data-line": i }, text[0]);
    line.style.paddingLeft = 0.5 + 0.7 * Math.min(indent, 6) + "rem";
    for (const detail of text.slice(1)) add(line, "small", {}, detail);
  }
  part("slider").max = combat.steps.length - 1;
  show(combat.steps.findIndex(({ is }) => is === "round"));
}

for (const { title } of data) add(part("pick"), "option", {}, title);
part("pick").addEventListener("change", pick);
part("slider").addEventListener("input", ({ target }) => show(+target.value));
viewer.addEventListener("click", ({ target }) => {
  const { step: unit, by, line } = target.closest("[data-step], [data-line]")?.dataset ?? {};
  if (unit) step(unit, +by);
  if (line) show(+line);
});
viewer.addEventListener("keydown", (event) => {
  if (event.target === part("pick") || event.altKey || event.ctrlKey || event.metaKey) return;
  const unit = event.shiftKey ? "turn" : "event";
  const action = {
    ArrowLeft: () => step(unit, -1),
    ArrowRight: () => step(unit, 1),
    PageUp: () => step("round", -1),
    PageDown: () => step("round", 1),
    Home: () => show(0),
    End: () => show(Infinity),
  }[event.key];
  if (!action) return;
  event.preventDefault();
  action();
});
pick();`;

export const SCRIPT = [ELEMENTS, MOMENT, GROUND, AREAS, MAP, BARS, CONTROLS].join("\n");

import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { columns } from "../../src/report/columns.js";
import { plain } from "../../src/report/escape.js";
import { leadLines, runHeadline } from "../../src/report/headline.js";
import { summaryText } from "../../src/report/terminal.js";
import { AWKWARD_NAMES, creature, crowd, figure, named, never, result } from "./fixtures.js";

const lines = (shown, width = 80) => summaryText(shown, { width }).trimEnd().split("\n");

const said = (shown) => [runHeadline(shown), ...leadLines(shown)];

test("it starts with who wins, in words, and then the outcomes, the likeliest first", () => {
  const all = lines(result(), 100);
  expect(all[0]).toBe("The monsters win 70% of fights, which last 4.3 rounds on average.");
  const [first, second, length] = all.slice(all.indexOf("") + 1);
  expect(first).toMatch(/^Win for monsters {2}70.0% ±0.3/);
  expect(second).toMatch(/^Win for heroes {4}30.0% ±0.3/);
  expect(length).toMatch(/^Rounds per fight: 4.25 ±0.01/);
  expect(lines(result({ draw: figure(0.9, 0.002) }))[0]).toMatch(/^Nobody wins 90% of fights\./);
  expect(lines(result({ draw: figure(1, 0) }))[0]).toMatch(/^All 100,000 fights end in a draw\./);
});

test("the answer gives the difficulty and the cost, and ranks the party's risks and every side's powers", () => {
  const shown = result({ combats: 4, difficulty: { side: "heroes", word: "deadly" } });
  const { heroes } = shown.sides;
  const costs = { hpSpent: figure(0.5), resourcesSpent: null, anyDropped: figure(0.8), anyDied: never };
  Object.assign(heroes, costs);
  heroes.creatures.Mira = { ...creature(["wand"]), count: 1, dropped: figure(0.6) };
  // Eight targets in four fights, at 5 each. The others have four, at 1.5.
  heroes.creatures.Mira.powers.wand.damage = figure(5, 0.1, { start: 5, width: 1, counts: [8] });
  expect(said(shown)).toEqual([
    "The monsters win 70% of fights, which last 4.3 rounds on average. Deadly for the heroes.",
    "Cost to the heroes: 50% of their hit points. Someone drops in 80% of fights, and nobody died.",
    "Most at risk: Mira drops in 60% of fights, each veteran in 25%.",
    "Most damage for the heroes: Mira's wand (10 a fight) and veteran's sword (1.5).",
    "Most damage against the heroes: brute's club (1.5 a fight).",
  ]);
  const names = lines(shown).flatMap((line) => /^(\w+) (?:×4 )?\(\w+\) +[\d.]+[% ]/.exec(line)?.[1] ?? []);
  expect(names).toEqual(["Mira", "veteran", "brute", "wand", "sword", "club"]);
});

test("a run that fell short says so before anything else", () => {
  expect(lines(result({ partial: true }))[0]).toBe("PARTIAL RESULT: interrupted after 100,000 combats.");
  expect(lines(result({ precision: { target: 0.002, reached: false } }))[0]).toMatch("±0.2% was not reached");
});

test.each([40, 60, 80, 200])("no hero is hidden in a window %i wide, however low", (width) => {
  for (const height of [undefined, 10]) {
    const all = summaryText(crowd(), { width, height }).trimEnd().split("\n");
    expect(Math.max(...all.map((line) => line.length))).toBeLessThanOrEqual(width);
    const shown = all.flatMap((line) => /^(\d+) ancient.* 25.0% ±0.3/.exec(line)?.[1] ?? []).map(Number);
    // All thirty can drop and live.
    expect(shown).toHaveLength(30);
  }
});

test("in a low window the lesser rows give way, and are counted", () => {
  const shown = crowd();
  for (const monster of Object.values(shown.sides["side 1"].creatures)) monster.died = monster.dropped;
  const all = summaryText(shown, { width: 200, height: 36 }).trimEnd().split("\n");
  expect(all.length).toBeLessThan(36);
  const kinds = all.flatMap((line) => /^(\d+) ancient.* 25.0% ±0.3/.exec(line)?.[1] ?? []).map(Number);
  expect(kinds.filter((kind) => kind % 2 === 0)).toHaveLength(15);
  expect(kinds).toContain(29);
  expect(all.join("\n")).toContain(`Not shown: ${30 - kinds.length} creatures`);
});

test("colour adds nothing but colour", () => {
  const coloured = summaryText(result(), { colour: true });
  expect(coloured).toContain("\u001b[");
  expect(stripVTControlCharacters(coloured)).toBe(summaryText(result()));
});

test.each(AWKWARD_NAMES)("the name %j stays text", (name) => {
  const text = summaryText(named(name), { width: 200 });
  expect(text).toContain(`Win for ${plain(name)}`);
  expect(text.replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
});

test("plain spells out controls and leaves other scripts alone", () => {
  expect(plain("a\u001b[2Jb\r")).toBe("a\\u001b[2Jb\\u000d");
  expect(plain("Éowyn 竜 🐉")).toBe("Éowyn 竜 🐉");
});

test("healing, turns lost and resources are shown only for those that have them", () => {
  const shown = result();
  const { veteran } = shown.sides.heroes.creatures;
  Object.assign(veteran, { healing: figure(7.5), turnsLost: figure(0.25) });
  shown.sides.monsters.creatures.brute.resources = {};
  const upkeep = (width) => lines(shown, width).filter((line) => /healing|turns lost|left \d/.test(line));
  expect(upkeep(100)).toEqual([
    "veteran ×4 (heroes)  healing 7.50 ±0.01   turns lost 0.25 ±0.01   1st-level slots left 1.50 ±0.01",
  ]);
  expect(upkeep(80)[1]).toMatch(/^ +1st-level slots left 1.50 ±0.01$/);
  Object.assign(veteran, { healing: figure(0, 0), turnsLost: figure(0, 0), resources: {} });
  expect(upkeep(100)).toEqual([]);
});

test("resources that do not fit the screen are counted", () => {
  const all = lines(crowd(), 100);
  const shown = all.filter((line) => line.includes("slots left")).length;
  expect(shown).toBeGreaterThan(0);
  expect(all.join("\n")).toContain(`${30 - shown} other figures`);
});

test("histograms stand beside the answer, or below it in a narrow window", () => {
  const shown = result({ rounds: figure(3, 0.01, { start: 2, width: 1, counts: [2, 8, 2] }) });
  expect(summaryText(shown, { width: 80 })).toMatch(/^Win for monsters .* Rounds +2 ▂█▂ 4$/m);
  expect(summaryText(shown, { width: 40 })).toMatch(/^Rounds +2 ▂█▂ 4$/m);
});

test("wide letters take two cells, and a long name is cut between letters", () => {
  const rows = [
    ["竜竜竜竜竜竜", "1"],
    ["Éowyn", "2"],
    ["🐉🐉🐉🐉🐉", "3"],
  ];
  expect(columns({ head: [], rows }, 11)).toEqual(["竜竜竜…   1", "Éowyn     2", "🐉🐉🐉…   3"]);
});

test("a resource of which none is left, and a power that does no harm, show no figure", () => {
  const shown = result();
  const { veteran } = shown.sides.heroes.creatures;
  veteran.resources = { "ki-points": { left: never }, slot9: { left: never } };
  veteran.powers.cure = { uses: figure(2), hitRate: null, critRate: null, damage: never };
  const text = summaryText(shown);
  expect(text).toContain("no ki points left\n");
  expect(text).toMatch(/^cure \(veteran\) +– +– +– +2\.00/m);
});

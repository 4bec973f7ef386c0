import { stripVTControlCharacters } from "node:util";
import { expect, test } from "vitest";
import { columns } from "../../src/report/columns.js";
import { plain } from "../../src/report/escape.js";
import { summaryText } from "../../src/report/terminal.js";
import { AWKWARD_NAMES, crowd, figure, named, never, result } from "./fixtures.js";

const lines = (shown, width = 80) => summaryText(shown, { width }).trimEnd().split("\n");

test("the likeliest outcome comes first", () => {
  expect(lines(result(), 60).slice(0, 3)).toEqual([
    "Win for monsters  70.0% ±0.3",
    "Win for heroes    30.0% ±0.3",
    "Rounds per fight: 4.250 ±0.008",
  ]);
  expect(lines(result({ draw: figure(0.9, 0.002) }), 60)[0]).toMatch(/^Draw +90.0% ±0.2$/);
});

test("a run that fell short says so before anything else", () => {
  expect(lines(result({ partial: true }))[0]).toBe("PARTIAL RESULT: interrupted after 100,000 combats.");
  expect(lines(result({ precision: { target: 0.002, reached: false } }))[0]).toMatch("±0.2% was not reached");
});

test.each([40, 60, 80, 200])("thirty kinds of creature fit a screen %i wide", (width) => {
  for (const shown of [crowd(), { ...crowd(30), partial: true, precision: { target: 0.001, reached: false } }]) {
    const all = lines(shown, width);
    expect(all.length).toBeLessThan(24);
    expect(Math.max(...all.map((line) => line.length))).toBeLessThanOrEqual(width);
    const creatures = all.filter((line) => /^\d+ ancient.*%/.test(line));
    expect(creatures.join("\n")).toMatch(/^29 ancient.* 25.0% ±0.3/m);
    expect(all.join("\n")).toMatch(new RegExp(`Not shown: .*${30 - creatures.length} creatures`));
  }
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
    "veteran ×4 (heroes)  healing 7.500 ±0.010   turns lost 0.250 ±0.010   slot1 left 1.500 ±0.010",
  ]);
  expect(upkeep(80)[1]).toMatch(/^ +slot1 left 1.500 ±0.010$/);
  Object.assign(veteran, { healing: figure(0, 0), turnsLost: figure(0, 0), resources: {} });
  expect(upkeep(100)).toEqual([]);
});

test("resources that do not fit the screen are counted", () => {
  const all = lines(crowd(), 100);
  const shown = all.filter((line) => line.includes("slot1 left")).length;
  expect(shown).toBeGreaterThan(0);
  expect(all.join("\n")).toContain(`${30 - shown} other figures`);
});

test("histograms stand beside the answer, or below it in a narrow window", () => {
  const shown = result({ rounds: figure(3, 0.01, { start: 2, width: 1, counts: [2, 8, 2] }) });
  expect(lines(shown, 80)[0]).toMatch(/^Win for monsters .* Rounds +2 ▂█▂ 4$/);
  expect(lines(shown, 40)[3]).toMatch(/^Rounds +2 ▂█▂ 4$/);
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
  veteran.resources = { slot8: { left: never }, slot9: { left: never } };
  veteran.powers.cure = { uses: figure(2), hitRate: null, critRate: null, damage: never };
  const text = summaryText(shown);
  expect(text).toContain("none left of slot8, slot9");
  expect(text).toMatch(/^cure \(veteran\) +– +– +2\.000/m);
});

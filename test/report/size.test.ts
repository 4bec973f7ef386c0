// A page stays under 2 MB whatever the cast, and says what it leaves out.
import { expect, test } from "vitest";
import { resultPage } from "../../src/index.js";
import { pageOf } from "../../src/report/page.js";
import { creature, figure, never, result } from "./fixtures.js";

const listOf = (length, item) => Array.from({ length }, (_, index) => item(index));
const kind = (index) => `ancient shadow dragon ${index} of the northern wastes`;
/** The higher the number, the more damage. */
const kinds = (count, from = 0, powers = ["sword", "bow"]) =>
  Object.fromEntries(listOf(count, (index) => [kind(from + index), creature(powers, 30 + from + index)]));
const side = (creatures, win = 0.5) => ({ win: figure(win), creatures });
const about = (count) => ({
  version: "1",
  system: "5e",
  options: listOf(80, (index) => ({ name: `option ${index}`, value: true, changed: false })),
  tactics: listOf(count, (index) => ({ creature: kind(index), builtIn: true, lines: listOf(15, kind) })),
  notModelled: listOf(count, (index) => ({ creature: kind(index), texts: listOf(5, kind) })),
  assumed: [],
  leftOut: [],
  overrides: [],
});

const horde = result({ sides: { party: side(kinds(4)), horde: side(kinds(996, 4)) }, about: about(1000) });
const fight = { rounds: figure(3), draw: never, sides: { party: side(kinds(20)), horde: side(kinds(20, 20)) } };
const encounters = Object.fromEntries(
  listOf(100, (index) => [`room ${index}`, { ...fight, number: index + 1, reached: figure(0.9) }]),
);
const ranked = listOf(5000, (index) => {
  const [danger, win, rounds] = [figure(5000 - index), figure(0.5), figure(3)];
  return { creature: kind(index), rating: `${index % 30}`, danger, win, rounds, unmodelled: 1 };
});
const range = { low: 1, high: 5, strict: false };
const files = listOf(500, (index) => {
  const expectation = { figure: "rounds", value: figure(3), range, combats: 9, place: "a" };
  const expectations = listOf(3, () => ({ ...expectation, verdict: index === 499 ? "fails" : "holds" }));
  return { file: `${index}.yaml`, name: "x", seed: "s", combats: 9, unit: "day", expectations, about: about(4) };
});

test.each([
  ["1,000 kinds of creature", horde, /Only \d+ of the 1,000 kinds of creature are shown/],
  [
    "1,000 sides",
    result({ sides: Object.fromEntries(listOf(1000, (index) => [`side ${index}`, side(kinds(1, index), 0.001)])) }),
    /Only \d+ of the 1,000 sides are shown/,
  ],
  [
    "2,000 powers",
    result({ sides: { a: side(kinds(1, 0, listOf(1000, kind))), b: side(kinds(1, 1, listOf(1000, kind))) } }),
    /Only \d+ of the 2,000 powers are shown/,
  ],
  ["100 encounters", result({ ...fight, encounters, lastingSides: ["party"] }), /Only \d+ of the 100 encounters/],
  [
    "a ranking of 5,000",
    { name: "x", seed: "s", combats: 9, level: 5, ranked, skipped: [], about: about(1000) },
    /Only [\d,]+ of the 5,000 creatures/,
  ],
  [
    "a check of 500 files",
    { files, holds: false },
    /of the 1,500 expectations.*Fails: the number of rounds.*<th>Days</s,
  ],
])("%s", (_, large, told) => {
  const text = resultPage(large);
  expect(Buffer.byteLength(text)).toBeLessThan(2e6);
  expect(told.test(text)).toBe(true);
});

test("a party keeps its bars beside a horde's hardest hitters", () => {
  const charts = pageOf(horde).sections.flatMap(({ charts }) => charts);
  const [party, foes] = charts
    .filter(({ name }) => name === "damage-by-creature")
    .map(({ table }) => table.rows.map(([label]) => label));
  expect(party).toEqual([3, 2, 1, 0].map((index) => `${kind(index)} ×4`));
  expect(foes).toEqual(listOf(foes.length, (index) => `${kind(999 - index)} ×4`));
  expect(foes.length).toBeGreaterThan(10);
});

import { expect, test } from "vitest";
import { solve } from "../../src/index.js";
import { solutionText } from "../../src/report/solve.js";
import { solutionCsv } from "../../src/report/sweep-csv.js";
import { duelOdds, duelScenario } from "../support/exact-duel.js";

const a = { hp: 20, ac: 14, attack: 5, damage: "1d8+2" };
const b = { hp: 20, ac: 13, attack: 4, damage: "1d8+2" };
const data = duelScenario({ a, b });
const solved = (options, more) => solve({ data: { ...data, ...more } }, { workers: 1, combats: 2000, ...options });
const from = (low, high) => Array.from({ length: high - low + 1 }, (_, i) => low + i);
const nearest = (values, miss) => values.toSorted((x, y) => Math.abs(miss(x)) - Math.abs(miss(y)))[0];

test("finds the whole number nearest a win rate, and measures it again on fresh combats", async () => {
  const miss = (ac) => duelOdds({ a, b: { ...b, ac } }).win - 0.42;
  const solution = await solved({ vary: "creatures.b.ac=1..30", for: "sides.heroes.win=42%", combats: 20_000 });
  expect(solution.value).toBe(nearest(from(1, 30), miss));
  expect(solution.bracket.map(({ value }) => Math.sign(miss(value)))).toEqual([1, -1]);
  expect(solution.result.sides.heroes.win.mean).toBe(solution.estimate.mean);
  expect(solution.points.find(({ value }) => value === solution.value).figure).not.toEqual(solution.estimate);
  expect(solutionText(solution)).toContain(`The heroes' win rate comes nearest 42% at AC ${solution.value} for the b`);
  expect(solutionCsv(solution).split("\n")[1]).toMatch(`${solution.value},best,sides.heroes.win,`);
});

test("the span that it reports holds the exact answer where noise hides the value", async () => {
  const miss = (hp) => duelOdds({ a: { ...a, hp }, b }).rounds - 5;
  const { within, sure } = await solved({ vary: "creatures.a.hp=1..200", for: "rounds=5", combats: 300 });
  expect(sure).toBe(false);
  expect([miss(within.from) < 0, miss(within.to) > 0]).toEqual([true, true]);
});

test("finds a crossover", async () => {
  const wild = { attack: 0, damage: "2d8+4" };
  const gain = (ac) => duelOdds({ a: { ...a, ...wild }, b: { ...b, ac } }).win - duelOdds({ a, b: { ...b, ac } }).win;
  const variants = { wild: { "creatures.a.powers.strike": { attack: wild.attack, hit: wild.damage } } };
  const solution = await solved({ vary: "creatures.b.ac=8..20", for: "wild", combats: 10_000 }, { variants });
  expect(solution.value).toBe(nearest(from(8, 20), gain));
  expect(solution.difference.sides.heroes.win).toEqual(solution.estimate);
});

test("cuts a range of decimals finely", async () => {
  const set = ["creatures.b.ac=floor(x * 10)"];
  const target = (duelOdds({ a, b }).win + duelOdds({ a, b: { ...b, ac: 14 } }).win) / 2;
  const options = { vary: "params.x=0.5..2.5", for: target.toFixed(4), set, combats: 10_000 };
  const solution = await solved(options, { params: { x: 1 } });
  expect([solution.sure, solution.within]).toEqual([true, { from: 1.39, to: 1.4 }]);
});

test("says when there are several crossings", async () => {
  const set = ["creatures.b.ac=5 + max(x, -x)"];
  const solution = await solved({ vary: "params.x=-20..20", for: "50%", set }, { params: { x: 1 } });
  expect(solution.crossings).toHaveLength(2);
  expect(solution.value).toBeLessThan(0);
  expect(solutionText(solution)).toContain("several crossings");
});

test("follows a peak that passes the target only between the steps of the scan", async () => {
  // The scan steps by 100, and the AC is 13 or less only from 1,047 to 1,053.
  const set = ["creatures.b.ac=10 + min(max(x - 1050, 1050 - x), 6) + min(max(x - 1050, 1050 - x), 140) / 20"];
  const target = (duelOdds({ a, b }).win + duelOdds({ a, b: { ...b, ac: 14 } }).win) / 2;
  const solution = await solved({ vary: "params.x=0..3200", for: target.toFixed(4), set }, { params: { x: 1 } });
  expect([1046, 1047]).toContain(solution.value);
});

test("a target at the end of the range is met, without a claim to be sure", async () => {
  const solution = await solved({ vary: "creatures.b.ac=13..20", for: duelOdds({ a, b }).win.toFixed(4) });
  expect([solution.value, solution.sure]).toEqual([13, false]);
});

test("an interrupted search is partial", async () => {
  const solution = await solved({ vary: "creatures.b.ac=1..30", for: "50%", signal: AbortSignal.abort() });
  expect([solution.partial, solution.sure, solution.bracket]).toEqual([true, false, []]);
  expect(solutionText(solution)).toMatch(/^PARTIAL/);
});

test.each([
  [{ for: "99%" }, /target 99% cannot be reached.*from \d+.*\(at 14\) to \d+.*\(at 12\)/],
  [{ for: "same", variant: ["same:creatures.a.hp=20"] }, /never clearly changes sign/],
  [{ for: "sides.heroes.win=80" }, /Write 80%/],
  [{ for: "rounds=80%" }, /is an amount/],
  [{ for: "rounds" }, /has no target/],
  [{ for: "runds=4" }, /no figure "runds"/],
  [{ vary: "creatures.b.ac=14..12" }, /is empty/],
  [{ vary: "creatures.z.ac=12..14" }, /no "z"/],
])("refuses %j", (options, message) =>
  expect(solved({ vary: "creatures.b.ac=12..14", for: "50%", ...options })).rejects.toThrow(message),
);

import { expect, test } from "vitest";
import { watch } from "../support/battle.js";
import { fight, problems, withPower } from "./helpers.js";

const named = (count: number, entry: (n: number) => unknown, prefix = "s") =>
  Object.fromEntries(Array.from({ length: count }, (_, n) => [`${prefix}${n}`, entry(n)]));

const doubling = (last: string | number) => ({
  tables: { ...named(40, (n) => ({ 1: `s${n + 1}(1) + s${n + 1}(1) - s${n + 1}(1)` })), s40: { 1: last } },
});

test.each([
  [
    "stats that double at each level",
    withPower({ effect: "s0" }, { stats: { ...named(40, (n) => `s${n + 1} + s${n + 1}`), s40: "1d2" } }),
    /more than 2000 terms/,
  ],
  ["tables of dice that do", withPower({ effect: "s0(1)" }, {}, doubling("1d2")), /more than 2000 terms/],
  ["tables of plain numbers that do", withPower({ effect: "s0(1)" }, {}, doubling(1)), /more than 2000 terms/],
  [
    "a long chain of uses",
    fight({ powers: { ...named(200, (n) => ({ effect: { use: `s${n + 1}` } })), s200: { effect: 1 } } }),
    /more than 64 definitions/,
  ],
  ["a long value", withPower({ effect: `${"1+".repeat(100_000)}1` }), /effect: This value is longer than 5,000/],
  ["a long name", fight({ stats: { ["x".repeat(5001)]: 1 } }), /This name is longer than 5,000/],
  ["a large amount", withPower({ effect: 1_000_001 }), /limit of 1,000,000/],
  ["too many rounds", fight({}, { maxRounds: 10_001 }), /1 to 10,000/],
  ["a file of many small items", `a: [${"1,".repeat(300_000)}]`, /more than 300,000 lines and punctuation/],
  ["a file of stray brackets", `a: ${"]".repeat(300_000)}`, /more than 300,000 lines and punctuation/],
  ["aliases of a long text", `a: [&t ${"x".repeat(4000)}${", *t".repeat(2000)}]`, /aliases .* more than 200,000/],
])("%s: one error names the limit", (_, scenario, message) => {
  expect(problems(scenario)).toEqual([expect.stringMatching(message)]);
});

test("a description may be of any length", () => {
  expect(problems(fight({ description: "Tall. ".repeat(2000) }))).toEqual([]);
});

test.each([
  ["unknown keys", fight(named(2000, () => 1))],
  ["unknown parents", fight({}, { creatures: named(2000, (n) => ({ extends: `nobody${n}` })) })],
  ["unknown names", fight({}, { params: named(2000, () => "nothing") })],
])("of thousands of %s, a hundred are listed", (_, scenario) => {
  const lines = problems(scenario);
  expect(lines).toHaveLength(101);
  expect(lines.at(-1)).toMatch(/more mistakes/);
});

test("among many kinds of creature, each still takes its better attack", () => {
  const powers = { jab: { attack: 5, hit: "1d4" }, maul: { attack: 5, hit: ["4d6", { apply: "prone" }] } };
  const kinds = (prefix: string) => named(30, (n) => ({ hp: 20 + n, ac: 12, powers }), prefix);
  const sides = { a: named(30, () => 1, "a"), b: named(30, () => 1, "b") };
  const uses = watch({ rules: "5e", maxRounds: 1, creatures: { ...kinds("a"), ...kinds("b") }, sides }).uses();
  expect(new Set(uses)).toEqual(new Set(["maul"]));
});

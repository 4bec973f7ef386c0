import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bounds, distribution, mean, tableOf } from "../../src/dice/distribution.js";
import { rollDice } from "../../src/dice/roll.js";
import { asMap, chiScore, dice, enumerate, gap, stream } from "./support.js";

const upTo = (max, min = 1) => fc.integer({ min, max });
const maybe = (arbitrary) => fc.option(arbitrary, { freq: 2 });
const sum = (values) => values.reduce((total, value) => total + value, 0);

const terms = fc.record({
  count: upTo(3),
  sides: upTo(5, 2),
  reroll: maybe(upTo(2)),
  floor: maybe(upTo(4)),
  select: maybe(fc.tuple(fc.constantFrom("kh", "kl", "dh", "dl"), upTo(4))),
});

const written = ({ count, sides, reroll, floor, select }) =>
  `${count}d${sides}${reroll ? `ro<=${reroll}` : ""}${floor ? `min${floor}` : ""}${select?.join("") ?? ""}`;

/** The term as a player would roll it. */
const byHand = (term) => (die) => {
  const faces = Array.from({ length: term.count }, () => {
    const face = die(term.sides);
    return Math.max(face <= term.reroll ? die(term.sides) : face, term.floor);
  }).sort((a, b) => a - b);
  const [how, n] = term.select ?? ["dl", 0];
  if (how[1] === "h") faces.reverse();
  return sum(how[0] === "k" ? faces.slice(0, n) : faces.slice(n));
};

describe("against brute force", () => {
  test("the distribution, mean, bounds, table and roll of any term", () => {
    const property = fc.property(terms, (term) => {
      const formula = dice(written(term));
      const expected = enumerate(byHand(term));
      const rolled = enumerate((die) => rollDice({ die }, term.count, term.sides, formula.rules));
      expect(gap(asMap(distribution(formula)), expected)).toBeLessThan(1e-12);
      expect(gap(rolled, expected)).toBeLessThan(1e-12);
      expect(mean(formula)).toBeCloseTo(sum([...expected].map(([value, chance]) => value * chance)), 10);
      expect(bounds(formula)).toEqual([Math.min(...expected.keys()), Math.max(...expected.keys())]);

      const table = tableOf(formula);
      const source = stream(term.sides);
      const counts = new Map([...expected.keys()].map((value) => [value, 0]));
      for (let roll = 0; roll < 10_000; roll++) {
        const value = source.roll(table);
        counts.set(value, counts.get(value) + 1 / 10_000);
      }
      expect(counts.size).toBe(expected.size);
      expect(gap(counts, expected)).toBeLessThan(0.025);
    });
    fc.assert(property, { seed: 2, numRuns: 120 });
  });

  const pool = (die, count, sides) => sum(Array.from({ length: count }, () => die(sides)));
  test.each([
    ["1d6/2 + 1d6/2", (d) => (d(6) + d(6)) / 2],
    ["1d4/3 + 1d4/3 + 1d4/3", (d) => (d(4) + d(4) + d(4)) / 3],
    ["(1d4 - 1d8) / 2", (d) => (d(4) - d(8)) / 2],
    ["ceil(1d6/2) * -1d4", (d) => Math.ceil(d(6) / 2) * -d(4)],
    ["max(1d6, 1d8 - 1) + 1000 * 1d2", (d) => Math.max(d(6), d(8) - 1) + 1000 * d(2)],
    ["(1d20 + 5 >= 15) * 1d8", (d) => (d(20) >= 10) * d(8)],
    ["(1d6 - 2)d4", (d) => pool(d, d(6) - 2, 4)],
    ["(1d6/2)d(1d4)", (d) => pool(d, Math.floor(d(6) / 2), d(4))],
    ["1d8r<=2", (d) => d(6) + 2],
  ])("%s", (text, roll) => {
    const expected = enumerate((die) => Math.floor(roll(die)));
    const odds = distribution(dice(text));
    expect(gap(asMap(odds), expected)).toBeLessThan(1e-12);
    expect(odds.values).toEqual([...expected.keys()].sort((a, b) => a - b));
    expect(bounds(dice(text))).toEqual([odds.values[0], odds.values.at(-1)]);
  });

  test.each(["2d4!", "2d4r=1", "1d4ro=4!", "1d6r=1!", "2d4!kh1", "2d4!min2kl1"])("%s, rolled one by one", (text) => {
    const formula = dice(text);
    const rolled = enumerate(
      (die) => rollDice({ die }, formula.count.value, formula.sides.value, formula.rules),
      1e-10,
    );
    expect(gap(asMap(distribution(formula)), rolled)).toBeLessThan(1e-4);
  });

  test("a table whose row is rolled for", () => {
    const rows = [1, 4].map((from) => ({ from, formula: dice(`1d${from * 2}`) }));
    const formula = { op: "table", at: dice("1d4"), rows };
    const expected = enumerate((die) => die(die(4) < 4 ? 2 : 8));
    expect(gap(asMap(distribution(formula)), expected)).toBeLessThan(1e-12);
    expect(bounds(formula)).toEqual([1, 8]);
  });
});

test.each([
  ["4d6kh3", 15869 / 1296],
  ["2d20kh1", 13.825],
  ["2d6ro<=2", 25 / 3],
  ["1d6!", 4.2],
  ["1d6! / 1d1", 4.2],
  ["1000d1000", 500_500],
  ["1000d2kl1", 1],
  ["1d6 / 2", 1.5],
])("the mean of %s is %d", (text, expected) => expect(mean(dice(text))).toBeCloseTo(expected, 9));

test("a mean past the budget is estimated", () => {
  // The top half of the dice average 750.25; 0.3% is over three standard errors of 200 rolls.
  expect(Math.abs(mean(dice("1000d1000kh500")) / 375_125 - 1)).toBeLessThan(0.003);
  expect(mean(dice("6 / (1d2 - 1)"))).toBe(6);
});

test("large pools keep their tails and symmetry", () => {
  expect(distribution(dice("40d6")).probabilities[0] * 6 ** 40).toBeCloseTo(1, 9);
  expect(mean(dice("30d10kh12")) + mean(dice("30d10kl18"))).toBeCloseTo(165, 9);
});

test("exploding dice have no top, unless the top face never stands", () => {
  expect(bounds(dice("2d6! + 1"))).toEqual([3, Infinity]);
  expect(bounds(dice("3 - 1d6!"))).toEqual([-Infinity, 2]);
  expect(bounds(dice("1d6r=6!"))).toEqual([1, 5]);
});

test.each(["1000d1000", "1000d1000kh500", "1d1000 * 1d1000 * 1d1000"])("%s is past the work budget", (text) => {
  expect(() => distribution(dice(text))).toThrow(/budget/);
});

describe("tables", () => {
  test.each(["1d6!", "1000d6", "1d100 * 100 + 1d100", "1d6 * 1e9", "1 / (1d2 - 1)"])("%s has none", (text) => {
    expect(tableOf(dice(text))).toBeNull();
  });

  test("equal dice share one", () => expect(tableOf(dice("1D8 + 1 + 2"))).toBe(tableOf(dice("d8+3"))));

  test("rolls follow the odds, and rise with the draw", () => {
    const table = tableOf(dice("3d6 - 10"));
    const ways = [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1];
    const counts = ways.map(() => 0);
    const [rolls, draws] = [stream(), stream()];
    const pairs = Array.from({ length: 50_000 }, () => [draws.draw(), rolls.roll(table)]).sort((a, b) => a[0] - b[0]);
    for (const [, value] of pairs) counts[value + 7]++;
    const chances = ways.map((count) => count / 216);
    expect(Math.abs(chiScore(counts, chances))).toBeLessThan(4);
    expect(pairs.every(([, value], i) => i === 0 || pairs[i - 1][1] <= value)).toBe(true);
  });
});

test("dice worked out in a combat are held to the limits", () => {
  expect(rollDice(stream(), -1, 6, {})).toBe(0);
  expect(() => rollDice(stream(), 1001, 6, {})).toThrow(/limit/);
  expect(() => rollDice(stream(), 1, 0, {})).toThrow(/0 sides/);
  expect(() => rollDice(stream(), 1, 1, { explode: true })).toThrow(/never stops/);
  expect(() => rollDice(stream(), 1, 2, { reroll: { once: false, low: 1, high: 2 } })).toThrow(/never stops/);
});

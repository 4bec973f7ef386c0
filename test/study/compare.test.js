import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { compare, run } from "../../src/index.js";
import { comparisonText } from "../../src/report/compare.js";
import { comparisonCsv } from "../../src/report/compare-csv.js";
import { figureIn, pathsIn } from "../../src/stats/figures.js";
import { duelOdds, duelScenario } from "../support/exact-duel.js";

const a = { hp: 20, ac: 15, attack: 5, damage: "1d8+3" };
const b = { hp: 22, ac: 13, attack: 4, damage: "1d10+2" };
const duel = (variants, pair = { a, b }) => ({ data: { ...duelScenario(pair), variants } });
const quick = { workers: 1, combats: 2000 };
const keen = { "creatures.a.powers.strike.attack": 6 };
const half = ({ low, high }) => (high - low) / 2;
const expectNear = (figure, exact) => expect(Math.abs(figure.mean - exact)).toBeLessThan(2 * half(figure));

// A side without resources has no share of them spent.
const measuredIn = (difference) => pathsIn(difference).filter((path) => path.at(-1) !== "resourcesSpent");

describe("differences", () => {
  test("agree with the exact duel, and so do the verdicts", async () => {
    const { variants } = await compare(duel({ keen, tough: { "creatures.b.hp": 30 } }), {
      workers: 1,
      combats: 40_000,
    });
    const before = duelOdds({ a, b });
    const after = { keen: duelOdds({ a: { ...a, attack: 6 }, b }), tough: duelOdds({ a, b: { ...b, hp: 30 } }) };
    for (const [name, { difference }] of Object.entries(variants)) {
      expectNear(difference.sides.heroes.win, after[name].win - before.win);
      expectNear(difference.rounds, after[name].rounds - before.rounds);
    }
    const { hitRate, damage } = variants.keen.difference.sides.heroes.creatures.a.powers.strike;
    expectNear(hitRate, 0.05);
    expectNear(damage, 0.05 * 7.5);
    expect([variants.keen.verdict.kind, variants.tough.verdict.kind]).toEqual(["better", "worse"]);
    expect(variants.keen.fortunes.map(({ kind }) => kind)).toEqual(["gains", "loses"]);
  });

  test("come with the results that plain runs give", async () => {
    const { baseline, variants } = await compare(duel({ keen }), quick);
    expect(baseline.sides).toEqual((await run(duel(), quick)).sides);
    expect(variants.keen.result.sides).toEqual((await run(duel({}, { a: { ...a, attack: 6 }, b }), quick)).sides);
  });

  test("are exactly 0 where nothing changes", async () => {
    const comparison = await compare(duel({ empty: {}, restated: { "creatures.a.hp": 20 } }), quick);
    for (const { difference, verdict } of Object.values(comparison.variants)) {
      expect(pathsIn(difference)).toEqual(pathsIn(comparison.baseline));
      for (const path of measuredIn(difference))
        expect(figureIn(difference, path)).toEqual({ mean: 0, low: 0, high: 0 });
      expect(verdict.kind).toBe("same");
    }
    expect(comparisonText(comparison)).toContain("restated: changes nothing");
  });

  test("keep an interval where a change never came into play", async () => {
    const comparison = await compare(duel({ longer: { maxRounds: 101 } }), quick);
    const { kind, change } = comparison.variants.longer.verdict;
    expect([kind, change.mean]).toEqual(["same", 0]);
    expect(change.high).toBeCloseTo((1.96 * Math.SQRT2) / 2002, 6);
    expect(comparisonText(comparison)).toContain("changed nothing in these combats");
  });

  test("need at least 5 times fewer combats than independent runs", async () => {
    const variant = ["keen:creatures.veteran.powers.longsword.attack=+6"];
    const text = readFileSync(new URL("../../bench/duel.yaml", import.meta.url), "utf8");
    const { baseline, variants } = await compare({ text }, { workers: 1, combats: 50_000, variant });
    const apart = half(baseline.sides.heroes.win) ** 2 + half(variants.keen.result.sides.heroes.win) ** 2;
    expect(apart / half(variants.keen.verdict.change) ** 2).toBeGreaterThan(5);
  });
});

describe("a variant", () => {
  test("can change the system and the party; what only one has is listed", async () => {
    const ally = {
      "creatures.c": { hp: 9, ac: 10, powers: { jab: { attack: 1, hit: 2 } } },
      "sides.heroes": { a: null, c: 2 },
    };
    const comparison = await compare(duel({ ally, older: { rules: "3e" }, pair: { "sides.heroes.a": 2 } }), quick);
    const { onlyInBaseline, onlyInVariant, difference } = comparison.variants.ally;
    expect(onlyInBaseline).toContainEqual(["sides", "heroes", "creatures", "a", "dropped"]);
    expect(onlyInVariant).toContainEqual(["sides", "heroes", "creatures", "c", "hpLeft"]);
    expect(difference.sides.heroes).toHaveProperty("win");
    expect(difference.sides.heroes).not.toHaveProperty("creatures");
    expect(comparisonText(comparison)).toContain(
      "Only in the baseline: a (heroes).\nOnly in this variant: c (heroes).",
    );
    for (const { result, difference } of Object.values(comparison.variants))
      for (const path of measuredIn(difference)) {
        const expected = figureIn(result, path).mean - figureIn(comparison.baseline, path).mean;
        expect(figureIn(difference, path).mean).toBeCloseTo(expected, 10);
      }
  });

  test("adds up changes under one name, after --set", async () => {
    const options = { ...quick, set: ["creatures.a.hp=5"], variant: ["X:creatures.a.hp=9", "x:creatures.b.ac=1"] };
    const { variants } = await compare(duel({ x: keen }), options);
    const plain = await run(duel({}, { a: { ...a, hp: 9, attack: 6 }, b: { ...b, ac: 1 } }), quick);
    expect(Object.keys(variants)).toEqual(["x"]);
    expect(variants.x.result.sides).toEqual(plain.sides);
  });

  test("may have any name, which stays text in a spreadsheet", async () => {
    const comparison = await compare(duel(), {
      ...quick,
      variant: ["__proto__:creatures.a.hp=2", "@sum:creatures.a.hp=2"],
    });
    expect(Object.keys(comparison.variants)).toEqual(["__proto__", "@sum"]);
    expect(comparisonCsv(comparison)).toMatch(
      /^'@sum,,heroes,,,,win,[\d.]+,[\d.]+,[\d.]+,-0\.\d+,-0\.\d+,-0\.\d+,worse,2000,false$/m,
    );
  });

  test("with a bad path is an error at its line", async () => {
    const lines = Object.entries(duelScenario({ a, b })).map(([key, value]) => `${key}: ${JSON.stringify(value)}`);
    const text = [...lines, "variants:", "  slip:", "    creatures.a.hpp: 3"].join("\n");
    await expect(compare({ text }, quick)).rejects.toThrow(
      /^scenario:6:\d+: In variant "slip".*"hpp".*Did you mean "hp"/,
    );
  });

  test.each([
    [{}, /no variants.*--variant/],
    [{ variant: ["creatures.a.hp=3"] }, /NAME:PATH=VALUE/],
    [{ variant: ["x:seed=3"] }, /cannot change "seed"/],
    [{ variant: ["Baseline:creatures.a.hp=3"] }, /Rename/],
    [{ variant: ["x:creatures.a.hp=3"], figure: "sides.heros.win" }, /--figure.*Did you mean "heroes"/],
    [{ variant: ["x:creatures.a.hp=3"], figure: "sides.heroes" }, /not a single figure.*win, .*creatures/],
  ])("is refused: %j", async (options, message) => {
    await expect(compare(duel(), { ...quick, ...options })).rejects.toThrow(message);
  });
});

test("another figure is higher or lower, not better or worse", async () => {
  const comparison = await compare(duel({ tough: { "creatures.b.hp": 40 } }), { ...quick, figure: "Rounds" });
  expect(comparisonText(comparison)).toMatch(/\nNumber of rounds, against the baseline:\n {2}tough: higher, \+/);
});

test("the precision is that of the difference", async () => {
  const { combats, precision, baseline, variants } = await compare(duel({ keen }), { workers: 1, precision: 0.005 });
  expect(precision).toEqual({ target: 0.005, reached: true });
  expect(half(variants.keen.verdict.change)).toBeLessThanOrEqual(0.005);
  expect(half(baseline.sides.heroes.win)).toBeGreaterThan(0.005);
  expect(combats % 1000).toBe(0);
});

test("an interrupted comparison says that it is partial", async () => {
  const comparison = await compare(duel({ keen }), { ...quick, signal: AbortSignal.abort() });
  expect(comparison.partial).toBe(true);
  expect(comparisonText(comparison)).toMatch(/^PARTIAL/);
  expect(comparisonText(comparison)).not.toMatch(/NaN|Infinity/);
});

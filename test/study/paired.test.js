import { expect, test } from "vitest";
import { BLOCK, Pairing, RowBlock } from "../../src/engine/counts/pairing.js";
import { prepare } from "../../src/node/prepare.js";
import { runPaired } from "../../src/run/paired.js";
import { playTimed } from "../../src/run/runner.js";
import { holm } from "../../src/stats/verdict.js";
import { figureAt, figurePath, splitFigure } from "../../src/study/figure.js";
import { duelOdds, duelScenario } from "../support/exact-duel.js";

const a = { hp: 12, ac: 15, attack: 5, damage: "1d8+3" };
const b = { hp: 12, ac: 13, attack: 4, damage: "1d10+2" };
const programOf = (pair, set) => prepare({ data: duelScenario(pair) }, { set }).program;
const runner = { lanes: 1, play: async (...shard) => playTimed(...shard) };
const cutInto = (size) => ({ record() {}, size: (left) => Math.min(left, size) });

/** The share of 300 separate runs whose interval holds each exact difference. */
async function coverage(programs, combats, exact) {
  const paired = Object.keys(exact).map((text) => text.split("."));
  const held = paired.map(() => 0);
  for (let run = 0; run < 300; run++) {
    const settings = { seed: "coverage", first: 1 + run * combats, combats, paired, pace: cutInto(combats) };
    const { differences } = await runPaired(programs, runner, settings);
    Object.values(exact).forEach((value, i) => {
      const { low, high } = figureAt(differences[0], paired[i]);
      if (low <= value && value <= high) held[i]++;
    });
  }
  return held.map((count) => count / 300);
}

test("intervals cover about 95% of the time, for shares, means and ratios", async () => {
  const after = { a: { ...a, attack: 7 }, b };
  const [was, is] = [duelOdds({ a, b }), duelOdds(after)];
  const covered = await coverage([programOf({ a, b }), programOf(after)], 400, {
    "sides.heroes.win": is.win - was.win,
    rounds: is.rounds - was.rounds,
    "sides.heroes.creatures.a.powers.strike.hitRate": 0.1,
    "sides.heroes.creatures.a.powers.strike.damage": 0.75,
  });
  for (const share of covered) expect(Math.abs(share - 0.95)).toBeLessThan(0.04);
});

test("they cover a change that shows in about one combat of a run", async () => {
  const before = { a: { ...a, hp: 32 }, b };
  const after = { a: { ...a, hp: 34 }, b };
  const change = duelOdds(after).win - duelOdds(before).win;
  expect(change * 100).toBeLessThan(2);
  const [covered] = await coverage([programOf(before), programOf(after)], 100, { "sides.heroes.win": change });
  expect(covered).toBeGreaterThan(0.93);
});

test("they cover a rare change in a share that is averaged over copies", async () => {
  // One blow at one of three, which kills on a 20 in the variant and never in the baseline.
  const version = (hp) =>
    programOf({ a: { hp, ac: 30, attack: 0, damage: "0" }, b: { ...b, damage: "1d2" } }, [
      "sides.heroes.a=3",
      "maxRounds=1",
    ]);
  const [covered] = await coverage([version(5), version(4)], 100, { "sides.heroes.creatures.a.dropped": 0.05 / 4 / 3 });
  expect(covered).toBeGreaterThan(0.93);
});

test.each([20, 100])("they cover a change in an amount that only a 20 makes, in %d combats", async (combats) => {
  // Neither can drop the other in one round, and a hits only with a crit, which doubles the dice.
  const version = (damage) =>
    programOf({ a: { hp: 99, ac: 10, attack: 0, damage }, b: { ...b, hp: 99, ac: 30, damage: "2d6" } }, [
      "maxRounds=1",
    ]);
  const exact = { "sides.heroes.creatures.a.damageDealt": 0.05 * 7 };
  const [covered] = await coverage([version("1d6"), version("2d6")], combats, exact);
  expect(covered).toBeGreaterThan(0.93);
});

test("how the combats are cut into shards changes no digit", async () => {
  const programs = [programOf({ a, b }), programOf({ a, b }, ["sides.monsters.b=2"])];
  const cut = (size) =>
    runPaired(programs, { ...runner, lanes: 3 }, { seed: "cuts", combats: 1000, pace: cutInto(size) });
  const whole = await cut(1000);
  for (const size of [7, BLOCK, BLOCK + 1]) expect(await cut(size)).toEqual(whole);
});

test("one program may stand twice", async () => {
  const program = programOf({ a, b });
  const { results } = await runPaired([program, program], runner, { seed: "twice", combats: 600 });
  expect(results[1]).toEqual(results[0]);
});

test("products too large for a double stay exact", () => {
  const baseline = new RowBlock([0]);
  const pairing = new Pairing(baseline, [[0, 0]]);
  for (const block of [baseline, pairing.block]) for (const place of [0, 1]) block.keep([2 ** 40 + 1], place);
  pairing.add(2);
  expect(pairing.finish()).toEqual([2n * (2n ** 40n + 1n) ** 2n]);
});

test("Holm's correction multiplies by rank and never falls", () => {
  const at = (z) => ({ mean: z, low: z - 1.959964, high: z + 1.959964 });
  // Two-sided chances of 0.04, 0.01 and 0.03.
  const corrected = holm([at(2.0537), null, at(-2.5758), at(2.1701)]);
  expect(corrected.map((p) => p && Number(p.toFixed(3)))).toEqual([0.06, null, 0.03, 0.06]);
});

test("a figure's path may hold dots and any letter case", () => {
  const layout = { figures: [{ path: ["sides", "St. Ives", "win"] }, { path: ["rounds"] }] };
  expect(figurePath("SIDES.st. ives.win", layout)).toEqual(["sides", "St. Ives", "win"]);
  expect(() => figurePath("sides.St. Ives.wins", layout)).toThrow('Did you mean "win"?');
  expect(splitFigure("variants.v1.5.difference.rounds", ["v1", "v1.5"])).toEqual(splitFigure("V1.5:rounds", ["v1.5"]));
  expect(() => splitFigure("kean:rounds", ["keen"])).toThrow('Did you mean "keen"?');
});

import seedrandom from "seedrandom";
import { describe, expect, it } from "vitest";
import { Tallier } from "../../src/engine/counts/tally.js";
import { estimate } from "../../src/stats/estimate.js";
import { figuresOf } from "../../src/stats/figures.js";
import { layoutWith, tallyOf } from "./rows.js";

function figure(kind, rows) {
  const layout = layoutWith(kind);
  return estimate(layout, tallyOf(layout, rows), 0);
}

const repeated = (times, row) => Array.from({ length: times }, () => row);

describe("worked examples", () => {
  it("gives Wilson's interval for 20 of 100", () => {
    const { mean, low, high } = figure({ kind: "share" }, [...repeated(20, [1, 0]), ...repeated(80, [0, 0])]);
    expect(mean).toBe(0.2);
    expect(low).toBeCloseTo(0.13337, 5);
    expect(high).toBeCloseTo(0.28883, 5);
  });

  it("leaves room for what never happened, counting combats and not copies", () => {
    const { low, high } = figure({ kind: "share", copies: 8 }, repeated(100, [0, 0]));
    expect(low).toBe(0);
    expect(high).toBeCloseTo(3.8415 / 103.8415, 5);
  });

  it("gives Student's interval for the mean of 1 to 10", () => {
    const { mean, high } = figure(
      {},
      Array.from({ length: 10 }, (_, index) => [index + 1, 0]),
    );
    expect(mean).toBe(5.5);
    expect(high).toBeCloseTo(5.5 + 2.26216 * Math.sqrt(55 / 6 / 10), 3);
  });

  it("finds a small spread around a huge mean", () => {
    const { mean, high } = figure({}, [...repeated(5000, [1e10, 0]), ...repeated(5000, [1e10 + 2, 0])]);
    expect(high - mean).toBeCloseTo(0.0196, 4);
  });

  it("has no ratio without a denominator", () => {
    expect(figure({ over: 1 }, repeated(5, [0, 0]))).toBeNull();
  });

  it.each([{}, { over: 1 }, { kind: "share", over: 1 }, { kind: "share", copies: 4 }])(
    "claims little from one combat: %o",
    (kind) => {
      const { mean, low, high } = figure(kind, [[2, 4]]);
      expect(low).toBeLessThan(mean / 4);
      expect(high).toBeGreaterThan(mean * 1.5);
      expect(high).toBeLessThan(mean * 11);
    },
  );
});

describe("intervals cover the true value about 95% of the time", () => {
  const RUNS = 2000;
  let random = Math.random;
  const die = (sides) => 1 + Math.floor(random() * sides);
  const successes = (tries, chance) => repeated(tries, 0).filter(() => random() < chance).length;
  const attacks = (tries, chance) => [successes(tries, chance), tries];
  const blows = (tries) => [repeated(tries, 0).reduce((sum) => sum + successes(1, 0.6) * (die(8) + 3), 0), tries];

  it.each([
    ["a win rate", { kind: "share" }, 0.6, () => [successes(1, 0.6), 0]],
    ["a rare loss", { kind: "share" }, 0.01, () => [successes(1, 0.01), 0]],
    ["copies that fall apart", { kind: "share", copies: 4 }, 0.3, () => [successes(4, 0.3), 0]],
    ["copies that fall together", { kind: "share", copies: 6 }, 0.3, () => [6 * successes(1, 0.3), 0]],
    ["copies that rarely fall, together", { kind: "share", copies: 6 }, 0.01, () => [6 * successes(1, 0.01), 0]],
    ["a hit rate", { kind: "share", over: 1 }, 0.55, () => attacks(die(10), 0.55)],
    ["a hit rate that varies by combat", { kind: "share", over: 1 }, 0.5, () => attacks(die(10), random())],
    ["a rare crit", { kind: "share", over: 1 }, 0.0025, () => attacks(die(10), 0.0025)],
    ["a mean over copies", { copies: 2 }, 3.5, () => [die(6) + die(6), 0]],
    ["damage per attack", { over: 1 }, 0.6 * 7.5, () => blows(die(6))],
    ["damage of a rarely used power", { over: 1 }, 0.6 * 7.5, () => blows(3 * successes(1, 0.03))],
  ])("%s", (name, kind, truth, combat) => {
    random = seedrandom.alea(name);
    const layout = layoutWith(kind);
    const tallier = new Tallier(layout);
    const row = new Float64Array(2);
    let covered = 0;
    for (let run = 0; run < RUNS; run++) {
      for (let count = 0; count < 300; count++) {
        row.set(combat());
        tallier.add(row);
      }
      const found = estimate(layout, tallier.finish(), 0);
      if (found && found.low <= truth && truth <= found.high) covered++;
    }
    expect(covered / RUNS).toBeGreaterThan(0.93);
    expect(covered / RUNS).toBeLessThan(0.98);
  });
});

describe("amounts that rare events make up are covered too", () => {
  const [RUNS, COMBATS] = [1000, 200];
  const random = seedrandom.alea("rare");
  const blow = () => 4 + Math.floor(random() * 8);

  /** `combat` is given a blow of 1d8+3 that lands with some chance, and gives an amount and its tries. */
  function coverage(figure, truth, combat) {
    const layout = { ...layoutWith({ column: 1, ...figure }), columns: 3 };
    const tallier = new Tallier(layout);
    const row = new Float64Array(3);
    let [covered, runs] = [0, 0];
    for (let run = 0; run < RUNS; run++) {
      for (let count = 0; count < COMBATS; count++) {
        row.set(
          combat((chance) => (random() < chance ? blow() : 0)),
          1,
        );
        tallier.add(row);
      }
      const found = estimate(layout, tallier.finish(), 0);
      runs += Number(found !== null);
      covered += Number(found !== null && found.low <= truth && truth <= found.high);
    }
    return covered / runs;
  }

  it.each([0.5, 2, 4, 8, 30])("with %d events in a run", (events) => {
    const chance = events / COMBATS;
    const covered = [
      coverage({ path: ["turnsLost"] }, chance, (hit) => [Math.sign(hit(chance)), 0]),
      coverage({ path: ["damageDealt"], stake: 11 }, 7.5 * chance, (hit) => [hit(chance), 0]),
      coverage({ path: ["hpLeft"], stake: 11 }, 40 - 7.5 * chance, (hit) => [40 - hit(chance), 0]),
      coverage({ path: ["damage"], over: 2, stake: 11 }, 0.6 * 7.5, (hit) => (hit(chance) ? [hit(0.6), 1] : [0, 0])),
    ];
    expect(Math.min(...covered)).toBeGreaterThan(0.93);
    if (events >= 30) expect(Math.max(...covered)).toBeLessThan(0.975);
  });
});

it.each(["__proto__", "constructor", "2", "a.b"])("keeps a side and a creature called %s", (name) => {
  const layout = layoutWith({ path: ["sides", name, "creatures", name, "dropped"] });
  const program = { sides: [name], groups: [{ name, side: 0, count: 3 }] };
  const figures = figuresOf(program, layout, tallyOf(layout, repeated(2, [1, 0])));
  const creature = '{"dropped":{"mean":1,"low":1,"high":1},"count":3,"resources":{},"powers":{}}';
  expect(JSON.stringify(figures)).toBe(`{"sides":{"${name}":{"creatures":{"${name}":${creature}}}}}`);
});

it("leaves out creatures that never took part", () => {
  const layout = layoutWith({ path: ["sides", "heroes", "creatures", "summoned", "dropped"], over: 1 });
  const program = { sides: ["heroes"], groups: ["summoned", "absent"].map((name) => ({ name, side: 0, count: 0 })) };
  expect(figuresOf(program, layout, tallyOf(layout, [[0, 0]]))).toEqual({ sides: { heroes: { creatures: {} } } });
});

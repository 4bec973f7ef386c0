// A creature's way to its target, against a search of every way.
import fc from "fast-check";
import { expect, it } from "vitest";
import { watch } from "../support/battle.js";
import { field, GUARD, SWORD, using } from "../support/field.js";
import * as grid from "./geometry.js";

const fightsOn = (width, height, fastest) =>
  fc.noBias(
    fc.record({
      layout: grid.layouts(
        width,
        height,
        fc.tuple(grid.anySize, grid.anySize, ...Array(5).fill(fc.constant(1))),
        ".......~~#",
      ),
      diagonals: grid.diagonalRules,
      opportunityOn: fc.constantFrom("leaving a square", "leaving reach"),
      speed: fc.integer({ min: 2, max: fastest }),
      reach: fc.constantFrom(1, 1, 2),
      creaturesAreDifficult: fc.boolean(),
    }),
  );

/** A goes for B. C and D are its allies; E, F and G are armed enemies. */
function scenarioOf({ layout: { drawn, spaces }, diagonals, opportunityOn, speed, reach, creaturesAreDifficult }) {
  const [size, targetSize] = spaces.map((space) => grid.SIZE_NAMES[space.size]);
  const sword = { ...SWORD, range: `melee ${5 * reach} ft` };
  return field(
    drawn,
    { a: using(sword, { size, speed: 5 * speed }, { if: "target.maxHp > 500" }), c: {}, d: {} },
    { b: { size: targetSize, hp: 600 }, e: GUARD, f: GUARD, g: GUARD },
    { rules: { diagonals, opportunityOn, creaturesAreDifficult, coverStopsOpportunity: false } },
  );
}

function rulesOf({ layout: { rows, spaces }, diagonals, opportunityOn, speed, reach, creaturesAreDifficult }) {
  const [start, target, c, d, ...guards] = spaces;
  const reaches = (space, other, squares) =>
    grid.isWithin(space, other, squares, diagonals) && grid.sees(rows, space, other);
  return {
    start: { at: start, cost: 0, provoked: 0 },
    isEnd: ({ at }) => !spaces.slice(1).some((other) => grid.overlap(at, other)) && reaches(at, target, reach),
    /** The way one step longer, or null. `provoked` has a bit for each guard. */
    extend({ at, cost, provoked }, to) {
      const step = grid.stepCost(rows, at, to, diagonals);
      const isSqueeze = creaturesAreDifficult && step < 2 && [c, d].some((ally) => grid.overlap(to, ally));
      const total = cost + (isSqueeze ? 2 * step : step);
      if (Math.floor(total) > speed || [target, ...guards].some((enemy) => grid.overlap(to, enemy))) return null;
      const strikes = (guard) =>
        reaches(at, guard, 1) && (opportunityOn === "leaving a square" || !reaches(to, guard, 1));
      return { at: to, cost: total, provoked: guards.reduce((bits, e, i) => bits | (strikes(e) << i), provoked) };
    },
  };
}

const scoreOf = ({ provoked, cost }) => [provoked.toString(2).replaceAll("0", "").length, cost];

function bestWay({ start, isEnd, extend }) {
  const name = ({ at, provoked }) => `${at.x},${at.y},${provoked}`;
  const cheapest = new Map([[name(start), start]]);
  const ways = [start];
  for (const way of ways)
    for (const to of grid.neighbours(way.at)) {
      const next = extend(way, to);
      if (next === null || cheapest.get(name(next))?.cost <= next.cost) continue;
      cheapest.set(name(next), next);
      ways.push(next);
    }
  const scores = [...cheapest.values()].filter(isEnd).map(scoreOf);
  return scores.sort((a, b) => a[0] - b[0] || a[1] - b[1])[0];
}

// The long map is wider than the rows of bits that rule out hopeless ways, and its movers may outrun them.
it.each([
  [9, 6, 10],
  [44, 4, 20],
])(
  "on a map of %i by %i, attacks if there is a way, by the one that provokes fewest and then costs least",
  (width, height, fastest) => {
    const seen = new Set();
    fc.assert(
      fc.property(fightsOn(width, height, fastest), fc.integer({ min: 1, max: 99 }), (fight, combat) => {
        const rules = rulesOf(fight);
        const best = bestWay(rules);
        const log = watch(scenarioOf(fight), combat);
        seen.add(best === undefined ? "no way" : best[0] > 0 ? "provokes" : "safe");
        expect(log.uses("a").includes("act")).toBe(best !== undefined);
        if (best === undefined) return;
        let way = rules.start;
        for (const [x, y] of log.path("a")) {
          expect(grid.distance({ x, y }, { ...way.at, size: 1 })).toBe(1);
          way = rules.extend(way, { ...way.at, x, y });
          expect(way).not.toBeNull();
        }
        expect(rules.isEnd(way)).toBe(true);
        expect(scoreOf(way)).toEqual(best);
        expect(["e", "f", "g"].flatMap(log.uses)).toHaveLength(best[0]);
      }),
      grid.cases(80),
    );
    expect(seen.size).toBe(3);
  },
);

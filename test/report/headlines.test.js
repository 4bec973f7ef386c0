// Headlines of made-up figures: each says what changed, and no more than the intervals support.
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { odds } from "../../src/index.js";
import { checkHeadline } from "../../src/report/answers/check.js";
import { timesText } from "../../src/report/answers/claims.js";
import { comparisonHeadline } from "../../src/report/answers/compare.js";
import { oddsHeadline } from "../../src/report/answers/odds.js";
import { solutionHeadline } from "../../src/report/answers/solve.js";
import { sweepHeadline } from "../../src/report/answers/sweep.js";
import { weighingHeadline } from "../../src/report/answers/weigh.js";
import { meaningOf } from "../../src/report/charts/meaning.js";
import { comparePage } from "../../src/report/pages/compare.js";
import { figure, result } from "./fixtures.js";

const WIN = { path: ["sides", "heroes", "win"], kind: "share" };
const ROUNDS = { path: ["rounds"], kind: "mean" };

describe("compare", () => {
  const version = (win) => result({ sides: { heroes: { win: figure(win), creatures: {} } } });
  /** Against a baseline that wins 70%. */
  const variant = (change, reach = 0.01, fortunes = []) => ({
    changes: [],
    result: version(0.7 + change),
    difference: { sides: { heroes: { win: figure(change, reach) }, monsters: { win: figure(-change, reach) } } },
    verdict: {
      kind: Math.abs(change) < reach ? "unclear" : change > 0 ? "better" : "worse",
      change: figure(change, reach),
    },
    fortunes,
    onlyInBaseline: [],
    onlyInVariant: [],
  });
  const compared = (variants) => ({ name: "Duel", figure: WIN, baseline: version(0.7), variants });
  const headline = (variants) => comparisonHeadline(compared(variants));

  test("says from what to what, and for whom", () => {
    expect(headline({ crits: variant(-0.12) })).toEqual([
      "With crits, the heroes' win rate falls from 70% to 58% (-12.0 ±1.0 points). That favours the monsters.",
    ]);
  });

  test("gives noise a bound, and no direction", () => {
    expect(headline({ crits: variant(0.01, 0.03) })).toEqual([
      "With crits, the heroes' win rate (70%) shows no clear change: any difference is under 4 points.",
    ]);
  });

  test("ranks two variants only where their intervals part", () => {
    expect(headline({ small: variant(-0.1), large: variant(-0.2) })).toEqual([
      "The heroes' win rate falls from 70% to 50% with large and to 60% with small. Both favour the monsters.",
      "The change with large is about twice as large, so small stays nearer to the scenario as written.",
    ]);
    expect(headline({ small: variant(-0.1, 0.06), large: variant(-0.2, 0.06) })[1]).toContain("too close in size");
  });

  test("names a side that fares alike as one, and says how a lone creature fares", () => {
    const fortune = (side, creature, kind, damage) => ({
      side,
      creature,
      kind,
      changes: {
        dropped: { change: figure(0), clear: false },
        hpLeft: { change: figure(0), clear: false },
        damageDealt: { change: figure(damage), clear: true },
      },
    });
    const fortunes = [
      fortune("heroes", "Mira", "loses", -3),
      fortune("monsters", "orc", "gains", 1),
      fortune("monsters", "ogre", "gains", 2),
    ];
    expect(headline({ crits: variant(-0.1, 0.01, fortunes) })[1]).toBe(
      "All of the monsters gain; Mira loses (deals less damage).",
    );
  });

  test("draws worse in orange, better in blue and noise in grey, and its image says for whom", () => {
    const variants = { down: variant(-0.1), up: variant(0.1), flat: variant(0.001) };
    const [{ spec, notes }] = comparePage(compared(variants)).sections[0].charts;
    expect(spec.data.values.map(({ group, colour }) => [group, colour])).toEqual([
      ["worse", "#d55e00"],
      ["better", "#1482c8"],
      ["may be noise", "#8a8f98"],
    ]);
    expect(notes.join(" ")).toMatch(/from 70%.*Better and worse are for the heroes/);
    expect([meaningOf(1, -1).name, meaningOf(1, 0).name]).toEqual(["worse", "higher"]);
  });
});

describe("sweep", () => {
  const headline = (means, reach = 0.1) =>
    sweepHeadline({
      unit: "combat",
      figure: ROUNDS,
      vary: [{ path: "params.level", values: [1, 10, 20] }],
      variants: [],
      signChanges: [],
      points: [1, 10, 20].map((level, at) => ({ values: { "params.level": level }, figure: figure(means[at], reach) })),
    })[0];

  test.each([
    [
      [2.7, 4.5, 5.4],
      "Fights get longer with level: the number of rounds rises from 2.7 at level 1 to 5.4 at level 20, about twice as high.",
    ],
    [
      [3.1, 6.2, 4.3],
      "The number of rounds rises from 3.1 at level 1 to 6.2 at level 10, then falls to 4.3 at level 20.",
    ],
    [[3.1, 3.25, 3.2], "The number of rounds shows no clear change with level: it is between 3.10 and 3.25."],
  ])("tells the course of %j", (means, text) => {
    expect(headline(means)).toBe(text);
  });

  test("never says rises or falls where all the intervals overlap", () => {
    const means = fc.array(fc.double({ min: 3, max: 4, noNaN: true }), { minLength: 3, maxLength: 3 });
    const isQuiet = fc.property(means, (each) => !/rises|falls|longer|shorter|runs/.test(headline(each, 0.51)));
    fc.assert(isQuiet, { seed: 1, numRuns: 200 });
  });
});

describe("solve", () => {
  const trial = (value, mean) => ({ value, figure: figure(mean, 0.04) });
  const crossover = {
    path: "params.fights",
    figure: { path: ["sides", "heroes", "creatures", "soldier", "damagePerRound"], kind: "mean" },
    variant: "steady",
    difference: {},
    target: 0,
    value: 3,
    estimate: figure(0.25, 0.04),
    bracket: [trial(2, -1.31), trial(3, 0.25)],
  };

  test("says where a variant overtakes the baseline", () => {
    expect(solutionHeadline({ ...crossover, sure: true })).toEqual([
      "With steady, the soldier's damage a round overtakes the baseline's at 3 fights.",
      "It is 1.3 lower at 2 fights, and 0.25 higher at 3 fights.",
    ]);
  });

  test("claims no overtaking that fresh combats did not confirm", () => {
    expect(solutionHeadline({ ...crossover, sure: false })[0]).toContain("comes nearest the baseline's at 3 fights");
  });
});

describe("weigh", () => {
  /** A point to hit adds 5 points of win rate. */
  const weight = (name, points, standing, reach = 0.1) => ({
    kind: "variant",
    name,
    standing,
    reading: "measured",
    points: figure(points, reach),
    change: figure(points * 0.05, reach * 0.05),
  });
  const point = (armour, weights) => ({
    values: { "params.armour": armour },
    scale: { stat: "to hit", change: figure(0.05, 0.001) },
    weights,
  });
  const headline = (...points) => weighingHeadline({ creature: "duellist", path: WIN.path, share: true, points });

  test("leads with the variant that is most out of line, and says where", () => {
    const standard = [weight("archery", 2, "within"), weight("duelling", 2, "within")];
    const points = [1, 2, 3].map((worth, at) =>
      point(12 + 4 * at, [...standard, weight("homebrew", worth, ["below", "within", "above"][at])]),
    );
    expect(headline(...points)[0]).toBe(
      "homebrew is the weakest of the 3 at armour 12, in line at armour 16, and the strongest at armour 20. " +
        "It is worth about +1 to hit at armour 12, and +3 at armour 20.",
    );
  });

  test("does not call in line what is only noisy", () => {
    const wide = [weight("low", 1, "below"), weight("vague", 5, "within", 3), weight("high", 3, "within")];
    expect(headline(point(12, wide))).toContainEqual(expect.stringMatching(/^vague is not clearly out of line/));
  });
});

test.each([
  // Both dice miss 9 times in 20.
  ["2d20kh1 + 5 >= 15", "The chance of 2d20kh1 + 5 >= 15 is 79.75%."],
  ["1d20 >= 20", "The chance of 1d20 >= 20 is 5%, or 1 in 20."],
  ["1d2 - 1", "1d2 - 1 averages 0.5."],
  ["2d6 * (1d20 >= 11)", "2d6 * (1d20 >= 11) averages 3.5."],
])("the odds of %s", (formula, text) => {
  expect(oddsHeadline(odds(formula))[0]).toBe(text);
});

test("a check names what fails, in words", () => {
  const expectation = (path, verdict) => ({
    figure: path,
    verdict,
    share: true,
    value: figure(0.4, 0.02),
    range: { low: 0.5, high: null },
  });
  const expectations = [expectation("draw", "holds"), expectation("variants.tough.result.sides.heroes.win", "fails")];
  expect(checkHeadline({ holds: false, files: [{ file: "gate.yaml", expectations }] })).toEqual([
    "Of 2 expectations, 1 fails, 1 holds.",
    "The heroes' win rate with tough is 40% ±2; expected at least 50%.",
  ]);
});

test("a ratio is given only where the intervals support it", () => {
  expect(timesText(figure(6, 0.1), figure(2, 0.1))).toBe("about 3 times");
  expect(timesText(figure(5, 0.01), figure(2, 0.01))).toBe("about 2.5 times");
  expect(timesText(figure(6, 2), figure(2, 1))).toBeUndefined();
});

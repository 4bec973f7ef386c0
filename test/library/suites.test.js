import { describe, expect, it } from "vitest";
import { InputError } from "../../src/scenario/problem.js";
import { SYSTEM_NAMES } from "../../src/scenario/systems.js";
import { suiteOf } from "../../src/study/suite/suite.js";
import { figures, programOf } from "../support/battle.js";
import { meanDamage, using } from "./measure.js";

const oneEach = (names) => Object.fromEntries(names.map((name) => [name, 1]));

function dayAt(rules, level, heroes = "party") {
  const suite = suiteOf([rules]);
  const { map } = suite;
  return {
    rules,
    params: { level },
    creatures: suite.creatures(level),
    sides: { heroes },
    map,
    encounters: suite.day(level),
  };
}

describe.each(SYSTEM_NAMES)("the suite of %s", (rules) => {
  const suite = suiteOf([rules]);

  it("has parties of four that hold every class", () => {
    expect(suite.parties[0]).toEqual(["fighter", "rogue", "cleric", "wizard"]);
    for (const party of suite.parties) expect(new Set(party).size).toBe(4);
    expect(new Set(suite.parties.flat())).toEqual(new Set(suite.classes));
    expect(() => programOf(dayAt(rules, 1, oneEach(suite.classes)))).not.toThrow();
  });

  it("has every level from 1 to 10 or more", () => {
    expect(suite.levels.length).toBeGreaterThanOrEqual(10);
    expect(suite.levels).toEqual(suite.levels.map((_, i) => i + 1));
  });

  it.each(suite.levels)("plays a day of the five shapes at level %i", (level) => {
    const day = suite.day(level);
    expect(day.map(({ name }) => name)).toEqual(["solo", "pair", "horde", "archers", "casters"]);
    const counts = day.map(({ sides }) => Object.values(sides.monsters));
    const [solo, pair, horde, ...others] = counts.map((each) => each.reduce((a, b) => a + b));
    expect([solo, pair]).toEqual([1, 2]);
    expect(horde).toBeGreaterThanOrEqual(4);
    expect(Math.max(horde, ...others)).toBeLessThanOrEqual(8);
    expect(Math.max(...counts.map((each) => each.length))).toBeLessThanOrEqual(2);
    expect(figures(dayAt(rules, level), 1).sides.monsters.hpSpent.mean).toBeGreaterThan(0);
  });

  // With 150 days, a rate of 85% falls under 75% less than once in a thousand tries.
  it("is fair at level 3, and no fight is most of its cost", () => {
    const { sides, encounters } = figures(dayAt(rules, 3), 150);
    expect(sides.heroes.win.mean).toBeGreaterThan(0.75);
    expect(sides.heroes.anyDropped.mean).toBeGreaterThan(0.25);
    const costs = Object.values(encounters).map((fight) => fight.sides.heroes.hpSpent.mean);
    expect(Math.max(...costs)).toBeLessThan(costs.reduce((a, b) => a + b) / 2);
  });

  it.runIf(suite.scaled.length > 0)(
    "has standard monsters from the lowest rating to above the heroes' last level",
    () => {
      expect(suite.scale.at(-1).rating).toBeGreaterThanOrEqual(suite.levels.at(-1) + 4);
      for (const { level } of suite.scale) {
        const creatures = Object.fromEntries(suite.scaled.map((name) => [`a-${name}`, { extends: name, level }]));
        const sides = { heroes: { fighter: 1 }, monsters: oneEach(Object.keys(creatures)) };
        expect(() => programOf({ rules, creatures, sides })).not.toThrow();
      }
    },
  );
});

it("takes the nearest system's suite", () => {
  expect(suiteOf(["definition", "3e"]).classes).toHaveLength(4);
  expect(suiteOf(["3e"]).classes).toHaveLength(11);
});

it("refuses rules that extend no system, and a level that no hero reaches", () => {
  expect(() => suiteOf([])).toThrow(InputError);
  expect(() => suiteOf([])).toThrow(/no standard suite/);
  expect(() => suiteOf(["pf2e"]).day(11)).toThrow(/no level 11.*from 1 to 10/s);
});

it("counts the levels below 1 as fractions of a challenge rating", () => {
  const { scale } = suiteOf(["action-points"]);
  expect(scale.slice(0, 4).map(({ rating }) => rating)).toEqual([1 / 8, 1 / 4, 1 / 2, 1]);
});

it("gives pf2e's standard soldier the high attack and damage of its level", () => {
  // At +15 against AC 25, ten faces hit for 2d8+7, and a 20 doubles it.
  const data = using("pf2e", "strike", { extends: "soldier", level: 5 }, { ac: 25, hp: 500 });
  expect(meanDamage(data, "strike")).toBeCloseTo((12 / 20) * 16);
});

// The hero strikes first and kills a rat in two blows, so each rat bites once.
import { describe, expect, it } from "vitest";
import { expectNear, figures } from "../support/battle.js";

const using = (powers) => ({ powers, tactics: Object.keys(powers).map((use) => ({ use })) });
const blow = { effect: "5" };
const biting = (effect) => using({ bite: { effect } });

const fight = (hero = {}, rat = {}, more = {}) => ({
  rules: { extends: "5e", shortRest: null, longRest: null },
  creatures: {
    hero: { hp: 20, ac: 10, initiative: 100, ...using({ blow }), ...hero },
    rat: { hp: 10, ac: 10, initiative: 0, ...biting("3"), ...rat },
    wolf: { hp: 1, ac: 10, initiative: 0 },
  },
  sides: { party: { hero: 1 }, vermin: { rat: 1 } },
  ...more,
});
const rats = (name, more) => ({ name, sides: { vermin: { rat: 1 } }, ...more });
const day = (encounters, hero, rat, more) => fight(hero, rat, { sides: { party: { hero: 1 } }, encounters, ...more });
const costs = ({ anyDropped, anyDied, hpSpent, resourcesSpent }) =>
  [anyDropped, anyDied, hpSpent, resourcesSpent].map((figure) => figure && Number(figure.mean.toFixed(6)));
const party = (scenario) => costs(figures(scenario, 5).sides.party);

describe("what a fight costs", () => {
  it("is the winner's wounds, and all of the loser", () => {
    const { sides } = figures(fight(), 5);
    expect(costs(sides.party)).toEqual([0, 0, 3 / 20, null]);
    expect(costs(sides.vermin)).toEqual([1, 1, 1, null]);
    expect(sides.vermin.hpSpent.high).toBe(1);
  });

  it("leaves out temporary hit points and overkill", () => {
    expect(party(fight({ tempHp: 2 }))[2]).toBe(1 / 20);
    expect(party(fight({}, biting("500")))).toEqual([1, 1, 1, null]);
  });

  it("counts a side once, however many of it fall", () => {
    const { sides } = figures(fight({}, { hp: 5 }, { sides: { party: { hero: 1 }, vermin: { rat: 3 } } }), 5);
    // Two rats bite, and then one.
    expect([costs(sides.party)[2], costs(sides.vermin)]).toEqual([9 / 20, [1, 1, 1, null]]);
  });

  it("leaves out those who are summoned", () => {
    const hero = using({ call: { usage: "daily", effect: { summon: "wolf" } }, blow });
    const rat = { ...biting("3"), tactics: [{ use: "bite", target: "weakest enemy" }] };
    const { sides } = figures(fight(hero, rat), 5);
    expect(sides.party.creatures.wolf.died.mean).toBe(1);
    expect(costs(sides.party)).toEqual([0, 0, 3 / 20, 1]);
  });

  it("does not count hit points that an effect lends", () => {
    const conditions = { raging: { modifiers: [{ add: 10, to: "hp" }] } };
    const hero = using({
      rage: { usage: "daily", action: "free", range: "personal", effect: { apply: "raging" } },
      blow,
    });
    expect(party(fight(hero, {}, { conditions }))[2]).toBe(3 / 20);
  });

  it("goes by the hit points that were rolled", () => {
    expectNear(figures(fight({ hp: "2d10 + 9" }), 4000).sides.party.hpSpent, 3 / 20);
  });

  it("weighs each resource alike, and leaves out what comes back within the fight", () => {
    const hero = {
      resources: { points: 50, slots: 4, breath: "1/turn" },
      ...using({ smite: { cost: { points: 5, slots: 1, breath: 1 }, usage: "recharge 6", effect: "10" }, blow }),
    };
    expect(party(fight(hero))[3]).toBe((5 / 50 + 1 / 4) / 2);
  });
});

describe("what a day costs", () => {
  const two = (rest) => [rats("first", { rest }), rats("second")];

  it("is what its fights cost, each by itself", () => {
    const { sides, encounters } = figures(day(two("short")), 5);
    expect(
      [sides.party, encounters.first.sides.party, encounters.second.sides.party].map((it) => it.hpSpent.mean),
    ).toEqual([6 / 20, 3 / 20, 3 / 20]);
    expect(costs(sides.vermin)).toEqual([1, 1, 1, null]);
  });

  it("is not hidden by rests", () => {
    const rules = { extends: "5e" };
    expect(party(day(two("long"), {}, biting("15"), { rules }))[2]).toBe(30 / 20);
  });

  it.each([
    ["daily", "short", 1, 0],
    ["3/day", "short", 2 / 3, 1 / 3],
    ["3/short rest", "short", 2 / 6, 1 / 3],
    ["encounter", "short", 1, 1],
  ])("with a power used %s and a %s rest is a share of all the uses that it gives", (usage, rest, whole, second) => {
    const { sides, encounters } = figures(day(two(rest), using({ smite: { usage, effect: "10" }, blow })), 5);
    expect(sides.party.resourcesSpent.mean).toBeCloseTo(whole, 9);
    expect(encounters.second.sides.party.resourcesSpent.mean).toBeCloseTo(second, 9);
  });

  it("leaves the enemies whole that a lost day never met", () => {
    const { sides, encounters } = figures(day(two("short"), {}, biting("500")), 5);
    expect([costs(sides.party), costs(sides.vermin)]).toEqual([
      [1, 1, 1, null],
      [0, 0, 5 / 20, null],
    ]);
    expect(costs(encounters.second.sides.party)).toEqual([null, null, null, null]);
  });
});

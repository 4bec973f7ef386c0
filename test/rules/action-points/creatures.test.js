import { describe, expect, it } from "vitest";
import { duel, expectNear, figures, play, programOf } from "../../support/battle.js";

const abilities = { str: 2, dex: 3 };
const fight = (weapons, uses, more) =>
  duel("action-points", { abilities, weapons, tactics: uses.map((use) => ({ use })), ...more }, { ac: 15 });

describe("weapons", () => {
  it.each([
    ["a plain weapon", {}, 4, 8],
    ["finesse", { keywords: ["finesse"] }, 5, 9],
    ["versatile in two hands", { versatile: "1d10", hands: 2 }, 4, 12],
  ])("%s has its attack bonus and damage", (_, keys, bonus, most) => {
    const log = play(fight({ arm: { damage: "1d6", ...keys } }, ["arm"]), [15, most]);
    expect([log.rolls()[0].bonus, log.damage()]).toEqual([bonus, [most]]);
  });

  it("that are heavy give the small disadvantage", () => {
    const scenario = fight({ arm: { damage: "1d6", keywords: ["heavy"] } }, ["arm"], { size: "small" });
    expectNear(figures(scenario, 3000).sides.a.creatures.attacker.powers.arm.hitRate, 0.25);
  });

  it("that are loading shoot once", () => {
    const scenario = fight({ arm: { damage: "1d6", keywords: ["loading"] } }, ["arm"], { stats: { extraAttacks: 2 } });
    expect(play(scenario, [1]).rolls()).toHaveLength(1);
  });

  it("with reach go one square further", () => {
    const { groups } = programOf(fight({ arm: { damage: "1d6", keywords: ["reach"] } }, ["arm"]));
    expect(groups.flatMap(({ powers }) => powers.map(({ range }) => range.squares))).toEqual([2]);
  });
});

describe("the off-hand attack", () => {
  it.each(["light", "natural"])("takes a point, with two %s weapons, in either order", (keyword) => {
    const weapon = { damage: "1d6", keywords: [keyword] };
    const scenario = fight({ right: weapon, left: weapon }, ["off-hand-attack", "right"]);
    expect(play(scenario, [11, 1, 11, 8]).damage()).toEqual([1, 8]);
  });

  it("works with bare fists, which deal 1 and are proficient", () => {
    expect(play(fight({}, ["fists", "off-hand-attack"]), [11, 11]).damage()).toEqual([3, 1]);
  });

  const sword = { damage: 3, keywords: ["light"] };
  const knife = { damage: 2, keywords: ["light"] };
  const bow = { damage: 7, range: "ranged 80 ft" };

  it.each([
    { sword, bow, knife },
    { bow, sword, knife },
    { sword, axe: { damage: 9 }, knife },
    { knife: { damage: 2, keywords: ["light", "off-hand"] }, sword },
  ])("finds the knife in %j", (weapons) => {
    expect(play(fight(weapons, ["sword", "off-hand-attack"]), [11, 11]).damage()).toEqual([3 + 2, 2]);
  });

  it("does not follow a shot from a bow", () => {
    expect(play(fight({ sword, knife, bow }, ["bow", "off-hand-attack"]), [11]).damage()).toEqual([7 + 3]);
  });

  it("is refused beside a weapon that is not light", () => {
    expect(() => programOf(fight({ axe: { damage: "1d12" } }, ["off-hand-attack"]))).toThrow("is not for");
  });
});

it.each(Object.entries({ minuscule: 1, tiny: 4, small: 6, medium: 8, large: 10, huge: 12, gargantuan: 20 }))(
  "a %s creature's size die is a d%i, and so is a monster's hit die",
  (size, faces) => {
    const scenario = duel("action-points", { size, level: 2, powers: { slam: { effect: "sizeDie" } } });
    delete scenario.creatures.attacker.hp;
    const { damageDealt, hpLeft } = figures(scenario, 2000).sides.a.creatures.attacker;
    expectNear(damageDealt, (faces + 1) / 2);
    expect(hpLeft.mean).toBe(faces + 1);
  },
);

describe("the point buy", () => {
  const priced = { extends: "action-points", pointBuy: { costs: { "-1": 0, 0: 1, 1: 2, 2: 4, 3: 7 } } };
  const bought = (scores, rules = priced, hero = true) => {
    const named = ["str", "dex", "con", "int", "wis", "cha"].map((name, i) => [name, scores[i]]);
    return () => programOf(duel(rules, { hero, abilities: Object.fromEntries(named), powers: { jab: { effect: 1 } } }));
  };

  it("checks nothing without costs, and refuses points that could buy nothing", () => {
    expect(bought([3, 3, 3, 3, 3, 4], "action-points")).not.toThrow();
    expect(bought([0, 0, 0, 0, 0, 0], { extends: "action-points", pointBuy: { points: 20 } })).toThrow("buy nothing");
  });

  it("gives a hero 18 points", () => {
    expect(bought([3, 3, 1, 0, 0, -1])).not.toThrow();
    expect(bought([3, 3, 1, 0, 0, 0])).toThrow("cost 19 points");
  });

  it("goes no higher than 3, except for monsters or when it is switched off", () => {
    const scores = [4, 0, 0, 0, 0, 0];
    expect(bought(scores)).toThrow("cannot buy this str");
    expect(bought(scores, priced, false)).not.toThrow();
    expect(bought(scores, { extends: "action-points", pointBuy: "none" })).not.toThrow();
  });
});

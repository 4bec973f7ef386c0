import { describe, expect, test } from "vitest";
import { duel, programOf } from "../../support/battle.js";
import { bonuses, fight, needed, once, STRIKE } from "./support.js";

describe("degrees of success", () => {
  test.each([
    ["a tie hits", 15, 10, [6]],
    ["one short misses", 15, 9, []],
    ["9 over is a hit", 15, 19, [6]],
    ["10 over is a crit", 14, 19, [12]],
    ["a natural 20 makes a hit a crit", 25, 20, [12]],
    ["a natural 20 makes a miss a hit", 34, 20, [6]],
    ["a natural 20 makes a critical failure a miss", 35, 20, []],
    ["a natural 1 makes a hit a miss", 6, 1, []],
    ["a natural 1 makes a crit a hit", -4, 1, [6]],
  ])("%s", (_, ac, roll, damage) => {
    expect(fight(once(STRIKE), { ac }, [roll]).damage("target")).toEqual(damage);
  });

  test("a wider crit range needs a hit", () => {
    const keen = once({ ...STRIKE, critical: "19-20" });
    expect(fight(keen, { ac: 24 }, [19]).damage("target")).toEqual([12]);
    expect(fight(keen, { ac: 25 }, [19]).damage("target")).toEqual([]);
  });

  test.each([
    [15, 5, 19, 10],
    [14, 5, 19, 0],
    [15, 5, 10, 10],
    [15, 5, 9, 21],
    [16, 5, 2, 21],
    [17, 5, 2, 42],
    [30, 5, 20, 10],
    [5, 5, 1, 21],
  ])("a basic save against DC %i at +%i on a %i takes %i of 21", (dc, reflex, roll, taken) => {
    const blast = once({ save: `reflex vs ${dc}`, fail: "21 fire", success: "half" });
    expect(500 - fight(blast, { saves: { reflex } }, [roll]).hp("target")).toBe(taken);
  });
});

describe("crits", () => {
  test("double one roll, extra dice too", () => {
    const sneak = once({ attack: 5, hit: ["1d6+4", { damage: "2d6", bonusDice: true }] });
    expect(fight(sneak, {}, [15, 14, 10]).damage("target")).toEqual([24]);
  });
  test("deadly adds its die after doubling", () => {
    const rapier = once({ attack: 5, hit: "1d6+4", deadly: "d8" });
    expect(fight(rapier, {}, [15, 14, 8]).damage("target")).toEqual([22]);
    expect(fight(rapier, {}, [14, 7]).damage("target")).toEqual([7]);
  });
  test("fatal doubles the larger die and adds one", () => {
    const pick = once({ attack: 5, hit: "1d6+4", fatal: "d10" });
    expect(fight(pick, {}, [15, 28, 9]).damage("target")).toEqual([37]);
  });
});

describe("actions", () => {
  test.each([
    [[], [5, 0, -5]],
    [["agile"], [5, 1, -3]],
  ])("three attacks with keywords %j", (keywords, expected) => {
    expect(bonuses(fight({ powers: { strike: { ...STRIKE, keywords } } }, { ac: 30 }, [2, 2, 2]))).toEqual(expected);
  });
  test("a two-action power leaves one", () => {
    const powers = { spell: { action: 2, effect: 1 }, poke: { effect: 2 } };
    expect(fight({ powers }).uses("attacker")).toEqual(["spell", "poke"]);
  });
  test("one flourish a turn, and a press only after an attack", () => {
    const powers = {
      press: { ...STRIKE, keywords: ["press"], usage: "encounter" },
      flurry: { ...STRIKE, keywords: ["flourish"] },
    };
    expect(fight({ powers }, { ac: 30 }, [2, 2]).uses("attacker")).toEqual(["flurry", "press"]);
  });
  test("one reaction a round, with no multiple attack penalty", () => {
    const riposte = { powers: { riposte: { ...STRIKE, action: "reaction", trigger: "you are missed" } }, ac: 30 };
    expect(bonuses(fight({ powers: { strike: STRIKE } }, riposte, [2, 2, 2, 2]))).toEqual([5, 5, 0, -5]);
  });
  test("the surprised are off-guard", () => {
    const sides = { a: { attacker: 1 }, b: { target: { count: 1, surprised: true } } };
    expect(needed(fight(once(STRIKE), {}, [2], { sides }))).toEqual([8]);
  });
});

describe("stats", () => {
  test("the best bonus and worst penalty of each type count, and untyped ones add up", () => {
    const modifiers = [
      ...[3, 2, -2, -1].map((add) => ({ add, to: "attack", type: "status" })),
      ...[2, 1].map((add) => ({ add, to: "attack", type: "circumstance" })),
      ...[-1, -1].map((add) => ({ add, to: "attack" })),
    ];
    expect(bonuses(fight(once(STRIKE, { modifiers }), { ac: 30 }, [2]))).toEqual([5 + 3 - 2 + 2 - 2]);
  });
  test("hit points and AC follow from level, training and modifiers", () => {
    const target = { hp: undefined, ac: undefined, level: 3, abilities: { con: 2, dex: 3 } };
    const log = fight(once(STRIKE), { ...target, stats: { armour: 4, dexCap: 1, classHp: 10 } }, [2]);
    expect([log.hp("target"), ...needed(log)]).toEqual([8 + 3 * 12, 10 + 1 + 5 + 4]);
  });
  test.each([
    [{}, 7, 3],
    [{ keywords: ["finesse"] }, 8, 3],
    [{ enhancement: 1, proficiency: 2 }, 10, 3],
    [{ range: "ranged 60 ft" }, 8, 0],
    [{ range: "ranged 60 ft", keywords: ["propulsive"] }, 8, 1],
    [{ range: "ranged 20 ft", keywords: ["thrown"] }, 8, 3],
  ])("a weapon %j attacks at +%i and adds %i", (weapon, bonus, added) => {
    const attacker = {
      level: 2,
      abilities: { str: 3, dex: 4 },
      weapons: { arm: { damage: "5 piercing", ...weapon } },
      tactics: [{ use: "arm", if: "self.attacks == 0" }],
    };
    const log = fight(attacker, {}, [5]);
    expect([...bonuses(log), ...log.damage("target")]).toEqual([bonus, 5 + added]);
  });
  test("a plain duel pays for no condition or triggered power", () => {
    const { groups, bundles } = programOf(duel("pf2e", once(STRIKE)));
    expect(groups.flatMap(({ powers }) => powers.map(({ name }) => name))).toEqual(["strike"]);
    expect(bundles.flatMap(({ modifiers }) => modifiers)).toEqual([]);
  });
});

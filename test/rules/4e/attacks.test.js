import { describe, expect, test } from "vitest";
import { duel, programOf } from "../../support/battle.js";
import { bonuses, fight, lines, needs, SWING, using } from "./support.js";

describe("attack rolls", () => {
  test.each([
    ["a total equal to the defence hits", 2, 15, [13, 5], [5]],
    ["one less misses", 2, 15, [12], []],
    ["a natural 1 misses", 30, 15, [1], []],
    ["a natural 20 that falls short is a plain hit", 0, 21, [20, 5], [5]],
    ["a natural 20 that reaches is maximum damage, unconfirmed", 0, 20, [20], [10]],
  ])("%s", (_, attack, ac, rolls, damage) => {
    expect(fight(using({ attack, hit: "1d8+2" }), { ac }, rolls).damage("target")).toEqual(damage);
  });

  test("a wider crit range counts only if it hits", () => {
    const keen = using({ attack: 0, critical: "18-20", hit: "1d8", times: 2 });
    expect(fight(keen, { ac: 19 }, [18, 19]).damage("target")).toEqual([8]);
  });

  test("modifiers of one type: the best bonus, every penalty", () => {
    const modifiers = [3, 2, -1, -4].map((add) => ({ add, to: "attack", type: "power" }));
    modifiers.push({ add: 10, to: "attack" }, { add: 10, to: "attack" });
    expect(bonuses(fight(using(SWING, { modifiers }), {}, [1]))).toEqual([3 - 1 - 4 + 20]);
  });

  test("a plain duel has no triggered power and no modifier", () => {
    const program = programOf(duel("4e", using(SWING), using(SWING)));
    expect(program.groups.flatMap(({ powers }) => powers.flatMap(({ triggers }) => triggers))).toEqual([]);
    expect(program.groups.flatMap(({ traits }) => traits)).toEqual([]);
  });
});

describe("derived stats", () => {
  const abilities = { str: 12, con: 14, dex: 16, int: 18, wis: 8, cha: 20 };
  test.each([
    ["ac", {}, 10 + 3 + 4],
    ["ac", { armour: 6, heavyArmour: 1 }, 10 + 3 + 6],
    ["fortitude", {}, 10 + 3 + 2],
    ["reflex", {}, 10 + 3 + 4],
    ["will", {}, 10 + 3 + 5],
  ])("%s with %o", (defence, stats, value) => {
    const log = fight(using({ attack: `0 vs ${defence}`, hit: 1 }), { ac: undefined, level: 7, abilities, stats }, [1]);
    expect(needs(log)).toEqual([value]);
  });

  test("hit points come from the Constitution score and the level", () => {
    expect(fight({}, { hp: undefined, level: 3, abilities }).hp("target")).toBe(14 + 12 + 2 * 5);
  });
});

// A crit shows the whole damage formula, at its maximum.
describe("weapons and implements", () => {
  const hero = {
    level: 5,
    abilities: { str: 18, dex: 12, int: 16 },
    weapons: {
      sword: { damage: "1d8", proficiency: 3, enhancement: 2, onCrit: "2d6" },
      wand: { keywords: ["implement"], enhancement: 1 },
      javelin: { damage: "1d6", proficiency: 2, range: "ranged 10/20", keywords: ["heavy-thrown"] },
      bow: { damage: "1d10", proficiency: 2, range: "ranged 20/40" },
    },
  };

  test.each([
    ["a weapon power", { attack: "str vs ac", hit: "2[W] + str" }, 4 + 2 + 3 + 2, 16 + 4 + 2 + 7],
    ["an implement power", { keywords: ["implement"], attack: "int vs will", hit: "1d6 + int" }, 3 + 2 + 1, 6 + 3 + 1],
    ["a power with neither", { attack: "int + 4 vs reflex", hit: "1d6" }, 3 + 4 + 2, 6],
  ])("%s", (_, power, bonus, damage) => {
    const log = fight(using(power, hero), {}, power.hit.includes("W") ? [20, 7] : [20]);
    expect([bonuses(log), log.damage("target")]).toEqual([[bonus], [damage]]);
  });

  test.each([
    ["sword", 4 + 2 + 3 + 2, 8 + 4 + 2 + 7],
    ["javelin", 4 + 2 + 2, 6 + 4],
    ["bow", 1 + 2 + 2, 10 + 1],
    ["unarmed-strike", 4 + 2, 4 + 4],
  ])("the basic attack %s", (name, bonus, damage) => {
    const log = fight({ ...hero, tactics: lines(name) }, {}, name === "sword" ? [20, 7] : [20]);
    expect([bonuses(log), log.damage("target")]).toEqual([[bonus], [damage]]);
  });

  test("a basic attack rolls two weapon dice from level 21", () => {
    expect(fight({ ...hero, level: 21, tactics: lines("bow") }, {}, [20]).damage("target")).toEqual([20 + 1]);
  });

  test("a crit rolls the extra dice", () => {
    expect(fight({ ...hero, tactics: lines("sword") }, {}, [20, 3]).damage("target")).toEqual([8 + 4 + 2 + 3]);
  });

  test("a reach weapon reaches two squares", () => {
    const weapons = { halberd: { damage: "1d10", keywords: ["reach"] } };
    const [{ powers }] = programOf(duel("4e", { weapons, tactics: lines("halberd") })).groups;
    expect(powers.find(({ name }) => name === "halberd").range.squares).toBe(2);
  });
});

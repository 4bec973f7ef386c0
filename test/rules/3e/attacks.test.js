import { expect, test } from "vitest";
import { bonuses, defences, fight, striking, tactics, typed, using } from "./support.js";

test.each([
  ["a tie hits", { attack: 0 }, [10, 5], [5]],
  ["one short misses", { attack: 0 }, [9], []],
  ["a natural 1 misses", { attack: 30 }, [1], []],
  ["a natural 20 hits, but must be confirmed", { attack: -30 }, [20, 19, 5], [5]],
  ["a wider range threatens only if it hits", { attack: -10, critical: "18-20" }, [19], []],
  ["a crit rolls dice and bonuses again", { attack: 0, critical: "19-20/x3" }, [19, 10, 10], [10]],
  ["a hit deals at least 1", { attack: 0, hit: "1d6-4" }, [10, -3], [1]],
])("%s", (_, power, rolls, damage) => {
  expect(fight(using({ hit: "1d6+2", ...power }), {}, rolls).damage("target")).toEqual(damage);
});

test("a crit rolls extra dice once", () => {
  const power = { attack: 0, hit: [4, { damage: "1d6", bonusDice: true }] };
  expect(fight(using(power), {}, [20, 10, 1]).damage("target")).toEqual([9]);
});

test.each([
  ["morale", 3, -2],
  ["dodge", 5, -3],
  ["circumstance", 5, -3],
  [undefined, 5, -3],
])("bonuses and penalties of type %s", (type, bonus, penalty) => {
  expect(bonuses(fight(striking(typed([3, type], [2, type])), {}, [1]))).toEqual([bonus]);
  expect(bonuses(fight(striking(typed([-2, type], [-1, type])), {}, [1]))).toEqual([penalty]);
});

const wielding = (weapon, bab = 1, more = {}) => ({
  abilities: { str: 16, dex: 18 },
  stats: { bab },
  weapons: { blade: { damage: "1d8 slashing", ...weapon } },
  ...tactics("blade"),
  ...more,
});

test.each([
  [5, [8]],
  [6, [9, 4]],
  [11, [14, 9, 4]],
  [21, [24, 19, 14, 9]],
])("a base attack bonus of %i gives its iterative attacks", (bab, expected) => {
  expect(
    bonuses(
      fight(
        wielding({}, bab),
        {},
        expected.map(() => 1),
      ),
    ),
  ).toEqual(expected);
});

test.each([
  [{}, 4, 7],
  [{ hands: 2 }, 4, 8],
  [{ keywords: "finesse" }, 5, 7],
  [{ range: "ranged 10 ft", keywords: "thrown" }, 5, 7],
  [{ range: "ranged 100 ft", keywords: "bow" }, 5, 4],
  [{ range: "ranged 100 ft", keywords: "mighty" }, 5, 7],
])("a weapon that is %j", (weapon, bonus, damage) => {
  const log = fight(wielding(weapon), {}, [10, 4]);
  expect([bonuses(log), log.damage("target")]).toEqual([[bonus], [damage]]);
});

test("enhancement adds to attack and damage", () => {
  // Only 1d8+2 can give 10.
  const log = fight(wielding({ enhancement: 2 }), {}, [10, 10]);
  expect([bonuses(log), log.damage("target")]).toEqual([[6], [10 + 3]]);
});

test("a crit multiplies a weapon's Strength bonus", () => {
  expect(fight(wielding({ hands: 2 }), {}, [20, 10, 2]).damage("target")).toEqual([2 + 2 * 4]);
});

test.each([
  [[], [], [3, -2, -1]],
  [["light"], [], [5, 0, 1]],
  [[], ["two-weapon-fighting"], [5, 0, 5]],
  [["double"], ["two-weapon-fighting"], [7, 2, 7]],
])("two weapons, the second %j, with %j", (keywords, traits, expected) => {
  const weapons = { blade: { damage: "1d8 slashing" }, other: { damage: "1d4 piercing", keywords } };
  const log = fight(wielding({}, 6, { weapons, traits, ...tactics("two-weapon-attack") }), {}, [1, 1, 15, 5]);
  expect([bonuses(log), log.damage("target")]).toEqual([expected, [4 + 1]]);
});

test("size moves attack and AC", () => {
  const log = fight(
    wielding({}, 1, { size: "huge" }),
    { size: "small", level: 1, abilities: { dex: 10 }, ac: undefined },
    [1],
  );
  expect([bonuses(log), defences(log)]).toEqual([[2], [11]]);
});

test("a touch attack passes armour but not deflection", () => {
  const modifiers = [
    { add: 4, to: "ac", type: "armour" },
    { add: 1, to: "ac", type: "deflection" },
  ];
  const target = { ac: 18, initiative: 200, abilities: { dex: 14 }, modifiers };
  expect(defences(fight(using({ attack: "0 vs touch", hit: 1 }), target, [1]))).toEqual([13]);
});

test.each([
  ["concealed", 20],
  ["total-concealment", 50],
])("%s spoils a hit on up to %i", (condition, chance) => {
  const damage = (roll) => fight(striking(), { conditions: [condition] }, [10, roll]).damage("target");
  expect([damage(chance), damage(chance + 1)]).toEqual([[], [5]]);
});

import { expect, test } from "vitest";
import { bonuses, fightIn, striking, typed, using } from "../3e/support.js";

const fight = fightIn("definition");

test.each([
  ["a tie hits", { attack: 0 }, [10, 5], 5],
  ["a natural 1 misses", { attack: 30 }, [1], 0],
  ["a natural 20 hits, but must be confirmed", { attack: -30 }, [20, 19, 5], 5],
  ["a wider range threatens only if it hits", { attack: -10, critical: "18-20" }, [19], 0],
  ["a crit multiplies one roll", { attack: 0, critical: "x3" }, [20, 10, 9], 9],
  ["a crit leaves extra dice alone", { attack: 0, hit: [4, { damage: "1d6", bonusDice: true }] }, [20, 10, 1], 9],
  ["a hit can deal nothing", { attack: 0, hit: "1d6-4" }, [10, -3], 0],
  ["a natural 20 does not save", { save: "will vs 30", hit: undefined, fail: 4 }, [20], 4],
  ["a natural 1 can save", { save: "will vs 1", hit: undefined, fail: 4 }, [1], 0],
])("%s", (_, power, rolls, damage) => {
  expect(fight(using({ hit: "1d6+2", ...power }), {}, rolls).hp("target")).toBe(500 - damage);
});

test.each([
  ["morale", 3],
  ["circumstance", 3],
  ["dodge", 5],
  [undefined, 5],
])("bonuses of type %s come to %i, and penalties stack", (type, bonus) => {
  expect(bonuses(fight(striking(typed([3, type], [2, type])), {}, [1]))).toEqual([bonus]);
  expect(bonuses(fight(striking(typed([-2, type], [-1, type])), {}, [1]))).toEqual([-3]);
});

test("a tied opposed roll is rolled again", () => {
  expect(fight(using({ opposed: "str vs str", hit: 3 }), {}, [10, 10, 4, 5]).damage("target")).toEqual([3]);
});

test("Hit Dice are the level, and a formula rounds once", () => {
  expect(fight(using({ effect: "hd / 2 * 3" }, { level: 5 }), {}).damage("target")).toEqual([7]);
});

test("pma follows the current score of the chosen attribute", () => {
  const damage = (more) =>
    fight(using({ effect: "pma" }, { abilities: { int: 18, wis: 16 }, ...more }), {}).damage("target");
  expect(damage({})).toEqual([4]);
  expect(damage({ stats: { pma: "wis" } })).toEqual([3]);
  expect(damage({ stats: { pma: "wis" }, conditions: ["wis-damage 4"] })).toEqual([1]);
});

test("a power's own critical beats its weapon's, which beats the system's", () => {
  const weapons = { pick: { damage: "2 piercing", critical: "x4" } };
  const damage = (more) => fight(using({ attack: 0, hit: "1W", ...more }, { weapons }), {}, [20, 10]).damage("target");
  expect([damage({}), damage({ critical: "x3" })]).toEqual([[8], [6]]);
});

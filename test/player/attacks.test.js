import { expect, test } from "vitest";
import { brute, fight, hits, usesOf } from "./support.js";

const against = (keys) => ({ enemies: { foe: brute(10, keys) } });

// Against AC 10, 55% of 20 beats 95% of 8. Against AC 20, 5% of 20 loses to 55% of 8.
test.each([
  [10, "maul"],
  [20, "rapier"],
])("against AC %i it takes the %s", (ac, best) => {
  const powers = { maul: { attack: 0, hit: "20 bludgeoning" }, rapier: { attack: 10, hit: "8 piercing" } };
  expect(usesOf(fight({ powers }, against({ ac })))).toEqual([best]);
});

// The maul needs 16: 25% of 30 on a d20, and 4.6% of 30 on 3d6. The rapier needs 8: 65% of 8, and 84% of 8.
test.each([
  ["1d20", "maul"],
  ["3d6", "rapier"],
])("with %s for the d20 it takes the %s", (d20, best) => {
  const powers = { maul: { attack: 0, hit: "30 bludgeoning" }, rapier: { attack: 8, hit: "8 piercing" } };
  expect(usesOf(fight({ powers }, { rules: { extends: "5e", d20 }, ...against({ ac: 16, hp: 300 }) }))).toEqual([best]);
});

test("it aims at the weaker save", () => {
  const powers = { flame: { save: "dex vs 13", fail: "10 fire" }, rot: { save: "con vs 13", fail: "10 necrotic" } };
  expect(usesOf(fight({ powers }, against({ saves: { dex: 8, con: 0 } })))).toEqual(["rot"]);
});

test.each([
  [{}, "flame"],
  [{ resist: ["fire"] }, "frost"],
  [{ immune: ["fire"] }, "frost"],
  [{ vulnerable: ["cold"] }, "frost"],
])("of 10 fire and 7 cold, against %j it takes the %s", (defences, best) => {
  const powers = { flame: { effect: "10 fire" }, frost: { effect: "7 cold" } };
  expect(usesOf(fight({ powers }, against(defences)))).toEqual([best]);
});

test.each([
  [0, "flurry"],
  [4, "maul"],
])("of three blows of 6 and one of 14, against reduction %i it takes the %s", (reduction, best) => {
  const powers = { flurry: { attack: 5, hit: "6 slashing", times: 3 }, maul: { attack: 5, hit: "14 bludgeoning" } };
  expect(usesOf(fight({ powers }, against(reduction ? { reduction } : {})))).toEqual([best]);
});

test("it follows a chain of uses", () => {
  const powers = { claw: hits(5), bite: hits(8), flurry: { effect: { use: "claw", times: 2 } } };
  expect(usesOf(fight({ powers }))).toEqual(["flurry", "claw", "claw"]);
});

test("it leaves a secondary attack to its power", () => {
  const powers = { wild: { attack: -8, hit: 12 }, sure: { attack: 9, hit: [6, { use: "rend" }] }, rend: hits(50) };
  expect(usesOf(fight({ powers }))[0]).toBe("sure");
});

test.each([
  [1, "ray"],
  [3, "burst"],
])("against %i it takes the %s", (count, best) => {
  const powers = { ray: hits(10), burst: hits(7, { range: "burst 20 ft within 60 ft" }) };
  expect(usesOf(fight({ powers }, against({ count })))).toEqual([best]);
});

test.each([
  [5, "dart"],
  [100, "maul"],
])("of a sure 5 and an even chance of 20, against %i hit points it takes the %s", (hp, best) => {
  const powers = { dart: hits(5), maul: { attack: -1, hit: "20 bludgeoning" } };
  expect(usesOf(fight({ powers }, against({ hp })))).toEqual([best]);
});

test("a power that kills its user for 5 damage is left unused", () => {
  const blast = { usage: "daily", effect: [5, { do: "die", target: "self" }] };
  expect(usesOf(fight({ powers: { blast } }))).not.toContain("blast");
});

test.each([
  [[], "sword"],
  [["poisoned"], "dart"],
])("under %j, the chances of the moment pick the %s", (conditions, power) => {
  // The sword deals 10 on a 11 or more: 5 a use, or 2.5 with disadvantage. The dart always deals 4.
  const powers = { sword: { attack: -1, hit: 10 }, dart: { effect: 4 } };
  expect(usesOf(fight({ conditions, powers }))).toEqual([power]);
});

test("an attack that hampers its maker is still better than none", () => {
  const cling = { effect: [1, { apply: "paralyzed", target: "self", until: "1 minute" }] };
  expect(usesOf(fight({ powers: { cling } }, { rules: "lite" }))).toEqual(["cling"]);
});

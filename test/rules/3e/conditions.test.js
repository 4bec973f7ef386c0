import { expect, test } from "vitest";
import { bonuses, defences, fight, striking, using } from "./support.js";

const under = (condition, creature) => ({ ...creature, conditions: [condition].flat() });

test.each([
  ["dazzled", -1],
  ["entangled", -2],
  ["exhausted", -3],
  ["fatigued", -1],
  [["fatigued", "exhausted"], -3],
  ["frightened", -2],
  [["frightened", "shaken"], -2],
  [["shaken", "sickened"], -4],
  ["grappled", -4],
  ["invisible", 2],
  ["negative-level", -1],
])("%s attacks at %i", (condition, bonus) => {
  expect(bonuses(fight(under(condition, striking({ level: 3 })), {}, [1]))).toEqual([bonus]);
});

// AC 13 with Dexterity 16, after its first turn.
test.each([
  ["blinded", 8, 8],
  ["cowering", 8, 8],
  ["dazed", 13, 13],
  ["entangled", 11, 11],
  ["grappled", 10, 10],
  ["helpless", 1, 5],
  ["held", 1, 5],
  ["paralyzed", 1, 5],
  ["petrified", 1, 5],
  ["unconscious", 1, 5],
  ["stunned", 8, 8],
  [["prone", "dazed"], 9, 17],
  ["cover", 17, 17],
  [["cover", "improved-cover"], 21, 21],
])("%s is hit on %i in melee and %i at range", (condition, melee, ranged) => {
  const needs = (range) => {
    const target = under(condition, { ac: 13, abilities: { dex: 16 }, initiative: 200 });
    const [{ needed, bonus }] = fight(using({ range, attack: 0, hit: 1 }), target, [1]).rolls("attack");
    return needed - bonus;
  };
  expect([needs("melee"), needs("ranged 30 ft")]).toEqual([melee, ranged]);
});

test.each(["cowering", "dazed", "fascinated", "held", "nauseated", "panicked", "pinned", "stunned", "turned"])(
  "%s cannot attack",
  (condition) => expect(fight(under(condition, striking()), {}).uses("attacker")).toEqual([]),
);

test("the blinded miss half the time", () => {
  const damage = (roll) => fight(under("blinded", striking()), {}, [10, roll]).damage("target");
  expect([damage(50), damage(51)]).toEqual([[], [5]]);
});

test("the invisible deny Dexterity", () => {
  const target = { ac: 13, abilities: { dex: 16 }, initiative: 200 };
  expect(defences(fight(under("invisible", striking()), target, [1]))).toEqual([10]);
});

test("only magic harms the incorporeal, half the time", () => {
  const hp = (enhancement, roll) =>
    fight(using({ enhancement, attack: 0, hit: 5 }), under("incorporeal"), [10, roll]).hp("target");
  expect([hp(0, 51), hp(1, 50), hp(1, 51)]).toEqual([500, 500, 495]);
});

test.each([
  [[1], 0],
  [[6], 0],
  [[7, 1], 1],
  [[10, 1], 1],
])("the confused, rolling %j, make %i attacks", (rolls, attacks) => {
  expect(bonuses(fight(under("confused", striking()), {}, rolls))).toHaveLength(attacks);
});

test("the confused strike back without a roll", () => {
  expect(bonuses(fight(striking(), under("confused", striking()), [1, 1]))).toHaveLength(2);
});

import { expect, test } from "vitest";
import { fight, tactics, using } from "./support.js";

const missile = { keywords: ["spell", "level2"], range: "ranged 100 ft", effect: "7 force" };

test("spell resistance calls for a caster level check", () => {
  const damage = (roll) =>
    fight(using(missile, { level: 5 }), { stats: { spellResistance: 15 } }, [roll]).damage("target");
  expect([damage(9), damage(10)]).toEqual([[], [7]]);
});

test("damage while casting calls for Concentration against 10 + damage + spell level", () => {
  const readied = {
    powers: { jab: { action: "free", trigger: "an enemy would use a power", requires: "event.spell", effect: 4 } },
  };
  const damage = (roll) => fight(using(missile, { stats: { concentration: 3 } }), readied, [roll]).damage("target");
  expect([damage(12), damage(13)]).toEqual([[], [7]]);
});

test.each([
  ["deafened", 20, 21],
  ["entangled", 14, 15],
])("%s can spoil a spell", (condition, fails, passes) => {
  const damage = (roll) => fight(using(missile, { conditions: [condition] }), {}, [roll]).damage("target");
  expect([damage(fails), damage(passes)]).toEqual([[], [7]]);
});

test("a dispel check adds at most 10, against 11 + the caster's level", () => {
  const shield = { keywords: "spell", range: "personal", effect: { modifier: { add: 4, to: "ac" } } };
  const warded = using(shield, { level: 9, initiative: 200 });
  const ended = (roll) => fight({ level: 15, ...tactics("dispel") }, warded, [roll]).ends("target").length;
  expect(ended(10) - ended(9)).toBe(1);
});

const turning = (level, hitDice, rolls, traits = []) =>
  fight({ level, traits, ...tactics("turn-undead") }, { level: hitDice, traits: ["undead"] }, rolls, {
    sides: { a: { attacker: 1 }, b: { target: 3 } },
  });
const count = (words, word) => words.filter((each) => each === word).length;

test("the turning check limits Hit Dice, and turning damage their total", () => {
  expect(count(turning(3, 4, [12, 12]).gains(), "turned")).toBe(0);
  expect(count(turning(3, 4, [13, 8]).gains(), "turned")).toBe(2);
  expect(count(turning(3, 4, [13, 9]).gains(), "turned")).toBe(3);
});

test("twice their Hit Dice destroys the undead, and a rebuke makes them cower", () => {
  expect(count(turning(4, 2, [10, 2]).notes(), "dies")).toBe(3);
  expect(count(turning(4, 2, [10, 2], ["rebukes-undead"]).gains(), "cowering")).toBe(3);
});

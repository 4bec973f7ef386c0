import { expect, test } from "vitest";
import { duel, play, programOf } from "../../support/battle.js";

const abilities = { str: 15, dex: 7, int: 12, wis: 18 };
const stats = { meleeBonus: 1, missileBonus: 3, magicBonus: 2, damageBonus: 2, armour: 4, levelHp: 3 };
const hero = (more = {}) => ({ abilities, ...more, stats: { ...stats, ...more.stats } });
const fight = (attacker, target, rolls) => play(duel("lite", attacker, target), rolls);
const swing = (weapon, more) =>
  hero({ weapons: { arm: { damage: 5, ...weapon } }, tactics: [{ use: "arm" }], ...more });
const outcome = (log) => [log.rolls("attack")[0].bonus, ...log.damage("target")];

test.each([
  [[], 18, 12],
  [[{ add: 4, to: ["str", "dex"] }], 22, 14],
  [[{ add: -2, to: ["hp", "ac"] }], 16, 10],
])("with %j, hit points are %i and AC is %i", (modifiers, hp, ac) => {
  const target = hero({ hp: undefined, ac: undefined, modifiers });
  const log = fight({ powers: { strike: { attack: 0, hit: 1 } } }, target, [2]);
  expect([log.hp("target"), log.rolls("attack")[0].needed]).toEqual([hp, ac]);
});

test("weapons use the melee or missile bonus, and add the damage bonus but no Strength", () => {
  expect(outcome(fight(swing({}), {}, [15]))).toEqual([3, 7]);
  expect(outcome(fight(swing({ range: "ranged 60 ft" }), {}, [15]))).toEqual([1, 7]);
  expect(outcome(fight(swing({ enhancement: 1 }), {}, [15]))).toEqual([4, 8]);
});

test.each([
  ["melee", -2, [1, 7]],
  ["missile", -2, [3, 7]],
  ["damageBonus", 3, [3, 10]],
  ["str.modifier", 2, [5, 7]],
])("an enchantment or curse on %s", (to, add, expected) => {
  expect(outcome(fight(swing({}, { modifiers: [{ add, to }] }), {}, [15]))).toEqual(expected);
});

test.each(["melee", "str.modifier"])("a curse on %s moves a written attack and leaves its damage", (to) => {
  const cursed = { modifiers: [{ add: -2, to }], powers: { claw: { attack: 6, hit: 5 } } };
  expect(outcome(fight(cursed, {}, [15]))).toEqual([4, 5]);
});

test("magic is a difficulty class and a defence, from Wisdom for a priest", () => {
  const powers = { spell: { save: "magic vs magicDc", fail: 1 } };
  const numbers = (caster, target) => {
    const [{ needed, bonus }] = fight(hero({ powers, ...caster }), hero(target), [10]).rolls();
    return [needed, bonus];
  };
  const priest = { stats: { priest: 1 } };
  const cursed = { modifiers: [{ add: -2, to: "magic" }] };
  expect(numbers({}, priest)).toEqual([13, 6]);
  expect(numbers(priest, {})).toEqual([16, 3]);
  expect(numbers(cursed, cursed)).toEqual([11, 1]);
});

test("a plain duel pays for no modifier or triggered power", () => {
  const { groups, bundles } = programOf(duel("lite", { powers: { strike: { attack: 1, hit: 1 } } }));
  expect(groups.flatMap(({ powers }) => powers.map(({ name }) => name))).toEqual(["strike"]);
  expect(bundles.flatMap(({ modifiers }) => modifiers)).toEqual([]);
});

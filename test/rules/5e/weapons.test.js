import { describe, expect, it } from "vitest";
import { duel, expectNear, figures, play, programOf } from "../../support/battle.js";

const abilities = { str: 14, dex: 18 };
const armed = (arm, more) => duel("5e", { abilities, weapons: { arm }, tactics: [{ use: "arm" }], ...more });

it.each([
  ["a plain weapon", {}, 4, 8],
  ["finesse", { keywords: ["finesse"] }, 6, 10],
  ["a bow", { range: "ranged 80/320 ft" }, 6, 10],
  ["a javelin", { range: "ranged 30/120 ft", keywords: ["thrown"] }, 4, 8],
  ["a +1 weapon", { enhancement: 1 }, 5, 9],
  ["an untrained wielder", { keywords: ["untrained"] }, 2, 8],
  ["versatile in one hand", { versatile: "1d10" }, 4, 8],
  ["versatile in two", { versatile: "1d10", hands: 2 }, 4, 12],
])("%s has its attack bonus and its greatest damage", (_, keys, bonus, most) => {
  const fight = armed({ damage: "1d6 slashing", ...keys });
  expect(play(fight, [15, most]).rolls()[0].bonus).toBe(bonus);
  expect(() => play(fight, [15, most + 1])).toThrow("cannot give");
});

it.each([
  ["small", 0.25],
  ["medium", 0.5],
])("a %s creature hits with a heavy weapon at a rate of %f", (size, rate) => {
  const fight = armed({ damage: "1d6", keywords: ["heavy"] }, { size });
  fight.creatures.target.ac = 15;
  expectNear(figures(fight, 3000).sides.a.creatures.attacker.powers.arm.hitRate, rate);
});

it("Extra Attack repeats a weapon, unless it is loading", () => {
  const stats = { extraAttacks: 1 };
  expect(play(armed({ damage: "1d6" }, { stats }), [1, 1]).rolls()).toHaveLength(2);
  expect(play(armed({ damage: "1d6", keywords: ["loading"] }, { stats }), [1]).rolls()).toHaveLength(1);
});

it("an unarmed strike deals 1 + Strength", () => {
  expect(play(duel("5e", { abilities, tactics: [{ use: "unarmed-strike" }] }), [6]).damage()).toEqual([3]);
});

describe("two weapons", () => {
  const light = { damage: "1d6", keywords: ["light"] };
  const paired = (main, off, uses = ["off-hand-attack", "main"]) =>
    duel("5e", { abilities, weapons: { main, off }, tactics: uses.map((use) => ({ use })) });

  it("give a bonus attack after the first, without the ability's damage", () => {
    expect(play(paired(light, light), [10, 8, 10, 6]).damage()).toEqual([8, 6]);
    expect(play(paired(light, light, ["off-hand-attack"])).uses()).toEqual([]);
  });

  it("must both be light", () => {
    expect(() => programOf(paired({ damage: "1d8" }, light))).toThrow("is not for");
    expect(() => programOf(paired(light, { damage: "1d8" }))).toThrow("is not for");
  });
});

describe("stats that are left out", () => {
  it.each([
    ["a monster's hit points are the average of its size's dice", { level: 7, size: "large" }, "maxHp", 59],
    ["a hero's first die is full", { level: 5, hero: true, stats: { hitDie: 10 } }, "maxHp", 49],
    ["armour adds to 10 + Dexterity", { stats: { armour: 2 } }, "ac", 16],
    ["proficiency is +2 at level 4", { level: 4 }, "proficiency", 2],
    ["proficiency is +6 at level 17", { level: 17 }, "proficiency", 6],
  ])("%s", (_, creature, stat, value) => {
    const powers = { measure: { effect: `self.${stat}` } };
    const fight = duel("5e", { abilities: { dex: 18, con: 16 }, powers, ...creature });
    delete fight.creatures.attacker.hp;
    delete fight.creatures.attacker.ac;
    expect(play(fight).damage()).toEqual([value]);
  });
});

it.each(["5e", "action-points"])("a plain duel in %s has no triggers and no modifiers", (rules) => {
  const { groups, bundles } = programOf(duel(rules, { powers: { strike: { attack: 5, hit: "1d8" } } }));
  expect(groups.flatMap(({ powers }) => powers.map(({ name }) => name))).toEqual(["strike"]);
  expect(groups.flatMap(({ traits }) => traits.flatMap((trait) => bundles[trait].modifiers))).toEqual([]);
});

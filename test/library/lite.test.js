import { describe, expect, it } from "vitest";
import { duel, play, watch } from "../support/battle.js";
import { meanDamage, rangeOf, rows, sumOf, using } from "./measure.js";
import { everyonePlays, round } from "./support.js";

describe("the lite library", () => everyonePlays("lite", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]));

describe("the lite party", () => {
  it.each([
    ["fighter", 1, 16],
    ["fighter", 10, 19 + 9 * 5],
    ["cleric", 4, 13 + 3 * 4],
    ["wizard", 7, 10 + 6 * 3],
  ])("gives the %s of level %i its Strength score and level bonuses as hit points", (hero, level, hp) => {
    expect(round("lite", hero, level, [], []).hp("hero")).toBe(hp);
  });

  it("gives a 6th-level fighter two blows, with Strength 18", () => {
    const log = round("lite", "fighter", 6, ["two-blows"], [1, 1]);
    expect(log.rolls("attack").map(({ bonus }) => bonus)).toEqual([4 + 7, 4 + 7 - 5]);
  });

  it("bases the cleric's magic on Wisdom", () => {
    const log = round("lite", "cleric", 6, ["wrath"], [2, 4 * 6]);
    expect([log.rolls()[0].needed, log.damage("target")]).toEqual([10 + 4 + 4, [24]]);
  });
});

describe("the lite spells", () => {
  // At level 8: the damage, what a save leaves of it, the range, and the cost.
  const SPELLS = rows(`
    wrath | 4d6 | half | ranged 30 | 1
    magic-missile | 6d4 | - | ranged 100 | 1
    fireball | 8d6 | half | burst 20 within 150 | 3
    lightning-bolt | 7d6 | half | line 60 | 2`);
  const casting = (name, spells = 3, target = {}) =>
    using("lite", name, { level: 8, abilities: { int: 12 }, resources: { spells }, spells: [name] }, target);

  it.each(SPELLS)("%s deals %s", (name, dice, saved, range, cost) => {
    const { mean, half } = sumOf(dice);
    // DC 11 is made half of the time.
    expect(meanDamage(casting(name, +cost), name)).toBeCloseTo(saved === "half" ? (mean + half) / 2 : mean, 9);
    expect(rangeOf(casting(name), name, 5)).toBe(range);
    expect(watch(casting(name, cost - 1)).uses("attacker")).toEqual([]);
  });

  it("spark must beat the target's magic, and is free", () => {
    expect(meanDamage(casting("spark", 0), "spark")).toBeCloseTo((10 * 10.5 + 18) / 20, 9);
  });

  it.each([
    ["cure", 3 * 8 + 8],
    ["mass-cure", 2 * 8 + 8],
  ])("%s heals up to %i", (name, most) => {
    const data = casting(name);
    const wound = { action: "move", range: "personal", effect: { lose: 100 } };
    Object.assign(data.creatures.attacker, { powers: { wound }, tactics: [{ use: "wound" }, { use: name }] });
    expect(play(data, [most]).hp("attacker")).toBe(400 + most);
  });

  it.each([
    [4, ["slumbering"]],
    [5, []],
  ])("sleep leaves a creature of level %i with %j", (level, gains) => {
    expect(play(casting("sleep", 1, { level }), [2]).gains("target")).toEqual(gains);
  });

  it("magic-missile needs a target that can be seen", () => {
    expect(play(casting("magic-missile", 1, { conditions: ["invisible"] })).uses("attacker")).toEqual([]);
  });
});

it.each([
  // 10 + Dexterity + armour + its enchantment.
  ["fighter", 9, 10 + 1 + 5 + 3],
  ["rogue", 4, 10 + 3 + 2 + 1],
  ["priest", 1, 10 + 5],
])("the lite %s of level %i has AC %i", (name, level, ac) => {
  const data = duel("lite", { powers: { tap: { attack: 0, hit: 0 } } }, { extends: name, level, ac: undefined });
  expect(play(data, [1]).rolls("attack")[0].needed).toBe(ac);
});

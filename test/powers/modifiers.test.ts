import { describe, expect, it } from "vitest";
import { duel, expectNear, figures, play } from "../support/battle.js";
import { crowd, fight, lines, poke, rounds, sword, wielding } from "./support.js";

const bonus = (modifiers, rules = "5e") =>
  play(duel(rules, { modifiers, powers: { sword } }, { ac: 99 }), [2]).rolls()[0].bonus;
const damage = (modifiers, target = {}, effect = "10 fire") =>
  fight({ modifiers, powers: { blast: { effect } } }, target).damage("target");
const attack = (add, more) => ({ add, to: "attack", ...more });

describe("kinds", () => {
  it.each([
    [[{ add: 3 }], 13],
    [[{ multiply: 1.55 }], 15],
    [[{ multiply: 2 }, { add: 3 }], 26],
    [[{ atLeast: 12 }], 12],
    [[{ atMost: 4 }], 4],
    [[{ set: 7 }, { add: 3 }], 7],
    [[{ add: -30 }], 0],
  ])("%j makes 10 damage %i", (kinds, total) => {
    const to = (stat) => kinds.map((kind) => ({ ...kind, to: stat }));
    expect([damage(to("damage")), damage([], { modifiers: to("damageTaken") })]).toEqual([[total], [total]]);
  });

  it.each([
    [[{ advantage: "attack" }], 0.75],
    [[{ disadvantage: "attack" }], 0.25],
    [[{ advantage: "attack" }, { advantage: "attack" }, { disadvantage: "attack" }], 0.5],
    [[{ succeed: "attack" }], 1],
    [[{ fail: "attack" }], 0],
    [[attack("1d4")], 0.625],
    [[{ add: 50, to: "missChance" }], 0.25],
  ])("%j makes an even chance to hit %d", (modifiers, rate) => {
    const result = figures(duel("5e", { modifiers, powers: { sword } }, { ac: 16 }));
    expectNear(result.sides.a.creatures.attacker.powers.sword.hitRate, rate);
  });

  it.each([
    [{ critical: "attack" }, 2, "miss"],
    [{ add: 2, to: "critRange" }, 18, "critical hit"],
    [{ add: 2, to: "critRange" }, 17, "hit"],
  ])("%j makes a %i a %s", (modifier, roll, result) => {
    const log = fight({ modifiers: [modifier], powers: { jab: { attack: 0, hit: 1 } } }, {}, [roll]);
    expect(log.rolls()[0].result).toBe(result);
  });

  it("critical doubles the dice of an ordinary hit", () => {
    expect(fight({ modifiers: [{ critical: "attack" }], powers: { sword } }, {}, [10, 19]).damage("target")).toEqual([
      19,
    ]);
  });

  it("ignore leaves out the bonuses of a type", () => {
    expect(bonus([attack(2, { type: "luck" }), attack(1), { ignore: "luck", to: "attack" }])).toBe(6);
  });

  it("to: saves reaches each save", () => {
    const powers = { a: { save: "dex vs 30", fail: 1 }, b: { action: "bonus", save: "wis vs 30", fail: 1 } };
    const log = fight({ powers }, { modifiers: [{ add: 2, to: "saves" }] }, [5, 5]);
    expect(log.rolls().map((roll) => roll.bonus)).toEqual([2, 2]);
  });
});

describe("stacking", () => {
  const typed = { extends: "5e", sameTypeBonuses: "best", sameTypePenalties: "worst", stackingBonusTypes: ["dodge"] };

  it.each([
    ["no source", [attack(2), attack(3)], 10],
    ["one source", [attack(2, { source: "bless" }), attack(3, { source: "bless" })], 8],
    ["one type", [attack(2, { type: "luck" }), attack(3, { type: "luck" })], 8],
    ["two types", [attack(2, { type: "luck" }), attack(3, { type: "morale" })], 10],
    ["a type that stacks", [attack(2, { type: "dodge" }), attack(3, { type: "dodge" })], 10],
    ["a bonus and penalties", [3, -1, -2].map((add) => attack(add, { type: "luck" })), 6],
    ["the best one idle", [attack(2, { type: "luck" }), attack(3, { type: "luck", if: "round > 1" })], 7],
  ])("%s", (_, modifiers, total) => {
    expect(bonus(modifiers, typed)).toBe(total);
  });

  it("a power is the source of its modifiers, whoever uses it", () => {
    const hex = { effect: { modifier: attack(-2) } };
    const allies = { pal: { powers: { hex }, tactics: lines("hex") } };
    const log = play(crowd({ powers: { hex } }, { allies, enemies: { foe: wielding(sword) } }, rounds(2)), [2, 2]);
    expect(log.rolls().map((roll) => roll.bonus)).toEqual([3, 3]);
  });
});

describe("what they reach", () => {
  const plusFour = [{ add: 4, to: "damage" }];

  it("a bonus to damage joins the first damage step only", () => {
    const effect = ["10 fire", "10 cold"];
    expect([["cold"], ["fire"]].map((immune) => damage(plusFour, { immune }, effect))).toEqual([[14], [10]]);
  });

  it("and never ongoing damage", () => {
    expect(damage(plusFour, {}, { ongoing: "5 fire" })).toEqual([5]);
  });

  it("a power's own count for it alone", () => {
    const powers = { aimed: { ...sword, modifiers: [attack(2)] }, quick: { ...sword, action: "bonus" } };
    expect(
      fight({ powers }, { ac: 99 }, [2, 2])
        .rolls()
        .map((roll) => roll.bonus),
    ).toEqual([7, 5]);
  });

  it("a change to an ability moves written numbers by the difference", () => {
    const grow = { action: "bonus", range: "personal", effect: { modifier: { add: 4, to: "str" } } };
    const log = fight({ abilities: { str: 16 }, powers: { grow, jab: { attack: 5, hit: 6 } } }, {}, [10]);
    expect([log.rolls()[0].bonus, log.damage("target")]).toEqual([7, [8]]);
  });

  it("an effect's amounts use its creator's stats", () => {
    const hex = { effect: { modifier: attack("-cha") } };
    const log = fight({ abilities: { cha: 18 }, powers: { hex } }, wielding(sword, { abilities: { cha: 12 } }), [2]);
    expect(log.rolls()[0].bonus).toBe(1);
  });

  it("an if can ask for the effect's creator", () => {
    const taunt = { effect: { modifier: attack(-2, { if: "target is not creator" }) } };
    const against = (hp) =>
      play(crowd({ powers: { taunt } }, { allies: { pal: hp }, enemies: { foe: wielding(sword) } }), [2]);
    expect([5, 900].map((hp) => against(hp).rolls()[0].bonus)).toEqual([3, 5]);
  });

  it("or for who applied a condition", () => {
    const hunter = { modifiers: [{ add: 4, to: "damage", if: "target.quarry by you" }] };
    const attacker = { ...hunter, powers: { mark: { action: "bonus", effect: { apply: "quarry" } }, poke } };
    const sides = { allies: { pal: wielding(poke, hunter) }, enemies: { foe: 50 } };
    expect(play(crowd(attacker, sides, { conditions: { quarry: {} } })).damage("foe")).toEqual([5, 1]);
  });
});

it("a defence that asks about its attacker sees each change in it", () => {
  const attacker = {
    powers: { hide: { action: "bonus", range: "personal", effect: { apply: "veiled" } }, jab: { attack: 0, hit: 1 } },
    tactics: [{ use: "hide", if: "round == 2" }, { use: "jab" }],
  };
  const target = { modifiers: [{ add: 10, to: "ac", if: "target.veiled" }] };
  const scenario = duel("5e", attacker, target, {
    maxRounds: 2,
    conditions: { veiled: { description: "Only a mark." } },
  });
  // It needs a 10 and then a 20.
  expectNear(figures(scenario, 4000).sides.a.creatures.attacker.powers.jab.hitRate, (0.55 + 0.05) / 2);
});

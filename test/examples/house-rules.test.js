// Each cell of the table in docs/systems.md, changed on a system that has it otherwise.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { duel, expectNear, figures, play, programOf } from "../support/battle.js";

const once = (power, more = {}) => ({ powers: { strike: { usage: "encounter", ...power } }, ...more });
const BLOW = { attack: 5, hit: 6 };
const DICE = { attack: 5, hit: "1d8+3" };
const SAVE = (dc) => ({ save: `dex vs ${dc}`, fail: 6 });
const typed = (...adds) => ({ modifiers: adds.map((add) => ({ add, to: "damage", type: "luck" })) });
const strikeOf = (scenario) => figures(scenario).sides.a.creatures.attacker.powers.strike;

/** The mean damage of one use, when every roll is left to chance. */
const expectMean = (rules, attacker, target, exact) =>
  expectNear(strikeOf(duel(rules, attacker, target)).damage, exact);

describe("one option changes the damage taken", () => {
  // The option, the attacker, the target, the rolls, and the damage without and with the option.
  test.each([
    ["5e", { hitOn: "more" }, once(BLOW), { ac: 15 }, [10], 6, 0],
    ["5e", { natural20: "nothing" }, once(BLOW), { ac: 30 }, [20], 6, 0],
    ["pf2e", { natural20: "hit" }, once(BLOW), { ac: 40 }, [20], 0, 6],
    ["pf2e", { natural20: "crit" }, once(BLOW), { ac: 40 }, [20], 0, 12],
    ["5e", { natural1: "nothing" }, once(BLOW), { ac: 5 }, [1], 0, 6],
    ["pf2e", { natural1: "miss" }, once({ attack: 30, hit: 6 }), {}, [1], 6, 0],
    ["pf2e", { degrees: 5 }, once(BLOW), {}, [10], 6, 12],
    ["5e", { wideCritical: "if it hits" }, once({ ...BLOW, critical: "19-20" }), { ac: 30 }, [19], 6, 0],
    ["5e", { naturalSaves: "automatic" }, once(SAVE(30)), {}, [20], 6, 0],
    ["5e", { naturalSaves: "automatic" }, once(SAVE(1)), {}, [1], 0, 6],
    ["5e", { sameTypeBonuses: "best" }, once(BLOW, typed(3, 2)), {}, [10], 11, 9],
    ["pf2e", { stackingBonusTypes: ["luck"] }, once(BLOW, typed(3, 2)), {}, [10], 9, 11],
    ["5e", { sameTypePenalties: "worst" }, once(BLOW, typed(-3, -2)), {}, [10], 1, 3],
    ["pf2e", { stackingPenaltyTypes: ["luck"] }, once(BLOW, typed(-3, -2)), {}, [10], 3, 1],
    ["5e", { leastDamage: 2 }, once(BLOW, typed(-9)), {}, [10], 0, 2],
    [
      "pf2e",
      { halving: "after resistance" },
      once({ save: "reflex vs 10", fail: "20 fire", success: "half" }),
      { resist: { fire: 6 } },
      [10],
      4,
      7,
    ],
    ["lite", { pools: { action: 2 } }, { powers: { jab: { effect: 3 } } }, {}, [], 3, 6],
    ["pf2e", { repeatPowers: false }, { powers: { jab: { effect: 3 } } }, {}, [], 9, 3],
    ["pf2e", { multipleAttackPenalty: { normal: [0, -2] } }, { powers: { jab: BLOW } }, {}, [7, 7, 7], 6, 18],
  ])("%s with %j", (system, option, attacker, target, rolls, before, after) => {
    const taken = (rules) => 500 - play(duel(rules, attacker, target), rolls).hp("target");
    expect([taken(system), taken({ extends: system, ...option })]).toEqual([before, after]);
  });

  test("resistance", () => {
    const taken = (rules, resist) => play(duel(rules, once({ effect: "9 fire" }), { resist })).damage("target");
    expect(taken({ extends: "5e", resistance: "amount" }, { fire: 2 })).toEqual([7]);
    expect(taken({ extends: "pf2e", resistance: "halve" }, ["fire"])).toEqual([4]);
  });

  test("abilities as modifiers, and one more of them", () => {
    const rules = { extends: "lite", abilityScores: false, abilities: ["str", "dex", "int", "wis", "luck"] };
    const attacker = once({ effect: "str + luck" }, { abilities: { str: 3, luck: 4 } });
    expect(play(duel({ ...rules, stats: { hp: 10 } }, attacker)).damage("target")).toEqual([7]);
  });
});

describe("crits", () => {
  const sneak = once({ attack: 5, hit: ["1d8+3", { damage: "1d6", bonusDice: true }] });
  const always = { modifiers: [{ succeed: "attack" }, { critical: "attack" }] };

  test.each([
    ["none", 7.5 + 3.5],
    ["reroll", 15 + 3.5],
    ["multiply", 15 + 3.5],
    ["maximum", 11 + 6],
    ["double-dice", 12 + 7],
    ["double-total", 15 + 7],
    ["max-plus-roll", 15.5 + 9.5],
  ])("criticalDamage: %s", (criticalDamage, mean) => {
    expectMean({ extends: "lite", criticalDamage }, { ...sneak, ...always }, {}, mean);
  });

  test("reroll can come to an odd total, and multiply cannot", () => {
    const crit = (criticalDamage) => play(duel({ extends: "5e", criticalDamage }, once(DICE)), [20, 15]);
    expect(crit("reroll").damage("target")).toEqual([15]);
    expect(() => crit("multiply")).toThrow(/cannot give/);
  });

  test("confirmCriticals", () => {
    const damage = (second) =>
      play(duel({ extends: "pf2e", confirmCriticals: true }, once(BLOW)), [20, second]).damage("target");
    expect([damage(4), damage(5)]).toEqual([[6], [12]]);
  });
});

describe("dying", () => {
  const fall = (rules, damage, rolls, target = { hero: true }) =>
    play(duel(rules, once({ effect: damage }), { hp: 20, ...target }), rolls);
  const dies = (...fight) =>
    fall(...fight)
      .notes("target")
      .includes("dies");

  test("the clock in 5e", () => {
    const rules = { extends: "5e", dying: "clock", negativeHp: true, stats: { deadAt: -10 } };
    expect([dies(rules, 28, [90, 90]), dies(rules, 28, [90, 91])]).toEqual([true, false]);
  });
  test("death saves in pf2e", () => {
    const rules = { extends: "pf2e", dying: "saves", deathFailures: 2, deathSuccesses: 2 };
    expect([dies(rules, 20, [9, 10, 9]), dies(rules, 20, [9, 10, 10])]).toEqual([true, false]);
  });
  test("recovery checks in 5e", () => {
    const rules = { extends: "5e", dying: "recovery", deathFailures: 4 };
    expect([dies(rules, 20, [10, 11, 12]), dies(rules, 20, [11])]).toEqual([true, false]);
  });
  test("whoCanBeDying", () => {
    expect(dies({ extends: "5e", whoCanBeDying: "everyone" }, 20, [10, 10, 10], {})).toBe(false);
    expect(dies({ extends: "5e", whoCanBeDying: "nobody" }, 20, [])).toBe(true);
  });
  test("massiveDamage", () => {
    const rules = { extends: "lite", massiveDamage: { damage: 15, save: "magic vs 12" } };
    expect([dies(rules, 14, []), dies(rules, 15, [11]), dies(rules, 15, [12])]).toEqual([false, true, false]);
    expect(dies({ extends: "pf2e", massiveDamage: "none" }, 99, [11])).toBe(false);
  });
  test.each([
    [true, 8],
    [false, 3],
  ])("healFromZero: %s", (healFromZero, hp) => {
    const powers = { cure: { effect: { heal: 8 } } };
    const more = {
      creatures: { friend: { hp: 99, initiative: 50, powers, tactics: [{ use: "cure", target: "dying ally" }] } },
      sides: { a: { attacker: 1 }, b: { target: 1, friend: 1 } },
    };
    const rules = { extends: "5e", negativeHp: true, healFromZero };
    expect(play(duel(rules, once({ effect: 25 }), { hp: 20, hero: true }, more)).hp("target")).toBe(hp);
  });
});

test("the options that wait for a map are read and checked", () => {
  const compiled = (option) => programOf(duel({ extends: "5e", ...option }, once(BLOW))).rules;
  expect(compiled({ opportunityPer: "round", flanking: "advantage" }).opportunity.per).toBe("round");
  expect(() => compiled({ flanking: "advantge" })).toThrow(/advantage/);
});

describe("d20", () => {
  const rules = (d20) => ({ extends: "5e", d20 });

  test("attacks roll it: 2d10 reaches 11 in 55 ways of 100", () => {
    expectNear(strikeOf(duel(rules("2d10"), once(BLOW), { ac: 16 })).hitRate, 0.55);
  });
  test("saves and checks roll it: 3d6 reaches 13 in 56 ways of 216", () => {
    expectMean(rules("3d6"), once(SAVE(13)), {}, (6 * 160) / 216);
    expectMean(rules("3d6"), once({ check: "str vs 13", hit: 6 }), {}, (6 * 56) / 216);
  });
  test("its highest and lowest results are the natural 20 and 1", () => {
    const result = (ac, roll) => play(duel(rules("3d6"), once(BLOW), { ac }), [roll]).damage("target");
    expect([result(40, 18), result(40, 17), result(1, 3), result(1, 4)]).toEqual([[6], [], [], [6]]);
  });
  test("a crit range keeps its width: 18-20 is 16-18 on 3d6, 10 ways of 216", () => {
    expectNear(strikeOf(duel(rules("3d6"), once({ ...BLOW, critical: "18-20" }))).critRate, 10 / 216);
  });
  test("advantage rolls the whole of it twice", () => {
    const attacker = once(BLOW, { modifiers: [{ advantage: "attack" }] });
    expectNear(strikeOf(duel(rules("2d10"), attacker, { ac: 16 })).hitRate, 1 - 0.45 ** 2);
  });
  test("death saves still roll a d20", () => {
    const log = play(duel(rules("3d6"), once({ effect: 20 }), { hp: 20, hero: true }), [1, 2]);
    expect(log.notes("target")).toContain("dies");
  });
  test("initiative still rolls a d20: a lead of 10 loses 45 ways of 400", () => {
    const killer = (initiative) => once({ effect: 500 }, { initiative, tactics: [{ use: "strike" }] });
    expectNear(figures(duel(rules("3d6"), killer(10), killer(0))).sides.b.win, 45 / 400);
  });
});

describe("bravado, an invented system", () => {
  const bravado = parse(readFileSync("scenarios/rules/bravado.yaml", "utf8"));
  const wit = { level: 2, abilities: { cha: 16 }, tactics: [{ use: "taunt" }, { use: "strike" }] };

  // Nerve 5 against 12 + 1.
  test.each([
    [7, 20],
    [8, 18],
    [18, 16],
  ])("one taunt comes beside the attack, and a %i leaves AC %i", (roll, ac) => {
    const log = play(duel(bravado, once(BLOW, wit), { ac: 20 }), [roll, 5]);
    expect([log.uses("attacker"), log.rolls("attack")[0].needed]).toEqual([["taunt", "strike"], ac]);
  });
  test("10 over on 2d10 doubles the total, and resistance halves it", () => {
    // Against AC 10 at +5: 5 to 14 hits in 73 ways, and 15 to 20 crits in 21.
    expectMean(bravado, once({ attack: 5, hit: "7 fire" }), { resist: ["fire"] }, 0.73 * 3 + 0.21 * 7);
  });
  test("a monster at -8 dies unless one of two rolls stabilises it", () => {
    const { target } = figures(duel(bravado, once({ effect: 28 }), { hp: 20 })).sides.b.creatures;
    expectNear(target.died, 0.9 ** 2);
  });
});

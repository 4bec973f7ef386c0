import { describe, expect, it } from "vitest";
import { duel, play, watch } from "../support/battle.js";
import { problems } from "./helpers.js";

const strike = (power, more = {}) => ({ powers: { strike: { usage: "encounter", ...power } }, ...more });
const dealt = (rules, power, target = {}, attacker = {}, rolls = []) =>
  play(duel(rules, strike(power, attacker), target), rolls).damage("target");

describe("written damage is final", () => {
  it.each(["3e", "4e", "5e", "lite"])("an enhancement is already in it in %s", (rules) => {
    expect(dealt(rules, { attack: 5, enhancement: 2, hit: "1d8+3" }, {}, {}, [10, 7])).toEqual([7]);
  });

  it("an attack formula brings the implement's bonus to plain dice", () => {
    const weapons = { wand: { keywords: "implement", enhancement: 2 } };
    const log = watch(duel("4e", strike({ keywords: "implement", attack: "int + 50", hit: "1d1" }, { weapons })));
    expect(log.damage("target")).toEqual([3]);
  });
});

describe("dice among the keywords", () => {
  it.each([
    ["deadly 3d1", 2 * 5 + 3],
    ["Fatal (d1)", 2 * 1 + 1],
  ])("%s counts on a crit", (keywords, damage) => {
    const hit = keywords.startsWith("deadly") ? 5 : "1d8";
    const sure = [{ critical: "attack" }, { succeed: "attack" }];
    expect(watch(duel("pf2e", strike({ keywords, attack: 50, hit, modifiers: sure }))).damage("target")).toEqual([
      damage,
    ]);
  });

  it("versatile counts in two hands", () => {
    const weapons = { sword: { damage: "1d1", hands: 2, keywords: ["versatile (4d1)"] } };
    expect(dealt("action-points", { effect: "1W" }, {}, { weapons }, [4])).toEqual([4]);
  });
});

describe("a printed multiple attack penalty is taken once", () => {
  it.each([
    [{ attack: "+10/+5/+0" }, [10, 5, 0]],
    [{ attack: "+10 [+6/+2]" }, [10, 6, 2]],
    [{ attack: [10, 5, 0], action: 3 }, [10, 5, 0]],
    [{ attack: [10, 10], action: 2 }, [10, 5]],
  ])("%j", (power, bonuses) => {
    const log = watch(duel("pf2e", { powers: { strike: { ...power, hit: 1 } } }));
    expect(log.rolls("attack").map(({ bonus }) => bonus)).toEqual(bonuses);
  });
});

it.each([
  ["pf2e", [2, 6]],
  ["5e", [1, 3]],
])("in %s, a crit with ongoing damage deals %j", (rules, blows) => {
  const modifiers = [{ critical: "attack" }, { succeed: "attack" }];
  const log = watch(duel(rules, strike({ attack: 50, hit: [1, { ongoing: "3 fire" }], modifiers })));
  expect(log.damage("target")).toEqual(blows);
});

it.each(["each enemy within 1 of target", "one enemy adjacent to the target"])("%s is never the target", (target) => {
  const fight = duel(
    "4e",
    strike({ effect: [1, { damage: 5, target }] }),
    {},
    { sides: { a: { attacker: 1 }, b: { target: 2 } } },
  );
  const log = watch(fight);
  expect([log.damage("target 1"), log.damage("target 2")].sort()).toEqual([[1], [5]]);
});

describe("defences", () => {
  it("reduction does not stop a 3e spell", () => {
    expect(dealt("3e", { keywords: "spell", effect: "10 bludgeoning" }, { reduction: 4 })).toEqual([10]);
    expect(dealt("3e", { effect: "10 bludgeoning" }, { reduction: 4 })).toEqual([6]);
  });

  it("physical is each of the system's physical types", () => {
    const target = { resist: { physical: 4 } };
    expect(dealt("pf2e", { effect: ["10 slashing", "10 fire"] }, target)).toEqual([16]);
  });

  it("resistance to nonmagical attacks covers only its own clause", () => {
    const target = { resist: "cold; bludgeoning, piercing, and slashing from nonmagical attacks" };
    const effect = ["10 slashing", "100 cold"];
    // Without an attack roll it is no attack.
    expect(dealt("5e", { effect }, target)).toEqual([60]);
    expect(dealt("5e", { effect, keywords: "magical" }, target)).toEqual([60]);
  });

  it.each([
    [["bludgeoning", "piercing", "slashing from nonmagical attacks"]],
    [["bludgeoning", "piercing and slashing from nonmagical attacks"]],
    ["cold, bludgeoning, piercing, and slashing from nonmagical attacks"],
  ])("a nonmagical clause of unclear reach is refused: %j", (resist) => {
    expect(() => dealt("5e", { effect: "10 slashing" }, { resist })).toThrow(/not clear which of these types/);
  });

  it("a nonmagical clause may follow another kind of damage in a list", () => {
    const target = { resist: ["cold", "slashing from nonmagical attacks"] };
    expect(dealt("5e", { effect: ["10 slashing", "100 cold"], keywords: "magical" }, target)).toEqual([60]);
  });
});

it.each([
  ["4e", "immediate"],
  ["5e", "reaction"],
  ["5e", undefined],
])("in %s, a power with the action %s answers its user's own drop", (rules, action) => {
  const powers = { burst: { ...(action && { action }), trigger: "you drop", effect: 7 } };
  const more = {
    creatures: { friend: { hp: 900, tactics: [] } },
    sides: { a: { attacker: 1 }, b: { target: 1, friend: 1 } },
  };
  expect(watch(duel(rules, strike({ effect: 600 }), { powers }, more)).damage("attacker")).toEqual([7]);
});

describe("other words for the same thing", () => {
  it.each([
    ["3e", "blind", "blinded"],
    ["definition", "Deaf", "deafened"],
    ["4e", "grants combat advantage", "granting-advantage"],
    ["pf2e", "flat-footed", "off-guard"],
  ])("in %s, %s is %s, also to an immunity", (rules, word, name) => {
    const gains = (target) => watch(duel(rules, strike({ effect: { apply: word } }), target)).gains("target");
    expect(gains({})).toContain(name);
    expect(gains({ immune: word })).not.toContain(name);
  });

  it("a scenario's own definition comes first", () => {
    const conditions = { blind: { modifiers: [{ add: -1, to: "ac" }] } };
    expect(watch(duel("3e", strike({ effect: { apply: "blind" } }), {}, { conditions })).gains("target")).toContain(
      "blind",
    );
  });

  it("a tactics line and a step take them", () => {
    expect(watch(duel("3e", { tactics: [{ use: "total defense" }] })).uses("attacker")).toEqual(["total-defence"]);
    const powers = {
      rush: { action: "free", effect: { gain: { "action points": 1 } } },
      cut: { effect: 1 },
      jab: { effect: 2 },
    };
    expect(watch(duel("action-points", { powers })).damage("target")).toEqual([1, 2]);
  });

  it("a trait's name may have spaces", () => {
    expect(dealt("5e", { save: "wis vs 50", fail: 6 }, { traits: ["Legendary Resistance"] }, {}, [10])).toEqual([]);
  });

  it.each([
    ["4e", "ongoing 5 fire damage"],
    ["pf2e", "5 persistent fire"],
  ])("in %s, %s comes again each turn", (rules, effect) => {
    const log = play(duel(rules, strike({ effect }), {}, { maxRounds: 2 }), [2, 2]);
    expect(log.damage("target")).toEqual([5, 5]);
  });

  it("abilities", () => {
    const abilities = { str: "18 (+4)", int: 20, wis: 14, pma: "wis" };
    expect(dealt("definition", { effect: "10 * pma + Strength modifier damage" }, {}, { abilities })).toEqual([24]);
    expect(problems(duel("3e", { abilities: { str: "18 (+3)" } }))).toHaveLength(1);
    expect(problems(duel("3e", strike({ effect: "1d4 Str damage" })))[0]).toMatch(/apply: str-damage/);
  });

  it("touch AC is the touch defence", () => {
    const log = watch(duel("3e", strike({ attack: "0 vs touch AC", hit: 1 }), { ac: 20, defenses: { touch: 11 } }));
    expect(log.rolls("attack")[0].needed).toBe(11);
  });
});

it.each(["stunned", "paralyzed"])("in lite, the %s lose their turn", (apply) => {
  const target = { powers: { claw: { effect: 1 } }, tactics: [{ use: "claw" }] };
  expect(watch(duel("lite", strike({ effect: { apply } }), target)).uses("target")).toEqual([]);
});

it("in pf2e, the encumbered are clumsy 1", () => {
  const log = watch(duel("pf2e", strike({ attack: 0, hit: 1 }), { ac: 15, conditions: "encumbered" }));
  expect(log.rolls("attack")[0].needed).toBe(14);
});

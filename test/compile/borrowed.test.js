// Words that a designer brings from another game, or from the page of a rule book.
import { describe, expect, it } from "vitest";
import { duel, play, programOf, watch } from "../support/battle.js";

const using = (power, creature = {}) => ({ powers: { power }, tactics: [{ use: "power" }], ...creature });
const rolled = (rules, power, target, attacker) => watch(duel(rules, using(power, attacker), target)).rolls()[0];

describe("a save", () => {
  const bonus = (rules, save, target) => rolled(rules, { save: `${save} vs 15`, fail: 1 }, target).bonus;

  it.each(["3e", "definition", "pf2e"])("named by its ability is Fortitude, Reflex or Will in %s", (rules) => {
    const target = { saves: { fortitude: 1, dex: 2, will: 3 } };
    expect(["con", "reflex", "Dexterity", "wis"].map((save) => bonus(rules, save, target))).toEqual([1, 2, 2, 3]);
  });

  it.each(["5e", "action-points"])("named Reflex is Dexterity's in %s", (rules) => {
    expect(bonus(rules, "ref", { saves: { dex: 4 } })).toBe(4);
  });

  it.each(["3e", "definition", "4e", "action-points", "lite", "5e", "5e-2024", "pf2e"])(
    "is what its target writes in %s",
    (rules) => {
      for (const save of ["str", "dex", "con", "will", "sanity"])
        expect(bonus(rules, save, { saves: { [save]: 7 } })).toBe(7);
    },
  );

  it("with an ability that has no save adds its modifier and any bonus to saves, and says so", () => {
    expect(bonus("4e", "dex", { abilities: { dex: 16 }, traits: ["elite"] })).toBe(5);
    const scenario = duel("4e", using({ save: "dex vs 15", fail: 1 }), { abilities: { dex: 16 } });
    expect(programOf(scenario).assumed[1]).toEqual(["no dex save is given, so it is +3 by the rules"]);
  });

  it("is the one that save ends repeats, where the rules have none for that", () => {
    const hold = { save: "wis vs 11", fail: { apply: "stunned", until: "save ends" } };
    const log = play(duel("5e", using(hold), { saves: { wis: 2 } }), [8, 9]);
    expect(log.ends("target")).toEqual(["stunned"]);
  });
});

describe("a defence", () => {
  const needed = (rules, defence, target) => rolled(rules, { attack: `+0 vs ${defence}`, hit: 1 }, target).needed;

  it.each(["3e", "definition", "4e", "action-points", "5e", "5e-2024", "pf2e"])(
    "is what its target writes in %s",
    (rules) => {
      for (const name of ["will", "ward"]) expect(needed(rules, name, { defenses: { [name]: 16 } })).toBe(16);
    },
  );

  it.each(["3e", "definition", "pf2e"])("that is a save in %s is 10 more than its bonus", (rules) => {
    expect(needed(rules, "reflex", { saves: { reflex: 6 } })).toBe(16);
  });

  it("that only another creature has is 10, and says so", () => {
    const scenario = duel("5e", using({ attack: "+0 vs will", hit: 1 }, { defenses: { will: 16, reflex: 12 } }));
    expect(programOf(scenario).assumed[1]).toEqual(["no will is given, so it is 10 by the rules"]);
  });
});

it.each([
  ["3e", { save: "reflex vs 9", fail: 1 }, { saves: { reflx: 1 } }, 'Did you mean "reflex"'],
  ["5e", { attack: "5 vs wll", hit: 1 }, { defenses: { will: 9 } }, 'Did you mean "will"'],
  ["5e", { attack: "5 vs will", hit: 1 }, { defenses: { wlll: 9 } }, 'Unknown defence "wlll"'],
  ["5e", { effect: 1 }, { saves: { sanity: 1 } }, "needs a power that is rolled against it"],
  ["5e", { attack: "5 vs reflex", hit: 1 }, {}, "defenses: {reflex: 14}, or write save: reflex vs 15"],
  ["4e", { save: "will vs 13", fail: 1 }, {}, "saves: {will: +2}, or write attack: +5 vs will"],
  ["3e", { effect: 1 }, { saves: { dex: 1, reflex: 2 } }, "reflex"],
  ["4e", { effect: 1 }, { conditions: "dying" }, "follows from hit points"],
  ["5e", { cost: { legendary: 2 }, effect: 1 }, {}, "counts actions"],
  ["3e", { effect: 1 }, { bab: 3 }, "write stats: {bab: ...}"],
  ["definition", { effect: 1 }, { pma: "wis", stats: { pma: "int" } }, '"pma" is given twice'],
])("in %s, refuses %j against %j", (rules, power, target, message) => {
  expect(() => programOf(duel(rules, using(power), target))).toThrow(message);
});

describe("finesse beside attack: str", () => {
  const rapier = { keywords: "finesse", attack: "str", hit: "1 + str" };
  const swing = (rules, abilities, more) => {
    const log = play(duel(rules, using({ ...rapier, ...more }, { abilities })), [10]);
    return [log.rolls("attack")[0].bonus, ...log.damage("target")];
  };

  it("takes Dexterity for attack and damage in 5e", () => expect(swing("5e", { dex: 16 })).toEqual([5, 4]));
  it("keeps a better Strength", () => expect(swing("action-points", { str: 3, dex: 1 })).toEqual([5, 4]));
  it("takes it for the attack alone in 3e", () => expect(swing("3e", { dex: 16 })).toEqual([4, 1]));
  it("gives way to the power's ability", () => expect(swing("5e", { dex: 16 }, { ability: "str" })).toEqual([2, 1]));
});

it.each([
  [{ pma: "int" }, 1],
  [{ pma: 18 }, 4],
  [{ abilities: { int: 12, wis: 20, pma: "int" } }, 1],
  [{ abilities: { pma: "score" } }, 3],
])("reads the pma of definition from %j", (keys, pma) => {
  const caster = using({ effect: "pma" }, { abilities: { int: 12, wis: 20 }, ...keys });
  expect(watch(duel("definition", caster, {}, { params: { score: 17 } })).damage("target")).toEqual([pma]);
});

it.each(["definition", "pf2e"])("reads a weakness and resistances in %s", (rules) => {
  const target = { Weaknesses: { fire: 5 }, resistances: { cold: 2 } };
  expect(watch(duel(rules, using({ usage: "encounter", effect: ["8 fire", "8 cold"] }), target)).hp("target")).toBe(
    481,
  );
});

it.each([
  ["you", "target"],
  ["an ally", "friend"],
])("puts a shield on whoever would take the damage, when that is %s", (who, bearer) => {
  const effect = { modifier: { add: -4, to: "damageTaken" }, until: "end of event" };
  const shielded = { powers: { shield: { action: "reaction", trigger: `${who} would take damage`, effect } } };
  const friend = { hp: 900, ac: 10, tactics: [], ...(bearer === "friend" && shielded) };
  const more = { creatures: { friend }, sides: { a: { attacker: 1 }, b: { target: 1, friend: 1 } } };
  expect(watch(duel("5e", using({ effect: 10 }), bearer === "target" ? shielded : {}, more)).hp("target")).toBe(494);
});

it("lets a line aim a close burst at its centre", () => {
  const burst = using({ range: "close burst 1", effect: 5 }, { tactics: [{ use: "power", target: "self" }] });
  const log = watch(duel("4e", burst));
  expect([log.hp("attacker"), log.hp("target")]).toEqual([500, 495]);
});

it.each(["3e", "4e", "lite", "pf2e"])("takes lightning and electricity for one type in %s", (rules) => {
  const bolt = using({ usage: "encounter", effect: "8 lightning" });
  expect(watch(duel(rules, bolt, { resist: { electricity: 3 } })).hp("target")).toBe(495);
});

it("takes energy-drained for a negative level in 3e", () => {
  expect(rolled("3e", { attack: 0, hit: 1 }, {}, { level: 3, conditions: "energy-drained" }).bonus).toBe(-1);
});

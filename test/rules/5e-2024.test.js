import { describe, expect, test } from "vitest";
import { duel, play, watch } from "../support/battle.js";

const RULES = "5e-2024";
const lines = (...uses) => uses.map((use) => ({ use }));
const jab = { attack: 0, hit: 1 };
const striker = { powers: { jab }, tactics: lines("jab") };
const first = (log, kind) => log.rolls(kind)[0];
/** 1 for advantage and -1 for disadvantage, for each attack roll. */
const edges = (log) =>
  [...log.text.matchAll(/rolls attack against .*/g)].map(([line]) => line.includes("max(") - line.includes("min("));

describe("exhaustion", () => {
  test("takes 2 a level from attacks and saves, and leaves hit points alone", () => {
    const hex = { save: "wis vs 10", fail: 1 };
    const log = watch(
      duel(RULES, { ...striker, conditions: "exhaustion 4" }, { powers: { hex }, tactics: lines("hex") }),
    );
    expect([first(log, "attack").bonus, first(log, "wis save").bonus, edges(log)]).toEqual([-8, -8, [0]]);
    expect(log.hp("attacker")).toBeGreaterThanOrEqual(499);
  });

  test("takes 5 feet a level from speed", () => {
    const walker = { conditions: "exhaustion 2", tactics: lines("advance") };
    expect(watch(duel(RULES, walker, {}, { map: { apart: "100 ft" } })).path("attacker")).toHaveLength(4);
  });

  test.each([
    [5, false],
    [6, true],
  ])("at level %i kills: %s", (level, dies) => {
    const log = watch(duel(RULES, {}, { conditions: `exhaustion ${level}` }));
    expect(log.notes("target").includes("dies")).toBe(dies);
  });
});

describe("initiative", () => {
  const sides = { a: { attacker: { count: 1, surprised: true } }, b: { target: 1 } };

  test("the surprised roll with disadvantage, and still take their turn", () => {
    const log = watch(duel(RULES, striker, {}, { sides }));
    expect(log.text).toMatch(/attacker fights .*min\(1d20, 1d20\)/);
    expect(log.uses("attacker")).toEqual(["jab"]);
  });

  test.each([
    ["invisible", "max"],
    ["stunned", "min"],
  ])("the %s keep the %s of two dice", (condition, kept) => {
    expect(watch(duel(RULES, { conditions: condition })).text).toMatch(new RegExp(`attacker fights .*${kept}\\(1d20`));
  });
});

describe("an Unarmed Strike", () => {
  const wrestler = (use) => ({ level: 5, abilities: { str: 16 }, tactics: lines(use) });

  test.each([
    ["grapple", { str: 14, dex: 12 }, "str save", "grappled"],
    ["grapple", { str: 12, dex: 14 }, "dex save", "grappled"],
    ["shove", { str: 12, dex: 14 }, "dex save", "prone"],
  ])("to %s one with %j forces a %s at 8 + Strength + proficiency", (use, abilities, kind, condition) => {
    const rolling = (roll) => play(duel(RULES, wrestler(use), { abilities }), [roll]);
    expect(first(rolling(11), kind)).toMatchObject({ bonus: 2, needed: 14 });
    expect([rolling(11).gains("target"), rolling(12).gains("target")]).toEqual([[condition], []]);
  });

  test("cannot hold one that is two sizes larger", () => {
    expect(play(duel(RULES, wrestler("grapple"), { size: "huge" })).uses("attacker")).toEqual([]);
  });

  test("is escaped by a check against the same DC", () => {
    const rolling = (roll) => play(duel(RULES, wrestler("grapple"), { tactics: lines("escape") }), [1, roll]);
    expect([rolling(13).ends("target"), rolling(14).ends("target")]).toEqual([[], ["grappled"]]);
  });

  test.each([
    ["strongest enemy", 0],
    ["weakest enemy", -1],
  ])("leaves its victim an attack on the %s with an edge of %i", (target, edge) => {
    const more = {
      creatures: { friend: { hp: 5, tactics: [] } },
      sides: { a: { attacker: 1, friend: 1 }, b: { target: 1 } },
    };
    const victim = { powers: { jab }, tactics: [{ use: "jab", target }] };
    expect(edges(play(duel(RULES, wrestler("grapple"), victim, more), [1, 2]))).toEqual([edge]);
  });
});

test("the petrified resist poison, and are not immune to it", () => {
  const log = play(duel(RULES, { powers: { gas: { effect: "10 poison" } } }, { conditions: "petrified" }));
  expect(log.damage("target")).toEqual([5]);
});

test("the incapacitated have no Evasion", () => {
  const powers = { blast: { save: "dex vs 10", fail: 20, success: "half" } };
  const taken = (conditions) =>
    play(duel(RULES, { powers }, { traits: ["evasion"], conditions }), [1]).damage("target");
  expect([taken([]), taken(["stunned"])]).toEqual([[10], [20]]);
});

describe("hiding", () => {
  const sneak = (spell) => ({
    stats: { stealth: 5 },
    powers: { slip: { extends: "hide", action: "bonus" }, strike: { range: "ranged 60 ft", ...spell } },
  });

  test("takes a check against 15, whatever the enemy's Perception", () => {
    const rolling = (roll) => play(duel(RULES, sneak(jab), { stats: { perception: 20 } }), [roll, 2]);
    expect([edges(rolling(9)), edges(rolling(10))]).toEqual([[0], [1]]);
  });

  test("ends with a spell", () => {
    expect(play(duel(RULES, sneak({ level: 0, effect: 1 })), [10]).ends("attacker")).toEqual(["hiding"]);
  });
});

describe("spells in one turn", () => {
  const spell = (level, keys) => ({ level, range: "ranged 60 ft", effect: 1, ...keys });
  const cast = (quick, slow) =>
    play(duel(RULES, { resources: { slot1: 4 }, powers: { quick: { ...quick, action: "bonus" }, slow } })).uses(
      "attacker",
    );

  test("only one takes a slot", () => {
    expect(cast(spell(1), spell(1))).toEqual(["quick"]);
  });

  test("a bonus-action cantrip leaves the slot free", () => {
    expect(cast(spell(0), spell(1))).toEqual(["quick", "slow"]);
  });

  test("so does a spell that takes no slot", () => {
    expect(cast(spell(1, { usage: "1/day" }), spell(1))).toEqual(["quick", "slow"]);
  });
});

test.each([
  [50, 25],
  [100, 30],
])("%i damage asks for a save of %i to concentrate", (damage, needed) => {
  const ward = { range: "personal", effect: { modifier: { add: 1, to: "ac" }, until: "concentration" } };
  const log = play(
    duel(RULES, { powers: { ward } }, { powers: { blow: { effect: damage } }, tactics: lines("blow") }),
    [1],
  );
  expect(first(log, "con save").needed).toBe(needed);
});

test("a Hit Die heals at least 1", () => {
  const blow = { usage: "daily", effect: 7 };
  const log = watch({
    rules: RULES,
    maxRounds: 1,
    sides: { a: { attacker: 1 } },
    encounters: [{ sides: { b: { target: 1 } }, rest: "short" }, { sides: { c: { idle: 1 } } }],
    creatures: {
      attacker: { hp: 10, level: 2, abilities: { con: 1 }, stats: { hitDie: 4 }, tactics: [] },
      target: { hp: 5, powers: { blow }, tactics: lines("blow") },
      idle: { hp: 5, tactics: [] },
    },
  });
  expect(log.hp("attacker")).toBe(10 - 7 + 2);
});

describe("weapons", () => {
  const master = (weapons, uses, keys) => ({
    level: 1,
    abilities: { str: 16 },
    traits: ["weapon-mastery"],
    weapons,
    tactics: lines(...uses),
    ...keys,
  });
  const swing = (weapon, keys) => master([weapon], [weapon], keys);
  const twice = { stats: { extraAttacks: 1 } };
  const field = { map: { apart: "5 ft" } };

  test.each([
    ["greatsword", { str: 12, dex: 18 }, -1],
    ["greatsword", { str: 13 }, 0],
    ["longbow", { str: 18, dex: 12 }, -1],
    ["longbow", { dex: 13 }, 0],
  ])("a heavy %s with %j has an edge of %i, even for the small", (weapon, abilities, edge) => {
    expect(edges(watch(duel(RULES, swing(weapon, { abilities, size: "small" }))))).toEqual([edge]);
  });

  test("a mastery needs the trait", () => {
    expect(play(duel(RULES, swing("greatsword", { traits: [] })), [2]).damage("target")).toEqual([]);
  });

  test("Graze deals Strength on a miss, and no bonus joins it", () => {
    const modifiers = [{ add: 2, to: "damage", if: "event.weapon" }];
    expect(play(duel(RULES, swing("greatsword", { modifiers })), [2]).damage("target")).toEqual([3]);
  });

  test("Cleave strikes a second enemy once a turn, without Strength", () => {
    const sides = { a: { attacker: 1 }, b: { target: 2 } };
    const log = play(duel(RULES, swing("greataxe", twice), {}, { sides }), [10, 15, 10, 1, 10, 15]);
    expect(log.damage()).toEqual([15, 1, 15]);
    expect([log.hp("target 1"), log.hp("target 2")].sort()).toEqual([470, 499]);
  });

  test("Cleave needs a second enemy", () => {
    expect(play(duel(RULES, swing("greataxe")), [10, 15]).damage()).toEqual([15]);
  });

  test("Nick frees the bonus action", () => {
    const powers = { shout: { action: "bonus", effect: 100 } };
    const uses = ["dagger", "nick-attack", "shout"];
    const log = play(duel(RULES, master(["dagger", "scimitar"], uses, { powers })), [10, 7, 10, 1]);
    expect(log.damage("target")).toEqual([7, 1, 100]);
  });

  test("Nick adds no second extra attack", () => {
    const log = watch(duel(RULES, master(["dagger", "scimitar"], [], { tactics: "auto" })));
    expect(log.rolls("attack")).toHaveLength(2);
  });

  test("without Nick the extra attack takes the bonus action", () => {
    const uses = ["club", "off-hand-attack"];
    expect(play(duel(RULES, master(["club", "handaxe"], uses)), [2, 2]).uses("attacker")).toEqual([
      "club",
      "off-hand-attack",
    ]);
  });

  test.each([
    ["large", 2],
    ["huge", 0],
  ])("Push moves a %s creature %i squares", (size, squares) => {
    expect(play(duel(RULES, swing("warhammer"), { size }, field), [10, 5]).path("target")).toHaveLength(squares);
  });

  test("Sap hinders the next attack alone", () => {
    const foe = { powers: { jab: { ...jab, times: 2 } }, tactics: lines("jab") };
    expect(edges(play(duel(RULES, swing("longsword"), foe), [10, 5, 2, 2]))).toEqual([0, -1, 0]);
  });

  test("Slow takes 10 feet, however often it hits", () => {
    const archer = swing("longbow", { ...twice, abilities: { dex: 16 } });
    const log = play(duel(RULES, archer, { tactics: lines("advance") }, { map: { apart: "100 ft" } }), [10, 5, 10, 5]);
    expect(log.path("target")).toHaveLength(4);
  });

  test("Topple forces a Constitution save at 8 + Strength + proficiency", () => {
    const rolling = (roll) => play(duel(RULES, swing("maul")), [10, 10, roll]).gains("target");
    expect([rolling(12), rolling(13)]).toEqual([["prone"], []]);
  });

  test("Vex gives advantage after each hit, into the next turn, and to nobody else", () => {
    const more = {
      maxRounds: 2,
      creatures: { friend: { hp: 5, initiative: 50, ...striker } },
      sides: { a: { attacker: 1, friend: 1 }, b: { target: 1 } },
    };
    const log = play(duel(RULES, swing("rapier", twice), {}, more), [10, 5, 10, 5, 2, 2, 2, 2]);
    expect(edges(log)).toEqual([0, 1, 0, 1, 0, 0]);
  });
});

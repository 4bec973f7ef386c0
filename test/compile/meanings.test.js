// What a scenario means where it leaves something unsaid, or says it the short way.
import { describe, expect, it } from "vitest";
import { openScenario } from "../../src/scenario/load.js";
import { duel, expectNear, figures, programOf, watch } from "../support/battle.js";
import { field, using } from "../support/field.js";

const hpLeft = (scenario, side, name) => figures(scenario, 1).sides[side].creatures[name].hpLeft.mean;
const hitting = (damage, more) => ({ powers: { blow: { effect: damage, ...more } } });

it("lets a reaction that concerns only its user answer an attack from afar", () => {
  const archer = hitting("10 piercing", { range: "ranged 60 ft" });
  const apart = { map: "A......T\n", sides: { a: { attacker: { at: "A" } }, b: { target: { at: "T" } } } };
  const soften = { modifier: { add: -4, to: "damageTaken" }, until: "end of event", target: "self" };
  const left = (effect) => {
    const ward = { action: "reaction", trigger: "you would take damage", effect };
    return hpLeft(duel("5e", archer, { powers: { ward } }, apart), "b", "target");
  };
  expect([left("cancel"), left(soften)]).toEqual([500, 494]);
  // Striking back still needs the reach.
  expect(left(["cancel", "1 fire"])).toBe(490);
});

it.each([
  ["an ally takes damage", { heal: 4 }],
  ["an ally would take damage", { tempHp: 4 }],
])("helps the ally when %s", (trigger, effect) => {
  const medic = { hp: 900, ac: 10, tactics: [], powers: { aid: { action: "reaction", trigger, effect } } };
  const more = { creatures: { medic }, sides: { a: { attacker: 1 }, b: { target: 1, medic: 1 } } };
  expect(hpLeft(duel("5e", hitting(10), {}, more), "b", "target")).toBe(494);
});

it("takes its user into an area that heals", () => {
  const healer = (range) => ({ powers: { mend: { range, effect: { heal: 5 } } }, tactics: [{ use: "mend" }] });
  const left = (range) => hpLeft(duel("5e", hitting(10), healer(range)), "b", "target");
  expect([left("close burst 10 ft"), left("burst 10 ft within 30 ft")]).toEqual([495, 495]);
});

it.each([
  ["lite", "magic", { abilities: { int: 16 } }],
  ["pf2e", "reflex", { saves: { reflex: 3 } }],
])("in %s, attacks %s at 10 more than its bonus", (rules, defence, target) => {
  const { groups, stats } = programOf(duel(rules, { powers: { ray: { attack: `+0 vs ${defence}`, hit: 1 } } }, target));
  expect(stats[groups[0].powers[0].roll.defence]).toBe(`${defence}Dc`);
});

it("has saves for will and for each ability in lite", () => {
  for (const save of ["will", "dex"]) {
    const attacker = { powers: { hex: { save: `${save} vs 15`, fail: 1 } } };
    const { target } = figures(duel("lite", attacker, { saves: { [save]: 4 } }), 4000).sides.b.creatures;
    expectNear(target.damageTaken, 0.5);
  }
});

describe("pf2e stunned", () => {
  const strikes = (step) => {
    const stunner = hitting(step, { usage: "encounter" });
    const target = { ...hitting(1), tactics: [{ use: "blow" }] };
    return figures(duel("pf2e", stunner, target, { maxRounds: 3 }), 1).sides.b.creatures.target.powers.blow.uses.mean;
  };

  it("takes every action of its duration", () => expect(strikes({ apply: "stunned", until: "2 rounds" })).toBe(3));
  it("takes as many as its value", () => expect(strikes({ apply: "stunned 2", until: "2 rounds" })).toBe(7));
});

it("gives the helpless no evasion in 3e", () => {
  const blast = { powers: { blast: { save: "reflex vs -100", fail: "10 fire", success: "half" } } };
  const rules = { extends: "3e", naturalSaves: "nothing" };
  const left = (conditions) => hpLeft(duel(rules, blast, { traits: ["evasion"], conditions }), "b", "target");
  expect([left([]), left(["helpless"])]).toEqual([500, 495]);
});

describe("a house rule that only changes the way of dying", () => {
  it("must say when the clock runs out", () => {
    expect(() => programOf(duel({ extends: "5e", dying: "clock" }))).toThrow("Add negativeHp: true and stats");
  });

  it("has three successes stabilise", () => {
    const { target } = figures(duel({ extends: "3e", dying: "saves" }, hitting(3), { hp: 1 }), 4000).sides.b.creatures;
    // Three rolls under 10 before three of 10 or more.
    const [fail, pass] = [0.45, 0.55];
    expectNear(target.died, fail ** 3 * (1 + 3 * pass + 6 * pass ** 2));
  });
});

it("works out a missing ac from a size", () => {
  const scenario = duel("3e", { powers: { club: { attack: 0, hit: 1 } } }, { ac: undefined, size: "large" });
  // A roll of 9 or more.
  expectNear(figures(scenario, 4000).sides.a.creatures.attacker.powers.club.hitRate, 0.6);
});

it("says which numbers the rules had to supply, of those that count in the fight", () => {
  const powers = { sword: { attack: 5, hit: 1 }, fear: { save: "wis vs 12", fail: 1 } };
  const assumed = (target) => programOf(duel("5e", { powers, ac: undefined }, { ac: undefined, ...target })).assumed;
  expect(assumed({})).toEqual([
    [],
    ["no ac is given, so it is 10 by the rules", "no wis save is given, so it is +0 by the rules"],
  ]);
  expect(assumed({ level: 2, abilities: { dex: 14 } })).toEqual([[], []]);
});

it("changes a member of a side that is written as a count", () => {
  const source = openScenario({ data: { rules: "5e", sides: { heroes: "party", monsters: { orc: 3 } } } });
  const { sides } = source.resolve([
    { path: "sides.monsters.orc.surprised", value: true },
    { path: "sides.heroes.rogue.style", value: "reckless" },
  ]).scenario;
  expect([sides.monsters.orc, sides.heroes.rogue]).toEqual([
    { count: 3, surprised: true },
    { count: 1, style: "reckless" },
  ]);
});

it.each([
  ["10 minutes", undefined, 15],
  ["1 hour", undefined, 20],
  ["1 hour", "short", 15],
  ["8 hours", "short", 20],
])("ends an effect of %s, with the rest %s after the first fight, so that %i is dealt", (until, rest, dealt) => {
  const effect = { modifier: { add: 5, to: "damage" }, until };
  const powers = { boon: { action: "bonus", usage: "daily", range: "personal", effect }, blow: { effect: 5 } };
  const sides = { b: { target: 1 } };
  const day = {
    sides: { a: { attacker: 1 } },
    encounters: [
      { name: "one", sides, rest },
      { name: "two", sides },
    ],
  };
  expect(figures(duel("5e", { powers }, { hp: 5 }, day), 1).sides.a.creatures.attacker.damageDealt.mean).toBe(dealt);
});

it("refuses a basic attack that uses the basic attack", () => {
  const powers = { claw: { attack: 5, hit: [1, { use: "rend" }] }, rend: { effect: { use: "basic-attack" } } };
  expect(() => programOf(duel("5e", { powers }))).toThrow("is the basic attack of attacker, so it depends on itself");
});

it("takes target.wounded for the scenario's own condition of that name", () => {
  const scenario = duel(
    "5e",
    hitting({ damage: 5, if: "target.wounded" }),
    { conditions: "wounded" },
    { conditions: { wounded: {} } },
  );
  expect(hpLeft(scenario, "b", "target")).toBe(495);
});

it.each(["burst 1 within 10", "close burst 1"])("lays a zone for allies on them, as a %s", (range) => {
  const banner = using({ range, effect: { zone: { affects: "each ally", modifiers: [{ add: 4, to: "attack" }] } } });
  const archer = using({ range: "ranged 20", attack: 0, hit: 1 });
  const log = watch({ ...field("BA....T", { banner, archer }, { target: {} }), rules: "4e" });
  expect(log.rolls("attack")[0].bonus).toBe(4);
});

it("gives temporary hit points for one creature to a friend", () => {
  const giver = using({ target: "one creature", effect: { tempHp: 5 } });
  const more = {
    creatures: { friend: { hp: 9, tactics: [] } },
    sides: { a: { attacker: 1, friend: 1 }, b: { target: 1 } },
  };
  expect(watch(duel("4e", giver, {}, more)).notes("target")).toEqual([]);
});

it.each([
  ["conjuration", 496],
  ["arcane", 492],
])("in 4e, ends what a power summons with its creator only if it is a conjuration: %s", (keywords, hp) => {
  const conjurer = using({ usage: "encounter", keywords, range: "personal", effect: { summon: "blade" } }, { hp: 5 });
  const creatures = { blade: using({ effect: 4 }, { hp: 900 }), friend: { hp: 900, tactics: [] } };
  const more = { maxRounds: 2, creatures, sides: { a: { attacker: 1, friend: 1 }, b: { target: 1 } } };
  expect(hpLeft(duel("4e", conjurer, using({ effect: 50 }), more), "b", "target")).toBe(hp);
});

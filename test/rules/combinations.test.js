// Rules that meet: a house rule and a system, a map and a large creature, a trigger and an ally.
import { describe, expect, it } from "vitest";
import { duel, expectNear, figures, play, watch } from "../support/battle.js";
import { GUARD, mapIn, SWORD, toHit, using } from "./support.js";

const taken = (scenario) => figures(scenario, 4000).sides.b.creatures.target.damageTaken;

it.each([
  ["5e", "double-total", 2 * (12.5 + 3.5)],
  ["5e", "multiply", 2 * 12.5 + 3.5],
  ["5e", "none", 12.5 + 3.5],
  ["lite", "double-dice", 15 + 7],
])("%s can borrow the crits of %s", (system, criticalDamage, crit) => {
  const hit = ["1d4+10", { damage: "1d6", bonusDice: true }];
  const attacker = using({ attack: 30, critical: "2-20", hit });
  expectNear(taken(duel({ extends: system, criticalDamage }, attacker)), 0.95 * crit);
});

describe("another die in place of the d20", () => {
  it("is rolled to end ongoing damage", () => {
    const attacker = using({ usage: "encounter", effect: { ongoing: 10, until: "save ends" } });
    // 3d6 is under 10 in 81 of 216 ways.
    expectNear(taken(duel({ extends: "4e", d20: "3d6" }, attacker, {}, { maxRounds: 2 })), 10 + (10 * 81) / 216);
  });

  it("is rolled against massive damage", () => {
    const scenario = duel({ extends: "3e", d20: "2d10" }, using({ effect: 50 }), { saves: { fortitude: 5 } });
    // 2d10 is under 10 in 36 of 100 ways.
    expectNear(figures(scenario, 4000).sides.b.creatures.target.died, 0.36);
  });
});

describe("an ally's trigger", () => {
  const guarded = (attack, ward, rolls) => {
    const guard = { hp: 900, ac: 10, initiative: -100, tactics: [], powers: { ward: { action: "reaction", ...ward } } };
    const more = { creatures: { guard }, sides: { a: { attacker: 1 }, b: { target: 1, guard: 1 } } };
    const log = play(duel("5e", using(attack), {}, more), rolls);
    return [log.hp("target"), log.hp("guard")];
  };

  it("turns a hit into a miss", () => {
    const effect = { modifier: { add: 5, to: "ac" }, until: "end of event" };
    const ward = { trigger: "an ally would be hit", target: "one ally", effect };
    expect([14, 15].map((roll) => guarded({ attack: 0, hit: 10 }, ward, [roll])[0])).toEqual([500, 490]);
  });

  it("takes a blow in its place", () => {
    const effect = ["cancel", { damage: "event.damage", target: "self" }];
    const ward = { trigger: "an ally would take damage", range: "personal", effect };
    expect(guarded({ effect: 10 }, ward)).toEqual([500, 890]);
  });
});

it("a resistance gained in answer to a blow counts against it", () => {
  const effect = { apply: { name: "warded", resist: ["fire"] }, until: "start of your next turn" };
  const absorb = { action: "reaction", trigger: "you would take damage", range: "personal", effect };
  expect(watch(duel("5e", using({ effect: "10 fire" }), { powers: { absorb } })).hp("target")).toBe(495);
});

it("damage that joins a hit is resisted with it, once", () => {
  const rider = { action: "free", trigger: "you would hit", effect: "5 fire" };
  const attacker = using({ attack: 0, hit: "5 fire" }, { powers: { rider } });
  expect(play(duel("4e", attacker, { resist: { fire: 3 } }), [10]).hp("target")).toBe(493);
});

it("an attacker that is stunned between its attacks makes no more", () => {
  const shock = { action: "reaction", trigger: "you take damage", effect: { apply: "stunned" } };
  expect(watch(duel("5e", using({ effect: 1, times: 3 }), { powers: { shock } })).hp("target")).toBe(499);
});

describe("on a map", () => {
  const still = using({ ...SWORD, usage: "encounter" }, { speed: 0 });

  it.each(["3e", "4e", "pf2e"])(
    "in %s, any opposite squares flank a large creature, but a stunned ally none",
    (system) => {
      const needs = (map, t, f) => toHit(mapIn(system)(map, { a: still, f: { ...GUARD, ...f } }, { t }));
      expect(needs("AT.. ...F", { size: "large" })).toBe(3);
      expect(needs("ATF", {}, { conditions: "stunned" })).toBe(5);
    },
  );

  it.each(["3e", "4e", "5e"])("in %s, a mover that an opportunity attack drops never strikes", (system) => {
    const g = { hp: 900, initiative: 900, powers: { club: { attack: 5, hit: 20 } } };
    const log = mapIn(system)("..G... A....T", { a: using({ effect: 5 }, { hp: 5 }) }, { t: {}, g }, [10]);
    expect([log.winner, log.hp("t")]).toEqual(["b", 500]);
  });

  it("an area catches a large creature once, and starts from all of a large user", () => {
    const burst = (size) => using({ range: "close burst 1", effect: 10 }, { speed: 0, size });
    expect(mapIn("4e")("AT. ...", { a: burst("medium") }, { t: { size: "large" } }).hp("t")).toBe(490);
    const log = mapIn("4e")("A..G .... ..T.", { a: burst("large") }, { t: {}, g: {} });
    expect([log.hp("t"), log.hp("g")]).toEqual([490, 500]);
  });
});

it("where resistance halves, damage reduction comes first", () => {
  const log = watch(duel("5e", using({ effect: "25 slashing" }), { reduction: 5, resist: ["slashing"] }));
  expect(log.damage("target")).toEqual([(25 - 5) / 2]);
});

it.each([
  ["4e", 10 - 3],
  ["pf2e", 10 - 3],
])("in %s, resistance 3 to all leaves %i of two types of damage", (system, left) => {
  const log = watch(duel(system, using({ usage: "encounter", effect: "10 fire and cold" }), { resist: { all: 3 } }));
  expect(log.damage("target")).toEqual([left]);
});

it("in 3e, one who drops after its turn still bleeds at the end of that round", () => {
  const friend = { hp: 900, ac: 10, initiative: -100, tactics: [] };
  const more = { creatures: { friend }, sides: { a: { attacker: 1 }, b: { target: 1, friend: 1 } } };
  const scenario = duel("3e", using({ effect: 19 }), { hp: 10, initiative: 200 }, more);
  expectNear(figures(scenario, 4000).sides.b.creatures.target.died, 0.9);
});

it("in 4e, vulnerability to all counts once for two types of damage", () => {
  const log = watch(duel("4e", using({ effect: "10 fire and cold" }), { vulnerable: { all: 5 } }));
  expect(log.damage("target")).toEqual([15]);
});

// The monsters and the Counterspell of two example scenarios, as they are written there.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { duel, expectNear, figures, play } from "../support/battle.js";

const read = (name) => parse(readFileSync(`scenarios/${name}.yaml`, "utf8"));
const swamp = read("troll-and-hexer");
const lair = read("dragon-hunt");

describe("a troll", () => {
  // The friend keeps the fight going while the troll is down.
  const struck = (effect, maxRounds = 1) =>
    play(
      duel(
        "5e",
        { powers: { blow: { usage: "encounter", effect } } },
        { ...swamp.creatures.troll, hp: 84, tactics: [] },
        {
          maxRounds,
          conditions: swamp.conditions,
          creatures: { friend: { hp: 500, ac: 10, tactics: [] } },
          sides: { a: { attacker: 1 }, b: { target: 1, friend: 1 } },
        },
      ),
    );

  it("regains 10 hit points a turn", () => {
    expect(struck("30 slashing", 2).hp("target")).toBe(74);
  });

  it.each(["fire", "acid"])("loses one turn's regeneration to %s", (type) => {
    expect(struck(`30 ${type}`, 2).hp("target")).toBe(64);
  });

  it("gets up from any other damage, however great", () => {
    const log = struck("400 slashing");
    expect([log.hp("target"), log.ends("target")]).toEqual([10, ["prone"]]);
  });

  it("dies if it starts its turn at 0 and cannot regenerate", () => {
    const log = struck(["83 slashing", "1 fire"], 2);
    expect(log.hp("target")).toBe(0);
    expect(log.notes("target")).toContain("dies");
  });
});

describe("Counterspell", () => {
  const hexer = { ...swamp.creatures.hexer, tactics: [] };
  const cast = (keywords, powers = {}, more = {}) =>
    duel(
      { extends: "5e" },
      {
        resources: { slot3: 5 },
        powers: {
          bolt: { keywords, cost: { slot3: 1 }, effect: 10 },
          unused: { keywords: ["fourth-level"], effect: 1 },
          ...powers,
        },
        tactics: [{ use: "bolt" }],
      },
      hexer,
      { powers: swamp.powers, ...more },
    );

  it("stops spells while its slots last, and the caster's slots are spent too", () => {
    const { a, b } = figures(cast(["spell"], {}, { maxRounds: 3 }), 10).sides;
    expect(b.creatures.target.damageTaken.mean).toBe(10);
    expect(a.creatures.attacker.resources.slot3.left.mean).toBe(2);
  });

  it("leaves other powers alone", () => {
    expect(play(cast([])).damage()).toEqual([10]);
  });

  it("needs a check of 14 against a fourth-level spell", () => {
    expect(play(cast(["spell", "fourth-level"]), [11]).damage()).toEqual([]);
    expect(play(cast(["spell", "fourth-level"]), [10]).damage()).toEqual([10]);
  });

  it("can itself be countered", () => {
    expect(play(cast(["spell"], { counterspell: "counterspell" })).damage()).toEqual([10]);
  });
});

describe("a legendary dragon", () => {
  const { dragon } = lair.creatures;
  const { conditions } = lair;
  const against = (count, tactics, { target, ...more } = {}) =>
    duel("5e", { ...dragon, tactics }, target, {
      conditions,
      sides: { a: { attacker: 1 }, b: { target: count } },
      ...more,
    });
  const noWings = { use: "wing-attack", if: "round < 0" };
  const noTail = { use: "tail", if: "round < 0" };
  const uses = (scenario, power, combats = 10) =>
    figures(scenario, combats).sides.a.creatures.attacker.powers[power].uses;

  it("takes one legendary action after each other turn, and three a round", () => {
    expect(uses(against(2, [noWings], { maxRounds: 2 }), "tail").mean).toBe(4);
    expect(uses(against(5, [noWings], { maxRounds: 2 }), "tail").mean).toBe(6);
  });

  it("pays two for its wings", () => {
    const scenario = against(5, [{ use: "wing-attack" }, { use: "tail" }]);
    expect([uses(scenario, "wing-attack").mean, uses(scenario, "tail").mean]).toEqual([1, 1]);
  });

  it("takes none while stunned, but needs no reaction for them", () => {
    const hexed = (apply) => ({ target: { powers: { hex: { effect: { apply } } }, tactics: [{ use: "hex" }] } });
    expect(uses(against(1, [noWings], hexed("stunned")), "tail").mean).toBe(0);
    expect(uses(against(1, [noWings], hexed({ cannot: ["react"] })), "tail").mean).toBe(1);
  });

  it("turns three failed saves into successes", () => {
    const target = { powers: { hex: { save: "wis vs 30", fail: 10, success: "half" } }, tactics: [{ use: "hex" }] };
    const log = play(against(1, [noWings, noTail], { target, maxRounds: 4 }), [5, 5, 5, 5]);
    expect(log.damage()).toEqual([5, 5, 5, 10]);
    const later = [noWings, noTail, { use: "legendary-resistance", if: "round > 1" }];
    expect(play(against(1, later, { target, maxRounds: 2 }), [5, 5]).damage()).toEqual([10, 5]);
  });

  it("breathes at once, and then on a third of its turns", () => {
    const scenario = against(1, [{ use: "cold-breath" }, noWings, noTail], { maxRounds: 4 });
    expectNear(uses(scenario, "cold-breath", 5000), 2);
  });

  it("frightens each enemy only until it has saved once", () => {
    const scenario = against(2, [{ use: "frightful-presence" }, noWings, noTail], { maxRounds: 3 });
    // One saves at once; the other fails, fails at the end of its turn, and saves a round later.
    const log = play(scenario, [14, 13, 13, 14]);
    expect(log.gains()).toEqual(["unafraid", "frightened", "unafraid"]);
    expect(log.uses("attacker")).toEqual(["frightful-presence"]);
  });
});

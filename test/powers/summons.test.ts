import { describe, expect, it } from "vitest";
import { duel, figures, play } from "../support/battle.js";
import { crowd, fight, lines, moments, poke, rounds, struck, wielding } from "./support.js";

const wolf = { hp: 5, ac: 10, powers: { bite: { effect: "2 piercing" } }, tactics: lines("bite") };
const calling = (step, more) => ({
  powers: { call: { usage: "daily", effect: { summon: "wolf", ...step } } },
  ...more,
});
const withWolf = (maxRounds) => ({ maxRounds, creatures: { wolf } });

describe("summons", () => {
  it("join their summoner's side and act right after it", () => {
    const log = fight(calling({ count: 2 }), {}, [], withWolf(1));
    const turns = moments(log, ({ is }) => is === "turn").map((turn) => turn.split(" ")[1]);
    expect([turns, log.damage("target")]).toEqual([
      ["attacker", "wolf", "wolf", "target"],
      [2, 2],
    ]);
  });

  it("leave when their time runs out", () => {
    expect(fight(calling({ until: "2 rounds" }), {}, [], withWolf(4)).damage("target")).toEqual([2, 2]);
  });

  it("leave when concentration is lost", () => {
    const target = { powers: { poke }, tactics: [{ use: "poke", target: "strongest enemy" }] };
    expect(fight(calling({ until: "concentration" }), target, [9], withWolf(3)).damage("target")).toEqual([2]);
  });

  it("can be attacked and killed", () => {
    const log = fight(calling(), wielding({ effect: "5 fire" }), [], withWolf(2));
    expect(struck(log)).toEqual(["target", "wolf 1", "attacker"]);
  });

  it("are reported per individual, and do not die by leaving", () => {
    const scenario = duel("5e", calling({ count: 3, until: "2 rounds" }), {}, withWolf(4));
    const { damageDealt, died, dropped } = figures(scenario, 10).sides.a.creatures.wolf;
    expect([damageDealt.mean, died.mean, dropped.mean]).toEqual([4, 0, 0]);
  });

  it("keep a side in the fight while they have hit points", () => {
    const log = fight(calling({}, { hp: 1 }), wielding(poke), [], withWolf(2));
    expect([log.winner, log.damage("target")]).toEqual([null, [2, 2]]);
  });
});

describe("companions", () => {
  const sides = { allies: { pet: { ...wolf, companionOf: "attacker" }, stray: 3 }, enemies: { foe: 50 } };
  const commanded = { conditions: { commanded: {} }, companions: { needs: "commanded", otherwise: "dodge" } };
  const command = {
    usage: "daily",
    target: "companion",
    effect: { apply: "commanded", until: "end of its next turn" },
  };

  it("follow their tactics only when commanded, where the rules ask for that", () => {
    const log = play({ ...crowd({ powers: { command } }, sides, rounds(2)), rules: { extends: "5e", ...commanded } });
    expect(log.uses("pet")).toEqual(["bite", "dodge"]);
  });

  it("act freely where they do not", () => {
    expect(play(crowd({}, sides, rounds(2))).uses("pet")).toEqual(["bite", "bite"]);
  });

  it("can aim at their master", () => {
    const pet = wielding({ target: "master", effect: { apply: "invisible" } }, { companionOf: "attacker" });
    expect(play(crowd({}, { ...sides, allies: { pet, stray: 3 } })).gains("attacker")).toEqual(["invisible"]);
  });
});

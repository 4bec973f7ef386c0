import { describe, expect, it } from "vitest";
import { duel, figures } from "../support/battle.js";
import { fight, poke, rounds, usesOf } from "./support.js";

const PERIODS = [
  ["1/turn", 3],
  ["2/turn", 6],
  ["3/round", 9],
  ["2/encounter", 2],
  ["4/short rest", 4],
  ["5/day", 5],
];
const tenActions = [{ add: 9, to: "action" }];

describe("usage", () => {
  it.each([["at-will", 30], ["encounter", 1], ["daily", 1], ...PERIODS])(
    "%s allows %i of 30 actions",
    (usage, uses) => {
      const log = fight({ modifiers: tenActions, powers: { poke: { ...poke, usage } } }, {}, [], rounds(3));
      expect(log.uses("attacker")).toHaveLength(uses);
    },
  );

  it.each([
    ["1/turn", ["1 attacker", "1 target", "2 attacker", "2 target"]],
    ["1/round", ["1 attacker", "2 attacker"]],
  ])("%s, for a power that could fire on everyone's turn", (usage, when) => {
    const pulse = { ...poke, action: "free", trigger: "end of a turn", usage };
    expect(usesOf(fight({ powers: { pulse } }, {}, [], rounds(2)), "pulse")).toEqual(when);
  });

  it("recharge 5 comes back on a 5 at the start of a turn, and is rolled only when spent", () => {
    const log = fight({ powers: { breath: { ...poke, usage: "recharge 5" } } }, {}, [4, 5], rounds(3));
    expect(usesOf(log, "breath")).toEqual(["1 attacker", "3 attacker"]);
  });

  it("is each copy's own", () => {
    const more = { maxRounds: 2, sides: { a: { attacker: 3 }, b: { target: 1 } } };
    expect(fight({ powers: { poke: { ...poke, usage: "daily" } } }, {}, [], more).hp("target")).toBe(497);
  });
});

describe("resources", () => {
  const caster = (ki, cost) => ({ modifiers: tenActions, resources: { ki }, powers: { poke: { ...poke, cost } } });

  it.each([[4, 4], ...PERIODS])("%s pays for %i uses in three rounds", (ki, uses) => {
    expect(fight(caster(ki, { ki: 1 }), {}, [], rounds(3)).uses("attacker")).toHaveLength(uses);
  });

  it("are never paid in part, and what is left is reported", () => {
    const { attacker } = figures(duel("5e", caster(5, { ki: 2 })), 10).sides.a.creatures;
    expect([attacker.powers.poke.uses.mean, attacker.resources.ki.left.mean]).toEqual([2, 1]);
  });

  it("are shared between powers, and one never used is listed with 0", () => {
    const spell = { ...poke, cost: { slot: 1 } };
    const scenario = duel("5e", { resources: { slot: 2 }, powers: { first: spell, second: spell } }, {}, rounds(4));
    const { powers } = figures(scenario, 10).sides.a.creatures.attacker;
    expect([powers.first.uses.mean, powers.second.uses.mean]).toEqual([2, 0]);
  });
});

describe("actions", () => {
  it("each pay for one power, and a free power is used once a turn", () => {
    const powers = { main: poke, other: poke, quick: { ...poke, action: "bonus" }, free: { ...poke, action: "free" } };
    expect(fight({ powers }).uses("attacker")).toEqual(["main", "quick", "free"]);
  });

  it("can be gained", () => {
    const surge = { action: "free", usage: "encounter", effect: { gain: { action: 1 } } };
    const log = fight({ powers: { poke, surge } }, {}, [], rounds(2));
    expect(log.uses("attacker")).toEqual(["poke", "surge", "poke", "poke"]);
  });

  it.each([
    ["reaction", 1],
    ["free", 3],
  ])("a triggered power that takes a %s answers %i of three blows", (action, uses) => {
    const target = { powers: { thorns: { ...poke, action, trigger: "you take damage" } } };
    expect(fight({ powers: { poke: { ...poke, times: 3 } } }, target).uses("target")).toHaveLength(uses);
  });
});

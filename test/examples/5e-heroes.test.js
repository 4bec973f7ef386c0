// The class features of scenarios/dragon-hunt.yaml, as they are written there.
import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { duel, expectNear, figures, play } from "../support/battle.js";

const { creatures, conditions, traits } = parse(readFileSync("scenarios/dragon-hunt.yaml", "utf8"));
const fight = (hero, target, more) => duel("5e", hero, target, { conditions, traits, ...more });
const club = { attack: 0, hit: 5 };
const clubber = { powers: { club }, tactics: [{ use: "club" }] };

describe("Sneak Attack", () => {
  const { rogue } = creatures;
  const withFriend = {
    creatures: { friend: { hp: 10, ac: 10, powers: { club }, tactics: [] } },
    sides: { a: { attacker: 1, friend: 1 }, b: { target: 1 } },
  };

  it("needs advantage or an ally", () => {
    expect(play(fight(rogue), [10, 9]).damage()).toEqual([9]);
    expect(play(fight(rogue, { conditions: "restrained" }), [10, 9, 30]).damage()).toEqual([39]);
    expect(play(fight(rogue, {}, withFriend), [10, 9, 5]).damage()).toEqual([14]);
  });

  it("gets nothing from an ally under disadvantage", () => {
    expect(play(fight({ ...rogue, conditions: "poisoned" }, {}, withFriend), [10, 9]).damage()).toEqual([9]);
  });

  it("comes once a turn, and a crit doubles it", () => {
    const twice = { ...rogue, stats: { extraAttacks: 1 } };
    expect(play(fight(twice, {}, withFriend), [20, 21, 60, 10, 9]).damage()).toEqual([81, 9]);
  });

  it("needs a finesse or ranged weapon", () => {
    const clumsy = { ...rogue, weapons: { rapier: { damage: "1d8" } } };
    expect(play(fight(clumsy, {}, withFriend), [10, 4]).damage()).toEqual([4]);
  });
});

it("Uncanny Dodge halves one hit a round", () => {
  const target = { ...clubber, powers: { club: { ...club, times: 2 } } };
  expect(play(fight({ ...creatures.rogue, tactics: [] }, target), [19, 19]).damage()).toEqual([2, 5]);
});

describe("Divine Smite", () => {
  const paladin = { ...creatures.paladin, resources: { slot1: 1, slot2: 1 } };

  it("spends one slot a hit, the highest first, and a crit doubles it", () => {
    expect(play(fight(paladin), [10, 6, 24, 20, 7, 32]).damage()).toEqual([30, 39]);
  });

  it("spends nothing on a miss, and is radiant", () => {
    const log = play(fight(paladin, { resist: "radiant" }), [1, 10, 6, 24]);
    expect([log.damage(), log.uses("attacker")]).toEqual([[18], ["longsword", "smite-2"]]);
  });

  it("has one more die against the undead", () => {
    expect(play(fight(paladin, { traits: ["undead"] }), [1, 10, 6, 24, 8]).damage()).toEqual([38]);
  });
});

describe("Battle Master dice", () => {
  const master = { ...creatures["battle-master"], stats: { extraAttacks: 0 } };

  it("Precision Attack turns a near miss into a hit, with no second manoeuvre", () => {
    const log = play(fight(master, { ac: 20 }), [8, 3, 12]);
    expect([log.damage(), log.uses("attacker")]).toEqual([[12], ["greatsword", "precision-attack"]]);
    expect(play(fight(master, { ac: 20 }), [8, 2]).damage()).toEqual([]);
    expect(play(fight(master, { ac: 20 }), [6]).uses("attacker")).toEqual(["greatsword"]);
  });

  it("Trip Attack adds its die, and knocks down on a failed save against 17", () => {
    const log = play(fight(master), [10, 12, 8, 16]);
    expect([log.damage(), log.gains("target")]).toEqual([[20], ["prone"]]);
    expect(play(fight(master), [10, 12, 8, 17]).gains("target")).toEqual([]);
  });

  it("Riposte answers one miss a round", () => {
    const target = { ...clubber, powers: { club: { ...club, times: 2 } } };
    expect(play(fight({ ...master, tactics: [] }, target), [2, 10, 25, 2]).damage("target")).toEqual([25]);
  });

  it("run out", () => {
    const log = play(
      fight({ ...master, resources: { superiority: 1 } }, {}, { maxRounds: 2 }),
      [10, 12, 8, 17, 10, 12],
    );
    expect(log.damage()).toEqual([20, 12]);
  });
});

describe("Bless", () => {
  const blessed = (friend, target, count = 1) =>
    fight(creatures.cleric, target, {
      creatures: { friend: { hp: 50, ac: 10, initiative: 50, ...friend } },
      sides: { a: { attacker: 1, friend: count }, b: { target: 1 } },
    });
  const hitRate = (scenario) => figures(scenario).sides.a.creatures.friend.powers.club.hitRate;

  it("adds a d4 to attacks", () => {
    expectNear(hitRate(blessed(clubber, { ac: 15 })), (6 + 2.5) / 20);
  });

  it("is not rolled again when a rider joins the hit", () => {
    const rider = { action: "free", trigger: "you would hit", effect: 1 };
    expectNear(hitRate(blessed({ ...clubber, powers: { club, rider } }, { ac: 15 })), (6 + 2.5) / 20);
  });

  it("reaches three allies", () => {
    expect(play(blessed({ tactics: [] }, {}, 4)).gains()).toHaveLength(3);
  });

  it("ends with the cleric's concentration", () => {
    const target = { powers: { zap: { effect: 1 } }, tactics: [{ use: "zap", target: "strongest enemy" }] };
    expect(play(blessed({ tactics: [] }, target), [7]).ends("friend")).toHaveLength(1);
    expect(play(blessed({ tactics: [] }, target), [8]).ends("friend")).toHaveLength(0);
  });
});

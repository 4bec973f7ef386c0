import { describe, expect, it } from "vitest";
import { duel, play } from "../../support/battle.js";

// The action-points system takes all of these from 5e.
describe.each(["5e", "action-points"])("at 0 hit points in %s", (rules) => {
  /** A hero of 10 hit points takes `blow` once. Its friend acts last and keeps the fight going. */
  const felled = (rolls, { blow = 10, maxRounds = 1, target, friend, again }) =>
    play(
      duel(
        rules,
        {
          powers: { blow: { usage: "encounter", effect: blow }, ...(again && { again }) },
          tactics: [{ use: "blow" }, ...(again ? [{ use: "again", target: "dying enemy" }] : [])],
        },
        { hero: true, hp: 10, ...target },
        {
          maxRounds,
          creatures: { friend: { hp: 500, ac: 10, initiative: -100, tactics: [], ...friend } },
          sides: { a: { attacker: 1 }, b: { target: 1, friend: 1 } },
        },
      ),
      rolls,
    );
  const dies = (...setup) =>
    felled(...setup)
      .notes("target")
      .includes("dies");

  it("a monster dies", () => {
    expect(dies([], { target: { hero: false } })).toBe(true);
  });

  it("three failures kill, and three successes stabilise", () => {
    expect(dies([9, 10, 9, 10, 9], { maxRounds: 9 })).toBe(true);
    expect(dies([9, 10, 9, 10, 10], { maxRounds: 9 })).toBe(false);
  });

  it("a natural 1 is two failures", () => {
    expect(dies([1, 9], { maxRounds: 9 })).toBe(true);
  });

  it("a natural 20 gives 1 hit point and the rest of the turn", () => {
    const log = felled([20], { target: { powers: { jab: { effect: 3 } }, tactics: [{ use: "jab" }] } });
    expect([log.hp("target"), log.damage("attacker")]).toEqual([1, [3]]);
  });

  it("damage is a failure, and a hit from close by is a crit and two", () => {
    expect(dies([9, 10], { maxRounds: 2, again: { effect: 1 } })).toBe(false);
    expect(dies([9, 9], { maxRounds: 2, again: { effect: 1 } })).toBe(true);
    expect(dies([9, 15], { maxRounds: 2, again: { attack: 0, hit: 1 } })).toBe(true);
  });

  it("what is left over kills if it reaches the maximum", () => {
    expect(dies([], { blow: 20 })).toBe(true);
    expect(dies([10], { blow: 19 })).toBe(false);
  });

  it("healing counts from 0, and the healed lies prone until its turn", () => {
    const friend = { powers: { cure: { effect: { heal: 4 } } }, tactics: [{ use: "cure", target: "dying ally" }] };
    const log = felled([10], { blow: 15, friend });
    expect([log.hp("target"), log.gains("target"), log.ends("target")]).toEqual([4, ["prone"], []]);
    expect(felled([10], { blow: 15, friend, maxRounds: 2 }).ends("target")).toEqual(["prone"]);
  });

  it("a Medicine check of 10 stabilises", () => {
    const friend = { stats: { medicine: 3 }, tactics: [{ use: "stabilise", if: "round == 1" }] };
    expect(felled([10, 7], { friend, maxRounds: 2 }).rolls("death save")).toHaveLength(1);
    expect(felled([10, 6, 10], { friend, maxRounds: 2 }).rolls("death save")).toHaveLength(2);
  });
});

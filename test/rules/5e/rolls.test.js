import { describe, expect, it } from "vitest";
import { duel, expectNear, figures, play } from "../../support/battle.js";

// The action-points system takes all of these from 5e.
describe.each(["5e", "action-points"])("%s", (rules) => {
  const fight = (strike, target, attacker) => duel(rules, { powers: { strike }, ...attacker }, target);
  const damage = (rolls, ...setup) => play(fight(...setup), rolls).damage();

  describe("attacks", () => {
    it("hit on the armour class or more", () => {
      expect(damage([10], { attack: 5, hit: 3 }, { ac: 15 })).toEqual([3]);
      expect(damage([9], { attack: 5, hit: 3 }, { ac: 15 })).toEqual([]);
    });

    it("crit on a natural 20 without confirming, and roll all dice twice", () => {
      expect(damage([20, 19, 12], { attack: 0, hit: ["1d8+3", "1d6 fire"] }, { ac: 40 })).toEqual([31]);
    });

    it("miss on a natural 1", () => {
      expect(damage([1], { attack: 30, hit: 3 })).toEqual([]);
    });

    it("always crit in a wider range", () => {
      expect(damage([19, 8], { attack: 0, critical: "19-20", hit: "1d4" }, { ac: 40 })).toEqual([8]);
    });

    it("lose any advantage to any disadvantage", () => {
      const modifiers = [{ advantage: "attack" }, { advantage: "attack" }, { disadvantage: "attack" }];
      const { hitRate } = figures(fight({ attack: 0, hit: 1, modifiers }, { ac: 11 }), 4000).sides.a.creatures.attacker
        .powers.strike;
      expectNear(hitRate, 0.5);
    });
  });

  it("makes nothing of a save's natural 1 or 20", () => {
    expect(damage([20], { save: "dex vs 21", fail: 3 })).toEqual([3]);
    expect(damage([1], { save: "dex vs 5", fail: 3 }, { saves: { dex: 4 } })).toEqual([]);
  });

  it("stacks bonuses and penalties of any type, but not of one source", () => {
    const modifiers = [
      ...[1, 2, -4, -8].map((add) => ({ add, to: "attack", type: "luck" })),
      ...[16, 32].map((add) => ({ add, to: "attack" })),
      ...[100, 200].map((add) => ({ add, to: "attack", source: "blessing" })),
    ];
    expect(play(fight({ attack: 0, hit: 1 }, {}, { modifiers }), [10]).rolls()[0].bonus).toBe(239);
  });

  describe("damage", () => {
    it("can be 0 on a hit", () => {
      expect(play(fight({ attack: 0, hit: "1d4-5" }), [15, -3]).hp("target")).toBe(500);
    });

    it("is halved for a save, halved for resistance, then doubled for vulnerability", () => {
      const strike = { save: "dex vs 10", fail: "23 fire", success: "half" };
      expect(damage([10], strike, { resist: "fire", vulnerable: "fire" })).toEqual([10]);
    });

    it.each([
      [{}, 5],
      [{ keywords: ["magical"] }, 10],
      [{ keywords: ["spell"] }, 10],
      [{ enhancement: 1 }, 10],
    ])("of %j meets resistance to the nonmagical as %i", (keys, taken) => {
      const resist = [{ types: ["slashing"], unless: ["magical"] }];
      expect(damage([], { effect: "10 slashing", ...keys }, { resist })).toEqual([taken]);
    });

    it("goes to temporary hit points first, which do not stack", () => {
      const target = { tempHp: 5, initiative: 200, powers: { ward: { range: "personal", effect: { tempHp: 4 } } } };
      expect(play(fight({ effect: 8 }, { ...target, tactics: [{ use: "ward" }] })).hp("target")).toBe(497);
    });
  });

  describe("traits", () => {
    const blast = { save: "dex vs 10", fail: 20, success: "half" };
    const left = (rolls, strike, target) => play(fight(strike, target), rolls).hp("target");

    it("evasion takes none on a Dexterity save for half, and half on a failure", () => {
      expect([10, 9].map((roll) => left([roll], blast, { traits: ["evasion"] }))).toEqual([500, 490]);
    });

    it("evasion does nothing against other saves", () => {
      expect(left([10], { ...blast, save: "con vs 10" }, { traits: ["evasion"] })).toBe(490);
      expect(left([9], { save: "dex vs 10", fail: 20 }, { traits: ["evasion"] })).toBe(480);
    });

    it.each([
      [["spell"], 0.25],
      [[], 0.5],
    ])("magic resistance fails against %j at a rate of %f", (keywords, rate) => {
      const scenario = fight({ keywords, save: "wis vs 11", fail: 1 }, { traits: ["magic-resistance"] });
      expectNear(figures(scenario, 4000).sides.b.creatures.target.damageTaken, rate);
    });

    it("regeneration heals at the start of a turn", () => {
      expect(left([], { effect: 20 }, { traits: ["regeneration"], stats: { regenerationRate: 7 } })).toBe(487);
    });

    it.each([
      [1, 0.5],
      [2, 0.75],
    ])("pack tactics in a pack of %i hits at a rate of %f", (attacker, rate) => {
      const scenario = fight({ attack: 0, hit: 1 }, { ac: 11 }, { traits: ["pack-tactics"] });
      const { a } = figures({ ...scenario, sides: { a: { attacker }, b: { target: 1 } } }, 4000).sides;
      expectNear(a.creatures.attacker.powers.strike.hitRate, rate);
    });
  });
});

it("makes a 20 a crit where a 19 always is one, whatever a natural 20 is otherwise", () => {
  const powers = { sword: { attack: 0, critical: "19-20", hit: "1d4" } };
  const { sides } = figures(duel({ extends: "5e", natural20: "hit" }, { powers }, { ac: 30 }));
  expectNear(sides.a.creatures.attacker.damageDealt, (2 / 20) * 5);
});

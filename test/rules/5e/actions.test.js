import { describe, expect, it } from "vitest";
import { duel, expectNear, figures, play } from "../../support/battle.js";

const lines = (...names) => names.map((use) => ({ use }));
const strike = { attack: 0, hit: 1 };
const striker = { powers: { strike }, tactics: lines("strike") };
const parry = { action: "reaction", trigger: "you take damage", effect: 1 };
const hitRate = (scenario, side, name) => figures(scenario, 3000).sides[side].creatures[name].powers.strike.hitRate;

describe("a turn", () => {
  it("has one action and one bonus action, and a round one reaction", () => {
    const powers = { cut: { effect: 10 }, jab: { action: "bonus", effect: 2 } };
    const log = play(duel("5e", { powers }, { powers: { parry } }, { maxRounds: 2 }));
    expect([log.damage("target"), log.damage("attacker")]).toEqual([
      [10, 2, 10, 2],
      [1, 1],
    ]);
  });

  it("is lost to surprise, with reactions until it has passed", () => {
    const target = { powers: { parry, cut: { effect: 10 } }, tactics: lines("cut") };
    const sides = { a: { attacker: 1 }, b: { target: { count: 1, surprised: true } } };
    const log = play(duel("5e", { powers: { cut: { effect: 10 } } }, target, { sides, maxRounds: 2 }));
    expect(log.uses("target")).toEqual(["parry", "cut"]);
  });
});

describe("spells", () => {
  const powers = {
    word: { keywords: ["spell"], action: "bonus", effect: 1 },
    ball: { keywords: ["spell"], cost: { slot3: 1 }, effect: 100 },
    bolt: { keywords: ["cantrip"], effect: 10 },
  };
  const cast = (tactics, maxRounds = 1) =>
    play(duel("5e", { powers, resources: { slot3: 2 }, tactics }, {}, { maxRounds })).damage();

  it("cannot be cast in a silence, cantrips included", () => {
    const attacker = { powers, resources: { slot3: 2 }, conditions: "silenced" };
    expect(play(duel("5e", attacker, {}, { conditions: { silenced: { cannot: ["spell"] } } })).uses()).toEqual([]);
  });

  it("run out with their slots", () => {
    expect(cast(lines("ball", "bolt"), 3)).toEqual([100, 100, 10]);
  });

  it("share a turn with a bonus-action spell only if they are cantrips", () => {
    expect(cast(lines("word", "ball", "bolt"))).toEqual([1, 10]);
    expect(cast(lines("ball", "word"))).toEqual([100]);
    expect(cast(lines("bolt", "word"))).toEqual([10, 1]);
  });

  it.each([
    [4, 10],
    [31, 15],
  ])("that need concentration survive %i damage on a save of %i, even behind temporary hit points", (effect, dc) => {
    const hex = { effect: { apply: "poisoned", until: "concentration" } };
    const target = { powers: { cut: { effect } }, tactics: lines("cut") };
    const fight = duel("5e", { tempHp: 50, powers: { hex } }, target);
    expect([dc, dc - 1].map((roll) => play(fight, [roll]).ends("target"))).toEqual([[], ["poisoned"]]);
  });
});

describe("Dodge", () => {
  const dodging = (conditions = [], target = {}) =>
    duel("5e", { ac: 11, conditions, tactics: lines("dodge") }, { ...striker, ...target });

  it("gives attackers disadvantage", () => {
    expectNear(hitRate(dodging(), "b", "target"), 0.25);
  });

  it("gives advantage on Dexterity saves", () => {
    const scenario = dodging([], { powers: { strike: { save: "dex vs 11", fail: 1 } } });
    expectNear(figures(scenario, 3000).sides.a.creatures.attacker.damageTaken, 0.25);
  });

  it("does nothing at speed 0, or against the unseen", () => {
    expectNear(hitRate(dodging("grappled"), "b", "target"), 0.5);
    expectNear(hitRate(dodging([], { conditions: "invisible" }), "b", "target"), 0.75);
  });
});

it("Dash gives a second move, and Disengage lasts the turn", () => {
  const measure = { action: "bonus", effect: "self.move" };
  expect(play(duel("5e", { powers: { measure }, tactics: lines("dash", "measure") })).damage()).toEqual([2]);
  expect(play(duel("5e", { tactics: lines("disengage") })).ends("attacker")).toEqual(["disengaged"]);
});

it("Help gives advantage to an ally's first attack, whatever the helper does meanwhile", () => {
  const helper = { powers: { strike: { ...strike, action: "bonus" } }, tactics: lines("help", "strike") };
  const friend = { hp: 10, ac: 10, initiative: 50, ...striker, powers: { strike: { ...strike, times: 2 } } };
  const sides = { a: { attacker: 1, friend: 1 }, b: { target: 1 } };
  const scenario = duel("5e", helper, { ac: 11 }, { creatures: { friend }, sides });
  expectNear(hitRate(scenario, "a", "attacker"), 0.5);
  expectNear(hitRate(scenario, "a", "friend"), (0.75 + 0.5) / 2);
});

describe("contests", () => {
  // The defender's die falls first.
  it.each([
    ["shove", "prone"],
    ["grapple", "grappled"],
  ])("%s must beat the better of Athletics and Acrobatics", (use, condition) => {
    const fight = duel("5e", { abilities: { str: 16 }, tactics: lines(use) }, { abilities: { dex: 14 } });
    expect([10, 9].map((roll) => play(fight, [10, roll]).gains("target"))).toEqual([[condition], []]);
  });

  it.each(["shove", "shove-away", "grapple"])("%s cannot take on a creature two sizes larger", (use) => {
    expect(play(duel("5e", { tactics: lines(use) }, { size: "huge" })).uses()).toEqual([]);
  });

  const held = (stats, apply = "grappled") =>
    duel("5e", { stats, powers: { grab: { effect: { apply } } } }, { tactics: lines("escape") });

  it("an escape must beat the grappler's Athletics", () => {
    expect([14, 13].map((roll) => play(held({ athletics: 3 }), [10, roll]).ends("target"))).toEqual([["grappled"], []]);
  });

  it("or reach its escape DC", () => {
    expect([13, 12].map((roll) => play(held({ escapeDc: 13 }), [roll]).ends("target"))).toEqual([["grappled"], []]);
  });

  it("whoever escapes can then stand up", () => {
    expect(play(held({ escapeDc: 13 }, ["grappled", "prone"]), [13]).ends("target")).toEqual(["grappled", "prone"]);
  });

  it("a grapple ends when the grappler is incapacitated", () => {
    const target = { powers: { stun: { effect: { apply: "stunned" } } }, tactics: lines("stun") };
    expect(play(duel("5e", { tactics: lines("grapple") }, target), [1, 20]).ends("target")).toEqual(["grappled"]);
  });
});

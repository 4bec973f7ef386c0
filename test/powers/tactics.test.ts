import { describe, expect, it } from "vitest";
import { duel, expectNear, figures, play } from "../support/battle.js";
import { crowd, fight, lines, poke, rounds, struck, sword, wielding } from "./support.js";

const enemies = { mid: 20, low: 10, top: 30 };
const following = (...tactics) => ({ powers: { poke }, tactics });

describe("a priority list", () => {
  it("takes the first line that it can pay for and whose if holds", () => {
    const powers = { late: poke, once: { ...poke, usage: "encounter" }, poke };
    const tactics = lines({ use: "late", if: "round == 3" }, "once", "poke");
    expect(fight({ powers, tactics }, {}, [], rounds(4)).uses("attacker")).toEqual(["once", "poke", "late", "poke"]);
  });

  it("starts again from the top", () => {
    const powers = { finish: { ...poke, action: "bonus", requires: "target.hp < target.maxHp" }, poke };
    expect(fight({ powers }).uses("attacker")).toEqual(["poke", "finish"]);
  });

  it("skips a line without a target", () => {
    const powers = { aid: { target: "one ally", effect: { heal: 1 } }, poke };
    expect(fight({ powers }).uses("attacker")).toEqual(["poke"]);
  });

  it("uses no power that it does not name", () => {
    const powers = { poke, quick: { ...poke, action: "bonus" } };
    expect([lines("poke"), []].map((tactics) => fight({ powers, tactics }).uses("attacker"))).toEqual([["poke"], []]);
  });

  it("may name a built-in power", () => {
    const log = fight({ tactics: lines("dodge") }, wielding(sword), [2]);
    expect(log.rolls()[0].modifiers).toMatchObject([{ effect: "disadvantage" }]);
  });

  it("is the built-in player's when there is none", () => {
    const scenario = duel("5e", { powers: { poke, blast: { effect: "9 fire" } } });
    delete scenario.creatures.attacker.tactics;
    expect(play(scenario).uses("attacker")).toEqual(["blast"]);
  });
});

describe("a line's target", () => {
  it.each([
    [{}, "low"],
    [{ target: "weakest enemy" }, "low"],
    [{ target: "strongest enemy" }, "top"],
    [{ target: "nearest enemy" }, "mid"],
    [{ if: "target.hp > 15" }, "mid"],
  ])("%j is %s", (line, victim) => {
    expect(struck(play(crowd(following({ use: "poke", ...line }), { enemies })))).toEqual([victim]);
  });

  it.each(["weakest enemy", "strongest enemy"])("%s goes, in a tie, to the earlier in initiative", (target) => {
    const tied = { slow: { initiative: -50 }, quick: { initiative: 50 } };
    expect(struck(play(crowd(following({ use: "poke", target }), { enemies: tied })))).toEqual(["quick"]);
  });

  it("follows hit points as they change", () => {
    const attacker = {
      powers: { blast: { effect: "8 fire" } },
      tactics: [{ use: "blast", target: "strongest enemy" }],
    };
    expect(struck(play(crowd(attacker, { enemies }, rounds(4))))).toEqual(["top", "top", "mid", "top"]);
  });

  it("random enemy is each as often", () => {
    const { creatures } = figures(crowd(following({ use: "poke", target: "random enemy" }), { enemies })).sides.b;
    for (const name of Object.keys(enemies)) expectNear(creatures[name].damageTaken, 1 / 3);
  });

  it.each([
    ["weakest enemy", "ox"],
    ["dying enemy", "hero"],
  ])("%s, with a hero down, is %s", (target, victim) => {
    const powers = { fell: { effect: "10 fire" }, poke: { ...poke, action: "bonus" } };
    const attacker = { powers, tactics: lines("fell", { use: "poke", target }) };
    const log = play(crowd(attacker, { enemies: { hero: { hp: 10, hero: true }, ox: 50 } }), [10]);
    expect(struck(log)).toEqual(["hero", victim]);
  });

  it.each([
    ["weakest ally", "pal"],
    ["self", "attacker"],
  ])("%s is %s", (target, who) => {
    const powers = { bless: { target: "you or one ally", effect: { apply: "invisible" } } };
    const log = play(crowd({ powers, tactics: [{ use: "bless", target }] }, { allies: { chum: 9, pal: 5 }, enemies }));
    expect(log.gains(who)).toEqual(["invisible"]);
  });
});

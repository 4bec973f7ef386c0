import { describe, expect, test } from "vitest";
import { duel, play } from "../../support/battle.js";

const fight = (power, target, rolls, attacker = {}, rules = "lite") =>
  play(duel(rules, { powers: { strike: power }, ...attacker }, target), rolls);
const SWORD = { attack: 5, hit: "1d8+2" };

describe("attacks", () => {
  test.each([
    ["a tie misses", 15, [10], []],
    ["one more hits", 15, [11, 4], [4]],
    ["a natural 20 hits anything for the maximum", 40, [20], [10]],
    ["a natural 1 misses anything", 2, [1], []],
  ])("%s", (_, ac, rolls, damage) => {
    expect(fight(SWORD, { ac }, rolls).damage("target")).toEqual(damage);
  });
  test("a wider crit range needs a hit", () => {
    const damage = (ac) => fight({ ...SWORD, critical: "19-20" }, { ac }, [19]).damage("target");
    expect([damage(23), damage(24)]).toEqual([[10], []]);
  });
  test("a fumble does nothing unless the rules say so", () => {
    expect(fight(SWORD, {}, [1]).hp("attacker")).toBe(500);
    expect(fight(SWORD, {}, [1], {}, { extends: "lite", onFumble: 3 }).hp("attacker")).toBe(497);
  });
  test("modifiers of one type all count", () => {
    const modifiers = [3, 2, -1, -1].map((add) => ({ add, to: "attack", type: "magic" }));
    expect(fight(SWORD, { ac: 30 }, [2], { modifiers }).rolls("attack")[0].bonus).toBe(8);
  });
  test("a turn has an action and a move", () => {
    const powers = { strike: { effect: 1 }, kick: { action: "move", effect: 1 } };
    expect(play(duel("lite", { powers })).uses("attacker")).toEqual(["strike", "kick"]);
  });
});

test("natural 1 and 20 decide saves and checks", () => {
  expect(fight({ save: "magic vs 40", fail: 5 }, {}, [20]).hp("target")).toBe(500);
  expect(fight({ save: "magic vs 0", fail: 5 }, {}, [1]).hp("target")).toBe(495);
  expect(fight({ check: "dex vs 40", hit: 5 }, {}, [20]).hp("target")).toBe(495);
  expect(fight({ check: "dex vs 0", hit: 5 }, {}, [1]).hp("target")).toBe(500);
});

describe("damage", () => {
  test("a hit can deal nothing", () => {
    expect(fight({ attack: 5, hit: 2 }, {}, [10], { modifiers: [{ add: -4, to: "damage" }] }).hp("target")).toBe(500);
  });
  test("resistance is an amount", () => {
    expect(fight({ effect: "10 fire" }, { resist: { fire: 3 } }).hp("target")).toBe(493);
  });
  test("no blow is massive", () => {
    expect(fight({ effect: 499 }, {}).winner).toBe(null);
  });
  test.each([true, false])("0 is unconscious and below is dead (hero: %s)", (hero) => {
    const dies = (effect) => fight({ effect }, { hp: 20, hero }).notes("target").includes("dies");
    expect([dies(20), dies(21)]).toEqual([false, true]);
  });
  test("healing wakes the unconscious", () => {
    const friend = { hp: 99, initiative: 50, powers: { cure: { effect: { heal: 4 } } } };
    const more = {
      creatures: { friend: { ...friend, tactics: [{ use: "cure", target: "weakest ally" }] } },
      sides: { a: { attacker: 1 }, b: { target: 1, friend: 1 } },
    };
    const target = { hp: 20, powers: { poke: { effect: 1 } }, tactics: [{ use: "poke" }] };
    const log = play(duel("lite", { powers: { strike: { effect: 20 } } }, target, more));
    expect([log.hp("target"), log.uses("target")]).toEqual([4, ["poke"]]);
  });
});

test("surprise gives the others a round of their own", () => {
  const poker = { powers: { poke: { effect: 1 } }, tactics: [{ use: "poke" }] };
  const sides = { a: { attacker: 1 }, b: { target: { count: 1, surprised: true } } };
  const log = play(duel("lite", poker, poker, { sides }));
  expect([log.uses("attacker").length, log.uses("target").length]).toEqual([2, 1]);
});

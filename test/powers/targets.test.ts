import { describe, expect, it } from "vitest";
import { play } from "../support/battle.js";
import { crowd, fight, poke, rounds, struck, sword, wielding } from "./support.js";

const enemies = { mid: 20, low: 10, top: 30, big: 25 };
const allies = { pal: 5, chum: 7 };
const caught = (power, line = {}) => {
  const attacker = { powers: { power: { ...poke, ...power } }, tactics: [{ use: "power", ...line }] };
  return struck(play(crowd(attacker, { allies, enemies }))).sort();
};

describe("selectors", () => {
  it.each([
    ["one enemy", ["low"]],
    ["up to 3 enemies", ["big", "low", "mid"]],
    ["up to 9 enemies", ["big", "low", "mid", "top"]],
    ["each enemy", ["big", "low", "mid", "top"]],
    ["one ally", ["pal"]],
    ["each ally", ["chum", "pal"]],
    ["you and each ally within 10", ["attacker", "chum", "pal"]],
    ["self", ["attacker"]],
  ])("%s", (target, victims) => {
    expect(caught({ target })).toEqual(victims);
  });

  it("you or one ally can be the user, and one ally cannot", () => {
    const hit = (target) => struck(play(crowd({ hp: 3, powers: { power: { ...poke, target } } }, { allies, enemies })));
    expect([hit("you or one ally"), hit("one ally")]).toEqual([["attacker"], ["pal"]]);
  });

  it("a step's own target is struck once for the whole use", () => {
    const effect = ["1 fire", { damage: "1 fire", target: "self" }];
    expect(caught({ target: "up to 2 enemies", effect })).toEqual(["attacker", "low", "mid"]);
  });

  it("another enemy is nobody when there is only one", () => {
    const cleave = { effect: ["5 fire", { damage: "2 fire", target: "another enemy" }] };
    expect(fight({ powers: { cleave } }).damage("target")).toEqual([5]);
  });
});

describe("areas without a map", () => {
  it.each([
    "burst 20 ft within 150 ft",
    "close burst 10",
    "close blast 15",
    "cone 15 ft",
    "line 60 ft",
    "wall 40 within 50",
  ])("%s catches as many enemies as it says, and no allies", (range) => {
    expect(caught({ range, catches: 3 })).toEqual(["big", "low", "mid"]);
  });

  it("catch more by default as they grow", () => {
    const [small, large] = ["cone 15 ft", "cone 60 ft"].map((range) => caught({ range }).length);
    expect([small < large, large]).toEqual([true, 4]);
  });

  it("roll damage once, and a save for each", () => {
    const blast = { range: "cone 15 ft", catches: 2, save: "dex vs 15", fail: "4d6 fire", success: "half" };
    const log = play(crowd({ powers: { blast } }, { enemies: { low: 50, top: 60 } }), [14, 13, 15]);
    expect([log.damage("low"), log.damage("top")]).toEqual([[13], [6]]);
  });

  it("count their targets for a test", () => {
    const area = (catches) => caught({ range: "cone 15 ft", catches }, { if: "targets >= 3" }).length;
    expect([2, 3, 9].map(area)).toEqual([0, 3, 4]);
  });

  it("melee is adjacent and ranged is not", () => {
    const against = (range) =>
      fight({ powers: { hit: { attack: 0, hit: 1, range } } }, { conditions: ["prone"] }, [2]).rolls()[0].modifiers;
    expect([against("melee"), against("ranged 30 ft")]).toMatchObject([
      [{ effect: "advantage" }],
      [{ effect: "disadvantage" }],
    ]);
  });

  it.each([
    ["melee", 1],
    ["ranged 30 ft", 0],
  ])("an ally with a %s attack is %i next to the enemy", (range, count) => {
    const attacker = { powers: { jab: { effect: "1 + count(each ally within 5 ft of target)" } } };
    const log = play(
      crowd(attacker, { allies: { pal: { powers: { sword: { ...sword, range } } } }, enemies: { foe: 9 } }),
    );
    expect(log.damage("foe")).toEqual([1 + count]);
  });
});

describe("zones without a map", () => {
  const cloud = (zone, until) => ({
    powers: { cloud: { usage: "daily", range: "burst 10 ft within 60 ft", catches: 2, effect: { zone, until } } },
  });

  it.each(["startOfTurn", "endOfTurn"])("%s hurts the enemies caught for as long as it lasts", (when) => {
    const log = play(crowd(cloud({ [when]: "1 fire" }, "2 rounds"), { allies, enemies }, rounds(3)));
    expect(struck(log)).toEqual(["mid", "low", "mid", "low"]);
  });

  it("give their modifiers until they end", () => {
    const log = fight(cloud({ modifiers: [{ add: -2, to: "attack" }] }, "1 round"), wielding(sword), [2, 2], rounds(2));
    expect(log.rolls().map(({ bonus }) => bonus)).toEqual([3, 5]);
  });

  it("end with concentration", () => {
    const log = fight(
      cloud({ startOfTurn: "4 fire" }, "concentration"),
      wielding({ ...poke, usage: "daily" }),
      [9],
      rounds(2),
    );
    expect(log.damage("target")).toEqual([4]);
  });

  it("an aura can help allies", () => {
    const zone = { follows: "self", affects: "each ally within 10 ft", modifiers: [{ add: 2, to: "damage" }] };
    const attacker = { powers: { aura: { range: "personal", effect: { zone } } } };
    expect(play(crowd(attacker, { allies: { pal: wielding(poke) }, enemies: { foe: 9 } })).damage("foe")).toEqual([3]);
  });
});

import { describe, expect, test } from "vitest";
import { duel, watch } from "../../support/battle.js";
import { fight, striking, tactics, using } from "./support.js";

const hpAfter = (power, attacker, target) => watch(duel("3e", using(power, attacker), target)).hp("target");

test.each([
  ["10/silver", "10/silver", 12],
  ["5/+1", "10/silver", 12],
  ["5/+2", "10/+1", 12],
  ["5/magic", "10/+1", 12],
  ["20/+1", "10/+2", 2],
  ["10/silver", "10/+1", 2],
  ["10/silver", "10/cold-iron", 2],
  ["10/bludgeoning", "10/bludgeoning", 2],
  [10, 10, 2],
])("a creature with reduction %s deals one with %s %i of 12", (own, reduction, damage) => {
  expect(hpAfter({ effect: "12 slashing" }, { reduction: own }, { reduction })).toBe(500 - damage);
});

test("reduction of its own is no help against the incorporeal", () => {
  expect(hpAfter({ effect: "12 slashing" }, { reduction: "5/+1" }, { conditions: "incorporeal" })).toBe(500);
});

describe("the ethereal", () => {
  const ethereal = { conditions: "ethereal" };

  test.each([
    ["are not touched by the material", "5 fire", {}, ethereal, 500],
    ["are touched by force", "5 force", {}, ethereal, 495],
    ["do not touch the material, even with force", "5 force", ethereal, {}, 500],
    ["touch each other", "5 fire", ethereal, ethereal, 495],
  ])("%s", (_, effect, attacker, target, hp) => expect(hpAfter({ effect }, attacker, target)).toBe(hp));
});

describe("a coup de grace by a creature whose attack is a power", () => {
  const killer = striking(tactics("coup-de-grace"));
  const helpless = { conditions: "helpless", saves: { fortitude: 9 } };

  test("is a crit, and then a save against 10 + the damage", () => {
    expect(fight(killer, helpless, [2, 11]).hp("target")).toBe(490);
    expect(fight(killer, helpless, [2, 10]).notes("target")).toContain("dies");
  });

  test("falls on the dying too", () => {
    const finisher = {
      powers: { fell: { action: "free", effect: 2 }, knife: { attack: 0, hit: 2 } },
      tactics: [
        { use: "fell", target: "weakest enemy" },
        { use: "coup-de-grace", target: "dying enemy" },
      ],
    };
    const friend = { hp: 900, initiative: -50, tactics: [] };
    const more = { creatures: { friend }, sides: { a: { attacker: 1 }, b: { target: 1, friend: 1 } } };
    const log = fight(finisher, { hp: 1 }, [2, 2], more);
    expect([log.damage("target"), log.notes("target").at(-1)]).toEqual([[2, 4], "dies"]);
  });
});

test("the confused with nothing to swing hurt nobody", () => {
  expect(fight(using({ effect: 1 }, { conditions: "confused" }), {}, [8]).hp("target")).toBe(500);
});

test("one that a score of 0 left helpless acts again when the damage ends", () => {
  const sap = using({ usage: "encounter", effect: { apply: "str-damage", value: 2, until: "1 round" } });
  const target = using({ effect: 1 }, { abilities: { str: 2 } });
  expect(
    watch(duel("3e", sap, target, { maxRounds: 3 }))
      .uses("target")
      .filter((use) => use === "power"),
  ).toHaveLength(2);
});

test.each(["spell", "spell-like", "supernatural"])("reduction does not stop what is %s", (keyword) => {
  expect(hpAfter({ keywords: [keyword], effect: "12 slashing" }, {}, { reduction: "20/+1" })).toBe(488);
});

test.each([
  ["4 slashing plus 1d6 fire", [20, 15, 5], 3 * 4 + 5],
  ["4 slashing plus 2 fire", [20, 15], 3 * (4 + 2)],
])("a crit at x3 with %s multiplies all but the extra dice", (hit, rolls, damage) => {
  expect(fight(using({ attack: 0, critical: "x3", hit }), {}, rolls).damage()).toEqual([damage]);
});

test("a tied opposed check succeeds", () => {
  expect(fight(using({ opposed: "str vs str", hit: 3 }), {}, [10, 10]).hp("target")).toBe(497);
});

test("a coup de grace is not possible on one immune to critical hits", () => {
  const target = { conditions: "helpless", immune: ["critical hits"] };
  expect(fight(striking(tactics("coup-de-grace")), target).hp("target")).toBe(500);
});

test("the entangled concentrate against the DC of their spell", () => {
  const caster = using({ keywords: ["spell"], save: "will vs 18", fail: 5 }, { conditions: "entangled" });
  expect([fight(caster, {}, [17]).hp("target"), fight(caster, {}, [18, 2]).hp("target")]).toEqual([500, 495]);
});

test("aid another fails on a natural 1", () => {
  const helper = { stats: { bab: 12 }, ...tactics("aid-attack") };
  const aids = (roll) => JSON.stringify(fight(helper, {}, [roll]).entries).includes("distracted");
  expect([aids(1), aids(2)]).toEqual([false, true]);
});

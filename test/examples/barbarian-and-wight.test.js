import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { play } from "../support/battle.js";

const FILE = new URL("../../scenarios/3e-barbarian-and-wight.yaml", import.meta.url);

/** The barbarian acts first, then the wight; the undead have average hit points and the spawn stands still. */
function fight(maxRounds, undead, barbarian = {}, wight = {}) {
  const scenario = parse(readFileSync(FILE, "utf8"));
  const { creatures } = scenario;
  Object.assign(creatures.barbarian, { initiative: 100 }, barbarian);
  Object.assign(creatures.wight, { initiative: 50, hp: 26 }, wight);
  Object.assign(creatures.spawn, { initiative: 0, hp: 13, tactics: [] });
  return { ...scenario, maxRounds, sides: { ...scenario.sides, undead } };
}
const onlyRages = { tactics: [{ use: "rage" }] };

test("rage and Power Attack move the attack, the damage and AC", () => {
  const log = play(fight(1, { wight: 1 }), [10, 5, 2]);
  // 4 base + 5 Strength - 2 against a flat-footed 14; AC 10 + 4 + 2 - 2.
  expect(log.rolls("attack")).toMatchObject([{ bonus: 7, needed: 14 }, { needed: 14 }]);
  expect(log.damage("wight")).toEqual([5 + 7 + 4]);
});

test("rage's 8 hit points last 7 rounds, and fatigue follows", () => {
  const rage = (rounds) => play(fight(rounds, { wight: 1 }, onlyRages, { tactics: [] }));
  expect(rage(7).hp("barbarian")).toBe(47);
  const after = rage(8);
  expect(after.hp("barbarian")).toBe(39);
  expect(after.gains("barbarian")).toContain("fatigued");
  expect(after.uses("barbarian")).toEqual(["rage"]);
});

test("a barbarian who stood only on rage's hit points falls when it ends", () => {
  const wight = { powers: { maul: { usage: "encounter", effect: 42 } }, tactics: [{ use: "maul" }] };
  // 47 - 42 - 8 is -3; the roll stabilises.
  const log = play(fight(9, { wight: 1 }, onlyRages, wight), [95]);
  expect([log.winner, log.rounds]).toEqual(["undead", 8]);
});

test("Cleave follows a kill, once a round", () => {
  const log = play(fight(1, { wight: 1, spawn: 2 }), [10, 5, 10, 5, 2]);
  expect([log.hp("spawn 1"), log.hp("spawn 2"), log.hp("wight")]).toEqual([0, 0, 26]);
  expect(log.uses("barbarian").filter((power) => power === "cleave")).toHaveLength(1);
});

test("a slam drains a level and feeds the wight", () => {
  const log = play(fight(2, { wight: 1 }), [2, 15, 2, 10, 5, 2]);
  expect(log.hp("barbarian")).toBe(47 - 2 - 5);
  expect(log.rolls("attack")[2].bonus).toBe(6);
  expect(log.hp("wight")).toBe(26 + 5 - 16);
});

test("the fourth negative level kills a 4th-level barbarian", () => {
  const log = play(fight(9, { wight: 1 }, onlyRages), [15, 2, 15, 2, 15, 2, 15, 2]);
  expect([log.winner, log.rounds]).toEqual(["undead", 4]);
  expect(log.notes("barbarian")).toContain("dies");
});

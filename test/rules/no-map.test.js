import { expect, it } from "vitest";
import { SYSTEM_NAMES } from "../../src/scenario/systems.js";
import { duel, programOf, watch } from "../support/battle.js";
import { field } from "../support/field.js";
import { bow, SWORD, using } from "./support.js";

const modifiersIn = ({ bundles, groups }) =>
  [...groups.flatMap(({ traits }) => traits.map((trait) => bundles[trait])), ...groups.flatMap(({ powers }) => powers)]
    .flatMap(({ modifiers }) => modifiers)
    .map(({ label }) => label);

it.each(SYSTEM_NAMES)("%s brings none of its map or rest rules to a single fight without a map", (rules) => {
  const program = programOf(duel(rules, { powers: { sword: SWORD, bow: bow("20/100 ft") } }));
  expect(modifiersIn(program)).toEqual([]);
  expect(program.groups[0].powers.filter(({ provokes }) => provokes)).toEqual([]);
  expect(Object.values(program.rules.rests).flatMap(Object.values).filter(Boolean)).toEqual([]);
});

it.each(SYSTEM_NAMES)("%s gives a melee attack on an open map no modifier but flanking", (system) => {
  const scenario = field("AT", { a: using(SWORD) }, { t: {} });
  expect(modifiersIn(programOf({ ...scenario, rules: { extends: system, flanking: "none" } }))).toEqual([]);
});

it("3e has no penalty for shooting into a melee in the fight of a day that has no map", () => {
  const { creatures } = duel("3e", { powers: { bow: bow("100 ft", { hit: 500 }) } }, { hp: 1 });
  const encounters = [
    { name: "road", sides: { b: { target: 1 } } },
    { name: "field", sides: { b: { target: 1 } }, map: { apart: "30 ft" } },
  ];
  const friend = { hp: 9, tactics: [], powers: { sword: SWORD } };
  const sides = { a: { attacker: 1, friend: 1 } };
  const log = watch({ rules: "3e", maxRounds: 1, creatures: { ...creatures, friend }, sides, encounters });
  expect(log.rolls("attack")[0].bonus).toBe(0);
});

it("a house rule can remove one of a system's map modifiers", () => {
  const rules = { extends: "5e", everyPower: { shooting: { modifiers: { "creature-in-the-way": null } } } };
  const scenario = field("AT", { a: using(bow("80 ft")) }, { t: {} });
  expect(modifiersIn(programOf({ ...scenario, rules })).toSorted()).toEqual(["in-melee", "long-range"]);
});

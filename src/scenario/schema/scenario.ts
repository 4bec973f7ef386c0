import * as z from "zod/mini";
import { conditionsSchema, traitsSchema } from "./condition.js";
import { type Creature, creatureSchema, styleSchema } from "./creature.js";
import {
  amount,
  amounts,
  choice,
  closed,
  flag,
  mapOf,
  number,
  option,
  optional,
  phrase,
  required,
  text,
  words,
} from "./parts.js";
import { powersSchema, weaponsSchema } from "./power.js";
import { rulesSchema, tablesSchema } from "./rules.js";

const group = closed("{count, at, surprised, style}", {
  count: optional(amount, "How many there are: by default 1, or one for each of its letters on a drawn map."),
  at: optional(text, "The letter that marks its starting squares on a drawn map."),
  surprised: optional(flag, "Whether they are surprised when the combat starts."),
  style: optional(styleSchema, "How the built-in player plays them."),
});

const member = z.union([text, number, group], { error: "expected a count, or {count: 8, surprised: true}" });

export const sideSchema = mapOf(member, "creatures to counts, such as {orc: 3}");

const sides = mapOf(sideSchema, "sides, such as {heroes: {knight: 1}}");

const order = choice("loose", "tight");

const field = closed("{apart: 60 ft}", {
  apart: required(amount, "How far apart the sides' nearest ranks start."),
  order: optional(
    z.union([order, mapOf(order, "sides to loose or tight")], { error: "expected loose, tight or {monsters: tight}" }),
    "How the sides stand: loose (the default) or tight, for all or by side.",
  ),
});

const map = z.union([text, field], { error: "expected {apart: 60 ft}, or a drawing that starts with |" });

const encounter = closed("an encounter, such as {name: ambush, sides: {monsters: {orc: 3}}}", {
  name: optional(z.union([text, number], { error: "expected a name" }), "What results call it."),
  sides: required(sides, "Who joins this fight, fresh."),
  map: optional(map, "Its battlefield, if not the scenario's."),
  surprised: optional(words, "The sides that are surprised."),
  repeat: optional(amount, "How many times it is fought in a row."),
  rest: optional(choice("none", "short", "long"), "The rest that follows its last repeat."),
});

/** A scenario whose includes, `extends` and rule system have been merged in. */
export const scenarioSchema = closed("a scenario, with rules, creatures and sides", {
  name: optional(z.union([text, number], { error: "expected a title" }), "The title of its reports."),
  rules: required(rulesSchema, "A rule system's name, a rule file, or a map that extends one."),
  params: option(amounts, {}, "Numbers for any formula."),
  tables: option(tablesSchema, {}, "Tables for any formula: blow(level) reads the last row at or below level."),
  creatures: option(mapOf(creatureSchema, "names to creatures"), {}, "The creatures, by name."),
  powers: option(powersSchema, {}, "Powers to share between creatures."),
  spells: option(powersSchema, {}, "Spells to share between creatures."),
  traits: option(traitsSchema, {}, "Traits to share between creatures."),
  weapons: option(weaponsSchema, {}, "Weapons to share between creatures."),
  armour: option(traitsSchema, {}, "Armour to share between creatures."),
  conditions: option(conditionsSchema, {}, "Conditions besides those of the rule system."),
  sides: required(sides, "Who fights: for each side, how many of each creature."),
  styles: optional(mapOf(styleSchema, "sides to styles"), "How the built-in player plays each side."),
  map: optional(map, "The battlefield: an open field, or a drawing. Without one, everyone can reach everyone."),
  encounters: optional(
    z.array(encounter, { error: "expected a list of encounters" }),
    "A day: the fights that the scenario's sides go through in order.",
  ),
  maxRounds: option(amount, 100, "The rounds after which a combat is a draw."),
  combats: optional(phrase("100000 or 1M"), "How many combats to play."),
  seed: optional(phrase("42, or any text"), "The same seed gives the same results."),
  variants: optional(
    mapOf(mapOf(z.unknown(), "paths to values, such as {rules.flanking: +2}"), "names to variants"),
    "Each is the scenario with these paths replaced.",
  ),
  expect: optional(mapOf(phrase("60%..85%"), "figures to ranges"), "The ranges that figures should stay in."),
});

export const fightSchema = z.omit(scenarioSchema, { rules: true });

export type Scenario = Omit<z.infer<typeof scenarioSchema>, "creatures"> & { creatures: Record<string, Creature> };
export type WrittenEncounter = z.infer<typeof encounter>;
export type SideMember = z.infer<typeof member>;

import * as z from "zod";
import { conditionsSchema } from "./condition.js";
import { creatureSchema } from "./creature.js";
import { amount, amounts, closed, flag, mapOf, option, optional, phrase } from "./parts.js";
import { powersSchema } from "./power.js";
import { rulesSchema, tablesSchema } from "./rules.js";

const group = closed("{count, surprised}", {
  count: optional(amount, "How many there are; 1 if left out."),
  surprised: optional(flag, "Whether they are surprised when the combat starts."),
});

const member = z.union([z.string(), z.number(), group], { error: "expected a count, or {count: 8, surprised: true}" });

/** A scenario whose includes, `extends` and rule system have been merged in. */
export const scenarioSchema = closed("a scenario, with rules, creatures and sides", {
  name: optional(z.union([z.string(), z.number()], { error: "expected a title" }), "The title of its reports."),
  rules: rulesSchema.describe("A rule system's name, a rule file, or a map that extends one."),
  params: option(amounts, {}, "Numbers for any formula."),
  tables: option(tablesSchema, {}, "Tables for any formula: blow(level) reads the last row at or below level."),
  creatures: mapOf(creatureSchema, "names to creatures").describe("The creatures, by name."),
  powers: option(powersSchema, {}, "Powers to share between creatures."),
  traits: option(conditionsSchema, {}, "Traits to share between creatures."),
  conditions: option(conditionsSchema, {}, "Conditions besides those of the rule system."),
  sides: mapOf(mapOf(member, "creatures to counts, such as {orc: 3}"), "sides, such as {heroes: {knight: 1}}").describe(
    "Who fights: for each side, how many of each creature.",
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

export type Scenario = z.infer<typeof scenarioSchema>;
export type SideMember = z.infer<typeof member>;

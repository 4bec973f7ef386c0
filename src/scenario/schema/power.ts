import * as z from "zod/mini";
import { modifiersSchema } from "./modifier.js";
import {
  amount,
  amounts,
  closed,
  flag,
  mapOf,
  number,
  oneOrMore,
  optional,
  phrase,
  required,
  test,
  text,
  unmodelled,
  whole,
  words,
} from "./parts.js";
import { stepsSchema } from "./step.js";

export const actionPhrase = phrase("bonus, or 2 actions");
export const usagePhrase = phrase("encounter, 3/day or recharge 5");
export const triggers = oneOrMore(text, "a trigger such as you are hit");

/** What a power takes from its weapon. */
const weaponKeys = {
  keywords: optional(words, "Any words. The rule system gives some a meaning."),
  range: optional(phrase("ranged 60 ft"), "melee, ranged 80/320 ft, personal, close burst 2, cone 15 ft and so on."),
  critical: optional(phrase("19-20/x2"), "Its crit range and multiplier: 19-20, x3, 18-20/x2."),
  enhancement: optional(amount, "Its magical bonus."),
  deadly: optional(phrase("d10"), "A die that a crit adds."),
  fatal: optional(phrase("d12"), "The larger die that a crit rolls, with one more of it."),
  onCrit: optional(stepsSchema, "What a crit does on top of a hit."),
};

export const weaponSchema = closed("a weapon, such as {damage: 1d8 slashing}", {
  damage: optional(phrase("1d8 slashing"), "Its dice and damage type: the [W] of a power."),
  proficiency: optional(amount, "Its bonus to attacks."),
  versatile: optional(phrase("1d10"), "Its dice when it is held in both hands."),
  hands: optional(whole(1, 2), "How many hands hold it."),
  ...weaponKeys,
});

const sustain = closed("{action, effect}", {
  action: required(actionPhrase, "The action that it takes."),
  effect: optional(stepsSchema, "What happens each time."),
});

const charge = closed("{speeds, least, straight}", {
  speeds: optional(amount, "How many times its speed the user may run; 1 if left out."),
  least: optional(amount, "The shortest run."),
  straight: optional(flag, "Whether the run must be straight and clear."),
});

export const powerSchema = closed("a power, such as {attack: +5, hit: 1d8+3}", {
  unmodelled,
  level: optional(
    whole(0, 40),
    "Its level. Where that is a spell's, it spends a slot unless it has a usage or a cost.",
  ),
  slot: optional(whole(0, 10), "The level that a spell is always cast at."),
  action: optional(actionPhrase, "The action that it takes, or free. By default, that of an ordinary attack."),
  usage: optional(usagePhrase, "How often it can be used: at-will, encounter, daily, 3/day, recharge 5."),
  cost: optional(amounts, "The resources that it spends, such as {slot3: 1}."),
  trigger: optional(triggers, "The event that sets it off, such as you would take damage."),
  requires: optional(test, "It can be used only while this holds."),
  for: optional(test, "Only creatures whose base stats pass this test have it."),
  target: optional(text, "Whom it affects: one enemy, you or one ally, each creature and so on."),
  catches: optional(amount, "How many enemies its area catches when there is no map."),
  provokes: optional(
    z.union([flag, z.literal("target")], { error: "expected true, false or target" }),
    "Whether using it on a map gives an opportunity attack to those who threaten its user, or only to its target.",
  ),
  charge: optional(charge, "On a map, its user first runs up to the target as part of the same action."),
  ability: optional(text, "The ability that its written numbers move with, or none."),
  weapon: optional(text, "The weapon that it uses: a name, main or off-hand."),
  ...weaponKeys,
  attack: optional(
    oneOrMore(phrase("+5"), "an attack such as +5 or int + 2 vs reflex"),
    "Its attack roll: +5, int + 2 vs reflex, or one bonus for each attack.",
  ),
  save: optional(text, "The save that each target rolls, such as dex vs 15."),
  check: optional(text, "The check that the user rolls, such as wis vs 15."),
  opposed: optional(text, "The user's roll against the target's, such as str vs max(str, dex)."),
  times: optional(amount, "How often it repeats."),
  modifiers: optional(modifiersSchema, "Modifiers that count for this power's rolls alone."),
  hit: optional(stepsSchema, "What a hit, or a check that succeeds, does."),
  miss: optional(stepsSchema, "What a miss, or a check that fails, does."),
  onFumble: optional(stepsSchema, "What a natural 1 does on top of a miss."),
  fail: optional(stepsSchema, "What happens to a target that fails its save."),
  success: optional(stepsSchema, "What happens to a target that makes its save."),
  criticalFail: optional(stepsSchema, "What a critically failed save does, where there are degrees of success."),
  criticalSuccess: optional(stepsSchema, "What a critically made save does, where there are degrees of success."),
  effect: optional(stepsSchema, "What always happens."),
  sustain: optional(
    z.union([text, number, sustain], { error: "expected an action such as minor, or {action, effect}" }),
    "The action that keeps its sustained effects going, and any steps.",
  ),
});

export const powersSchema = mapOf(powerSchema, "names to powers");
export const weaponsSchema = mapOf(weaponSchema, "names to weapons");

/** Names of shared definitions, or a map whose entries are each a definition or the name of a shared one. */
export const ownOrShared = <T extends z.ZodMiniType>(schema: T, noun: string) =>
  z.union(
    [
      text,
      z.array(text),
      mapOf(z.union([text, schema], { error: `expected a ${noun}, or the name of a shared one` }), `names to ${noun}s`),
    ],
    { error: `expected a map of names to ${noun}s, or a list of the names of shared ones` },
  );

export const ownPowers = ownOrShared(powerSchema, "power");

export type WrittenPower = z.infer<typeof powerSchema>;
export type Weapon = z.infer<typeof weaponSchema>;

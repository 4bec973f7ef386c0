import * as z from "zod/mini";
import { defenceShape } from "./bundle.js";
import { traitSchema } from "./condition.js";
import {
  amount,
  amounts,
  choice,
  closed,
  flag,
  optional,
  phrase,
  required,
  resourcesSchema,
  test,
  text,
  unmodelled,
  words,
} from "./parts.js";
import { ownOrShared, ownPowers, powerSchema, type Weapon, weaponSchema } from "./power.js";

const line = closed("a line such as {use: longsword, target: weakest enemy}", {
  use: required(text, "The power to use."),
  target: optional(text, "Whom to aim at: weakest enemy, dying ally, self and so on."),
  if: optional(test, "The line applies only while this holds."),
  from: optional(choice("flank", "afar"), "On a map, where it would rather stand, if getting there provokes nothing."),
});

const auto = choice("auto");

export const styleSchema = choice("focused", "spread-out", "reckless", "cautious", "random", "expert");

export const creatureSchema = closed("a creature, such as {hp: 20, ac: 13}", {
  hero: optional(flag, "Whether it follows the rules for player characters."),
  level: optional(amount, "Its level or Hit Dice; 1 if left out."),
  challenge: optional(phrase("1/4"), "Its printed challenge rating."),
  size: optional(text, "One of the rule system's sizes."),
  keywords: optional(words, "What it is, such as undead, for tests such as target.undead."),
  abilities: optional(amounts, "Its abilities, as scores or modifiers as the rule system has them."),
  stats: optional(amounts, "Other stats, of the rule system or of its own."),
  hp: optional(amount, "Its hit points. Dice are rolled anew for each combat."),
  tempHp: optional(amount, "The temporary hit points that it starts with."),
  ac: optional(amount, "Its armour class."),
  defenses: optional(amounts, "Its other defences, such as {reflex: 15}."),
  saves: optional(amounts, "Its bonuses to saves, such as {dex: +5}."),
  initiative: optional(amount, "Its bonus to initiative."),
  speed: optional(amount, "How far it walks in one move."),
  ...defenceShape,
  traits: optional(ownOrShared(traitSchema, "trait"), "Its feats and features."),
  armour: optional(ownOrShared(traitSchema, "armour"), "What it wears, and its shield."),
  conditions: optional(words, "The conditions that it starts with."),
  resources: optional(resourcesSchema, "What its powers spend, such as {slot1: 4, dice: 4/short rest}."),
  weapons: optional(ownOrShared(weaponSchema, "weapon"), "Its weapons and implements, the main one first."),
  powers: optional(ownPowers, "Its attacks, spells and features."),
  spells: optional(ownOrShared(powerSchema, "spell"), "The spells that it can cast, such as [fireball, shield]."),
  tactics: optional(
    z.union([auto, z.array(z.union([line, auto], { error: "expected a line such as {use: longsword}, or auto" }))], {
      error: "expected a list of lines, such as [{use: longsword}], or auto",
    }),
    "A priority list: it takes the first line that applies, again and again. A last line `auto` leaves the rest to the built-in player.",
  ),
  style: optional(styleSchema, "How the built-in player plays it, if it has no tactics or they end in auto."),
  companionOf: optional(text, "The creature that it follows and acts after."),
  unmodelled,
});

/** Loading has resolved the names of its weapons. */
export type Creature = Omit<z.infer<typeof creatureSchema>, "weapons"> & { weapons?: Record<string, Weapon> };

export type TacticsLine = z.infer<typeof line>;

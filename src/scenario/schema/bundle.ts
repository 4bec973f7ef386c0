// The keys that creatures, conditions and the inline conditions of steps have in common.
import * as z from "zod/mini";
import { modifiersSchema } from "./modifier.js";
import { amount, amounts, closed, flag, oneOrMore, optional, phrase, text, words } from "./parts.js";

const resistanceEntry = closed("a map such as {types: [slashing], unless: [magical]}", {
  type: optional(words, "The damage type, or all."),
  types: optional(words, "The damage types."),
  amount: optional(amount, "How much, where the rule system counts amounts."),
  from: optional(words, "It counts only against a power with one of these keywords, such as attack or spell."),
  unless: optional(words, "A power with one of these keywords gets past it."),
});

const resistances = z.union(
  [
    text,
    z.array(z.union([text, resistanceEntry], { error: "expected a damage type, or {types, amount, unless}" })),
    amounts,
  ],
  { error: "expected damage types, such as [fire, cold], or amounts by type, such as {fire: 5}" },
);

export const defenceShape = {
  modifiers: optional(modifiersSchema, "Bonuses, penalties, advantage and the like."),
  resist: optional(resistances, "The damage types that it takes less of."),
  vulnerable: optional(resistances, "The damage types that it takes more of."),
  immune: optional(words, "The damage types, keywords and conditions that cannot touch it, and critical hits."),
  reduction: optional(
    oneOrMore(phrase("10/silver"), "a reduction such as 10/silver"),
    "Damage reduction against weapons: 5, 10/silver, 20/+1.",
  ),
};

export const bundleShape = {
  ...defenceShape,
  includes: optional(words, "The conditions that come with it."),
  cannot: optional(words, "What its bearer cannot do: act, react, move, a kind of action, powers with a keyword."),
  stacks: optional(flag, "Whether each application counts again."),
  replaces: optional(flag, "Whether a new application ends the earlier ones, as a mark does."),
  restsOff: optional(flag, "Whether a long rest that would end it only lowers it by 1."),
  holds: optional(flag, "Whether it ends when its bearer and its creator are moved out of reach, as a grab does."),
  countsDown: optional(flag, "Whether its value falls by 1 at the end of its bearer's turns."),
  shakeOff: optional(phrase("move"), "The action with which its bearer ends it, as the prone stand up."),
};

export const untilSchema = oneOrMore(text, "a duration such as end of your next turn");

export type ResistanceEntry = z.infer<typeof resistanceEntry>;
export type Resistances = z.infer<typeof resistances>;
export type Defences = z.infer<z.ZodMiniObject<typeof defenceShape>>;

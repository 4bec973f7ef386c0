import * as z from "zod/mini";
import { amount, closed, mapOf, oneForm, optional, test, text, words } from "./parts.js";

export const modifierSchema = closed("a modifier, such as {add: +2, to: attack}", {
  add: optional(amount, "A bonus or a penalty."),
  multiply: optional(amount, "A factor, applied after every flat modifier."),
  set: optional(amount, "The value that the stat takes."),
  atLeast: optional(amount, "The least that the stat can be."),
  atMost: optional(amount, "The most that the stat can be."),
  ignore: optional(text, "A type of bonus that does not count for the stat."),
  to: optional(words, "The stat or stats that change."),
  advantage: optional(words, "The rolls that are made twice, keeping the better."),
  disadvantage: optional(words, "The rolls that are made twice, keeping the worse."),
  succeed: optional(words, "The rolls that always succeed."),
  fail: optional(words, "The rolls that always fail."),
  critical: optional(words, "The attacks whose hits are all critical: attack, or attacksAgainst."),
  type: optional(text, "Its type, such as morale. The rule system says whether modifiers of one type stack."),
  source: optional(text, "Where it comes from. Modifiers from one source do not stack."),
  if: optional(test, "It counts only while this holds."),
  for: optional(test, "Only creatures whose base stats pass this test have it."),
}).check(
  oneForm("modifier", [
    ...["add", "multiply", "set", "atLeast", "atMost", "ignore"].map((verb) => ({
      verbs: [verb],
      takes: ["to"],
      needs: "to",
    })),
    ...["advantage", "disadvantage", "succeed", "fail", "critical"].map((verb) => ({ verbs: [verb] })),
  ]),
);

export const modifiersSchema = z.union([z.array(modifierSchema), mapOf(modifierSchema, "names to modifiers")], {
  error: "expected a list of modifiers, such as [{add: +2, to: attack}], or a map of names to modifiers",
});

export type WrittenModifier = z.infer<typeof modifierSchema>;
export type Modifiers = z.infer<typeof modifiersSchema>;

// Words in an action that cannot change a fight: objects, water, corpses, and what happens hours later.
import { type Clause, clause } from "./draft.js";
import { AMOUNT, DAMAGE_TYPE, ITS, SAVE, SELF, TARGET } from "./words.js";

const ASIDES = [
  "if the target is a flammable object that isn't being worn or carried, it (?:also catches fire|starts burning)",
  `being underwater doesn't grant resistance (?:against|to) this (?:${DAMAGE_TYPE} )?damage`,
  "in addition,",
  `(?:hit or miss: )?the [a-z]+ magically returns to ${SELF}'s hand immediately after a ranged attack`,
  "at which point the [a-z]+ disappears",
  "(?<=success: )the [a-z]+ disappears$",
  `if ${SELF} sees its reflection in the cone, ${SELF} must make this save`,
  `${SELF} gains the target's memories if .+`,
  `(?:if the target is killed by this damage, it|its body) is (?:then )?absorbed into ${SELF}(?:, leaving only equipment behind)?`,
  "a humanoid (?:slain|killed) (?:by this attack|in this way)(?: and then buried in the ground)? rises (?:24 hours later|the following night) .+",
  "if a (?:non-evil )?humanoid (?:dies from|is slain by) this attack, an? [a-z ]+ rises from the corpse \\d+d\\d+ hours later",
  `${SELF} can have no more than [a-z]+ zombies under its control at (?:one|a) time`,
  "(?:every|for every) 24 hours that elapse, .+",
  `${ITS} hit point maximum decreases by ${AMOUNT} (?:for )?every 24 hours(?: that elapse)?`,
  `${ITS} hit point maximum doesn't return to normal when finishing a long rest`,
  "this reduction (?:to the target's hit point maximum )?lasts until the disease is cured",
  `${TARGET} dies if the disease reduces its hit point maximum to 0`,
  "if the target's hit point maximum drops to 0 as a result of this disease, the target dies",
  `if the ${SAVE} fails by \\d+ or more, the target also ages .+ years`,
  "if the curse reduces the target's hit point maximum to 0, the target dies, and its body turns to dust",
  "the disease is cured on a success",
  "the aging effect can be reversed .+",
];

export const asideClauses: Clause[] = [
  ...ASIDES.map((pattern) => clause(pattern)),
  // Lycanthropy shows at the next full moon.
  clause("(?:be|is) cursed with [a-z]+ lycanthropy", (_, draft) => draft.outcome === "fail"),
];

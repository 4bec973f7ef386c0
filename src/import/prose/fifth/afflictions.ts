// Drained hit points and Strength, curses, exhaustion and burning.
import { formulaOf } from "../amounts.js";
import { type Clause, clause, ofTarget } from "../clause.js";
import { EACH_TURN, recur } from "../clauses/damage.js";
import { CURED } from "../clauses/durations.js";
import { AS_DAMAGE, addMeasured } from "../clauses/health.js";
import type { Draft } from "../draft.js";
import { addEffect, guestOf, lastingStep } from "../lasting.js";
import { addStep, append, listAt } from "../steps.js";
import { AMOUNT, DAMAGE, DAMAGE_TYPE, TARGET } from "../words.js";

const MAXIMUM = "(?:hit point maximum (?:is reduced|decreases)|ha(?:s|ve) its hit point maximum reduced) by";
const drain = (amount: string, to = "maxHp", until = "end of day") => ({
  modifier: { add: `-(${amount})`, to },
  stacks: true,
  until,
});

/** Burning goes on until its bearer spends an action on it. */
const ignite = (draft: Draft, name = "burning") =>
  addEffect(draft, { apply: { name, shakeOff: "action" }, until: "end of encounter" });

/** After every step that drains, on whichever result. */
function diesAtZero({ notes, power }: Draft, what: "maxHp" | "str"): boolean {
  const outcome = power.attack ? "hit" : power.effect ? "effect" : "fail";
  const step = { do: "die", if: what === "str" ? "target.str.score <= 0" : "target.maxHp <= 0" };
  return notes.drains === what && listAt(power, outcome).push(step) > 0;
}

export const afflictionClauses: Clause[] = [
  ofTarget(`${MAXIMUM} an amount ${AS_DAMAGE}`, (groups, draft) => {
    // After "half as much on a success", the damage taken is that of either result.
    if (draft.notes.isUndecided && !draft.scope.isDecided) draft.outcome = "effect";
    draft.notes.drains = "maxHp";
    return addMeasured(draft, groups, drain) && delete draft.lasting;
  }),
  ofTarget(`${MAXIMUM} (${AMOUNT})(?=$|[,;]| and )`, ([amount], draft) => {
    draft.notes.drains = "maxHp";
    return !draft.scope.host && !draft.scope.when && addStep(draft, drain(formulaOf(amount, draft)));
  }),
  ofTarget(`strength(?: score)? (?:is reduced|decreases) by (${AMOUNT})`, ([amount], draft) => {
    draft.notes.drains = "str";
    return addStep(draft, drain(formulaOf(amount, draft), "str", "short rest"));
  }),
  ofTarget(
    "dies if (?:this(?: effect| attack)? reduces its hit point maximum|its hit point maximum is reduced) to 0",
    (_, draft) => diesAtZero(draft, "maxHp"),
  ),
  ofTarget("dies if this reduces (?:its strength|that score) to 0", (_, draft) => diesAtZero(draft, "str")),
  clause(
    `(?:otherwise, )?(?:this|the) reduction lasts until (?:${TARGET} finishes a (short or )?long rest|${CURED})`,
    ([short], { notes }) => notes.drains === (short ? "str" : "maxHp"),
  ),

  ofTarget("(?:is|be|becomes?) (?:magically )?cursed(?: with [a-z]+ (?:rot|lycanthropy))?", (_, draft) => {
    const step = lastingStep(draft);
    return step !== undefined && append(step, "apply", { name: "cursed" });
  }),
  ofTarget("(?:gains?|gaining|suffers?|suffering) (?:1|one|a) (?:exhaustion level|level of exhaustion)", (_, draft) => {
    addStep(draft, { apply: "exhaustion" });
    delete draft.lasting;
  }),

  ofTarget("doesn't (?:gain|suffer) (?:a level of )?exhaustion", (_, { outcome }) => outcome === "success"),

  ofTarget("starts burning", (_, draft) => {
    const host = ignite(draft);
    append(host, "onEnd", { apply: "prone" });
    Object.assign(guestOf(draft, host) ?? {}, { ongoing: "1d4 fire" });
  }),
  // The Menagerie's ongoing damage comes at the end of each turn.
  ofTarget(
    `(?:catches fire,? )?(?:(?:takes|taking|suffers|plus) )(${AMOUNT}) ongoing (${DAMAGE_TYPE}) damage`,
    ([amount, type], draft) => {
      ignite(draft, type === "fire" ? "burning" : `ongoing-${type}`);
      draft.notes.ignites = true;
      return recur(draft, `${amount} ${type}`, "at the end of each of its turns");
    },
  ),
  clause(
    "(?:a creature can use an action to|until a creature (?:uses|takes) an action to) (?:end|extinguish|douse|put out) (?:the|this) (?:ongoing damage|damage|effect|fire|flames?)$",
    (_, { notes, powers, key }) => notes.ignites === true && `${key}-each-turn` in powers && delete notes.ignites,
  ),
  ofTarget("ignites|catches fire", (_, draft) => {
    ignite(draft);
    draft.notes.ignites = true;
  }),
  clause(
    `until (?:a creature|a target|someone) (?:takes|uses) an action to (?:douse|extinguish|put out) the (?:fire|flames),? ${TARGET} takes (${DAMAGE}) (${EACH_TURN})`,
    ([words, when], draft) => draft.notes.ignites === true && recur(draft, words, when) && delete draft.notes.ignites,
  ),
];

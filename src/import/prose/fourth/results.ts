// Sentences about how the power's own attack came out, and about what it leaves undone.
import { type Clause, clause } from "../clause.js";
import { gate } from "../clauses/gates.js";
import { turnToSubject } from "../clauses/subjects.js";
import type { Draft } from "../draft.js";
import { detour, isArea, listAt, stepsIn } from "../steps.js";

/** With several rolls, what follows would happen for each. */
function ifItComesOut(draft: Draft, outcome: string): boolean {
  const { current, notes } = draft;
  if (!current.attack || current.times || current.target || isArea(current) || notes.used || notes.repeats)
    return false;
  if (current !== draft.power || draft.scope.rider || draft.scope.until || Object.keys(draft.powers).length > 0)
    return false;
  if (draft.outcome !== "effect" && draft.outcome !== outcome) return false;
  detour(draft, current, outcome);
  return turnToSubject(draft) && gate(draft, "");
}

/** Played as a teleport, which nothing on the way hinders. */
function passThrough({ current, outcome }: Draft): boolean {
  const step = stepsIn(current, outcome).at(-1);
  if (step?.shift === undefined || step.target !== "self" || step.if) return step?.teleport !== undefined;
  Object.assign(step, { teleport: step.shift, if: "not self.immobilized" });
  return delete step.shift;
}

const NUMBERS =
  "(?:all |the |its )?(?:resistances|immunities|vulnerabilities|powers|defenses|characteristics|(?:current|maximum) hit points|(?:attack|defense|damage) (?:modifiers|bonuses|values|capacities)(?: of its attacks)?)";

const onMiss = (_: string[], { outcome }: Draft): boolean => outcome === "miss";

export const resultClauses: Clause[] = [
  clause(
    "(?:on a (hit|miss)|if (?:you|(?:the|this|your) attack) (hit|miss)(?:e?s)?(?: the target)?),",
    (words, draft) => ifItComesOut(draft, words.join("")),
  ),
  clause(
    "no (?:damage|(?:additional |further |other )?effects?)|you (?:do not|don't) (?:push|pull|slide|mark) the target",
    onMiss,
  ),
  clause(
    "(?:the|this) power isn't expended|you (?:do not|don't) expend (?:the use of )?(?:the|this) power",
    (_, draft) =>
      onMiss([], draft) && draft.current === draft.power && listAt<string>(draft.power, "keywords").push("reliable"),
  ),
  clause(
    "(?:you )?(?:(?:can|may) )?(?:ignor(?:e|ing) difficult terrain|(?:pass|move|shift) through (?:enem(?:y|ies)'?s?|the target's)(?:[ -]occupied)? (?:square|space)s?)(?: during th(?:is|e) (?:shift|move(?:ment)?))?(?=$|,| and )",
    (_, draft) => !draft.scope.until && passThrough(draft),
  ),
  // The player knows all of a creature, and a placeholder for a type of damage is one type throughout.
  clause(`you (?:learn|know) (?:all of )?the target's (?:${NUMBERS}(?:,? and |, )?)+(?=$|[,;])`, (_, { scope }) =>
    Object.assign(scope, { isPending: false }),
  ),
  clause(
    "you (?:can|may) change your flux(?: energy)?(?: once)?(?: (?:if you like|before|after|each time|whenever)(?:(?! and )[a-z ]){0,70})?$",
  ),
];

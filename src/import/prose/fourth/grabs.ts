import { type Clause, clause, ofTarget, ofUser } from "../clause.js";
import { BECOMES } from "../clauses/conditions.js";
import { turnToSubject } from "../clauses/subjects.js";
import type { Draft } from "../draft.js";
import { addEffect, endAt, endOpen, stepThatApplies } from "../lasting.js";
import { addStep, listAt, mapAt } from "../steps.js";
import { COUNT, countOf, TARGET } from "../words.js";
import { farthest } from "./ranges.js";

const grab = (draft: Draft) => addEffect(draft, { apply: "grabbed", until: "you are incapacitated" });

/** A power of its own, so that each target of an area costs one hold. */
function limitGrabs(draft: Draft, most: number): boolean {
  const steps = listAt(draft.current, draft.outcome);
  const step = steps.at(-1);
  if (step?.apply !== "grabbed" || step.target) return false;
  const holds = `${draft.key}-holds`;
  mapAt(draft.trait, "resources")[holds] = `${most}/encounter`;
  const { if: test, ...hold } = step;
  steps.splice(-1, 1, { use: `${draft.key}-hold`, ...(test ? { if: test } : {}) });
  draft.powers[`${draft.key}-hold`] = {
    range: `melee ${farthest(draft.power)}`,
    cost: { [holds]: 1 },
    requires: "not (target.grabbed by you)",
    effect: [{ ...hold, onEnd: { gain: { [holds]: 1 }, target: "creator" } }],
  };
  return true;
}

/** The grab may be that of another power, so the effect looks for it at the end of each turn. */
const whileGrabbed = (draft: Draft) => endOpen(draft, (step) => endAt(step, "end of a turn", "not self.grabbed"));

export const grabClauses: Clause[] = [
  ofTarget(`${BECOMES}grabbed(?: by you)?`, (_, draft) => grab(draft)),
  ofUser(`grabs? ${TARGET}`, (_, draft) => grab(draft)),
  clause("the grab ends|(?:is )?no longer grabbed|(?:you )?releases? the target", (_, draft) => {
    const isPlain = draft.scope.open.length === 0 && turnToSubject(draft);
    return isPlain && addStep(draft, { remove: "grabbed", each: "self is creator" });
  }),
  clause(
    "\\((?:until escape|escape ends)\\)",
    (_, { lasting, scope }) => lasting?.apply === "grabbed" && scope.open.length === 0,
  ),
  ofUser(
    `can (?:only grab|grab (?:up to|only|at most)) (${COUNT}) (?:target|creature)s?(?: at a time| at once| with ([a-z ]+))?$`,
    ([count, means], draft) =>
      (!means || means.replace(/^its /, "").replaceAll(" ", "-") === draft.key) && limitGrabs(draft, countOf(count)),
  ),
  clause(
    `until (?:${TARGET} escapes? (?:from )?the grab|the grab ends)|(?:while|as long as) (?:${TARGET} is |it remains )?grabbed`,
    (_, draft) => whileGrabbed(draft),
  ),
  clause(`\\(?until (?:${TARGET} escapes?|escape)`, (_, draft) => {
    // With no grab in sight, it might be a web or a net.
    const isHeld = stepThatApplies(draft, "grabbed") || /target\.grabbed/.test(String(draft.current.requires));
    return Boolean(isHeld) && whileGrabbed(draft);
  }),
];

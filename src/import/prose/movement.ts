// Forced movement, and a creature's own.
import { addStep, type Clause, clause } from "./draft.js";
import { SELF, SUBJECT, TARGET } from "./words.js";

const FAR = "(?:up to )?(\\d+) ft(?: straight)?";

export const movementClauses: Clause[] = [
  clause(
    `(?:${SUBJECT}(?:is |be )?pushed|${SELF} pushes ${TARGET}) ${FAR}(?: away(?: from (?:${SELF}|it|itself))?)?`,
    ([feet], draft) => addStep(draft, { push: `${feet} ft` }),
  ),
  clause(
    `(?:${SUBJECT}(?:is |be )?pulled|${SELF} (?:pulls|moves) ${TARGET}) ${FAR} toward (?:${SELF}|itself|it)`,
    ([feet], draft) => addStep(draft, { pull: `${feet} ft` }),
  ),
  clause(`${SELF} (?:can then (?:fly|move)|then moves) up to (half )?its (?:fly(?:ing)? )?speed`, ([half], draft) => {
    if (!draft.power.save) return false;
    draft.current = draft.power;
    draft.outcome = "effect";
    return addStep(draft, { move: half ? "speed / 2" : "speed", direction: "toward", target: "self" });
  }),
];

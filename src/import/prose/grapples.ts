// Grapples, and the limits on how many creatures one can hold.
import type { Data } from "../block.js";
import { EACH_TURN } from "./conditions.js";
import { addStep, addTest, type Clause, clause, type Draft, mapAt, stepsOf } from "./draft.js";
import { testsOf } from "./tests.js";
import { COUNT, countOf, SELF, SIZE, SUBJECT } from "./words.js";

const HELD = "target.grappled by you";

/** Leaves its user with one `holding` for each creature that it holds. */
const COUNT_HELD = {
  ...EACH_TURN,
  requires: HELD,
  effect: [
    { remove: "holding", target: "self" },
    { apply: { name: "holding", stacks: true }, value: "targets", target: "self", until: "start of your next turn" },
  ],
};

function limit(draft: Draft, most: number): boolean {
  const grapple = draft.notes.grapple as Data | undefined;
  if (!grapple) return false;
  draft.powers["count-held"] = structuredClone(COUNT_HELD);
  addTest(grapple, "if", `self.holding < ${most}`);
  stepsOf(draft.current, draft.outcome).push({ use: "count-held" });
  return true;
}

function onlyTheHeld(draft: Draft): boolean {
  addTest(draft.power, "requires", `${HELD} or not self.holding`);
  return limit(draft, 1);
}

const LIMBS = "[a-z]+(?: (?!and\\b)[a-z]+)??s";

export const grappleClauses: Clause[] = [
  clause(`${SUBJECT}(?:is|be|has the) grappled(?: condition)? \\(escape dc (\\d+)\\)`, ([dc], draft, { block }) => {
    // A creature has one escape DC, and that is the first that it prints.
    const first = block.entries.find(({ text }) => /escape DC/i.test(text))?.text.match(/escape DC (\d+)/i)?.[1];
    if ((first ?? dc) !== dc) return false;
    mapAt(draft.trait, "stats").escapeDc = Number(dc);
    draft.notes.grapple = addStep(draft, { apply: "grappled", until: "you are incapacitated" });
    return true;
  }),
  clause(`if it is (a ${SIZE} or smaller creature)`, ([what], draft) => {
    const grapple = draft.notes.grapple as Data | undefined;
    return grapple !== undefined && addTest(grapple, "if", (testsOf(what) ?? []).join(" and "));
  }),
  clause(`from one of (?:its )?(${COUNT}) ${LIMBS}`, ([most], draft) => limit(draft, countOf(most))),
  clause(`from (?:both|all ${COUNT})(?: of ${SELF}'s)? ${LIMBS}`, (_, draft) => limit(draft, 1)),
  clause(`if ${SELF} isn't already (?:grappling|constricting) a creature`, (_, draft) => limit(draft, 1)),
  clause(`(?:if )?${SELF} doesn't have (${COUNT}) other creatures grappled`, ([most], draft) =>
    limit(draft, countOf(most)),
  ),
  clause(`${SELF} has (${COUNT}) ${LIMBS}, each of which can grapple (?:only )?one target`, ([most], draft) =>
    limit(draft, countOf(most)),
  ),
  clause(
    `${SELF} can't (?:(?!attack)[a-z]+|use (?:its|the same) [a-z]+ (?:on|against)|make [a-z]+ attacks against) (?:another target|other targets)`,
    (_, draft) => onlyTheHeld(draft),
  ),
  clause(`${SELF} can [a-z]+ only the grappled creature and has advantage on attack rolls to do so`, (_, draft) => {
    draft.power.modifiers = [{ advantage: "attack", if: HELD }];
    return onlyTheHeld(draft);
  }),
  clause(`${SELF} can automatically hit the target with its [a-z]+`, (_, draft) => {
    draft.power.modifiers = [{ succeed: "attack", if: HELD }];
    return draft.notes.grapple !== undefined;
  }),
  clause("provided that it has no creature grappled", (_, draft) => {
    draft.powers["count-held"] = structuredClone(COUNT_HELD);
    addTest(draft.power, "requires", "not self.holding");
  }),
];

// Grapples, and the limits on how many creatures one can hold.
import { type Block, keyOf } from "../../block.js";
import { type Clause, clause, ofTarget, ofUser } from "../clause.js";
import { EACH_OF_YOUR_TURNS } from "../clauses/damage.js";
import type { Context, Draft } from "../draft.js";
import { addEffect, guestOf, ownCondition } from "../lasting.js";
import { addTest, listAt, mapAt } from "../steps.js";
import { COUNT, countOf, TARGET } from "../words.js";

const HELD = "target.grappled by you";

/** Leaves its user with one `holding` for each creature that it holds. */
const COUNT_HELD = {
  ...EACH_OF_YOUR_TURNS,
  requires: HELD,
  effect: [
    { remove: "holding", target: "self" },
    { apply: { name: "holding", stacks: true }, value: "targets", target: "self", until: "start of your next turn" },
  ],
};

function grapple(draft: Draft, dc: string, { block }: Context): boolean {
  // A creature has one escape DC, and that is the first that it prints.
  const first = block.entries.find(({ text }) => /escape DC/i.test(text))?.text.match(/escape DC (\d+)/i)?.[1];
  if ((first ?? dc) !== dc || draft.scope.host) return false;
  mapAt(draft.trait, "stats").escapeDc = Number(dc);
  draft.notes.grapple = addEffect(draft, { apply: "grappled", until: "you are incapacitated" });
  return true;
}

function limit(draft: Draft, most: number): boolean {
  const { grapple } = draft.notes;
  const home = draft.effects.find(({ step }) => step === grapple);
  if (!home) return false;
  draft.powers["count-held"] = structuredClone(COUNT_HELD);
  addTest(home.step, "if", `self.holding < ${most}`);
  home.steps.push({ use: "count-held" });
  return true;
}

function onlyTheHeld(draft: Draft): boolean {
  addTest(draft.power, "requires", `${HELD} or not self.holding`);
  return limit(draft, 1);
}

function againstTheHeld({ power, notes }: Draft, kind: string): boolean {
  listAt(power, "modifiers").push({ [kind]: "attack", if: HELD });
  return notes.grapple !== undefined;
}

/** Whether a grapple of its own says that this attack cannot aim at whom it holds. */
export const isBarredFromHeld = (key: string, { entries }: Block): boolean =>
  entries.some(
    ({ text }) =>
      keyOf(/grappled, .* can['’]t be targeted by the [\w -]+['’]s ([\w ]+)\./i.exec(text)?.[1] ?? "") === key,
  );

const LIMBS = "[a-z]+(?: (?!and\\b)[a-z]+)??s";
const OTHERS = "(?:another (?:target|creature)|other (?:targets|creatures))";

export const grappleClauses: Clause[] = [
  ofTarget(
    "(?:is|be|becomes?|has the) (?:also )?grappled(?: condition| by you)? \\(escape dc (\\d+)\\)",
    ([dc], draft, context) => grapple(draft, dc, context),
  ),
  ofUser(`grapples ${TARGET} \\(escape dc (\\d+)\\)`, ([dc], draft, context) => grapple(draft, dc, context)),
  clause(`from one of (?:its )?(${COUNT}) ${LIMBS}`, ([most], draft) => limit(draft, countOf(most))),
  clause(`from (?:both|all ${COUNT})(?: of your| of its)? ${LIMBS}`, (_, draft) => limit(draft, 1)),
  clause("if you isn't already (?:grappling|constricting) (?:a|another) creature", (_, draft) => limit(draft, 1)),
  clause(`(?:if )?you doesn't have (${COUNT}) other creatures grappled`, ([most], draft) =>
    limit(draft, countOf(most)),
  ),
  ofUser(`has (${COUNT}) ${LIMBS}, each of which can grapple (?:only )?one (?:target|creature)`, ([most], draft) =>
    limit(draft, countOf(most)),
  ),
  ofUser(
    `can (?:grapple (?:only |up to )?(${COUNT}) (?:creature|target)s?|have (?:only |up to )?(${COUNT}) (?:creature|target)s? grappled)(?: by this action| in this way)? at (?:a|one) time`,
    (counts, draft) => limit(draft, countOf(counts.join(""))),
  ),
  ofUser(
    `can't (?:(?!attack)[a-z]+|use (?:its|this) [a-z]+ (?:on|against)|make [a-z]+ attacks against) ${OTHERS}`,
    (_, draft) => onlyTheHeld(draft),
  ),
  ofUser(
    "can [a-z]+ only the grappled creature and has advantage on attack rolls to do so",
    (_, draft) => againstTheHeld(draft, "advantage") && onlyTheHeld(draft),
  ),
  ofUser(`can't use the same ([a-z]+) (?:on|against) ${OTHERS}`, ([limb], draft, { block }) => {
    const count = new RegExp(`\\b(?:has|have up to) (${COUNT}) ${limb}s\\b`);
    const most = block.entries.map(({ text }) => count.exec(text)?.[1]).find(Boolean);
    return most !== undefined && limit(draft, countOf(most));
  }),
  // The other attack sees to that itself, in `isBarredFromHeld`.
  ofTarget(
    "can't be targeted by your ([a-z ]+)$",
    ([name], { scope, notes }, { block }) =>
      scope.host !== undefined &&
      scope.host === notes.grapple &&
      block.entries.some((entry) => keyOf(entry.name) === keyOf(name)),
  ),
  ofUser("can automatically hit the target with its [a-z]+", (_, draft) => againstTheHeld(draft, "succeed")),
  clause("provided that it has no creature grappled", (_, draft) => {
    draft.powers["count-held"] = structuredClone(COUNT_HELD);
    addTest(draft.power, "requires", "not self.holding");
  }),
  clause("ability checks made to escape this grapple have disadvantage", (_, draft) => {
    const guest = draft.notes.grapple && guestOf(draft, draft.notes.grapple);
    const modifier = { disadvantage: "checks", if: "event.escape-by-check" };
    return guest !== undefined && listAt(ownCondition(guest, draft), "modifiers").push(modifier);
  }),
];

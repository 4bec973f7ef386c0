// Grapples, and the limits on how many creatures one can hold.
import { type Block, keyOf } from "../../block.js";
import { type Clause, clause, ofTarget, ofUser, setAside } from "../clause.js";
import { EACH_OF_YOUR_TURNS } from "../clauses/damage.js";
import type { Context, Draft } from "../draft.js";
import { addEffect, guestOf, ownCondition } from "../lasting.js";
import { addTest, listAt, mapAt } from "../steps.js";
import { COUNT, countOf, TARGET } from "../words.js";
import { isMultiattack, stemOf } from "./features.js";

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
  if (!home.steps.some(({ use }) => use === "count-held")) home.steps.push({ use: "count-held" });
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
const OTHERS = "(?:another(?: target| creature|(?! [a-z]))|other (?:targets|creatures)|others)";
const HOLDS = "grapple (?:only )?(?:one|1|an?) (?:target|creature)";

/** How many of this limb the block says that it has. */
function limbsOf(limb: string, { entries }: Block): string | undefined {
  const count = new RegExp(`\\b(?:has|have up to) (${COUNT}) (?:[a-z]+ )?${limb.split(" ").at(-1)}s\\b`, "i");
  return entries.map(({ text }) => count.exec(text)?.[1]).find(Boolean);
}

/** "Can't use its claw on another target" ties up this attack, and "that claw" only one claw. */
function tieUp(draft: Draft, which: string, limb: string, { block }: Context): boolean {
  const most = which === "its" ? undefined : limbsOf(limb, block);
  if (most) return limit(draft, countOf(most));
  // One that strikes with several such limbs has the others free, and does not say how many.
  const several = new RegExp(`\\b(?:two|three|four|five|six) (?:with its )?${limb.split(" ").at(-1)}`, "i");
  if (/^th(?:is|at)$/.test(which) && block.entries.some((entry) => isMultiattack(entry) && several.test(entry.text))) {
    setAside(draft);
    return true;
  }
  const isOther = block.entries.some(({ name }) => stemOf(name) === stemOf(limb) && keyOf(name) !== draft.key);
  return which !== "the same" && !isOther && onlyTheHeld(draft);
}

export const grappleClauses: Clause[] = [
  ofTarget(
    "(?:(?:is|be|becomes?|has the) )?(?:also )?grappled(?: condition| by you)? \\(escape dc (\\d+)\\)(?: by you)?",
    ([dc], draft, context) => grapple(draft, dc, context),
  ),
  ofUser(`grapples ${TARGET} \\(escape dc (\\d+)\\)`, ([dc], draft, context) => grapple(draft, dc, context)),
  clause(`from one of (?:its )?(${COUNT}) ${LIMBS}`, ([most], draft) => limit(draft, countOf(most))),
  clause(`from (?:both|all ${COUNT})(?: of your| of its)? ${LIMBS}`, (_, draft) => limit(draft, 1)),
  clause(
    "(?:if )?(?:you|it) isn't already (?:grappling|constricting)(?: (?:a|another) (?:creature|target))?",
    (_, draft) => limit(draft, 1),
  ),
  clause(
    `(?:if )?(?:you|it) doesn't (?:already )?have (${COUNT}|another) (?:others|(?:other )?(?:creature|target)s?) grappled`,
    ([most], draft) => limit(draft, countOf(most)),
  ),
  clause(
    `(?:(?:you|it) )?has (${COUNT}) ${LIMBS},? (?:each (?:of which )?can ${HOLDS}|and can ${HOLDS} with each)|each of (?:its|your) (${COUNT}) ${LIMBS} can ${HOLDS}`,
    (counts, draft) => limit(draft, countOf(counts.join(""))),
  ),
  ofUser(`can't grapple ${OTHERS}`, (_, draft) => limit(draft, 1)),
  clause(`(${COUNT}) creatures can be grappled at a time`, ([most], draft) => limit(draft, countOf(most))),
  ofUser(
    "can (?:grapple any number of creatures|have any number of creatures grappled)(?: in this way| at a time)?",
    (_, { notes }) => notes.grapple !== undefined,
  ),
  ofUser(
    `can (?:grapple (?:only |up to )?(${COUNT}) (?:creature|target)s?|have (?:only |up to )?(${COUNT}) (?:creature|target)s? grappled)(?: by this action| in this way)? at (?:a time|one time|once)`,
    (counts, draft) => limit(draft, countOf(counts.join(""))),
  ),
  ofUser(
    `can't (?!attack|grapple)[a-z]+ ${OTHERS}|can (?!attack)[a-z]+ only (?:this|that) (?:target|creature)`,
    (_, draft) => onlyTheHeld(draft),
  ),
  ofUser(
    `can't use (its|this|that|the same) ([a-z ]+?) (?:on|against|to attack) ${OTHERS}`,
    ([which, limb], draft, context) => tieUp(draft, which, limb, context),
  ),
  ofUser(`can't attack ${OTHERS} with (its|this|that|the same) ([a-z]+)`, ([which, limb], draft, context) =>
    tieUp(draft, which, limb, context),
  ),
  ofUser(
    `can't (?:make (?:an? )?([a-z ]+?) attacks? against|use ([a-z ]+?) on) ${OTHERS}`,
    (limbs, draft, context) =>
      !/^(?:its|this|that|the) /.test(limbs.join("")) && tieUp(draft, "its", limbs.join(""), context),
  ),
  ofUser(
    "can [a-z]+ only the grappled creature and has advantage on attack rolls to do so",
    (_, draft) => againstTheHeld(draft, "advantage") && onlyTheHeld(draft),
  ),
  // The other attack sees to that itself, in `isBarredFromHeld`.
  ofTarget(
    "can't be targeted by your ([a-z ]+)$",
    ([name], { scope, notes }, { block }) =>
      scope.host !== undefined &&
      scope.host === notes.grapple &&
      block.entries.some((entry) => keyOf(entry.name) === keyOf(name)),
  ),
  ofUser("can automatically hit the target with its [a-z]+(?: (?!and\\b)[a-z]+(?= and |$))?", (_, draft) =>
    againstTheHeld(draft, "succeed"),
  ),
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

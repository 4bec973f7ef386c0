import { aside, type Clause, clause, ofTarget } from "../clause.js";
import { EACH_TURN } from "../clauses/damage.js";
import type { Draft } from "../draft.js";
import { endAt, latestEffect, namesIn, ownCondition, theEffect } from "../lasting.js";
import { aimOnlyAt, append, listAt, turnTo } from "../steps.js";
import { wakingPowers } from "../waking.js";
import { ABILITY, AMOUNT, FIFTH_CONDITION, FLAVOUR, ITS, SAVE, TARGET } from "../words.js";

const REPEATS = `(?:can repeat|must repeat|repeats) (?:the|this|its) ${SAVE}`;
const IMMUNE = `(?:is |becomes )?immune (?:to ${FLAVOUR}(?: \\(but not ${FLAVOUR}\\))? )?(?:for )?(?:the next )?(?:24 hours|1 day|(1) hour)`;
const SAVED = `(?:if ${ITS} ${SAVE} (?:is successful|succeeds)|(?:if|when) ${TARGET} (?:makes|succeeds on) (?:its|the|this|a) ${SAVE}|save(?=/))`;
const FRIEND = "(?:someone|another creature|a creature(?: within 5 ft of it)?)";

const saveOf = ({ notes, current }: Draft) => (notes.roller ?? current).save;

function repeatEachTurn(draft: Draft, when = "at the end of each of its turns"): boolean {
  const [step, save] = [theEffect(draft), saveOf(draft)];
  if (!step || !save || !when.includes("the end") || when.includes("your")) return false;
  step.save = save;
  Object.assign(draft.scope, { isPending: false, when: undefined, open: [] });
  return endAt(step, "save ends");
}

function repeatOnce(draft: Draft): boolean {
  Object.assign(draft.notes, { repeatedOnce: draft.lasting, isUnfinished: true });
  return repeatEachTurn(draft);
}

/** What follows happens if the repeated save fails, in place of the first effect. */
function secondFailure(draft: Draft): boolean {
  const first = draft.notes.repeatedOnce;
  if (!first) return false;
  first.onFailedSave = [{ remove: namesIn(first).join(", "), each: "self is creator" }];
  Object.assign(draft.notes, {
    roller: draft.current,
    repeatedOnce: undefined,
    isUnfinished: false,
    isUndecided: false,
  });
  turnTo(draft, first, "onFailedSave");
  return delete draft.lasting;
}

/** Its bearer spends its action on the check each turn, until it succeeds. */
function escapeBy(draft: Draft, check: string, dc: string): boolean {
  const step = theEffect(draft);
  if (!step || step.until || step.ongoing || step.modifier || typeof step.apply !== "string") return false;
  step.apply = { name: `caught-by-${draft.key}`, includes: [step.apply], cannot: ["action"] };
  step.onEnd = { spend: { action: 1 } };
  return endAt(step, "start of its next turn", `not self.incapacitated and 1d20 + self.${check} >= ${dc}`);
}

/** Those who have shaken a power off are no longer its targets. */
function immunity(draft: Draft, hours: string, alsoOnEnd = false): boolean {
  const { current, lasting } = draft;
  if (!current.save || (alsoOnEnd && !lasting)) return false;
  const name = `immune-to-${draft.key}`;
  const step = () => ({ apply: { name }, until: hours ? "60 minutes" : "end of day" });
  listAt(current, "success").push(step());
  if (alsoOnEnd && lasting) append(lasting, "onEnd", step());
  const isToAll = /\bimmune to (?:[\w' ]{1,40} of )?(?:any|all|every)\b/i.test(draft.sentence ?? "");
  return aimOnlyAt(draft, `not target.${name}${isToAll ? "" : " by you"}`);
}

export const endingClauses: Clause[] = [
  aside(
    `^(?:${ABILITY} saving throw: dc \\d+|(?:subsequent failures|failure): (?:the poisoned target's|${ITS}) hit point maximum decreases by ${AMOUNT}(?: and doesn't return to normal until the poisoned condition ends on the target)?|success: the [a-z]+ condition ends)$`,
    ({ notes }) => notes.isLater === true,
  ),
  ofTarget(`${REPEATS} (${EACH_TURN})`, ([when], draft) => repeatEachTurn(draft, when)),
  ofTarget(`${REPEATS} at the end of its next turn(?: if it is still ${FIFTH_CONDITION})?`, (_, draft) =>
    repeatOnce(draft),
  ),
  ofTarget(`${REPEATS} every 24 hours(?: that elapse)?`, (_, draft) => {
    draft.notes.isLater = true;
    return draft.lasting !== undefined && endAt(draft.lasting, "end of day");
  }),
  ofTarget(
    `(?:can make|must make|makes) (?:a|another) dc (\\d+) (${ABILITY}) saving throw (${EACH_TURN})(?=,? ending)`,
    ([dc, ability, when], draft) => saveOf(draft) === `${ability.slice(0, 3)} vs ${dc}` && repeatEachTurn(draft, when),
  ),
  ofTarget(REPEATS, (_, draft) => repeatEachTurn(draft, draft.scope.when ?? "")),
  clause(`until the end of its next turn, (?:at which point|when) it ${REPEATS}`, (_, draft) => repeatOnce(draft)),
  clause(
    `ending the (?:effect|[a-z]+ condition|condition|curse|poison)(?: on itself)?(?: early)? (?:on a success|with a successful save)`,
    (_, { lasting }) => lasting?.until !== undefined,
  ),
  // Everyone is taken to stay in sight of everyone.
  clause("with disadvantage if you is within (?:its )?line of sight", (_, draft) => {
    const step = draft.lasting;
    const disadvantage = `saves.${String(step?.save).slice(0, 3)}`;
    return (
      step?.save !== undefined &&
      listAt(ownCondition(step, draft), "modifiers").push({ disadvantage, if: `event.${draft.key}` })
    );
  }),
  clause(
    "whenever the (?:poisoned |cursed )?target finishes a long rest, it is subjected to the following effect",
    (_, { notes, lasting }) => {
      notes.isLater = true;
      return lasting !== undefined && endAt(lasting, "end of day");
    },
  ),
  clause(
    "after (\\d+ minutes?), it succeeds automatically",
    ([span], { lasting }) => lasting !== undefined && endAt(lasting, span),
  ),
  clause(
    "on a success(?:ful save)?, the effect ends(?: (?:on|for) (?:the target|it))?",
    (_, { notes, lasting }) => notes.repeatedOnce !== undefined || lasting?.save !== undefined,
  ),
  clause("second failure:|on a (?:failure|failed save),", (_, draft) => secondFailure(draft)),
  clause(`instead of the ${FIFTH_CONDITION} condition`, (_, { outcome }) => outcome === "onFailedSave"),
  clause(
    `(?:as an action, )?(?:the restrained (?:target|creature)|${TARGET}) can (?:(?:use|take) (?:its|an) action to )?make a dc (\\d+) (${ABILITY})(?: \\((athletics|acrobatics)\\))? check(?<=action.*)(?: to (?:free itself|escape|break free)(?: or another creature(?: in an? [a-z]+)?)?)?, (?:bursting|breaking|escaping|ending|freeing)(?: ${FLAVOUR})? on a success`,
    ([dc, ability, skill], draft) => escapeBy(draft, skill || ability.slice(0, 3), dc),
  ),
  clause(
    `(?:or )?(?:until |if )?${FRIEND} (?:uses|takes|can use) (?:an|its) action to (?:wake ${TARGET}(?: up)?|(?:shake|slap|shake or slap) ${TARGET} awake)`,
    (_, draft) => {
      Object.assign(draft.powers, wakingPowers("not target.incapacitated", "action"));
      return namesIn(latestEffect(draft) ?? {}).includes("unconscious");
    },
  ),

  clause(`a (?:target|creature) that (?:succeeds on the ${SAVE}|successfully saves) ${IMMUNE}`, ([hours], draft) =>
    immunity(draft, hours),
  ),
  clause(
    `${SAVED}((?: or |/)(?:if )?(?:the )?effect ends(?: (?:for|on) it)?)?[,:]? (?:${TARGET} )?${IMMUNE}`,
    ([ends, hours], draft) => immunity(draft, hours, ends !== ""),
  ),
  ofTarget(IMMUNE, ([hours], draft) => draft.outcome === "success" && immunity(draft, hours)),
];

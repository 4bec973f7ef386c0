// The attack rolls and saving throws of 5e, in the 2014 and the 2024 wording.
import { type Clause, clause, ofTarget, openEnded } from "../clause.js";
import { gate } from "../clauses/gates.js";
import type { Draft } from "../draft.js";
import { addStep, aimOnlyAt, append, listAt, stepsIn, turnTo } from "../steps.js";
import { circumstanceOf, testOf } from "../tests.js";
import { readTrigger } from "../triggers.js";
import { ABILITY, SAVE, TARGET } from "../words.js";
import { aim } from "./targets.js";

const AGAINST = "(?: against (this magic|disease|poison|being (?:magically )?[a-z]+))?";
const THROW = `(?:must (?:then )?(?:succeed on|make(?: on)?)|makes) an? dc (\\d+) (${ABILITY}) saving throw${AGAINST}(,? or)?`;

function turnToResult(draft: Draft, outcome: string): boolean {
  const { notes } = draft;
  turnTo(draft, notes.roller ?? draft.current, outcome);
  Object.assign(notes, { roller: undefined, isUndecided: false, lastTest: undefined });
  delete draft.lasting;
  draft.scope.isDecided = true;
  return draft.current.save !== undefined;
}

/** A roll after a hit is a second power, which the hit uses. */
function rollAfterHit(draft: Draft, suffix: string): boolean {
  const { power, powers, notes } = draft;
  const key = `${draft.key}-${suffix}`;
  if (draft.current !== power || draft.outcome !== "hit" || draft.scope.host || draft.scope.when) return false;
  draft.scope.tests.push(...(notes.subjected ?? []));
  addStep(draft, { use: key });
  powers[key] = { range: notes.thrown ?? power.range };
  turnTo(draft, powers[key], "hit");
  return true;
}

function openSave(draft: Draft, [dc, ability, against = "", or]: string[]): boolean {
  const { power, notes, scope } = draft;
  if (draft.current.save || notes.roller) return false;
  const isOpened = power.attack
    ? rollAfterHit(draft, "save")
    : notes.isAimed && !scope.when && scope.tests.every((test) => aimOnlyAt(draft, test));
  if (!isOpened) return false;
  draft.current.save = `${ability.slice(0, 3)} vs ${dc}`;
  if (against.includes("magic")) append(draft.current, "keywords", "magical");
  if (against === "disease") append(draft.current, "keywords", "disease");
  delete notes.isUnfinished;
  turnToResult(draft, "fail");
  notes.isUndecided = draft.scope.isDecided = Boolean(or);
  return true;
}

function halfOnSuccess(draft: Draft): boolean {
  const { current, notes, scope } = draft;
  if (draft.outcome !== "fail" || notes.secondBlow || !stepsIn(current, "fail").some(({ damage }) => damage))
    return false;
  listAt(current, "success").push({ damage: "half" });
  notes.isUndecided = true;
  Object.assign(scope, { steps: [], isDecided: false });
  return true;
}

const failsBy = (draft: Draft, margin: number) => draft.outcome === "fail" && gate(draft, `event.margin <= ${-margin}`);

/** Whether the sentence leaves no doubt on which result of a save its steps happen. */
export function isPlaced({ notes, scope, outcome }: Draft): boolean {
  if (!notes.isUndecided || scope.isDecided || scope.tests.some((test) => test.includes("event.margin"))) return true;
  return scope.steps.every(({ target }) => target === "self" && outcome === "effect");
}

export const attackClauses: Clause[] = [
  clause(
    "(?:melee|ranged|melee or ranged) (?:(weapon|spell) )?attack(?: roll)?: ?([+-]\\d+)(?: to hit)?",
    ([kind, bonus], draft) => {
      if (draft.power.attack || draft.power.save) return false;
      draft.power.attack = bonus;
      if (kind) append(draft.power, "keywords", kind === "spell" ? "magical" : "weapon");
      draft.outcome = "hit";
      draft.notes.isUnfinished = true;
      return true;
    },
  ),
  openEnded(
    "\\(with advantage (?:if|during) ",
    circumstanceOf,
    ({ meaning }, { power }) =>
      power.attack !== undefined && listAt(power, "modifiers").push({ advantage: "attack", if: meaning }),
  ),
  clause("reach (\\d+) ft", ([feet], draft) => {
    // A swarm's reach of 0 is into its own space, which nobody can share here.
    draft.power.range = `melee ${Math.max(5, Number(feet))} ft`;
    return draft.power.attack !== undefined;
  }),
  clause("(?:or )?ranged? (\\d+)(?: ft)?(/\\d+)? ft", ([near, far], draft) => {
    if (draft.power.range) draft.notes.thrown = `ranged ${near}${far} ft`;
    else draft.power.range = `ranged ${near}${far} ft`;
    return draft.power.attack !== undefined;
  }),
  clause("one ([^.:]+?)(?=$|\\.? hit:)", ([words], draft) => {
    const test = draft.power.attack !== undefined && draft.power.hit === undefined ? testOf(words) : undefined;
    return test !== undefined && aimOnlyAt(draft, test);
  }),
  clause("hit:", (_, { power, notes }) => power.attack !== undefined && !power.hit && delete notes.isUnfinished),
  clause("miss:", (_, draft) => {
    turnTo(draft, draft.power, "miss");
    return draft.power.attack !== undefined;
  }),
  ofTarget(`must (?:succeed on|win) an? (${ABILITY}) contest against you or`, ([ability], draft) => {
    const short = ability.slice(0, 3);
    return rollAfterHit(draft, "contest") && Object.assign(draft.current, { opposed: `${short} vs ${short}` });
  }),
];

export const saveClauses: Clause[] = [
  ofTarget(THROW, (groups, draft) => openSave(draft, groups)),
  clause(
    `((?:each|every|all|one|up to|any) .+?) ${THROW}`,
    ([who, ...save], draft) => !draft.power.attack && aim(draft, who) && openSave(draft, save),
  ),
  ofTarget("is subjected to the following effect|must make the following saving throw", (_, { notes, scope }) => {
    Object.assign(notes, { subjected: [...scope.tests], isUnfinished: true });
    scope.isPending = false;
  }),
  clause(`(${ABILITY}) saving throw: dc (\\d+)(?:, (.+))?$`, ([ability, dc, who], draft) => {
    const isKnown = /^the (?:triggering creature|target)$/.test(who) && draft.notes.isAimed;
    return (!who || isKnown || (!draft.power.attack && aim(draft, who))) && openSave(draft, [dc, ability]);
  }),
  clause(
    "(?<!^|[.:] )on a (?:failed save|failure)",
    (_, { outcome, scope }) => outcome === "fail" && scope.steps.length > 0,
  ),
  clause("(?:or )?(?:takes? |taking )?half as much(?: damage)? on a (?:successful (?:one|save)|success)", (_, draft) =>
    halfOnSuccess(draft),
  ),
  clause(
    `(?:first )?failure:|on a (?:failed save|failure),|if (?:the ${SAVE} fails|${TARGET} fails(?: the ${SAVE})?),`,
    (_, draft) => !draft.notes.repeatedOnce && !draft.notes.roller && turnToResult(draft, "fail"),
  ),
  clause(
    `success:|on a (?:successful save|success),|if (?:the ${SAVE} (?:is successful|succeeds)|${TARGET} succeeds(?: on the ${SAVE})?),`,
    (_, draft) => !draft.notes.repeatedOnce && turnToResult(draft, "success"),
  ),
  clause("failure or success:", (_, draft) => turnToResult(draft, "effect")),
  clause(
    `if (?:the ${SAVE} fails|${TARGET} fails(?: the ${SAVE})?) by (\\d+) or more,|failure by (\\d+) or more:`,
    (groups, draft) => failsBy(draft, Number(groups.join(""))),
  ),
  clause(`if its ${SAVE} result is (\\d+) or lower,`, ([most], draft) =>
    failsBy(draft, Number(String(draft.current.save).split(" vs ")[1]) - Number(most)),
  ),
  clause("trigger: (.+)|((?:when|whenever) [^,]+),", (groups, draft) => {
    draft.notes.isAimed = true;
    return draft.section === "reaction" && !draft.power.trigger && readTrigger(groups.join(""), draft.power);
  }),
  clause("response ?[-:] ?", (_, draft) => draft.power.trigger !== undefined),
  clause(
    "you can't take this action again until the start of its next turn",
    (_, { power }) => !power.usage && Object.assign(power, { usage: "1/round" }),
  ),
];

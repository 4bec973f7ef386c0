// The attack rolls and saving throws of 5e, in the 2014 and the 2024 wording.
import type { Data } from "../../block.js";
import { type Clause, clause, ofTarget, openEnded, setAside } from "../clause.js";
import { gate } from "../clauses/gates.js";
import type { Draft } from "../draft.js";
import { addStep, aimOnlyAt, append, detour, listAt, stepsIn, turnTo } from "../steps.js";
import { circumstanceOf, testOf } from "../tests.js";
import { readTrigger } from "../triggers.js";
import { ABILITY, COUNT, countOf, SAVE, TARGET } from "../words.js";
import { aim } from "./targets.js";

const AGAINST = "(?: against (this magic|disease|poison|being (?:magically )?[a-z]+))?";
const THROW = `(?:must (?:then |also )?(?:succeed(?: on| at)?|make(?: on)?)|(?:each )?makes?) an? dc (\\d+) (${ABILITY}) saving throw${AGAINST}(,? or)?`;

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
  // It is for the one who was hit, even where the attack was against all in reach.
  powers[key] = { range: notes.thrown ?? (power.range && String(power.range).replace("close burst", "melee")) };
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
  // A charge that is told of after a save may have nothing to do with it.
  if (outcome === "fail" && !scope.isDecided && scope.tests.some((test) => test.includes("self.moved"))) return false;
  if (!notes.isUndecided || scope.isDecided || scope.tests.some((test) => test.includes("event.margin"))) return true;
  return scope.steps.every(({ target }) => target === "self" && outcome === "effect");
}

const isUnrolled = (power: Data): boolean => power.attack !== undefined && power.hit === undefined;

/** A distance with no word before it is a reach, unless the attack is a ranged one. */
function reach({ power, notes }: Draft, [before, near, far, after]: string[]): boolean {
  const isReach = before === "reach" || after !== "" || (!before && !notes.isShot && !power.range);
  // A swarm's reach of 0 is into its own space, which nobody can share here.
  if (isReach && !far) power.range = `melee ${Math.max(5, Number(near))} ft`;
  else if (power.range) notes.thrown = `ranged ${near}${far} ft`;
  else power.range = `ranged ${near}${far} ft`;
  return isUnrolled(power);
}

/** Whom an attack is made against: "one prone creature", "up to two targets", "all creatures in reach". */
function strikeAt(draft: Draft, number: string, words: string): boolean {
  const { power, notes } = draft;
  const feet = /^melee (\d+ ft)/.exec(String(power.range))?.[1];
  const isEach = /^(?:all|each|every)$/.test(number);
  // Nobody shares a space here, so it strikes one, and the sentence is listed.
  const isEngulfing = isEach && words.endsWith("in your space");
  const isAll = isEach && !isEngulfing;
  if (isEngulfing) setAside(draft);
  const test = testOf(words.replaceAll(",", "").replace(new RegExp(` (?:(?:with)?in reach|within ${feet})$`), ""));
  const count = countOf(number.replace("up to ", ""));
  if (test === undefined || !isUnrolled(power) || /^an?$/.test(number)) return false;
  if (isAll) power.range = `close burst ${feet}`;
  else if (count > 1) power.target = `up to ${count} enemies`;
  return (!isAll || (feet !== undefined && !notes.thrown)) && aimOnlyAt(draft, test);
}

export const attackClauses: Clause[] = [
  clause(
    "(?:(melee|ranged|melee or ranged)(?: (weapon|spell|magical))?(?: attack)?(?: roll)?[:.,]? ?|^(?=.{2,3} to hit))([+-] ?\\d+)(?: to hit)?",
    ([way, kind, bonus], draft) => {
      if (draft.power.attack || draft.power.save) return false;
      draft.power.attack = bonus.replace(" ", "");
      if (kind) append(draft.power, "keywords", kind === "weapon" ? "weapon" : "magical");
      draft.notes.isShot = way === "ranged";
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
  clause("(?:or )?(?:(reach|ranged?) )?(\\d+)(?:(?: ft)?(/\\d+)(?: ft)?(?: range)?| ft( reach)?)", (words, draft) =>
    reach(draft, words),
  ),
  clause(`(${COUNT}|up to ${COUNT}|all|each|every) ([^.:]+?)[,.]*(?=$| hit:)`, ([number, words], draft) =>
    strikeAt(draft, number, words),
  ),
  clause("hit(?:[:.]|$)", (_, { power, notes }) => isUnrolled(power) && delete notes.isUnfinished),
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
    `((?:each|every|all|one|up to|any|an?|creatures|targets|those) .+?) ${THROW}`,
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
  clause("(?<!^|[.:] )on a (?:failed save|failure)", (_, { outcome, scope, notes }) => {
    notes.isUndecided = scope.isDecided = true;
    return outcome === "fail" && scope.steps.length > 0;
  }),
  // After a hit's save, "the attack deals" is of the hit again.
  clause("(?:the|this) attack(?= deals)", (_, draft) => {
    const { power, current, scope } = draft;
    if (!power.attack || current === power || scope.isDecided) return false;
    detour(draft, power, "hit");
    scope.isDecided = true;
    return true;
  }),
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
  clause(`(.+) ha(?:s|ve) (advantage|disadvantage) on (?:the|this) ${SAVE}$`, ([who, kind], { current }) => {
    const test = testOf(who);
    return Boolean(test && current.save) && listAt(current, "modifiers").push({ [kind]: "savesAgainst", if: test });
  }),
  clause(
    `an? (?:creature|target) that fails(?: (?:the|this|its) ${SAVE})?(?= (?!by )[a-z])`,
    (_, draft) => !draft.notes.repeatedOnce && !draft.notes.roller && turnToResult(draft, "fail"),
  ),
  ofTarget("(?:suffers|takes) no other effects?", (_, { outcome }) => outcome === "success"),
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

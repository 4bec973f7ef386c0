// Putting steps and tests on a draft.
import type { Data } from "../block.js";
import { type Draft, newScope } from "./draft.js";
import { STATE, whole } from "./words.js";

export const OUTCOMES = ["hit", "miss", "onCrit", "fail", "success", "effect"];

/** Adds to a key that holds one value or a list. */
export function append(holder: Data, key: string, ...values: unknown[]): void {
  const all = [...new Set([holder[key] ?? [], ...values].flat())];
  holder[key] = all.length === 1 ? all[0] : all;
}

export function mapAt(holder: Data, key: string): Data {
  holder[key] ??= {};
  return holder[key] as Data;
}

/** The list under a key, such as the steps of an outcome. Until they are tidied, damage is `{damage: "2d6 fire"}`. */
export function listAt<T = Data>(holder: Data, key: string): T[] {
  if (!Array.isArray(holder[key])) holder[key] = holder[key] === undefined ? [] : [holder[key]];
  return holder[key] as T[];
}

/** Like `listAt`, for a look that leaves no empty list behind. */
export const stepsIn = (holder: Data, key: string): Data[] => [holder[key] ?? []].flat() as Data[];

/** An empty test always holds. */
export function allOf(tests: unknown[]): string {
  const real = [...new Set(tests.filter(Boolean).map(String))];
  return real.map((test) => (real.length > 1 && test.includes(" or ") ? `(${test})` : test)).join(" and ");
}

export function not(test: string): string {
  if (/^not \S+$/.test(test)) return test.slice(4);
  return test.includes(" ") ? `not (${test})` : `not ${test}`;
}

/** Adds a test to a step's `if` or a power's `requires`. */
export function addTest(holder: Data, key: "if" | "requires", test: string): void {
  if (test) holder[key] = allOf([holder[key], test]);
}

/** Adds a step to the current outcome, for the sentence's subject and under its tests. */
export function addStep(draft: Draft, step: Data): Data {
  const { scope } = draft;
  const test = allOf([...scope.tests, step.if]);
  if (test) step.if = test;
  else delete step.if;
  if (scope.who) step.target ??= scope.who;
  const steps = listAt(draft.current, draft.outcome);
  // A test of what the target already was must come before the step that makes it so.
  steps.splice(scope.lesser ? steps.indexOf(scope.lesser) : steps.length, 0, step);
  scope.steps.push(step);
  if (scope.until || scope.when) scope.timed = [...(scope.timed ?? []), step];
  scope.said.push(step);
  Object.assign(scope, { isPending: false, ended: [] });
  return step;
}

/** Sends the steps that follow to another outcome, as a label does. Nothing of the sentence so far holds for them. */
export function turnTo(draft: Draft, current: Data, outcome: string): void {
  Object.assign(draft, { current, outcome, scope: newScope() });
}

/** The same for the rest of this sentence alone. */
export function detour(draft: Draft, current: Data, outcome: string): void {
  draft.scope.resume ??= { current: draft.current, outcome: draft.outcome };
  Object.assign(draft, { current, outcome });
}

export const isArea = (power: Data): boolean => /burst|blast|cone|cube|line|wall/.test(String(power.range));
export const hasRoll = (power: Data): boolean => power.attack !== undefined || power.save !== undefined;

/** Lets a power aim only at those who pass a test. An area still catches the others, whom `spareOthers` lets go. */
export function aimOnlyAt(draft: Draft, test: string): boolean {
  addTest(draft.current, "requires", test);
  if (!/target\.|distance/.test(test) || !isArea(draft.current)) return true;
  draft.notes.onlyIf = allOf([draft.notes.onlyIf, test]);
  return draft.current === draft.power;
}

export function spareOthers({ power, notes: { onlyIf } }: Draft): void {
  if (!onlyIf) return;
  if (power.attack) listAt(power, "modifiers").push({ fail: "attack", if: not(onlyIf) });
  const outcomes = power.attack ? ["miss", "effect"] : OUTCOMES;
  for (const step of outcomes.flatMap((outcome) => stepsIn(power, outcome)))
    if (!step.target && !step.zone) addTest(step, "if", onlyIf);
}

const CONDITION = whole(STATE);

/** Whether a modifier is good for its bearer. */
export function helps({ add, to, advantage, disadvantage, multiply }: Data): boolean {
  const isLess = String(add).startsWith("-");
  return [to, advantage, disadvantage].some((what) => what === "attacksAgainst" || what === "damageTaken")
    ? isLess || Number(multiply) < 1 || Boolean(disadvantage)
    : Boolean(advantage) || (add !== undefined && !isLess);
}

export function isBenefit(step: Data): boolean {
  const conditions = stepsIn(step, "apply");
  const modifiers = [...stepsIn(step, "modifier"), ...conditions.flatMap((each) => stepsIn(each, "modifiers"))];
  return (
    step.heal !== undefined ||
    step.tempHp !== undefined ||
    step.do === "save" ||
    step.use === "healing-surge" ||
    CONDITION.test(String(step.remove)) ||
    modifiers.some(helps) ||
    conditions.some((each) => each.resist || String(each) === "invisible")
  );
}

/** A benefit with no `target` would go to the power's user, whom the text did not name. */
export function aimBenefits(power: Data): void {
  if (/\ball(?:y|ies)\b/.test(String(power.target)) || power.range === "personal") return;
  for (const step of OUTCOMES.flatMap((outcome) => stepsIn(power, outcome)))
    if (isBenefit(step)) step.target ??= "target";
}

const ZONE_OUTCOMES = ["startOfTurn", "endOfTurn", "onEnter"];

/** Writes steps in their short forms. */
export function tidy(holder: Data, outcomes = OUTCOMES): void {
  for (const outcome of outcomes) {
    const steps = holder[outcome];
    if (!Array.isArray(steps)) continue;
    for (const { zone } of steps) if (zone) tidy(zone, ZONE_OUTCOMES);
    const short = steps.map((step) => (step.damage && Object.keys(step).length === 1 ? step.damage : step));
    if (short.length === 0) delete holder[outcome];
    else holder[outcome] = short.length === 1 ? short[0] : short;
  }
}

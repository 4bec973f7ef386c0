// Which step a lasting effect joins, when it ends, and effects that last for as long as another does.

import type { Data } from "../block.js";
import { Keys } from "../keys.js";
import type { Draft, DraftEffect } from "./draft.js";
import { addStep, allOf, append, hasRoll, listAt } from "./steps.js";

const appliedBy = (step: Data): (string | Data)[] => [step.apply ?? []].flat() as (string | Data)[];
export const namesIn = (step: Data): string[] =>
  appliedBy(step).map((each) => (typeof each === "string" ? each : String(each.name)));

/** Adds a step that lasts, and shares its duration with no other. */
export function addEffect(draft: Draft, step: Data): Data {
  draft.lasting = addStep(draft, step);
  const { current: power, outcome, sentence } = draft;
  draft.effects.push({ step, steps: listAt(power, outcome), power, sentence });
  return step;
}

/** The step with which this power has put the condition on its target. */
export const stepThatApplies = ({ effects }: Draft, name: string): Data | undefined =>
  effects.findLast(({ step, host }) => !host && !step.target && namesIn(step).includes(name))?.step;

/** The step of what lasts while `host` does. It is apart, so that immunity to that effect stops it too. */
export function guestOf(draft: Draft, host: Data, isDecided = draft.scope.isDecided): Data | undefined {
  const home = draft.effects.find(({ step }) => step === host);
  const [name] = namesIn(host);
  if (!home || !name || draft.scope.who) return undefined;
  const more = draft.scope.tests.filter((test) => !String(host.if).includes(test));
  const test = allOf(more);
  // What a later roll decides stays under that roll.
  const power = isDecided && hasRoll(draft.current) ? draft.current : home.power;
  const steps = power === home.power ? home.steps : listAt(power, draft.outcome);
  let guest = draft.effects.find((each) => each.host === host && each.test === test && each.steps === steps)?.step;
  if (!guest) {
    guest = { if: allOf([host.if, `target.${name} by you`, test]) };
    // Straight after its host, before another step can change what their test reads.
    steps.splice(steps.indexOf(host) + 1 || steps.length, 0, guest);
    draft.effects.push({ step: guest, steps, power, host, test });
  }
  draft.lasting = host;
  Object.assign(draft.scope, { isPending: false, ended: [guest] });
  return guest;
}

/** Makes a step that waits for its duration into part of what lasts while `host` does. */
export function lodge(draft: Draft, step: Data, host: Data): boolean {
  const effect = draft.effects.find((each) => each.step === step);
  const guest = step !== host && !step.modifier && !step.target ? guestOf(draft, host, true) : undefined;
  if (!effect || !guest) return false;
  draft.effects.splice(draft.effects.indexOf(effect), 1);
  effect.steps.splice(effect.steps.indexOf(step), 1);
  for (const key of ["apply", "ongoing"]) if (step[key]) append(guest, key, step[key]);
  draft.scope.open = [];
  return true;
}

/** Effects that are listed together share a step, and so the duration that follows them, and its save. */
export function lastingStep(draft: Draft): Data | undefined {
  const { scope } = draft;
  if (scope.host) return guestOf(draft, scope.host);
  const last = scope.open.at(-1);
  const isHere = last && listAt(draft.current, draft.outcome).includes(last);
  if (isHere && last.target === scope.who && (last.if ?? "") === allOf(scope.tests) && !last.zone && !last.stacks) {
    scope.said.push(last);
    return last;
  }
  const step = addEffect(draft, scope.until ? { until: scope.until } : {});
  scope.open.push(step);
  return step;
}

/** The step's condition for what has no name in the rules, such as a halved speed. */
export function ownCondition(step: Data, draft: Draft): Data {
  const prefix = `${draft.key}-effect`;
  const known = appliedBy(step).find((each) => typeof each !== "string");
  if (known && String(known.name).startsWith(prefix)) return known;
  const taken = draft.effects.flatMap((each) => namesIn(each.step));
  const made = { name: new Keys(taken).take(prefix) };
  append(step, "apply", made);
  return made;
}

/** Tags the target for as long as a modifier of someone else's lasts, and gives the test by which that knows it. */
export function tagTarget(draft: Draft): string | undefined {
  const { scope } = draft;
  const { who, said } = scope;
  if (!who || scope.host || scope.modifiersOf || draft.section === "trait") return undefined;
  if (!scope.tag || !scope.open.includes(scope.tag)) {
    Object.assign(scope, { who: undefined, said: [] });
    scope.tag = lastingStep(draft);
    Object.assign(scope, { who, said });
  }
  return scope.tag && `target.${ownCondition(scope.tag, draft).name}${who === "self" ? " by you" : ""}`;
}

const isEvent = (until: unknown): boolean => /^(?:it |an? |end of a turn)/.test(String(until));

/** One more way for an effect to end. `untilIf` would narrow every event among them, so it allows no second. */
export function endAt(step: Data, until: string, untilIf?: string): boolean {
  if (isEvent(until) && (step.untilIf || (untilIf && [step.until].flat().some(isEvent)))) return false;
  append(step, "until", until);
  if (untilIf) step.untilIf = untilIf;
  return true;
}

/** Gives a duration to the effects that wait for one or, after "or", one more to those that just got theirs. */
export function endOpen({ scope }: Draft, end: (step: Data) => unknown): boolean {
  if (scope.open.length > 0) Object.assign(scope, { ended: scope.open, open: [] });
  else if (scope.ended.length === 0 && scope.rider && !scope.rider.carrier.until) scope.ended = [scope.rider.carrier];
  return scope.ended.length > 0 && scope.ended.every((step) => end(step) !== false);
}

/** Settles the durations of a sentence that has been read, and says whether they can be played. */
export function settleSentence({ scope, effects }: Draft): boolean {
  // After "until..." or "on each turn", a step that happens once would be a misreading.
  if (scope.timed?.some((step) => !step.until && !effects.some((each) => each.step === step))) return false;
  // An effect that comes "instead" of another has its duration, unless it gives one.
  const { until, save } = scope.insteadOf ?? {};
  if (until) for (const step of scope.open) if (!step.until) Object.assign(step, { until }, save ? { save } : {});
  const others = scope.steps.filter(({ target, until }) => target && /save ends|its next/.test(String(until)));
  // Where the target's turn or save ends it, the tag alone can tell.
  if (scope.tag && /save ends|its next/.test(String(scope.tag.until)))
    for (const step of others)
      step.until = [step.until].flat().map((until) => (isEvent(until) ? until : "end of encounter"));
  // On the user's own effect, "its" would be the user's.
  return !others.some(({ target, until }) => target === "self" && String(until).includes("its next"));
}

/** The step that "the effect" means, unless an earlier one has no end either. */
export function theEffect({ effects, lasting }: Draft): Data | undefined {
  const home = effects.find(({ step }) => step === lasting);
  const isRival = ({ step, steps, host }: DraftEffect) =>
    step !== lasting && steps === home?.steps && !host && !step.until;
  return effects.some(isRival) ? undefined : lasting;
}

/** The same, or what was last said to come with it. */
export const latestEffect = (draft: Draft): Data | undefined =>
  draft.effects.findLast(({ host }) => host && host === draft.lasting)?.step ?? theEffect(draft);

/** A curse or stone that is given no end outlasts the fight. Each host ends its guest. */
export function settleEffects({ effects, key }: Draft): void {
  for (const { step, host } of effects)
    if (!host && namesIn(step).some((name) => name === "cursed" || name === "petrified")) step.until ??= "end of day";
  for (const { step, host, power } of effects) {
    if (!host) continue;
    const names = namesIn(step);
    if (step.ongoing) {
      names.push(`${key}-lingering`);
      append(power, "keywords", `${key}-lingering`);
    }
    const ends = [host.until ?? []].flat().filter((until) => until !== "save ends" && !host.untilIf);
    if (ends.length > 0) append(step, "until", ...ends);
    // Left alone, ongoing damage may end on a save of its own.
    if (step.ongoing) step.until ??= "end of encounter";
    append(host, "onEnd", { remove: names.length === 1 ? names[0] : names, each: "self is creator" });
  }
}

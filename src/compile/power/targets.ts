// Whom a power and each of its steps are aimed at, whether it says so or not.

import { MOST_CREATURES } from "../../engine/limit.js";
import type { PowerPlan, Selector } from "../../engine/program.js";
import type { StepObject, WrittenPower, WrittenStep } from "../../scenario/schema/index.js";
import { whole } from "../formula/formulas.js";
import { defaultCatches, EACH_CREATURE, ONE_ENEMY, SELF, selector, YOU_OR_ONE_ALLY } from "../formula/selectors.js";
import { onlyMoves } from "../movement.js";
import { type At, at, field, items, keyOf, type Named, speaksOf, walk, wordKeys } from "../written.js";
import { ROLLS } from "./profile.js";
import { OUTCOMES } from "./results.js";
import type { InPower } from "./rolls.js";
import { type Help, helpOf, isBenefit, isOnlyBenefit, isOwnMove, listed, signOf } from "./signs.js";

type Occasion = Pick<PowerPlan, "range" | "triggers">;

/** Whom a power that names no target is for, if not an enemy. */
function helpedBy(help: Help | null, reachesOut: boolean, triggers: PowerPlan["triggers"]): "self" | "friend" | null {
  if (help === "mend") return "friend";
  if (help === "gain") return "self";
  if (help === null) return null;
  if (triggers.length === 0) return help === "undo" ? null : reachesOut ? "friend" : "self";
  // In answer to an attack, what is removed may be a mark on the enemy.
  if (help === "cure" && !triggers.every(({ event, who }) => who !== "enemy" && / of (turn|combat)$/.test(event)))
    return null;
  if (triggers.every(({ who }) => who === "ally")) return "friend";
  // A range is a distance to the event's other party, and what an enemy does is cancelled at the enemy.
  return help !== "undo" && !reachesOut ? "self" : null;
}

function usualTarget(
  { builder }: InPower,
  power: Named<WrittenPower>,
  help: Help | null,
  { range, triggers }: Occasion,
  lines: Selector[],
): Selector {
  const caller = triggers.length === 0 ? builder?.callerOf(power.key)?.value : undefined;
  const reachesOut = (power.value.range ?? caller?.range ?? caller?.target) !== undefined;
  const isForTarget = (step: WrittenStep) =>
    typeof step === "object" && /^\s*(the\s+)?target\s*$/i.test(step.target ?? "");
  const isGivenAway = help !== "mend" && triggers.length === 0 && listed(power.value.effect).some(isForTarget);
  const helped = isGivenAway ? null : helpedBy(help, reachesOut, triggers);
  if (range.kind === "personal" || (onlyMoves(power.value) && power.value.range === undefined && lines.length === 0))
    return SELF;
  // A last gift does not raise the one who leaves it.
  const self = range.squares > 0 || !triggers.some(({ event, who }) => event === "drop" && who === "you");
  if (range.kind === "area") return helped ? { ...YOU_OR_ONE_ALLY, most: 0, self } : EACH_CREATURE;
  const isTriggered = triggers.length > 0;
  if (helped === "friend" && isTriggered && triggers.every(({ who }) => who === "ally")) return YOU_OR_ONE_ALLY;
  if (helped && (isTriggered || (helped === "self" && lines.length === 0))) return SELF;
  if (lines.length === 0) return helped ? YOU_OR_ONE_ALLY : ONE_ENEMY;
  const usual = helped ? YOU_OR_ONE_ALLY : ONE_ENEMY;
  const any = (wants: (line: Selector) => boolean) => lines.some((line) => wants(line === ONE_ENEMY ? usual : line));
  return {
    ...usual,
    enemies: any(
      (line) => line.enemies || (line.only !== null && !["self", "master", "companion"].includes(line.only)),
    ),
    allies: any((line) => line.allies || line.only === "master" || line.only === "companion"),
    self: any((line) => line.self || line.allies),
  };
}

/** An area that only lays a zone for its user's side is placed on that side. An aura needs no placing. */
function zonesFriends(scope: InPower, power: At<WrittenPower>, { range }: Occasion): Selector | undefined {
  const [step, ...others] = items(field(power, "effect"));
  const zone = typeof step?.value === "object" ? field(at(step.value, step.path), "zone") : undefined;
  const affects = zone && zone.value.follows === undefined ? field(zone, "affects") : undefined;
  if (!affects || !range.area || others.length > 0 || ROLLS.some((roll) => power.value[roll] !== undefined))
    return undefined;
  const chosen = scope.build.problems.attempt(affects.path, EACH_CREATURE, () => selector(scope, affects));
  return chosen.enemies || chosen.most !== 0 ? undefined : chosen;
}

function targetOf(scope: InPower, power: Named<WrittenPower>, occasion: Occasion, lines: Selector[]): Selector {
  const { problems } = scope.build;
  const { range } = occasion;
  const written = field(power, "target");
  const help = helpOf(scope, power.value);
  const usual = zonesFriends(scope, power, occasion) ?? usualTarget(scope, power, help, occasion, lines);
  const target = { ...(written ? problems.attempt(written.path, usual, () => selector(scope, written)) : usual) };
  if (written && range.kind === "personal" && target !== usual && target.only === null && target.within < 0)
    problems.add(
      written.path,
      "A personal power affects only its user",
      "Remove the target, or give the power another range.",
    );
  // Help that may go to anyone goes to a friend, unless a line of tactics says otherwise.
  if (target.allies && target.most !== 0 && lines.length === 0 && isBenefit(help)) target.enemies = false;
  scope.power.namesTarget = written !== undefined || lines.length > 0;
  if (range.area && target.most === 0) target.catches = defaultCatches(range.area);
  if (range.area && range.squares === 0 && target.enemies && target.allies) target.self = false;
  const catches = field(power, "catches");
  if (catches) scope.power.catches = target.catches = whole(scope, catches, "catches", 0, MOST_CREATURES);
  return target;
}

type Outcome = (typeof OUTCOMES)[number];

/** The power as if its steps had been written this way. */
function rewritten(
  power: Named<WrittenPower>,
  change: (step: WrittenStep, outcome: Outcome) => WrittenStep,
): Named<WrittenPower> {
  const value = { ...power.value };
  for (const key of OUTCOMES) {
    const steps = value[key];
    if (steps !== undefined)
      value[key] = Array.isArray(steps) ? steps.map((step) => change(step, key)) : change(steps, key);
  }
  return { ...power, value };
}

/** A zone that only helps is for its maker's side, unless it is all that the power has for the targets that it names. */
function withZonesAimed(scope: InPower, power: Named<WrittenPower>): Named<WrittenPower> {
  const { target, effect } = power.value;
  const isAll = listed(effect).length === 1 && ROLLS.every((roll) => power.value[roll] === undefined);
  if (isAll && /\b(each|all|every)\b/i.test(target ?? "")) return power;
  return rewritten(power, (step) =>
    typeof step === "object" && step.zone && step.zone.affects === undefined && isOnlyBenefit(scope, step.zone)
      ? { ...step, zone: { ...step.zone, affects: "you and each ally" } }
      : step,
  );
}

/** Whether this ends the user's own hold on its target, as a swallow ends a grapple. */
function letsGo({ sheet }: InPower, power: WrittenPower, { remove }: StepObject): boolean {
  if (remove === undefined) return false;
  const held = new Set<string>();
  walk([power, ...[...(sheet?.powers.values() ?? [])].map(({ value }) => value)], (key, inner) => {
    if (key === "apply") for (const name of listed(inner)) held.add(keyOf(String(name)).replace(/-\d.*/, ""));
    if (typeof inner === "string")
      for (const [, name] of inner.matchAll(/\btarget\.([^\s()]+)/gi)) held.add(keyOf(name));
  });
  return wordKeys(at(remove, [])).some((key) => held.has(key));
}

/** A benefit that names no target goes to the user, and not to the enemy that the power is aimed at. */
function withBenefitsAimed(scope: InPower, power: Named<WrittenPower>, target: Selector): Named<WrittenPower> {
  const { namesTarget } = scope.power;
  if (!target.enemies && target.only !== "target" && target.only !== "actor") return power;
  if (namesTarget && (target.allies || isBenefit(helpOf(scope, power.value)))) return power;
  return rewritten(power, (step, outcome) => {
    // The target has earned what comes of its save, and a fumble is the user's already.
    if (outcome === "success" || outcome === "criticalSuccess" || outcome === "onFumble") return step;
    if (!isBenefit(signOf(scope, step)) && !isOwnMove(step)) return step;
    // To stabilise one's victim is to knock it out.
    if (typeof step !== "object") return keyOf(String(step)) === "save" ? { do: "save", target: "self" } : step;
    if (step.do === "stabilise") return step;
    // A power that is used finds its own target, and an area may sort its friends from its foes.
    if ((step.target ?? step.use) !== undefined || (target.allies && speaksOf(step.if, "target"))) return step;
    return letsGo(scope, power.value, step) ? step : { ...step, target: "self" };
  });
}

/** Whom it aims at, and the power with a target on each step that is plainly for somebody else. */
export function aim(scope: InPower, written: Named<WrittenPower>, occasion: Occasion, lines: Selector[]) {
  const power = withZonesAimed(scope, written);
  const target = targetOf(scope, power, occasion, lines);
  return { target, aimed: withBenefitsAimed(scope, power, target) };
}

import { binary } from "../../dice/fold.js";
import { constant } from "../../dice/formula.js";
import { MOST_CREATURES, MOST_STEPS } from "../../engine/limit.js";
import type { Selector, StepPlan } from "../../engine/program.js";
import { nearest } from "../../scenario/problem.js";
import type { StepObject, WrittenAmount, WrittenStep } from "../../scenario/schema/index.js";
import { ONE_WORD, verbOf } from "../../scenario/schema/step.js";
import type { UseStep } from "../build.js";
import { mention, mentionMark } from "../bundle/places.js";
import { resourceCounter } from "../formula/counters.js";
import { tagIndexes } from "../formula/events.js";
import { ONE, ZERO } from "../formula/expr.js";
import { isNever, number, test, whole } from "../formula/formulas.js";
import { isName } from "../formula/names.js";
import { checkMove } from "../formula/ranges.js";
import { SELF, selector } from "../formula/selectors.js";
import type { Scope } from "../scope.js";
import {
  type At,
  at,
  BASIC_ATTACK,
  entries,
  field,
  keyOf,
  namesIn,
  oneWord,
  refuse,
  statKey,
  unknown,
  words,
} from "../written.js";
import { actionKind, payment } from "./actions.js";
import { application, zone } from "./applications.js";
import { damageOf } from "./damage.js";
import { duration } from "./durations.js";
import { formSteps } from "./forms.js";

/** `ongoing 5 fire` and `1d6 persistent fire`, if that is all of the step. */
const ONGOING = /^ongoing (?!.*\bplus\b)|(?<=^[\dd +]+)persistent (?!.*\d)/i;

/** It is spread last: V8 is slow to add keys to an object that starts as a copy. */
type Common = Pick<StepPlan, "if" | "target">;

const onUser = (common: Common): Common => ({ if: common.if, target: common.target ?? SELF });

function bare(scope: Scope, written: At<WrittenAmount>, common: Common): StepPlan {
  const { catalogue } = scope.build;
  const key = keyOf(String(written.value)).replace("stabilize", "stabilise");
  const word = oneWord(key);
  if (word) return { do: word, ...common };
  if (catalogue.conditions.has(key))
    refuse(written.path, `"${written.value}" is a condition, not a step`, `Write {apply: ${key}}.`);
  const meant = /^[a-z]+$/.test(key) && !isName(catalogue, key) ? nearest(key, [...ONE_WORD, "half"]) : undefined;
  if (meant) unknown(written.path, "step", key, [meant]);
  return { do: "damage", damage: damageOf(scope, written), ...common };
}

function count(scope: Scope, written: At<WrittenAmount> | undefined, most: number) {
  if (!written) return ONE;
  const expr = number(scope, written);
  if (expr.op === "number" && (expr.value < 0 || expr.value > most))
    refuse(written.path, `This cannot be ${expr.value}`, `Use a number from 0 to ${most.toLocaleString("en")}.`);
  return expr;
}

/** Nobody means to give to an enemy, or to make another pay with the user's own resource. */
function isForUser({ build, sheet, power }: Scope, verb: "gain" | "spend", resource: string | null): boolean {
  if (!power?.target || power.target.only === "self") return false;
  const isOwn = resource !== null && sheet?.resources.get(resource)?.path[0] === "creatures";
  if (power.target.enemies) return isOwn || verb === "gain";
  // An ally spends its own healing surge, and may be given a resource on purpose.
  const isEveryones = entries(field(build.catalogue.rules, "resources")).some(({ key }) => key === resource);
  return isOwn && !isEveryones && (verb === "spend" || !power.namesTarget);
}

function supplies(
  scope: Scope,
  verb: "gain" | "spend",
  written: At<string | Record<string, WrittenAmount>>,
  common: Common,
  aimed: boolean,
): StepPlan[] {
  const { build } = scope;
  const { pools, actions, resources } = build.catalogue;
  const { value, path } = written;
  const amounts =
    typeof value === "string"
      ? words(at(value, path)).map((word) => ({ name: word.value, key: keyOf(word.value), value: 1, path: word.path }))
      : entries(at(value, path));
  return build.problems.each<(typeof amounts)[number], StepPlan>(amounts, (amount) => {
    const isOwned = resources.has(amount.key);
    const pool = statKey(isOwned ? amount.key : build.catalogue.meaning(amount.key));
    const isPool = pools.has(pool);
    const isResource = !isPool && isOwned;
    if (!isPool && !isResource && amount.key !== "action" && !actions.has(amount.key))
      unknown(amount.path, "resource or action", amount.name, namesIn(pools, actions, resources));
    const target = !aimed && isForUser(scope, verb, isResource ? amount.key : null) ? SELF : common.target;
    const step = { do: verb, counter: -1, pool: -1, amount: number(scope, amount), if: common.if, target };
    if (isResource) return { ...step, counter: resourceCounter(scope, at(amount.name, amount.path)) };
    if (isPool) return { ...step, pool: build.pool(pool) };
    // A kind of action stands for what it takes, and a plain `action` for what an ordinary attack takes.
    const kind = actionKind(build.catalogue, actions.has(amount.key) ? at(amount.name, amount.path) : undefined);
    return payment(build, kind)[0].map(({ pool, amount: each }) => ({
      ...step,
      pool,
      amount: binary("*", constant(each), step.amount),
    }));
  });
}

function removals(scope: Scope, step: At<StepObject>, common: Common): StepPlan[] {
  const { build } = scope;
  const { catalogue } = build;
  const each = test(scope, field(step, "each"));
  const limit = field(step, "count");
  const most = limit && whole(scope, limit, "A count", 0);
  return build.problems.each(words(field(step, "remove")), (word): StepPlan[] => {
    const key = keyOf(word.value);
    if (key === "temporary-hit-points") return [{ do: "tempHp", amount: ZERO, clears: true, ...common }];
    const condition = catalogue.bundle(key);
    const bundle = condition
      ? mention(build, condition)
      : catalogue.vocabulary.inline.has(key)
        ? mentionMark(build, key)
        : -1;
    const tags = bundle < 0 ? tagIndexes(build, word, namesIn(catalogue.conditions)) : [-1];
    return tags.map((tag) => ({ do: "remove", bundle, tag, each, ...(limit && { most }), ...common }));
  });
}

/** Under `target: one ally`, an attack reads as the ally's, but it would be the user's. */
function refuseOrderedAttack({ power, builder }: Scope, name: At<string>): void {
  if (!builder || !power?.target?.allies || power.target.enemies || power.target.self) return;
  const key = builder.keyFor(name.value);
  if (key === BASIC_ATTACK || builder.find(key)?.value.attack !== undefined)
    refuse(
      name.path,
      `"${name.value}" would be used by this power's user, not by the ally that it aims at`,
      "To let the ally attack, write {gain: {action: 1}}, or apply a condition that gives it a triggered power. If the user attacks, give this step target: one enemy.",
    );
}

function use(scope: Scope, step: At<StepObject>, name: At<string>, common: Common): StepPlan[] {
  if (step.value.target === undefined) refuseOrderedAttack(scope, name);
  const times = count(scope, field(step, "times"), MOST_STEPS);
  const compiled: UseStep = { do: "use", power: -1, times, single: false, ...common };
  if (scope.builder) return scope.builder.link(compiled, name, scope.slot) ? [compiled] : [];
  scope.build.sharedUses.push({ step: compiled, name });
  return [compiled];
}

function moved(scope: Scope, written: At<WrittenAmount>) {
  const distance = number(scope, written);
  checkMove(scope, written, distance);
  return distance;
}

function summons(scope: Scope, step: At<StepObject>, name: At<string>, common: Common): StepPlan {
  if (!scope.builder)
    refuse(name.path, "Only a power can summon", "Put this step in a power, and name that power in a use step here.");
  const group = scope.builder.summon(name);
  const copies = count(scope, field(step, "count"), MOST_CREATURES);
  return { do: "summon", group, count: copies, until: duration(scope, step), ...onUser(common) };
}

/** Every kind that the engine has must have a way to be written. */
function ofKind(scope: Scope, kind: StepPlan["do"], step: At<StepObject>, common: Common): StepPlan | StepPlan[] {
  const { value } = step;
  const under = <K extends keyof StepObject>(verb: K) => field(step, verb) as At<NonNullable<StepObject[K]>>;
  switch (kind) {
    case "damage": {
      const damage = damageOf(scope, under(kind));
      if (value.bonusDice) for (const part of damage) part.onCrit = "bonus dice";
      return { do: kind, damage, ...common };
    }
    case "cancel":
    case "reroll":
    case "disrupt":
    case "die":
    case "stabilise":
    case "save":
    case "delay":
      return { do: kind, ...common };
    case "heal":
    case "tempHp":
    case "lose":
      return { do: kind, amount: number(scope, under(kind)), ...common };
    case "push":
    case "pull":
    case "slide":
    case "shift":
    case "move":
    case "teleport":
      return { do: kind, distance: moved(scope, under(kind)), direction: value.direction ?? null, ...common };
    case "relocate":
      return { do: kind, distance: moved(scope, under(kind)), ...onUser(common) };
    case "gain":
    case "spend":
      return supplies(scope, kind, under(kind), common, value.target !== undefined);
    case "remove":
      return removals(scope, step, common);
    case "use":
      return use(scope, step, under(kind), common);
    case "zone":
      return { do: kind, ...zone(scope, step, under(kind)), ...common };
    case "summon":
      return summons(scope, step, under(kind), common);
    case "apply":
      return { do: kind, ...application(scope, step), ...common };
  }
}

/** `usual` is the target of a step that names none. */
export function compileStep(scope: Scope, { value, path }: At<WrittenStep>, usual: Selector | null): StepPlan[] {
  if (typeof value === "string" && ONGOING.test(value))
    return compileStep(scope, at({ ongoing: value.replace(ONGOING, "").trim() }, path), usual);
  if (typeof value !== "object") return [bare(scope, at(value, path), { if: null, target: usual })];
  const step = at(value, path);
  const form = field(step, "become");
  if (form) return formSteps(scope, step, form).flatMap((each) => compileStep(scope, at(each, path), usual));
  const condition = test(scope, field(step, "if"));
  if (isNever(scope, condition, path)) return [];
  const written = field(step, "target");
  const target = written ? scope.build.problems.attempt(path, usual, () => selector(scope, written)) : usual;
  const steps = ofKind(scope, verbOf(value), step, {
    if: condition,
    target: target?.only === "target" ? null : target,
  });
  return Array.isArray(steps) ? steps : [steps];
}

// The steps that last: conditions, modifiers, ongoing damage and zones.

import type { Application, Bundle, Expr, StepPlan } from "../../engine/program.js";
import type { Condition, InlineCondition, StepObject, WrittenZone } from "../../scenario/schema/index.js";
import { applied, fill, findCondition, placeInline } from "../bundle/bundles.js";
import { addModifier, addModifiers, type Owner } from "../bundle/modifiers.js";
import { emptyBundle } from "../bundle/places.js";
import { ONE } from "../formula/expr.js";
import { number } from "../formula/formulas.js";
import { defaultCatches, EACH_CREATURE, selector } from "../formula/selectors.js";
import { inBundle, type Scope } from "../scope.js";
import { type At, at, field, items, keyOf, type Named, refuse, words } from "../written.js";
import { damageOf } from "./damage.js";
import { duration } from "./durations.js";
import { outcome } from "./outcomes.js";

type Borne = Application["bundles"][number] & { definition?: Named<Condition> };

type Filling = (bundle: Bundle, owner: Owner) => void;

const labelOf = (scope: Scope, step: At<unknown>): string =>
  scope.power?.name ?? String(step.path[step.path[0] === "rules" && step.path.length > 3 ? 2 : 1]);

/** `stunned`, or with a value, `frightened 2`. */
function byName(scope: Scope, word: At<string>, value: Expr | undefined, isTimed: boolean): Borne[] {
  const { build } = scope;
  const valued = build.catalogue.bundle(keyOf(word.value)) ? null : /^(.+?)\s+(\d.*)$/.exec(word.value);
  if (valued && value) refuse(word.path, "This condition is given a value twice", 'Remove the number, or "value".');
  const definition = findCondition(build, at(valued?.[1] ?? word.value, word.path));
  const bundle = applied(build, definition);
  const own = { definition, bundle, value: valued ? number(scope, at(valued[2], word.path)) : (value ?? ONE) };
  const companion = isTimed && !valued && !value ? field(definition, "ifTimed") : undefined;
  return companion ? [own, ...byName(scope, companion, undefined, false)] : [own];
}

function onTheSpot(
  scope: Scope,
  step: At<StepObject>,
  name: string | undefined,
  add: Filling,
  powers?: At<string | string[]>,
): number {
  const source = labelOf(scope, step);
  const bundle = emptyBundle(name ?? source, name !== undefined);
  bundle.stacks = step.value.stacks ?? false;
  add(bundle, { label: bundle.name, source: bundle.name, frozen: bundle.frozen, stacks: bundle.stacks });
  return placeInline(scope.build, bundle, step.path, powers);
}

function conditionsOf(scope: Scope, step: At<StepObject>): Borne[] {
  const { problems } = scope.build;
  const written = field(step, "value");
  const value = written && number(scope, written);
  const conditions = items<string | InlineCondition>(field(step, "apply"));
  const borne = problems.each(conditions, (item): Borne | Borne[] => {
    if (typeof item.value === "string")
      return problems.each(words(at(item.value, item.path)), (word) =>
        byName(scope, word, value, step.value.until !== undefined),
      );
    const inline = at(item.value, item.path);
    const add: Filling = (bundle, owner) => fill(scope, inline, owner, bundle);
    return { bundle: onTheSpot(scope, step, inline.value.name, add, field(inline, "powers")), value: value ?? ONE };
  });
  const modifiers = items(field(step, "modifier"));
  if (modifiers.length > 0) {
    const bundle = onTheSpot(scope, step, undefined, ({ modifiers: list }, owner) => {
      for (const modifier of modifiers) addModifier(inBundle(scope), modifier, owner, list);
    });
    borne.push({ bundle, value: value ?? ONE });
  } else if (
    step.value.stacks !== undefined &&
    step.value.ongoing === undefined &&
    conditions.every((item) => typeof item.value === "string")
  )
    problems.add(
      [...step.path, "stacks"],
      '"stacks" does nothing here',
      "A named condition says in its own definition whether it stacks.",
    );
  return borne;
}

/** How long the conditions last by their own definitions. */
function usualUntil({ build }: Scope, step: At<StepObject>, borne: Borne[]): At<string | string[]> | undefined {
  const usual = borne.flatMap(({ definition }) => (definition && field(definition, "until")) ?? []);
  if (step.value.until === undefined && new Set(usual.map((until) => String(until.value))).size > 1)
    build.problems.add(
      step.path,
      "These conditions do not usually last equally long",
      "Give the step an until, or apply them in separate steps.",
    );
  return usual[0];
}

export function application(scope: Scope, step: At<StepObject>): Application {
  const { problems, catalogue } = scope.build;
  const borne = conditionsOf(scope, step);
  const ongoing = problems.each(items(field(step, "ongoing")), (item) => damageOf(scope, item));
  const grows = field(step, "grows");
  if (grows && !field(step, "ongoing"))
    refuse(grows.path, "Only ongoing damage grows", "Add ongoing, or remove grows.");
  const stacks = step.value.stacks ?? (scope.power?.ongoingStacks === false ? false : undefined);
  const usual =
    usualUntil(scope, step, borne) ?? (ongoing.length > 0 ? field(catalogue.rules, "ongoingUntil") : undefined);
  return {
    bundles: borne.map(({ bundle, value }) => ({ bundle, value })),
    ongoing,
    ...(stacks !== undefined && { stacks }),
    ...(grows && { grows: grows.value }),
    until: duration(scope, step, usual),
    onEnd: outcome(scope, field(step, "onEnd")),
    onFailedSave: outcome(scope, field(step, "onFailedSave")),
  };
}

export function zone(
  scope: Scope,
  step: At<StepObject>,
  written: At<WrittenZone>,
): Pick<Extract<StepPlan, { do: "zone" }>, "zone" | "until"> {
  const { build, power } = scope;
  const chosen = field(written, "affects");
  const area = power?.target?.most === 0 ? power.target : undefined;
  const affects = chosen ? selector(scope, chosen) : (area ?? EACH_CREATURE);
  const catches =
    affects.within < 0 || power?.catches !== undefined
      ? (power?.catches ?? area?.catches ?? defaultCatches({ shape: "burst", size: 0 }))
      : affects.catches;
  const modifiers = field(written, "modifiers");
  const worst = build.catalogue.rules.value.zoneOverlap === "worst";
  const bundle = modifiers
    ? onTheSpot(scope, step, undefined, (inside, owner) =>
        addModifiers(inBundle(scope), modifiers, worst ? { ...owner, source: "#zone" } : owner, inside.modifiers),
      )
    : -1;
  return {
    zone: {
      affects: { ...affects, catches },
      follows: written.value.follows !== undefined,
      terrain: written.value.terrain ?? "open",
      bundle,
      startOfTurn: outcome(scope, field(written, "startOfTurn")),
      endOfTurn: outcome(scope, field(written, "endOfTurn")),
      onEnter: outcome(scope, field(written, "onEnter")),
    },
    until: duration(scope, step),
  };
}

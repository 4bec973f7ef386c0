// Changing form, written out as the steps that it stands for.
import type {
  InlineCondition,
  StepObject,
  WrittenModifier,
  WrittenPower,
  WrittenStep,
} from "../../scenario/schema/index.js";
import { averageHp, baseStat } from "../formula/stats.js";
import type { Scope } from "../scope.js";
import type { CreatureSheet } from "../sheet.js";
import type { Casting } from "../spells.js";
import { type At, field, keyOf, statKey, unknown, words } from "../written.js";

const listed = <T>(value: T | T[] | undefined): T[] => [value ?? []].flat() as T[];

/** A copy in which the form's powers name each other by their new keys. */
function renamed(value: unknown, keyFor: (name: string) => string): unknown {
  if (Array.isArray(value)) return value.map((item) => renamed(item, keyFor));
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key,
      key === "use" && typeof inner === "string" ? keyFor(inner) : renamed(inner, keyFor),
    ]),
  );
}

/** Shares the form's powers under names of their own. */
function lentPowers({ build: { catalogue } }: Scope, form: CreatureSheet): string[] {
  const keyFor = (name: string) => (form.powers.has(keyOf(name)) ? `${form.key}-${keyOf(name)}` : name);
  return [...form.powers.values()].flatMap(({ name, path, value }) => {
    if (value.level !== undefined) return [];
    const key = keyFor(name);
    const lent: Casting = { name: key, key, path, value: renamed(value, keyFor) as WrittenPower, form };
    if (!catalogue.powers.has(key)) catalogue.powers.set(key, lent);
    return key;
  });
}

/** The conditions that the form gives itself, such as being aloft. They go when it does. */
const ownConditions = ({ powers }: CreatureSheet): string[] =>
  [...powers.values()].flatMap(({ value: { range, effect } }) =>
    listed(range === "personal" ? effect : undefined).flatMap((step) =>
      typeof step === "object" && typeof step.apply === "string" ? step.apply : [],
    ),
  );

export function formSteps(scope: Scope, step: At<StepObject>, name: At<string>): WrittenStep[] {
  const { build } = scope;
  const { stats, problems } = build.catalogue;
  const form = build.catalogue.sheet(name);
  const numbers = [...stats.defenses, "speed", ...stats.saves.map((save) => `saves.${save}`)];
  const kept = problems.each(words(field(step, "keeps")), ({ value, path }) => {
    const known = ["hp", ...numbers];
    return known.find((key) => key === keyOf(value)) ?? unknown(path, "thing to keep", value, known);
  });
  const owners = [form.creature, ...form.traits].map(({ value }) => value);
  const { resist, vulnerable, immune, reduction } = form.creature.value;
  const apply: InlineCondition = {
    modifiers: [
      ...[...numbers, ...Object.keys(Object.assign({}, ...owners.map((owner) => owner.stats))).map(statKey)].flatMap(
        (key) => {
          const base = baseStat(build, form, key);
          return kept.includes(key) || base.op !== "number" ? [] : { set: base.value, to: key };
        },
      ),
      ...owners.flatMap(({ modifiers = [] }) => Object.values<WrittenModifier>(modifiers)),
    ],
    cannot: ["use its own powers", ...form.traits.flatMap(({ value }) => listed(value.cannot))],
    replaces: true,
    powers: lentPowers(scope, form),
    resist,
    vulnerable,
    immune,
    reduction,
  };
  const { until, save, target, if: test } = step.value;
  const ending = ownConditions(form).map((remove) => ({ remove }));
  const common = { apply, until, save, target, if: test, ...(ending.length > 0 && { onEnd: ending }) };
  if (kept.includes("hp")) return [common];
  return [
    {
      ...common,
      until: [...listed(until), "it takes damage"],
      untilIf: "self.tempHp = 0",
      onEnd: [...ending, { remove: "temporary hit points" }],
    },
    { tempHp: averageHp(build, form), target, if: test },
  ];
}

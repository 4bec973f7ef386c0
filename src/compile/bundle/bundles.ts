// Conditions, traits and the modifiers of steps.

import { type Bundle, CANNOT, type Cannot } from "../../engine/program.js";
import type { KeyPath } from "../../scenario/problem.js";
import type { Condition, InlineCondition } from "../../scenario/schema/index.js";
import type { Build } from "../build.js";
import { tagIndexes } from "../formula/events.js";
import { actionKind, payment } from "../power/actions.js";
import { fightScope, inBundle, type Scope } from "../scope.js";
import type { CreatureSheet } from "../sheet.js";
import { type At, field, keyOf, type Named, namesIn, refuse, unknown, wordKeys, words } from "../written.js";
import { addDefences } from "./defences.js";
import type { Owner } from "./modifiers.js";
import { mention, mentionMark, place } from "./places.js";

const SYNONYMS: [Cannot, string[]][] = [
  ["act", ["actions", "take actions"]],
  ["react", ["reactions", "take reactions"]],
  ["take free actions", ["free actions"]],
  ["make opportunity attacks", ["opportunity attacks", "attacks of opportunity", "make attacks of opportunity"]],
  ["move", ["walk"]],
  ["be healed", ["heal", "regain hit points"]],
];

const PROHIBITIONS = new Map<string, Cannot>([
  ...CANNOT.map((word) => [keyOf(word), word] as const),
  ...SYNONYMS.flatMap(([word, others]) => others.map((other) => [keyOf(other), word] as const)),
]);

/** Rule books list these among their conditions. */
const STATES_OF_HEALTH = ["bloodied", "dying", "stable", "dead"];

export function findCondition({ catalogue }: Build, { value, path }: At<string>): Named<Condition> {
  const found = catalogue.bundle(keyOf(value));
  if (found) return found;
  if (STATES_OF_HEALTH.includes(keyOf(value)))
    refuse(
      path,
      `"${value}" follows from hit points, and cannot be given as a condition`,
      "Use a step: {lose: target.hp} drops a creature, stabilise stops its dying, and die kills it.",
    );
  return unknown(path, "condition", value, namesIn(catalogue.conditions, catalogue.traits));
}

export function fill(scope: Scope, written: At<Omit<InlineCondition, "powers">>, owner: Owner, bundle: Bundle): void {
  const { build } = scope;
  const { stacks = false, replaces = false, countsDown = false, restsOff = false, holds = false } = written.value;
  Object.assign(bundle, { stacks: stacks || bundle.stacks, replaces, countsDown, restsOff, holds });
  addDefences(inBundle(scope), written, { ...owner, stacks: bundle.stacks }, bundle);
  const included = build.problems.each(words(field(written, "includes")), (word) => {
    const index = applied(build, findCondition(build, word));
    return [index, ...build.bundles[index].includes];
  });
  bundle.includes = [...new Set(included)];
  build.problems.each(words(field(written, "cannot")), (word) => {
    const prohibition = PROHIBITIONS.get(keyOf(word.value));
    if (prohibition) bundle.cannot.push(prohibition);
    else
      bundle.cannotUse.push(
        ...tagIndexes(build, { ...word, value: word.value.replace(/^(use|take) | (actions?|powers)$/gi, "") }, [
          ...CANNOT,
        ]),
      );
  });
  const shakeOff = field(written, "shakeOff");
  if (shakeOff)
    bundle.shakeOff = build.problems.attempt(shakeOff.path, null, () =>
      payment(build, actionKind(build.catalogue, shakeOff)),
    );
}

/** Fills in a definition's bundle. `sheet` is the only creature that can have it, for a trait written on that creature. */
export function bring(build: Build, definition: Named<Condition>, sheet?: CreatureSheet): number {
  const { catalogue, problems } = build;
  const index = mention(build, definition);
  const bundle = build.bundles[index];
  return problems.inside(definition, () => {
    if (build.inPlay.has(definition)) return index;
    build.inPlay.set(definition, index);
    catalogue.checked.add(definition);
    const isCondition = catalogue.conditions.get(definition.key) === definition;
    fill(
      fightScope(build, sheet),
      definition,
      { label: definition.name, frozen: isCondition ? bundle.frozen : undefined },
      bundle,
    );
    const timed = field(definition, "ifTimed");
    if (timed) problems.attempt(timed.path, undefined, () => findCondition(build, timed));
    const { onEnd, onDrop, onStop } = definition.value;
    if ((onEnd ?? onDrop ?? onStop) !== undefined) build.unfinished.push(definition);
    return index;
  });
}

/** Brings in a condition that may come to anybody. */
export function applied(build: Build, definition: Named<Condition>): number {
  const shapes = (["for", "stats", "resources"] as const).find((key) => definition.value[key] !== undefined);
  if (shapes && !build.scratch)
    build.problems.add(
      [...definition.path, shapes],
      `${definition.name} is applied in a fight, where "${shapes}" can do nothing`,
      "Give it to a creature under traits, or apply a condition without this key.",
    );
  build.applied.add(definition);
  return bring(build, definition);
}

/** A bundle that a step describes on the spot. Equal ones are one, so that the same effect twice does not count twice. */
export function placeInline(build: Build, bundle: Bundle, path: KeyPath, powers?: At<string | string[]>): number {
  const index = placeContent(build, bundle, path, JSON.stringify([bundle, wordKeys(powers)]));
  if (powers) build.inlinePowers.set(index, powers);
  return index;
}

function placeContent(build: Build, bundle: Bundle, path: KeyPath, content: string): number {
  if (!bundle.named) return place(build, content, bundle);
  const key = keyOf(bundle.name);
  const index = mentionMark(build, key);
  if (build.catalogue.bundle(key) || (build.inline.get(index) ?? content) !== content)
    refuse(
      path,
      `Another condition is already called "${bundle.name}"`,
      "Choose another name, or define it once under conditions and apply it by name.",
    );
  if (!build.inline.has(index)) build.bundles[index] = bundle;
  build.inline.set(index, content);
  return index;
}

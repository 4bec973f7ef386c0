import { nameKey } from "../dice/key.js";
import { Contents, type GroupPlan, type OutcomePlan } from "../engine/program.js";
import { NO_FACTS } from "../engine/sheets/blank.js";
import { bring } from "./bundle/bundles.js";
import { addDefences } from "./bundle/defences.js";
import { addModifiers } from "./bundle/modifiers.js";
import { emptyBundle, markKey, place } from "./bundle/places.js";
import { reachBuiltIns } from "./choices.js";
import { groupCounters } from "./formula/counters.js";
import { ZERO } from "./formula/expr.js";
import { number } from "./formula/formulas.js";
import { checkMove, sizeOf } from "./formula/ranges.js";
import { baseStat, hitPoints } from "./formula/stats.js";
import type { GroupBuilder, PowerEntry } from "./group-builder.js";
import { addFlanking } from "./movement.js";
import { outcome } from "./power/outcomes.js";
import { blankPower } from "./power/powers.js";
import { borrowRanges, standOff } from "./power/reach.js";
import { atBase, forAnyone } from "./scope.js";
import { asCompanion, basicAttack, companionRule, sustaining, type Tactics } from "./tactics.js";
import { at, BASIC_ATTACK, byKey, field, inRules, refuse, usedPowers, wordKeys, words } from "./written.js";

export function canBeDying({ build, sheet }: GroupBuilder): boolean {
  const who = build.catalogue.rules.value.whoCanBeDying;
  return who === "everyone" || (who === "heroes" && sheet.creature.value.hero === true);
}

/** The bundle with its own and the rule system's modifiers and defences, unless it would be empty. */
function ownBundle({ build, sheet, scope }: GroupBuilder): number[] {
  const key = `own:${sheet.key}`;
  if (build.bundleKeys.find(key) >= 0) return [build.bundleKeys.find(key)];
  const bundle = emptyBundle(sheet.name, false);
  addModifiers(
    forAnyone(scope),
    field(build.catalogue.rules, "modifiers"),
    { label: build.catalogue.rules.value.name },
    bundle.modifiers,
  );
  addFlanking(forAnyone(scope), bundle.modifiers);
  addDefences(scope, sheet.creature, { label: sheet.name }, bundle);
  const { resist, vulnerable, reduction, immune } = sheet.creature.value;
  return bundle.modifiers.length > 0 || [resist, vulnerable, reduction, immune].some((each) => each !== undefined)
    ? [place(build, key, bundle)]
    : [];
}

function startingConditions({ sheet, scope }: GroupBuilder): OutcomePlan | null {
  const steps = words(field(sheet.creature, "conditions")).map(({ value, path }) =>
    outcome(scope, at({ apply: value }, path)),
  );
  return steps.length > 0
    ? { before: steps.flatMap((each) => each?.before ?? []), damage: [], scale: 1, after: [] }
    : null;
}

/** Everything of a group that can bring more into play. `finishGroup` fills in the rest once nothing more can. */
export function beginGroup(builder: GroupBuilder): GroupPlan {
  const { build, sheet, scope, side } = builder;
  const { catalogue, problems } = build;
  const { creature } = sheet;
  catalogue.checked.add(sheet);
  for (const key of sheet.written.keys()) baseStat(build, sheet, key);
  const traits = problems.each(sheet.traits, (trait) =>
    bring(build, trait, trait.path[0] === "creatures" ? sheet : undefined),
  );
  const builtIn = [...catalogue.builtIns.values()].filter(
    ({ key, value }) => value.trigger !== undefined && !sheet.powers.has(key),
  );
  const named = builder.lines
    .map(({ value }) => builder.keyFor(value.use))
    .flatMap((key) => (builder.awaitsCondition(key) ? [] : (builder.find(key) ?? [])));
  problems.each([...sheet.powers.values(), ...named, ...builtIn], (power) => builder.reach(power));
  if (builder.isPlayed) reachBuiltIns(builder);
  const speed = field(creature, "speed");
  if (speed) checkMove(scope, speed, number(atBase(scope), speed));
  const tempHp = field(creature, "tempHp");
  return {
    name: sheet.name,
    side: side.index,
    count: builder.count,
    lasts: builder.lasts,
    squares: sizeOf(scope)?.value.squares ?? 1,
    standOff: 1,
    summoned: false,
    key: nameKey(side.key, sheet.key),
    hero: creature.value.hero ?? false,
    canBeDying: canBeDying(builder),
    master: -1,
    hp: hitPoints(build, sheet),
    tempHp: tempHp ? number(atBase(scope), tempHp) : ZERO,
    stats: [],
    traits: [...traits, ...ownBundle(builder)],
    start: startingConditions(builder),
    counters: [],
    powers: [],
    ruleFacts: NO_FACTS,
    tactics: [],
    player: null,
    command: companionRule(builder)?.bundle ?? -1,
    basicAttack: -1,
  };
}

function masterOf({ build, sheet, side, count }: GroupBuilder): number {
  const written = field(sheet.creature, "companionOf");
  if (!written) return -1;
  return build.problems.attempt(written.path, -1, () => {
    const master = build.catalogue.sheet(written);
    if (master.creature.value.companionOf !== undefined)
      refuse(written.path, `${master.name} is a companion itself`, "Name a creature that is not.");
    const group = build.builders.findIndex((each) => each.side === side && each.sheet === master && each.count > 0);
    if (group < 0 && count > 0)
      refuse(written.path, `There is no ${master.name} on the side of ${sheet.name}`, "Put both on one side.");
    return group;
  });
}

/** The powers that the steps of conditions and rules use come first, at the same number in every group. */
function inOrder(builder: GroupBuilder, shared: string[], { triggered }: Tactics): PowerEntry[] {
  const written = [...builder.sheet.powers.keys()];
  const rank = ({ key, definition: { of = key } }: PowerEntry) =>
    written.includes(of) ? written.indexOf(of) : written.length;
  const rest = builder.compiled.filter(({ key }) => !shared.includes(key));
  return [
    ...shared.map(
      (key) =>
        builder.entries.get(key) ?? {
          key,
          definition: { name: key, key, value: {}, path: [] },
          power: blankPower(key),
        },
    ),
    ...rest.filter(({ power }) => power.triggers.length === 0).sort((a, b) => rank(a) - rank(b) || byKey(a, b)),
    ...triggered.filter((entry) => rest.includes(entry)),
    ...rest.filter((entry) => entry.power.triggers.length > 0 && !triggered.includes(entry)).sort(byKey),
  ];
}

/** Which power `basic-attack` means is known only once all are compiled, too late for the usual test of circles. */
function leadsToBasicAttack(builder: GroupBuilder, key: string, seen: Set<string>): boolean {
  const definition = seen.has(key) ? undefined : builder.entries.get(key)?.definition;
  seen.add(key);
  const used = definition ? usedPowers(definition.value) : [];
  return used.some((next) => next === BASIC_ATTACK || leadsToBasicAttack(builder, builder.keyFor(next), seen));
}

/** Of the shelves' powers that come with others, results list those that the creature's own lead to, and no more. */
function reportShelfParts(builder: GroupBuilder, order: PowerEntry[]): void {
  const { sheet, build } = builder;
  const isPart = ({ key, definition: { of = key, path } }: PowerEntry) =>
    !sheet.powers.has(of) && !builder.isNamed(of) && !inRules(path) && build.catalogue.loaded.isBuiltIn(path);
  const parts = order.filter((entry) => !entry.sustains && isPart(entry));
  if (parts.length === 0) return;
  const reached = new Set(order.filter((entry) => entry.power.reported && !parts.includes(entry)));
  for (const { power } of reached) {
    for (const step of new Contents().addPowers([power]).steps) {
      if (step.do === "use" && step.power >= 0) reached.add(order[step.power]);
      if (step.do !== "apply" || (step.target ?? power.target).only !== "self") continue;
      for (const entry of parts)
        if (step.bundles.some(({ bundle }) => bundle === entry.power.grantedBy)) reached.add(entry);
    }
  }
  for (const entry of parts) entry.power.reported = reached.has(entry);
}

/** Numbers the group's powers. Gives the numbers of the creature's own. */
export function finishGroup(builder: GroupBuilder, group: GroupPlan, shared: string[], tactics: Tactics): number[] {
  const { build, sheet } = builder;
  const order = inOrder(builder, shared, tactics);
  const indexOf = (entry: PowerEntry | null | undefined) => (entry ? order.indexOf(entry) : -1);
  const basic = basicAttack(builder);
  group.basicAttack = indexOf(basic);
  if (basic && !builder.entries.has(BASIC_ATTACK) && leadsToBasicAttack(builder, basic.key, new Set()))
    build.problems.add(
      basic.definition.path,
      `"${basic.definition.name}" is the basic attack of ${sheet.name}, so it depends on itself`,
      "Make the extra attack a power of its own, with a trigger such as: you hit.",
    );
  for (const { step, key, from } of builder.links) {
    step.single = key === BASIC_ATTACK && !builder.entries.has(key);
    step.power = step.single ? group.basicAttack : indexOf(builder.entries.get(key));
    if (step.power >= 0) continue;
    if (!inRules(from.path) && from.path[0] === "creatures")
      build.problems.add(
        from.path,
        `${sheet.name} has no basic attack`,
        "Give it an at-will melee attack, or name another power.",
      );
    step.if = ZERO;
  }
  const firsts = new Map<string, number>();
  for (const [index, { key, definition, power, sustains }] of order.entries()) {
    power.sustains = indexOf(sustains);
    power.countsAs = firsts.get(definition.of ?? key) ?? -1;
    if (power.countsAs < 0) firsts.set(definition.of ?? key, index);
  }
  group.powers = order.map(({ power }) => power);
  reportShelfParts(builder, order);
  group.tactics = asCompanion(builder, [...sustaining(builder), ...tactics.choices]).map(({ entry, ...line }) => ({
    power: indexOf(entry),
    ...line,
  }));
  if (build.setting.map) borrowRanges(builder, group);
  group.standOff = standOff(builder, group);
  group.master = masterOf(builder);
  group.summoned = builder.summoned;
  group.counters = groupCounters(builder);
  const marks = [
    ...sheet.traits.filter((trait) => build.catalogue.traits.get(trait.key) !== trait).map(({ key }) => key),
    ...wordKeys(field(sheet.creature, "keywords")),
  ];
  group.traits.push(
    ...new Set(marks.map((word) => build.bundleKeys.find(markKey(word))).filter((index) => index >= 0)),
  );
  const castings = [...sheet.powers.values()].flatMap((power) => [power, ...(power.higher ?? [])]);
  return [...castings.map(({ key }) => key), ...builder.offered]
    .map((key) => indexOf(builder.entries.get(key)))
    .filter((index) => index >= 0);
}

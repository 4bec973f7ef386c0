import { unary } from "../dice/fold.js";
import type { LinePlan } from "../engine/program.js";
import type { TacticsLine } from "../scenario/schema/index.js";
import { findCondition } from "./bundle/bundles.js";
import { mention } from "./bundle/places.js";
import { both, either, leaf } from "./formula/expr.js";
import { test } from "./formula/formulas.js";
import { narrowed } from "./formula/selectors.js";
import type { GroupBuilder, PowerEntry } from "./group-builder.js";
import { needsMap } from "./movement.js";
import { actionKind, FREE } from "./power/actions.js";
import { type At, at, BASIC_ATTACK, byKey, field, inRules, keyOf, refuse } from "./written.js";

/** A line whose power has no number yet. */
interface Choice extends Omit<LinePlan, "power"> {
  entry: PowerEntry;
}

export interface Tactics {
  choices: Choice[];
  /** The triggered powers that lines name, in their order. */
  triggered: PowerEntry[];
}

/** Its first at-will melee attack that takes one action. A weapon's plain attack comes before any other power. */
export function basicAttack({ build, sheet, entries }: GroupBuilder): PowerEntry | undefined {
  const atWill = build.tags.find("at-will");
  return [...sheet.weapons.keys(), ...sheet.powers.keys()]
    .flatMap((key) => (sheet.powers.has(key) && entries.get(key)) || [])
    .find(
      ({ power, definition }) =>
        power.roll?.kind === "attack" &&
        power.range.kind === "melee" &&
        power.triggers.length === 0 &&
        power.tags.includes(atWill) &&
        build.problems.attempt(definition.path, FREE, () => actionKind(build.catalogue, field(definition, "action")))
          .count === 1,
    );
}

/** Refuses a line whose power is missing, unless this fight only has no use for it. */
function checkAbsent(builder: GroupBuilder, name: At<string>, key: string): void {
  // Nothing here brings about the condition that gives it.
  if (builder.awaitsCondition(key)) return;
  const definition = builder.find(key) ?? builder.unknown(name);
  if (!builder.build.setting.map && needsMap(definition.value)) return;
  if (inRules(definition.path))
    refuse(
      name.path,
      `"${name.value}" is not for ${builder.sheet.name}`,
      `The rules give it only where this holds: ${definition.value.for}.`,
    );
}

function choiceOf(
  { build, scope }: GroupBuilder,
  line: At<TacticsLine>,
  entry: PowerEntry,
  condition: LinePlan["if"],
): Choice {
  const { power } = entry;
  const written = field(line, "target");
  // A close area starts from its user, so aiming it there says nothing.
  const isCentre = power.range.area !== null && power.range.squares === 0 && keyOf(written?.value ?? "") === "self";
  const aim = isCentre && !power.target.self ? undefined : written;
  if (power.offTurn)
    refuse(
      [...line.path, "use"],
      `${power.name} cannot be used on the creature's own turn`,
      "Give the power a trigger.",
    );
  return {
    entry,
    if: condition,
    from: build.setting.map ? (line.value.from ?? null) : null,
    // A power that could not be compiled has been reported, and has no targets to compare.
    target: aim && power.tags.length > 0 ? narrowed(scope, aim, power) : null,
  };
}

/** Gives a triggered power the target of its line. */
function aimTriggered({ scope }: GroupBuilder, line: At<TacticsLine>, { power }: PowerEntry): void {
  const aim = field(line, "target");
  if (line.value.from)
    refuse([...line.path, "from"], `${power.name} has a trigger, so its user cannot move first`, 'Remove "from".');
  if (aim && power.aimsAtEvent)
    refuse(
      aim.path,
      `${power.name} has a trigger, so a line cannot choose its target`,
      "Write the target on the power.",
    );
  if (aim) power.target = narrowed(scope, aim, power);
}

export function writtenTactics(builder: GroupBuilder): Tactics {
  const tactics: Tactics = { choices: [], triggered: [] };
  const gates = new Map<PowerEntry, LinePlan["if"][]>();
  builder.build.problems.each(builder.lines, (line) => {
    const name = at(line.value.use, [...line.path, "use"]);
    const named = builder.spellAt(name.value);
    const key = named?.spell.key ?? builder.keyFor(name.value);
    const entry = builder.entries.get(key) ?? (key === BASIC_ATTACK ? basicAttack(builder) : undefined);
    const condition = test(builder.scope, field(line, "if"));
    if (!entry) return checkAbsent(builder, name, key);
    // A line that names a spell casts it from the lowest slot that is left.
    const higher = (entry.definition.higher ?? []).flatMap((each) => builder.entries.get(each.key) ?? []);
    for (const casting of [entry, ...higher]) {
      if (named && casting.definition.value.slot !== named.slot && !casting.definition.fallbacks?.length) continue;
      if (casting.power.triggers.length === 0) tactics.choices.push(choiceOf(builder, line, casting, condition));
      else {
        aimTriggered(builder, line, casting);
        gates.set(casting, [...(gates.get(casting) ?? []), condition]);
      }
    }
  });
  for (const [entry, conditions] of gates) {
    const tests = conditions.filter((each) => each !== null);
    if (tests.length === conditions.length) entry.power.requires = both(entry.power.requires, either(tests));
    tactics.triggered.push(entry);
  }
  return tactics;
}

/** Sustaining comes first unless a line says where. */
export const sustaining = (builder: GroupBuilder): Choice[] =>
  builder.compiled
    .filter((entry) => entry.sustains && !builder.isNamed(entry.key))
    .sort(byKey)
    .map((entry) => ({ entry, target: null, if: null, from: null }));

/** Where the rules make a companion wait for orders: what it needs, and the power that it uses without. */
export function companionRule(builder: GroupBuilder) {
  const { build, sheet } = builder;
  const { companions } = build.catalogue.rules.value;
  if (sheet.creature.value.companionOf === undefined || companions === "none") return null;
  const path = ["rules", "companions"];
  return build.problems.attempt(path, null, () => {
    const bundle = mention(build, findCondition(build, at(companions.needs, [...path, "needs"])));
    const idle =
      builder.find(keyOf(companions.otherwise)) ?? builder.unknown(at(companions.otherwise, [...path, "otherwise"]));
    return { bundle, commanded: leaf({ is: "bundle", who: "self", bundle, by: null }), idle: builder.reach(idle) };
  });
}

export function asCompanion(builder: GroupBuilder, choices: Choice[]): Choice[] {
  const rule = companionRule(builder);
  if (!rule) return choices;
  const waiting = rule.idle ? [{ entry: rule.idle, target: null, from: null, if: unary("not", rule.commanded) }] : [];
  return [...choices.map((choice) => ({ ...choice, if: both(rule.commanded, choice.if) })), ...waiting];
}

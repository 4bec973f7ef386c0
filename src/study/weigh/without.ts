// A creature without one of its powers or traits.

import { type CreatureSheet, ownOrShared } from "../../compile/sheet.js";
import { type At, at, BASIC_ATTACK, field, keyOf, type Named, usedPowers, words } from "../../compile/written.js";
import type { Program } from "../../engine/program.js";
import { collecting } from "../../scenario/problem.js";
import type { Condition, Creature, WrittenPower } from "../../scenario/schema/index.js";
import type { Subject } from "./subject.js";

export interface Removable {
  kind: "power" | "trait";
  name: string;
  /** The keys of its powers, where they are all that it is. */
  powers: string[];
  without(): Program;
}

/** A power that is not for a creature takes its tactics lines and `use` steps with it. */
const NOBODY = "1 < 0";

/** The powers that one leads to by a hit, a failed save or a zone, which the built-in player never chooses alone. */
function secondaries({ effect, ...rest }: WrittenPower): readonly string[] {
  const zones = [effect].flat().map((step) => (typeof step === "object" ? step.zone : undefined));
  return usedPowers([rest, zones]);
}

/** Whether it does nothing but use these powers, as a multiattack does. */
function onlyUses(power: WrittenPower, gone: Set<string>): boolean {
  const rolls = [power.attack, power.save, power.check, power.opposed].some((roll) => roll !== undefined);
  const steps = [power.effect ?? []].flat();
  const isGone = (step: (typeof steps)[number]) => typeof step === "object" && gone.has(keyOf(step.use ?? ""));
  return !rolls && steps.length > 0 && steps.every(isGone);
}

/** Adds what would be left empty, and what the built-in player would otherwise start to use as a power of its own. */
function withDependants(sheet: CreatureSheet, keys: string[]): Set<string> {
  const gone = new Set(keys);
  const powers = [...sheet.powers.values()];
  const isOrphan = ({ key }: Named<WrittenPower>) => {
    const parents = powers.filter(({ value }) => secondaries(value).includes(key));
    const callers = powers.filter(({ value }) => usedPowers(value).includes(key));
    const chooses = (sheet.creature.value.tactics?.includes("auto") ?? true) && !sheet.weapons.has(key);
    return chooses && parents.length > 0 && callers.every((caller) => gone.has(caller.key));
  };
  for (let before = -1; before < gone.size; ) {
    before = gone.size;
    for (const power of powers) if (onlyUses(power.value, gone) || isOrphan(power)) gone.add(power.key);
  }
  return gone;
}

/** A list of shared names as the map that it is short for. */
function asMap<T>(written: string | string[] | Record<string, string | T> = {}): Record<string, string | T> {
  if (typeof written !== "string" && !Array.isArray(written)) return written;
  return Object.fromEntries(words(at(written, [])).map(({ value }) => [keyOf(value), value]));
}

const except = <T>(record: Record<string, T>, keys: Set<string>) =>
  Object.fromEntries(Object.entries(record).filter(([name]) => !keys.has(keyOf(name))));

function powersWithout(sheet: CreatureSheet, keys: string[]): Record<string, string | WrittenPower> {
  const gone = withDependants(sheet, keys);
  const barred = [...sheet.powers.values()]
    .filter(({ key }) => gone.has(key))
    .map(({ name, value }) => [name, { ...value, keywords: undefined, for: NOBODY }]);
  return { ...except(asMap(sheet.creature.value.powers), gone), ...Object.fromEntries(barred) };
}

function playWithout(subject: Subject, keys: string[], changes: Partial<Creature> = {}): Program {
  const powers = powersWithout(subject.sheet, keys);
  // Where its last basic attack has gone, the steps that make one must go too.
  return (
    collecting([], () => subject.changed({ ...changes, powers })) ??
    subject.changed({ ...changes, powers: { ...powers, [BASIC_ATTACK]: { for: NOBODY } } })
  );
}

export function featuresOf(subject: Subject): Removable[] {
  const { sheet, catalogue, group } = subject;
  const { creature } = sheet;
  const keysOf = (owner: At<Creature | Condition>) =>
    ownOrShared(catalogue, field(owner, "powers"), "power", catalogue.powers).map(({ key }) => key);
  /** The powers that it would not have without this trait. */
  const givenBy = (trait: Named<Condition>) => {
    const otherwise = [creature, ...sheet.traits.filter((other) => other !== trait)].flatMap(keysOf);
    return keysOf(trait).filter((key) => !otherwise.includes(key));
  };
  const traits = sheet.traits.map((trait) => ({ ...trait, powers: givenBy(trait) }));
  const inPlay = new Set(group.powers.map(({ name }) => keyOf(name)));
  const isWholeTrait = (key: string) => traits.some(({ powers }) => powers.length === 1 && powers[0] === key);
  return [
    ...[...sheet.powers.values()]
      .filter(({ key }) => inPlay.has(key) && !isWholeTrait(key))
      .map(
        ({ key, name }): Removable => ({
          kind: "power",
          name,
          powers: [key],
          without: () => playWithout(subject, [key]),
        }),
      ),
    ...traits.map(
      ({ key, name, value, powers }): Removable => ({
        kind: "trait",
        name,
        powers: Object.keys(value).every((part) => part === "powers" || part === "description") ? powers : [],
        without: () =>
          playWithout(subject, powers, {
            traits: except(asMap(creature.value.traits), new Set([key])),
            armour: except(asMap(creature.value.armour), new Set([key])),
          }),
      }),
    ),
  ];
}

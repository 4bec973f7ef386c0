// A spell is written once, and cast from each slot that its caster has.
import type { WrittenPower } from "../scenario/schema/index.js";
import type { Build } from "./build.js";
import { resourceSize } from "./formula/counters.js";
import { baseScope } from "./scope.js";
import type { CreatureSheet } from "./sheet.js";
import { type Named, Refusal, refuse, speaksOf, usedPowers } from "./written.js";

const HIGHEST = 10;

/** A spell at one slot, or a power that one uses. */
export interface Casting extends Named<WrittenPower> {
  /** The key of the power that it is a casting of, where that is not its own. */
  of?: string;
  /** The resources that pay for it, in order, once that of its cost is spent. */
  fallbacks?: string[];
  /** Its castings from higher slots. */
  higher?: Casting[];
  /** The creature whose numbers and weapons it goes by, where a change of form lends it. */
  form?: CreatureSheet;
}

const slotName = (level: number) => `slot${level}`;

/** Whether it, or a power that it uses, reads `slot`. */
export function scales(build: Build, sheet: CreatureSheet, power: WrittenPower, seen = new Set()): boolean {
  const used = seen.has(power) ? [] : usedPowers(power);
  seen.add(power);
  return (
    speaksOf(power, "slot") ||
    used.some((key) => {
      const next = (sheet.powers.get(key) ?? build.catalogue.powers.get(key))?.value;
      return next !== undefined && next.level === undefined && scales(build, sheet, next, seen);
    })
  );
}

/** The same power at another slot. Its key is such as `fireball-4`. */
export const atSlot = (power: Named<WrittenPower>, slot: number): Casting => ({
  ...power,
  key: `${power.key}-${slot}`,
  of: power.key,
  value: { ...power.value, slot },
});

function cast(spell: Named<WrittenPower>, slot: number, cost = spell.value.cost): WrittenPower {
  const { keywords = [], level } = spell.value;
  const implied = ["spell", `level${slot}`, ...(level === 0 ? ["cantrip"] : []), ...(cost ? [] : ["slotless"])];
  return { ...spell.value, slot, keywords: [keywords, implied].flat(), ...(cost && { cost }) };
}

/** A spell that a condition gives, or that is only named in a step or a line, takes a slot too, but only its lowest. */
export function asBorrowed(build: Build, sheet: CreatureSheet, spell: Casting, isForAnyone: boolean): Casting | null {
  const { level, keywords } = spell.value;
  if (level === undefined || build.scratch || [keywords].flat().includes(`level${spell.value.slot}`)) return spell;
  try {
    return { ...asCast(build, sheet, spell), higher: undefined };
  } catch (error) {
    if (isForAnyone && error instanceof Refusal) return null;
    throw error;
  }
}

/** A creature's spell as it casts it from its lowest slot that will do. */
export function asCast(build: Build, sheet: CreatureSheet, spell: Named<WrittenPower>): Casting {
  const { level = 0, slot, usage, cost } = spell.value;
  if (build.catalogue.loaded.scenario.rules.powerLevels === "character") {
    const keywords = [spell.value.keywords ?? [], `level${level}`].flat();
    return { ...spell, value: { ...spell.value, level: undefined, keywords } };
  }
  if (level > HIGHEST)
    refuse([...spell.path, "level"], `A spell cannot be of level ${level}`, `Give a level from 0 to ${HIGHEST}.`);
  const lowest = slot ?? level;
  if (lowest < level)
    refuse([...spell.path, "slot"], `${spell.name} cannot be cast below level ${level}`, "Raise or remove slot.");
  if (usage !== undefined || cost !== undefined || (lowest === 0 && !sheet.resources.has(slotName(0))))
    return { ...spell, value: cast(spell, lowest) };
  const written = Array.from({ length: HIGHEST + 1 - lowest }, (_, i) => lowest + i).flatMap((each) => {
    const resource = sheet.resources.get(slotName(each));
    return resource && (slot === undefined || each === slot) ? { slot: each, resource } : [];
  });
  if (written.length === 0)
    refuse(
      spell.path,
      `${sheet.name} has no slot for ${spell.name}`,
      `Give it some, as in resources: {${slotName(lowest)}: 2}, or give the spell a usage: spells: {${spell.name}: {usage: 1/day}}.`,
    );
  const [first, ...rest] = written.flatMap(({ slot: each, resource }) =>
    resourceSize(baseScope(build, sheet), resource).size > 0 ? each : [],
  );
  // It has not reached the level for it yet.
  if (first === undefined) return { ...spell, value: { ...cast(spell, lowest), for: "0" } };
  const paying = (each: number) => cast(spell, each, { [slotName(each)]: 1 });
  const base = { ...spell, value: paying(first) };
  if (lowest === 0) return base;
  return scales(build, sheet, spell.value)
    ? { ...base, higher: rest.map((each) => ({ ...atSlot(spell, each), value: paying(each) })) }
    : { ...base, fallbacks: rest.map(slotName) };
}

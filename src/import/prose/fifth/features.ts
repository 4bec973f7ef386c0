// The actions of a creature that its multiattacks and traits name.
import { remember } from "../../../util/remember.js";
import { type Data, type Entry, keyOf } from "../../block.js";
import type { Context, EntryReading } from "../draft.js";
import { readEntry } from "../entry.js";

/** An action that another entry may name. */
export interface Usable {
  key: string;
  power: Data;
}

/** Routines are compared by their actions, so each is made once. */
const usables = new WeakMap<EntryReading, Usable[]>();

/** A sentence with "it" and "its" wherever the creature speaks of itself. */
export const inOwnWords = (sentence: string, { spell }: Context): string =>
  spell(sentence).replace(/\byou(r?)\b/g, (_, owns) => (owns ? "its" : "it"));

export const isMultiattack = (entry: Entry) => keyOf(entry.name) === "multiattack";

function usablesIn(entry: Entry, context: Context): Usable[] {
  const reading = readEntry(entry, context);
  const { power, powers = {} } = reading;
  const others = Object.entries(powers).filter(([, each]) => !each.trigger && !each.action);
  const all = [...(power ? [[keyOf(entry.name), power] as const] : []), ...others];
  const made = all.map(([key, each]) => ({ key, power: each }));
  return usables.get(reading) ?? remember(usables, reading, made);
}

const usablesOf = (context: Context): Usable[] =>
  context.block.entries.flatMap((entry) =>
    entry.section === "action" && !isMultiattack(entry) ? usablesIn(entry, context) : [],
  );

const singular = (key: string) => key.replace(/ves\b/g, "f").replace(/s\b/g, "");

/** The actions that words such as "claws", "melee" or nothing at all stand for. A thrown weapon is two. */
export function usablesNamed(name: string, context: Context): Usable[] {
  const all = usablesOf(context);
  const attacks = all.filter(({ power }) => power.attack !== undefined && !power.usage && power.level === undefined);
  const isRanged = ({ power }: Usable) => String(power.range).startsWith("ranged");
  if (name === "" || name === "weapon") return attacks;
  if (/^(?:melee|ranged)(?: weapon)?$/.test(name))
    return attacks.filter((each) => isRanged(each) === (name[0] === "r"));
  const wanted = singular(keyOf(name));
  const exact = all.filter(({ key }) => singular(key.replace(/-(?:ranged|grapple)$/, "")) === wanted);
  if (exact.length > 0) return exact;
  const partial = all.filter(({ key }) => `-${singular(key)}-`.includes(`-${wanted}-`));
  return partial.length === 1 ? partial : [];
}

// The actions of a creature that its multiattacks and traits name.
import { type Block, type Data, type Entry, keyOf } from "../../block.js";
import type { Context } from "../draft.js";
import { readEntry } from "../entry.js";

/** An action that another entry may name. */
export interface Usable {
  key: string;
  power: Data;
}

const usables = new WeakMap<Block, Usable[]>();

/** A sentence with "it" and "its" wherever the creature speaks of itself. */
export const inOwnWords = (sentence: string, { spell }: Context): string =>
  spell(sentence).replace(/\byou(r?)\b/g, (_, owns) => (owns ? "its" : "it"));

export const isMultiattack = (entry: Entry) => keyOf(entry.name) === "multiattack";

function usablesOf(context: Context): Usable[] {
  const known = usables.get(context.block);
  if (known) return known;
  // Stored before it is filled, so that actions which name each other cannot loop.
  const list: Usable[] = [];
  usables.set(context.block, list);
  for (const entry of context.block.entries) {
    if (entry.section !== "action" || isMultiattack(entry)) continue;
    const { power, powers = {} } = readEntry(entry, context);
    const all = Object.entries({ ...(power ? { [keyOf(entry.name)]: power } : {}), ...powers });
    for (const [key, each] of all)
      if (each === power || (!each.trigger && !each.action)) list.push({ key, power: each });
  }
  return list;
}

const singular = (key: string) => key.replace(/ves\b/g, "f").replace(/s\b/g, "");

/** The actions that words such as "claws", "melee" or nothing at all stand for. A thrown weapon is two. */
export function usablesNamed(name: string, context: Context): Usable[] {
  const all = usablesOf(context);
  const attacks = all.filter(({ power }) => power.attack !== undefined && !power.usage);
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

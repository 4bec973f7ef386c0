// The actions of a creature that its multiattacks and traits name.
import { distance } from "fastest-levenshtein";
import { remember } from "../../../util/remember.js";
import { type Data, type Entry, keyOf } from "../../block.js";
import type { Context, EntryReading } from "../draft.js";
import { readEntry } from "../entry.js";

/** An action that another entry may name. */
export interface Usable {
  key: string;
  power: Data;
}

/** The test that a limited action can be paid for. A power that only uses it would otherwise be spent on nothing. */
export function affordable({ key, power }: Usable): string | undefined {
  if (power.usage && power.usage !== "at-will") return `self.uses.${key} > 0`;
  const [resource] = Object.keys(power.cost ?? {});
  return resource && `self.${resource} > 0`;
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

/** A name without its endings, so that "hurls flame", "Hurl Flames" and "Hurl Flame" are one. */
export const stemOf = (name: string): string =>
  keyOf(name)
    .replace(/ves\b/g, "f")
    .replace(/ies\b/g, "y")
    .replace(/(?<=[a-z]{2})[es]{1,4}\b/g, "");

const stemOfAction = ({ key }: Usable) => stemOf(key.replace(/-(?:ranged|grapple)$/, ""));
const contains = (whole: string, part: string) => `-${whole}-`.includes(`-${part}-`);

/** The actions that words such as "claws", "melee" or nothing at all stand for. A thrown weapon is two. */
export function usablesNamed(name: string, context: Context): Usable[] {
  const all = usablesOf(context);
  const attacks = all.filter(({ power }) => power.attack !== undefined && !power.usage && power.level === undefined);
  const isRanged = ({ power }: Usable) => String(power.range).startsWith("ranged");
  if (name === "" || name === "weapon") return attacks;
  if (/^(?:melee|ranged)(?: weapon)?$/.test(name))
    return attacks.filter((each) => isRanged(each) === (name[0] === "r"));
  return all.filter((each) => stemOfAction(each) === stemOf(name));
}

/** The same, or else the one action whose name has these words, lacks their first, or is a letter off. */
export function usablesLike(name: string, context: Context): Usable[] {
  const exact = usablesNamed(name, context);
  if (exact.length > 0) return exact;
  const wanted = stemOf(name);
  const stems = [
    ...usablesOf(context).flatMap((each) => (each.key.endsWith("-save") ? [] : stemOfAction(each))),
    ...context.block.entries.flatMap((entry) => (entry.section === "legendary" ? [] : stemOf(entry.name))),
  ];
  const likenesses = [
    (stem: string) => stem === wanted,
    (stem: string) => contains(stem, wanted),
    (stem: string) =>
      stem === wanted.replace(/^[^-]+(?<!ing|ed|s)-/, "") || stem === wanted.replace(/(?:ion|ing)$/, ""),
    (stem: string) => wanted.length > 4 && distance(stem, wanted) === 1,
  ];
  const [stem, rival] = likenesses.map((isLike) => [...new Set(stems)].filter(isLike)).find((all) => all[0]) ?? [];
  return stem && !rival ? usablesOf(context).filter((each) => stemOfAction(each) === stem) : [];
}

// What the adapters for each kind of JSON share.
import * as z from "zod/mini";
import { signed } from "../../../util/signed.js";
import { type Entry, type Section, Unreadable } from "../../block.js";
import { readMarkup } from "../../markup.js";
import type { Printed } from "../head.js";

/** A creature as a book would print it. */
export interface Printing {
  printed: Printed;
  entries: Entry[];
  legendaryUses?: number;
  unmodelled?: string[];
}

export type JsonFields = Record<string, unknown>;

export const number = z.number("should be a number, without quotes");
export const text = z.string("should be text");
export const named = z.object({ name: text });
/** Null stands for a missing value in all of these files. */
export const or = <T extends z.ZodMiniType>(shape: T, missing: z.output<T>): z.ZodMiniType<z.output<T>> =>
  z.pipe(
    z.nullish(shape),
    z.transform((value) => (value ?? missing) as z.output<T>),
  );
export const listOf = <T extends z.ZodMiniType>(item: T) => or(z.array(item), []);
/** A word, or an object with the word as its name. */
export const word = z.union([
  text,
  z.pipe(
    named,
    z.transform(({ name }) => name),
  ),
]);

export const ABILITY_NAMES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"] as const;
export const eachOf = <const K extends string, T>(keys: readonly K[], value: T) =>
  Object.fromEntries(keys.map((key) => [key, value])) as Record<K, T>;

export const isFields = (value: unknown): value is JsonFields =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export function checked<T extends z.ZodMiniType>(shape: T, item: unknown, source: string): z.output<T> {
  const parsed = shape.safeParse(item);
  if (parsed.success) return parsed.data;
  const [issue] = parsed.error.issues;
  const hint = issue.message.startsWith("should") ? `: it ${issue.message}` : "";
  throw new Unreadable(`${issue.path.join(".") || "it"} is not as ${source} writes it${hint}`);
}

/** Names and descriptions may be in Markdown or HTML. */
export function withoutMarkup(marked: string): string {
  if (!/[*_<&\u00ad\u2010\u2011]/.test(marked)) return marked.trim();
  return readMarkup(marked)
    .lines.map((line) => line.text)
    .join("\n");
}

export function entryOf(name: string, text: string, section: Section): Entry {
  return { name: withoutMarkup(name).replace(/\.$/, ""), section, text: withoutMarkup(text), tags: {} };
}

export function printBonuses(bonuses: Record<string, number | string | null | undefined>): string {
  return Object.entries(bonuses)
    .flatMap(([name, bonus]) => (bonus == null ? [] : `${name} ${typeof bonus === "number" ? signed(bonus) : bonus}`))
    .join(", ");
}

export function printChallenge(rating: number | string | null | undefined): string {
  const value = Number(rating ?? Number.NaN);
  if (Number.isInteger(value) && rating !== "") return `${value}`;
  return value > 0 && value < 1 ? `1/${Math.round(1 / value)}` : `${rating ?? ""}`;
}

/** The name with what a book prints after it, unless it has that already. */
export const withUsage = (name: string, usage: string | undefined) =>
  usage && !/\(.*(?:recharge|\/day)/i.test(name) ? `${name} (${usage})` : name;

export const printRecharge = (least: number | string) => (Number(least) === 6 ? "Recharge 6" : `Recharge ${least}-6`);

const described = z.array(z.object({ name: text, desc: text }));

/** Lists of entries under keys that the shape does not know, such as lair actions. */
export function otherEntries(data: JsonFields, known: object): string[] {
  return Object.entries(data)
    .filter(([key]) => !Object.hasOwn(known, key))
    .flatMap(
      ([key, value]) => described.safeParse(value).data?.map(({ name, desc }) => `${name} (${key}): ${desc}`) ?? [],
    );
}

const LISTS = [
  ["special_abilities", "trait"],
  ["actions", "action"],
  ["bonus_actions", "bonus"],
  ["reactions", "reaction"],
  ["legendary_actions", "legendary"],
] as const;

/** The entries of JSON that has a list for each section. */
export const entriesIn = <Item extends { desc: string }>(
  lists: Record<(typeof LISTS)[number][0], Item[]>,
  nameOf: (item: Item) => string,
) => LISTS.flatMap(([key, section]) => lists[key].map((item) => entryOf(nameOf(item), item.desc, section)));

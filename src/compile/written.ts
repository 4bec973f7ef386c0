// What the user wrote, kept together with where, so that any later stage can point at it.

import { perObject, perText } from "../scenario/memo.js";
import { didYouMean, type KeyPath } from "../scenario/problem.js";
import { ONE_WORD } from "../scenario/schema/step.js";
import { loosely } from "../scenario/tree.js";

export interface At<T> {
  value: T;
  path: KeyPath;
}

export interface Named<T> extends At<T> {
  /** As it was written. */
  name: string;
  /** What it is matched by. */
  key: string;
}

export type Index<T> = Map<string, Named<T>>;

/** Stops the work on one value. `Problems.attempt` records it and goes on with the next. */
export class Refusal {
  constructor(
    readonly path: KeyPath,
    readonly message: string,
    readonly fix?: string,
  ) {}
}

export function refuse(path: KeyPath, message: string, fix?: string): never {
  throw new Refusal(path, message, fix);
}

/** The same mistakes are met again, and reported, when the power is compiled. */
export function quietly(read: () => string[]): string[] {
  try {
    return read();
  } catch (error) {
    if (error instanceof Refusal) return [];
    throw error;
  }
}

export function unknown(path: KeyPath, noun: string, word: string, known: Iterable<string>): never {
  refuse(path, `Unknown ${noun} "${word}"`, didYouMean(word, known));
}

/** `Second Wind` is `second-wind`. */
export const keyOf = perText((name) => loosely(name.trim()));

/** Stats go further: `crit range` is `critRange`. */
export const statKey = perText((name) => keyOf(name).replaceAll("-", ""));

export const at = <T>(value: T, path: KeyPath): At<T> => ({ value, path });

/** The value under a key, if it was written. */
export function field<T, K extends keyof T & string>(parent: At<T>, key: K): At<NonNullable<T[K]>> | undefined {
  const value = parent.value[key];
  return value === undefined || value === null ? undefined : { value, path: [...parent.path, key] };
}

/** One value or a list of them, as a list. */
export function items<T>(written: At<T | T[]> | undefined): At<T>[] {
  if (!written) return [];
  const { value, path } = written;
  return Array.isArray(value) ? value.map((item, index) => at(item, [...path, index])) : [at(value, path)];
}

export function entries<T>(written: At<Record<string, T>> | undefined, toKey = keyOf): Named<T>[] {
  if (!written) return [];
  return Object.keys(written.value).map((name) => ({
    name,
    key: toKey(name),
    value: written.value[name],
    path: [...written.path, name],
  }));
}

const split = perText((text) =>
  text
    .split(/[,;]|\sand\s/i)
    .map((word) => word.trim())
    .filter((word) => word !== ""),
);

/** A word, a list, or words with commas between them. */
export function words(written: At<string | string[]> | undefined): At<string>[] {
  const found: At<string>[] = [];
  if (written)
    for (const { value, path } of items(written)) for (const word of split(value)) found.push(at(word, path));
  return found;
}

export const wordKeys = (written: At<string | string[]> | undefined): string[] =>
  words(written).map(({ value }) => keyOf(value));

export const namesIn = (...indexes: Map<string, { name: string }>[]): string[] =>
  indexes.flatMap((index) => [...index.values()].map(({ name }) => name));

export const byKey = (a: { key: string }, b: { key: string }): number => (a.key < b.key ? -1 : Number(a.key > b.key));

export const BASIC_ATTACK = "basic-attack";

export const inRules = (path: KeyPath): boolean => path[0] === "rules";

/** Visits every key of every map inside a value. */
export function walk(value: unknown, visit: (key: string, inner: unknown) => void): void {
  if (typeof value !== "object" || value === null) return;
  for (const key in value) {
    const inner = (value as Record<string, unknown>)[key];
    visit(key, inner);
    walk(inner, visit);
  }
}

/** Whether a formula or a phrase inside a value has this word. What is only there to be read does not count. */
export function speaksOf(value: unknown, who: "target" | "creator" | "slot" | "map"): boolean {
  if (typeof value === "string") return value.toLowerCase().split(/\W+/).includes(who);
  return (
    typeof value === "object" &&
    Object.entries(value ?? {}).some(([key, inner]) => key !== "description" && (key === who || speaksOf(inner, who)))
  );
}

/** The kind of a step that is written as one word. */
export const oneWord = (step: string | number) =>
  ONE_WORD.find((word) => word === keyOf(String(step)).replace("stabilize", "stabilise"));

/** The keys of the powers that the `use` steps inside a value name. */
export const usedPowers = perObject((value: object): readonly string[] => {
  const keys: string[] = [];
  walk(value, (key, name) => {
    if (key === "use" && typeof name === "string") keys.push(keyOf(name));
  });
  return keys;
});

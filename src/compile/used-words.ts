// The words that some data gives a meaning to just by using them. The build gathers those of each shelf.
import { perObject } from "../scenario/memo.js";
import { at, keyOf, walk, wordKeys } from "./written.js";

export const WORD_KINDS = ["keywords", "powers", "marks", "inline", "granted"] as const;

export type UsedWords = Record<(typeof WORD_KINDS)[number], Iterable<string>>;

const isWords = (value: unknown): value is string | string[] =>
  typeof value === "string" || (Array.isArray(value) && value.every((item) => typeof item === "string"));

export const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

export const usedIn = perObject((data: object): UsedWords => {
  const used = Object.fromEntries(WORD_KINDS.map((kind) => [kind, new Set()])) as Record<keyof UsedWords, Set<string>>;
  const add = (kind: keyof UsedWords, words: string[]) => {
    for (const word of words) used[kind].add(word);
  };
  walk(data, (key, value) => {
    if ((key === "keywords" || key.endsWith(".keywords")) && isWords(value)) add("keywords", wordKeys(at(value, [])));
    else if ((key === "powers" || key === "spells" || key === "weapons") && isMap(value))
      add("powers", Object.keys(value).map(keyOf));
    else if ((key === "traits" || key === "armour") && isMap(value)) add("marks", Object.keys(value).map(keyOf));
    else if (key === "apply")
      for (const inline of [value].flat().filter(isMap)) {
        if (typeof inline.name === "string") add("inline", [keyOf(inline.name)]);
        if (isWords(inline.powers)) add("granted", wordKeys(at(inline.powers, [])));
      }
  });
  return used;
});

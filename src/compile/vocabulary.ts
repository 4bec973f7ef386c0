import { perObject } from "../scenario/memo.js";
import type { Catalogue } from "./catalogue.js";
import { at, entries, field, keyOf, walk, wordKeys } from "./written.js";

const POWER_KINDS = [
  "melee",
  "ranged",
  "area",
  "close",
  "personal",
  "attack",
  "save",
  "at-will",
  "for-half",
  "weapon",
  "implement",
];

const isWords = (value: unknown): value is string | string[] =>
  typeof value === "string" || (Array.isArray(value) && value.every((item) => typeof item === "string"));

const isMap = (value: unknown): value is Record<string, unknown> =>
  typeof value === "object" && value !== null && !Array.isArray(value);

type Used = Record<"keywords" | "powers" | "marks" | "inline" | "granted", Set<string>>;

const usedIn = perObject((data: object): Used => {
  const used: Used = {
    keywords: new Set(),
    powers: new Set(),
    marks: new Set(),
    inline: new Set(),
    granted: new Set(),
  };
  const add = (kind: keyof Used, words: string[]) => {
    for (const word of words) used[kind].add(word);
  };
  walk(data, (key, value) => {
    if ((key === "keywords" || key.endsWith(".keywords")) && isWords(value)) add("keywords", wordKeys(at(value, [])));
    else if ((key === "powers" || key === "weapons") && isMap(value)) add("powers", Object.keys(value).map(keyOf));
    else if (key === "traits" && isMap(value)) add("marks", Object.keys(value).map(keyOf));
    else if (key === "apply")
      for (const inline of [value].flat().filter(isMap)) {
        if (typeof inline.name === "string") add("inline", [keyOf(inline.name)]);
        if (isWords(inline.powers)) add("granted", wordKeys(at(inline.powers, [])));
      }
  });
  return used;
});

/** The words that need no declaring, gathered from wherever they are used so that a misspelt one stands out. */
export class Vocabulary {
  /** What may be said of a power, its name aside. */
  readonly tags = new Set([...POWER_KINDS, "free", "none", "ac"]);
  readonly powers = new Set<string>();
  /** What may be said of a creature, besides the shared conditions and traits. */
  readonly marks = new Set<string>();
  /** The names of conditions that are written inside a step. */
  readonly inline = new Set<string>();
  /** The powers that a creature has only while it bears some condition. */
  readonly granted = new Set<string>();

  constructor(catalogue: Catalogue) {
    const { root, rules } = catalogue;
    const actions = catalogue.actions.keys();
    const rolls = (["saves", "defenses"] as const).flatMap((key) => entries(field(rules, key)).map((roll) => roll.key));
    const { saves, defenses } = catalogue.stats;
    for (const tag of [...actions, ...rolls, ...saves, ...defenses, ...catalogue.damageTypes]) this.tags.add(tag);
    for (const { key } of entries(field(rules, "multipleAttackPenalty"))) this.tags.add(key);
    for (const type of wordKeys(field(rules, "creatureTypes"))) this.marks.add(type);
    const { variants = {}, rules: system, ...own } = root.value;
    const used = [system, own, ...catalogue.loaded.library.data].map((data) => usedIn(data));
    // A keyword that only a variant gives to a power is still no slip in the baseline.
    for (const word of [...used, usedIn(variants)].flatMap(({ keywords }) => [...keywords])) {
      this.tags.add(word);
      this.marks.add(word);
    }
    for (const kind of ["powers", "marks", "inline", "granted"] as const)
      for (const each of used) for (const word of each[kind]) this[kind].add(word);
    for (const { value } of catalogue.conditions.values())
      if (isMap(value.powers)) for (const name of Object.keys(value.powers)) this.granted.add(keyOf(name));
    for (const name of this.inline) this.marks.add(name);
  }
}

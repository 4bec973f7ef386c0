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
    for (const tag of [...actions, ...rolls, ...catalogue.damageTypes]) this.tags.add(tag);
    for (const { key } of entries(field(rules, "multipleAttackPenalty"))) this.tags.add(key);
    // A keyword that only a variant gives to a power is still no slip in the baseline.
    const library = catalogue.loaded.library.data;
    walk([root.value, library], (key, value) => {
      if (/(^|\.)keywords$/.test(key) && isWords(value))
        for (const word of wordKeys(at(value, []))) {
          this.tags.add(word);
          this.marks.add(word);
        }
    });
    walk([{ ...root.value, variants: null }, library], (key, value) => {
      if ((key === "powers" || key === "weapons") && isMap(value))
        for (const name of Object.keys(value)) this.powers.add(keyOf(name));
      else if (key === "traits" && isMap(value)) for (const name of Object.keys(value)) this.marks.add(keyOf(name));
      else if (key === "apply")
        for (const inline of [value].flat().filter(isMap)) {
          if (typeof inline.name === "string") this.inline.add(keyOf(inline.name));
          if (isWords(inline.powers)) for (const name of wordKeys(at(inline.powers, []))) this.granted.add(name);
        }
    });
    for (const { value } of catalogue.conditions.values())
      if (isMap(value.powers)) for (const name of Object.keys(value.powers)) this.granted.add(keyOf(name));
    for (const name of this.inline) this.marks.add(name);
  }
}

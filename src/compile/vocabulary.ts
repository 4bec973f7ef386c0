import type { Catalogue } from "./catalogue.js";
import { isMap, type UsedWords, usedIn } from "./used-words.js";
import { entries, field, keyOf, wordKeys } from "./written.js";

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
  "spell",
  "cantrip",
  "slotless",
  "sight",
  ...Array.from({ length: 11 }, (_, level) => `level${level}`),
];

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
    const used = [usedIn(system), usedIn(own), ...(catalogue.loaded.library.words as Partial<UsedWords>[])];
    // A keyword that only a variant gives to a power is still no slip in the baseline.
    for (const word of [...used, usedIn(variants)].flatMap(({ keywords = [] }) => [...keywords])) {
      this.tags.add(word);
      this.marks.add(word);
    }
    for (const kind of ["powers", "marks", "inline", "granted"] as const)
      for (const each of used) for (const word of each[kind] ?? []) this[kind].add(word);
    for (const { value } of catalogue.conditions.values())
      if (isMap(value.powers)) for (const name of Object.keys(value.powers)) this.granted.add(keyOf(name));
    for (const name of this.inline) this.marks.add(name);
  }
}

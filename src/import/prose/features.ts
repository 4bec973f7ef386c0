// What the readers of multiattacks and traits share: the creature's own name, its heading and its other actions.
import { type Block, type Data, type Entry, keyOf } from "../block.js";
import type { Context, Draft } from "./draft.js";
import { fifthHeading } from "./heading.js";
import { readEntry } from "./index.js";
import { plain } from "./sentences.js";

/** An action that another entry may name. */
export interface Usable {
  key: string;
  power: Data;
  text: string;
}

const usables = new WeakMap<Block, Usable[]>();
const RESERVED = /^(?:target|creature|attack|attacker|ally|weapon|first|end|start|same|next|of|the)$/;

/** A sentence in plain spelling, with "it" and "its" wherever the creature speaks of itself. */
export function inOwnWords(sentence: string, { name, head }: Block): string {
  const kinds = Array.isArray(head.keywords) ? head.keywords : [];
  const own = keyOf(name.slice(0, 100));
  // An androsphinx is "the sphinx".
  const endings = (plain(sentence).match(/(?<=\bthe )[a-z]{4,}/g) ?? []).filter((word) => own.endsWith(word));
  const words = [...own.split("-"), ...endings, ...kinds].filter((word) => !RESERVED.test(word));
  const word = `(?:${[...words, "monster"].join("|")})`;
  const phrase = `${word}(?:(?:[ -]|'-| of ){1,2}${word}){0,5}`;
  const self = new RegExp(`(?:\\bthe (?!${word} (?:damage|condition))|^)${phrase}('s|')?(?![\\w-])`, "g");
  return plain(sentence)
    .replace(self, (_, owns) => (owns ? "its" : "it"))
    .replace(/\b(?:he|she)\b/g, "it")
    .replace(/\b(?:his|her)\b/g, "its");
}

/** The keys that an entry's heading gives its power, and the tags that were not understood. */
export function headingOf(entry: Entry, context: Context): { power: Data; unmodelled: string[] } {
  const power: Data = {};
  const draft: Draft = {
    key: "",
    power,
    powers: {},
    trait: {},
    averages: [],
    current: power,
    outcome: "effect",
    tests: [],
    notes: {},
  };
  return { power, unmodelled: fifthHeading(entry, draft, context) };
}

export const isMultiattack = (entry: Entry) => keyOf(entry.name) === "multiattack";

export function usablesOf(context: Context): Usable[] {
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
      if (each === power || (!each.trigger && !each.action)) list.push({ key, power: each, text: entry.text });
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
  const exact = all.filter(({ key }) => singular(key.replace(/-(?:ranged|two-handed)$/, "")) === wanted);
  if (exact.length > 0) return exact;
  const partial = all.filter(({ key }) => `-${singular(key)}-`.includes(`-${wanted}-`));
  return partial.length === 1 ? partial : [];
}

// A printed list of spells: "fireball (level 4 version), shield*, and mage hand".
import { keyOf } from "../../../block.js";
import type { Shelved, Shelves } from "../../../shelves.js";
import { plain } from "../../sentences.js";
import { HARMLESS_SPELLS, OTHER_SPELLS } from "./known.js";

export interface SpellName {
  printed: string;
  spell?: Shelved;
  isHarmless: boolean;
  isStarred: boolean;
  /** What its brackets say. */
  slot?: number;
  isSelfOnly?: boolean;
  isAtWill?: boolean;
  /** Its brackets say something else, which may change it. */
  isChanged?: boolean;
}

export const NTH = "(\\d)(?:st|nd|rd|th)";
const VERSION = new RegExp(
  `^(?:(?:cast )?(?:as|at) (?:an? )?)?(?:level (\\d)|${NTH}[ -]level)(?: version| spell)?(?:[;,] \\d+d\\d+)?$`,
);
const COUNTED = /^(?:already )?included in (?:its )?ac$/;
const MOST_WORDS = 5;

const bare = (printed: string) => printed.replace(/\([^()]*\)|[*†]/g, " ").trim();
const isIn = (keys: Set<string>, name: string) =>
  [name, name.replace(/^\S+['’]s /, "")].some((it) => keys.has(keyOf(it)));

function nameOf(printed: string, shelves: Shelves): SpellName {
  const words = bare(printed).replace(/^the | spells?$/gi, "");
  const spell = shelves("spells", words);
  const isHarmless = !spell && isIn(HARMLESS_SPELLS, words) && !/\bDC\b|\dd\d/i.test(printed);
  const name: SpellName = { printed, spell, isHarmless, isStarred: /\*(?![^()]*\))/.test(printed) };
  for (const [, written] of printed.matchAll(/\(([^()]*)\)/g)) {
    const note = plain(written);
    const version = VERSION.exec(note);
    if (version) name.slot = Number(version[1] ?? version[2]);
    else if (note === "self only") name.isSelfOnly = true;
    else if (note === "at will") name.isAtWill = true;
    else if (COUNTED.test(note)) Object.assign(name, { isHarmless: true, spell: undefined });
    else if (note !== "as an action" || spell?.definition.action) name.isChanged = true;
  }
  return name;
}

const isKnown = (words: string, shelves: Shelves) =>
  Boolean(shelves("spells", bare(words))) || isIn(HARMLESS_SPELLS, bare(words)) || isIn(OTHER_SPELLS, bare(words));

/** Takes the longest known name each time. One word after a strange one may be the end of a strange name. */
function withoutCommas(run: string, shelves: Shelves): string[] {
  const words = run.match(/[^\s()]+(?: ?\([^()]*\))*/g) ?? [];
  const names: string[] = [];
  let isStrange = false;
  for (let at = 0; at < words.length; ) {
    let count = Math.min(MOST_WORDS, words.length - at);
    while (count > 0 && !isKnown(words.slice(at, at + count).join(" "), shelves)) count--;
    const name = words.slice(at, at + Math.max(1, count)).join(" ");
    if (isStrange && count <= 1) names.push(`${names.pop()} ${name}`);
    else names.push(name);
    isStrange = count === 0;
    at += Math.max(1, count);
  }
  return names;
}

/** `isAbridged` where the list has lost its commas. */
export function spellNames(list: string, shelves: Shelves, isAbridged = false): SpellName[] {
  const items = (list.match(/(?:\([^()]*\)|[^,;\n•])+/g) ?? [])
    .map((item) => item.replace(/^[\s-]+/, "").replace(/^(?:and|or) /, ""))
    .map((item) => item.trim().replace(/[\s.-]{1,9}$/, ""))
    .filter((item) => /\p{L}/u.test(item));
  return items
    .flatMap((item) => {
      if (isKnown(item, shelves)) return item;
      if (isAbridged) return withoutCommas(item, shelves);
      const pair = item.split(/ (?:and|or) (?![^()]*\))/);
      return pair.some((each) => isKnown(each.replace(/^the | spells?$/gi, ""), shelves)) ? pair : item;
    })
    .map((item) => nameOf(item, shelves));
}

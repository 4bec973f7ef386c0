// A sentence about a routine as a row of symbols. Names are found first, so that lost commas do no harm.
import { remember } from "../../../util/remember.js";
import { type Block, keyOf } from "../../block.js";
import type { Context } from "../draft.js";
import { COUNT, countOf } from "../words.js";
import { isMultiattack, stemOf, type Usable, usablesLike } from "./features.js";
import { spellsNamed } from "./spells/index.js";

/** What each symbol stands for. Besides, `N` is the name of an entry and `?` is any other name. */
const SYMBOLS = {
  " ": ",? ?if (?:it is |it's )?(?:available|able|possible|it can)\\b,?|\\([a-d]\\)|uses? of|it|its|their|the|can|may|either|also|additional|more",
  x: `once|twice|thrice|${COUNT} times`,
  "#": COUNT,
  "*": "in any combination",
  k: "melee or ranged|melee|ranged|weapon|other",
  a: "attacks?",
  v: "makes?|uses?|throws?",
  w: "with|using|to",
  ">": "(?:[,;] )?(?:and )?then|,? ?followed by",
  "&": "(?:, )?and",
  "|": "(?:[,;] |-+ ?)?or",
  ",": "[,:;]|-+",
  // These would make a name into a condition.
  "!": "if|when|while|unless|against|only|each|every|per|instead|that|which|but|in|as|at|on|for|from|of|not|no|can't|all|any|both|up|before|after|\\d+",
};
const PATTERNS = Object.entries(SYMBOLS).map(
  ([symbol, words]) => [symbol, new RegExp(`(?:${words})(?:(?![a-z\\d'])|(?<![a-z\\d]))`, "y")] as const,
);
const WORD = /[^\s,:;]+/y;
const CASTS = /(?:spellcasting to )?casts? .+?(?=$|,? (?:and|or|then) (?:it|makes?|uses?|attacks?|\([a-d]\))(?: |$))/y;
const ONLY_GRAMMAR = /^(?:(?:melee|ranged|weapon|attack)-?)+$/;

const LONGEST_NAME = 6;
/** Looking up a name reads every action, so a sentence with more is no routine. */
const MOST_NAMES = 10;

export interface RoutineWord {
  symbol: string;
  words: string;
  /** The key of the entry that it names. */
  name?: string;
  /** The actions that a name stands for, which are none if it is not played. */
  usables: Usable[];
}

function named(name: string, context: Context): Usable[] {
  const actions = /cast/.test(name) ? [] : usablesLike(name, context);
  return actions.length > 0 ? actions : (spellsNamed(name.replaceAll("-", " "), context) ?? []);
}

/** The names of a block's entries by their stems. */
const namesOf = new WeakMap<Block, Map<string, string>>();

function namesIn(block: Block): Map<string, string> {
  const known = namesOf.get(block);
  if (known) return known;
  const entries = block.entries.filter((entry) => entry.section !== "legendary" && !isMultiattack(entry));
  const keys = entries.map(({ name }) => keyOf(name)).filter((key) => !ONLY_GRAMMAR.test(key));
  return remember(namesOf, block, new Map(keys.map((key) => [stemOf(key), key])));
}

/** The longest name of an entry that the text has at this place, whatever its endings. */
function nameAt(text: string, at: number, { block }: Context): RoutineWord | undefined {
  const words = [...text.slice(at, at + 80).matchAll(/[\p{L}\d']+/gu)].slice(0, LONGEST_NAME);
  for (const last of words[0]?.index === 0 ? words.reverse() : []) {
    const said = text.slice(at, at + last.index + last[0].length);
    const name = namesIn(block).get(stemOf(said));
    if (name) return { symbol: "N", words: said, name, usables: [] };
  }
  return undefined;
}

function tokenAt(text: string, at: number, context: Context): RoutineWord {
  const find = (pattern: RegExp) => {
    pattern.lastIndex = at;
    return pattern.exec(text)?.[0];
  };
  const spell = find(CASTS);
  if (spell) return { symbol: "N", words: spell, usables: spellsNamed(spell.replace(/^casts? /, ""), context) ?? [] };
  const name = nameAt(text, at, context);
  if (name) return name;
  for (const [symbol, pattern] of PATTERNS) {
    const words = find(pattern);
    if (words) return { symbol, words, usables: [] };
  }
  return { symbol: "?", words: find(WORD) ?? text[at], usables: [] };
}

export function tokensOf(text: string, context: Context): RoutineWord[] {
  const tokens: RoutineWord[] = [];
  for (let at = 0; at < text.length; ) {
    const token = text[at] === " " ? { symbol: " ", words: " ", usables: [] } : tokenAt(text, at, context);
    const last = tokens.at(-1);
    at += token.words.length;
    // In "three Throw Rocks", "throw" is part of the name.
    if (last?.symbol === "#" && token.symbol === "v") token.symbol = "?";
    // "Ghostly snare" is one name, even where an action is called "Snare".
    if (last && /^(?:\?\?|\?N|N\?)$/.test(last.symbol + token.symbol))
      Object.assign(last, { symbol: "?", name: undefined, words: `${last.words} ${token.words}` });
    else if (token.symbol !== " ") tokens.push(token);
  }
  if (tokens.filter(({ symbol }) => "N?".includes(symbol)).length > MOST_NAMES) return [];
  return tokens.map((token) => {
    const usables = token.name || token.symbol === "?" ? named(token.name ?? token.words, context) : [];
    return usables.length > 0 ? { ...token, symbol: "N", usables } : token;
  });
}

/** The number in a `#` or an `x`. */
export const numberIn = ({ words }: RoutineWord): number =>
  ["once", "twice", "thrice"].indexOf(words) + 1 || countOf(words.split(" ")[0]);

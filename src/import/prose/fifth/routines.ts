// The grammar of a routine, over the symbols of `routine-words.ts`:
//   routine = choice ("then" choice)*    choice = list ("or" list)*    list = total? item ("and" item)*
import type { Context } from "../draft.js";
import { NEVER } from "../words.js";
import { type Usable, usablesNamed } from "./features.js";
import { numberIn, type RoutineWord, tokensOf } from "./routine-words.js";

/** The actions of one way to play a routine, in order, one for each use. */
export type Routine = Usable[];

export interface RoutineSearch extends Context {
  /** Set when the words name something that is not modelled, such as a spell. */
  isPartial: boolean;
}

export const MOST_ROUTINES = 20;

const NAME = "[N?]";
/** "Bite, Claw or Tail", with or without its commas. A name with a number of its own starts another item. */
const NAMES = `${NAME}(?:(?:,?${NAME})*(?:\\|w?${NAME}(?!a?x))+|(?:[,&]${NAME})+(?=a?\\*))?`;
/** "Makes two claw attacks", "attacks twice with its claw", "two with its claws", "uses Roar", "Claws". */
const ITEM = new RegExp(`^v?[#x]?k*(?:${NAMES})?a?x?(?:,?w(?:#(?=${NAME}))?${NAMES})?a?(?:x|v$)?(?:,?\\*)?`);
/** "Makes three attacks:" before the items that make them up. */
const TOTAL = /^v?#k*a,?(?=#)/;

/** The tokens that are still to be read. */
class Rest {
  constructor(private tokens: RoutineWord[]) {}

  get symbols(): string {
    return this.tokens.map(({ symbol }) => symbol).join("");
  }

  take(pattern: RegExp): RoutineWord[] | undefined {
    const length = pattern.exec(this.symbols)?.[0].length;
    return length ? this.tokens.splice(0, length) : undefined;
  }
}

/** So many uses, each of one of some actions. */
export interface Item {
  count: number;
  choices: Usable[];
  /** Whether each use may be of another. */
  isMixed: boolean;
}

function itemOf(tokens: RoutineWord[], search: RoutineSearch): Item | undefined {
  const symbols = tokens.map(({ symbol }) => symbol).join("");
  const names = tokens.filter(({ symbol }) => "N?".includes(symbol));
  const numbers = tokens.filter(({ symbol }) => "#x".includes(symbol)).map(numberIn);
  // Alone, a word that names no entry may be anything.
  if (!/[Nak?]/.test(symbols) || /^\?[^a#x]*$/.test(symbols) || numbers.filter((each) => each > 1).length > 1)
    return undefined;
  const kinds = tokens.flatMap(({ symbol, words }) =>
    words.startsWith("throw") && symbol === "v"
      ? "ranged"
      : symbol === "k" && /^(?:melee|ranged)$/.test(words)
        ? words
        : [],
  );
  const offered = names.length > 0 ? names.flatMap(({ usables }) => usables) : usablesNamed("", search);
  const choices = [...new Set(offered)].filter(
    (each) => each.power.for !== NEVER && kinds.every((kind) => usablesNamed(kind, search).includes(each)),
  );
  if (choices.length === 0 || names.some(({ usables }) => usables.length === 0)) search.isPartial = true;
  // "Two attacks with its lance or its sword" takes up one weapon, and "two Lance or Sword attacks" does not.
  const isMixed = symbols.includes("*") || (names.length > 1 && !symbols.includes("w"));
  return { count: Math.max(1, ...numbers), choices, isMixed };
}

/** The words as one item, such as "one of its claw attacks" or "a use of (a) Sleep Breath or (b) Roar". */
export function readItem(text: string, search: RoutineSearch): Item | undefined {
  const rest = new Rest(tokensOf(text, search));
  const tokens = rest.take(/^v?#?[N?]a?(?:\|v?#?[N?]a?)*$/) ?? rest.take(ITEM);
  const named = tokens?.[0].symbol === "?" ? [{ symbol: "v", words: "", usables: [] }, ...tokens] : tokens;
  return named && rest.symbols === "" ? itemOf(named, search) : undefined;
}

export function followedBy(first: Routine[], second: Routine[]): Routine[] {
  return first.flatMap((one) => second.map((other) => [...one, ...other])).slice(0, 4 * MOST_ROUTINES);
}

/** Every way to share some uses among actions, whatever their order. */
export function mixesOf(count: number, choices: Usable[]): Routine[] {
  const pure = choices.map((each) => Array(count).fill(each));
  let mixes: Routine[] = choices.map((each) => [each]);
  for (let length = 1; length < count; length++)
    mixes = mixes
      .flatMap((mix) => choices.slice(choices.indexOf(mix[length - 1])).map((each) => [...mix, each]))
      .slice(0, 2 * MOST_ROUTINES);
  return [...pure, ...mixes.filter((mix) => mix[0] !== mix.at(-1))];
}

function waysOf({ count, choices, isMixed }: Item): Routine[] {
  if (choices.length === 0) return [[]];
  return isMixed ? mixesOf(count, choices) : choices.map((each) => Array(count).fill(each));
}

/** A last deed under a condition that is not known is left out. */
function skipsLast(rest: Rest, search: RoutineSearch): boolean {
  const isSkipped = rest.take(/^[v?][N?]?![^|>]*$/) !== undefined;
  search.isPartial ||= isSkipped;
  return isSkipped;
}

function readList(rest: Rest, search: RoutineSearch, joint: RegExp): Routine[] | undefined {
  const items: Item[] = [];
  const isTotal = /^v?#k*aw/.test(rest.symbols);
  do {
    const last = items.at(-1);
    if (last && skipsLast(rest, search)) break;
    const isBare = /^[N?](?!a?x)/.test(rest.symbols);
    const tokens = rest.take(ITEM);
    const item = tokens && itemOf(tokens, search);
    if (!item) return undefined;
    // "Two attacks with its bite and claws" is one of each. With another number, nobody can tell.
    if (
      last &&
      last.count > 1 &&
      isBare &&
      item.choices.some(({ power }) => power.attack && power.level === undefined)
    ) {
      if (last.count !== 2 || items.length > 1 || !isTotal) return undefined;
      last.count = 1;
    }
    if (last && tokens.some(({ words }) => words === "other"))
      item.choices = item.choices.filter((each) => !last.choices.includes(each));
    items.push(item);
  } while (rest.take(joint) || /^[#xv]/.test(rest.symbols));
  return items.map(waysOf).reduce(followedBy, [[]]);
}

function readChoice(rest: Rest, search: RoutineSearch): Routine[] | undefined {
  const routines: Routine[] = [];
  let total: Item | undefined;
  do {
    const lead = rest.take(TOTAL);
    if (lead) total = itemOf(lead, search);
    const isShort = !lead && /^#[^a|]*(?:$|\|)/.test(rest.symbols);
    // After an "or", a "then" is part of that alternative.
    let ways = readList(rest, search, routines.length > 0 ? /^[&,>]+/ : /^[&,]+/);
    if (!ways) return undefined;
    // "Three attacks: two with its claws and one with its bite or one with its tail" swaps only the last.
    const missing = isShort && total ? total.count - ways[0].length : 0;
    if (missing > 0 && routines.length > 0) ways = followedBy([routines[0].slice(0, missing)], ways);
    // "Two melee attacks: one with its spear..." does not throw the spear.
    const fitting = ways.filter((way) => way.every((each) => total?.choices.includes(each)));
    routines.push(...((lead || isShort) && fitting.length > 0 ? fitting : ways));
  } while (rest.take(/^\|/));
  return routines;
}

/** Each way to play what a sentence describes, or `undefined` if the words are not a routine. */
export function readRoutines(sentence: string, search: RoutineSearch): Routine[] | undefined {
  const rest = new Rest(tokensOf(sentence, search));
  let routines: Routine[] = [[]];
  rest.take(/^>/);
  do {
    const ways = readChoice(rest, search);
    if (!ways) return undefined;
    routines = followedBy(routines, ways);
  } while (rest.take(/^>/) && !skipsLast(rest, search));
  return rest.symbols === "" ? routines : undefined;
}

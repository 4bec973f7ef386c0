// The wording of a routine: "two attacks: one with its bite and one with its claws, or two ranged attacks".
import type { Context } from "../draft.js";
import { COUNT, countOf, NEVER } from "../words.js";
import { type Usable, usablesNamed } from "./features.js";
import { spellsNamed } from "./spells/index.js";

/** The actions of one way to play a routine, in order, one for each use. */
export type Routine = Usable[];

export interface RoutineSearch extends Context {
  /** Set when the words name something that is not modelled, such as a spell. */
  isPartial: boolean;
}

export const MOST_ROUTINES = 12;
const NAMES = "[a-z(][a-z0-9'(), -]*?";
const MAKES = "(?:it )?(?:can )?(?:also |then )?(?:makes?|uses?|casts?) ";
/** Words that would make a name into a condition. */
const QUALIFIER = /\b(?:if|when|while|unless|against|only|each|instead|that|but|then|attacks?|makes?|it|can)\b/;

function named(name: string, context: Context): Usable[] {
  const actions = /cast/.test(name) ? [] : usablesNamed(name.replace(/^an? /, ""), context);
  return actions.length > 0 ? actions : (spellsNamed(name, context) ?? []);
}

/** Every action that a list such as "(a) sleep breath or (b) its claws" offers. */
export function choicesOf(names: string, search: RoutineSearch): Usable[] | undefined {
  const bare = names.replace(/\([a-d]\) |\b(?:either|its|with|a use of|one use of) |,? if available$/g, "");
  if (QUALIFIER.test(bare)) return undefined;
  const found = bare.split(/,? or |, /).map((name) => named(name, search));
  if (found.some((each) => each.length === 0) || / and /.test(bare)) search.isPartial = true;
  return found.flat().filter(({ power }) => power.for !== NEVER);
}

const ITEMS = [
  `(?<count>${COUNT}) (?:other )?attacks?,? (?:using|either with|with) (?<names>${NAMES})(?: in any combination)?`,
  `(?<count>${COUNT}) (?<kind>melee|ranged)(?: weapon)? attacks? with (?<names>${NAMES})`,
  `(?<count>${COUNT}) (?:with|to) (?<names>${NAMES})`,
  `(?<count>${COUNT}) (?:(?<names>${NAMES}) )?attacks?`,
  `(?:uses?|casts?) (?<names>${NAMES})(?: once| (?<twice>twice)| (?<count>${COUNT}) times)?`,
].map((source) => new RegExp(`^${source}$`));

function readItem(text: string, search: RoutineSearch): Routine[] | undefined {
  const item = text.replace(/^(?:it )?(?:can )?(?:also |then )?(?:makes? )?(?:either )?/, "");
  for (const pattern of ITEMS) {
    const { count = "one", names = "", kind, twice } = pattern.exec(item)?.groups ?? { count: "" };
    if (count === "") continue;
    const choices = choicesOf(item.endsWith("combination") ? names.replace(/,? and /, " or ") : names, search);
    if (!choices) continue;
    const fitting = choices.filter((each) => !kind || usablesNamed(kind, search).includes(each));
    if (fitting.length === 0) search.isPartial = true;
    return fitting.length > 0 ? fitting.map((each) => Array(twice ? 2 : countOf(count)).fill(each)) : [[]];
  }
  return undefined;
}

export function followedBy(first: Routine[], second: Routine[]): Routine[] {
  return first.flatMap((one) => second.map((other) => [...one, ...other])).slice(0, MOST_ROUTINES + 1);
}

const OR = new RegExp(`(?:,? |-+)or (?=${COUNT} |${MAKES})`);
const AND = new RegExp(`(?:,? and |, )(?=${COUNT} |${MAKES})`);
const TOTAL = new RegExp(
  `^(?:it )?(?:can )?makes? (?:either )?(${COUNT}) (?:melee |ranged )?attacks ?(?::|-+|,) ?(?=${COUNT} )`,
);

/** Each way to play what a sentence describes, or `undefined` if the words are not a routine. */
export function readRoutines(sentence: string, search: RoutineSearch): Routine[] | undefined {
  const total = TOTAL.exec(sentence);
  const text = sentence.slice(total?.[0].length).replace(/ and, if it can, /, " and ");
  const routines: Routine[] = [];
  for (const alternative of text.split(OR)) {
    let ways: Routine[] = [[]];
    for (const item of alternative.split(AND)) {
      const choices = readItem(item, search);
      if (!choices) return undefined;
      ways = followedBy(ways, choices);
    }
    // "Three attacks: two with its claws and one with its bite or one with its tail" swaps only the last.
    const missing = total && !alternative.includes("attack") ? countOf(total[1]) - ways[0].length : 0;
    if (missing > 0 && routines.length > 0) ways = followedBy([routines[0].slice(0, missing)], ways);
    routines.push(...ways);
  }
  return routines;
}

// Entries that use other actions: a Multiattack, or a legendary action such as "makes one tail attack".
import { type Data, type Entry, keyOf } from "../block.js";
import type { Context, Reading } from "./draft.js";
import { headingOf, inOwnWords, isMultiattack } from "./features.js";
import {
  COUNT,
  choicesOf,
  countOf,
  followedBy,
  MOST_ROUTINES,
  type Routine,
  readRoutines,
  type Search,
} from "./routines.js";
import { sentencesOf } from "./sentences.js";

const LONGEST = 600;
const ONCE_A_ROUND = "it can't take this action again until the start of its next turn";
const MOVES = /^it (?:moves|flies|can fly|can move) up to (half )?its (?:fly )?speed,? and (?:it )?(?=makes)/;
const SWAPS = [
  `it can replace (?<count>${COUNT}|any|each|the)(?: of (?:those|these|its|the))? (?:(?<old>[a-z -]+) )?attacks? with (?<fresh>.+?)(?: attack)?`,
  `it can (?:use|make one) (?<fresh>.+?)(?: attack)? in place of (?:its )?(?<count>${COUNT}|any) (?:(?<old>[a-z -]+) )?attacks?`,
  `when its (?<fresh>.+?) is available, it can use (?:it|the [a-z]+) in place of its (?<old>[a-z -]+)`,
  `it can use (?<fresh>.+?) in place of its (?<old>[a-z -]+?)(?: attack)?`,
].map((source) => new RegExp(`^${source}$`));

/** The routines that a sentence such as "it can replace one attack with a bite" adds. */
function readSwap(text: string, routines: Routine[], search: Search): Routine[] | undefined {
  const swap = SWAPS.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  if (!swap) return undefined;
  const { count = "one", old = "", fresh } = swap;
  const [olds, choices] = [choicesOf(old, search), choicesOf(fresh, search)];
  if (!olds || !choices) return undefined;
  const isEach = count === "any" || count === "each";
  return routines.flatMap((routine) => {
    const places = [...routine.keys()].filter((index) => olds.includes(routine[index]));
    const amounts = isEach ? places.map((_, index) => index + 1) : [countOf(count)];
    // With one attack to give up, each kind of attack is a different routine.
    const singles = places.filter((index) => routine.lastIndexOf(routine[index]) === index).map((index) => [index]);
    const gaps = amounts.flatMap((amount) =>
      amount === 1 ? singles : amount > places.length ? [] : [places.slice(-amount)],
    );
    return gaps.flatMap((gap) =>
      choices.map((choice) => [
        ...routine.filter((_, index) => !gap.includes(index)),
        ...Array(isEach ? gap.length : 1).fill(choice),
      ]),
    );
  });
}

/** The routines after one more sentence. */
function extend(text: string, routines: Routine[], search: Search): Routine[] | undefined {
  const swapped = readSwap(text, routines, search);
  if (swapped) return [...routines, ...swapped];
  const limit = /^(.*), only one of which can be (.+?)(?: attack)?$/.exec(text);
  if (limit) {
    const [ways, limited] = [extend(limit[1], routines, search), choicesOf(limit[2], search)];
    const others = ways?.filter((way) => !way.some((each) => limited?.includes(each)));
    return (
      limited &&
      others && [
        ...others,
        ...followedBy(
          others.map((way) => way.slice(1)),
          limited.map((each) => [each]),
        ),
      ]
    );
  }
  const each = /^(.*), each of which it can replace with (.+)$/.exec(text);
  if (each) {
    const ways = extend(each[1], routines, search);
    return ways && extend(`it can replace any attack with ${each[2]}`, ways, search);
  }
  const different = /^(it makes two (?:melee )?attacks), each one with a different weapon$/.exec(text);
  if (different) {
    const weapons = readRoutines(different[1], search)?.map((way) => way.slice(1)) ?? [];
    return weapons.flatMap((first, index) => followedBy([first], weapons.slice(index + 1)));
  }
  const [, alternative, rest] =
    /^(alternatively,? |or,? )?(it (?:then )?(?:can )?(?:also |then )?(?:makes?|uses?) .*)$/.exec(text) ?? [];
  const ways = rest ? readRoutines(rest.replace(/^it then /, "it "), search) : undefined;
  if (!ways || routines.length === 0) return ways;
  if (alternative) return [...routines, ...ways];
  return /\b(?:then|also)\b/.test(rest) ? followedBy(routines, ways) : undefined;
}

function stepsOf(routine: Routine): Data[] {
  const steps: { use: string; times?: number }[] = [];
  for (const { key } of routine) {
    const last = steps.at(-1);
    if (last?.use === key) last.times = (last.times ?? 1) + 1;
    else steps.push({ use: key });
  }
  return steps;
}

/** A hydra's count of heads is in a trait. Losing and growing them stays with that trait. */
function withHeads(text: string, { block }: Context): string {
  return text.replace(/as many (.+) attacks as it has heads$/, (all, name) => {
    const heads = block.entries.map((each) => /\bhas (\w+) heads\./.exec(each.text)?.[1]).find(Boolean);
    return heads ? `${heads} ${name} attacks` : all;
  });
}

/** Each choice becomes a power of its own, and the built-in player picks among them. */
export function readMultiattack(entry: Entry, context: Context): Reading | undefined {
  const sentences = sentencesOf(entry.text);
  const isOwn = isMultiattack(entry);
  if (!isOwn && (entry.section === "trait" || entry.section === "reaction" || /\bDC \d|Hit:/.test(entry.text)))
    return undefined;
  const unread: Reading = { unmodelled: [entry.text], averages: [], kind: "other" };
  if (entry.text.length > LONGEST) return isOwn ? unread : undefined;
  const { power, unmodelled } = headingOf(entry, context);
  const before: Data[] = [];
  let routines: Routine[] = [];
  for (const sentence of sentences) {
    const search = { ...context, isPartial: false };
    let text = withHeads(inOwnWords(sentence, context.block), context);
    // In a Multiattack the subject can only be the creature, whatever it is called.
    if (isOwn) text = text.replace(/^((?:or |alternatively, )?)the (?:[a-z'-]+ ){1,3}?(?=makes |can )/, "$1it ");
    if (text === ONCE_A_ROUND && !power.usage) {
      power.usage = "1/round";
      continue;
    }
    const moves = routines.length === 0 ? MOVES.exec(text) : null;
    const next = extend(moves ? `it ${text.slice(moves[0].length)}` : text, routines, search);
    // Outside a Multiattack, a sentence that was not understood may be a limit on the rest.
    if (!next && !isOwn) return undefined;
    if (moves) before.push({ move: moves[1] ? "speed / 2" : "speed", direction: "toward", target: "self" });
    if (!next || search.isPartial || next.length > MOST_ROUTINES) unmodelled.push(sentence);
    routines = next?.slice(0, MOST_ROUTINES) ?? routines;
  }
  const distinct = new Map(
    routines.map((routine) => [
      routine
        .map(({ key }) => key)
        .sort()
        .join(),
      routine,
    ]),
  );
  distinct.delete("");
  const [first, ...others] = [...distinct.values()].map((routine) => ({
    ...power,
    effect: [...before, ...stepsOf(routine)],
  }));
  if (!first) return isOwn ? unread : undefined;
  const powers = Object.fromEntries(others.map((other, index) => [`${keyOf(entry.name)}-option-${index + 2}`, other]));
  // A limit on uses is one for all the choices.
  if (power.usage && others.length > 0) return { power: first, unmodelled: [entry.text], averages: [], kind: "other" };
  return { power: first, powers, unmodelled, averages: [], kind: "other" };
}

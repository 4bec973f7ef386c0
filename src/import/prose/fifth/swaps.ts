// Sentences that change a routine: "It can replace one attack with a bite", "only one of which can be a bite".
import { COUNT, countOf } from "../words.js";
import { choicesOf, followedBy, type Routine, type RoutineSearch, readRoutines } from "./routines.js";

const SWAPS = [
  `it can replace (?<count>${COUNT}|any|each|the)(?: of (?:those|these|its|the))? (?:(?<old>[a-z -]+) )?attacks? with (?<fresh>.+?)(?: attack)?`,
  `it can (?:use|make one) (?<fresh>.+?)(?: attack)? in place of (?:its )?(?<count>${COUNT}|any) (?:(?<old>[a-z -]+) )?attacks?`,
  `when its (?<fresh>.+?) is available, it can use (?:it|the [a-z]+) in place of its (?<old>[a-z -]+)`,
  `it can use (?<fresh>.+?) in place of its (?<old>[a-z -]+?)(?: attack)?`,
].map((source) => new RegExp(`^${source}$`));

/** The routines that a sentence such as "it can replace one attack with a bite" adds. */
function readSwap(text: string, routines: Routine[], search: RoutineSearch): Routine[] | undefined {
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
export function extend(text: string, routines: Routine[], search: RoutineSearch): Routine[] | undefined {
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

// Sentences that change a routine: "It can replace one attack with a bite", "only one of which can be a bite".
import { COUNT } from "../words.js";
import { stemOf } from "./features.js";
import { followedBy, mixesOf, type Routine, type RoutineSearch, readItem, readRoutines } from "./routines.js";

const CAN = "(?:it )?(?:can|may) (?:also )?";
const INSTEAD = "(?:in place|instead) of";
const SWAPS = [
  `${CAN}replace (?<old>.+?) with (?<fresh>.+)`,
  `${CAN}substitute (?<fresh>.+?) for (?<old>.+)`,
  `(?:when|if) (?<fresh>.+?) is available,? it can use (?:it|the [a-z]+) ${INSTEAD} (?<old>.+)`,
  `${CAN}(?<fresh>.+?) ${INSTEAD} (?<old>.+)`,
  `${INSTEAD} (?<old>.+?),? ${CAN}(?<fresh>.+)`,
].map((source) => new RegExp(`^(?:when it uses multiattack,? )?${source}$`));
const GIVEN_UP = new RegExp(
  `^(?:all )?(?:its |the )?(?:(any|each)|(both)|(${COUNT}))?\\b ?(?:of )?(?:those|these)?(.*)$`,
);

/** The routines that a sentence such as "it can replace one attack with a bite" adds. */
function readSwap(text: string, routines: Routine[], search: RoutineSearch): Routine[] | undefined {
  const swap = SWAPS.map((pattern) => pattern.exec(text)?.groups).find(Boolean);
  const [, any, both, count, names] = GIVEN_UP.exec(swap?.old ?? "") ?? [];
  if (!swap || names === undefined || (swap.old.startsWith("all ") && !count)) return undefined;
  const old = readItem(`${both ? "two" : (count ?? "one")} ${names || "attack"}`, search);
  const fresh = readItem(swap.fresh, search);
  if (!old || !fresh) return undefined;
  return routines.flatMap((routine) => {
    const places = [...routine.keys()].filter((index) => old.choices.includes(routine[index]));
    // "In place of its claws" gives up every one of them.
    const isAll = !any && !count && /s$/.test(names) && old.choices.length === 1;
    const amounts = any ? places.map((_, index) => index + 1) : [isAll ? places.length : old.count];
    // With one attack to give up, each kind of attack is a different routine.
    const singles = places.filter((index) => routine.lastIndexOf(routine[index]) === index).map((index) => [index]);
    const gaps = amounts.flatMap((amount) =>
      amount === 1 ? singles : amount === 0 || amount > places.length ? [] : [places.slice(-amount)],
    );
    return gaps.flatMap((gap) =>
      followedBy(
        [routine.filter((_, index) => !gap.includes(index))],
        mixesOf(fresh.count * (any ? gap.length : 1), fresh.choices),
      ),
    );
  });
}

/** "Only one of which can be a bite", or "one of which must be". */
function limit(ways: Routine[], name: string, isOptional: boolean, search: RoutineSearch): Routine[] | undefined {
  const named = readItem(name, search)?.choices;
  if (!named) return undefined;
  const others = ways.filter((way) => !way.some((each) => named.includes(each)));
  const shorter = (isOptional ? others : ways).map((way) => way.slice(1));
  return [...(isOptional ? others : []), ...followedBy(shorter, mixesOf(1, named))];
}

const AT_MOST_ONE =
  /^(?:the |its )?(.+?) can (?:be used only|only be used) once (?:per|a|each) (?:turn|round)$|^it can(?:'t use (.+) more than| use (.+) only) once(?: per turn)?$/;

function withOneAtMost(routines: Routine[], name: string, search: RoutineSearch): Routine[] | undefined {
  const named = readItem(`one ${name}`, search)?.choices ?? [];
  const kept = routines.filter((way) => way.filter((each) => named.includes(each)).length <= 1);
  return named.length > 0 && kept.length > 0 ? kept : undefined;
}

/** Other ways to say a choice, in the words that the grammar knows. */
function reworded(text: string, { block }: RoutineSearch): string {
  const endingIn = (word: string) =>
    block.entries.filter(({ name, section }) => section === "action" && stemOf(name).endsWith(`-${stemOf(word)}`));
  return (
    text
      // With no "and", the commas of "two claws, two bites, or a sting" part choices.
      .replace(
        new RegExp(
          `^((?:(?! and | then )[^,:;])+)(?<!\\b${COUNT} (?:melee )?attacks), (${COUNT} (?:(?! and )[^,:;])+, or )`,
        ),
        "$1 or $2",
      )
      .replace(
        /(?:melee |ranged )?attacks,? (?:using|with|in) any combination of ([^:;]+)$/,
        (_, names) =>
          `${names.replace(/ attacks?\b/g, "").replace(/,? (?:and|or) /, " or ")} attacks in any combination`,
      )
      .replace(/\bof either ([a-z]+)$/, (all, word) => {
        const names = endingIn(word).map(({ name }) => name.toLowerCase());
        return names.length === 2 ? names.join(" or ") : all;
      })
  );
}

/** The routines after one more sentence. */
export function extend(sentence: string, routines: Routine[], search: RoutineSearch): Routine[] | undefined {
  const text = reworded(sentence, search);
  const once = AT_MOST_ONE.exec(text)?.slice(1).join("");
  if (once) return withOneAtMost(routines, once, search);
  const [, spread] =
    /^no (?:creature|target) can be (?:targeted|attacked|hit) by more than one (.+?)(?: per turn)?$/.exec(text) ?? [];
  if (spread) {
    // The others could go to other targets, which a routine cannot say.
    search.isPartial = true;
    return withOneAtMost(routines, spread, search);
  }
  const [, pairs] = /^(.+?),? or one of each$/.exec(text) ?? [];
  if (pairs) {
    const ways = extend(pairs, routines, search);
    const arePairs = ways?.length === 2 && ways.every((way) => way.length === 2 && way[0] === way[1]);
    return arePairs ? [...ways, ways.map(([each]) => each)] : undefined;
  }
  const swapped = readSwap(text, routines, search);
  if (swapped) return [...routines, ...swapped];
  const [, whole, most, name] =
    /^(.*?),? (?:(?:but )?(?:only|no more than) one of (?:which|them) (can)|one of which must) be (.+)$/.exec(text) ??
    [];
  if (whole) {
    const ways = extend(whole, routines, search);
    return ways && limit(ways, name, most !== undefined, search);
  }
  const each = /^(.*?),? each of which it can replace with (.+)$/.exec(text);
  if (each) {
    const ways = extend(each[1], routines, search);
    return ways && extend(`it can replace any attack with ${each[2]}`, ways, search);
  }
  const different = /^(it makes two (?:melee )?attacks),? each one with a different weapon$/.exec(text);
  if (different) {
    const weapons = readRoutines(different[1], search)?.map((way) => way.slice(1)) ?? [];
    return weapons.flatMap((first, index) => followedBy([first], weapons.slice(index + 1)));
  }
  const [lead] = /^(?:alternatively|or),? /.exec(text) ?? [];
  const ways = readRoutines(text.slice(lead?.length), search);
  if (!ways || routines.length === 0) return ways;
  if (lead) return [...routines, ...ways];
  return /^(?:it )?(?:can )?(?:then|also)\b/.test(text) ? followedBy(routines, ways) : undefined;
}

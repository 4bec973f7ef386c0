// The grammar of an attack line: "2 claws +8 melee (1d6+4/19-20 plus grab) and bite +3 melee (1d8+2); or ...".
import type { Fields } from "./fields.js";
import { COUNT, countOf, masked, partsOf, plain, singular, unbracketed } from "./words.js";

export interface Attack {
  /** A number, or dice. */
  count: number | string;
  /** With the words before it, as in "+1 cold iron longsword". */
  name: string;
  /** One for each iterative attack. A swarm, which does not roll, has none. */
  bonuses: string[];
  isRanged: boolean;
  isTouch: boolean;
  /** What stands in its brackets. */
  result: string;
}

/** Attacks that are made together. */
export type AttackRoutine = Attack[];

export interface AttackLines {
  single: AttackRoutine[];
  full: AttackRoutine[];
  unread: string[];
}

const BONUSES = /(?<=^| )[+-] ?\d{1,3}(?: ?\/ ?[+-]\d{1,3}){0,7}\*?(?= ?(?:melee|ranged|touch|incorporeal|\0|$))/;
const COUNTED = new RegExp(`^(\\dd\\d|${COUNT}) (?=\\D)`);
/** "And" and "or" part two attacks only after a whole one: they may be in a name. */
const AFTER_ATTACK = "(?<=\\0\\*?|melee|ranged|touch|\\d)";
const OR = new RegExp(`${AFTER_ATTACK} ?[,;]? ?\\bor\\b ?`, "g");
const AND = new RegExp(`${AFTER_ATTACK}(?: ?[,;] ?(?:and )?| ?\\b(?:and|plus) )`, "g");

function attackOf(text: string, isRanged: boolean): Attack | undefined {
  const found = BONUSES.exec(masked(text));
  const swarm = /^(?:swarm|troop) \((.*)\)$/.exec(text)?.[1];
  if (swarm) return { count: 1, name: "swarm", bonuses: [], isRanged: false, isTouch: false, result: swarm };
  if (!found) return undefined;
  const before = unbracketed(text.slice(0, found.index));
  const after = /^ ?((?:(?:melee|ranged|incorporeal|touch|attack) ?){0,3})\*? ?(?:\((.*)\))?[ *\d]*$/.exec(
    text.slice(found.index + found[0].length),
  );
  if (!after) return undefined;
  const [, manner, result = ""] = after;
  const count = COUNTED.exec(before)?.[1];
  const name = before.replace(COUNTED, "").replace(/^(?:primary|melee) |\*/g, "") || "attack";
  return {
    count: count === undefined ? 1 : /d/.test(count) ? count : countOf(count),
    name: singular(name),
    bonuses: found[0].replace(/[ *]/g, "").split("/"),
    isRanged: /ranged/.test(manner) || (isRanged && !/melee/.test(manner)),
    isTouch: /touch/.test(manner) || /\btouch(?:es)?$/.test(name),
    result,
  };
}

function routinesIn(line: string | undefined, unread: string[], isRanged = false): AttackRoutine[] {
  const routines = partsOf(plain(line ?? ""), OR).map((option) =>
    partsOf(option, AND).flatMap((text) => {
      const attack = attackOf(text, isRanged);
      if (!attack && text !== "none") unread.push(text);
      return attack ?? [];
    }),
  );
  // "Dagger +9 melee or +5 ranged (1d4+6)" is one weapon, with one damage.
  const all = routines.flat();
  for (const [at, attack] of all.entries()) {
    if (at === 0 || attack.name !== "attack") continue;
    attack.name = all[at - 1].name;
    all[at - 1].result ||= attack.result;
  }
  return routines.filter((routine) => routine.length > 0);
}

/** 3.0 prints the damage on a line of its own: "Bite 1d8+2 and poison, claw 1d4+1". */
function addDamage(routines: AttackRoutine[], line: string): void {
  const parts = partsOf(plain(line), /[,;](?: or)?| or (?=[a-z ]+ \d)/g).map((part) => {
    const [, name = "", result = part] = /^((?:\+\d )?[a-z][a-z' -]*?) (\d.*)$/.exec(part) ?? [];
    return { name: singular(name), result: result.replace(/ and /g, " plus ") };
  });
  for (const [at, attack] of routines.flat().entries()) {
    const { name } = attack;
    const named = parts.filter((part) => part.name && (name.endsWith(part.name) || part.name.endsWith(name)));
    const part =
      named.find((each) => each.name === name) ?? named[0] ?? (parts[at]?.name === "" ? parts[at] : undefined);
    attack.result ||= part?.result ?? "";
    // A name that comes twice takes its damages in turn.
    if (part && named.filter((each) => each.name === part.name).length > 1) part.name = "\0";
  }
}

export const isSeveral = (routine: AttackRoutine): boolean =>
  routine.length > 1 || routine[0].count !== 1 || routine[0].bonuses.length > 1;

export function attackLinesOf(fields: Fields): AttackLines {
  const unread: string[] = [];
  const isOneLine = fields.full === undefined;
  const single = isOneLine ? [] : routinesIn(fields.attack ?? fields.attacks, unread);
  const full = [
    ...routinesIn(fields.full ?? fields.attacks ?? fields.attack, unread),
    ...routinesIn(fields.melee, unread),
    ...routinesIn(fields.ranged, unread, true),
  ];
  if (fields.damage) addDamage([...single, ...full], fields.damage);
  return { single, full, unread };
}

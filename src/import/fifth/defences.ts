// The lines of resistances, vulnerabilities and immunities.
import type { Data } from "../block.js";
import { plain } from "../prose/sentences.js";
import { DAMAGE_TYPE, FIFTH_CONDITION } from "../prose/words.js";

export type DefenceKey = "resist" | "vulnerable" | "immune";

const DEFENCE = new RegExp(`^(?:${DAMAGE_TYPE}|${FIFTH_CONDITION}|exhaustion|grappled|prone)$`);
/** Level Up calls exhaustion fatigue. */
const OTHER_NAMES = new Map([
  ...["exhausted", "fatigue", "fatigued"].map((name) => [name, "exhaustion"] as const),
  ["blindness", "blinded"],
  ["deafness", "deafened"],
  ["paralysis", "paralyzed"],
  ["paralysed", "paralyzed"],
  ["petrification", "petrified"],
]);
export const NOTHING = /^(?:-*|none|n\/a)$/;

const PHYSICAL = ["bludgeoning", "piercing", "slashing"];
const IS_PHYSICAL = new RegExp(PHYSICAL.join("|"));
const listOf = (item: string) => `(?:${item})(?:(?:,? (?:and|or|&) |, | ?/ ?| )(?:${item})){0,2}`;
const TYPES = listOf(PHYSICAL.join("|"));
const MATERIAL = "silver(?:ed)?|adamantine|cold[ -]iron";
const MUNDANE = `non-?magic(?:al)?(?:(?:,| and)? non-?(?:${MATERIAL}))?`;
const BLOWS = "(?:weapon attacks|attacks|weapons)";
const EXCEPT = `(?: (?:that aren't|that are not|(?:that are )?not made (?:with|of|from)) ${listOf(MATERIAL)}(?: weapons)?)?`;
const NONMAGICAL = new RegExp(
  `(?<=^|, |\\band )(?:${[
    `(?:${TYPES}(?: damage)?|damage) from ${MUNDANE} ${BLOWS}`,
    `${MUNDANE} ${TYPES} ${BLOWS}`,
    `${TYPES}(?: damage)?(?: from)? ${BLOWS} that are ${MUNDANE}`,
  ].join("|")})${EXCEPT}(?=$|,)`,
);
/** Such a word may reach back over the whole list. */
const QUALIFIER = / (?:from|while|when|in|that|except|unless|if|by|against|with) |non-?magic/;

function nonmagical(key: DefenceKey, clause: string): string | Data | undefined {
  const named = PHYSICAL.filter((type) => clause.includes(type));
  const types = named.length > 0 ? named : PHYSICAL;
  const materials = (clause.match(/silver|adamantine|cold[ -]iron/g) ?? []).map((name) => name.replace(" ", "-"));
  if (key !== "immune") return { types, from: "attack", unless: ["magical", ...materials] };
  // An immunity is written as words, which have room for one material of two.
  if (materials.length > 1 || materials[0] === "cold-iron") return undefined;
  return `${types.join(" and ")} from nonmagical attacks${materials[0] ? ` that aren't ${materials[0]}` : ""}`;
}

/** What the line gives, and the parts of it that were not understood. */
export function readDefences(key: DefenceKey, printed: string): { list: (string | Data)[]; unread: string[] } {
  const [clauses, words, unread]: [(string | Data)[], string[], string[]] = [[], [], []];
  // A list that a semicolon cut before its "and" is still one list.
  const whole = printed
    .replaceAll("&amp;", "&")
    .replace(/(?:(?:bludgeoning|piercing|slashing) ?; ?){1,2}and /gi, (list) => list.replaceAll(";", ","));
  for (const part of whole.split(";")) {
    const text = plain(part)
      .replace(/ ?, ?/g, ", ")
      .replace(/\bb\/p\/s\b/, PHYSICAL.join(", "))
      .replace(/\bw\/ ?/, "with ");
    const [clause = ""] = NONMAGICAL.exec(text) ?? [];
    const rest = text.replace(clause, "");
    const named = rest
      .split(/,|\band\b|&/)
      .map((word) => word.trim().replace(/(?<=\w) damage$/, ""))
      .map((word) => OTHER_NAMES.get(word) ?? word)
      .filter((word) => !NOTHING.test(word));
    const qualified = clause && nonmagical(key, clause);
    // In "piercing, poison and slashing from nonmagical attacks", nothing says how far back the clause reaches.
    const isUnclear = clause && (!qualified || IS_PHYSICAL.test(text.slice(0, text.indexOf(clause))));
    if (isUnclear || named.some((word) => QUALIFIER.test(word.replace(/\(.*/, "")))) {
      unread.push(part.trim());
      continue;
    }
    if (qualified) clauses.push(qualified);
    words.push(...named.filter((word) => DEFENCE.test(word)));
    const unknown = named.filter((word) => !DEFENCE.test(word));
    if (unknown.length > 0) unread.push(unknown.join(", "));
  }
  // The loader would take a bare "slashing" before a clause for a part of it.
  const isCut = key === "immune" && words.some((word) => PHYSICAL.includes(word));
  return { list: [...new Set(isCut ? [...clauses, ...words] : [...words, ...clauses])], unread };
}

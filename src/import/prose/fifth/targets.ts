// Whom a 5e power is aimed at.
import type { Draft } from "../draft.js";
import { aimOnlyAt, allOf, isArea } from "../steps.js";
import { KINDS, noKindOf, testOf } from "../tests.js";
import { COUNT, countOf, groupsOf, USER } from "../words.js";
import { AREAS } from "./areas.js";

const IN_AREAS = AREAS.map(([pattern]) => new RegExp(`(?:(?:with)?in )?${pattern}`));

const NUMBER = new RegExp(`^(each|every|all|any number of|any|one or more|up to ${COUNT}|one|an?) (.+)$`);
const PARTS = {
  chosen: /of (?:your|its) choice|^enem(?:y|ies)|hostile /,
  unaffected: /that isn't currently affected by this [a-z]+/,
  spared: new RegExp(`\\((${KINDS}) (?:succeed automatically|automatically succeed(?: on the save)?|are immune)\\)`),
  nearPoint: /within (\d+) ft of (?:that|the) [a-z]+/,
  within: new RegExp(`(?:that is )?within (\\d+) ft(?: of ${USER})?`),
  inArea:
    /(?:caught )?(?:with)?in (?:that|the|this) (?:area|line|cone|cube|cloud|sphere|cylinder|blast|(?:[a-z]+ )?gas)/,
};

/** Takes the parts that it knows out of some words. */
class Words {
  constructor(public rest: string) {}

  take(pattern: RegExp): string[] | undefined {
    const match = pattern.exec(this.rest);
    if (match) this.rest = this.rest.replace(match[0], "");
    return match ? groupsOf(match) : undefined;
  }
}

/** The range that the words give; "" if an earlier sentence gave it. */
function rangeIn(words: Words, isSeveral: boolean, isChosen: boolean, draft: Draft): string | undefined {
  const { notes } = draft;
  for (const [index, pattern] of IN_AREAS.entries()) {
    const numbers = words.take(pattern);
    if (numbers) return AREAS[index][1](numbers, draft);
  }
  const [radius] = (notes.pointWithin && words.take(PARTS.nearPoint)) || [];
  if (radius) return `burst ${radius} ft within ${notes.pointWithin} ft`;
  const [within] = words.take(PARTS.within) ?? [];
  if (within && isSeveral && !isChosen) return `close burst ${within} ft`;
  if (within) return `${Number(within) <= 10 && !isSeveral ? "melee" : "ranged"} ${within} ft`;
  if (
    isSeveral &&
    (words.take(PARTS.inArea) ? notes.hasArea : notes.isAimed && /^(?:creature|target)s?$/.test(words.rest))
  )
    return "";
  // Whom it holds is in reach wherever a map has put them.
  if (/grappled by|is grappling|^grappled (?:creature|target)$/.test(words.rest)) return "ranged 120 ft";
  return !isSeveral && words.rest.includes("your space") ? "melee 5 ft" : undefined;
}

/** Reads `each creature in a 15 ft cone` or `one humanoid you can see within 5 ft`. */
export function aim(draft: Draft, text: string): boolean {
  const { power, notes } = draft;
  const [, number, who] =
    NUMBER.exec(
      text
        .replace(/^an? (?=creature (?:caught )?in (?:the|this|that) )/, "each ")
        .replace(/^(?:all )?those |^all (?=within|in )/, "creatures ")
        .replace("all it picks", "each enemy")
        .replace(/^(?=creatures|targets)/, "all "),
    ) ?? [];
  if (!who) return false;
  const words = new Words(who);
  const isEach = /^(?:each|every|all|any|one or)/.test(number);
  const isChosen = words.take(PARTS.chosen) !== undefined || /^(?:any n|one or)/.test(number);
  const tests = [
    words.take(PARTS.unaffected) && `not target.affected.${draft.key}`,
    noKindOf(words.take(PARTS.spared)?.[0] ?? ""),
  ];
  const range = rangeIn(words, isEach, isChosen, draft);
  const test = testOf(
    range === "ranged 120 ft" ? words.rest.replace(/^grappled (\w+)$/, "$1 grappled by you") : words.rest,
  );
  // "A creature in the area" is each of them, and "a creature within 30 ft" is one.
  if (range === undefined || test === undefined || (!isEach && isArea({ range }))) return false;
  if (range) power.range = range;
  if (isEach && (isChosen || range.startsWith("ranged"))) power.target = "each enemy";
  if (number.startsWith("up to")) power.target = `up to ${countOf(number.slice(6))} enemies`;
  notes.isAimed = true;
  return aimOnlyAt(draft, allOf([...tests, test]));
}

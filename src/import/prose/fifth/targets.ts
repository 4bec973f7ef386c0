// Ranges, areas and whom a 5e power is aimed at.
import { type Clause, clause } from "../clause.js";
import type { Draft } from "../draft.js";
import { aimOnlyAt, allOf } from "../steps.js";
import { KINDS, noKindOf, testOf } from "../tests.js";
import { COUNT, countOf, FLAVOUR, groupsOf, NEW_CLAUSE, RULE_WORD, USER } from "../words.js";

const SEEN = `(?:(?:that )?${USER} can see )?`;
const POINT = `a point (?:on the ground )?${SEEN}within (\\d+) ft(?: of ${USER})?(?: that ${USER} can see)?`;
const ROUND = "an? (\\d+) ft[ -]radius(?: sphere|, \\d+ ft-(?:high|tall) cylinder)?";
const AROUND = `(?:centered on|originating from|around) ${USER}`;

const line = ([length, width]: string[]): string => `line ${length} ft${Number(width) > 5 ? ` by ${width} ft` : ""}`;
const burst = ([size]: string[]): string => `close burst ${size} ft`;

const AREAS: [pattern: string, range: (numbers: string[], draft: Draft) => string | undefined][] = [
  [`an? (\\d+) ft cone(?: originating from ${USER})?`, ([size]) => `cone ${size} ft`],
  ["an? (\\d+) ft(?:-long, | line(?: of [a-z]+)? that is )(\\d+) ft(?:-wide line| wide)", line],
  ["a line (?:of [a-z]+ )?(?:that is )?(\\d+) ft long and (\\d+) ft wide", line],
  ["an? (\\d+) ft line", line],
  [`an? (\\d+) ft cube originating from ${USER}`, ([size]) => `close blast ${size} ft`],
  [`an? (\\d+) ft emanation(?: originating from ${USER})?`, burst],
  [`${ROUND} (?:centered on|originating from) ${POINT}`, ([size, within]) => `burst ${size} ft within ${within} ft`],
  [
    `${ROUND} (?:centered on|originating from) that point`,
    ([size], { notes }) => notes.pointWithin && `burst ${size} ft within ${notes.pointWithin} ft`,
  ],
  [`${ROUND} ${AROUND}`, burst],
  ["an? (\\d+) ft[ -]radius(?=$| that)", (size, { notes }) => (notes.pointWithin ? undefined : burst(size))],
];
const IN_AREAS = AREAS.map(([pattern]) => new RegExp(`(?:(?:with)?in )?${pattern}`));

const NUMBER = new RegExp(`^(each|every|all|any number of|any|one or more|up to ${COUNT}|one|an?) (.+)$`);
const PARTS = {
  chosen: /of (?:your|its) choice|^enem(?:y|ies)|hostile /,
  unaffected: /that isn't currently affected by this [a-z]+/,
  spared: new RegExp(`\\((${KINDS}) (?:succeed automatically|automatically succeed(?: on the save)?|are immune)\\)`),
  nearPoint: /within (\d+) ft of (?:that|the) [a-z]+/,
  within: new RegExp(`(?:that is )?within (\\d+) ft(?: of ${USER})?`),
  inArea: /in (?:that|the) (?:area|line|cone|cube|cloud)/,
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
  if (isSeveral && (words.take(PARTS.inArea) ? notes.hasArea : notes.isAimed && words.rest === "creature")) return "";
  // Whom it holds is in reach wherever a map has put them.
  if (/grappled by|is grappling/.test(words.rest)) return "ranged 120 ft";
  return !isSeveral && words.rest.includes("your space") ? "melee 5 ft" : undefined;
}

/** Reads `each creature in a 15 ft cone` or `one humanoid you can see within 5 ft`. */
export function aim(draft: Draft, text: string): boolean {
  const { power, notes } = draft;
  const [, number, who] = NUMBER.exec(text) ?? [];
  if (!who) return false;
  const words = new Words(who);
  const isEach = /^(?:each|every|all|any|one or)/.test(number);
  const isChosen = words.take(PARTS.chosen) !== undefined || /^(?:any n|one or)/.test(number);
  const tests = [
    words.take(PARTS.unaffected) && `not target.affected.${draft.key}`,
    noKindOf(words.take(PARTS.spared)?.[0] ?? ""),
  ];
  const range = rangeIn(words, isEach, isChosen, draft);
  const test = testOf(words.rest);
  if (range === undefined || test === undefined) return false;
  if (range) power.range = range;
  if (isEach && (isChosen || range.startsWith("ranged"))) power.target = "each enemy";
  if (number.startsWith("up to")) power.target = `up to ${countOf(number.slice(6))} enemies`;
  notes.isAimed = true;
  return aimOnlyAt(draft, allOf([...tests, test]));
}

const PLAIN_WORD = `(?!(?:${RULE_WORD}|${NEW_CLAUSE}|while|when|only|or|that|which|each|can|creatures?|at|underwater)\\b)[a-z'-]+`;
/** Words that only say what a power looks like. Rules words and numbers are none of them. */
const LOOKS = `(?:${PLAIN_WORD},?(?: |$)){0,8}?`;
const SHOWS =
  "(?:exhale|spit|breathe|emit|release|spray|unleashe?|spew|eject|belche?|vomit|utter|sing|shriek|scream|screeche?|howl|roar|wail|bellow|radiate|discharge|produce|flashe?|glow|blaze|flare|stomp|stamp|chant|whisper|moan|laugh|cackle|lets? (?:out|loose))s?";
const HURLS = `(?:${SHOWS}|(?:hurl|throw|shoot|fire|launche?|cast|fling|lob)s?)`;
const YOU = "you (?:magically )?";

/** A sentence before the roll, which must follow. */
function opening(pattern: string, read: (groups: string[], draft: Draft) => unknown = () => true): Clause {
  return clause(`(?:${pattern})(?=$|, provided)`, (groups, draft) => {
    draft.notes.isUnfinished = true;
    return !draft.power.attack && !draft.power.save && read(groups, draft);
  });
}

function openArea(draft: Draft, range: string | undefined): boolean {
  draft.power.range = range;
  draft.notes.hasArea = true;
  return range !== undefined;
}

export const openingClauses: Clause[] = [
  ...AREAS.map(([pattern, range]) =>
    opening(`${YOU}${SHOWS} ${LOOKS}${pattern}(?: of ${LOOKS})?`, (numbers, draft) =>
      openArea(draft, range(numbers, draft)),
    ),
  ),
  opening(`an? (\\d+) ft[ -]radius ${LOOKS}(?:extends|bursts|spreads) (?:out )?from you`, (size, draft) =>
    openArea(draft, burst(size)),
  ),
  opening(`${YOU}(?:(?:beats|flaps) its wings|conjures ${FLAVOUR} to bind a creature|${SHOWS}(?: ${LOOKS})?)`),
  opening(`${LOOKS}(?:swirls?|swarms?|crackles?|whirls?) (?:magically )?around you|the [a-z]+ spreads? around corners`),
  opening(`${YOU}${HURLS} ${LOOKS}at ${POINT}`, ([feet], { notes }) => Object.assign(notes, { pointWithin: feet })),
  opening(`the [a-z]+ explodes in ${LOOKS}on impact`, (_, { notes }) => notes.pointWithin !== undefined),
  opening(
    `${YOU}(?:targets?|chooses|(?:fixes its gaze on|gazes at|glares at|stares at|points at)|${HURLS} ${LOOKS}at) (.+)`,
    ([words], draft) => aim(draft, words),
  ),
  opening(`${YOU}(?:kisses|touches) ((?:an?|one) .+)`, ([words], draft) =>
    aim(draft, words.replace(" ", " within 5 ft ")),
  ),
  opening(
    `you (?:slams|crushes|squeezes) (?:each creature|creatures) (grappled by ${USER})(?: into each other or a solid surface)?`,
    ([held], draft) => aim(draft, `each creature ${held}`),
  ),
  opening(
    `${YOU}creates (${COUNT}) [a-z]+ of [a-z]+, each of which can strike (a target .+)`,
    ([times, words], draft) => {
      draft.power.times = countOf(times);
      return aim(draft, words);
    },
  ),
];

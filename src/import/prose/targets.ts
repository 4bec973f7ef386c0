// Ranges, areas and whom a 5e power is aimed at.
import { addTest, type Clause, clause, type Draft } from "./draft.js";
import { testsOf } from "./tests.js";
import { COUNT, countOf, SELF } from "./words.js";

const USER = `(?:${SELF}|it|itself|her|him)`;
const POINT = `a point (?:(?:that )?${USER} can see )?within (\\d+) ft(?: of ${USER})?`;

const line = ([length, width]: string[]): string => `line ${length} ft${Number(width) > 5 ? ` by ${width} ft` : ""}`;

const AREAS: [pattern: string, range: (numbers: string[], draft: Draft) => string][] = [
  ["an? (\\d+) ft cone", ([size]) => `cone ${size} ft`],
  ["an? (\\d+) ft(?:-long, | line(?: of [a-z]+)? that is )(\\d+) ft(?:-wide line| wide)", line],
  ["a line (?:of [a-z]+ )?that is (\\d+) ft long and (\\d+) ft wide", line],
  [`an? (\\d+) ft emanation originating from ${USER}`, ([size]) => `close burst ${size} ft`],
  [
    `an? (\\d+) ft[ -]radius(?: sphere|, \\d+ ft-(?:high|tall) cylinder) (?:centered on|originating from) ${POINT}`,
    ([size, within]) => `burst ${size} ft within ${within} ft`,
  ],
];

/** Takes an area out of some words: its range, and the words that are left. */
function areaIn(words: string, draft: Draft): { range: string; rest: string } | undefined {
  for (const [pattern, range] of AREAS) {
    const match = new RegExp(`(?:in )?${pattern}`).exec(words);
    if (match) return { range: range(match.slice(1), draft), rest: words.replace(match[0], "") };
  }
  return undefined;
}

/** Lets the power aim only at those whom the words describe. */
export function describeTarget(draft: Draft, words: string): boolean {
  const tests = testsOf(words.replace(/ +/g, " "));
  for (const test of tests ?? []) addTest(draft.power, "requires", test);
  return tests !== undefined;
}

/** Reads `each creature in a 15 ft cone` or `one humanoid the ghost can see within 5 ft`. */
export function aim(draft: Draft, words: string): boolean {
  const { power, notes } = draft;
  const [, number, who] = new RegExp(`^(each|every|up to ${COUNT}|one|a) (.+)$`).exec(words) ?? [];
  if (!who) return false;
  const isEach = number === "each" || number === "every";
  const area = areaIn(who, draft);
  let rest = area?.rest ?? who;
  const take = (pattern: string): string[] | undefined => {
    const match = new RegExp(pattern).exec(rest);
    if (match) rest = rest.replace(match[0], "");
    return match ?? undefined;
  };
  const isChosen = take(`of (?:${SELF}'s|its) choice|^enemy`) !== undefined;
  if (take("that isn't currently affected by this [a-z]+"))
    addTest(power, "requires", `not target.affected.${draft.key}`);
  const radius = notes.pointWithin ? take("within (\\d+) ft of (?:that|the) [a-z]+")?.[1] : undefined;
  const within = take(`(?:that is )?within (\\d+) ft(?: of ${USER})?`)?.[1];
  if (area) power.range = area.range;
  else if (radius) power.range = `burst ${radius} ft within ${notes.pointWithin} ft`;
  else if (within && isEach && !isChosen) power.range = `close burst ${within} ft`;
  else if (within) power.range = `${Number(within) <= 10 && !isEach ? "melee" : "ranged"} ${within} ft`;
  else if (isEach && !(take("in (?:that|the) (?:area|line|cone)") && notes.hasArea)) return false;
  else if (!isEach && !/grappled by|'s space/.test(rest)) return false;
  else if (!isEach) power.range = rest.includes("grappled") ? "ranged 120 ft" : "melee 5 ft";
  if (isEach && isChosen) power.target = "each enemy";
  if (number.startsWith("up to")) power.target = `up to ${countOf(number.slice(6))} enemies`;
  notes.isAimed = true;
  return describeTarget(draft, rest);
}

/** Words that only say what a power looks like. Rules words and numbers are none of them. */
const LOOKS =
  "(?:(?!(?:if|while|unless|until|when|must|damage|only|and|or|that|which|each|can|can't)\\b)[a-z']+(?: |$)){0,6}?";
const EMITS = "(?:exhales|spits|breathes|emits|releases|sprays|unleashes|spews|ejects)";

export const targetClauses: Clause[] = [
  ...AREAS.map(([pattern, range]) =>
    clause(`${SELF} ${EMITS} ${LOOKS}${pattern}(?: of [a-z]+(?: [a-z]+)?)?`, (numbers, draft) => {
      draft.power.range = range(numbers, draft);
      draft.notes.hasArea = true;
      draft.notes.isUnfinished = true;
    }),
  ),
  clause(`${SELF} (?:beats its wings|conjures a [a-z ]+ to bind a creature|${EMITS} an? ${LOOKS})$`, (_, draft) => {
    draft.notes.isUnfinished = true;
  }),
  clause(`${SELF} (?:hurls|${EMITS}) an? ${LOOKS}at ${POINT}$`, ([feet], draft) => {
    draft.notes.pointWithin = feet;
    draft.notes.isUnfinished = true;
  }),
  clause(`the [a-z]+ explodes in ${LOOKS}on impact$`, (_, draft) => draft.notes.pointWithin !== undefined),
  clause(`${SELF} targets one or more creatures it can see within (\\d+) ft of it`, ([feet], draft) => {
    Object.assign(draft.power, { range: `close burst ${feet} ft`, target: "each enemy" });
    Object.assign(draft.notes, { isAimed: true, isUnfinished: true });
  }),
  clause(`${SELF} (?:targets|fixes its gaze on) (one .+)$`, ([words], draft) => {
    draft.notes.isUnfinished = true;
    return aim(draft, words);
  }),
  clause(
    `${SELF} magically creates (${COUNT}) bolts of [a-z]+, each of which can strike (a target .+)$`,
    ([times, words], draft) => {
      draft.power.times = countOf(times);
      draft.notes.isUnfinished = true;
      return aim(draft, words);
    },
  ),
];

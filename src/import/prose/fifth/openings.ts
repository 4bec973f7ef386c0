// The sentences before a save: what a power looks like, its area, and whom it picks.
import { type Clause, clause } from "../clause.js";
import type { Draft } from "../draft.js";
import { COUNT, countOf, FLAVOUR, groupsOf, RULE_WORD, USER } from "../words.js";
import { AREAS, burst, POINT } from "./areas.js";
import { aim } from "./targets.js";

/** Words that set a condition, name someone, or tell of something that the user does or leaves besides. */
const MORE_THAN_LOOKS = new RegExp(
  `\\d|[:;(]|\\b(?:${RULE_WORD}|${[
    "while|when|whenever|only|or|either|once|twice|after|before|following|each|every|any|all|one|two|three|underwater",
    "creature|targets|opponent|foe|humanoids?|victim|objects?|corpses?|spells?|points?|spaces?|chooses?",
    "mov\\w+|(?<=^|you |and |can |then )fl(?:y|ies)|jumps?|leaps?|charges?|dives?|burrows?|swims?|runs?|rush\\w*|lands?|falls?|drops?|vanish\\w*|disappears?",
    "(?:you|and|^) ?(?:explodes|bursts|shatters|rolls)|destr\\w+|sacrific\\w+|expends?|spends?|consum\\w+|transform\\w*|becomes?|swallow\\w*|engulf\\w*|grabs?",
    "obscur\\w+|terrain|lasts?|remains?|linger\\w*|concentrat\\w+|darkness|minutes?|hours?|extinguish\\w*|dispel\\w*|ends?",
  ].join("|")})\\b`,
);
export const isLooks = (words: string): boolean => !MORE_THAN_LOOKS.test(words.replace(/^as an action,? /, ""));

/** A sentence before the roll, which must follow. */
function opening(pattern: string, read: (groups: string[], draft: Draft) => unknown = () => true): Clause {
  return clause(`(?<=^|^when [^,]+, )(?:${pattern})(?=$|, provided|; the target must)`, (groups, draft) => {
    draft.notes.isUnfinished = true;
    return !draft.power.attack && !draft.power.save && read(groups, draft);
  });
}

function openArea(draft: Draft, range: string | undefined): boolean {
  if (draft.notes.hasArea) return false;
  draft.power.range = range;
  draft.notes.hasArea = true;
  return range !== undefined;
}

const PLACES = [...AREAS.map(([pattern]) => pattern), POINT].map((pattern) => new RegExp(`\\b${pattern}`));

/** Takes a point and an area out of a sentence, whose other words must only say what the power looks like. */
function describe(draft: Draft, sentence: string): boolean {
  const index = PLACES.findIndex((pattern) => pattern.test(sentence));
  const area = index < AREAS.length ? PLACES[index]?.exec(sentence) : undefined;
  const rest = area ? sentence.replace(area[0], "") : sentence;
  const point = PLACES[AREAS.length].exec(rest);
  if (point) draft.notes.pointWithin = point[1];
  const range = area ? AREAS[index][1](groupsOf(area), draft) : undefined;
  const isPlaced = !area || !draft.notes.pointWithin || range?.startsWith("burst");
  const looks = point ? rest.replace(point[0], "").replace(/\b(?:and explodes|targets|chooses)\b/, "") : rest;
  return Boolean(isPlaced) && isLooks(looks.replace(/ from that point\b/, "")) && (!area || openArea(draft, range));
}

const SOMEONE = `(?:an?|one|up to ${COUNT}) `;

export const openingClauses: Clause[] = [
  opening(
    "an? (\\d+) ft[ -]radius ([a-z ]+) (?:extends|bursts|spreads) (?:out )?from you",
    ([size, looks], draft) => isLooks(looks) && openArea(draft, burst([size])),
  ),
  opening(`you (?:magically )?conjures ${FLAVOUR} to bind a creature`),
  opening(
    `(?:you )?(?:magically )?(?:targets?|chooses) (${SOMEONE}[^;]+)|([^;]+?) (?:at|on|toward) (${SOMEONE}[^;]+)`,
    ([named, looks, other], draft) => isLooks(looks) && aim(draft, named || other),
  ),
  opening(
    `([^;]+?) (${SOMEONE}[^;]+? within \\d+ ft(?: of ${USER})?)((?: (?:with|to) [^;]+)?)`,
    ([before, whom, after], draft) => isLooks(before + after) && aim(draft, whom),
  ),
  opening(
    `([^;]+?) within (\\d+) ft of ${USER}`,
    ([looks, feet], draft) => isLooks(looks) && openArea(draft, burst([feet])),
  ),
  opening(
    "(?:the )?[a-z]+ (?:explodes|shatters) on impact(?: and is destroyed)?",
    (_, { notes }) => notes.pointWithin !== undefined,
  ),
  opening("(?:you )?(?:magically )?(?:kisses|touches) ((?:an?|one) [^;]+)", ([words], draft) =>
    aim(draft, words.replace(" ", " within 5 ft ")),
  ),
  opening(
    `you (?:slams|crushes|squeezes) (?:each creature|creatures) (grappled by ${USER})(?: into each other or a solid surface)?`,
    ([held], draft) => aim(draft, `each creature ${held}`),
  ),
  opening(
    `you (?:magically )?creates (${COUNT}) [a-z]+ of [a-z]+, each of which can strike (a target .+)`,
    ([times, words], draft) => {
      draft.power.times = countOf(times);
      return aim(draft, words);
    },
  ),
  opening(
    "(.+?)",
    ([sentence], draft) => draft.section !== "trait" && !draft.power.effect && describe(draft, sentence),
  ),
];

// The ways to word an area, as ranges.
import type { Draft } from "../draft.js";
import { USER } from "../words.js";

const SEEN = `(?:(?:that )?${USER} can see )?`;
export const POINT = `(?:an? )?(?:point|spot) (?:on the ground )?${SEEN}within (\\d+) ft(?: of ${USER})?(?: that ${USER} can see)?`;
const ROUND = "an? (\\d+) ft[ -]radius(?: sphere|,? \\d+ ft[ -](?:high|tall) cylinder)?(?: of [a-z]+(?: [a-z]+)??)??";
const AROUND = `(?:centered on|originating from|around) ${USER}`;
const AT = "(?:centered on|originating from|around|at)";
const OF = "(?: of [a-z]+(?: [a-z]+)??)?";

const line = ([length, width]: string[]): string => `line ${length} ft${Number(width) > 5 ? ` by ${width} ft` : ""}`;
export const burst = ([size]: string[]): string => `close burst ${size} ft`;
const farBurst = ([size, within]: string[]): string => `burst ${size} ft within ${within} ft`;

/** The longer wordings of a shape come first. */
export const AREAS: [pattern: string, range: (numbers: string[], draft: Draft) => string | undefined][] = [
  [`an? (\\d+) ft[ -](?:long )?cone(?: originating from ${USER})?`, ([size]) => `cone ${size} ft`],
  [`an? (\\d+) ft(?:[ -]long,? (?:and )?| line${OF} that is )(\\d+) ft[ -]wide(?:[ -]line| (?:[a-z]+ )?bolt)?`, line],
  [`an? (?:line|bolt)${OF} (?:that is )?(\\d+) ft long and (\\d+) ft wide`, line],
  [`an? (?:line|bolt)${OF} (?:that is )?(\\d+) ft wide and (\\d+) ft long`, (sizes) => line(sizes.toReversed())],
  ["an? (\\d+) ft[ -](?:long )?line", line],
  [`an? (\\d+) ft cube${OF} centered on ${POINT}`, ([size, within]) => farBurst([`${Number(size) / 2}`, within])],
  [
    `an? (\\d+) ft cube(?: originating from ${USER}|(?<=from (?:you|itself) in an? \\d+ ft cube))`,
    ([size]) => `close blast ${size} ft`,
  ],
  [`an? (\\d+) ft emanation(?: originating from ${USER})?`, burst],
  [`${ROUND} ${AT} ${POINT}`, farBurst],
  [`${ROUND} within (\\d+) ft(?: of ${USER})?`, farBurst],
  [
    `${ROUND} ${AT} (?:that|the) point`,
    ([size], { notes }) => notes.pointWithin && farBurst([size, notes.pointWithin]),
  ],
  [`${ROUND} ${AROUND}`, burst],
  [
    "an? (\\d+) ft[ -]radius(?: sphere)?(?=$|,| that| spreading)",
    ([size], { notes }) => (notes.pointWithin ? farBurst([size, notes.pointWithin]) : burst([size])),
  ],
];

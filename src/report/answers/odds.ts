// The chance of a test, or what a roll comes to.
import type { ExactOdds, Odds, PowerOdds } from "../../stats/odds.js";
import { plain } from "../escape.js";
import { capitalised, possessive, the } from "../words.js";
import { movesText } from "./claims.js";

/** The results that are usual leave out this much at each end. */
const UNUSUAL = 0.1;

/** Two decimals, or two digits of what is smaller. */
export const amount = (value: number): string =>
  `${Number(Math.abs(value) < 0.1 && Math.abs(value) > 1e-9 ? value.toPrecision(2) : value.toFixed(2))}`;

/** Only what is certain or impossible shows as 100% or 0%. */
export function percent(chance: number): string {
  if (chance === 0 || chance > 1 - 1e-12) return `${Math.round(chance * 100)}%`;
  if (chance < 1e-4) return "<0.01%";
  return chance > 1 - 1e-4 ? ">99.99%" : `${(chance * 100).toFixed(2)}%`;
}

const shortPercent = (chance: number) => percent(chance).replace(/\.00%$|(?<=\.\d)0%$/, "%");

export const damaging = ({ distribution }: ExactOdds): number =>
  distribution.find(({ value }) => value > 0)?.atLeast ?? 0;

export const statName = (stat: string): string => plain(stat.replace(/^ac$/, "AC").replace(/^saves\.(.*)/, "$1 save"));

/** A formula that compares, and comes to nothing but 0 or 1. */
export const isTest = (odds: Odds): boolean =>
  !("power" in odds) && /[<>=]/.test(odds.name) && odds.distribution.every(({ value }) => value === 0 || value === 1);

export function oddsHeadline(odds: Odds): string[] {
  const name = plain(odds.name);
  if (isTest(odds)) return [`The chance of ${name} is ${shortPercent(odds.mean)}${oneInText(odds.mean)}.`];
  if (!("power" in odds)) return [`${name} averages ${amount(odds.mean)}.`, ...usualLines(odds, "gives")];
  const { creature, power, target, tests, leftOut, mean } = odds;
  const uncounted = leftOut.length > 0 ? `, not counting ${plain(leftOut.join(" or "))}` : "";
  const defence = tests ? ` (${defenceText(tests.stat, tests.value)})` : "";
  const use = `${capitalised(possessive(the(plain(creature))))} ${plain(power)}`;
  return [
    `${use} averages ${amount(mean)} damage against ${the(plain(target))}${defence}${uncounted}.`,
    [`The chance of any damage is ${shortPercent(damaging(odds))}.`, ...usualLines(odds, "deals")].join(" "),
    ...rangeLines(odds),
  ];
}

/** A long shot is easier to feel as one in so many. */
function oneInText(chance: number): string {
  if (chance <= 0 || chance > UNUSUAL) return "";
  const times = Number((1 / chance).toPrecision(2));
  return `, or ${Math.abs(times * chance - 1) < 1e-9 ? "" : "about "}1 in ${times}`;
}

// Without its sign, a bonus to a save would read as a DC.
const defenceText = (stat: string, value: number) =>
  `${statName(stat)} ${stat.startsWith("saves.") && value >= 0 ? "+" : ""}${value}`;

function usualLines({ distribution }: ExactOdds, verb: "gives" | "deals"): string[] {
  const from = distribution.findLastIndex(({ atLeast }) => atLeast >= 1 - UNUSUAL - 1e-9);
  const to = distribution.findLastIndex(({ atLeast }) => atLeast > UNUSUAL + 1e-9);
  const [least, most] = [distribution[Math.max(0, from)], distribution[Math.max(0, to)]];
  if (least === distribution[0] && most === distribution.at(-1)) return [];
  const share = Math.floor((least.atLeast - most.atLeast + most.probability) * 100 + 1e-9);
  const span = least === most ? least.value : `${least.value} to ${most.value}`;
  return [`It ${verb} ${span} in about ${Math.min(share, 99)}% of ${verb === "deals" ? "uses" : "rolls"}.`];
}

function rangeLines({ against, tests }: PowerOdds): string[] {
  if (against.length < 2 || !tests) return [];
  const sorted = against.toSorted((a, b) => a.value - b.value);
  const [first, last] = [sorted[0], sorted[sorted.length - 1]];
  const [from, to] = [first, last].map(
    ({ mean, value }) => `${amount(mean)} against ${defenceText(tests.stat, value)}`,
  );
  return amount(first.mean) === amount(last.mean)
    ? [`The average is ${from} and ${to}.`]
    : [`The average ${movesText(last.mean - first.mean)} from ${from} to ${to}.`];
}

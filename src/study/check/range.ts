// The ranges of `expect`.
import { InputError, type Place } from "../../scenario/problem.js";
import type { Range, Standing } from "../../stats/checked.js";
import type { Figure } from "../../stats/result.js";

/** What a figure can be. */
export interface Domain {
  share: boolean;
  /** A share of trials, such as a win rate, and not of hit points or resources. */
  isChance: boolean;
  least: number;
  most: number;
}

const BOUND = String.raw`([-+]?(?:\d+(?:\.\d+)?|\.\d+) ?%?)`;
const BETWEEN = new RegExp(String.raw`^${BOUND}? ?\.\. ?(?!\.)${BOUND}?$`);
const DASHED = new RegExp(`^${BOUND} ?(?:-|to) ?${BOUND}$`);
const COMPARED = new RegExp(`^([<>])(=?) ?${BOUND}$`);

function split(written: string): { low?: string; high?: string; strict: boolean } | null {
  const text = written
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/…|\.{3}/, "..")
    .replace("≤", "<=")
    .replace("≥", ">=")
    .replace(/\s+/g, " ")
    .trim();
  const [, sign, orEqual, bound] = COMPARED.exec(text) ?? [];
  if (sign) return { [sign === "<" ? "high" : "low"]: bound, strict: !orEqual };
  const [, low, high] = BETWEEN.exec(text) ?? DASHED.exec(text) ?? [];
  return low || high ? { low, high, strict: false } : null;
}

export function readRange(written: string | number, { share, least, most }: Domain, place: Place | null): Range {
  const refuse = (cause: string, fix: string) => new InputError([{ place, message: `"${written}" ${cause}`, fix }]);
  const examples = share ? "60%..85%, ..5%, 80%.. or < 5%" : "3..5, ..5, 3.. or < 5";
  const parts = split(String(written));
  if (!parts) throw refuse("is not a range", `Write one such as ${examples}`);

  const bounds = [parts.low, parts.high];
  const percent = bounds.some((bound) => bound?.endsWith("%"));
  if (percent && !share) throw refuse("is in percent, but this figure is an amount", `Write one such as ${examples}`);
  // Moving the exponent keeps 0.7% the same number as 0.007.
  const [low, high] = bounds.map((bound) =>
    bound ? Number(`${Number.parseFloat(bound).toFixed(12)}e${percent ? -2 : 0}`) : null,
  );
  if (share && !percent && [low, high].some((bound) => Math.abs(bound ?? 0) >= 1))
    throw refuse("has no percent sign, but this figure is a share", `Write one such as ${examples}`);

  if (low !== null && high !== null && low > high) throw refuse("is an empty range", "Put the lower bound first");
  const [from, to] = [Math.max(low ?? least, least), Math.min(high ?? most, most)];
  if (from > to || (from === to && parts.strict))
    throw refuse("holds no value that this figure can have", `Write a range such as ${examples}`);
  if (from === to && share)
    throw refuse("is a single value, which no number of combats can prove", "Leave some room, as in ..0.1% or 99.9%..");
  return { low, high, strict: parts.strict };
}

export function standingOf(value: Figure, range: Range): Standing {
  const reaches = (x: number) => range.low === null || (range.strict ? x > range.low : x >= range.low);
  const staysUnder = (x: number) => range.high === null || (range.strict ? x < range.high : x <= range.high);
  if (reaches(value.low) && staysUnder(value.high)) return "holds";
  return reaches(value.high) && staysUnder(value.low) ? "cannot tell" : "fails";
}

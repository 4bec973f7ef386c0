// What a sentence may say of estimates, and how it gives them.
import type { Figure, Kind, OnCost } from "../../stats/result.js";
import { plain } from "../escape.js";
import { roughText, roughTexts } from "../numbers.js";
import { capitalised, isPlural, the } from "../words.js";

/** An interval wider than this each way, of all trials or of the amount, makes a figure "about" so much. */
const LOOSE = { share: 0.03, mean: 0.06 };

export const isAbove = (a: Figure, b: Figure): boolean => a.low > b.high;

/** 1 where the second is clearly the higher, -1 where the first is, and otherwise 0. */
export const wayOf = (from: Figure, to: Figure): number => Number(isAbove(to, from)) - Number(isAbove(from, to));

/** 1 or -1 where a difference is clearly above or below 0, and otherwise 0. */
export const signOf = (change?: Figure | null): number =>
  change ? Number(change.low > 0) - Number(change.high < 0) : 0;

export const movesText = (way: number): string => (way > 0 ? "rises" : "falls");

/** Without their intervals, and with the digits that tell the first from the last. */
export function figureTexts(figures: Figure[], kind: Kind): string[] {
  const means = figures.map(({ mean }) => mean);
  return roughTexts(means, kind).map((text, index) => {
    const { mean, low, high, unvaried } = figures[index];
    const isLoose = !unvaried && (high - low) / 2 > LOOSE[kind] * (kind === "share" ? 1 : Math.abs(mean));
    return isLoose ? `about ${text}` : text;
  });
}

/** How large a difference is, whatever its sign: `1.4`, `12 points`. */
export function sizeText({ mean }: Figure, kind: Kind): string {
  const size = roughText(Math.abs(mean) * (kind === "share" ? 100 : 1), "mean");
  return kind === "share" ? `${size} ${size === "1" ? "point" : "points"}` : size;
}

/** `about twice`, `about 1.8 times`; nothing unless the first is clearly the larger, and the ratio is known fairly well. */
export function timesText(large: Figure, small: Figure): string | undefined {
  const ends = ({ low, high }: Figure) => [Math.abs(low), Math.abs(high)].sort((a, b) => a - b);
  const [[least, most], [under, over]] = [ends(large), ends(small)];
  const ratio = large.mean / small.mean;
  if (signOf(large) * signOf(small) !== 1 || ratio < 1.3 || least <= over || most / under > (2 * least) / over) return;
  const whole = Math.round(ratio);
  // A whole number is said only where the intervals allow it.
  const said = ratio >= 10 || (least / over <= whole && whole <= most / under) ? whole : Number(ratio.toFixed(1));
  return said === 2 ? "about twice" : `about ${said} times`;
}

/** Why the answer is not about the win rate, where it is not. */
export function costLines(onCost?: OnCost): string[] {
  if (!onCost) return [];
  const verb = `${onCost.because === "won" ? "win" : "lose"}${isPlural(onCost.side) ? "" : "s"}`;
  const basis = onCost.because === "won" ? "what the fighting costs" : "how much the enemy is hurt";
  return [
    `${capitalised(the(plain(onCost.side)))} nearly always ${verb}, so this rests on ${basis}, not on the win rate.`,
  ];
}

const GOOD = new Set(["win", "hpLeft", "left", "damageDealt", "damagePerRound", "damage", "hitRate", "critRate"]);
const BAD = new Set([
  "anyDropped",
  "anyDied",
  "hpSpent",
  "resourcesSpent",
  "dropped",
  "died",
  "damageTaken",
  "turnsLost",
]);

/** 1 where a figure's owner wants more of it, -1 where less, and 0 for such as the number of rounds. */
export function goodWay(path: string[], onCost?: OnCost): number {
  if (onCost) return onCost.because === "won" ? -1 : 1;
  const key = path[path.length - 1];
  return Number(GOOD.has(key)) - Number(BAD.has(key));
}

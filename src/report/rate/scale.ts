// Challenge ratings and levels as the books print them.
import type { MonsterRating, PlaysAs } from "../../stats/rating.js";

export type RatedBy = MonsterRating["ratedBy"];

const FRACTIONS = [0, 1 / 8, 1 / 4, 1 / 2, 3 / 4, 1];
/** Absorbs the error of binary fractions. */
const SLACK = 1e-6;

/** `1/4` for 0.25. */
export function ratingText(rating: number): string {
  const isWhole = (value: number) => Math.abs(value - Math.round(value)) < SLACK;
  if (rating > 0 && rating < 1 && isWhole(1 / rating)) return `1/${Math.round(1 / rating)}`;
  return rating === 3 / 4 ? "3/4" : `${Number(rating.toFixed(2))}`;
}

/** `round` takes it to a step of the scale: a fraction below challenge 1, and above that one of `parts` of a rating. */
function stepText(rating: number, by: RatedBy, parts: number, round: (value: number) => number): string {
  if (by === "level" || rating >= 1) return `${round(rating * parts) / parts}`;
  const above = Math.max(
    1,
    FRACTIONS.findIndex((step) => step > rating),
  );
  const [low, high] = FRACTIONS.slice(above - 1);
  return ratingText(round((rating - low) / (high - low)) > 0 ? high : low);
}

/** The nearest that a book might print. */
export const nearestText = (rating: number, by: RatedBy): string => stepText(rating, by, 1, Math.round);

export const boundText = (beyond: PlaysAs["beyond"]): string =>
  beyond ? ` or ${beyond === "above" ? "higher" : "lower"}` : "";

/** `3.2 (2.8–3.7)`, `1/4 (1/8–1/2)` or `30 or higher`. The interval is rounded outwards. */
export function playsAsText(playsAs: PlaysAs | null | undefined, by: RatedBy): string {
  if (!playsAs) return "–";
  const { mean, low, high, beyond } = playsAs;
  if (beyond) return nearestText(mean, by) + boundText(beyond);
  const parts = high - low < 2 ? 10 : 1;
  const ends = [
    stepText(low, by, parts, (value) => Math.floor(value + SLACK)),
    stepText(high, by, parts, (value) => Math.ceil(value - SLACK)),
  ];
  return `${stepText(mean, by, parts, Math.round)} (${ends.join(low < 0 ? " to " : "–")})`;
}

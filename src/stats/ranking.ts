// What `rank` reports, as `--json` prints it.

import type { Heading } from "./about.js";
import type { Imported } from "./imported.js";
import { bare } from "./interval.js";
import type { InLine, PlaysAs } from "./rating.js";
import type { CreatureResult, Figure } from "./result.js";

export interface Ranked {
  creature: string;
  /** Its printed challenge rating, or else its level. */
  rating: string | null;
  /** The damage that it deals in one life. Null where the party hurt it too seldom to tell. */
  danger: Figure | null;
  /** The rating that it plays as, as `rate` gives it. Left out where the rules have no standard suite. */
  playsAs?: PlaysAs;
  /** How `playsAs` stands to its printed rating. Left out without either. */
  verdict?: { kind: InLine };
  win: Figure;
  damageDealt: Figure;
  rounds: Figure;
  combats: number;
  /** How many of its features are not modelled. */
  unmodelled: number;
}

export interface Ranking extends Heading {
  /** For each creature. */
  combats: number;
  /** The party's. */
  level: number;
  /** What `playsAs` is in. */
  ratedBy?: "challenge" | "level";
  /** The most dangerous first. */
  ranked: Ranked[];
  skipped: Imported["skipped"];
}

/**
 * Damage dealt, scaled up to a whole life for one that survives. Each part is taken at the worse end of its own
 * interval, which covers at least 95% however the parts are correlated.
 */
export function dangerOf({
  damageDealt: dealt,
  damageTaken: taken,
  hpLeft: left,
}: Pick<CreatureResult, "damageDealt" | "damageTaken" | "hpLeft">): Figure | null {
  if (left.mean === 0 || dealt.mean === 0) return bare(dealt);
  if (taken.low === 0) return null;
  return {
    mean: dealt.mean * (1 + left.mean / taken.mean),
    low: dealt.low * (1 + left.low / taken.high),
    high: dealt.high * (1 + left.high / taken.low),
  };
}

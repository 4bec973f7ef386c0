// What `weigh` reports, as `--json` prints it.
import type { Heading } from "./about.js";
import type { Figure, OnCost, SpreadOut, Unit } from "./result.js";

/**
 * `measured`: the change can be read in points. `no scale`: a point is worth nothing measurable.
 * `off scale`: so many points do not add up to that many times one.
 * `never used`: the creature used the power in no combat, so the fight says nothing of what it could be worth.
 */
export type Reading = "measured" | "no scale" | "off scale" | "never used";

export interface Weight {
  kind: "power" | "trait" | "stat" | "variant";
  name: string;
  /** The figure with it, minus the figure without it. Null where `problem` says why, or it was never used and made no clear change. */
  change: Figure | null;
  /** The change in points of the scale. Null unless `reading` is `measured`. */
  points: Figure | null;
  reading: Reading | null;
  /** Why it has no change. */
  problem?: string;
  /** For a power or trait: without it, no line of the creature's tactics is left. */
  leavesIdle?: boolean;
  /** For one of three or more variants: where its change lies against the range of the others, beyond noise. */
  standing?: "above" | "below" | "within";
  /** Only where the change was tried again. */
  spreadOut?: SpreadOut;
}

export interface WeighedPoint {
  /** The varied value, if any. */
  values: Record<string, unknown>;
  combats: number;
  baseline: Figure;
  /** What one point is, and what it changes. Null where neither is worth anything measurable. */
  scale: { stat: "to hit" | "save DCs"; change: Figure } | null;
  weights: Weight[];
}

export interface Weighing extends Heading {
  unit: Unit;
  /** The most that any point played. */
  combats: number;
  side: string;
  creature: string;
  figure: string;
  /** The same, as its keys. */
  path: string[];
  /** Whether the figure is a share, such as a win rate. */
  share: boolean;
  onCost?: OnCost;
  /** Only where one was asked for: the half-width wanted of every change. */
  precision?: { target: number; reached: boolean };
  points: WeighedPoint[];
}

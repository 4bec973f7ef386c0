import type { Selector } from "../../engine/program.js";
import type { Style } from "../../scenario/schema/index.js";

export interface Manner {
  /** Which enemy it goes for; null is the weakest. */
  pick: Selector["pick"];
  /** What harm to its own side weighs, against the same harm to the enemy. */
  care: number;
  /** The share of its hit points at or below which a friend is worth healing; 0 for only when it is down. */
  healsAt: number;
  /** How many more enemies an area must catch for each ally in it. */
  bystander: number;
  /** Whether it keeps daily resources back, and minds where it stands. */
  prudent: boolean;
}

const FOCUSED: Manner = { pick: null, care: 1, healsAt: 0.5, bystander: 3, prudent: true };

export const MANNERS: Record<Style, Manner> = {
  focused: FOCUSED,
  "spread-out": { ...FOCUSED, pick: "random" },
  reckless: { ...FOCUSED, care: 0.25, healsAt: 0, bystander: 0.5, prudent: false },
  cautious: { ...FOCUSED, care: 2, healsAt: 0.7, bystander: 1000 },
  random: { ...FOCUSED, pick: "random", prudent: false },
};

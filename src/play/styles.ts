import type { Style } from "../engine/program.js";

/** The settings of the one player. */
export interface Manner {
  /** What becomes of its own side weighs this much, against the same for the enemy. */
  care: number;
  /** Whether it picks each target at random. */
  spreads: boolean;
  /** Whether it keeps resources for later fights, heals those who still stand, and minds where it goes. */
  prudent: boolean;
  /** What an ally caught in an area weighs, against the harm that it takes. */
  bystander: number;
}

const FOCUSED: Manner = { care: 1, spreads: false, prudent: true, bystander: 1.5 };

export const MANNERS: Record<Style, Manner> = {
  focused: FOCUSED,
  expert: FOCUSED,
  "spread-out": { ...FOCUSED, spreads: true },
  reckless: { care: 0.25, spreads: false, prudent: false, bystander: 1 },
  cautious: { ...FOCUSED, care: 2, bystander: 1000 },
  random: { ...FOCUSED, prudent: false },
};

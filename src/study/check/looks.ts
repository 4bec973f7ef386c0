// Looking at a 95% interval again and again would sooner or later find it on the wrong side of a near bound.
// So `check` looks only when the combats have doubled, and shares one small risk out among all its looks.
import { probit } from "simple-statistics";
import { wilson, Z } from "../../stats/interval.js";
import type { Figure } from "../../stats/result.js";
import type { Domain } from "./range.js";

/** The chance, over all looks, that a figure's true value is ever outside its interval. */
const RISK = 0.01;
const FIRST_LOOK = 1000;

export class LookSchedule {
  private next = FIRST_LOOK;
  private readonly z: number;

  constructor(private readonly most: number) {
    const looks = 1 + Math.max(0, Math.ceil(Math.log2(most / FIRST_LOOK)));
    this.z = probit(1 - RISK / (2 * looks));
  }

  /** Whether to look after this many combats. The last look, at the most, is always taken. */
  isDue(combats: number): boolean {
    if (combats < this.next || combats >= this.most) return false;
    while (this.next <= combats) this.next *= 2;
    return true;
  }

  /** A 95% interval, widened to one look's share of the risk. */
  widen(figure: Figure, { isChance, least, most }: Domain, combats: number): Figure {
    const { mean, low, high } = figure;
    const stretch = this.z / Z;
    if (isChance && least === 0) {
      // The trials behind a Wilson interval follow from either of its ends.
      const end = mean < 0.5 ? high : low;
      const trials = (Z * Z * end * (1 - end)) / (end - mean) ** 2;
      // Counts are whole and, for rare events, skewed (Cornish-Fisher), which matters this far out in the tails.
      const slack = 0.5 + (this.z ** 2 - 1) / 6;
      const moved = (by: number) => wilson(Math.min(1, Math.max(0, mean + by / trials)), trials / stretch ** 2);
      return { mean, low: moved(-slack).low, high: moved(slack).high };
    }
    // An amount that has still never varied at the end is taken as fixed, or `rounds: 1..1` could never hold.
    if ((figure.unvaried || low === high) && combats >= this.most) return { mean, low: mean, high: mean };
    // This far out in the tails, events too rare to have shown up need more room.
    const unseen = this.z ** 2 / combats;
    return {
      mean,
      low: Math.max(least, mean - (mean - low) * stretch - unseen),
      high: Math.min(most, mean + (high - mean) * stretch + unseen),
    };
  }
}

import type { Dice } from "./formula.js";

const GUIDE_BITS = 11;
export const DRAW_BITS = 31;

/** The exact distribution of some dice, laid out so that one draw picks a result, monotonically. */
export class DiceTable {
  /** The first draw that is past each value. */
  readonly limits: Float64Array;
  /** By a draw's top bits: twice the result where they settle it, else twice the first index to try, plus 1. */
  readonly guide = new Int32Array(1 << GUIDE_BITS);

  /** `values` are whole, rising and within 2^30 of zero. */
  constructor(
    readonly dice: Dice,
    readonly values: Int32Array,
    readonly probabilities: Float64Array,
  ) {
    let below = 0;
    this.limits = probabilities.map((probability) => {
      below += probability;
      return Math.round(below * 2 ** DRAW_BITS);
    });
    this.limits[values.length - 1] = 2 ** DRAW_BITS;
    const width = 2 ** (DRAW_BITS - GUIDE_BITS);
    for (let slot = 0, index = 0; slot < this.guide.length; slot++) {
      while (this.limits[index] <= slot * width) index++;
      this.guide[slot] = this.limits[index] >= (slot + 1) * width ? values[index] * 2 : index * 2 + 1;
    }
  }

  at(draw: number): number {
    const guide = this.guide[draw >>> (DRAW_BITS - GUIDE_BITS)];
    return (guide & 1) === 0 ? guide >> 1 : this.search(draw, guide >> 1) | 0;
  }

  /** The result for a draw that the guide alone does not settle. */
  private search(draw: number, from: number): number {
    let index = from;
    while (draw >= this.limits[index]) index++;
    return this.values[index];
  }
}

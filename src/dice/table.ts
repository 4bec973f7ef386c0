import type { Dice } from "./formula.js";

const MOST_GUIDE_BITS = 11;
/** A guide is as small as it can be, to stay in the cache, while only one draw in this many needs a search. */
const RARELY = 32;
export const DRAW_BITS = 31;

/** At most how many slots of this width hold more than one value. */
const unsettled = (limits: Float64Array, width: number): number =>
  limits.reduce((count, limit) => count + +(limit % width !== 0), 0);

/** The exact distribution of some dice, laid out so that one draw picks a result, monotonically. */
export class DiceTable {
  /** The first draw that is past each value. */
  readonly limits: Float64Array;
  /** By a draw's top bits: twice the result where they settle it, else twice the first index to try, plus 1. */
  private readonly guide: Int32Array;
  private readonly shift: number;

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
    let bits = 0;
    while (bits < MOST_GUIDE_BITS && unsettled(this.limits, 2 ** (DRAW_BITS - bits)) * RARELY > 2 ** bits) bits++;
    this.guide = new Int32Array(1 << bits);
    this.shift = DRAW_BITS - bits;
    const width = 2 ** this.shift;
    for (let slot = 0, index = 0; slot < this.guide.length; slot++) {
      while (this.limits[index] <= slot * width) index++;
      this.guide[slot] = this.limits[index] >= (slot + 1) * width ? values[index] * 2 : index * 2 + 1;
    }
  }

  at(draw: number): number {
    const guide = this.guide[draw >> this.shift];
    return (guide & 1) === 0 ? guide >> 1 : this.search(draw, guide >> 1) | 0;
  }

  /** The result for a draw that the guide alone does not settle. */
  private search(draw: number, from: number): number {
    let index = from;
    while (draw >= this.limits[index]) index++;
    return this.values[index];
  }
}

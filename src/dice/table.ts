import { reserve, track } from "../util/caches.js";
import type { Dice } from "./formula.js";

const MOST_GUIDE_BITS = 10;
/** A guide is as small as it can be, to stay in the cache, while only one draw in this many needs a search. */
const RARELY = 64;
export const DRAW_BITS = 31;
const TABLE_BYTES = 1000;
const VALUE_BYTES = 20;

/**
 * All guides lie in one array, which V8 can treat as a constant. It starts with a guide of one slot that settles nothing,
 * for the tables that have no guide of their own just now.
 */
const GUIDES = 2 ** 18;
const guides = new Int32Array(GUIDES);
guides[1] = 1;
let taken = 2;
const guided: DiceTable[] = [];

/** The exact distribution of some dice, laid out so that one draw picks a result, monotonically. */
export class DiceTable {
  /** The first draw that is past each value. */
  readonly limits: Float64Array;
  /**
   * Where its guide starts. That has two words for each slot, which a draw's top bits pick. Where the slot holds one value or two in a row, they are the
   * last draw that gives the first, and twice that value. Else the second is twice the first index to try, plus 1.
   */
  private start = 0;
  private shift = DRAW_BITS;
  private readonly raisedBy = new Map<string, DiceTable>();

  /** `values` are whole, never falling and within 2^30 of zero. */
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
    reserve(TABLE_BYTES + values.length * VALUE_BYTES);
    this.layOutGuide();
  }

  /** Takes back all the guides. A table lays its own out again when it is next rolled. */
  static forget(): void {
    for (const table of guided.splice(0)) {
      table.start = 0;
      table.shift = DRAW_BITS;
      table.raisedBy.clear();
    }
    taken = 2;
  }

  /** The same draws with a bonus added, and nothing below `least`. */
  raised(bonus: number, least: number): DiceTable {
    const key = `${bonus} ${least}`;
    const raise = (value: number) => Math.max(least, value + bonus);
    const table = this.raisedBy.get(key) ?? new DiceTable(this.dice, this.values.map(raise), this.probabilities);
    this.raisedBy.set(key, table);
    return table;
  }

  at(draw: number): number {
    const slot = (((draw >> this.shift) << 1) + this.start) & (GUIDES - 2);
    const first = guides[slot + 1];
    if ((first & 1) === 1) return this.search(draw, first >> 1) | 0;
    return ((first >> 1) + ((guides[slot] - draw) >>> 31)) | 0;
  }

  private layOutGuide(): void {
    let bits = 0;
    while (bits < MOST_GUIDE_BITS && this.unsettled(bits) * RARELY > 2 ** bits) bits++;
    const guide = this.guideOf(bits);
    if (taken + guide.length > GUIDES) DiceTable.forget();
    this.start = taken;
    this.shift = DRAW_BITS - bits;
    guides.set(guide, taken);
    taken += guide.length;
    guided.push(this);
  }

  private guideOf(bits: number): Int32Array {
    const { limits, values } = this;
    const guide = new Int32Array(2 << bits);
    const width = 2 ** (DRAW_BITS - bits);
    for (let slot = 0, index = 0; slot < 2 ** bits; slot++) {
      while (limits[index] <= slot * width) index++;
      const last = values[index + 1] === values[index] + 1 ? index + 1 : index;
      guide[2 * slot] = limits[index] - 1;
      guide[2 * slot + 1] = limits[last] >= (slot + 1) * width ? values[index] * 2 : index * 2 + 1;
    }
    return guide;
  }

  private unsettled(bits: number): number {
    return this.guideOf(bits).reduce((count, word, i) => count + (word & i & 1), 0);
  }

  /** The result for a draw that the guide alone does not settle. */
  private search(draw: number, from: number): number {
    if (this.start === 0) this.layOutGuide();
    let index = from;
    while (draw >= this.limits[index]) index++;
    return this.values[index];
  }
}

track(DiceTable);

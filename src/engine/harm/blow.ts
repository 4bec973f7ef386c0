import { lowestBit } from "../bits.js";
import type { Power } from "../sheets/power.js";

const UNTYPED = [0];

/** The damage steps of one blow as they were rolled. What happens to their total is shared out among them. */
export class Blow {
  readonly amounts: number[] = [];
  readonly types: number[][] = [];
  readonly powers: Power[] = [];
  size = 0;
  /** By damage type, after `split`. */
  readonly byType = new Int32Array(32);
  /** The types in it, as bits. */
  mask = 0;

  clear(): void {
    this.size = 0;
    this.mask = 0;
  }

  add(amount: number, types: number[], power: Power): void {
    const own = types.length > 0 ? types : this.size > 0 ? this.types[0] : UNTYPED;
    this.amounts[this.size] = amount;
    this.types[this.size] = own;
    this.powers[this.size++] = power;
    for (let i = 0; i < own.length; i++) this.mask |= 1 << own[i];
  }

  /** The sum of the first `count` steps; none counts for less than 0. */
  sum(count = this.size): number {
    let sum = 0;
    for (let i = 0; i < count; i++) sum += Math.max(0, this.amounts[i]);
    return sum;
  }

  /** The part of `total` that falls to one step. The parts are whole, and add up. */
  share(index: number, total: number): number {
    const rolled = this.size === 1 ? 0 : this.sum();
    if (rolled === 0) return index === 0 ? total : 0;
    return Math.floor((this.sum(index + 1) * total) / rolled) - Math.floor((this.sum(index) * total) / rolled);
  }

  ofType(type: number): number {
    return (this.mask >> type) & 1 ? this.byType[type] : 0;
  }

  /** Fills `byType`. A step of several types is divided evenly, the remainder going to the first. */
  split(total: number): void {
    for (let bits = this.mask; bits !== 0; bits &= bits - 1) this.byType[lowestBit(bits)] = 0;
    for (let i = 0; i < this.size; i++) {
      const types = this.types[i];
      const share = this.share(i, total);
      const each = Math.floor(share / types.length);
      for (let t = 0; t < types.length; t++)
        this.byType[types[t]] += t === 0 ? share - each * (types.length - 1) : each;
    }
  }
}

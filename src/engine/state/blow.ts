import { lowestBit } from "../../util/bits.js";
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
  /** The blow's damage types, as bits. */
  mask = 0;
  /** The most types that one of its steps has. */
  mostTypes = 0;
  private total = 0;
  private roundsUp = false;

  clear(): void {
    this.size = 0;
    this.mask = this.mostTypes = 0;
  }

  add(amount: number, types: number[], power: Power): void {
    const own = types.length > 0 ? types : this.size > 0 ? this.types[0] : UNTYPED;
    this.mostTypes = Math.max(this.mostTypes, own.length);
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

  /** What fell to one type of one step at the last `split`. The remainder goes to the step's first type. */
  part(step: number, type: number): number {
    const { length } = this.types[step];
    const share = this.share(step, this.total);
    const each = Math.floor(share / length);
    if (type > 0) return each;
    return this.roundsUp ? Math.ceil(share / length) : share - each * (length - 1);
  }

  /** Fills `byType`, and gives its sum. With `roundsUp` a first type takes only one point of the remainder. */
  split(total: number, roundsUp: boolean): number {
    this.total = total;
    this.roundsUp = roundsUp;
    for (let bits = this.mask; bits !== 0; bits &= bits - 1) this.byType[lowestBit(bits)] = 0;
    let sum = 0;
    for (let i = 0; i < this.size; i++) {
      const types = this.types[i];
      for (let t = 0; t < types.length; t++) {
        const part = this.part(i, t);
        this.byType[types[t]] += part;
        sum += part;
      }
    }
    return sum;
  }
}

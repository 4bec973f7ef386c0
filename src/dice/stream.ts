import { type DiceTable, DRAW_BITS } from "./table.js";

/** 64 bits as two signed words. */
export type Key = readonly [number, number];

/** Sees every roll, and may replace it: the replay's recorder, or scripted dice in a test. */
export interface RollHook {
  table(table: DiceTable, rolled: number): number;
  die(sides: number, rolled: number): number;
}

const STEP = 0x9e3779b9 | 0;

/** A bijection on 32 bits in which every input bit reaches every output bit. */
export const mix = (word: number): number => {
  let x = Math.imul(word ^ (word >>> 16), 0x21f0aaad);
  x = Math.imul(x ^ (x >>> 15), 0x735a2d97);
  return x ^ (x >>> 15);
};

/** A counter-based generator: a draw is a hash of 64 bits of state, of which 32 count up. */
export class Stream {
  hook: RollHook | null = null;
  private combatLow = 0;
  private combatHigh = 0;
  private counter = 0;
  private salt = 0;

  /** Chooses the fight whose streams `open` gives. The index enters as two words. */
  enter(key: Key, combat: number, encounter: number): void {
    const low = mix(combat ^ key[0]);
    const high = mix(((combat / 2 ** 32) ^ key[1]) + low);
    this.combatLow = mix((low ^ Math.imul(encounter, STEP)) + high);
    this.combatHigh = mix(high ^ this.combatLow);
  }

  /** Opens the stream of the creature with this key that has opened `opened` before. */
  open(low: number, high: number, opened: number): void {
    const counter = mix(((this.combatLow ^ low) + Math.imul(opened, STEP)) | 0);
    this.counter = counter;
    this.salt = Math.imul((this.combatHigh ^ high) + counter, 0x2c1b3c6d);
  }

  /** A uniform whole number below 2^31. */
  draw(): number {
    const counter = (this.counter + STEP) | 0;
    this.counter = counter;
    let x = Math.imul(counter ^ (counter >>> 16), 0x21f0aaad);
    x = Math.imul(x ^ (x >>> 15) ^ this.salt, 0x735a2d97);
    return (x ^ (x >>> 15)) >>> 1;
  }

  /** A number from 0 up to 1 that is the same all through a fight for one `key`, and tells nothing of any draw. */
  whim(key: number): number {
    return (mix(mix(this.combatHigh ^ key) ^ this.combatLow) >>> 8) / 2 ** 24;
  }

  /** Passes over draws, so that what follows a miss sees the same luck as what follows a hit. */
  skip(draws: number): void {
    this.counter = (this.counter + Math.imul(draws, STEP)) | 0;
  }

  /** Where the stream is, to come back to. */
  mark(): number {
    return this.counter;
  }

  rewind(mark: number): void {
    this.counter = mark;
  }

  /** Runs `work` and then takes back its draws, unseen by the hook. */
  aside(work: () => void): void {
    const { counter, hook } = this;
    this.hook = null;
    work();
    this.counter = counter;
    this.hook = hook;
  }

  die(sides: number): number {
    const face = ((this.draw() * 2 ** -DRAW_BITS * sides) | 0) + 1;
    return this.hook === null ? face : this.hook.die(sides, face);
  }

  roll(table: DiceTable): number {
    const value = table.at(this.draw());
    return this.hook === null ? value : this.hook.table(table, value) | 0;
  }
}

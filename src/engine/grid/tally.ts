import { type Origins, wordOf } from "./origins.js";

/** Counts, for 32 origins at a time, the wanted that each catches and the unwanted that it spares. */
export class Tally {
  /** The origins that `narrow` found, from word `first` up to `end`. */
  leaders = new Int32Array(0);
  first = 0;
  end = 0;
  /** Those that catch somebody wanted and have not led yet. */
  private open = new Int32Array(0);
  /** By word, 16 to each: one binary digit of each origin's count, lowest first. */
  private counts = new Int32Array(0);
  private digits = 0;

  /** A creature is unwanted where its weight is negative. */
  count(sets: Origins[], weights: number[], size: number): void {
    this.span(sets, weights, size);
    const { open, counts, first, end, digits } = this;
    for (let word = first; word < end; word++) {
      const at = word << 4;
      for (let digit = 4; digit < digits; digit++) counts[at + digit] = 0;
      // The four lowest digits, which are all that most fights need, stay out of memory.
      let ones = 0;
      let twos = 0;
      let fours = 0;
      let eights = 0;
      let wanted = 0;
      for (let i = 0; i < size; i++) {
        const sign = weights[i] >> 31;
        let carry = wordOf(sets[i], word) ^ sign;
        wanted |= carry & ~sign;
        ones ^= carry;
        carry &= ~ones;
        twos ^= carry;
        carry &= ~twos;
        fours ^= carry;
        carry &= ~fours;
        eights ^= carry;
        carry &= ~eights;
        if (carry !== 0) carryOn(counts, at + 4, carry);
      }
      open[word] = wanted;
      counts[at] = ones;
      counts[at + 1] = twos;
      counts[at + 2] = fours;
      counts[at + 3] = eights;
    }
  }

  /** Makes room for the words in which somebody wanted is caught. */
  private span(sets: Origins[], weights: number[], size: number): void {
    let first = 1 << 20;
    let end = 0;
    for (let i = 0; i < size; i++) {
      if (weights[i] < 0) continue;
      first = Math.min(first, sets[i].first);
      end = Math.max(end, sets[i].first + sets[i].words.length);
    }
    this.first = first;
    this.end = end;
    this.digits = 32 - Math.clz32(size);
    if (end <= this.open.length) return;
    this.open = new Int32Array(2 * end);
    this.leaders = new Int32Array(2 * end);
    this.counts = new Int32Array((2 * end) << 4);
  }

  /** Takes out the origins with the highest count, as `leaders`. False where none was left. */
  narrow(): boolean {
    const { open, counts, leaders, first, end, digits } = this;
    let highest = -1;
    let from = end;
    for (let word = first; word < end; word++) {
      let bits = open[word];
      leaders[word] = 0;
      if (bits === 0) continue;
      let count = 0;
      for (let digit = digits - 1; digit >= 0; digit--) {
        const better = bits & counts[(word << 4) + digit];
        const isAny = (better | (~better + 1)) >> 31;
        bits = better | (bits & ~isAny);
        count = count * 2 - isAny;
      }
      if (count < highest) continue;
      if (count > highest) from = word;
      highest = count;
      leaders[word] = bits;
    }
    for (let word = first; word < end; word++) {
      if (word < from) leaders[word] = 0;
      open[word] &= ~leaders[word];
    }
    return highest >= 0;
  }
}

function carryOn(counts: Int32Array, from: number, bits: number): void {
  for (let at = from, carry = bits; carry !== 0; at++) {
    counts[at] ^= carry;
    carry &= ~counts[at];
  }
}

import type { Origins } from "./origins.js";

/** Counts, for 32 origins at a time, how many each catches of the wanted less the unwanted. */
export class Tally {
  /** The origins that `narrow` found, from word `first` up to `end`. */
  readonly leaders: Int32Array;
  first = 0;
  end = 0;
  /** Those that catch somebody wanted and have not led yet. */
  private readonly open: Int32Array;
  /** By word, 16 to each: one binary digit of each origin's count, lowest first, in two's complement. */
  private readonly counts: Int32Array;
  private digits = 0;

  constructor(origins: number) {
    this.leaders = new Int32Array((origins >> 5) + 1);
    this.open = new Int32Array(this.leaders.length);
    this.counts = new Int32Array(this.leaders.length << 4);
  }

  /** Starts afresh, for no more than `most` creatures of either kind. */
  reset(first: number, end: number, most: number): void {
    const { open, counts } = this;
    const digits = 33 - Math.clz32(most);
    this.first = first;
    this.end = end;
    this.digits = digits;
    for (let word = first; word < end; word++) {
      open[word] = 0;
      for (let digit = 0; digit < digits; digit++) counts[(word << 4) + digit] = 0;
    }
  }

  /** `sign` is 0 to count a creature for these origins, and -1 to count it against them. */
  add({ first, words }: Origins, sign: number): void {
    const { open, counts, digits } = this;
    const end = Math.min(this.end, first + words.length);
    for (let word = Math.max(this.first, first); word < end; word++) {
      let carry = words[word - first];
      open[word] |= carry & ~sign;
      for (let at = word << 4, last = at + digits; at < last; at++) {
        const digit = counts[at];
        counts[at] = digit ^ carry;
        carry &= digit ^ sign;
      }
    }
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
      // The top digit is the sign, where 0 is the better.
      for (let digit = digits - 1, flip = -1; digit >= 0; digit--, flip = 0) {
        const better = bits & (counts[(word << 4) + digit] ^ flip);
        const isAny = (better | -better) >> 31;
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

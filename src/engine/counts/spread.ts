/** The most bins that a distribution has. A power of two. */
export const BINS = 512;

/** Some whole numbers, summed up exactly. */
export interface ValueCounts {
  count: number;
  sum: bigint;
  squares: bigint;
  /** The least power of two that fits the largest value into `BINS` bins from 0. */
  width: number;
  /** From 0 up to the last bin that is not empty. */
  bins: number[];
}

/** A sum of products of whole numbers that moves to BigInt just before a double would round it. */
export class ExactSum {
  private readonly recent = new Float64Array(1);
  private spilled = 0n;

  add(a: number, b: number): void {
    const next = this.recent[0] + a * b;
    if (next <= Number.MAX_SAFE_INTEGER) this.recent[0] = next;
    else this.spill(a, b);
  }

  private spill(a: number, b: number): void {
    this.spilled = this.take() + BigInt(a) * BigInt(b);
  }

  /** Gives the total and starts again from 0. */
  take(): bigint {
    const total = this.spilled + BigInt(this.recent[0]);
    this.recent[0] = 0;
    this.spilled = 0n;
    return total;
  }
}

const addToBin = (bins: number[], bin: number, count: number): void => {
  while (bins.length <= bin) bins.push(0);
  bins[bin] += count;
};

/** Adds bins into others that are `ratio` times as wide. */
export const pourBins = (from: ArrayLike<number>, into: number[], ratio: number): void => {
  for (let bin = 0; bin < from.length; bin++) {
    if (from[bin] !== 0) addToBin(into, Math.floor(bin / ratio), from[bin]);
  }
};

/** Counts whole numbers from 0 up. A small one costs a single increment; its sums are worked out at the end. */
export class Spread {
  private large: number[] = [];
  private width = 1;
  private readonly sum = new ExactSum();
  private readonly squares = new ExactSum();

  /** The last small value, or `BINS` for none. It is counted with the next, so that no store has to wait for a die. */
  private last = BINS;

  /** `small` has a count for each value up to `BINS`. */
  constructor(private readonly small: Float64Array = new Float64Array(BINS + 1)) {}

  add(value: number): void {
    const bin = value & (BINS - 1);
    if (bin === value) {
      this.small[this.last]++;
      this.last = bin;
    } else this.addLarge(value);
  }

  addLarge(value: number): void {
    if (!Number.isInteger(value) || value < 0)
      throw new RangeError(`Cannot count ${value}: not a whole number from 0 up.`);
    while (value >= this.width * BINS) {
      const wider = new Array<number>(BINS).fill(0);
      pourBins(this.large, wider, 2);
      this.large = wider;
      this.width *= 2;
    }
    this.large[Math.floor(value / this.width)]++;
    this.sum.add(value, 1);
    this.squares.add(value, value);
  }

  /**
   * Gives what was counted and starts again. A caller that counts the small values itself has them every `stride` cells,
   * and knows how many values there are in all, which spares looking through the rest.
   */
  finish(stride = 1, count = Number.POSITIVE_INFINITY): ValueCounts {
    const { small, large, width, sum, squares } = this;
    if (this.last < BINS) small[this.last]++;
    this.last = BINS;
    const bins: number[] = [];
    let left = large.reduce((rest, inBin) => rest - inBin, count);
    for (let value = 0, cell = 0; value < BINS && left > 0; value++, cell += stride) {
      if (small[cell] === 0) continue;
      left -= small[cell];
      sum.add(small[cell], value);
      squares.add(small[cell], value * value);
      addToBin(bins, Math.floor(value / width), small[cell]);
      small[cell] = 0;
    }
    pourBins(large, bins, 1);
    this.large = [];
    this.width = 1;
    return {
      count: bins.reduce((total, inBin) => total + inBin, 0),
      sum: sum.take(),
      squares: squares.take(),
      width,
      bins,
    };
  }
}

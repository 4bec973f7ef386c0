/** The most bins that a distribution has. A power of two. */
export const BINS = 512;

/** Some whole numbers, summed up exactly. */
export interface Distribution {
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

/** Adds bins into others that are `ratio` times as wide. */
export const pourBins = (from: ArrayLike<number>, into: number[], ratio: number): void => {
  for (let bin = 0; bin < from.length; bin++) {
    if (from[bin] === 0) continue;
    const target = Math.floor(bin / ratio);
    while (into.length <= target) into.push(0);
    into[target] += from[bin];
  }
};

/** Counts whole numbers from 0 up. A small one costs a single increment; its sums are worked out at the end. */
export class Spread {
  private readonly small = new Float64Array(BINS);
  private large: number[] = [];
  private width = 1;
  private readonly sum = new ExactSum();
  private readonly squares = new ExactSum();

  /** Counts a value below `BINS` many times. */
  addSmall(value: number, times: number): void {
    this.small[value] += times;
  }

  add(value: number): void {
    const bin = value & (BINS - 1);
    if (bin === value) this.small[bin]++;
    else this.addLarge(value);
  }

  private addLarge(value: number): void {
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

  /** Gives what was counted and starts again. */
  finish(): Distribution {
    const { small, large, width, sum, squares } = this;
    for (let value = 1; value < BINS; value++) {
      if (small[value] === 0) continue;
      sum.add(small[value], value);
      squares.add(small[value], value * value);
    }
    const bins: number[] = [];
    pourBins(small, bins, width);
    pourBins(large, bins, 1);
    small.fill(0);
    this.large = [];
    this.width = 1;
    return {
      count: bins.reduce((total, count) => total + count, 0),
      sum: sum.take(),
      squares: squares.take(),
      width,
      bins,
    };
  }
}

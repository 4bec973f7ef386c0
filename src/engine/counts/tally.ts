import type { Layout } from "./layout.js";
import type { Marks } from "./notable.js";
import { BINS, ExactSum, Spread, type ValueCounts } from "./spread.js";

export { Spread };

/** What some combats came to. Plain data, exact, and the same size however many they were. */
export interface Tally {
  combats: number;
  columns: ValueCounts[];
  /** For each of the layout's figures, the sum of its column times the one that it is a ratio to; 0 for the rest. */
  products: bigint[];
  series: ValueCounts[];
  /** Only for a variant: the sums of products of the baseline's columns and its own, as the job lists them. */
  crosses?: bigint[];
  /** Only where programs are not paired: the combats that stood out. */
  marks?: Marks;
}

const LAST = BINS - 1;

/** Two columns whose products are summed, and the next such pair. */
class Ratio {
  /** The part of the sum that a double still holds exactly. It starts as -0 so that V8 keeps it a double. */
  recent = -0;

  constructor(
    readonly column: number,
    readonly over: number,
    readonly product: ExactSum,
    readonly next: Ratio | null,
  ) {}
}

/** Folds each combat's row of whole numbers into a tally. */
export class Tallier {
  readonly series: Spread[];
  private combats = 0;
  /** By value and then by column, since most values are small and so share a few pages of memory. */
  private readonly counts: Float64Array;
  private readonly columns: Spread[];
  private readonly products: ExactSum[];
  private readonly ratios: Ratio | null;

  constructor(layout: Layout) {
    this.counts = new Float64Array(layout.columns * BINS);
    this.columns = Array.from({ length: layout.columns }, (_, column) => new Spread(this.counts.subarray(column)));
    this.series = Array.from({ length: layout.series }, () => new Spread());
    this.products = layout.figures.map(() => new ExactSum());
    this.ratios = layout.figures.reduceRight<Ratio | null>(
      (next, { column, over }, figure) => (over < 0 ? next : new Ratio(column, over, this.products[figure], next)),
      null,
    );
  }

  add(row: Float64Array): void {
    const { counts } = this;
    const width = this.columns.length;
    let column = 0;
    // Four at a time, since a loop's own upkeep costs more than a count.
    for (; column + 4 <= width; column = (column + 4) | 0) {
      const a = row[column];
      const b = row[(column + 1) | 0];
      const c = row[(column + 2) | 0];
      const d = row[(column + 3) | 0];
      if ((a & LAST) === a && (b & LAST) === b && (c & LAST) === c && (d & LAST) === d) {
        counts[(Math.imul(a, width) + column) | 0]++;
        counts[(Math.imul(b, width) + column + 1) | 0]++;
        counts[(Math.imul(c, width) + column + 2) | 0]++;
        counts[(Math.imul(d, width) + column + 3) | 0]++;
      } else this.addEach(row, column, column + 4);
    }
    this.addEach(row, column, width);
    for (let ratio = this.ratios; ratio !== null; ratio = ratio.next) {
      const a = row[ratio.column];
      const b = row[ratio.over];
      const sum = ratio.recent + a * b;
      if (sum <= Number.MAX_SAFE_INTEGER) ratio.recent = sum;
      else ratio.product.add(a, b);
    }
    this.combats++;
  }

  private addEach(row: Float64Array, from: number, to: number): void {
    const { counts, columns } = this;
    for (let column = from; column < to; column++) {
      const value = row[column];
      if ((value & LAST) === value) counts[Math.imul(value, columns.length) + column]++;
      else columns[column].addLarge(value);
    }
  }

  /** Gives the tally and starts again, ready for the next shard. */
  finish(): Tally {
    const combats = this.combats;
    this.combats = 0;
    for (let ratio = this.ratios; ratio !== null; ratio = ratio.next) {
      ratio.product.add(ratio.recent, 1);
      ratio.recent = 0;
    }
    return {
      combats,
      columns: this.columns.map((spread) => spread.finish(this.columns.length, combats)),
      products: this.products.map((product) => product.take()),
      series: this.series.map((spread) => spread.finish()),
    };
  }
}

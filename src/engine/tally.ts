import type { Layout } from "./layout.js";
import { BINS, type Distribution, ExactSum, Spread } from "./spread.js";

export { Spread };

/** What some combats came to. Plain data, exact, and the same size however many they were. */
export interface Tally {
  combats: number;
  columns: Distribution[];
  /** For each of the layout's figures, the sum of its column times the one that it is a ratio to; 0 for the rest. */
  products: bigint[];
  series: Distribution[];
}

/** One cache line more than the bins need, or every column's busiest cells would compete for the same cache set. */
const STRIDE = BINS + 8;

/** Folds each combat's row of whole numbers into a tally. */
export class Tallier {
  readonly series: Spread[];
  private combats = 0;
  private readonly counts: Float64Array;
  private readonly columns: Spread[];
  private readonly products: ExactSum[];
  private readonly ratios: { column: number; over: number; product: ExactSum }[];

  constructor(layout: Layout) {
    this.series = Array.from({ length: layout.series }, () => new Spread());
    this.counts = new Float64Array(layout.columns * STRIDE);
    this.columns = Array.from(
      { length: layout.columns },
      (_, column) => new Spread(this.counts.subarray(column * STRIDE, column * STRIDE + BINS)),
    );
    this.products = layout.figures.map(() => new ExactSum());
    this.ratios = layout.figures
      .map(({ column, over }, figure) => ({ column, over, product: this.products[figure] }))
      .filter(({ over }) => over >= 0);
  }

  add(row: Float64Array): void {
    const { counts, columns, ratios } = this;
    const length = columns.length;
    for (let column = 0, start = 0; column < length; column++, start += STRIDE) {
      const value = row[column];
      const bin = value & (BINS - 1);
      if (bin === value) counts[start + bin]++;
      else columns[column].add(value);
    }
    for (let index = 0; index < ratios.length; index++) {
      const ratio = ratios[index];
      ratio.product.add(row[ratio.column], row[ratio.over]);
    }
    this.combats++;
  }

  /** Gives the tally and starts again, ready for the next shard. */
  finish(): Tally {
    const combats = this.combats;
    this.combats = 0;
    return {
      combats,
      columns: this.columns.map((spread) => spread.finish()),
      products: this.products.map((product) => product.take()),
      series: this.series.map((spread) => spread.finish()),
    };
  }
}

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

  /** For each ratio: its two columns, and the part of its sum of products that a double still holds exactly. */
  private readonly pairs: Int32Array;
  private readonly recent: Float64Array;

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
    this.pairs = Int32Array.from(this.ratios.flatMap(({ column, over }) => [column, over]));
    this.recent = new Float64Array(this.ratios.length);
  }

  add(row: Float64Array): void {
    const { counts, pairs, recent } = this;
    const length = this.columns.length;
    let column = 0;
    // Four at a time, since a loop's own upkeep costs more than a count.
    for (; column + 4 <= length; column = (column + 4) | 0) {
      const a = row[column];
      const b = row[(column + 1) | 0];
      const c = row[(column + 2) | 0];
      const d = row[(column + 3) | 0];
      if (a < BINS && b < BINS && c < BINS && d < BINS) {
        const start = Math.imul(column, STRIDE);
        counts[(start + (a | 0)) | 0]++;
        counts[(start + STRIDE + (b | 0)) | 0]++;
        counts[(start + 2 * STRIDE + (c | 0)) | 0]++;
        counts[(start + 3 * STRIDE + (d | 0)) | 0]++;
      } else this.addEach(row, column, column + 4);
    }
    if (column < length) this.addEach(row, column, length);
    for (let index = 0; index < recent.length; index++) {
      const a = row[pairs[2 * index]];
      const b = row[pairs[2 * index + 1]];
      const next = recent[index] + a * b;
      if (next <= Number.MAX_SAFE_INTEGER) recent[index] = next;
      else this.ratios[index].product.add(a, b);
    }
    this.combats++;
  }

  private addEach(row: Float64Array, from: number, to: number): void {
    for (let column = from; column < to; column++) this.columns[column].add(row[column]);
  }

  /** Gives the tally and starts again, ready for the next shard. */
  finish(): Tally {
    const combats = this.combats;
    this.combats = 0;
    for (const [index, { product }] of this.ratios.entries()) product.add(this.recent[index], 1);
    this.recent.fill(0);
    return {
      combats,
      columns: this.columns.map((spread) => spread.finish()),
      products: this.products.map((product) => product.take()),
      series: this.series.map((spread) => spread.finish()),
    };
  }
}

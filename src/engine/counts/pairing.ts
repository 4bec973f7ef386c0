import { ExactSum } from "./spread.js";

/** A column of the baseline's row and one of a variant's, whose products are summed over combats. */
export type Cross = [baseline: number, variant: number];

/** Each program plays this many combats in a row, which keeps its own data in the cache. */
export const BLOCK = 256;

/** Some columns of the rows of one block of combats. */
export class RowBlock {
  private readonly columns: number[];
  readonly values: Float64Array;

  constructor(columns: number[]) {
    this.columns = [...new Set(columns)];
    this.values = new Float64Array(this.columns.length * BLOCK);
  }

  keep(row: Float64Array, place: number): void {
    const { columns, values } = this;
    for (let i = 0; i < columns.length; i++) values[i * BLOCK + place] = row[columns[i]];
  }

  /** Where each column's values begin. */
  starts(columns: number[]): number[] {
    const places = new Map(this.columns.map((column, i) => [column, i * BLOCK]));
    return columns.map((column) => places.get(column) as number);
  }
}

/** The exact sums of products that pair one variant with the baseline. */
export class Pairing {
  readonly block: RowBlock;
  private readonly theirs: number[];
  private readonly own: number[];
  private readonly sums: ExactSum[];

  constructor(
    private readonly baseline: RowBlock,
    crosses: Cross[],
  ) {
    const columns = crosses.map(([, column]) => column);
    this.block = new RowBlock(columns);
    this.own = this.block.starts(columns);
    this.theirs = baseline.starts(crosses.map(([column]) => column));
    this.sums = crosses.map(() => new ExactSum());
  }

  /** Adds the products, once both blocks hold the same `count` combats. */
  add(count: number): void {
    const a = this.baseline.values;
    const b = this.block.values;
    for (let cross = 0; cross < this.sums.length; cross++) {
      const i = this.theirs[cross];
      const j = this.own[cross];
      let sum = 0;
      for (let k = 0; k < count; k++) sum += a[i + k] * b[j + k];
      // No term is negative, so a total that a double holds exactly was exact all along.
      if (sum <= Number.MAX_SAFE_INTEGER) this.sums[cross].add(sum, 1);
      else for (let k = 0; k < count; k++) this.sums[cross].add(a[i + k], b[j + k]);
    }
  }

  finish(): bigint[] {
    return this.sums.map((sum) => sum.take());
  }
}

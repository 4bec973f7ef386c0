import type { Layout } from "../engine/counts/layout.js";
import type { Cross } from "../engine/counts/pairing.js";
import type { Tally } from "../engine/counts/tally.js";
import { sumsOf } from "./estimate.js";
import { figureIn, put } from "./figures.js";
import { meanDifference, shareDifference } from "./paired-interval.js";
import { rarityOf } from "./rarity.js";
import type { Difference, Figure, Result } from "./result.js";

export const pathKey = (path: string[]): string => JSON.stringify(path);

interface Match {
  path: string[];
  /** The figure's number in each layout. */
  baseline: number;
  variant: number;
  /** Where its sums xx, xy, yx and yy are among the crosses; -1 where a y is 1 in every combat. */
  places: number[];
}

/** The figures that a variant shares with the baseline. Their columns differ, so they are matched by path. */
export class Matching {
  readonly crosses: Cross[] = [];
  private readonly matches = new Map<string, Match>();

  /** `identical`: the two are the same program, so every difference is known to be 0. */
  constructor(
    private readonly baseline: Layout,
    private readonly variant: Layout,
    private readonly identical: boolean,
    only?: string[][],
  ) {
    const wanted = only && new Set(only.map(pathKey));
    const numbers = new Map(variant.figures.map(({ path }, index) => [pathKey(path), index]));
    const known = new Map<number, number>();
    const place = (a: number, b: number) => {
      if (a < 0 || b < 0) return -1;
      const key = a * variant.columns + b;
      if (!known.has(key)) known.set(key, this.crosses.push([a, b]) - 1);
      return known.get(key) as number;
    };
    baseline.figures.forEach(({ path, column, over }, index) => {
      const key = pathKey(path);
      const number = numbers.get(key);
      if (number === undefined || wanted?.has(key) === false) return;
      const own = variant.figures[number];
      const places = [column, over].flatMap((a) => [place(a, own.column), place(a, own.over)]);
      this.matches.set(key, { path, baseline: index, variant: number, places });
    });
  }

  /** Null where either has no value for it, or no such figure. */
  at(path: string[], theirs: Tally, own: Tally): Figure | null {
    const match = this.matches.get(pathKey(path));
    if (!match) return null;
    const { kind, copies, ceiling } = this.baseline.figures[match.baseline];
    const a = { ...sumsOf(this.baseline, theirs, match.baseline), copies };
    const b = { ...sumsOf(this.variant, own, match.variant), copies: this.variant.figures[match.variant].copies };
    if (a.y === 0n || b.y === 0n) return null;
    if (this.identical) return { mean: 0, low: 0, high: 0 };
    const [xx, xy, yx, yy] = match.places.map((place) => own.crosses?.[place]);
    if (xx === undefined) throw new Error("A variant was played without being paired.");
    const cross = { xx, xy: xy ?? a.x, yx: yx ?? b.x, yy: yy ?? (xy === undefined ? a.y : b.y) };
    const sums = { baseline: a, variant: b, cross };
    if (kind === "share" && ceiling === null) return shareDifference(sums);
    return meanDifference(sums, [
      rarityOf(this.baseline, theirs, match.baseline, a),
      rarityOf(this.variant, own, match.variant, b),
    ]);
  }

  /** The results say which creatures took part. */
  difference(theirs: Tally, own: Tally, results: Result[]): Difference {
    const root = {};
    for (const { path } of this.matches.values()) {
      if (results.every((result) => figureIn(result, path) !== undefined)) put(root, path, this.at(path, theirs, own));
    }
    return root;
  }
}

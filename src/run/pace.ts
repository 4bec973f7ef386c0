/** Short enough for progress and Ctrl-C to feel prompt, long enough to dwarf the cost of handing a shard out. */
const SHARD_MS = 100;
const LEAST_SHARD_MS = 4;
const LONG_SHARD_MS = 1000;
/** A few quick combats say little about the rest, so shards grow by steps. */
const MOST_GROWTH = 8;

/** Sizes shards by how fast the last one went. Jobs that are alike can share one. */
export class Pace {
  private perMillisecond = 0;
  private most = 1;
  /** No less than what a shard costs however few its combats, which is much for a long day or many variants. */
  private quickest = Number.POSITIVE_INFINITY;

  record(combats: number, milliseconds: number): void {
    this.perMillisecond = combats / Math.max(milliseconds, Number.EPSILON);
    this.most = Math.max(this.most, combats * MOST_GROWTH);
    this.quickest = Math.min(this.quickest, milliseconds);
  }

  /** Shards shrink near the end, so that the lanes finish together. */
  size(left: number, lanes: number): number {
    const { perMillisecond, quickest } = this;
    if (perMillisecond === 0) return 1;
    const usual = Math.max(SHARD_MS, Math.min(10 * quickest, LONG_SHARD_MS));
    const fair = Math.min(left / lanes, perMillisecond * usual);
    const least = perMillisecond * Math.max(LEAST_SHARD_MS, 2 * quickest);
    return Math.ceil(Math.min(left, this.most, Math.max(fair, least, 1)));
  }
}

/** Short enough for progress and Ctrl-C to feel prompt, long enough to dwarf the cost of handing a shard out. */
const SHARD_MS = 100;
const LEAST_SHARD_MS = 10;
/** A few quick combats say little about the rest, so shards grow by steps. */
const MOST_GROWTH = 8;

/** Sizes shards by how fast the last one went. Jobs that are alike can share one. */
export class Pace {
  private perMillisecond = 0;
  private most = 1;

  record(combats: number, milliseconds: number): void {
    this.perMillisecond = combats / milliseconds;
    this.most = Math.max(this.most, combats * MOST_GROWTH);
  }

  /** Shards shrink near the end, so that the lanes finish together. */
  size(left: number, lanes: number): number {
    const fair = Math.max(left / lanes, this.perMillisecond * LEAST_SHARD_MS);
    return Math.max(1, Math.ceil(Math.min(left, fair, this.perMillisecond * SHARD_MS, this.most)));
  }
}

import type { List } from "../list.js";

/** A search keeps its best ways when there are more than this. */
const MOST_WAYS = 2 ** 16;
const NO_WAY = 0xffff;

const enum Field {
  Square,
  Cost,
  Risks,
  Parent,
  /** The way found before it to the same square, and the one queued before it at the same rank. */
  Elder,
  Queued,
  Width = 8,
}

/** The ways that a search has found so far, each one step longer than another. A square may have several. */
export class Trail {
  size = 0;
  private readonly ways = new Int32Array(MOST_WAYS * Field.Width);
  /** The newest way to each square, and the newest still queued at each rank, plus 1. */
  private readonly newest: Int32Array;
  /** By square: the least cost of a way to it that risks nothing. */
  readonly safest: Uint16Array;
  private queues = new Int32Array(1024);
  private rank = 0;
  private lastRank = 0;

  constructor(squares: number) {
    this.newest = new Int32Array(squares);
    this.safest = new Uint16Array(squares).fill(NO_WAY);
  }

  square(way: number): number {
    return this.ways[way * Field.Width];
  }

  cost(way: number): number {
    return this.ways[way * Field.Width + Field.Cost];
  }

  /** Who and what a way provokes, as bits. */
  risks(way: number): number {
    return this.ways[way * Field.Width + Field.Risks];
  }

  /** Begins with the way that goes nowhere. Ranks will stay below `ranks`. */
  start(square: number, ranks: number): void {
    const { ways, newest, safest, size } = this;
    for (let way = 0; way < size; way++) {
      const reached = ways[way * Field.Width];
      newest[reached] = 0;
      safest[reached] = NO_WAY;
    }
    if (ranks > this.queues.length) this.queues = new Int32Array(ranks);
    else for (let rank = this.rank; rank <= this.lastRank; rank++) this.queues[rank] = 0;
    this.size = this.rank = this.lastRank = 0;
    this.add(-1, square, 0, 0, 0);
  }

  /** Queues a way that no other beats. */
  add(parent: number, square: number, cost: number, risks: number, rank: number): void {
    if (this.size === MOST_WAYS) return;
    const { ways, newest, queues } = this;
    const at = this.size++ * Field.Width;
    ways[at] = square;
    ways[at + Field.Cost] = cost;
    ways[at + Field.Risks] = risks;
    ways[at + Field.Parent] = parent;
    ways[at + Field.Elder] = newest[square];
    ways[at + Field.Queued] = queues[rank];
    newest[square] = queues[rank] = this.size;
    if (risks === 0) this.safest[square] = cost;
    if (rank < this.rank) this.rank = rank;
    if (rank > this.lastRank) this.lastRank = rank;
  }

  /** Takes the newest way of the lowest rank from the queue; -1 when there is none. */
  next(): number {
    const { queues, lastRank } = this;
    let { rank } = this;
    while (rank < lastRank && queues[rank] === 0) rank++;
    this.rank = rank;
    const way = queues[rank] - 1;
    if (way >= 0) queues[rank] = this.ways[way * Field.Width + Field.Queued];
    return way;
  }

  /** Whether a known way to the square costs no more and risks nothing else. */
  beats(square: number, cost: number, risks: number): boolean {
    if (risks === 0) return this.safest[square] <= cost;
    const { ways } = this;
    for (let way = this.newest[square]; way > 0; ) {
      const at = (way - 1) * Field.Width;
      if (ways[at + Field.Cost] <= cost && (ways[at + Field.Risks] & ~risks) === 0) return true;
      way = ways[at + Field.Elder];
    }
    return false;
  }

  retrace(end: number, into: List<number>): void {
    const { ways } = this;
    into.size = 0;
    for (let way = end; way > 0; way = ways[way * Field.Width + Field.Parent]) into.add(0);
    for (let way = end, at = into.size - 1; way > 0; way = ways[way * Field.Width + Field.Parent]) {
      into.items[at--] = ways[way * Field.Width];
    }
  }
}

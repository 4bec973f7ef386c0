import { lesser, positive } from "../util/bits.js";
import type { Squares } from "./squares.js";

/** A search keeps its best ways when there are more than this. */
const MOST_WAYS = 2 ** 16;
const MOST_RANKS = 2 ** 21 + 2 ** 10;
/** The highest cost that a square's bar can tell apart from none. */
const HIGHEST_BAR = 127;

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

// No two searches overlap, so all share this storage. V8 reads a constant array in half the instructions of a field.
const ways = new Int32Array(MOST_WAYS * Field.Width);
/** The newest way to each square, which may be left from an earlier search, and the newest queued at each rank, plus 1. */
const newest = new Int32Array(2 ** 16);
const queues = new Int32Array(MOST_RANKS);
/** By square: a way that costs this much is of no use there. */
const bars = new Uint8Array(2 ** 16);
const barRows = new DataView(bars.buffer);

/** The ways that a search has found so far, each one step longer than another. A square may have several. */
class Trail {
  size = 0;
  private rank = 0;
  private lastRank = 0;

  square(way: number): number {
    return ways[way << 3];
  }

  cost(way: number): number {
    return ways[(way << 3) | Field.Cost];
  }

  /** Who and what a way provokes, as bits. */
  risks(way: number): number {
    return ways[(way << 3) | Field.Risks];
  }

  /**
   * Begins with the way that goes nowhere, and the risks that all ways run. No way will lead to a square more than
   * `span` before or after it.
   */
  start(square: number, span: number, risks: number): void {
    bars.fill(HIGHEST_BAR, square > span ? square - span : 0, square + span + 1);
    for (let { rank } = this; rank <= this.lastRank; rank++) queues[rank] = 0;
    this.size = this.rank = this.lastRank = 0;
    this.add(-1, square, 0, risks, 0);
  }

  /** Queues a way, unless a known way to the square costs no more and risks nothing else. */
  add(parent: number, square: number, cost: number, risks: number, rank: number): void {
    const { size } = this;
    const last = newest[square];
    const elder = last < size && this.square(last) === square ? last : -1;
    for (let way = elder; way >= 0; way = ways[(way << 3) | Field.Elder]) {
      if (this.cost(way) <= cost && (this.risks(way) & ~risks) === 0) return;
    }
    if (size === MOST_WAYS) return;
    const at = (size & (MOST_WAYS - 1)) << 3;
    ways[at] = square;
    ways[at | Field.Cost] = cost;
    ways[at | Field.Risks] = risks;
    ways[at | Field.Parent] = parent;
    ways[at | Field.Elder] = elder;
    ways[at | Field.Queued] = queues[rank];
    newest[square] = size;
    queues[rank] = this.size = size + 1;
    if (risks === this.risks(0)) this.bar(square, cost);
    this.rank = lesser(this.rank, rank);
    this.lastRank = (rank + positive((this.lastRank - rank) | 0)) | 0;
  }

  /** Notes that no way which costs this much is of use on a square. */
  bar(square: number, cost: number): void {
    bars[square] = lesser(cost, bars[square]);
  }

  /** The squares around one whose bars a way of this cost would pass: nine bits, row by row. */
  unbarred(square: number, width: number, cost: number): number {
    // Three bars are compared at once: the sum sets the top bit of each that is above the cost.
    const lift = Math.imul(HIGHEST_BAR - (cost < HIGHEST_BAR ? cost : HIGHEST_BAR - 1), 0x010101);
    const above = (barRows.getInt32((square - width - 1) | 0, true) + lift) & 0x808080;
    const beside = (barRows.getInt32((square - 1) | 0, true) + lift) & 0x808080;
    const below = (barRows.getInt32((square + width - 1) | 0, true) + lift) & 0x808080;
    const columns = (above >> 7) | (beside >> 4) | (below >> 1);
    return (columns & 0o111) | ((columns >> 7) & 0o222) | ((columns >> 14) & 0o444);
  }

  /** Takes the newest way of the lowest rank from the queue; -1 when there is none. */
  next(): number {
    const { lastRank } = this;
    let { rank } = this;
    while (rank < lastRank && queues[rank] === 0) rank = (rank + 1) | 0;
    this.rank = rank;
    const way = (queues[rank] - 1) | 0;
    if (way >= 0) queues[rank] = ways[(way << 3) | Field.Queued];
    return way;
  }

  retrace(end: number, into: Squares): void {
    into.size = 0;
    for (let way = end; way > 0; way = ways[(way << 3) | Field.Parent]) into.add(0);
    for (let way = end, at = into.size - 1; way > 0; way = ways[(way << 3) | Field.Parent]) {
      into.items[at--] = this.square(way);
    }
  }
}

export const trail = new Trail();

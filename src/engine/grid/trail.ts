import type { List } from "../list.js";

/** A search keeps its best ways when there are more than this. */
const MOST_WAYS = 2 ** 17;

/** The ways that a search has found so far, each one step longer than another. A square may have several. */
export class Trail {
  readonly squares: number[] = [];
  readonly costs: number[] = [];
  /** Who and what a way provokes, as bits. */
  readonly risks: number[] = [];
  size = 0;
  private readonly parents: number[] = [];
  /** The newest way to each square plus 1, and each way's elder at its square. */
  private readonly newest: Int32Array;
  private readonly elders: number[] = [];

  constructor(squares: number) {
    this.newest = new Int32Array(squares);
  }

  get isFull(): boolean {
    return this.size === MOST_WAYS;
  }

  start(square: number): void {
    for (let way = 0; way < this.size; way++) this.newest[this.squares[way]] = 0;
    this.size = 0;
    this.add(-1, square, 0, 0);
  }

  add(parent: number, square: number, cost: number, risks: number): number {
    const way = this.size++;
    this.squares[way] = square;
    this.costs[way] = cost;
    this.risks[way] = risks;
    this.parents[way] = parent;
    this.elders[way] = this.newest[square] - 1;
    this.newest[square] = way + 1;
    return way;
  }

  /** Whether a known way to the square costs no more and risks nothing else. */
  beats(square: number, cost: number, risks: number): boolean {
    for (let way = this.newest[square] - 1; way >= 0; way = this.elders[way]) {
      if (this.costs[way] <= cost && (this.risks[way] & ~risks) === 0) return true;
    }
    return false;
  }

  retrace(end: number, into: List<number>): void {
    into.size = 0;
    for (let way = end; way > 0; way = this.parents[way]) into.add(0);
    for (let way = end, at = into.size - 1; way > 0; way = this.parents[way]) into.items[at--] = this.squares[way];
  }
}

// Finding the way that provokes least, and among those the shortest.
import { Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { List } from "../list.js";
import type { Zone } from "../zones.js";
import type { Board } from "./board.js";
import { UNREACHABLE } from "./goal.js";
import { Heap } from "./heap.js";
import { canTakeOpportunity, provokes, threatRange } from "./opportunity.js";
import { Trail } from "./trail.js";

/** One bit each in a way's risks; the next bit stands for entering a harmful zone. */
const MOST_THREATS = 29;
/** How much longer than the straight way a way may be when it only closes in, in half squares. */
const DETOUR = 8;

export class Route {
  /** The way last found, without its start. */
  readonly squares = new List<number>();
  cost = 0;
  /** How many attacks and zones it runs into. */
  risk = 0;
  readonly trail: Trail;
  private mover!: Fighter;
  private readonly threats = new List<Fighter>();
  private readonly zones = new List<Zone>();
  private feared: Fighter | null = null;
  private readonly heap = new Heap();

  constructor(private readonly board: Board) {
    this.trail = new Trail(board.terrain.ground.length);
  }

  /** Takes note of all that a creature must reckon with in a move of up to `budget`. */
  prepare(mover: Fighter, budget: number, mayProvoke: boolean): void {
    const { battle: b, terrain } = this.board;
    this.mover = mover;
    this.threats.size = this.zones.size = 0;
    this.feared = (mover.sheet.unable & Unable.ApproachCreator) === 0 ? null : mover.creatorWho("approach creator");
    for (let i = 0; i < b.zones.size; i++) if (b.zones.items[i].hinders(mover)) this.zones.add(b.zones.items[i]);
    if (!mayProvoke || (mover.sheet.unable & Unable.Provoke) !== 0 || b.rules.opportunity.on === "never") return;
    for (let i = 0; i < b.order.size && this.threats.size < MOST_THREATS; i++) {
      const e = b.order.items[i];
      if (e.side === mover.side || e.status !== Status.Standing) continue;
      const isNear = terrain.isNear(mover.x, mover.y, mover.size, e, (budget >> 1) + threatRange(b, e) + 1);
      if (isNear && canTakeOpportunity(b, e)) this.threats.add(e);
    }
  }

  /** The way to the board's goal within the budget. `accepts` narrows the squares that it may end on. */
  toGoal(budget: number, accepts: ((square: number) => boolean) | null, mostRisk = MOST_THREATS): boolean {
    if (this.board.goal.estimate(this.mover.square) > budget) return false;
    if (accepts === null && this.descend(budget) && this.board.goal.isMet(this.end)) return true;
    return this.take(this.search(budget, budget, true, accepts, mostRisk));
  }

  /** The way that comes closest to the board's goal. */
  towardGoal(budget: number): boolean {
    const { goal } = this.board;
    const start = goal.estimate(this.mover.square);
    if (start === UNREACHABLE) return false;
    if (this.descend(budget) && this.squares.size > 0) return true;
    this.search(budget, start + DETOUR, false, null, MOST_THREATS);
    const { trail } = this;
    let best = 0;
    let bestScore = start * 64;
    for (let way = 1; way < trail.size; way++) {
      const score = goal.estimate(trail.squares[way]) * 64 + countBits(trail.risks[way]);
      const isBetter = score < bestScore || (score === bestScore && trail.costs[way] < trail.costs[best]);
      if (!isBetter || !this.board.isFree(this.mover, trail.squares[way])) continue;
      best = way;
      bestScore = score;
    }
    return best > 0 && this.take(best);
  }

  /** The way to the free square that `worth` likes best, if that beats staying. Each risk costs `caution`. */
  toBest(budget: number, worth: (square: number) => number, caution: number): boolean {
    this.search(budget, -1, false, null, caution === Infinity ? 0 : MOST_THREATS);
    const { trail } = this;
    let best = 0;
    let bestWorth = worth(this.mover.square);
    for (let way = 1; way < trail.size; way++) {
      if (!this.board.isFree(this.mover, trail.squares[way])) continue;
      const value = worth(trail.squares[way]) - (trail.risks[way] === 0 ? 0 : caution * countBits(trail.risks[way]));
      if (value <= bestWorth) continue;
      best = way;
      bestWorth = value;
    }
    return best > 0 && this.take(best);
  }

  /** The straight way to a square, if it is over even ground and within the budget. */
  straightTo(square: number, budget: number): boolean {
    const { terrain } = this.board;
    const { mover, squares } = this;
    const dx = terrain.xs[square] - mover.x;
    const dy = terrain.ys[square] - mover.y;
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    squares.size = this.cost = 0;
    for (let step = 1, at = mover.square; step <= steps; step++) {
      const x = mover.x + Math.sign(dx) * Math.round((Math.abs(dx) * step) / steps);
      const y = mover.y + Math.sign(dy) * Math.round((Math.abs(dy) * step) / steps);
      const cost = this.stepCost(at, x - terrain.xs[at], y - terrain.ys[at]);
      if (cost === 0 || cost > terrain.diagonal) return false;
      at = y * terrain.width + x;
      squares.add(at);
      this.cost += cost;
    }
    return this.cost <= budget;
  }

  get end(): number {
    return this.squares.size === 0 ? this.mover.square : this.squares.items[this.squares.size - 1];
  }

  /** What a step costs this mover, or 0 where it cannot take it. */
  stepCost(from: number, dx: number, dy: number): number {
    const { board, mover, zones, feared } = this;
    const { terrain } = board;
    let cost = terrain.stepCost(from, dx, dy, mover.size);
    const to = from + dy * terrain.width + dx;
    if (cost === 0 || !board.isPassable(mover, to)) return 0;
    if (feared !== null && board.distanceAt(mover, to, feared) < board.distanceAt(mover, from, feared)) return 0;
    for (let i = 0; i < zones.size; i++) {
      const zone = zones.items[i];
      if (zone.plan.terrain === "open" || !zone.covers(mover, to)) continue;
      if (zone.plan.terrain === "solid") return 0;
      if (cost <= terrain.diagonal) cost *= 2;
    }
    return cost;
  }

  private risksOf(from: number, to: number): number {
    const { threats, zones, mover } = this;
    let risks = 0;
    for (let i = 0; i < threats.size; i++) if (provokes(this.board, threats.items[i], mover, from, to)) risks |= 1 << i;
    for (let i = 0; i < zones.size; i++) {
      const zone = zones.items[i];
      if (zone.harms(mover) && zone.covers(mover, to) && !zone.covers(mover, from)) risks |= 1 << MOST_THREATS;
    }
    return risks;
  }

  /** Walks straight down the goal's estimates. True where that got as far as the budget allows, with no risk. */
  private descend(budget: number): boolean {
    const { board, mover, squares } = this;
    const { goal, terrain } = board;
    squares.size = this.cost = this.risk = 0;
    let at = mover.square;
    for (let left = goal.estimate(at); left > 0 && this.cost + 2 <= budget; ) {
      let next = -1;
      let nextCost = 0;
      for (let way = -1; way < 8; way++) {
        const dx = way < 0 ? goal.across(at) : board.across[way];
        const dy = way < 0 ? goal.down(at) : board.down[way];
        const to = at + dy * terrain.width + dx;
        const gain = terrain.room[to] < mover.size ? 0 : left - goal.estimate(to);
        if (gain <= 0 || this.cost + gain > budget || this.stepCost(at, dx, dy) !== gain) continue;
        const isFree = board.isFree(mover, to);
        if ((next >= 0 && !isFree) || this.risksOf(at, to) !== 0) continue;
        next = to;
        nextCost = gain;
        if (isFree) break;
      }
      if (next < 0) return false;
      squares.add(next);
      at = next;
      left -= nextCost;
      this.cost += nextCost;
    }
    return board.isFree(mover, at);
  }

  /**
   * Extends ways in order of risk and then of length, up to `budget`, dropping those whose length plus estimate
   * passes `longest` (-1 to use no estimates). Gives the first that meets the goal if it `stops`, else -1.
   */
  private search(
    budget: number,
    longest: number,
    stops: boolean,
    accepts: ((square: number) => boolean) | null,
    mostRisk: number,
  ): number {
    const { board, trail, heap, mover } = this;
    const { goal, terrain } = board;
    trail.start(mover.square);
    heap.size = 0;
    heap.push(0);
    while (heap.size > 0) {
      const way = heap.pop();
      const at = trail.squares[way];
      const isThere = stops && goal.estimate(at) === 0 && board.isFree(mover, at) && goal.isMet(at);
      if (isThere && (accepts === null || accepts(at))) return way;
      for (let direction = 0; direction < 8; direction++) {
        const dx = board.across[direction];
        const dy = board.down[direction];
        const to = at + dy * terrain.width + dx;
        const left = longest < 0 ? 0 : goal.estimate(to);
        const least = trail.costs[way] + 2;
        if (least > budget || (longest >= 0 && least + left > longest) || trail.beats(to, least, trail.risks[way]))
          continue;
        const step = this.stepCost(at, dx, dy);
        const cost = trail.costs[way] + step;
        if (step === 0 || cost > budget || (longest >= 0 && cost + left > longest)) continue;
        const risks = trail.risks[way] | this.risksOf(at, to);
        const risk = countBits(risks);
        if (risk > mostRisk || trail.beats(to, cost, risks) || trail.isFull) continue;
        heap.push(
          ((risk * 2 ** 14 + Math.min(cost + left, 2 ** 14 - 1)) * 2 ** 10 + Math.min(left, 1023)) * 2 ** 20 +
            trail.add(way, to, cost, risks),
        );
      }
    }
    return -1;
  }

  private take(way: number): boolean {
    if (way < 0) return false;
    this.cost = this.trail.costs[way];
    this.risk = countBits(this.trail.risks[way]);
    this.trail.retrace(way, this.squares);
    return true;
  }
}

function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}

// Finding the way that provokes least, and among those the shortest.

import { UNREACHABLE } from "./flood.js";
import type { Goal } from "./goal.js";
import { Path } from "./path.js";
import { Search } from "./search.js";
import type { Space } from "./terrain.js";
import { directionOf, type Terrain } from "./terrain.js";
import { trail } from "./trail.js";
import type { SquareTest, Walker } from "./walker.js";
import { countRisks, MOST_THREATS } from "./walker.js";

/** How far short of the best a way may stop when it only closes in: one square more than the mover is wide. */
const shortfallOf = (mover: Space): number => 2 * (mover.size + 1);

/** The way last found, and the means to find one. */
export class Route extends Path {
  private readonly search: Search;

  constructor(
    private readonly terrain: Terrain,
    private readonly goal: Goal,
    private readonly walker: Walker,
  ) {
    super();
    this.search = new Search(terrain, goal, walker);
  }

  /** The way to the goal within the budget. `accepts` narrows the squares that it may end on. */
  toGoal(budget: number, accepts: SquareTest | null, mostRisk: number): boolean {
    const { goal, walker } = this;
    if (goal.estimate(walker.mover.square) > budget) return false;
    const unavoidable = walker.unavoidable();
    if (unavoidable !== 0 && countRisks(unavoidable) > mostRisk) return false;
    if (accepts === null && this.descend(budget, unavoidable) && goal.isMet(this.end)) return true;
    // Where no square to end on is in reach, there is no need to try every way.
    if (!walker.hasRoom(budget, accepts)) return false;
    return this.follow(this.search.toGoal(budget, unavoidable, mostRisk, accepts));
  }

  /** A way that comes as close to the goal as a short detour allows. */
  towardGoal(budget: number): boolean {
    const { squares, goal } = this;
    const { mover } = this.walker;
    const start = goal.estimate(mover.square);
    if (start === UNREACHABLE) return false;
    this.descend(budget, 0);
    while (squares.size > 0 && !this.walker.isFree(this.end)) squares.size--;
    this.cost = start - goal.estimate(this.end);
    if (squares.size > 0 && this.cost + shortfallOf(mover) >= Math.min(start | 0, budget | 0)) return true;
    // Nothing is risked for a way that ends in no attack, unless there is no other.
    return this.detour(budget, start, 0) || (this.search.wasCautious && this.detour(budget, start, MOST_THREATS));
  }

  private detour(budget: number, start: number, mostRisk: number): boolean {
    const { goal, walker } = this;
    const found = this.search.towardGoal(budget, Math.min(shortfallOf(walker.mover), (start - 1) | 0), mostRisk);
    if (found > 0 && goal.estimate(trail.square(found)) < start) return this.follow(found);
    let best = 0;
    let bestScore = start * 64;
    for (let way = 1; way < trail.size; way++) {
      const score = goal.estimate(trail.square(way)) * 64 + countRisks(trail.risks(way));
      const isBetter = score < bestScore || (score === bestScore && trail.cost(way) < trail.cost(best));
      if (!isBetter || !this.walker.isFree(trail.square(way))) continue;
      best = way;
      bestScore = score;
    }
    return best > 0 && this.follow(best);
  }

  /** The way to the free square that `worth` likes best, if that beats staying. Each risk costs `caution`. */
  toBest(budget: number, worth: (square: number) => number, caution: number): boolean {
    const { mover } = this.walker;
    this.search.everywhere(budget);
    let best = 0;
    let bestWorth = worth(mover.square);
    for (let way = 1; way < trail.size; way++) {
      if (!this.walker.isFree(trail.square(way))) continue;
      const value = worth(trail.square(way)) - caution * countRisks(trail.risks(way));
      if (value <= bestWorth) continue;
      best = way;
      bestWorth = value;
    }
    return best > 0 && this.follow(best);
  }

  /** The straight way to a square, if it is over even ground, past nobody and within the budget. */
  straightTo(square: number, budget: number): boolean {
    const { terrain, walker, squares } = this;
    const { mover } = walker;
    const dx = terrain.xOf(square) - mover.x;
    const dy = terrain.yOf(square) - mover.y;
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    let risks = 0;
    squares.size = this.cost = 0;
    for (let step = 1, at = mover.square; step <= steps; step++) {
      const x = mover.x + Math.sign(dx) * Math.round((Math.abs(dx) * step) / steps);
      const y = mover.y + Math.sign(dy) * Math.round((Math.abs(dy) * step) / steps);
      const cost = walker.stepCost(at, directionOf(x - terrain.xOf(at), y - terrain.yOf(at)));
      if (cost === 0 || cost > terrain.diagonal || this.walker.isCrowded(y * terrain.width + x)) return false;
      risks |= walker.risksOf(walker.threats.at(at), at, y * terrain.width + x);
      at = y * terrain.width + x;
      squares.add(at);
      this.cost += cost;
    }
    this.risk = countRisks(risks);
    return this.cost <= budget;
  }

  get end(): number {
    return this.squares.size === 0 ? this.walker.mover.square : this.squares.items[this.squares.size - 1];
  }

  /** Walks straight down the goal's estimates. True where that used the budget and ran no avoidable risk. */
  private descend(budget: number, unavoidable: number): boolean {
    const { walker } = this;
    const clear = walker.isHindered === 1 ? 0 : walker.threats.clearSteps;
    let at = walker.mover.square;
    let left = this.goal.estimate(at);
    // The estimate at which the budget runs out.
    const least = (left - budget) | 0;
    this.squares.size = 0;
    this.risk = unavoidable === 0 ? 0 : countRisks(unavoidable);
    while (((left - 1) | (left - 2 - least)) >= 0) {
      const { goal, terrain, walker } = this;
      const direction = goal.direction(at);
      let to = terrain.next(at, direction);
      let next = goal.estimate(to);
      const step = walker.steps[(at << 3) | direction];
      // Negative unless it is a plain step down that is clear of enemies and not the last.
      const slack =
        (next - 1) |
        (next - 2 - least) |
        (clear - this.squares.size - 1) |
        (step - 1) |
        (left - next - step) |
        (next + step - left);
      if (slack < 0 || walker.isSqueeze(to)) {
        to = this.stepDown(at, direction, left, least, this.squares.size < clear ? -1 : unavoidable);
        if (to < 0) return false;
        next = goal.estimate(to);
      }
      this.squares.add(to);
      at = to;
      left = next;
    }
    this.cost = least + budget - left;
    return true;
  }

  /**
   * The square after a step that wastes nothing and risks only what is `allowed`, in the direction given if that
   * will do; else -1. Where all is allowed, no enemy is near.
   */
  private stepDown(at: number, first: number, left: number, least: number, allowed: number): number {
    const threatened = allowed === -1 ? 0 : this.walker.threats.at(at) & ~allowed;
    for (let turn = -1; turn < 8; turn++) {
      const { walker } = this;
      const direction = turn < 0 ? first : this.walker.orientation.direction(turn);
      const to = this.terrain.next(at, direction);
      const next = this.goal.estimate(to);
      const step = walker.steps[(at << 3) | direction];
      if (((left - next - step) | (next + step - left) | (step - 1) | (next - least)) < 0) continue;
      // Only the last square has to be free.
      const isLast = ((next - 1) | (next - 2 - least)) < 0;
      if (!(isLast ? this.walker.isFree(to) : allowed === -1 || this.walker.isPassable(to))) continue;
      if (walker.hindered(at, to, step) !== step) continue;
      if (walker.risksOf(threatened, at, to) === 0) return to;
    }
    return -1;
  }

  private follow(way: number): boolean {
    if (way < 0) return false;
    this.cost = trail.cost(way);
    this.risk = countRisks(trail.risks(way));
    trail.retrace(way, this.squares);
    return true;
  }
}

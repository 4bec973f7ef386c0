// Finding the way that provokes least, and among those the shortest.

import type { Fighter } from "../fighter.js";
import type { Board } from "./board.js";
import { UNREACHABLE } from "./flood.js";
import { countRisks } from "./footing.js";
import { Search } from "./search.js";
import { Squares } from "./squares.js";
import { directionOf } from "./terrain.js";
import { MOST_THREATS } from "./threats.js";
import { trail } from "./trail.js";

/** How far short of the best a way may stop when it only closes in: one square more than the mover is wide. */
const shortfallOf = (mover: Fighter): number => 2 * (mover.size + 1);

/** For the mover that the board's footing was prepared for. */
export class Route {
  /** The way last found, without its start. */
  readonly squares = new Squares();
  cost = 0;
  /** How many attacks and zones it runs into. */
  risk = 0;
  private readonly search: Search;

  constructor(private readonly board: Board) {
    this.search = new Search(board);
  }

  /** The way to the board's goal within the budget. `accepts` narrows the squares that it may end on. */
  toGoal(budget: number, accepts: ((square: number) => boolean) | null, mostRisk: number): boolean {
    const { board } = this;
    const { goal, footing } = board;
    if (goal.estimate(footing.mover.square) > budget) return false;
    const fated = footing.unavoidable();
    if (fated !== 0 && countRisks(fated) > mostRisk) return false;
    if (accepts === null && this.descend(budget, fated) && goal.isMet(this.end)) return true;
    // Where no square to end on is in reach, there is no need to try every way.
    if (!goal.hasRoom(board, footing.mover, budget, accepts)) return false;
    return this.take(this.search.toGoal(budget, fated, mostRisk, accepts));
  }

  /** A way that comes as close to the board's goal as a short detour allows. */
  towardGoal(budget: number): boolean {
    const { board, squares } = this;
    const { goal } = board;
    const { mover } = board.footing;
    const start = goal.estimate(mover.square);
    if (start === UNREACHABLE) return false;
    this.descend(budget, 0);
    while (squares.size > 0 && !board.isFree(mover, this.end)) squares.size--;
    this.cost = start - goal.estimate(this.end);
    if (squares.size > 0 && this.cost + shortfallOf(mover) >= Math.min(start | 0, budget | 0)) return true;
    // Nothing is risked for a way that ends in no attack, unless there is no other.
    return this.detour(budget, start, 0) || (this.search.wasCautious && this.detour(budget, start, MOST_THREATS));
  }

  private detour(budget: number, start: number, mostRisk: number): boolean {
    const { goal, footing } = this.board;
    const found = this.search.towardGoal(budget, Math.min(shortfallOf(footing.mover), (start - 1) | 0), mostRisk);
    if (found > 0 && goal.estimate(trail.square(found)) < start) return this.take(found);
    let best = 0;
    let bestScore = start * 64;
    for (let way = 1; way < trail.size; way++) {
      const score = goal.estimate(trail.square(way)) * 64 + countRisks(trail.risks(way));
      const isBetter = score < bestScore || (score === bestScore && trail.cost(way) < trail.cost(best));
      if (!isBetter || !this.board.isFree(footing.mover, trail.square(way))) continue;
      best = way;
      bestScore = score;
    }
    return best > 0 && this.take(best);
  }

  /** The way to the free square that `worth` likes best, if that beats staying. Each risk costs `caution`. */
  toBest(budget: number, worth: (square: number) => number, caution: number): boolean {
    const { mover } = this.board.footing;
    this.search.everywhere(budget);
    let best = 0;
    let bestWorth = worth(mover.square);
    for (let way = 1; way < trail.size; way++) {
      if (!this.board.isFree(mover, trail.square(way))) continue;
      const value = worth(trail.square(way)) - caution * countRisks(trail.risks(way));
      if (value <= bestWorth) continue;
      best = way;
      bestWorth = value;
    }
    return best > 0 && this.take(best);
  }

  /** The straight way to a square, if it is over even ground, past nobody and within the budget. */
  straightTo(square: number, budget: number): boolean {
    const { terrain, footing } = this.board;
    const { mover } = footing;
    const { squares } = this;
    const dx = terrain.xOf(square) - mover.x;
    const dy = terrain.yOf(square) - mover.y;
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    let risks = 0;
    squares.size = this.cost = 0;
    for (let step = 1, at = mover.square; step <= steps; step++) {
      const x = mover.x + Math.sign(dx) * Math.round((Math.abs(dx) * step) / steps);
      const y = mover.y + Math.sign(dy) * Math.round((Math.abs(dy) * step) / steps);
      const cost = footing.stepCost(at, directionOf(x - terrain.xOf(at), y - terrain.yOf(at)));
      if (cost === 0 || cost > terrain.diagonal || this.board.isCrowded(mover, y * terrain.width + x)) return false;
      risks |= footing.risksOf(footing.threats.at(at), at, y * terrain.width + x);
      at = y * terrain.width + x;
      squares.add(at);
      this.cost += cost;
    }
    this.risk = countRisks(risks);
    return this.cost <= budget;
  }

  get end(): number {
    return this.squares.size === 0 ? this.board.footing.mover.square : this.squares.items[this.squares.size - 1];
  }

  /** Walks straight down the goal's estimates. True where that got as far as the budget allows, with no risk but those fated. */
  private descend(budget: number, fated: number): boolean {
    const { footing } = this.board;
    const clear = footing.isHindered === 1 ? 0 : footing.threats.clearSteps;
    let at = footing.mover.square;
    let left = this.board.goal.estimate(at);
    // The estimate at which the budget runs out.
    const least = (left - budget) | 0;
    this.squares.size = 0;
    this.risk = fated === 0 ? 0 : countRisks(fated);
    while (((left - 1) | (left - 2 - least)) >= 0) {
      const { goal, terrain, footing } = this.board;
      const direction = goal.direction(at);
      let to = terrain.next(at, direction);
      let next = goal.estimate(to);
      const step = footing.steps[(at << 3) | direction];
      // Negative unless it is a plain step down that is clear of enemies and not the last.
      const slack =
        (next - 1) |
        (next - 2 - least) |
        (clear - this.squares.size - 1) |
        (step - 1) |
        (left - next - step) |
        (next + step - left);
      if (slack < 0 || footing.isSqueeze(to)) {
        to = this.stepDown(at, direction, left, least, this.squares.size < clear ? -1 : fated);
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
    const threatened = allowed === -1 ? 0 : this.board.footing.threats.at(at) & ~allowed;
    for (let turn = -1; turn < 8; turn++) {
      const { board } = this;
      const { footing } = board;
      const direction = turn < 0 ? first : board.orientation.direction(turn);
      const to = board.terrain.next(at, direction);
      const next = board.goal.estimate(to);
      const step = footing.steps[(at << 3) | direction];
      if (((left - next - step) | (next + step - left) | (step - 1) | (next - least)) < 0) continue;
      // Only the last square has to be free.
      const isLast = ((next - 1) | (next - 2 - least)) < 0;
      if (!(isLast ? board.isFree(footing.mover, to) : allowed === -1 || board.isPassable(footing.mover, to))) continue;
      if (footing.hindered(at, to, step) !== step) continue;
      if (footing.risksOf(threatened, at, to) === 0) return to;
    }
    return -1;
  }

  private take(way: number): boolean {
    if (way < 0) return false;
    this.cost = trail.cost(way);
    this.risk = countRisks(trail.risks(way));
    trail.retrace(way, this.squares);
    return true;
  }
}

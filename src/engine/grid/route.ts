// Finding the way that provokes least, and among those the shortest.
import { Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { List } from "../list.js";
import type { Zone } from "../zones.js";
import type { Board } from "./board.js";
import { UNREACHABLE } from "./goal.js";
import { directionOf } from "./terrain.js";
import { MOST_THREATS, Threats } from "./threats.js";
import { Trail } from "./trail.js";

/** The bit of a way's risks that stands for entering a harmful zone. */
const HAZARD = 1 << MOST_THREATS;
/** How much longer than the straight way a way may be when it only closes in, in half squares. */
const DETOUR = 6;
/** How far short of the best the straight way may stop before a detour is looked for: two squares. */
const SHORTFALL = 4;

const enum Until {
  /** A way meets the goal. */
  Goal,
  /** A way meets the goal or has used up the budget. */
  Spent,
  /** Every way has been found. */
  End,
}

export class Route {
  /** The way last found, without its start. */
  readonly squares = new List<number>();
  cost = 0;
  /** How many attacks and zones it runs into. */
  risk = 0;
  readonly trail: Trail;
  private mover!: Fighter;
  /** By square and direction: what the terrain makes a step cost the mover. */
  private steps: Uint8Array;
  private readonly threats: Threats;
  /** Whether only leaving an enemy's reach provokes. */
  private readonly staysSafe: boolean;
  private readonly zones = new List<Zone>();
  private feared: Fighter | null = null;
  private isHindered = false;
  /** The estimates of a search that has none. */
  private readonly zeros: Uint16Array;

  constructor(private readonly board: Board) {
    this.trail = new Trail(board.terrain.ground.length);
    this.zeros = new Uint16Array(board.terrain.ground.length);
    this.threats = new Threats(board);
    this.steps = board.terrain.stepsFor(1);
    this.staysSafe = board.battle.rules.opportunity.on === "leaving reach";
  }

  /** Takes note of all that a creature must reckon with in a move of up to `budget`. */
  prepare(mover: Fighter, budget: number, mayProvoke: boolean): void {
    const { zones } = this.board.battle;
    this.mover = mover;
    this.steps = this.board.terrain.stepsFor(mover.size);
    this.zones.size = 0;
    this.feared = (mover.sheet.unable & Unable.ApproachCreator) === 0 ? null : mover.creatorWho("approach creator");
    for (let i = 0; i < zones.size; i++) if (zones.items[i].hinders(mover)) this.zones.add(zones.items[i]);
    this.isHindered = this.feared !== null || this.zones.size > 0;
    if (mayProvoke) this.threats.gather(mover, budget >> 1);
    else this.threats.ignore();
  }

  /** The way to the board's goal within the budget. `accepts` narrows the squares that it may end on. */
  toGoal(budget: number, accepts: ((square: number) => boolean) | null, mostRisk = MOST_THREATS): boolean {
    const { goal } = this.board;
    if (goal.estimate(this.mover.square) > budget) return false;
    if (accepts === null && this.descend(budget) && goal.isMet(this.end)) return true;
    // Where no square to end on is in reach, there is no need to try every way.
    if (!goal.hasRoom(this.board, this.mover, budget, accepts)) return false;
    return this.take(this.search(budget, budget, Until.Goal, accepts, mostRisk));
  }

  /** A way that comes as close to the board's goal as a short detour allows. */
  towardGoal(budget: number): boolean {
    const { goal } = this.board;
    const start = goal.estimate(this.mover.square);
    if (start === UNREACHABLE) return false;
    this.descend(budget);
    const { squares } = this;
    while (squares.size > 0 && !this.board.isFree(this.mover, this.end)) squares.size--;
    this.cost = start - goal.estimate(this.end);
    if (squares.size > 0 && this.cost + SHORTFALL >= Math.min(start, budget)) return true;
    // Nothing is risked for a way that ends in no attack, unless there is no other.
    return this.detour(budget, start, 0) || this.detour(budget, start, MOST_THREATS);
  }

  private detour(budget: number, start: number, mostRisk: number): boolean {
    const { goal } = this.board;
    const spent = this.search(budget, start + DETOUR, Until.Spent, null, mostRisk);
    if (spent > 0 && goal.estimate(this.trail.square(spent)) < start) return this.take(spent);
    const { trail } = this;
    let best = 0;
    let bestScore = start * 64;
    for (let way = 1; way < trail.size; way++) {
      const score = goal.estimate(trail.square(way)) * 64 + countBits(trail.risks(way));
      const isBetter = score < bestScore || (score === bestScore && trail.cost(way) < trail.cost(best));
      if (!isBetter || !this.board.isFree(this.mover, trail.square(way))) continue;
      best = way;
      bestScore = score;
    }
    return best > 0 && this.take(best);
  }

  /** The way to the free square that `worth` likes best, if that beats staying. Each risk costs `caution`. */
  toBest(budget: number, worth: (square: number) => number, caution: number): boolean {
    this.search(budget, budget, Until.End, null, MOST_THREATS);
    const { trail } = this;
    let best = 0;
    let bestWorth = worth(this.mover.square);
    for (let way = 1; way < trail.size; way++) {
      if (!this.board.isFree(this.mover, trail.square(way))) continue;
      const value = worth(trail.square(way)) - caution * countBits(trail.risks(way));
      if (value <= bestWorth) continue;
      best = way;
      bestWorth = value;
    }
    return best > 0 && this.take(best);
  }

  /** The straight way to a square, if it is over even ground, past nobody and within the budget. */
  straightTo(square: number, budget: number): boolean {
    const { terrain } = this.board;
    const { mover, squares } = this;
    const dx = terrain.xs[square] - mover.x;
    const dy = terrain.ys[square] - mover.y;
    const steps = Math.max(Math.abs(dx), Math.abs(dy));
    let risks = 0;
    squares.size = this.cost = 0;
    for (let step = 1, at = mover.square; step <= steps; step++) {
      const x = mover.x + Math.sign(dx) * Math.round((Math.abs(dx) * step) / steps);
      const y = mover.y + Math.sign(dy) * Math.round((Math.abs(dy) * step) / steps);
      const cost = this.stepCost(at, directionOf(x - terrain.xs[at], y - terrain.ys[at]));
      if (cost === 0 || cost > terrain.diagonal || this.board.isCrowded(mover, y * terrain.width + x)) return false;
      risks |= this.risksOf(this.threats.at(at), at, y * terrain.width + x);
      at = y * terrain.width + x;
      squares.add(at);
      this.cost += cost;
    }
    this.risk = countBits(risks);
    return this.cost <= budget;
  }

  get end(): number {
    return this.squares.size === 0 ? this.mover.square : this.squares.items[this.squares.size - 1];
  }

  /** What a step costs this mover, or 0 where it cannot take it. */
  stepCost(from: number, direction: number): number {
    const cost = this.steps[from * 8 + direction];
    const to = from + this.board.terrain.offsets[direction];
    if (cost === 0 || !this.board.isPassable(this.mover, to)) return 0;
    return this.isHindered === true ? this.hindered(from, to, cost) : cost;
  }

  private hindered(from: number, to: number, plain: number): number {
    const { board, mover, zones, feared } = this;
    if (feared !== null && board.distanceAt(mover, to, feared) < board.distanceAt(mover, from, feared)) return 0;
    let cost = plain;
    for (let i = 0; i < zones.size; i++) {
      const zone = zones.items[i];
      if (zone.plan.terrain === "open" || !zone.covers(mover, to)) continue;
      if (zone.plan.terrain === "solid") return 0;
      if (cost <= board.terrain.diagonal) cost *= 2;
    }
    return cost;
  }

  /** `threatened` is who threatens the square that the step leaves. */
  private risksOf(threatened: number, from: number, to: number): number {
    const isKept = threatened === 0 || this.staysSafe === false;
    const risks = isKept ? threatened : threatened & ~this.threats.at(to);
    return this.isHindered === true && this.entersHarm(from, to) ? risks | HAZARD : risks;
  }

  private entersHarm(from: number, to: number): boolean {
    const { zones, mover } = this;
    for (let i = 0; i < zones.size; i++) {
      const zone = zones.items[i];
      if (zone.harms(mover) && zone.covers(mover, to) && !zone.covers(mover, from)) return true;
    }
    return false;
  }

  /** Walks straight down the goal's estimates. True where that got as far as the budget allows, with no risk. */
  private descend(budget: number): boolean {
    const { board, mover, squares } = this;
    const { goal, terrain, directions } = board;
    const { offsets } = terrain;
    let at = mover.square;
    let cost = 0;
    squares.size = this.risk = 0;
    for (let left = goal.estimate(at); left > 0 && cost + 2 <= budget; ) {
      const threatened = this.threats.at(at);
      let next = -1;
      let nextCost = 0;
      for (let way = -1; way < 8; way++) {
        const direction = way < 0 ? goal.direction(at) : directions[way];
        const to = at + offsets[direction];
        const gain = left - goal.estimate(to);
        if (gain <= 0 || cost + gain > budget || this.stepCost(at, direction) !== gain) continue;
        // Only the last square has to be free.
        const isGood = (gain < left && cost + gain + 2 <= budget) || board.isFree(mover, to);
        if (!isGood || this.risksOf(threatened, at, to) !== 0) continue;
        next = to;
        nextCost = gain;
        break;
      }
      if (next < 0) return false;
      squares.add(next);
      at = next;
      left -= nextCost;
      cost += nextCost;
    }
    this.cost = cost;
    return true;
  }

  /**
   * Extends ways in order of risk and then of length plus estimate, up to `budget`, dropping those for which that
   * sum passes `longest`. Gives the way that ended the search, or -1.
   */
  private search(
    budget: number,
    longest: number,
    until: Until,
    accepts: ((square: number) => boolean) | null,
    mostRisk: number,
  ): number {
    const { board, trail, mover } = this;
    const { goal, directions } = board;
    const { offsets } = board.terrain;
    const shortest = until === Until.End ? 0 : goal.estimate(mover.square);
    const floors = (until === Until.End ? null : goal.costs) ?? this.zeros;
    // Closing in need not be by the very shortest way, so there a way that has come farther goes first.
    const haste = until === Until.Spent ? 1 : 0;
    const lengths = ((longest - shortest) << haste) + haste * budget + 1;
    trail.start(mover.square, (MOST_THREATS + 2) * lengths);
    for (let way = trail.next(); way >= 0; way = trail.next()) {
      const at = trail.square(way);
      const spent = trail.cost(way);
      const isSpent = spent + 2 > budget;
      if (
        until !== Until.End &&
        ((until === Until.Spent && isSpent) || goal.estimate(at) === 0) &&
        board.isFree(mover, at)
      ) {
        if (until === Until.Spent || (goal.isMet(at) && (accepts === null || accepts(at)))) return way;
      }
      if (isSpent) continue;
      let turns = this.promising(at, budget - spent, longest - spent, spent, floors);
      if (turns === 0) continue;
      const risked = trail.risks(way);
      const threatened = this.threats.at(at);
      while (turns !== 0) {
        const turn = 31 - Math.clz32(turns);
        turns ^= 1 << turn;
        const direction = directions[turn];
        const to = at + offsets[direction];
        const left = until === Until.End ? 0 : goal.estimate(to);
        const cost = spent + this.stepCost(at, direction);
        if (cost === spent || cost > budget || cost + left > longest) continue;
        const risks = risked | this.risksOf(threatened, at, to);
        const risk = risks === 0 ? 0 : countBits(risks);
        if (risk > mostRisk || trail.beats(to, cost, risks)) continue;
        trail.add(way, to, cost, risks, risk * lengths + ((cost + left - shortest) << haste) + haste * (budget - cost));
      }
    }
    return -1;
  }

  /**
   * The steps that the terrain alone does not rule out, as bits in the board's order of directions.
   * Most are ruled out, in no pattern, so signs are combined where branches would be guessed wrong.
   */
  private promising(at: number, budget: number, longest: number, spent: number, floors: Uint16Array): number {
    const { steps, board } = this;
    const { directions } = board;
    const { offsets } = board.terrain;
    const { safest } = this.trail;
    let closed = 0;
    for (let turn = 0; turn < 8; turn++) {
      const direction = directions[turn];
      const step = steps[at * 8 + direction];
      const to = at + offsets[direction];
      const signs = (step - 1) | (budget - step) | (longest - step - floors[to]) | (safest[to] - spent - step - 1);
      closed |= (signs >>> 31) << turn;
    }
    return closed ^ 255;
  }

  private take(way: number): boolean {
    if (way < 0) return false;
    this.cost = this.trail.cost(way);
    this.risk = countBits(this.trail.risks(way));
    this.trail.retrace(way, this.squares);
    return true;
  }
}

function countBits(bits: number): number {
  let count = 0;
  for (let left = bits; left !== 0; left &= left - 1) count++;
  return count;
}

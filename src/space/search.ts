import { lesser, positive } from "../util/bits.js";
import type { Goal } from "./goal.js";
import type { Terrain } from "./terrain.js";
import { trail } from "./trail.js";
import type { SquareTest, Walker } from "./walker.js";
import { countRisks, MOST_THREATS } from "./walker.js";

/** How much longer than the straight way a way may be when it only closes in, in half squares. */
const DETOUR = 6;
/** No way is longer than a distance field can count. */
const LONGEST = 0xfffe;

/** Extends ways in order of risk and then of length plus estimate. They stay in `trail` until the next search. */
export class Search {
  /** Whether the last search left out a way for its risk. */
  wasCautious = false;
  private budget = 0;
  /** The least and the most that a way's length and estimate may come to. */
  private shortest = 0;
  private longest = 0;
  private mostRisk = 0;
  /** All ones where the goal's estimates count, else 0. */
  private aims = 0;
  /** 1 where a way that has come farther goes first, at some cost in length. */
  private haste = 0;
  /** How many ranks of the queue each degree of risk takes. */
  private ranks = 0;

  constructor(
    private readonly terrain: Terrain,
    private readonly goal: Goal,
    private readonly walker: Walker,
  ) {}

  /** The best way to the goal, or -1. Any way runs the `unavoidable` risks, and `accepts` narrows where it may end. */
  toGoal(budget: number, unavoidable: number, mostRisk: number, accepts: SquareTest | null): number {
    const { goal } = this;
    const { mover } = this.walker;
    this.start(budget, goal.estimate(mover.square), budget, mostRisk, 0, unavoidable);
    for (let way = trail.next(); way >= 0; way = trail.next()) {
      const at = trail.square(way);
      if (goal.estimate(at) === 0 && this.walker.isFree(at) && goal.isMet(at) && (accepts === null || accepts(at)))
        return way;
      this.extend(way);
    }
    return -1;
  }

  /** The first way to a free square that uses up the budget or leaves at most `near` to go, or -1. */
  towardGoal(budget: number, near: number, mostRisk: number): number {
    const { mover } = this.walker;
    const shortest = this.goal.estimate(mover.square);
    this.start(budget, shortest, shortest + DETOUR, mostRisk, 1, 0);
    for (let way = trail.next(); way >= 0; way = trail.next()) {
      const at = trail.square(way);
      const isEnough = ((budget - trail.cost(way) - 2) | (this.goal.estimate(at) - near - 1)) < 0;
      if (isEnough && this.walker.isFree(at)) return way;
      this.extend(way);
    }
    return -1;
  }

  everywhere(budget: number): void {
    this.start(budget, 0, budget, MOST_THREATS, 0, 0);
    this.aims = 0;
    for (let way = trail.next(); way >= 0; way = trail.next()) this.extend(way);
  }

  private start(
    budget: number,
    shortest: number,
    longest: number,
    mostRisk: number,
    haste: number,
    unavoidable: number,
  ): void {
    this.budget = Math.min(budget | 0, LONGEST);
    this.shortest = shortest;
    this.longest = Math.min(longest | 0, LONGEST);
    this.mostRisk = mostRisk;
    this.haste = haste;
    this.ranks = ((this.longest - shortest) << haste) + haste * this.budget + 1;
    this.aims = -1;
    this.wasCautious = false;
    trail.start(this.walker.mover.square, ((this.budget >> 1) + 1) * (this.terrain.width + 1), unavoidable);
  }

  private extend(way: number): void {
    const at = trail.square(way);
    const spent = trail.cost(way);
    if (spent + 2 > this.budget) return;
    let turns = this.walker.orientation.turnsOf(trail.unbarred(at, this.terrain.width, spent + 2));
    if (turns === 0) return;
    const threatened = spent >> 1 < this.walker.threats.clearSteps ? 0 : this.walker.threats.at(at);
    do {
      const { walker, goal, terrain } = this;
      const turn = 31 - Math.clz32(turns);
      turns ^= 1 << turn;
      const direction = walker.orientation.direction(turn);
      const to = terrain.next(at, direction);
      const step = walker.steps[(at << 3) | direction];
      const left = goal.estimate(to) & this.aims;
      const most = lesser(this.budget, (this.longest - left) | 0);
      if (((step - 1) | (most - spent - step)) < 0) trail.bar(to, positive((most + 1) | 0));
      else if (!this.walker.isPassable(to)) trail.bar(to, 0);
      else {
        const cost = (spent + walker.hindered(at, to, step)) | 0;
        if (cost > spent && cost <= most) this.offer(way, to, cost, left, walker.risksOf(threatened, at, to));
      }
    } while (turns !== 0);
  }

  private offer(parent: number, to: number, cost: number, left: number, added: number): void {
    const { haste } = this;
    const unavoidable = trail.risks(0);
    const risks = trail.risks(parent) | added;
    let rank = (((cost + left - this.shortest) << haste) + ((this.budget - cost) & -haste)) | 0;
    if (risks !== unavoidable) {
      if (countRisks(risks) > this.mostRisk) {
        this.wasCautious = true;
        return;
      }
      rank += countRisks(risks ^ unavoidable) * this.ranks;
    }
    trail.add(parent, to, cost, risks, rank);
  }
}

import type { Orientation } from "../../space/orientation.js";
import type { SquareTest, Walker } from "../../space/walker.js";
import { List } from "../../util/list.js";
import { Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Zone } from "../state/zone.js";
import type { Board } from "./board.js";
import type { Cells } from "./cells.js";
import { Threats } from "./threats.js";

/** The bit of a path's risks that stands for entering a harmful zone. */
const HAZARD = 1 << 29;

/** What each step of one move would cost the mover, and what it would risk. */
export class Footing implements Walker {
  mover: Fighter;
  /** By square and direction: what the terrain makes a step cost the mover. */
  steps: Uint8Array;
  /** 1 where fear or a zone affects the move. */
  isHindered = 0;
  /** 1 where the space of another creature is difficult terrain. */
  readonly mindsCrowds: number = 0;
  readonly threats: Threats;
  private readonly cells: Cells;
  /** Whether only leaving an enemy's reach provokes. */
  private readonly staysSafe: boolean;
  /** The zones that slow or stop the mover, and those that harm it. */
  private readonly obstacles = new List<Zone>();
  private readonly hazards = new List<Zone>();
  private feared: Fighter | null = null;

  constructor(private readonly board: Board) {
    this.mover = board.battle.fighters[0];
    this.steps = board.terrain.stepsFor(this.mover.size);
    this.mindsCrowds = +board.battle.rules.movement.creaturesAreDifficult;
    this.cells = board.cells;
    this.threats = new Threats(board);
    this.staysSafe = board.battle.rules.opportunity.on === "leaving reach";
  }

  /** Takes note of all that a creature must reckon with in a move of up to `budget`. */
  prepare(mover: Fighter, budget: number, mayProvoke: boolean): void {
    const { zones } = this.board.battle;
    if (mover.size !== this.mover.size) this.steps = this.board.terrain.stepsFor(mover.size);
    this.mover = mover;
    this.isHindered = 0;
    if (((mover.sheet.unable & Unable.ApproachCreator) | zones.size) !== 0) {
      const { obstacles, hazards } = this;
      obstacles.size = hazards.size = 0;
      this.feared = (mover.sheet.unable & Unable.ApproachCreator) === 0 ? null : mover.creatorWho("approach creator");
      for (let i = 0; i < zones.size; i++) {
        const zone = zones.items[i];
        if (!zone.hinders(mover)) continue;
        if (zone.plan.terrain !== "open") obstacles.add(zone);
        if (zone.harms(mover)) hazards.add(zone);
      }
      this.isHindered = +(this.feared !== null || obstacles.size + hazards.size > 0);
    }
    this.threats.gather(mover, budget >> 1, mayProvoke);
  }

  /** What a step costs, or 0 where the mover cannot take it. */
  stepCost(from: number, direction: number): number {
    const cost = this.steps[(from << 3) | direction];
    const to = this.board.terrain.next(from, direction);
    return cost === 0 || !this.cells.isPassable(this.mover, to) ? 0 : this.hindered(from, to, cost);
  }

  /** What other creatures, fear and zones make of a step's cost. */
  hindered(from: number, to: number, plain: number): number {
    const cost = this.isSqueeze(to) && plain <= this.board.terrain.diagonal ? 2 * plain : plain;
    return this.isHindered === 0 ? cost : this.amidZones(from, to, cost);
  }

  /** Whether another creature makes a square difficult. */
  isSqueeze(square: number): boolean {
    return this.mindsCrowds === 1 && !this.cells.isFree(this.mover, square);
  }

  private amidZones(from: number, to: number, plain: number): number {
    const { board, mover, obstacles, feared } = this;
    if (feared !== null && board.distanceAt(mover, to, feared) < board.distanceAt(mover, from, feared)) return 0;
    let cost = plain;
    for (let i = 0; i < obstacles.size; i++) {
      const zone = obstacles.items[i];
      if (!zone.covers(mover, to)) continue;
      if (zone.plan.terrain === "solid") return 0;
      if (cost <= board.terrain.diagonal) cost *= 2;
    }
    return cost;
  }

  /** What a step provokes or runs into, as bits. `threatened` is who threatens the square that it leaves. */
  risksOf(threatened: number, from: number, to: number): number {
    const risks = threatened === 0 || this.staysSafe === false ? threatened : threatened & ~this.threats.at(to);
    return this.isHindered === 1 && this.entersHarm(from, to) ? risks | HAZARD : risks;
  }

  /** The risks that every way to the board's goal runs, from those who threaten the mover where it stands. */
  unavoidable(): number {
    const { threats } = this;
    const threatened = threats.clearSteps > 0 ? 0 : threats.at(this.mover.square);
    return threatened === 0 || this.staysSafe === false ? threatened : threatened & ~threats.near(this.board.goal);
  }

  get orientation(): Orientation {
    return this.board.orientation;
  }

  isFree(square: number): boolean {
    return this.cells.isFree(this.mover, square);
  }

  isPassable(square: number): boolean {
    return this.cells.isPassable(this.mover, square);
  }

  isCrowded(square: number): boolean {
    return this.board.isCrowded(this.mover, square);
  }

  hasRoom(budget: number, accepts: SquareTest | null): boolean {
    return this.board.horizon.hasRoom(this.mover, budget, accepts);
  }

  private entersHarm(from: number, to: number): boolean {
    const { hazards, mover } = this;
    for (let i = 0; i < hazards.size; i++) {
      const zone = hazards.items[i];
      if (zone.covers(mover, to) && !zone.covers(mover, from)) return true;
    }
    return false;
  }
}

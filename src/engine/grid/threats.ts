import { Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Board } from "./board.js";
import type { Goal } from "./goal.js";
import { canTakeOpportunity, threatens } from "./opportunity.js";
import { gap, positive } from "./terrain.js";

/** One bit each in a way's risks. */
export const MOST_THREATS = 29;

/** A point is a column and a row in one number, each raised so that no box round the map goes below 0. */
const RAISED = 0x1000_1000;
const BOTH = 0x0001_0001;
const SIGNS = 0x4000_4000;
const pointAt = (x: number, y: number): number => (x + (y << 16) + RAISED) | 0;

/**
 * By enemy: the first and the last point of the box in which it reaches the mover's top-left square, and its id.
 * A route is found before anything else can move, so all maps share them.
 */
const firsts = new Int32Array(32);
const lasts = new Int32Array(32);
const ids = new Int32Array(32);

/** The enemies that could strike at one move, and the squares that each of them threatens. */
export class Threats {
  /** For this many steps, no enemy can strike at the mover or stand in its way. */
  clearSteps = 0;
  private mover: Fighter;
  private count = 0;
  /** Who has not yet been asked whether it could strike, and who has not said no. */
  private unasked = 0;
  private able = 0;
  /** For whom the box is not proof of a threat: there are walls, or the reach is round. */
  private doubtful = 0;
  /** Whether a wall can keep one creature from threatening the next. */
  private readonly wallsPartNeighbours: boolean;

  constructor(private readonly board: Board) {
    this.mover = board.battle.fighters[0];
    this.wallsPartNeighbours = board.terrain.hasPinches || board.battle.rules.opportunity.stoppedByCover;
  }

  /** Takes note of those whom a walk of up to this many squares could provoke. */
  gather(mover: Fighter, squares: number, mayProvoke: boolean): void {
    const { battle: b, terrain } = this.board;
    const { x, y, size: own } = mover;
    const { items, size } = b.enemiesOf(mover);
    let count = 0;
    let doubtful = 0;
    let clear = squares | 0;
    for (let i = 0; i < size; i++) {
      const e = items[i];
      const reach = e.threat;
      const across = gap(x, own, e.x, e.size);
      const away = (across + positive((gap(y, own, e.y, e.size) - across) | 0) - positive((reach - 1) | 0) - 1) | 0;
      if (((Status.Disabled - e.status) | (squares - away)) < 0 || e.side === mover.side) continue;
      clear = e.held === e.square ? (clear - positive((clear - away) | 0)) | 0 : 0;
      // In a crowd, no bit can be spared for one who cannot strike.
      if (size > MOST_THREATS && (count === MOST_THREATS || !canTakeOpportunity(b, e))) continue;
      firsts[count] = pointAt(e.x, e.y) - Math.imul(own + reach - 1, BOTH);
      lasts[count] = (pointAt(e.x, e.y) + Math.imul(e.size + reach - 1, BOTH)) | SIGNS;
      ids[count] = e.id;
      if (reach > 1 || this.wallsPartNeighbours === true)
        doubtful |= +(reach > 2 || terrain.clearance[e.square] < reach + own + e.size - 1) << count;
      count++;
    }
    const provokes = mayProvoke && (mover.sheet.unable & Unable.Provoke) === 0 && b.rules.opportunity.on !== "never";
    this.mover = mover;
    this.clearSteps = clear;
    this.count = provokes ? count : 0;
    this.able = this.unasked = (1 << count) - 1;
    this.doubtful = doubtful;
  }

  /** Who threatens the mover on this square, as bits. */
  at(square: number): number {
    const { terrain } = this.board;
    const point = pointAt(terrain.xOf(square), terrain.yOf(square));
    const near = this.meeting(point, point) & this.able;
    return (near & (this.unasked | this.doubtful)) === 0 ? near : this.confirm(square, near);
  }

  /** Those who might threaten a square from which the goal is met. */
  near({ target, reach }: Goal): number {
    const point = pointAt(target.x, target.y);
    return this.meeting(point - (this.mover.size + reach - 1) * BOTH, point + (target.size + reach - 1) * BOTH);
  }

  /** Those whose boxes meet this one. */
  private meeting(first: number, last: number): number {
    let near = 0;
    for (let i = (this.count - 1) & 63; i < 32; i = (i - 1) & 63) {
      // A sign survives its subtraction where one box does not end before the other begins.
      const meets = ((last | SIGNS) - firsts[i]) & (lasts[i] - first);
      near = (near << 1) | ((meets >> 14) & (meets >> 30) & 1);
    }
    return near;
  }

  private confirm(square: number, near: number): number {
    const { board } = this;
    let threats = near;
    for (let left = near & (this.unasked | this.doubtful); left !== 0; left &= left - 1) {
      const bit = left & -left;
      const e = board.battle.fighters[ids[31 - Math.clz32(bit)]];
      if ((this.unasked & bit) !== 0 && !canTakeOpportunity(board.battle, e)) this.able ^= bit;
      else if ((this.doubtful & bit) !== 0 && !threatens(board, e, this.mover, square)) threats ^= bit;
    }
    this.unasked &= ~near;
    return threats & this.able;
  }
}

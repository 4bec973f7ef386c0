import type { Goal } from "../../space/goal.js";
import { gap } from "../../space/terrain.js";
import { MOST_THREATS } from "../../space/walker.js";
import { lesser, positive } from "../../util/bits.js";
import { Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Board } from "./board.js";
import { canTakeOpportunity, threatens } from "./opportunity.js";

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
  /** The enemies, as bits, not yet checked for an opportunity attack, and those not ruled out. */
  private unasked = 0;
  private able = 0;
  /** The enemies whose box may overstate the threat, for walls or a round reach. -1 until the boxes are drawn. */
  private doubtful = 0;
  /** Whether a wall can keep one creature from threatening the next. */
  private readonly wallsPartNeighbours: boolean;
  /** Whether the rules have opportunity attacks at all. */
  private readonly strike: boolean;

  constructor(private readonly board: Board) {
    this.mover = board.battle.fighters[0];
    this.strike = board.battle.rules.opportunity.on !== "never";
    this.wallsPartNeighbours = board.terrain.hasPinches || board.battle.rules.opportunity.stoppedByCover;
  }

  /** Takes note of those whom a walk of up to this many squares could provoke. */
  gather(mover: Fighter, squares: number, mayProvoke: boolean): void {
    const b = this.board.battle;
    const { x, y, size: own } = mover;
    const enemies = b.enemiesOf(mover);
    let count = 0;
    let clear = squares | 0;
    for (let i = 0; i < enemies.size; i++) {
      const e = enemies.items[i];
      if (e.status > Status.Disabled || e.side === mover.side) continue;
      const across = gap(x, own, e.x, e.size);
      const away = (across + positive((gap(y, own, e.y, e.size) - across) | 0) - Math.max(1, e.threat)) | 0;
      clear = e.held === e.square ? lesser(clear, away) : 0;
      // In a crowd, no bit can be spared for one who cannot strike.
      if (enemies.size > MOST_THREATS && (away > squares || count === MOST_THREATS || !canTakeOpportunity(b, e)))
        continue;
      ids[count] = e.id;
      count = (count + ((away - squares - 1) >>> 31)) | 0;
    }
    this.mover = mover;
    this.clearSteps = clear;
    this.count = mayProvoke === true && this.strike === true && (mover.sheet.unable & Unable.Provoke) === 0 ? count : 0;
    this.doubtful = -1;
  }

  /** Most moves end before any enemy is near enough to need its box. */
  private drawBoxes(): void {
    const { battle, terrain } = this.board;
    const own = this.mover.size;
    let doubtful = 0;
    for (let i = 0; i < this.count; i++) {
      const { x, y, size, square, threat } = battle.fighters[ids[i]];
      firsts[i] = pointAt(x, y) - Math.imul(own + threat - 1, BOTH);
      lasts[i] = (pointAt(x, y) + Math.imul(size + threat - 1, BOTH)) | SIGNS;
      if (threat > 1 || this.wallsPartNeighbours === true)
        doubtful |= +(threat > 2 || terrain.clearance[square] < threat + own + size - 1) << i;
    }
    this.able = this.unasked = (1 << this.count) - 1;
    this.doubtful = doubtful;
  }

  /** Who threatens the mover on this square, as bits. */
  at(square: number): number {
    const { terrain } = this.board;
    const point = pointAt(terrain.xOf(square), terrain.yOf(square));
    const near = this.meeting(point, point) & this.able;
    return (near & (this.unasked | this.doubtful)) === 0 ? near : this.confirm(square, near);
  }

  /** The enemies that might threaten a square from which the goal is met. */
  near({ target, reach }: Goal): number {
    const point = pointAt(target.x, target.y);
    return this.meeting(point - (this.mover.size + reach - 1) * BOTH, point + (target.size + reach - 1) * BOTH);
  }

  /** The enemies whose boxes meet this one. */
  private meeting(first: number, last: number): number {
    if (this.doubtful < 0) this.drawBoxes();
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

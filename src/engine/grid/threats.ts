import { Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Board } from "./board.js";
import { canTakeOpportunity, threatens } from "./opportunity.js";
import { positive } from "./terrain.js";

/** One bit each in a way's risks. */
export const MOST_THREATS = 29;

/** The enemies that could strike at one move, and the squares that each of them threatens. */
export class Threats {
  private mover!: Fighter;
  private readonly enemies: Fighter[] = [];
  /** By column and by row of the mover's top-left square: whose reach spans it, as bits. */
  private readonly columns: Int32Array;
  private readonly rows: Int32Array;
  /** Who has not yet been asked whether it could strike, and who has not said no. */
  private unasked = 0;
  private able = 0;
  /** For whom spanning a square is not proof of threatening it: there are walls, or the reach is round. */
  private doubtful = 0;
  /** By square: the survey that last looked closely at it, and who threatens it. */
  private readonly known: Int32Array;
  private survey = 0;

  constructor(private readonly board: Board) {
    this.known = new Int32Array(board.terrain.ground.length * 2);
    this.columns = new Int32Array(board.terrain.width);
    this.rows = new Int32Array(board.terrain.height);
  }

  ignore(): void {
    this.able = 0;
  }

  /** Takes note of those whom a walk of up to this many squares could provoke. */
  gather(mover: Fighter, squares: number): void {
    const { battle: b, terrain } = this.board;
    const { columns, rows } = this;
    this.able = 0;
    if ((mover.sheet.unable & Unable.Provoke) !== 0 || b.rules.opportunity.on === "never") return;
    this.mover = mover;
    this.survey = (this.survey + 1) | 0;
    if (this.survey === 0) this.known.fill(-1);
    // Only the squares that the walk could come to are ever asked about.
    const { x, y, size: own } = mover;
    const west = Math.max(0, x - squares);
    const east = Math.min(terrain.width - 1, x + squares);
    const north = Math.max(0, y - squares);
    const south = Math.min(terrain.height - 1, y + squares);
    for (let at = west; at <= east; at++) columns[at] = 0;
    for (let at = north; at <= south; at++) rows[at] = 0;
    const { items, size } = b.enemiesOf(mover);
    let count = 0;
    let doubtful = 0;
    for (let i = 0; i < size && count < MOST_THREATS; i++) {
      const e = items[i];
      if (e.status !== Status.Standing || e.side === mover.side) continue;
      const reach = e.troop.threat;
      const left = west + positive(e.x - own - reach + 1 - west);
      const right = east - positive(east - (e.x + e.size + reach - 1));
      const top = north + positive(e.y - own - reach + 1 - north);
      const bottom = south - positive(south - (e.y + e.size + reach - 1));
      // In a crowd, no bit can be spared for one who cannot strike.
      if (((right - left) | (bottom - top)) < 0 || (size > MOST_THREATS && !canTakeOpportunity(b, e))) continue;
      const bit = 1 << count;
      for (let at = left; at <= right; at++) columns[at] |= bit;
      for (let at = top; at <= bottom; at++) rows[at] |= bit;
      if (reach > 2 || terrain.clearance[e.square] < reach + own + e.size - 1) doubtful |= bit;
      this.enemies[count++] = e;
    }
    this.able = this.unasked = (1 << count) - 1;
    this.doubtful = doubtful;
  }

  /** Who threatens the mover on this square, as bits. */
  at(square: number): number {
    const { xs, ys } = this.board.terrain;
    const near = this.columns[xs[square]] & this.rows[ys[square]] & this.able;
    return (near & (this.unasked | this.doubtful)) === 0 ? near : this.confirm(square, near);
  }

  private confirm(square: number, near: number): number {
    const { known, board } = this;
    if (known[2 * square] === this.survey) return known[2 * square + 1];
    let threats = 0;
    for (let left = near; left !== 0; left &= left - 1) {
      const bit = left & -left;
      const e = this.enemies[31 - Math.clz32(bit)];
      if ((this.unasked & bit) !== 0 && !canTakeOpportunity(board.battle, e)) this.able &= ~bit;
      else if ((this.doubtful & bit) === 0 || threatens(board, e, this.mover, square)) threats |= bit;
    }
    this.unasked &= ~near;
    known[2 * square] = this.survey;
    known[2 * square + 1] = threats;
    return threats;
  }
}

import { Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Board } from "./board.js";
import { canTakeOpportunity, threatens } from "./opportunity.js";

/** One bit each in a way's risks. */
export const MOST_THREATS = 29;

const enum Box {
  Left,
  Right,
  Top,
  Bottom,
  /** 1 where being in the box is not proof of being threatened: there are walls, or the reach is round. */
  Doubtful,
  Width,
}

/** The enemies that could strike at one move, and the squares that each of them threatens. */
export class Threats {
  size = 0;
  private mover!: Fighter;
  private readonly enemies: Fighter[] = [];
  /** For each, the box of the mover's top-left squares that are within its reach. */
  private readonly boxes = new Int32Array(MOST_THREATS * Box.Width);
  /** By square: the survey that last looked at it, and who threatens it, as bits. */
  private readonly known: Int32Array;
  private survey = 0;

  constructor(private readonly board: Board) {
    this.known = new Int32Array(board.terrain.ground.length * 2);
  }

  /** Takes note of those whom a walk of up to this many squares could provoke. */
  gather(mover: Fighter, squares: number): void {
    const { battle: b, terrain } = this.board;
    const { boxes } = this;
    this.size = 0;
    if ((mover.sheet.unable & Unable.Provoke) !== 0 || b.rules.opportunity.on === "never") return;
    this.mover = mover;
    this.survey = (this.survey + 1) | 0;
    if (this.survey === 0) this.known.fill(-1);
    const { items, size } = b.enemiesOf(mover);
    for (let i = 0; i < size && this.size < MOST_THREATS; i++) {
      const e = items[i];
      if (e.status !== Status.Standing || e.side === mover.side) continue;
      const reach = e.troop.threat;
      const left = e.x - mover.size - reach + 1;
      const right = e.x + e.size + reach - 1;
      const top = e.y - mover.size - reach + 1;
      const bottom = e.y + e.size + reach - 1;
      const isFar = Math.max(left - mover.x, mover.x - right, top - mover.y, mover.y - bottom) > squares;
      if (isFar || !canTakeOpportunity(b, e)) continue;
      const at = this.size * Box.Width;
      boxes[at + Box.Left] = left;
      boxes[at + Box.Right] = right;
      boxes[at + Box.Top] = top;
      boxes[at + Box.Bottom] = bottom;
      boxes[at + Box.Doubtful] = reach > 2 || terrain.clearance[e.square] < reach + mover.size + e.size - 1 ? 1 : 0;
      this.enemies[this.size++] = e;
    }
  }

  /** Who threatens the mover on this square, as bits. */
  at(square: number): number {
    const { known, boxes, board } = this;
    if (known[2 * square] === this.survey) return known[2 * square + 1];
    const x = board.terrain.xs[square];
    const y = board.terrain.ys[square];
    let threats = 0;
    for (let i = 0, at = 0; i < this.size; i++, at += Box.Width) {
      const outside =
        (x - boxes[at + Box.Left]) |
        (boxes[at + Box.Right] - x) |
        (y - boxes[at + Box.Top]) |
        (boxes[at + Box.Bottom] - y);
      if (outside < 0) continue;
      if (boxes[at + Box.Doubtful] === 0 || threatens(board, this.enemies[i], this.mover, square)) threats |= 1 << i;
    }
    known[2 * square] = this.survey;
    known[2 * square + 1] = threats;
    return threats;
  }
}

import type { SquareTest } from "../../space/walker.js";
import { lowestBit, positive } from "../../util/bits.js";
import { Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Board } from "./board.js";

/** A row is one word, with the mover's column in the middle. */
const MIDDLE = 15;

// By row: where the mover fits, where no enemy bars it either, and where it can get to. Shared by all maps.
const room = new Int32Array(256);
const open = new Int32Array(256);
const reached = new Int32Array(256);
const last = { board: null as Board | null, changes: 0, mover: 0, steps: 0 };

const sideways = (row: number): number => (row << 1) | (row >>> 1);

/**
 * The squares that a creature could get to in some steps, were the ground even and nobody to strike at it.
 * It floods a row at a time, so it tells that there is no way far sooner than a search does.
 */
export class Horizon {
  private left = 0;
  private top = 0;
  private bottom = 0;
  /** By size: the squares where a creature fits, as rows of bits that start `MIDDLE` columns left of the map. */
  private readonly fits: Int32Array[] = [];
  private readonly words: number;

  constructor(private readonly board: Board) {
    this.words = (board.terrain.width >> 5) + 2;
  }

  /** Whether the last survey was this one, and still holds. */
  isOf(mover: Fighter, steps: number): boolean {
    const { board } = this;
    return last.changes === board.changes && last.board === board && last.mover === mover.id && last.steps === steps;
  }

  /** Works out where the mover can get to. False where so many steps do not fit in a row. */
  survey(mover: Fighter, steps: number): boolean {
    const { board } = this;
    if (steps > MIDDLE) return false;
    if (this.isOf(mover, steps)) return true;
    last.board = board;
    last.changes = board.changes;
    last.mover = mover.id;
    last.steps = steps;
    this.left = mover.x - MIDDLE;
    this.top = 1 + positive(mover.y - steps - 1);
    this.bottom = mover.y + steps - positive(mover.y + steps + 2 - board.terrain.height);
    this.layOut(mover);
    this.shutOut(mover);
    this.flood(mover.y, steps);
    return true;
  }

  /** False where no free square that meets the goal is near enough. A long reach has too many such squares to look at. */
  hasRoom(mover: Fighter, budget: number, accepts: SquareTest | null): boolean {
    const { board } = this;
    const { terrain, target, reach } = board.goal;
    const { size } = mover;
    if (reach > 2 || size + target.size > 16 || !this.survey(mover, budget >> 1)) return true;
    const left = target.x - size - reach + 1;
    const wide = target.size + size + 2 * reach - 1;
    for (let y = target.y - size - reach + 1, rows = wide; rows > 0; y++, rows--) {
      for (let columns = this.row(y, left, wide); columns !== 0; columns &= columns - 1) {
        const square = y * terrain.width + left + lowestBit(columns);
        if (board.goal.estimate(square) === 0 && board.isFree(mover, square) && (accepts === null || accepts(square)))
          return true;
      }
    }
    return false;
  }

  /** Which of `wide` squares from (x, y) rightward the mover could get to, as bits. */
  row(y: number, x: number, wide: number): number {
    const column = x - this.left;
    if (((y - this.top) | (this.bottom - y) | (31 - column) | (column + 31)) < 0) return 0;
    return (column < 0 ? reached[y] << -column : reached[y] >>> column) & ((1 << wide) - 1);
  }

  private layOut({ x, size }: Fighter): void {
    const { words, bottom } = this;
    const fits = this.fits[size] ?? this.fitsOf(size);
    for (let y = this.top - 1; y <= bottom + 1; y++) {
      const word = (Math.imul(y, words) + (x >> 5)) | 0;
      room[y] = open[y] = (fits[word] >>> x) | ((fits[(word + 1) | 0] << 1) << (31 - (x & 31)));
      reached[y] = 0;
    }
  }

  private shutOut(mover: Fighter): void {
    const { items, size } = this.board.battle.enemiesOf(mover);
    for (let i = 0; i < size; i++) {
      const e = items[i];
      // One who is passing through another's space holds some other square.
      if (e.status > Status.Disabled || e.side === mover.side || e.held !== e.square) continue;
      const wide = e.size + mover.size - 1;
      const column = e.x - mover.size + 1 - this.left;
      if (column < 0 || column + wide > 31) continue;
      const squares = ((1 << wide) - 1) << column;
      for (let y = Math.max(0, e.y - mover.size + 1); y < e.y + e.size; y++) open[y] &= ~squares;
    }
  }

  private flood(start: number, steps: number): void {
    reached[start] = 1 << MIDDLE;
    for (let step = 1; step <= steps; step++) {
      let y = Math.max(this.top, (start - step) | 0);
      const bottom = Math.min(this.bottom, (start + step) | 0);
      let above = 0;
      let here = reached[y];
      let roomAbove = room[y - 1];
      let roomHere = room[y];
      for (; y <= bottom; y = (y + 1) | 0) {
        const below = reached[(y + 1) | 0];
        const roomBelow = room[(y + 1) | 0];
        // A diagonal step needs room on both squares that it passes between.
        const down = above & roomHere;
        const up = below & roomHere;
        const diagonal = (sideways(down) & roomAbove) | (sideways(up) & roomBelow);
        reached[y] = here | (open[y] & (down | up | sideways(here) | diagonal));
        above = here;
        here = below;
        roomAbove = roomHere;
        roomHere = roomBelow;
      }
    }
  }

  private fitsOf(size: number): Int32Array {
    const { terrain } = this.board;
    const fits = new Int32Array(this.words * terrain.height);
    for (const [square, largest] of terrain.room.entries()) {
      const column = terrain.xOf(square) + MIDDLE;
      if (largest >= size) fits[terrain.yOf(square) * this.words + (column >> 5)] |= 1 << column;
    }
    this.fits[size] = fits;
    return fits;
  }
}

import { Status } from "../codes.js";
import type { Fighter } from "../fighter.js";

const HOLDER = 0xffff;
const BLOCKER = 0x7fff_0000;

/** Who is on each square of a map. */
export class Cells {
  /** By square: its holder's id plus 1, and above that the mark of the holder's side if it blocks enemies. */
  readonly cells: Int32Array;

  constructor(
    private readonly width: number,
    height: number,
  ) {
    this.cells = new Int32Array(width * height);
  }

  /** The id of whoever holds a square, or -1. */
  holderOf(square: number): number {
    return (this.cells[square] & HOLDER) - 1;
  }

  hold(f: Fighter): void {
    this.fill(f, (f.id + 1) | (f.status <= Status.Disabled ? f.side.mark << 16 : 0));
  }

  release(f: Fighter): void {
    this.fill(f, 0);
  }

  isFree(f: Fighter, square: number): boolean {
    const cell = this.cells[square];
    if (f.size === 1) return cell === 0 || (cell & HOLDER) === f.id + 1;
    return this.holdsOnly(HOLDER, (f.id + 1) | 0, square, f.size);
  }

  isPassable(f: Fighter, square: number): boolean {
    const cell = this.cells[square];
    if (f.size === 1) return cell <= HOLDER || cell >> 16 === f.side.mark;
    return this.holdsOnly(BLOCKER, f.side.mark << 16, square, f.size);
  }

  private fill({ held, size }: Fighter, cell: number): void {
    const { cells, width } = this;
    cells[held] = cell;
    if (size === 1) return;
    for (let row = 0, at = held; row < size; row++, at += width) {
      for (let column = 0; column < size; column++) cells[at + column] = cell;
    }
  }

  /** Whether that part of each cell of a space is empty or holds `own`. */
  private holdsOnly(part: number, own: number, square: number, size: number): boolean {
    const { cells, width } = this;
    const top = foreign(cells[square] & part, own) | foreign(cells[square + 1] & part, own);
    if (size === 2)
      return (top | foreign(cells[square + width] & part, own) | foreign(cells[square + width + 1] & part, own)) >= 0;
    let worst = 0;
    for (let row = 0, at = square; row < size; row++, at += width) {
      for (let column = 0; column < size; column++) worst |= foreign(cells[at + column] & part, own);
    }
    return worst >= 0;
  }
}

/** Negative unless a part of a cell is empty or holds `own`. */
const foreign = (held: number, own: number): number => (0 - held) & (0 - (held ^ own));

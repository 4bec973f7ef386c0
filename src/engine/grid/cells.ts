// Who is on each square. One fight is played at a time, so all maps share this, and V8 can treat it as a constant.
import { Status } from "../codes.js";
import type { Fighter } from "../fighter.js";

/** By square: the id of its holder plus 1, and above that its side's mark, where it stands in the way of other sides. */
const cells = new Int32Array(2 ** 16);
const HOLDER = 0xffff;
const BLOCKER = 0x7fff_0000;

export const emptyCells = (): void => {
  cells.fill(0);
};

/** The id of whoever holds a square, or -1. */
export const holderOf = (square: number): number => (cells[square] & HOLDER) - 1;

export const hold = (f: Fighter, width: number): void =>
  fill(f, (f.id + 1) | (f.status <= Status.Disabled ? f.side.mark << 16 : 0), width);

export const release = (f: Fighter, width: number): void => fill(f, 0, width);

const fill = ({ held, size }: Fighter, cell: number, width: number): void => {
  cells[held] = cell;
  if (size === 1) return;
  for (let row = 0, at = held; row < size; row++, at += width) {
    for (let column = 0; column < size; column++) cells[at + column] = cell;
  }
};

export const isFree = (f: Fighter, square: number, width: number): boolean =>
  holdsOnly(HOLDER, (f.id + 1) | 0, square, f.size, width);

export const isPassable = (f: Fighter, square: number, width: number): boolean =>
  holdsOnly(BLOCKER, f.side.mark << 16, square, f.size, width);

/** Negative unless a part of a cell is empty or holds `own`. */
const foreign = (square: number, part: number, own: number): number =>
  (0 - (cells[square] & part)) & (0 - ((cells[square] & part) ^ own));

/** Whether that part of each cell of a space is empty or holds `own`. */
const holdsOnly = (part: number, own: number, square: number, size: number, width: number): boolean => {
  if (size === 1) return foreign(square, part, own) >= 0;
  if (size > 2) return holdsOnlyThroughout(part, own, square, size, width);
  const below = (square + width) | 0;
  const top = foreign(square, part, own) | foreign((square + 1) | 0, part, own);
  return (top | foreign(below, part, own) | foreign((below + 1) | 0, part, own)) >= 0;
};

const holdsOnlyThroughout = (part: number, own: number, square: number, size: number, width: number): boolean => {
  for (let row = 0, at = square; row < size; row++, at += width) {
    for (let column = 0; column < size; column++) if (foreign(at + column, part, own) < 0) return false;
  }
  return true;
};

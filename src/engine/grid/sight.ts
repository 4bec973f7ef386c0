// Line of effect and cover. Lines run between points just inside the corners of squares.
import { Ground, type Space, type Terrain } from "./terrain.js";

/** A square is this many units wide, and its corner points lie one unit inside it. */
const UNITS = 16;
const CORNERS = [1, UNITS - 1];
const CACHED = 1 << 17;

export const enum Cover {
  None,
  Partial,
  Superior,
  Total,
}

export class Sight {
  /** A pair of squares plus 1, and its cover. A pair that lands on another's slot takes it over. */
  private pairs = new Int32Array(0);
  private covers = new Uint8Array(0);

  constructor(private readonly terrain: Terrain) {}

  joins(x: number, y: number, size: number, to: Space): boolean {
    return this.cover(x, y, size, to) !== Cover.Total;
  }

  /** The least cover that any square of `to` has from any square of the space at (x, y). */
  cover(x: number, y: number, size: number, to: Space): Cover {
    if (!this.terrain.hasWalls(x, y, size, to)) return Cover.None;
    const { width } = this.terrain;
    let least = Cover.Total;
    for (let a = 0; a < size * size; a++) {
      const from = (y + ((a / size) | 0)) * width + x + (a % size);
      for (let b = 0; b < to.size * to.size && least !== Cover.None; b++) {
        least = Math.min(least, this.between(from, (to.y + ((b / to.size) | 0)) * width + to.x + (b % to.size)));
      }
    }
    return least;
  }

  private between(from: number, to: number): Cover {
    if (this.pairs.length === 0) {
      this.pairs = new Int32Array(CACHED);
      this.covers = new Uint8Array(CACHED);
    }
    const pair = from * this.terrain.ground.length + to + 1;
    const slot = (pair + (pair >>> 17) * 7919) & (CACHED - 1);
    if (this.pairs[slot] !== pair) {
      this.pairs[slot] = pair;
      this.covers[slot] = this.trace(from, to);
    }
    return this.covers[slot];
  }

  /** From the best corner: one or two of the four lines blocked is cover, three is superior cover. */
  private trace(from: number, to: number): Cover {
    const { xs, ys } = this.terrain;
    let fewest = 4;
    for (let a = 0; a < 4 && fewest > 0; a++) {
      const x = xs[from] * UNITS + CORNERS[a & 1];
      const y = ys[from] * UNITS + CORNERS[a >> 1];
      let blocked = 0;
      for (let b = 0; b < 4; b++) {
        if (this.isBlocked(x, y, xs[to] * UNITS + CORNERS[b & 1], ys[to] * UNITS + CORNERS[b >> 1])) blocked++;
      }
      fewest = Math.min(fewest, blocked);
    }
    return fewest <= 1 ? fewest : fewest - 1;
  }

  /** A line is blocked by a wall that it enters, and where it would slip between two walls that meet at a corner. */
  private isBlocked(x0: number, y0: number, x1: number, y1: number): boolean {
    const { ground, width } = this.terrain;
    const dx = Math.abs(x1 - x0);
    const dy = Math.abs(y1 - y0);
    const across = x1 > x0 ? 1 : -1;
    const down = y1 > y0 ? width : -width;
    const end = ((y1 / UNITS) | 0) * width + ((x1 / UNITS) | 0);
    let at = ((y0 / UNITS) | 0) * width + ((x0 / UNITS) | 0);
    // How far along each axis the next grid line is.
    let toColumn = x1 > x0 ? UNITS - (x0 % UNITS) : x0 % UNITS;
    let toRow = y1 > y0 ? UNITS - (y0 % UNITS) : y0 % UNITS;
    while (ground[at] !== Ground.Wall) {
      if (at === end) return false;
      const order = toColumn * dy - toRow * dx;
      if (order === 0 && ground[at + across] === Ground.Wall && ground[at + down] === Ground.Wall) return true;
      if (order <= 0) {
        at += across;
        toColumn += UNITS;
      }
      if (order >= 0) {
        at += down;
        toRow += UNITS;
      }
    }
    return true;
  }
}

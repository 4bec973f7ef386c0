// Line of effect and cover. Cover goes by the corners of squares, line of effect by points just inside them.
import { Ground, type Space, type Terrain } from "./terrain.js";

/** A square is this many units wide, and its corner points lie one unit inside it. */
const UNITS = 16;
const CORNERS = [1, UNITS - 1];
const CACHED = 1 << 17;
/** A map of up to this many squares has room for every pair of them. */
const MOST_TABLED = 2048;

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

  /** On a small map, by pair of squares: the cover plus 1, once it is known. */
  private readonly table: Uint8Array;
  private readonly tabled: number;
  private readonly width: number;

  constructor(private readonly terrain: Terrain) {
    this.width = terrain.width;
    this.tabled = terrain.ground.length <= MOST_TABLED ? terrain.ground.length : 0;
    this.table = new Uint8Array(this.tabled * this.tabled);
  }

  joins(x: number, y: number, size: number, to: Space): boolean {
    // Line of effect between their first squares, as there mostly is, settles it for creatures of any size.
    const first = this.known(x, y, to);
    return (first >= 0 && first < Cover.Total) || this.cover(x, y, size, to) !== Cover.Total;
  }

  /** The least cover that any square of `to` has from any square of the space at (x, y). */
  cover(x: number, y: number, size: number, to: Space): Cover {
    const first = this.known(x, y, to);
    return first === Cover.None || (first > 0 && size + to.size === 2) ? first : this.leastCover(x, y, size, to);
  }

  /** The cover between two first squares, or -1 where the table does not have it. */
  private known(x: number, y: number, to: Space): number {
    const { width, tabled } = this;
    return tabled === 0 ? -1 : this.table[(y * width + x) * tabled + to.y * width + to.x] - 1;
  }

  private leastCover(x: number, y: number, size: number, to: Space): Cover {
    if (this.tabled === 0 && !this.terrain.hasWalls(x, y, size, to)) return Cover.None;
    const { width } = this;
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
    if (this.tabled > 0) {
      this.table[from * this.tabled + to] ||= 1 + this.trace(from, to);
      return this.table[from * this.tabled + to] - 1;
    }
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

  /** From the best corner: one or two of the four lines blocked is cover, more is superior cover. */
  private trace(from: number, to: number): Cover {
    const { terrain } = this;
    if (!terrain.hasWalls(terrain.xOf(from), terrain.yOf(from), 1, { x: terrain.xOf(to), y: terrain.yOf(to), size: 1 }))
      return Cover.None;
    if (!this.hasLineOfEffect(from, to)) return Cover.Total;
    let fewest = 3;
    for (let a = 0; a < 4 && fewest > 0; a++) {
      let blocked = 0;
      for (let b = 0; b < 4; b++) if (this.partsCorners(from, a, to, b)) blocked++;
      fewest = Math.min(fewest, blocked);
    }
    return fewest <= 1 ? fewest : fewest - 1;
  }

  /** Lines of effect start just inside the corners, or one could shoot along a wall's face at a creature behind it. */
  private hasLineOfEffect(from: number, to: number): boolean {
    const { terrain } = this;
    for (let a = 0; a < 4; a++) {
      const x = terrain.xOf(from) * UNITS + CORNERS[a & 1];
      const y = terrain.yOf(from) * UNITS + CORNERS[a >> 1];
      for (let b = 0; b < 4; b++) {
        if (!this.isBlocked(x, y, terrain.xOf(to) * UNITS + CORNERS[b & 1], terrain.yOf(to) * UNITS + CORNERS[b >> 1]))
          return true;
      }
    }
    return false;
  }

  /** Whether walls block the line from the true corner `a` of one square to the true corner `b` of another. */
  private partsCorners(from: number, a: number, to: number, b: number): boolean {
    const { terrain } = this;
    const { width } = terrain;
    const x = terrain.xOf(from) + (a & 1);
    const y = terrain.yOf(from) + (a >> 1);
    const dx = terrain.xOf(to) + (b & 1) - x;
    const dy = terrain.yOf(to) + (b >> 1) - y;
    // A corner goes by the square whose top-left one it is.
    const start = y * width + x;
    const end = start + dy * width + dx;
    if (this.slipsOut(start, a, dx, dy) || this.slipsOut(end, b, -dx, -dy)) return true;
    if (dy === 0) return this.followsSeam(Math.min(start, end), Math.max(start, end), 1, width);
    if (dx === 0) return this.followsSeam(Math.min(start, end), Math.max(start, end), width, 1);
    return this.isBlocked(x * UNITS, y * UNITS, (x + dx) * UNITS, (y + dy) * UNITS);
  }

  /** Where two walls meet at a square's own corner, a line from there must stay on that square's side of them. */
  private slipsOut(at: number, corner: number, dx: number, dy: number): boolean {
    return this.isPinched(at) && ((corner & 1 ? dx > 0 : dx < 0) || (corner >> 1 ? dy > 0 : dy < 0));
  }

  /** A line on the grid may graze a wall on one side, but not run between two. */
  private followsSeam(start: number, end: number, step: number, aside: number): boolean {
    for (let at = start; at < end; at += step) {
      if (this.areWalls(at, at - aside) || (at > start && this.isPinched(at))) return true;
    }
    return false;
  }

  private isPinched(at: number): boolean {
    const { width } = this.terrain;
    return this.areWalls(at, at - width - 1) || this.areWalls(at - 1, at - width);
  }

  private areWalls(one: number, other: number): boolean {
    const { ground } = this.terrain;
    return ground[one] === Ground.Wall && ground[other] === Ground.Wall;
  }

  /** A line is blocked by a wall that it enters, and where it would slip between two walls that meet at a corner. */
  private isBlocked(x0: number, y0: number, x1: number, y1: number): boolean {
    const { ground, width } = this.terrain;
    const dx = Math.abs(x1 - x0);
    const dy = Math.abs(y1 - y0);
    const across = x1 > x0 ? 1 : -1;
    const down = y1 > y0 ? width : -width;
    // An end that lies on the grid belongs to the square that the line crosses there.
    const left = x1 > x0 ? 0 : 1;
    const up = y1 > y0 ? 0 : 1;
    const end = (((y1 - 1 + up) / UNITS) | 0) * width + (((x1 - 1 + left) / UNITS) | 0);
    let at = (((y0 - up) / UNITS) | 0) * width + (((x0 - left) / UNITS) | 0);
    // How far along each axis the next grid line is.
    let toColumn = x1 > x0 ? UNITS - (x0 % UNITS) : x0 % UNITS || UNITS;
    let toRow = y1 > y0 ? UNITS - (y0 % UNITS) : y0 % UNITS || UNITS;
    while (ground[at] !== Ground.Wall) {
      if (at === end) return false;
      const order = toColumn * dy - toRow * dx;
      if (order === 0 && this.areWalls(at + across, at + down)) return true;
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

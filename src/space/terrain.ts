import { positive } from "../util/bits.js";
import { Sight } from "./sight.js";

export const enum Ground {
  Floor,
  Difficult,
  Wall,
}

export interface Battlefield {
  width: number;
  height: number;
  /** Row by row: 0 floor, 1 difficult, 2 wall. */
  ground: number[];
}

/** Anything that takes up squares: `x` and `y` are its top-left one. They come first in each, so that V8 reads all alike. */
export interface Space {
  x: number;
  y: number;
  size: number;
}

interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}

/** More squares than lie between any two on a map. */
export const FARTHEST = 511;

/** The steps across and down of the eight directions. */
export const ACROSS = [1, 0, -1, 0, 1, -1, -1, 1];
export const DOWN = [0, 1, 0, -1, 1, 1, -1, -1];
/** `ACROSS` and `DOWN`, each plus 1, in two bits apiece. */
const ACROSSES = 0b10_00_00_10_01_00_01_10;
const DOWNS = 0b00_00_10_10_00_01_10_01;
/** One octal digit for each of the nine squares around one, from the last. */
const DIRECTIONS = 0o415002736;

export const directionOf = (dx: number, dy: number): number =>
  (DIRECTIONS >> (Math.imul(dy, 9) + Math.imul(dx, 3) + 12)) & 7;

/** How many squares along one axis lie between two spaces, counting one of them: 1 where they touch. */
export const gap = (a: number, aSize: number, b: number, bSize: number): number =>
  positive((b - a - aSize + 1) | 0) | positive((a - b - bSize + 1) | 0);

/** The square for an index into the plan's own rows. */
export const squareOf = (index: number, { width }: Battlefield): number =>
  (Math.floor(index / width) + 1) * (width + 2) + (index % width) + 1;

/**
 * A map's walls and floors. A ring of wall is added around it, so that no step needs a bounds check, and a square
 * is `y * width + x`. Movement is counted in half squares, which makes alternating diagonals cost 3 each.
 */
export class Terrain {
  readonly width: number;
  readonly height: number;
  readonly ground: Uint8Array;
  /** A row is found by multiplying with this, which is exact on any map within the limit. */
  private readonly perRow: number;
  /** By top-left square: the largest space that fits there, and the largest that stands on plain floor. */
  readonly room: Uint8Array;
  readonly smooth: Uint8Array;
  /** By square: how far the nearest wall is, not counting the ring around the map. */
  readonly clearance: Uint8Array;
  /** Whether two walls anywhere meet only at a corner. Nothing else parts two creatures that touch. */
  readonly hasPinches: boolean;
  readonly diagonal: number;
  readonly sight: Sight;
  /** Running totals of the walls, and of all that is not floor, above and left of each square. */
  private readonly walls: Int32Array;
  private readonly obstacles: Int32Array;
  private readonly steps: Uint8Array[] = [];
  private readonly box: Box = { left: 0, top: 0, right: 0, bottom: 0 };

  constructor(
    plan: Battlefield,
    readonly alternates: boolean,
  ) {
    const width = plan.width + 2;
    this.width = width;
    this.height = plan.height + 2;
    this.diagonal = alternates ? 3 : 2;
    this.ground = new Uint8Array(width * this.height).fill(Ground.Wall);
    for (const [i, ground] of plan.ground.entries()) this.ground[squareOf(i, plan)] = ground;
    this.perRow = Math.ceil(2 ** 24 / width);
    this.room = this.largest((ground) => ground !== Ground.Wall);
    this.smooth = this.largest((ground) => ground === Ground.Floor);
    this.walls = this.totals((ground) => ground === Ground.Wall);
    this.obstacles = this.totals((ground) => ground !== Ground.Floor);
    this.clearance = this.clearances();
    this.sight = new Sight(this);
    const isOpen = (square: number) => this.room[square] > 0;
    this.hasPinches = this.ground.some(
      (_, at) =>
        isOpen(at) && [-1, 1].some((aside) => isOpen(at + width + aside) && !isOpen(at + aside) && !isOpen(at + width)),
    );
  }

  xOf(square: number): number {
    return (square - Math.imul(this.yOf(square), this.width)) | 0;
  }

  yOf(square: number): number {
    return Math.imul(square, this.perRow) >>> 24;
  }

  /** The square that a step in this direction leads to. */
  next(square: number, direction: number): number {
    const digit = direction << 1;
    return (square + Math.imul(((DOWNS >> digit) & 3) - 1, this.width) + ((ACROSSES >> digit) & 3) - 1) | 0;
  }

  /** In squares, for gaps along the two axes. */
  span(dx: number, dy: number): number {
    const far = (dx + positive((dy - dx) | 0)) | 0;
    return this.alternates === true ? (far + ((dx + dy - far) >> 1)) | 0 : far;
  }

  distance(a: Space, b: Space): number {
    return this.span(gap(a.x, a.size, b.x, b.size), gap(a.y, a.size, b.y, b.size));
  }

  /** Whether a space at (x, y) is within `reach` of another. A reach of two squares takes in the second diagonal. */
  isNear(x: number, y: number, size: number, other: Space, reach: number): boolean {
    const dx = gap(x, size, other.x, other.size);
    const dy = gap(y, size, other.y, other.size);
    return ((reach - dx) | (reach - dy)) >= 0 && (reach <= 2 || this.span(dx, dy) <= reach);
  }

  /** `isNear`, with line of effect. */
  reaches(x: number, y: number, size: number, other: Space, reach: number): boolean {
    return (
      this.isNear(x, y, size, other, reach) &&
      ((reach === 1 && this.hasPinches === false) || this.sight.joins(x, y, size, other))
    );
  }

  /** The top-left squares from which a space could be within `reach` of another, the ends left out. It holds until the next call. */
  around(other: Space, size: number, reach: number): Box {
    const { box } = this;
    box.left = Math.max(1, other.x - size - reach + 1);
    box.top = Math.max(1, other.y - size - reach + 1);
    box.right = Math.min(this.width, other.x + other.size + reach);
    box.bottom = Math.min(this.height, other.y + other.size + reach);
    return box;
  }

  /** What one step costs, or 0 where a wall or a wall's corner is in the way. */
  stepCost(from: number, dx: number, dy: number, size: number): number {
    const { room } = this;
    const to = from + dy * this.width + dx;
    if (room[to] < size) return 0;
    const isDiagonal = dx !== 0 && dy !== 0;
    if (isDiagonal && (room[from + dx] < size || room[to - dx] < size)) return 0;
    return (isDiagonal ? this.diagonal : 2) << (this.smooth[to] < size ? 1 : 0);
  }

  /** `stepCost` by square and direction, for one size. */
  stepsFor(size: number): Uint8Array {
    this.steps[size] ??= new Uint8Array(this.ground.length * 8).map((_, i) =>
      this.room[i >> 3] < size ? 0 : this.stepCost(i >> 3, ACROSS[i & 7], DOWN[i & 7], size),
    );
    return this.steps[size];
  }

  hasWalls(x: number, y: number, size: number, other: Space): boolean {
    return this.within(this.walls, x, y, size, other) > 0;
  }

  hasObstacles(x: number, y: number, size: number, other: Space): boolean {
    return this.within(this.obstacles, x, y, size, other) > 0;
  }

  /** The total in the least rectangle that holds both spaces. */
  private within(totals: Int32Array, x: number, y: number, size: number, other: Space): number {
    const left = x - positive(x - other.x) - 1;
    const right = x + size + positive(other.x + other.size - x - size) - 1;
    const top = (y - positive(y - other.y) - 1) * this.width;
    const bottom = (y + size + positive(other.y + other.size - y - size) - 1) * this.width;
    return totals[bottom + right] - totals[bottom + left] - totals[top + right] + totals[top + left];
  }

  private largest(allows: (ground: Ground) => boolean): Uint8Array {
    const { ground, width } = this;
    const sizes = new Uint8Array(ground.length);
    for (let at = ground.length - width - 2; at > width; at--) {
      if (allows(ground[at])) sizes[at] = 1 + Math.min(sizes[at + 1], sizes[at + width], sizes[at + width + 1]);
    }
    return sizes;
  }

  private clearances(): Uint8Array {
    const { ground, width, height } = this;
    const isInside = (at: number) =>
      this.xOf(at) > 0 && this.yOf(at) > 0 && this.xOf(at) < width - 1 && this.yOf(at) < height - 1;
    const far = ground.map((kind, at) => (kind === Ground.Wall && isInside(at) ? 0 : 254));
    for (const way of [1, -1]) {
      for (let at = way > 0 ? 0 : far.length - 1; at >= 0 && at < far.length; at += way) {
        if (!isInside(at)) continue;
        const behind = at - way * width;
        far[at] = Math.min(far[at], 1 + Math.min(far[at - way], far[behind - 1], far[behind], far[behind + 1]));
      }
    }
    return far;
  }

  private totals(counts: (ground: Ground) => boolean): Int32Array {
    const { ground, width } = this;
    const totals = new Int32Array(ground.length);
    for (let at = width; at < ground.length; at++) {
      if (this.xOf(at) > 0)
        totals[at] = +counts(ground[at]) + totals[at - 1] + totals[at - width] - totals[at - width - 1];
    }
    return totals;
  }
}

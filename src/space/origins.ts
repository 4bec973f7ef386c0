// Where an area at range can be put, as sets of bits. An origin is its square, or the square whose top-left corner
// it is; for a wall it is twice that, plus 1 where the wall runs down rather than across.

import { lowestBit } from "../util/bits.js";
import { reserve } from "../util/caches.js";
import { Area, type Shapes } from "./area.js";
import { BitSets, PAGE } from "./bit-sets.js";
import type { Space, Terrain } from "./terrain.js";

/** The origins for one shape at one range. */
export class OriginFinder {
  readonly sets = new BitSets();
  private readonly area = new Area();
  /** 0 where the origins are corners, and else 1. */
  readonly size: number;
  private readonly isWall: number;
  private readonly words: number;
  /** By size and square of a creature: the set of origins that catch it, or 0. */
  private readonly catchers: Int32Array[] = [];
  /** By size and square of a user, two to a word: the origins that have been tried, and those found out of its range. */
  private readonly tried = new Map<number, Int32Array>();

  constructor(
    private readonly terrain: Terrain,
    private readonly shapes: Shapes,
    like: Area,
    private readonly range: number,
    usesCorners: boolean,
  ) {
    this.area.copy(like);
    this.size = this.area.size =
      usesCorners && like.extent > 0 && (like.shape === "burst" || like.shape === "spread") ? 0 : 1;
    this.isWall = like.shape === "wall" ? 1 : 0;
    this.words = ((terrain.ground.length << this.isWall) + 31) >> 5;
  }

  isFor({ shape, extent }: Area, range: number): boolean {
    return extent === this.area.extent && shape === this.area.shape && range === this.range;
  }

  move(area: Area, origin: number): void {
    const { isWall } = this;
    area.x = this.terrain.xOf(origin >> isWall);
    area.y = this.terrain.yOf(origin >> isWall);
    area.size = this.size;
    area.dx = ~origin & isWall;
    area.dy = origin & isWall;
  }

  catching(f: Space): number {
    const square = f.y * this.terrain.width + f.x;
    this.catchers[f.size] ??= new Int32Array(this.terrain.ground.length);
    const sets = this.catchers[f.size];
    if (sets[square] === 0) sets[square] = this.find(f);
    return sets[square];
  }

  /** What is known of the range of a user that stands there. `testRange` adds to it. */
  rangeFrom({ x, y, size }: Space): Int32Array {
    const key = (y * this.terrain.width + x) * 256 + size;
    let known = this.tried.get(key);
    if (known === undefined) {
      known = new Int32Array(2 * this.words);
      reserve(known.byteLength);
      this.tried.set(key, known);
    }
    return known;
  }

  /** Tries these origins, and both ends of a wall, for range and line of effect. */
  testRange(user: Space, known: Int32Array, word: number, origins: number): void {
    const { area, terrain, range, isWall } = this;
    known[2 * word] |= origins;
    for (let bits = origins; bits !== 0; bits &= bits - 1) {
      this.move(area, word * 32 + lowestBit(bits));
      const { x, y, dx, dy, extent } = area;
      const isInRange =
        this.shapes.isInRange(area, user, range) &&
        (isWall === 0 || terrain.reaches(x + dx * (extent - 1), y + dy * (extent - 1), 1, user, range));
      if (!isInRange) known[2 * word + 1] |= 1 << lowestBit(bits);
    }
  }

  private find(f: Space): number {
    const { terrain, area, isWall } = this;
    const top = Math.max(1, f.y - area.extent);
    const bottom = Math.min(terrain.height, f.y + f.size + area.extent);
    const first = (((top * terrain.width) << isWall) >> 5) & -PAGE;
    const last = Math.min(this.words - 1, (((bottom * terrain.width) << isWall) >> 5) | (PAGE - 1));
    reserve(8 * (last + 1 - first));
    const set = this.sets.add(first, last + 1);
    for (let y = top; y < bottom; y++) {
      for (let x = Math.max(1, f.x - area.extent); x < Math.min(terrain.width, f.x + f.size + area.extent); x++) {
        for (let down = 0; down <= isWall && this.shapes.isOrigin(x, y, area.size); down++) {
          const origin = ((y * terrain.width + x) << isWall) + down;
          this.move(area, origin);
          const end = { x: x + area.dx * (area.extent - 1), y: y + area.dy * (area.extent - 1), size: 1 };
          if (isWall && (end.x >= terrain.width || end.y >= terrain.height || terrain.hasWalls(x, y, 1, end))) continue;
          if (this.shapes.touches(area, f.x, f.y, f.size)) this.sets.include(set, origin);
        }
      }
    }
    return set;
  }
}

// The ways to turn a close blast, cone or line, as sets of bits.
import { reserve } from "../util/caches.js";
import { Area, type Shapes } from "./area.js";
import { BitSets } from "./bit-sets.js";
import type { Space, Terrain } from "./terrain.js";

/** The facings for one shape and one size of user. Walls aside, what a facing covers is the same all over the map. */
export class Facings {
  /** By facing: where a blast is laid against its user, or the square on the rim that a cone or line is aimed at. */
  readonly xs: number[] = [];
  readonly ys: number[] = [];
  private readonly area = new Area();
  private readonly side: number;
  /** By square around the user: the facings that cover it. */
  private readonly covering: (Int32Array | null)[];
  readonly sets = new BitSets();
  private readonly slots: number[] = [];
  private readonly square: Space = { x: 0, y: 0, size: 1 };

  constructor(
    private readonly terrain: Terrain,
    private readonly shapes: Shapes,
    like: Area,
  ) {
    const { extent, size } = like;
    this.area.copy(like);
    this.area.x = this.area.y = extent;
    this.side = 2 * extent + size;
    this.covering = new Array(this.side ** 2).fill(null);
    const last = like.shape === "blast" ? size : size + extent - 1;
    for (let y = -extent; y <= last; y++) {
      for (let x = -extent; x <= last; x += x === -extent && y > -extent && y < last ? last + extent : 1) {
        this.xs.push(x);
        this.ys.push(y);
      }
    }
  }

  isFor({ shape, extent, size, width }: Area): boolean {
    return (
      extent === this.area.extent && shape === this.area.shape && size === this.area.size && width === this.area.width
    );
  }

  turn(area: Area, facing: number): void {
    area.dx = area.shape === "blast" ? this.xs[facing] : 2 * this.xs[facing] + 1 - area.size;
    area.dy = area.shape === "blast" ? this.ys[facing] : 2 * this.ys[facing] + 1 - area.size;
  }

  /** The facings that catch `f`. The set lasts until its `slot` is used again. */
  catching(user: Space, f: Space, slot: number): number {
    const { side, square } = this;
    const length = (this.xs.length + 31) >> 5;
    if (slot === this.slots.length) this.slots.push(this.sets.add(0, length));
    const set = this.slots[slot];
    const { words } = this.sets;
    for (let word = 0; word < length; word++) words[set + word] = 0;
    const left = user.x - this.area.extent;
    const top = user.y - this.area.extent;
    for (let y = Math.max(0, f.y - top); y < Math.min(side, f.y + f.size - top); y++) {
      for (let x = Math.max(0, f.x - left); x < Math.min(side, f.x + f.size - left); x++) {
        square.x = left + x;
        square.y = top + y;
        if (!this.terrain.sight.joins(user.x, user.y, user.size, square)) continue;
        const facings = this.covering[y * side + x] ?? this.find(x, y);
        for (let word = 0; word < length; word++) words[set + word] |= facings[word];
      }
    }
    return set;
  }

  private find(x: number, y: number): Int32Array {
    const facings = new Int32Array((this.xs.length + 31) >> 5);
    for (let facing = 0; facing < this.xs.length; facing++) {
      this.turn(this.area, facing);
      if (this.shapes.outlines(this.area, x, y)) facings[facing >> 5] |= 1 << facing;
    }
    reserve(200 + facings.byteLength);
    this.covering[y * this.side + x] = facings;
    return facings;
  }
}

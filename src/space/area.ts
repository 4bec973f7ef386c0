// The squares that an area covers.
import { Goal } from "./goal.js";
import { Cover } from "./sight.js";
import { gap, type Space, type Terrain } from "./terrain.js";

export type Shape = "burst" | "spread" | "blast" | "cone" | "line" | "wall";

/** An area as it was placed. */
export class Area implements Space {
  /**
   * The space that it comes from, and that needs line of effect to each square: its user's, unless it is at range.
   * With a size of 0 that is the top-left corner of a square, which sees what the open squares around it see.
   */
  x = 0;
  y = 0;
  size = 1;
  shape: Shape = "burst";
  /** Its radius, side or length. */
  extent = 0;
  /** A line's width. */
  width = 1;
  /**
   * A blast's top-left square from there; the direction of a cone or line, from the centre, in half squares;
   * a wall's direction from its first square.
   */
  dx = 0;
  dy = 0;

  copy(other: Area): void {
    this.shape = other.shape;
    this.extent = other.extent;
    this.width = other.width;
    this.centre(other);
    this.dx = other.dx;
    this.dy = other.dy;
  }

  centre(on: Space): void {
    this.x = on.x;
    this.y = on.y;
    this.size = on.size;
  }
}

export class Shapes {
  private readonly square: Space = { x: 0, y: 0, size: 1 };
  private readonly around: Goal;

  constructor(private readonly terrain: Terrain) {
    this.around = new Goal(terrain, true);
  }

  /** Whether the area covers any square of a space. */
  touches(area: Area, x: number, y: number, size: number): boolean {
    const { extent } = area;
    if (((extent - gap(x, size, area.x, area.size)) | (extent - gap(y, size, area.y, area.size))) < 0) return false;
    for (let row = y; row < y + size; row++) {
      for (let column = x; column < x + size; column++) if (this.covers(area, column, row)) return true;
    }
    return false;
  }

  /** Whether an area can come from this square, or with a size of 0 from its top-left corner. */
  isOrigin(x: number, y: number, size: number): boolean {
    const { room, width } = this.terrain;
    const at = y * width + x;
    if (size > 0) return room[at] > 0;
    const falling = Math.sign(room[at]) + Math.sign(room[at - width - 1]);
    const rising = Math.sign(room[at - 1]) + Math.sign(room[at - width]);
    // From between two open squares that touch only there, it would come out on both sides of a wall.
    return falling + rising > 0 && Math.abs(falling - rising) < 2;
  }

  /** Whether a user has the range and the line of effect for an area's origin. */
  isInRange(area: Area, user: Space, range: number): boolean {
    return this.fromAnySquare(area, (x, y) => this.terrain.reaches(x, y, 1, user, range));
  }

  /** How far an area's origin has to move to be on a space. */
  distance({ x, y, size }: Area, to: Space): number {
    const margin = size === 0 ? 1 : 0;
    const side = size + 2 * margin;
    return this.terrain.span(gap(x - margin, side, to.x, to.size), gap(y - margin, side, to.y, to.size));
  }

  /** The cover that a space has from an area's origin. */
  cover({ x, y, size }: Area, to: Space): Cover {
    const { sight, room, width } = this.terrain;
    if (size > 0) return sight.cover(x, y, size, to);
    let least = Cover.Total;
    for (let i = 0; i < 4 && least !== Cover.None; i++) {
      const column = x - (i & 1);
      const row = y - (i >> 1);
      if (room[row * width + column] > 0) least = Math.min(least | 0, sight.cover(column, row, 1, to) | 0);
    }
    return least;
  }

  private covers(area: Area, x: number, y: number): boolean {
    if (!this.outlines(area, x, y)) return false;
    const { square } = this;
    square.x = x;
    square.y = y;
    if (area.size === 0) return this.comesFromCorner(area, square);
    if (area.shape === "spread")
      return (
        !this.terrain.hasWalls(area.x, area.y, area.size, square) || this.walk(area, square) <= 2 * area.extent + 1
      );
    return this.terrain.sight.joins(area.x, area.y, area.size, square);
  }

  /** Whether an area would cover a square if there were no walls. */
  outlines(area: Area, x: number, y: number): boolean {
    const { shape, extent, dx, dy } = area;
    const across = x - area.x;
    const down = y - area.y;
    if (shape === "blast") return across >= dx && across < dx + extent && down >= dy && down < dy + extent;
    if (shape === "wall") {
      const along = across * dx + down * dy;
      return along >= 0 && along < extent && across * dy === down * dx;
    }
    if (this.terrain.span(gap(x, 1, area.x, area.size), gap(y, 1, area.y, area.size)) > extent) return false;
    return (shape !== "cone" && shape !== "line") || isAhead(area, x, y);
  }

  private comesFromCorner(area: Area, square: Space): boolean {
    const { terrain } = this;
    if (!terrain.hasWalls(area.x - +(square.x < area.x), area.y - +(square.y < area.y), 1, square)) return true;
    return area.shape === "spread" ? this.spreadsFromCorner(area, square) : this.cover(area, square) !== Cover.Total;
  }

  /** The step from a corner into a square beside it is a diagonal. */
  private spreadsFromCorner(area: Area, square: Space): boolean {
    const left = 2 * area.extent + 1 - this.terrain.diagonal;
    return this.fromAnySquare(area, (x, y) => this.walk({ x, y, size: 1 }, square) <= left);
  }

  /** A spread turns corners: it goes as far as one could walk, were all the ground even. In half squares. */
  private walk(from: Space, square: Space): number {
    this.around.set(square, from, 0, 0);
    return this.around.estimate(square.y * this.terrain.width + square.x);
  }

  /** Tries the origin square of an area at range, or the open squares around its corner. */
  private fromAnySquare({ x, y, size }: Area, test: (x: number, y: number) => boolean): boolean {
    const { room, width } = this.terrain;
    for (let row = y + size - 1; row <= y; row++) {
      for (let column = x + size - 1; column <= x; column++) {
        if (room[row * width + column] > 0 && test(column, row)) return true;
      }
    }
    return false;
  }
}

/** A cone is as wide as it is far; a line covers the squares whose centres lie within its width. */
const isAhead = ({ shape, width, x: fromX, y: fromY, size, dx, dy }: Area, x: number, y: number): boolean => {
  const px = 2 * (x - fromX) + 1 - size;
  const py = 2 * (y - fromY) + 1 - size;
  const along = px * dx + py * dy;
  const aside = px * dy - py * dx;
  if (along <= 0) return false;
  if (shape === "cone") return 2 * Math.abs(aside) <= along;
  // A narrow line takes both squares that it runs between; a wide one would then be a square too wide.
  return aside * aside < width * width * (dx * dx + dy * dy) + +(width === 1);
};

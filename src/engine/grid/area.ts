// The squares that an area covers.
import type { Range } from "../program.js";
import { Goal } from "./goal.js";
import { gap, type Space, type Terrain } from "./terrain.js";

export type Shape = NonNullable<Range["area"]>["shape"];

/** An area as it was placed. */
export class Area implements Space {
  shape: Shape = "burst";
  /** Its radius, side or length. */
  extent = 0;
  /** The space that it comes from, and that needs line of effect to each square: its user's, unless it is at range. */
  x = 0;
  y = 0;
  size = 1;
  /**
   * A blast's top-left square from there; the direction of a cone or line, from the centre, in half squares;
   * a wall's direction from its first square.
   */
  dx = 0;
  dy = 0;

  copy(other: Area): void {
    this.shape = other.shape;
    this.extent = other.extent;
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

  private covers(area: Area, x: number, y: number): boolean {
    if (!this.outlines(area, x, y)) return false;
    const { square } = this;
    square.x = x;
    square.y = y;
    if (area.shape === "spread") return this.spreadsTo(area, square);
    return this.terrain.sight.joins(area.x, area.y, area.size, square);
  }

  /** Whether it would cover a square if there were no walls. */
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

  /** A spread turns corners: it goes as far as one could walk, were all the ground even. */
  private spreadsTo(area: Area, square: Space): boolean {
    if (!this.terrain.hasWalls(area.x, area.y, area.size, square)) return true;
    this.around.set(square, area, 0, 0);
    return this.around.estimate(square.y * this.terrain.width + square.x) <= 2 * area.extent + 1;
  }
}

/** A cone is as wide as it is far; a line is one square wide. */
function isAhead({ shape, x: fromX, y: fromY, size, dx, dy }: Area, x: number, y: number): boolean {
  const px = 2 * (x - fromX) + 1 - size;
  const py = 2 * (y - fromY) + 1 - size;
  const along = px * dx + py * dy;
  const aside = px * dy - py * dx;
  if (along <= 0) return false;
  return shape === "cone" ? 2 * Math.abs(aside) <= along : aside * aside <= dx * dx + dy * dy;
}

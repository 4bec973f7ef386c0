import type { Fighter } from "../fighter.js";
import { remember } from "../remember.js";
import type { Board } from "./board.js";
import { Heap } from "./heap.js";
import { directionOf, gap, type Space, type Terrain } from "./terrain.js";

export const UNREACHABLE = 0xffff;
/** How many squares of distance fields are kept: 32 MB. */
const MOST_KEPT = 2 ** 24;

/** On a map of up to this many squares, whole fields are cheap enough to use always. */
const SMALL = 1200;
/** A search also looks at the squares one step past its budget. */
const MARGIN = 12;

/** What it costs to come within reach of a target over the terrain alone, from every square up to `radius`. */
interface Field {
  costs: Uint16Array;
  radius: number;
}

/** Being within reach of a target, and a lower bound on what that costs from any square. */
export class Goal {
  private readonly target: Space = { x: 0, y: 0, size: 1 };
  private size = 1;
  private reach = 1;
  /** Null where nothing lies between, so that geometry gives the cost. */
  costs: Uint16Array | null = null;
  private readonly fields = new Map<number, (Field | null)[]>();
  private kept = 0;
  private readonly heap = new Heap();

  constructor(
    private readonly terrain: Terrain,
    /** Whether difficult terrain counts as floor. */
    private readonly isEven = false,
  ) {}

  /** Estimates will be exact for the terrain on every square within `budget` of the mover. */
  set(mover: Space, target: Space, reach: number, budget: number): void {
    const { terrain } = this;
    this.target.x = target.x;
    this.target.y = target.y;
    this.target.size = target.size;
    this.size = mover.size;
    this.reach = Math.min(reach, 511);
    this.costs = null;
    const isSmall = terrain.ground.length <= SMALL;
    if (!isSmall && !terrain.hasObstacles(mover.x, mover.y, mover.size, target)) return;
    const kind = (this.reach * 256 + target.size) * 256 + mover.size;
    const fields = this.fields.get(kind) ?? remember(this.fields, kind, new Array(terrain.ground.length).fill(null));
    const square = target.y * terrain.width + target.x;
    const start = mover.y * terrain.width + mover.x;
    let field = fields[square];
    // Walking a step backwards can cost twice as much as walking it forwards.
    while (field === null || (field.radius < UNREACHABLE && field.costs[start] + 2 * budget + MARGIN > field.radius)) {
      if (++this.kept * terrain.ground.length > MOST_KEPT) {
        this.fields.clear();
        this.kept = 0;
      }
      const radius = Math.max(2 * (field?.radius ?? 0), 3 * terrain.distance(mover, target) + 2 * budget + 2 * MARGIN);
      field = this.flood(isSmall ? UNREACHABLE : radius);
      fields[square] = field;
    }
    this.costs = field.costs;
  }

  /** False where no free square that meets it is near enough. A long reach has too many such squares to look at. */
  hasRoom(board: Board, mover: Fighter, budget: number, accepts: ((square: number) => boolean) | null): boolean {
    const { terrain, target, size, reach } = this;
    if (reach > 2) return true;
    const { width, room } = terrain;
    const left = Math.max(1, target.x - size - reach + 1);
    const right = Math.min(width, target.x + target.size + reach);
    const bottom = Math.min(terrain.height, target.y + target.size + reach);
    for (let y = Math.max(1, target.y - size - reach + 1); y < bottom; y++) {
      for (let x = left; x < right; x++) {
        const square = y * width + x;
        const cost = 2 * terrain.span(gap(x, 1, mover.x, 1), gap(y, 1, mover.y, 1));
        if (cost > budget || room[square] < size || this.estimate(square) !== 0 || !board.isFree(mover, square))
          continue;
        if (accepts === null || accepts(square)) return true;
      }
    }
    return false;
  }

  estimate(square: number): number {
    return this.costs === null ? this.geometric(square) : this.costs[square];
  }

  /** What it would cost with nothing in the way. */
  geometric(square: number): number {
    const { terrain, target, reach, size } = this;
    const dx = gap(terrain.xs[square], size, target.x, target.size);
    const dy = gap(terrain.ys[square], size, target.y, target.size);
    const far = Math.max(dx, dy);
    if (!terrain.alternates) return 2 * Math.max(0, far - reach);
    const near = Math.min(dx, dy);
    if (reach <= 2) return 2 * Math.max(0, far - reach) + Math.max(0, near - reach);
    return Math.max(0, 2 * far + near - 2 * reach - 1);
  }

  isMet(square: number): boolean {
    const { terrain } = this;
    return terrain.reaches(terrain.xs[square], terrain.ys[square], this.size, this.target, this.reach);
  }

  /** Which way the target lies. */
  direction(square: number): number {
    const { target, terrain } = this;
    const across = 2 * (target.x - terrain.xs[square]) + target.size - this.size;
    const down = 2 * (target.y - terrain.ys[square]) + target.size - this.size;
    return directionOf((across >> 31) | (-across >>> 31), (down >> 31) | (-down >>> 31));
  }

  private flood(radius: number): Field {
    const { terrain, target, size, reach, heap } = this;
    const { width, room } = terrain;
    const costs = new Uint16Array(room.length).fill(UNREACHABLE);
    heap.size = 0;
    for (
      let y = Math.max(1, target.y - size - reach);
      y < Math.min(terrain.height, target.y + target.size + reach);
      y++
    ) {
      for (let x = Math.max(1, target.x - size - reach); x < Math.min(width, target.x + target.size + reach); x++) {
        const square = y * width + x;
        if (room[square] < size || !this.isMet(square)) continue;
        costs[square] = 0;
        heap.push(square);
      }
    }
    while (heap.size > 0) {
      const to = heap.pop();
      if (costs[to] > radius) return { costs, radius };
      for (let way = 0; way < 9; way++) {
        const dx = (way % 3) - 1;
        const dy = ((way / 3) | 0) - 1;
        const from = to - dy * width - dx;
        let step = from === to || room[from] < size ? 0 : terrain.stepCost(from, dx, dy, size);
        if (this.isEven && step > terrain.diagonal) step >>= 1;
        if (step === 0 || costs[to] + step >= costs[from]) continue;
        costs[from] = costs[to] + step;
        heap.push(costs[from] * 2 ** 20 + from);
      }
    }
    return { costs, radius: UNREACHABLE };
  }
}

import { Heap } from "./heap.js";
import { gap, type Space, type Terrain } from "./terrain.js";

export const UNREACHABLE = 0xffff;
/** How many squares of distance fields are kept: 32 MB. */
const MOST_KEPT = 2 ** 24;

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
  private costs: Uint16Array | null = null;
  private readonly fields = new Map<number, Field>();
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
    if (!terrain.hasObstacles(mover.x, mover.y, mover.size, target)) return;
    const key = (((target.y * terrain.width + target.x) * 512 + this.reach) * 256 + target.size) * 256 + mover.size;
    const start = mover.y * terrain.width + mover.x;
    let field = this.fields.get(key);
    // Walking a step backwards can cost twice as much as walking it forwards.
    while (field === undefined || (field.radius < UNREACHABLE && field.costs[start] + 2 * budget > field.radius)) {
      if (this.fields.size * terrain.ground.length > MOST_KEPT) this.fields.clear();
      field = this.flood(Math.max(2 * (field?.radius ?? 0), 3 * terrain.distance(mover, target) + 2 * budget + 16));
      this.fields.set(key, field);
    }
    this.costs = field.costs;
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

  /** Which way the target lies along each axis. */
  across(square: number): number {
    return Math.sign(2 * (this.target.x - this.terrain.xs[square]) + this.target.size - this.size);
  }

  down(square: number): number {
    return Math.sign(2 * (this.target.y - this.terrain.ys[square]) + this.target.size - this.size);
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

import { reserve, track } from "../util/caches.js";
import { remember } from "../util/remember.js";
import { flood, UNREACHABLE } from "./flood.js";
import { directionOf, FARTHEST, gap, type Space, type Terrain } from "./terrain.js";

/** On a map of up to this many squares, whole fields are cheap enough to use always. */
const SMALL = 1200;
/** A search also looks at the squares one step past its budget. */
const MARGIN = 12;

/** The distance fields for one reach and one pair of sizes: by the target's square, where each starts, or 0. */
interface FieldSet {
  key: number;
  starts: Int32Array;
}

const RECENT = 31;
const NO_FIELDS: FieldSet = { key: 0, starts: new Int32Array(0) };

/** Being within reach of a target, and a lower bound on what that costs from any square. */
export class Goal {
  readonly target: Space = { x: 0, y: 0, size: 1 };
  private size = 1;
  reach = 1;
  /**
   * Distance fields, one after another. Each says what it costs to come within reach of a target over the terrain
   * alone, from
   * every square up to a radius, which stands before it.
   */
  private costs = new Uint16Array(0);
  private filled = 0;
  /** Where the field in use starts; 0 where nothing lies between, so that geometry gives the cost. */
  private field = 0;
  private readonly fieldSets = new Map<number, FieldSet>();
  private readonly recent: FieldSet[] = new Array(RECENT).fill(NO_FIELDS);
  private readonly isSmall: boolean;

  constructor(
    readonly terrain: Terrain,
    /** Whether difficult terrain counts as floor. */
    private readonly isEven = false,
  ) {
    this.isSmall = terrain.ground.length <= SMALL;
    track(this);
  }

  /** Keeps only the field in use. */
  forget(): void {
    this.fieldSets.clear();
    this.recent.fill(NO_FIELDS);
    this.costs =
      this.field === 0 ? new Uint16Array(0) : this.costs.slice(this.field - 1, this.field + this.terrain.ground.length);
    this.filled = this.costs.length;
    this.field = Math.min(1, this.field);
  }

  /** Estimates will be exact for the terrain on every square within `budget` of the mover. */
  set(mover: Space, target: Space, reach: number, budget: number): void {
    const { terrain } = this;
    this.target.x = target.x;
    this.target.y = target.y;
    this.target.size = target.size;
    this.size = mover.size;
    this.reach = Math.min(reach | 0, FARTHEST);
    this.field = 0;
    if (this.isSmall === false && !terrain.hasObstacles(mover.x, mover.y, mover.size, target)) return;
    const key = (this.reach << 16) | (target.size << 8) | mover.size;
    const kind = this.recent[key % RECENT];
    const { starts } = kind.key === key ? kind : this.fieldSetOf(key);
    this.field = starts[target.y * terrain.width + target.x];
    if (this.field === 0 || this.isSmall === false) this.widen(starts, mover, budget);
  }

  private fieldSetOf(key: number): FieldSet {
    const { fieldSets, terrain } = this;
    if (!fieldSets.has(key)) reserve(4 * terrain.ground.length);
    const kind = fieldSets.get(key) ?? remember(fieldSets, key, { key, starts: new Int32Array(terrain.ground.length) });
    this.recent[key % RECENT] = kind;
    return kind;
  }

  /** Floods until the field takes in all that the mover could look at. */
  private widen(starts: Int32Array, mover: Space, budget: number): void {
    const { terrain, target } = this;
    for (;;) {
      const radius = this.field === 0 ? 0 : this.costs[this.field - 1];
      // Walking a step backwards can cost twice as much as walking it forwards.
      const needed = this.costs[this.field + mover.y * terrain.width + mover.x] + 2 * budget + MARGIN;
      if (radius === UNREACHABLE || (radius > 0 && needed <= radius)) return;
      if (this.field === 0) this.field = this.makeRoom();
      starts[target.y * terrain.width + target.x] = this.field;
      const wider = Math.max(2 * radius, 3 * terrain.distance(mover, target) + 2 * budget + 2 * MARGIN);
      this.costs[this.field - 1] = this.fill(this.isSmall ? UNREACHABLE : Math.min(UNREACHABLE, wider));
    }
  }

  /** Gives the start of a new field. */
  private makeRoom(): number {
    const length = this.terrain.ground.length + 1;
    reserve(2 * length);
    if (this.filled + length > this.costs.length) {
      const costs = new Uint16Array(2 * (this.filled + length));
      costs.set(this.costs);
      this.costs = costs;
    }
    this.filled += length;
    return this.filled - length + 1;
  }

  estimate(square: number): number {
    return this.field === 0 ? this.geometric(square) : this.costs[(this.field + square) | 0];
  }

  /** What it would cost with nothing in the way. */
  geometric(square: number): number {
    const { terrain, target, reach, size } = this;
    const dx = gap(terrain.xOf(square), size, target.x, target.size);
    const dy = gap(terrain.yOf(square), size, target.y, target.size);
    const far = Math.max(dx, dy);
    if (!terrain.alternates) return 2 * Math.max(0, far - reach);
    const near = Math.min(dx, dy);
    if (reach <= 2) return 2 * Math.max(0, far - reach) + Math.max(0, near - reach);
    return Math.max(0, 2 * far + near - 2 * reach - 1);
  }

  isMet(square: number): boolean {
    return this.field === 0 ? this.isInReach(square) : this.estimate(square) === 0;
  }

  private isInReach(square: number): boolean {
    const { terrain } = this;
    return terrain.reaches(terrain.xOf(square), terrain.yOf(square), this.size, this.target, this.reach);
  }

  /** Which way the target lies. */
  direction(square: number): number {
    const { target, terrain } = this;
    const across = (((target.x - terrain.xOf(square)) << 1) + target.size - this.size) | 0;
    const down = (((target.y - terrain.yOf(square)) << 1) + target.size - this.size) | 0;
    return directionOf((across >> 31) | ((0 - across) >>> 31), (down >> 31) | ((0 - down) >>> 31));
  }

  /** Fills the field in use, and gives how far it holds. */
  private fill(radius: number): number {
    const { terrain, target, size, reach } = this;
    const { width, room } = terrain;
    const ends: number[] = [];
    const { left, top, right, bottom } = terrain.around(target, size, reach);
    for (let y = top; y < bottom; y++) {
      for (let square = y * width + left; square < y * width + right; square++)
        if (room[square] >= size && this.isInReach(square)) ends.push(square);
    }
    return flood(terrain, this.costs.subarray(this.field, this.field + room.length), ends, size, radius, this.isEven);
  }
}

import type { Battle } from "../battle.js";
import { Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { List } from "../list.js";
import type { Battlefield } from "../program.js";
import { flanks, isThreatened } from "./flanking.js";
import { Goal } from "./goal.js";
import { Placer } from "./placer.js";
import { Route } from "./route.js";
import { ACROSS, DOWN, directionOf, gap, type Space, Terrain } from "./terrain.js";

/** A map with creatures on it. */
export class Board {
  readonly terrain: Terrain;
  readonly goal: Goal;
  readonly route: Route;
  readonly placer: Placer;
  /** By square: the id, plus 1, of the creature that holds it. */
  readonly holders: Int16Array;
  /** The eight directions, in the order that settles ties in this combat. */
  readonly directions = new Uint8Array(8);
  /** By holder: its side plus 1 where it stands in the way of other sides, else 0. */
  private readonly blockers = new Int16Array(2 ** 15);
  /** Counts what could change where an area is best placed. */
  changes = 0;
  readonly lastNearest = { seeker: -1, changes: -1, enemy: null as Fighter | null };
  private orientation = 0;
  /** Who is looking for a square and against whom, for the tests below, which are made once to spare allocation. */
  seeker!: Fighter;
  sought!: Fighter;
  readonly isFlank = (square: number): boolean => flanks(this.battle, this, this.seeker, square, this.sought);
  readonly isOutOfHarm = (square: number): boolean => {
    const { zones } = this.battle;
    for (let i = 0; i < zones.size; i++) {
      if (zones.items[i].harms(this.seeker) && zones.items[i].covers(this.seeker, square)) return false;
    }
    return true;
  };
  readonly isOutOfMelee = (square: number): boolean => !isThreatened(this.battle, this, this.seeker, square);

  constructor(
    readonly battle: Battle,
    readonly plan: Battlefield,
  ) {
    this.terrain = new Terrain(plan, battle.rules.movement.diagonals === "alternating");
    this.holders = new Int16Array(this.terrain.ground.length);
    this.goal = new Goal(this.terrain);
    this.route = new Route(this);
    this.placer = new Placer(this);
  }

  /**
   * Each combat settles ties between equally good squares from one of the map's eight reflections and rotations,
   * chosen at random, so that no figure depends on which way round the map was drawn.
   */
  open(roster: Fighter[], squares: number[], orientation: number): void {
    this.orient(orientation);
    for (let i = 0; i < roster.length; i++) {
      roster[i].held = -1;
      this.notice(roster[i]);
      if (roster[i].status < Status.Dead) this.moveTo(roster[i], squares[i]);
    }
  }

  /** Leaves the map empty for its next fight. */
  close(order: List<Fighter>): void {
    for (let i = 0; i < order.size; i++) this.lift(order.items[i]);
  }

  private orient(orientation: number): void {
    this.orientation = orientation;
    for (let way = 0; way < 8; way++) {
      const isTurned = (orientation & 4) !== 0;
      const dx = (isTurned ? DOWN[way] : ACROSS[way]) * (orientation & 1 ? -1 : 1);
      this.directions[way] = directionOf(dx, (isTurned ? ACROSS[way] : DOWN[way]) * (orientation & 2 ? -1 : 1));
    }
  }

  /** The order of a point or direction among ties. */
  rankOf(x: number, y: number): number {
    const across = this.orientation & 1 ? -x : x;
    const down = this.orientation & 2 ? -y : y;
    return this.orientation & 4 ? across * 2048 + down : down * 2048 + across;
  }

  /** Moves a creature. While it passes through another's space it goes on holding the last square that was free. */
  moveTo(f: Fighter, square: number): void {
    this.changes++;
    f.square = square;
    f.x = this.terrain.xs[square];
    f.y = this.terrain.ys[square];
    if (!this.isFree(f, square)) return;
    this.lift(f);
    f.held = square;
    this.mark(f, f.id + 1);
  }

  /** Its status has changed. The dead take up no room. */
  notice(f: Fighter): void {
    this.changes++;
    this.blockers[f.id + 1] = f.status <= Status.Disabled ? f.troop.plan.side + 1 : 0;
    if (f.status >= Status.Dead) this.lift(f);
  }

  private lift(f: Fighter): void {
    if (f.held >= 0) this.mark(f, 0);
    f.held = -1;
  }

  /** How far it would be from another if it stood on this square. */
  distanceAt(f: Fighter, square: number, other: Space): number {
    const { xs, ys } = this.terrain;
    return this.terrain.span(
      gap(xs[square], f.size, other.x, other.size),
      gap(ys[square], f.size, other.y, other.size),
    );
  }

  /** Whether it could end a move there, walls aside. */
  isFree(f: Fighter, square: number): boolean {
    if (f.size > 1) return this.isAllFree(f, square);
    const holder = this.holders[square];
    return holder === 0 || holder === f.id + 1;
  }

  private isAllFree({ size, id }: Fighter, square: number): boolean {
    const { holders } = this;
    const { width } = this.terrain;
    for (let row = 0, at = square; row < size; row++, at += width) {
      for (let column = 0; column < size; column++) {
        const holder = holders[at + column];
        if (holder !== 0 && holder !== id + 1) return false;
      }
    }
    return true;
  }

  /** Whether it can be put there: free, and not inside an enemy's conjuration. */
  isOpen(f: Fighter, square: number): boolean {
    const { zones } = this.battle;
    for (let i = 0; i < zones.size; i++) {
      const zone = zones.items[i];
      if (zone.plan.terrain === "solid" && zone.hinders(f) && zone.covers(f, square)) return false;
    }
    return this.isFree(f, square);
  }

  /** Whether another creature that is on its feet holds any of the squares that it would take up there. */
  isCrowded({ size, id }: Fighter, square: number): boolean {
    for (let i = 0; i < size * size; i++) {
      const holder = this.holders[square + ((i / size) | 0) * this.terrain.width + (i % size)] - 1;
      if (holder >= 0 && holder !== id && this.battle.fighters[holder].status <= Status.Disabled) return true;
    }
    return false;
  }

  /** Allies and the fallen can be walked past; a standing enemy cannot. */
  isPassable(f: Fighter, square: number): boolean {
    return (f.size === 1 && this.holders[square] === 0) || this.letPass(f, square);
  }

  private letPass({ size, troop }: Fighter, square: number): boolean {
    const { holders, blockers } = this;
    const { width } = this.terrain;
    const own = troop.plan.side + 1;
    for (let row = 0, at = square; row < size; row++, at += width) {
      for (let column = 0; column < size; column++) {
        const blocker = blockers[holders[at + column]];
        if (blocker !== 0 && blocker !== own) return false;
      }
    }
    return true;
  }

  /** The free square nearest to another creature and in its line of effect, or -1. */
  freeSquareNear(f: Fighter, other: Fighter): number {
    const { terrain } = this;
    const farthest = Math.max(terrain.width, terrain.height);
    for (let ring = 1; ring < farthest; ring++) {
      let best = -1;
      let bestRank = Infinity;
      for (
        let y = Math.max(1, other.y - f.size - ring + 1);
        y < Math.min(terrain.height, other.y + other.size + ring);
        y++
      ) {
        for (
          let x = Math.max(1, other.x - f.size - ring + 1);
          x < Math.min(terrain.width, other.x + other.size + ring);
          x++
        ) {
          const square = y * terrain.width + x;
          if (terrain.room[square] < f.size || this.rankOf(x, y) >= bestRank || !this.isOpen(f, square)) continue;
          if (!terrain.sight.joins(x, y, f.size, other)) continue;
          best = square;
          bestRank = this.rankOf(x, y);
        }
      }
      if (best >= 0) return best;
    }
    return -1;
  }

  private mark(f: Fighter, holder: number): void {
    if (f.size === 1) {
      this.holders[f.held] = holder;
      return;
    }
    for (let row = 0, at = f.held; row < f.size; row++, at += this.terrain.width) {
      for (let column = 0; column < f.size; column++) this.holders[at + column] = holder;
    }
  }
}

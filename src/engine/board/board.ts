import type { Goal } from "../../space/goal.js";
import { Orientation } from "../../space/orientation.js";
import { Route } from "../../space/route.js";
import { Site } from "../../space/site.js";
import type { Battlefield } from "../../space/terrain.js";
import { gap, type Space, type Terrain } from "../../space/terrain.js";
import type { List } from "../../util/list.js";
import type { Battle } from "../battle.js";
import { Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { BoardState } from "../state/battle.js";
import { resetFighterOnMap } from "../state/reset.generated.js";
import { Cells } from "./cells.js";
import { flanks, isThreatened } from "./flanking.js";
import { Footing } from "./footing.js";
import { Horizon } from "./horizon.js";
import { Placer } from "./placer.js";

/** A map with creatures on it. */
export class Board extends BoardState {
  readonly site: Site;
  readonly terrain: Terrain;

  readonly goal: Goal;
  readonly footing: Footing;
  readonly route: Route;
  readonly horizon: Horizon;
  readonly placer: Placer;
  /** Whether a move can be split round an action. */
  readonly splitsMoves: boolean;

  /** Counts turns, moves and falls: what could change where an area is best placed. */
  changes = 0;
  readonly lastNearest = { seeker: -1, changes: -1, enemy: null as Fighter | null };
  /** The creature that is looking for a square, and its target. The tests below read them, to spare allocation. */
  seeker: Fighter;
  sought: Fighter;
  readonly isFlank = (square: number): boolean => flanks(this.battle, this, this.seeker, square, this.sought);
  readonly isOutOfHarm = (square: number): boolean => this.harmsAt(square) === 0;
  readonly isOutOfMelee = (square: number): boolean => !isThreatened(this.battle, this, this.seeker, square);

  constructor(
    readonly battle: Battle,
    plan: Battlefield,
  ) {
    super();
    this.seeker = this.sought = battle.fighters[0];
    this.site = Site.of(plan, battle.rules.movement);
    this.terrain = this.site.terrain;
    this.cells = new Cells(this.terrain.width, this.terrain.height);
    this.splitsMoves = battle.rules.movement.splits;
    this.footing = new Footing(this);
    this.goal = this.site.goal;
    this.horizon = new Horizon(this);
    this.route = new Route(this.terrain, this.goal, this.footing);
    this.placer = new Placer(this);
  }

  /** Puts the creatures on their starting squares. `orientation` is from 0 to 7. */
  open(roster: Fighter[], squares: number[], orientation: number): void {
    this.orientation = Orientation.of(orientation);

    for (let i = 0; i < roster.length; i++) {
      resetFighterOnMap(roster[i]);
      if (roster[i].status < Status.Dead) this.moveTo(roster[i], squares[i]);
    }
  }

  /** Leaves the map empty for its next fight. */
  close(order: List<Fighter>): void {
    for (let i = 0; i < order.size; i++) this.lift(order.items[i]);
  }

  /** Moves a creature. While it passes through another's space it goes on holding the last square that was free. */
  moveTo(f: Fighter, square: number): void {
    this.changes++;
    f.square = square;
    f.x = this.terrain.xOf(square);
    f.y = this.terrain.yOf(square);
    if (!this.isFree(f, square)) return;
    this.lift(f);
    f.held = square;
    this.cells.hold(f);
  }

  /** Must follow any change to a creature's status. The dead take up no room. */
  notice(f: Fighter): void {
    this.changes++;
    if (f.status >= Status.Dead) this.lift(f);
    else if (f.held >= 0) this.cells.hold(f);
  }

  private lift(f: Fighter): void {
    if (f.held >= 0) this.cells.release(f);
    f.held = -1;
  }

  /** How far a creature would be from another if it stood on this square. */
  distanceAt(f: Fighter, square: number, other: Space): number {
    const { terrain } = this;
    return this.terrain.span(
      gap(terrain.xOf(square), f.size, other.x, other.size),
      gap(terrain.yOf(square), f.size, other.y, other.size),
    );
  }

  /** Whether a creature could end a move there, walls aside. */
  isFree(f: Fighter, square: number): boolean {
    return this.cells.isFree(f, square);
  }

  /** Whether a creature can be put on a square: free, and not inside an enemy's conjuration. */
  isOpen(f: Fighter, square: number): boolean {
    const { zones } = this.battle;
    for (let i = 0; i < zones.size; i++) {
      const zone = zones.items[i];
      if (zone.plan.terrain === "solid" && zone.hinders(f) && zone.covers(f, square)) return false;
    }
    return this.isFree(f, square);
  }

  /** Whether anyone else who is standing holds a square of the space that a creature would take up there. */
  isCrowded({ size, id }: Fighter, square: number): boolean {
    for (let i = 0; i < size * size; i++) {
      const holder = this.cells.holderOf(square + ((i / size) | 0) * this.terrain.width + (i % size));
      if (holder >= 0 && holder !== id && this.battle.fighters[holder].status <= Status.Disabled) return true;
    }
    return false;
  }

  /** How many zones would harm the `seeker` on this square. */
  harmsAt(square: number): number {
    const { items, size } = this.battle.zones;
    let count = 0;
    for (let i = 0; i < size; i++) if (items[i].harms(this.seeker) && items[i].covers(this.seeker, square)) count++;
    return count;
  }

  /** Allies and the fallen can be walked past; a standing enemy cannot. */
  isPassable(f: Fighter, square: number): boolean {
    return this.cells.isPassable(f, square);
  }

  /** The free square nearest to another creature and in its line of effect, or -1. */
  freeSquareNear(f: Fighter, other: Fighter): number {
    const { terrain } = this;
    const farthest = Math.max(terrain.width, terrain.height);
    for (let ring = 1; ring < farthest; ring++) {
      let best = -1;
      let bestRank = Infinity;
      const { left, top, right, bottom } = terrain.around(other, f.size, ring);
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) {
          const square = y * terrain.width + x;
          if (terrain.room[square] < f.size || this.orientation.rankOf(x, y) >= bestRank || !this.isOpen(f, square))
            continue;
          if (!terrain.sight.joins(x, y, f.size, other)) continue;
          best = square;
          bestRank = this.orientation.rankOf(x, y);
        }
      }
      if (best >= 0) return best;
    }
    return -1;
  }
}

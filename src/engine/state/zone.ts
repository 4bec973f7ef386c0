import { Area } from "../../space/area.js";
import { List } from "../../util/list.js";
import type { Fighter } from "../fighter.js";
import { isOnSide } from "../formulas/creatures.js";
import type { ZonePlan } from "../program.js";
import type { Lasting } from "../sheets/lasting.js";

const REMEMBERED = 256;

/** A lingering area that is in play. */
export class Zone {
  readonly inside = new List<Fighter>();
  /** Where it is, on a map. */
  readonly area = new Area();
  /** Who has just entered, and has yet to have the `onEnter` steps run on them. */
  entrant: Fighter | null = null;
  /** Whether its steps are meant to do harm. */
  isHarmful = false;
  /** What `covers` last said of a few squares: the square and size, and in the lowest bit the answer. */
  private readonly covered = new Int32Array(REMEMBERED);

  constructor(
    public plan: ZonePlan,
    public lasting: Lasting,
    public creator: Fighter,
  ) {}

  affects(f: Fighter): boolean {
    const { affects, follows } = this.plan;
    // An aura that could take anyone spares the one it comes from.
    return isOnSide(this.creator, affects, f) && !(follows && f === this.creator && affects.enemies);
  }

  /** Whether a creature on this square of the map would be in it. */
  covers(f: Fighter, square: number): boolean {
    const key = (square << 9) | (f.size << 1);
    const known = this.covered[square & (REMEMBERED - 1)] ^ key;
    return known <= 1 ? known === 1 : this.findCover(f, square, key);
  }

  private findCover({ group, size }: Fighter, square: number, key: number): boolean {
    const { board } = group.battle;
    const isCovered =
      board?.placer.shapes.touches(this.area, board.terrain.xOf(square), board.terrain.yOf(square), size) === true;
    this.covered[square & (REMEMBERED - 1)] = key | +isCovered;
    return isCovered;
  }

  /** Must follow any change to the zone's area. */
  moved(): void {
    this.covered.fill(0);
  }

  harms(f: Fighter): boolean {
    return this.isHarmful === true && this.affects(f);
  }

  /** Whether a creature has to reckon with it when it moves. */
  hinders(f: Fighter): boolean {
    if (this.plan.terrain === "solid") return f.side !== this.creator.side;
    return this.harms(f) || (this.plan.terrain === "difficult" && this.affects(f));
  }
}

import type { Battle } from "./battle.js";
import type { Fighter } from "./fighter.js";
import { Board } from "./grid/board.js";
import { squareOf } from "./grid/terrain.js";
import type { Encounter } from "./program.js";

/** One encounter: who starts it, and where. */
export class Stage {
  readonly board: Board | null;
  readonly roster: Fighter[] = [];
  /** The starting squares of each seating, by place in the roster. */
  readonly seatings: number[][] = [[]];
  /** By place in the roster. */
  readonly surprised: boolean[] = [];
  readonly hasSurprise: boolean;
  /** Whether any steps run before the first round. */
  readonly hasOpening: boolean;

  constructor(
    private readonly battle: Battle,
    readonly plan: Encounter,
  ) {
    const { map } = plan;
    for (const troop of battle.troops) troop.present = 0;
    for (const { group, count, squares, surprised } of plan.units) {
      for (let copy = 0; copy < count; copy++) {
        this.roster.push(battle.troops[group].enlist());
        for (let seating = 0; map !== null && seating * count < squares.length; seating++) {
          this.seatings[seating] ??= [];
          this.seatings[seating].push(squareOf(squares[seating * count + copy], map));
        }
        this.surprised.push(surprised);
      }
    }
    this.board = map && new Board(battle, map);
    const { surprise, startOfCombat } = battle.rules;
    this.hasSurprise = this.surprised.includes(true) && (this.surprised.includes(false) || !surprise.round);
    this.hasOpening =
      this.hasSurprise || startOfCombat !== null || this.roster.some((f) => f.troop.plan.start !== null);
  }

  /** Makes it the battle's next fight. */
  set(): void {
    const b = this.battle;
    b.stage = this;
    b.roster = this.roster;
    b.board = this.board;
    b.hasCompanions = false;
    for (const side of b.sides) side.members.size = side.starters = 0;
    for (const troop of b.troops) troop.starters = 0;
    for (const f of this.roster) {
      f.side.members.add(f);
      f.side.starters++;
      f.troop.starters++;
    }
    for (const troop of b.troops) troop.present = troop.starters;
    for (let i = 0; i < this.roster.length; i++) {
      const f = this.roster[i];
      const masters = f.troop.plan.master < 0 ? null : b.troops[f.troop.plan.master];
      f.master = masters === null || masters.starters === 0 ? null : masters.copies[f.copy % masters.starters];
      f.surprised = this.surprised[i];
      b.hasCompanions ||= f.master !== null;
    }
  }
}

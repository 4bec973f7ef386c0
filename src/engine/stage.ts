import { squareOf } from "../space/terrain.js";
import type { Battle } from "./battle.js";
import { Board } from "./board/board.js";
import type { Fighter } from "./fighter.js";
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
    readonly index: number,
    readonly plan: Encounter,
  ) {
    const { map } = plan;
    for (const group of battle.groups) group.present = 0;
    for (const { group, count, squares, surprised } of plan.units) {
      for (let copy = 0; copy < count; copy++) {
        this.roster.push(battle.groups[group].enlist());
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
      this.hasSurprise || startOfCombat !== null || this.roster.some((f) => f.group.plan.start !== null);
  }

  /** Makes this encounter the battle's next fight. */
  set(): void {
    const b = this.battle;
    b.stage = this;
    b.roster = this.roster;
    b.board = this.board;
    this.muster();
  }

  /** Lists the members of each side. */
  muster(): void {
    const b = this.battle;
    for (const side of b.sides) side.members.size = side.starters = 0;
    for (const group of b.groups) group.starters = 0;
    for (const f of this.roster) {
      f.side.members.add(f);
      f.side.starters++;
      f.group.starters++;
    }
    for (const group of b.groups) group.present = group.starters;
    b.hasCompanions = false;
    for (let i = 0; i < this.roster.length; i++) {
      const { master } = this.roster[i].group.plan;
      if (master >= 0 && b.groups[master].starters > 0) b.hasCompanions = true;
    }
  }

  /** Says who is whose companion, and who is surprised. */
  cast(): void {
    const b = this.battle;
    for (let i = 0; i < this.roster.length; i++) {
      const f = this.roster[i];
      const masters = f.group.plan.master < 0 ? null : b.groups[f.group.plan.master];
      f.master = masters === null || masters.starters === 0 ? null : masters.copies[f.copy % masters.starters];
      f.surprised = this.surprised[i];
    }
  }
}

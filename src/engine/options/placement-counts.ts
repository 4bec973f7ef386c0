import type { Battle } from "../battle.js";
import type { Board } from "../board/board.js";
import type { Fighter } from "../fighter.js";
import type { Evaluate } from "../formulas/evaluate.js";

/**
 * How many an area would catch from each square that its user weighed. Tactics often offer one power on several lines,
 * each content with fewer targets, and this spares all but the first of them the search.
 */
export class PlacementCounts {
  private board: Board | null = null;
  private changes = 0;
  private steps = 0;
  /** Targets and then bystanders, for each square. */
  private readonly counts: number[] = [];
  private size = 0;

  /** Whether the counts were all noted since anything last happened. */
  areKnown(b: Battle, board: Board): boolean {
    return this.board === board && this.changes === board.changes && this.steps === b.steps;
  }

  begin(): void {
    this.board = null;
    this.size = 0;
  }

  note({ targets, bystanders }: Battle): void {
    if (targets === 0) return;
    this.counts[this.size++] = targets;
    this.counts[this.size++] = bystanders;
  }

  complete(b: Battle, board: Board): void {
    this.board = board;
    this.changes = board.changes;
    this.steps = b.steps;
  }

  anyPasses(b: Battle, user: Fighter, test: Evaluate | null): boolean {
    for (let i = 0; i < this.size; i += 2) {
      b.targets = this.counts[i];
      b.bystanders = this.counts[i + 1];
      if (test === null || test(b, user, user) !== 0) return true;
    }
    return false;
  }
}

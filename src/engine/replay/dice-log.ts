import { facesFor } from "../../dice/faces.js";
import { show } from "../../dice/fold.js";
import { type Key, type RollHook, Stream } from "../../dice/stream.js";
import type { DiceTable } from "../../dice/table.js";
import type { LoggedRoll } from "./log.js";

/** Notes the dice as they fall. A table gives only a total, so its faces come from a stream of their own. */
export class DiceLog implements RollHook {
  private rolls: LoggedRoll[] = [];
  /** The sides of the last roll if it was of single dice, which further ones may join; else 0. */
  private loose = 0;
  private readonly faces = new Stream();

  constructor(
    key: Key,
    combat: number,
    private readonly script: RollHook | null,
  ) {
    this.faces.enter(key, combat, -1);
    this.faces.open(0, 0, 0);
  }

  table(table: DiceTable, rolled: number): number {
    const total = this.script === null ? rolled : this.script.table(table, rolled);
    this.rolls.push({ dice: show(table.dice), total, ...facesFor(table.dice, total, this.faces) });
    this.loose = 0;
    return total;
  }

  die(sides: number, rolled: number): number {
    const face = this.script === null ? rolled : this.script.die(sides, rolled);
    if (this.loose !== sides) this.rolls.push({ dice: "", total: 0, faces: [], discarded: [] });
    this.loose = sides;
    const roll = this.rolls[this.rolls.length - 1];
    roll.faces.push(face);
    roll.total += face;
    roll.dice = `${roll.faces.length}d${sides}`;
    return face;
  }

  /** Does some work whose dice are not to be shown. */
  unlisted<Args extends unknown[]>(work: (...args: Args) => number, ...args: Args): number {
    const before = this.take();
    const result = work(...args);
    this.take();
    this.rolls = before;
    return result;
  }

  /** The rolls since the last call. */
  take(): LoggedRoll[] {
    const { rolls } = this;
    this.rolls = [];
    this.loose = 0;
    return rolls;
  }
}

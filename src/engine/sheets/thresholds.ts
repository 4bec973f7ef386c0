import type { Battle } from "../battle.js";
import { Degree } from "../codes.js";
import { confirms, judgeAttack } from "../formulas/judge.js";

const enum Threshold {
  Hit,
  Crit,
  Confirm,
  Width = 4,
}

/**
 * The verdicts of `judgeAttack` for one crit range, by lead, as the last draw that falls short of each.
 * Draws map to rolls in order and better rolls never do worse, so comparing the draw gives the same verdict.
 */
export class Thresholds {
  readonly draws: Int32Array;
  /** Leads beyond these are judged alike. */
  readonly least: number;
  readonly most: number;

  constructor(b: Battle, critFrom: number) {
    const { values, limits } = b.die.plain;
    this.least = -b.die.highest - b.rules.degrees - 1;
    this.most = -b.die.lowest + b.rules.degrees + 1;
    this.draws = new Int32Array((this.most - this.least + 1) * Threshold.Width);
    const lastShortOf = (reaches: (natural: number) => boolean) => {
      const first = values.findIndex(reaches);
      return (first === 0 ? 0 : limits[first < 0 ? values.length - 1 : first - 1]) - 1;
    };
    for (let lead = this.least, at = 0; lead <= this.most; lead++, at += Threshold.Width) {
      this.draws[at + Threshold.Hit] = lastShortOf((natural) => judgeAttack(b, natural, lead, critFrom) >= Degree.Hit);
      this.draws[at + Threshold.Crit] = lastShortOf(
        (natural) => judgeAttack(b, natural, lead, critFrom) === Degree.Crit,
      );
      this.draws[at + Threshold.Confirm] = lastShortOf((natural) => confirms(b, natural, lead));
    }
  }
}

/** One power's thresholds for its last swing, which are nearly always those of its next. */
export class SwingThresholds {
  /** The serial of the target's sheet, where these thresholds hold for every swing at it; else -1. */
  against = -1;
  hit = 0;
  crit = 0;
  confirm = 0;

  constructor(private readonly thresholds: Thresholds) {}

  lookUp(lead: number): void {
    const { draws, least, most } = this.thresholds;
    const at = (Math.min(Math.max(lead | 0, least), most) - least) * Threshold.Width;
    this.hit = draws[at + Threshold.Hit];
    this.crit = draws[at + Threshold.Crit];
    this.confirm = draws[at + Threshold.Confirm];
  }
}

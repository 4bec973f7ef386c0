import { mean, sampleVariance } from "simple-statistics";
import { columnsOf, PowerColumn } from "../engine/counts/columns.js";
import type { Tally } from "../engine/counts/tally.js";
import type { Program } from "../engine/program.js";
import type { Repeated, SpeedChange } from "./benchmark.js";
import { standardErrors } from "./interval.js";
import type { Figure } from "./result.js";

/** Two processes differ by more than the repeats within one do, so a change must clear this as well as its noise. */
const CLEAR_CHANGE = 0.1;

/** Attack rolls made and saves forced by powers. */
export function attacksIn(program: Program, tally: Tally): number {
  const { groups } = columnsOf(program);
  let attacks = 0;
  for (const [group, { powers }] of program.groups.entries()) {
    for (const [power, { roll }] of powers.entries()) {
      if (groups[group].powers[power] < 0 || (roll?.kind !== "attack" && roll?.kind !== "save")) continue;
      attacks += Number(tally.columns[groups[group].powers[power] + PowerColumn.Targets].sum);
    }
  }
  return attacks;
}

const reachOf = (samples: number[]): number =>
  standardErrors(samples.length) * Math.sqrt(sampleVariance(samples) / samples.length);

export function repeated(samples: number[]): Repeated {
  const [centre, reach] = [mean(samples), reachOf(samples)];
  return { mean: centre, low: Math.max(0, centre - reach), high: centre + reach, samples };
}

/** The ratio of two means, with their relative errors added in quadrature. */
export function ratioOf(above: number[], below: number[]): Figure {
  const ratio = mean(above) / mean(below);
  const factor = Math.exp(Math.hypot(reachOf(above) / mean(above), reachOf(below) / mean(below)));
  return { mean: ratio, low: ratio / factor, high: ratio * factor };
}

export function speedChange(now: number[], saved: number[]): SpeedChange {
  const ratio = ratioOf(now, saved);
  const change = { mean: ratio.mean - 1, low: ratio.low - 1, high: ratio.high - 1 };
  return { change, verdict: change.high < -CLEAR_CHANGE ? "slower" : change.low > CLEAR_CHANGE ? "faster" : "unclear" };
}

import { runKey } from "../dice/key.js";
import { layoutOf } from "../engine/counts/columns.js";
import type { Layout } from "../engine/counts/layout.js";
import type { Tally } from "../engine/counts/tally.js";
import type { Program } from "../engine/program.js";
import { addDifficulty } from "../stats/difficulty.js";
import { winMargin } from "../stats/estimate.js";
import { figuresOf } from "../stats/figures.js";
import { neverUsedIn } from "../stats/never-used.js";
import { notableOf } from "../stats/notable.js";
import type { Result, Unit } from "../stats/result.js";
import { detailOf } from "./detail.js";
import { playJob } from "./job.js";
import type { Runner } from "./runner.js";
import { checkCombats, checkPrecision, DEFAULT_COMBATS, MOST_COMBATS } from "./settings.js";

export interface Progress {
  /** What `played` and `total` count. */
  unit: Unit;
  played: number;
  /** With a precision, this is an estimate that changes as the run goes. */
  total: number;
}

export interface RunSettings {
  seed: string;
  /** How many to play; with a precision, the most. */
  combats?: number;
  /** Play until every win rate is known to within this much either way: 0.002 for 0.2%. */
  precision?: number;
  /** Aborting ends the run with a partial result. */
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/** The precision that is asked for, if any, and the most combats to play. */
export function limitsOf({ precision, combats }: RunSettings): { target?: number; combats: number } {
  const target = precision === undefined ? undefined : checkPrecision(precision);
  return { target, combats: checkCombats(combats ?? (target ? MOST_COMBATS : DEFAULT_COMBATS)) };
}

export const unitOf = ({ isDay }: Program): Unit => (isDay ? "day" : "combat");

/** `excess` is how many times too wide the intervals still are. */
export function progressOf(program: Program, played: number, most: number, excess: number): Progress {
  const total = Math.min(most, Math.ceil(played * Math.max(1, excess ** 2)));
  return { unit: unitOf(program), played, total };
}

export function resultOf(
  program: Program,
  layout: Layout,
  tally: Tally,
  about: Pick<Result, "seed" | "partial" | "precision">,
): Result {
  const figures = figuresOf(program, layout, tally);
  addDifficulty(program, figures);
  const neverUsed = neverUsedIn(program, figures);
  const heading = { format: 1 as const, name: program.name, combats: tally.combats, ...about };
  return { ...heading, ...figures, ...(neverUsed.length > 0 && { neverUsed }) };
}

export interface DetailedSettings extends RunSettings {
  /** Adds `course` and `replays`, for which some of the combats are played again. */
  detail?: boolean;
}

export async function runProgram(program: Program, runner: Runner, settings: DetailedSettings): Promise<Result> {
  const { seed, signal, onProgress } = settings;
  const { target, combats } = limitsOf(settings);
  const layout = layoutOf(program);
  const excess = (tally: Tally) => (target ? winMargin(layout, tally) / target : Number.POSITIVE_INFINITY);

  const { tallies, interrupted } = await playJob({ programs: [program], key: runKey(seed) }, runner, {
    first: 1,
    combats,
    signal,
    enough: target ? ([tally]) => excess(tally) <= 1 : undefined,
    onShard: ([tally]) => onProgress?.(progressOf(program, tally.combats, combats, excess(tally))),
  });
  const [tally] = tallies;
  const precision = target ? { precision: { target, reached: excess(tally) <= 1 } } : {};
  const result = resultOf(program, layout, tally, { seed, partial: interrupted, ...precision });
  const notable = notableOf(program, tally);
  const detail = settings.detail ? await detailOf(program, runKey(seed), tally.combats, notable, signal) : {};
  return { ...result, notable, ...detail };
}

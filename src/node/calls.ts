// The library's calls that play combats: each is its command, with `report` and `charts` among its options.
import type { DetailedSettings } from "../run/run.js";
import type { Checked } from "../stats/checked.js";
import type { Ranking } from "../stats/ranking.js";
import type { Comparison, Result } from "../stats/result.js";
import type { Solution, Sweep } from "../stats/swept.js";
import type { Weighing } from "../stats/weighing.js";
import { type CheckOptions, check as playCheck } from "./check.js";
import { type CompareOptions, compare as playCompare } from "./compare.js";
import type { TextSource } from "./import.js";
import type { Source } from "./prepare.js";
import { rank as playRank, type RankOptions } from "./rank.js";
import { type ReportOptions, wantsReport, withReports } from "./reports.js";
import { run as playRun, type RunOptions } from "./run.js";
import { solve as playSolve, type SolveOptions } from "./solve.js";
import { sweep as playSweep, type SweepOptions } from "./sweep.js";
import { weigh as playWeigh, type WeighOptions } from "./weigh.js";

/** Plays a scenario many times. Rejects with an `InputError` or a `LimitError` where the scenario is at fault. */
export function run(
  source: Source,
  options: RunOptions & Pick<DetailedSettings, "detail"> & ReportOptions = {},
): Promise<Result> {
  const detail = options.detail ?? wantsReport(options);
  return withReports({ command: "run", sources: [source], options }, () => playRun(source, { ...options, detail }));
}

/** Plays a scenario and each of its variants on the same combats, and says what each variant changes. */
export function compare(source: Source, options: CompareOptions & ReportOptions = {}): Promise<Comparison> {
  return withReports({ command: "compare", sources: [source], options }, () => playCompare(source, options));
}

/** Plays a scenario at each value of one path or two. After an interruption, the same call carries on. */
export function sweep(source: Source, options: SweepOptions & ReportOptions): Promise<Sweep> {
  return withReports({ command: "sweep", sources: [source], options }, () => playSweep(source, options));
}

/** Finds the value of a path at which a figure meets a target. Rejects with an `InputError` if none does. */
export function solve(source: Source, options: SolveOptions & ReportOptions): Promise<Solution> {
  return withReports({ command: "solve", sources: [source], options }, () => playSolve(source, options));
}

/** What a creature's powers and traits, +1 to each of its stats, and the scenario's variants are worth. */
export function weigh(source: Source, options: WeighOptions & ReportOptions): Promise<Weighing> {
  return withReports({ command: "weigh", sources: [source], options }, () => playWeigh(source, options));
}

/** Tests the `expect` ranges of one scenario or several. */
export function check(sources: Source | Source[], options: CheckOptions & ReportOptions = {}): Promise<Checked> {
  return withReports({ command: "check", sources: [sources].flat(), options }, () => playCheck(sources, options));
}

/** Plays each creature of a bestiary alone against the ready-made party, and ranks them by danger. */
export function rank(source: TextSource, options: RankOptions & ReportOptions = {}): Promise<Ranking> {
  return withReports({ command: "rank", sources: [source], options }, () => playRank(source, options));
}

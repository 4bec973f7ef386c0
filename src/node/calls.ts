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

export function run(
  source: Source,
  options: RunOptions & Pick<DetailedSettings, "detail"> & ReportOptions = {},
): Promise<Result> {
  const detail = options.detail ?? wantsReport(options);
  return withReports({ command: "run", sources: [source], options }, () => playRun(source, { ...options, detail }));
}

export function compare(source: Source, options: CompareOptions & ReportOptions = {}): Promise<Comparison> {
  return withReports({ command: "compare", sources: [source], options }, () => playCompare(source, options));
}

export function sweep(source: Source, options: SweepOptions & ReportOptions): Promise<Sweep> {
  return withReports({ command: "sweep", sources: [source], options }, () => playSweep(source, options));
}

export function solve(source: Source, options: SolveOptions & ReportOptions): Promise<Solution> {
  return withReports({ command: "solve", sources: [source], options }, () => playSolve(source, options));
}

export function weigh(source: Source, options: WeighOptions & ReportOptions): Promise<Weighing> {
  return withReports({ command: "weigh", sources: [source], options }, () => playWeigh(source, options));
}

export function check(sources: Source | Source[], options: CheckOptions & ReportOptions = {}): Promise<Checked> {
  return withReports({ command: "check", sources: [sources].flat(), options }, () => playCheck(sources, options));
}

export function rank(source: TextSource, options: RankOptions & ReportOptions = {}): Promise<Ranking> {
  return withReports({ command: "rank", sources: [source], options }, () => playRank(source, options));
}

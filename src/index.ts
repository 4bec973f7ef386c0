export { LimitError } from "./engine/limit.js";
export type * from "./engine/replay/log.js";
export type { BenchOptions } from "./node/bench/bench.js";
export type { CheckOptions } from "./node/check.js";
export type { CompareOptions } from "./node/compare.js";
export type { ImportOptions, TextSource } from "./node/import.js";
export * from "./node/library.js";
export type { OddsOptions } from "./node/odds.js";
export type { ScenarioOptions, Source } from "./node/prepare.js";
export type { RankOptions } from "./node/rank.js";
export type { FindOptions, ReplayOptions } from "./node/replay.js";
export type { ReportOptions } from "./node/reports.js";
export type { RunOptions } from "./node/run.js";
export type { SolveOptions } from "./node/solve.js";
export type { SweepOptions } from "./node/sweep.js";
export type { WeighOptions } from "./node/weigh.js";
export type { AnyResult } from "./report/page.js";
export type { RuleBook, RuleOption, SystemSummary } from "./report/rules.js";
export type { Scene, Token } from "./report/scene.js";
export type { Found } from "./run/find.js";
export type { Progress } from "./run/run.js";
export { InputError, type Place, type Problem } from "./scenario/problem.js";
export type * from "./stats/about.js";
export type * from "./stats/benchmark.js";
export type * from "./stats/checked.js";
export type * from "./stats/course.js";
export type * from "./stats/imported.js";
export type * from "./stats/odds.js";
export type { Ranked, Ranking } from "./stats/ranking.js";
export type * from "./stats/result.js";
export type * from "./stats/swept.js";
export type * from "./stats/weighing.js";

declare global {
  /** Lets these types compile with neither the DOM's nor Node's, each of which fills this in. */
  interface AbortSignal {
    readonly aborted: boolean;
  }
}

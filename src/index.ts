export type { CheckOptions } from "./api/check.js";
export type { CompareOptions } from "./api/compare.js";
export type { SuiteOptions } from "./api/compare-suite.js";
export * from "./api/formats.js";
export type { ImportOptions } from "./api/import.js";
export type { OddsOptions } from "./api/odds.js";
export type { ScenarioOptions, Source } from "./api/prepare.js";
export type { ReportOptions } from "./api/question.js";
export type { RankOptions } from "./api/rank.js";
export type { RateOptions } from "./api/rate.js";
export type { FindOptions, ReplayOptions } from "./api/replay.js";
export type { RunOptions } from "./api/run.js";
export type { ShowOptions } from "./api/show.js";
export type { SolveOptions } from "./api/solve.js";
export type { SweepOptions } from "./api/sweep.js";
export type { TextSource } from "./api/text-source.js";
export type { WeighOptions } from "./api/weigh.js";
export { LimitError } from "./engine/limit.js";
export type * from "./engine/replay/log.js";
export type { BenchOptions } from "./node/bench/bench.js";
export * from "./node/library.js";
export type { AnyResult } from "./report/page.js";
export type { RuleBook, RuleOption, SystemSummary } from "./report/rules.js";
export type { Scene, Token } from "./report/scene.js";
export type { Listed, Shown } from "./report/show.js";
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
export type {
  HeroFigures,
  HeroLevel,
  HeroMeasure,
  HeroRating,
  MeasuredMonster,
  MeasuredPower,
  MonsterRating,
  PeerBand,
  PlaysAs,
  PowerRating,
  RatedFight,
  Rating,
} from "./stats/rating.js";
export type * from "./stats/result.js";
export type * from "./stats/suite-comparison.js";
export type * from "./stats/swept.js";
export type * from "./stats/weighing.js";

declare global {
  /** Lets these types compile with neither the DOM's nor Node's, each of which fills this in. */
  interface AbortSignal {
    readonly aborted: boolean;
  }
}

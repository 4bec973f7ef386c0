// The library's calls, each behind a check of what it is given.

import { benchText as _benchText } from "../report/bench.js";
import { checkCsv as _checkCsv, checkText as _checkText } from "../report/check.js";
import { comparisonText as _comparisonText } from "../report/compare.js";
import { comparisonCsv as _comparisonCsv } from "../report/compare-csv.js";
import { resultCsv as _resultCsv } from "../report/csv.js";
import { importSummary as _importSummary } from "../report/imported.js";
import { oddsText as _oddsText } from "../report/odds.js";
import { oddsCsv as _oddsCsv } from "../report/odds-csv.js";
import { rankCsv as _rankCsv, rankText as _rankText } from "../report/rank.js";
import { replayText as _replayText } from "../report/replay.js";
import { rulesText as _rulesText } from "../report/rules.js";
import { sceneAfter as _sceneAfter } from "../report/scene.js";
import { solutionText as _solutionText } from "../report/solve.js";
import { sweepText as _sweepText } from "../report/sweep.js";
import { solutionCsv as _solutionCsv, sweepCsv as _sweepCsv } from "../report/sweep-csv.js";
import { summaryText as _summaryText } from "../report/terminal.js";
import { unmodelledText as _unmodelledText } from "../report/unmodelled.js";
import { weighText as _weighText } from "../report/weigh.js";
import { weighCsv as _weighCsv } from "../report/weigh-csv.js";
import {
  type Checks,
  callback,
  checked,
  checkedAsync,
  flag,
  isObject,
  listOf,
  must,
  number,
  oneOrMore,
  optional,
  options,
  path,
  resultOf,
  text,
  textOr,
} from "./arguments.js";
import { bench as _bench, type BenchOptions } from "./bench/bench.js";
import * as calls from "./calls.js";
import { importFile as _importFile, type ImportOptions } from "./import.js";
import { init as _init } from "./init.js";
import { odds as _odds, type OddsOptions } from "./odds.js";
import { resultPage as _resultPage } from "./page.js";
import { findCombat as _findCombat, replay as _replay, type FindOptions, type ReplayOptions } from "./replay.js";
import { writeReport as _writeReport } from "./reports.js";
import { rules as _rules } from "./rules.js";

export { systems } from "./rules.js";

type Takes<Name extends keyof typeof calls> = Checks<NonNullable<Parameters<(typeof calls)[Name]>[1]>>;

const TEXT = { text, name: text };
const source = textOr("a file's path, { text } or { data }", { file: path }, TEXT, {
  data: must("an object", isObject),
});
const textSource = textOr("a file's path or { text }", TEXT);
const seed = must("text or a number", (value) => typeof value === "string" || Number.isFinite(value));
const signal = must("an AbortSignal", (value) => isObject(value) && typeof value.aborted === "boolean");
const set = listOf(text);
const vary = oneOrMore(text);

const REPORT = { report: path, charts: path };
const PLAY = { seed, combats: number, workers: number, signal, onProgress: callback };
const FIGHT = { ...PLAY, ...REPORT, set, precision: number };
const STUDY = { ...FIGHT, variant: listOf(text) };

/** Plays a scenario many times. Rejects with an `InputError` or a `LimitError` where the scenario is at fault. */
export const run = checkedAsync("run", calls.run, {
  source,
  options: options({ ...FIGHT, detail: flag } satisfies Takes<"run">),
});

/** Plays a scenario and each of its variants on the same combats, and says what each variant changes. */
export const compare = checkedAsync("compare", calls.compare, {
  source,
  options: options({ ...STUDY, figure: text } satisfies Takes<"compare">),
});

/** Plays a scenario at each value of one path or two. After an interruption, the same call carries on. */
export const sweep = checkedAsync("sweep", calls.sweep, {
  source,
  options: options({ ...STUDY, vary, figure: text, onWarning: callback } satisfies Takes<"sweep">, "vary"),
});

/** Finds the value of a path at which a figure meets a target. Rejects with an `InputError` if none does. */
export const solve = checkedAsync("solve", calls.solve, {
  source,
  options: options({ ...STUDY, vary, for: text } satisfies Takes<"solve">, "vary", "for"),
});

/** What a creature's powers and traits, +1 to each of its stats, and the scenario's variants are worth. */
export const weigh = checkedAsync("weigh", calls.weigh, {
  source,
  options: options({ ...STUDY, creature: text, vary: text, figure: text } satisfies Takes<"weigh">, "creature"),
});

/** Tests the `expect` ranges of one scenario or several. */
export const check = checkedAsync("check", calls.check, {
  sources: oneOrMore(source),
  options: options({ ...PLAY, ...REPORT, set } satisfies Takes<"check">),
});

/** Plays each creature of a bestiary alone against the ready-made party, and ranks them by danger. */
export const rank = checkedAsync("rank", calls.rank, {
  source: textSource,
  options: options({ ...PLAY, ...REPORT, from: text, rules: text, level: number } satisfies Takes<"rank">),
});

/** The number of a combat to replay: `typical`, `longest`, `draw`, `SIDE.won`, `SIDE.lost`, `NAME.died` or `NAME.dropped`. */
export const findCombat = checkedAsync("findCombat", _findCombat, {
  source,
  what: text,
  options: options({ ...PLAY, set } satisfies Checks<FindOptions>),
});

/** Times the engine on some scenario files, or on the bundled workloads. */
export const bench = checkedAsync("bench", _bench, {
  files: optional(oneOrMore(path)),
  options: options({
    ...REPORT,
    seed,
    set,
    time: number,
    repeats: number,
    workers: listOf(number),
    save: path,
    against: path,
    signal,
    onWorkload: callback,
  } satisfies Checks<BenchOptions>),
});

/** One combat, roll by roll, exactly as a run with the same seed counts it. */
export const replay = checked("replay", _replay, {
  source,
  options: options({ seed, set, combat: number } satisfies Checks<ReplayOptions>),
});

/** The exact odds of a formula, or, with `power`, of the damage of one use of a scenario's power. */
export const odds = checked("odds", _odds, {
  source,
  options: options({ set, power: text, target: text, against: listOf(number, text) } satisfies Checks<OddsOptions>),
});

/** Reads stat blocks, powers or a roster. Throws an `InputError` if nothing in it can be imported. */
export const importFile = checked("importFile", _importFile, {
  source: textSource,
  options: options({ from: text, rules: text, out: path } satisfies Checks<ImportOptions>),
});

/** A built-in system or a rule file, with all that it extends. Throws an `InputError` if it cannot be read. */
export const rules = checked("rules", _rules, { nameOrFile: text });

/** Writes a commented starter scenario, whose first line gives editors the schema for completion. Never replaces a file. */
export const init = checked("init", _init, { path });

const RESULT = resultOf("run()", "sides");
const COMPARISON = resultOf("compare()", "baseline");
const SWEEP = resultOf("sweep()", "vary");
const SOLUTION = resultOf("solve()", "bracket");
const WEIGHING = resultOf("weigh()", "creature");
const ODDS = resultOf("odds()", "distribution");
const CHECKED = resultOf("check()", "files");
const RANKING = resultOf("rank()", "ranked");
const LOG = resultOf("replay()", "entries");
const ANY = resultOf(
  "a call such as run()",
  ..."sides baseline points bracket distribution files ranked workloads".split(" "),
);
const SCREEN = { colour: flag, width: number };
const screen = options(SCREEN);

/** Writes the page and the charts of a result that is already there. */
export const writeReport = checkedAsync("writeReport", _writeReport, {
  result: ANY,
  options: (value, where) => options(REPORT)(value ?? null, where),
});

/** One self-contained HTML page with charts. `command` is shown as the way to make it again. */
export const resultPage = checked("resultPage", _resultPage, { result: ANY, command: optional(text) });
export const summaryText = checked("summaryText", _summaryText, {
  result: RESULT,
  options: options({ ...SCREEN, replay: text }),
});
export const resultCsv = checked("resultCsv", _resultCsv, { result: RESULT });
export const comparisonText = checked("comparisonText", _comparisonText, { comparison: COMPARISON, options: screen });
export const comparisonCsv = checked("comparisonCsv", _comparisonCsv, { comparison: COMPARISON });
export const sweepText = checked("sweepText", _sweepText, { sweep: SWEEP, options: screen });
export const sweepCsv = checked("sweepCsv", _sweepCsv, { sweep: SWEEP });
export const solutionText = checked("solutionText", _solutionText, { solution: SOLUTION, options: screen });
export const solutionCsv = checked("solutionCsv", _solutionCsv, { solution: SOLUTION });
export const weighText = checked("weighText", _weighText, { weighing: WEIGHING, options: screen });
export const weighCsv = checked("weighCsv", _weighCsv, { weighing: WEIGHING });
export const oddsText = checked("oddsText", _oddsText, { odds: ODDS, options: screen });
export const oddsCsv = checked("oddsCsv", _oddsCsv, { odds: ODDS });
export const checkText = checked("checkText", _checkText, { checked: CHECKED, options: screen });
export const checkCsv = checked("checkCsv", _checkCsv, { checked: CHECKED });
export const rankText = checked("rankText", _rankText, { ranking: RANKING, options: screen });
export const rankCsv = checked("rankCsv", _rankCsv, { ranking: RANKING });
export const benchText = checked("benchText", _benchText, {
  benchmark: resultOf("bench()", "workloads"),
  options: screen,
});
export const importSummary = checked("importSummary", _importSummary, { imported: resultOf("importFile()", "items") });
export const unmodelledText = checked("unmodelledText", _unmodelledText, { about: must("a result's about", isObject) });
export const replayText = checked("replayText", _replayText, { log: LOG, options: options({ ...SCREEN, map: flag }) });
export const rulesText = checked("rulesText", _rulesText, { book: resultOf("rules()", "options"), options: screen });
export const sceneAfter = checked("sceneAfter", _sceneAfter, { log: LOG, index: number });

// A result as text for a terminal or as CSV, each behind a check of what it is given.
import { benchText as _benchText } from "../report/bench.js";
import { checkCsv as _checkCsv, checkText as _checkText } from "../report/check.js";
import { comparisonText as _comparisonText } from "../report/compare.js";
import { comparisonCsv as _comparisonCsv } from "../report/compare-csv.js";
import { resultCsv as _resultCsv } from "../report/csv.js";
import { importSummary as _importSummary } from "../report/imported.js";
import { oddsText as _oddsText } from "../report/odds.js";
import { oddsCsv as _oddsCsv } from "../report/odds-csv.js";
import { rankCsv as _rankCsv, rankText as _rankText } from "../report/rank.js";
import { rateCsv as _rateCsv, rateText as _rateText } from "../report/rate.js";
import { replayText as _replayText } from "../report/replay.js";
import { rulesText as _rulesText } from "../report/rules.js";
import { sceneAfter as _sceneAfter } from "../report/scene.js";
import { solutionText as _solutionText } from "../report/solve.js";
import { suiteCsv as _suiteCsv } from "../report/suite/csv.js";
import { suiteText as _suiteText } from "../report/suite/text.js";
import { sweepText as _sweepText } from "../report/sweep.js";
import { solutionCsv as _solutionCsv, sweepCsv as _sweepCsv } from "../report/sweep-csv.js";
import { summaryText as _summaryText } from "../report/terminal.js";
import { unmodelledText as _unmodelledText } from "../report/unmodelled.js";
import { weighText as _weighText } from "../report/weigh.js";
import { weighCsv as _weighCsv } from "../report/weigh-csv.js";
import { checked, flag, isObject, must, number, options, resultOf, text } from "./arguments.js";

const RESULT = resultOf("run()", "sides");
const COMPARISON = resultOf("compare()", "baseline");
const ON_SUITE = resultOf("compare() with suite", "suite");
const SWEEP = resultOf("sweep()", "vary");
const SOLUTION = resultOf("solve()", "bracket");
const WEIGHING = resultOf("weigh()", "creature");
const ODDS = resultOf("odds()", "distribution");
const CHECKED = resultOf("check()", "files");
const RANKING = resultOf("rank()", "ranked");
const RATING = resultOf("rate()", "rated");
const LOG = resultOf("replay()", "entries");
const SCREEN = { colour: flag, width: number };
const screen = options(SCREEN);

export const summaryText = checked("summaryText", _summaryText, {
  result: RESULT,
  options: options({ ...SCREEN, height: number, replay: text }),
});
export const resultCsv = checked("resultCsv", _resultCsv, { result: RESULT });
export const comparisonText = checked("comparisonText", _comparisonText, { comparison: COMPARISON, options: screen });
export const comparisonCsv = checked("comparisonCsv", _comparisonCsv, { comparison: COMPARISON });
export const suiteText = checked("suiteText", _suiteText, { comparison: ON_SUITE, options: screen });
export const suiteCsv = checked("suiteCsv", _suiteCsv, { comparison: ON_SUITE });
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
export const rateText = checked("rateText", _rateText, { rating: RATING, options: screen });
export const rateCsv = checked("rateCsv", _rateCsv, { rating: RATING });
export const benchText = checked("benchText", _benchText, {
  benchmark: resultOf("bench()", "workloads"),
  options: screen,
});
export const importSummary = checked("importSummary", _importSummary, { imported: resultOf("importFile()", "items") });
export const unmodelledText = checked("unmodelledText", _unmodelledText, { about: must("a result's about", isObject) });
export const replayText = checked("replayText", _replayText, { log: LOG, options: options({ ...SCREEN, map: flag }) });
export const rulesText = checked("rulesText", _rulesText, { book: resultOf("rules()", "options"), options: screen });
export const sceneAfter = checked("sceneAfter", _sceneAfter, { log: LOG, index: number });

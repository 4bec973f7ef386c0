// The library's calls: the commands on this computer, each behind a check of what it is given.

import * as is from "../api/arguments.js";
import { checked, checkedAsync } from "../api/arguments.js";
import type { CompareOptions } from "../api/compare.js";
import type { SuiteOptions } from "../api/compare-suite.js";
import type { Host } from "../api/host.js";
import * as api from "../api/index.js";
import type { OddsOptions } from "../api/odds.js";
import { anyResult, PARAMETERS, PLAY, REPORT } from "../api/parameters.js";
import type { Source } from "../api/prepare.js";
import type { Question, ReportOptions } from "../api/question.js";
import type { AnyResult } from "../report/page.js";
import type { FormulaOdds, Odds, PowerOdds } from "../stats/odds.js";
import type { Comparison } from "../stats/result.js";
import type { SuiteComparison } from "../stats/suite-comparison.js";
import type { PowerQuestion } from "../study/odds/power.js";
import { bench as _bench, type BenchOptions } from "./bench/bench.js";
import { host } from "./host.js";
import { writeReport as _writeReport, wantsReport, withReports } from "./reports.js";

type Name = keyof typeof PARAMETERS;

function hosted<Given extends unknown[], Answer>(name: Name, call: (host: Host, ...given: Given) => Answer) {
  return checked(name, (...given: Given) => call(host, ...given), PARAMETERS[name]);
}

/** The options may be left out where each of them may. */
type OptionsParameter<Options> = Partial<Options> extends Options ? [options?: Options] : [options: Options];

/** A command that plays combats, and writes the page and the charts that its options ask for. */
function reporting<Given extends Source | Source[], Options, Answer extends AnyResult>(
  command: Name & Question["command"],
  play: (host: Host, source: Given, options: Options) => Promise<Answer>,
): (source: Given, ...options: OptionsParameter<NonNullable<Options> & ReportOptions>) => Promise<Answer> {
  const call = (source: Given, options: ReportOptions = {}) =>
    withReports({ command, sources: [source].flat() as Source[], options }, () =>
      play(host, source, options as Options),
    );
  return checkedAsync(command, call, PARAMETERS[command]);
}

const isOnSuite = (options: Partial<SuiteOptions>): options is SuiteOptions => options.suite !== undefined;

/** Plays a scenario many times. Rejects with an `InputError` or a `LimitError` where the scenario is at fault. */
export const run = reporting("run", (host, source: Source, options: Parameters<typeof api.run>[2] & ReportOptions) =>
  api.run(host, source, { ...options, detail: options.detail ?? wantsReport(options) }),
);

/** Plays a scenario and each of its variants on the same combats, and says what each variant changes. With `suite`, on the standard suite. */
export const compare = reporting("compare", (host, source: Source, options: CompareOptions | SuiteOptions = {}) =>
  isOnSuite(options)
    ? api.compareSuite(host, source, options)
    : (api.compare(host, source, options) as Promise<AnyResult>),
) as {
  (source: Source, options: SuiteOptions & ReportOptions): Promise<SuiteComparison>;
  (source: Source, options?: CompareOptions & ReportOptions): Promise<Comparison>;
};

/** Plays a scenario at each value of one path or two. After an interruption, the same call carries on. */
export const sweep = reporting("sweep", api.sweep);

/** Finds the value of a path at which a figure meets a target. Rejects with an `InputError` if none does. */
export const solve = reporting("solve", api.solve);

/** What a creature's powers and traits, +1 to each of its stats, and the scenario's variants are worth. */
export const weigh = reporting("weigh", api.weigh);

/** Tests the `expect` ranges of one scenario or several. */
export const check = reporting("check", api.check);

/** Plays each creature of a bestiary alone against the ready-made party, and ranks them by danger. */
export const rank = reporting("rank", api.rank);

/** Says whether a power, a hero or a monster is in line with the library's own. */
export const rate = reporting("rate", api.rate);

/** The number of a combat to replay: `typical`, `longest`, `draw`, `SIDE.won`, `SIDE.lost`, `NAME.died` or `NAME.dropped`. */
export const findCombat = checkedAsync("findCombat", api.findCombat.bind(null, host), PARAMETERS.findCombat);

/** Times the engine on some scenario files, or on the bundled workloads. */
export const bench = checkedAsync("bench", _bench, {
  files: is.optional(is.oneOrMore(is.path)),
  options: is.options<is.Checks<BenchOptions>>({
    ...REPORT,
    seed: PLAY.seed,
    set: is.listOf(is.text),
    time: is.number,
    repeats: is.number,
    workers: is.listOf(is.number),
    save: is.path,
    against: is.path,
    signal: PLAY.signal,
    onWorkload: is.callback,
  }),
});

/** One combat, roll by roll, exactly as a run with the same seed counts it. */
export const replay = hosted("replay", api.replay);

/** Reads stat blocks, powers or a roster. Throws an `InputError` if nothing in it can be imported. */
export const importFile = hosted("importFile", api.importFile);

/** A built-in system or a rule file, with all that it extends. Throws an `InputError` if it cannot be read. */
export const rules = hosted("rules", api.rules);
export const show = hosted("show", api.show);

/** Writes a commented starter scenario, whose first line gives editors the schema for completion. Never replaces a file. */
export const init = hosted("init", api.init);

/** The built-in rule systems. */
export const systems = hosted("systems", api.systems);

/** The exact odds of a formula, or, with `power`, of the damage of one use of a scenario's power. */
export const odds = hosted("odds", api.odds) as {
  (source: Source, options: OddsOptions & PowerQuestion): PowerOdds;
  (formula: string, options?: Pick<OddsOptions, "set">): FormulaOdds;
  (source: Source, options?: OddsOptions): Odds;
};

/** Writes the page and the charts of a result that is already there. */
export const writeReport = checkedAsync("writeReport", _writeReport, {
  result: anyResult,
  options: (value, where) => is.options(REPORT)(value ?? null, where),
});

/** One self-contained HTML page with charts. `command` is shown as the way to make it again. */
export const resultPage = hosted("resultPage", (host, result: AnyResult, command?: string) =>
  api.resultPage(host, result, command),
);

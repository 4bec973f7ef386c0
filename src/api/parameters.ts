// What each command may be given, in order, for callers that no compiler has checked.

import {
  type Checks,
  callback,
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
import type * as api from "./index.js";
import type { FindOptions } from "./replay.js";

/** Has the compiler see that none of a command's options is left out. */
type Takes<Name extends keyof typeof api> = Checks<NonNullable<Parameters<(typeof api)[Name]>[2]>>;

const TEXT = { text, name: text };
const source = textOr("a file's path, { text } or { data }", { file: path }, TEXT, {
  data: must("an object", isObject),
});
const textSource = textOr("a file's path or { text }", TEXT);
const textOrNumber = must("text or a number", (value) => typeof value === "string" || Number.isFinite(value));
const seed = textOrNumber;
const signal = must("an AbortSignal", (value) => isObject(value) && typeof value.aborted === "boolean");
const set = listOf(text);
const suite = must(
  'true, or levels such as 5, "1-10" or [1, 5, 11]',
  (value) => value === true || typeof value === "string" || [value].flat().every(Number.isFinite),
);
const vary = oneOrMore(text);

export const REPORT = { report: path, charts: path };
export const PLAY = { seed, combats: number, workers: number, signal, onProgress: callback };
const FORMAT = { from: text, rules: text };
const FIGHT = { ...PLAY, ...REPORT, set, precision: number };
const STUDY = { ...FIGHT, variant: listOf(text) };

export const anyResult = resultOf(
  "a call such as run()",
  ..."sides baseline suite points bracket distribution files ranked rated workloads".split(" "),
);

export const PARAMETERS = {
  run: { source, options: options<Takes<"run">>({ ...FIGHT, detail: flag }) },
  compare: { source, options: options<Takes<"compare"> & Takes<"compareSuite">>({ ...STUDY, figure: text, suite }) },
  sweep: { source, options: options<Takes<"sweep">>({ ...STUDY, vary, figure: text, onWarning: callback }, "vary") },
  solve: { source, options: options<Takes<"solve">>({ ...STUDY, vary, for: text }, "vary", "for") },
  weigh: {
    source,
    options: options<Takes<"weigh">>({ ...STUDY, creature: text, vary: text, figure: text }, "creature"),
  },
  check: { sources: oneOrMore(source), options: options<Takes<"check">>({ ...PLAY, ...REPORT, set }) },
  rank: { source: textSource, options: options<Takes<"rank">>({ ...PLAY, ...REPORT, ...FORMAT, level: number }) },
  rate: {
    source: textSource,
    options: options<Takes<"rate">>({
      ...PLAY,
      ...REPORT,
      ...FORMAT,
      set,
      power: text,
      creature: text,
      class: text,
      level: number,
      levels: textOrNumber,
      out: path,
    }),
  },
  findCombat: { source, what: text, options: options<Checks<FindOptions>>({ ...PLAY, set }) },
  replay: { source, options: options<Takes<"replay">>({ seed, set, combat: number }) },
  odds: { source, options: options<Takes<"odds">>({ set, power: text, target: text, against: listOf(number, text) }) },
  importFile: { source: textSource, options: options<Takes<"importFile">>({ ...FORMAT, out: path }) },
  rules: { nameOrFile: text },
  show: { word: text, options: options<Takes<"show">>({ rules: text }) },
  systems: {},
  init: { path },
  resultPage: { result: anyResult, command: optional(text) },
};

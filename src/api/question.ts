import { commandText } from "../report/command.js";
import { typedPercent } from "../report/numbers.js";
import type { AnyResult } from "../report/page.js";
import type { Source } from "./prepare.js";

/** What was asked: a command, its files or formula, and its options. */
export interface Question {
  command: "run" | "compare" | "sweep" | "solve" | "weigh" | "odds" | "check" | "rank" | "rate" | "bench";
  sources: Source[];
  options: object;
}

export interface ReportOptions {
  /** Where to write the page: a name that ends in `.html`. */
  report?: string;
  /** The folder in which to write each chart as `.vl.json`, `.svg` and `.png`. */
  charts?: string;
}

/** The options that decide a result, each named as its flag is. */
const DECIDING =
  "from rules level levels class creature power target against vary for suite figure variant set combats precision seed time repeats workers".split(
    " ",
  );

/** A value that starts with a dash would be taken for the next option. */
export const optionWords = (name: string, value: string): string[] =>
  value.startsWith("-") ? [`--${name}=${value}`] : [`--${name}`, value];

/** The command that gives the result again. There is none for a scenario that is not in a file. */
export function commandFor({ command, sources, options }: Question, result: AnyResult): string | undefined {
  const files = sources.flatMap((source) =>
    typeof source === "string" ? source : "file" in source ? source.file : [],
  );
  if (files.length < sources.length) return undefined;
  const asked = new Map<string, unknown>(Object.entries(options));
  if ("seed" in result) asked.set("seed", result.seed);
  // These two play one stretch of combats, so its length says all, even after an interruption.
  if ((command === "run" || command === "compare") && "combats" in result) {
    asked.set("combats", result.combats);
    asked.delete("precision");
  }
  if ("suite" in result) asked.set("suite", result.suite.levels.join(","));
  // Only a benchmark depends on the workers, and it has a list of them.
  const workers = asked.get("workers");
  asked.set("workers", Array.isArray(workers) ? workers.join(",") : undefined);
  const precision = asked.get("precision");
  if (typeof precision === "number") asked.set("precision", `${typedPercent(precision)}%`);
  const flags = DECIDING.flatMap((name) =>
    [asked.get(name) ?? []].flat().flatMap((value) => optionWords(name, `${value}`)),
  );
  const looksLikeFlag = files.some((file) => file.startsWith("-"));
  return commandText([command, ...(looksLikeFlag ? [...flags, "--", ...files] : [...files, ...flags])]);
}

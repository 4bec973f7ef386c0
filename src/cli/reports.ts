import { type Command, InvalidArgumentError } from "commander";
import type { Question } from "../node/question.js";
import type { ReportOptions } from "../node/reports.js";
import { plain } from "../report/escape.js";
import type { AnyResult } from "../report/page.js";

/** Keeps `--charts --json` from making a folder of that name. */
function parseFolder(text: string): string {
  if (text.trim() !== "" && !text.startsWith("-")) return text;
  throw new InvalidArgumentError("Give the name of a folder.");
}

export function withReportOptions(command: Command): Command {
  return command
    .option("--report <file.html>", "also write a page with charts")
    .option("--charts <folder>", "also write each chart as .vl.json, .svg and .png", parseFolder);
}

/** `answer` prints its result too, so that a failure to write the page does not lose it. */
export async function reported(
  command: Question["command"],
  sources: string[],
  options: ReportOptions,
  answer: (isReported: boolean) => Promise<AnyResult>,
): Promise<void> {
  const { report, charts } = options;
  if (report === undefined && charts === undefined) await answer(false);
  else await (await import("../node/reports.js")).withReports({ command, sources, options }, () => answer(true));
  if (report) console.error(`Report: ${plain(report)}`);
  if (charts) console.error(`Charts: ${plain(charts)}`);
}

import { type Command, InvalidArgumentError } from "commander";
import type { Question } from "../node/question.js";
import type { ReportOptions } from "../node/reports.js";
import { plain } from "../report/escape.js";
import type { AnyResult } from "../report/page.js";
import type { Gaps } from "../stats/about.js";
import { fitted, print } from "./output.js";

function parseFolder(text: string): string {
  if (text.trim() !== "") return text;
  throw new InvalidArgumentError("Give the name of a folder.");
}

export function withReportOptions(command: Command): Command {
  return command
    .option("--report <file.html>", "also write a page with charts")
    .option("--charts <folder>", "also write each chart as .vl.json, .svg and .png", parseFolder);
}

interface Printing {
  json?: boolean;
  csv?: boolean;
}

/** Under the text for people; on standard error beside JSON and CSV. */
export async function sayUnmodelled(parts: Partial<Gaps>[], { json, csv }: Printing): Promise<void> {
  const notModelled = parts.flatMap((part) => part.notModelled ?? []);
  const assumed = parts.flatMap((part) => part.assumed ?? []);
  if (notModelled.length + assumed.length === 0) return;
  const text = (await import("../report/unmodelled.js")).unmodelledText({ notModelled, assumed });
  if (json || csv) process.stderr.write(text);
  else print(await fitted(`\n${text}`));
}

/** `answer` prints its result too, so that a failure to write the page does not lose it. */
export async function reported(
  command: Question["command"],
  sources: string[],
  options: ReportOptions & Printing,
  answer: (isReported: boolean) => Promise<AnyResult>,
): Promise<void> {
  const { report, charts } = options;
  const told = async (isReported: boolean) => {
    const result = await answer(isReported);
    const parts = "files" in result ? result.files : [result];
    await sayUnmodelled(
      parts.flatMap(({ about }) => about ?? []),
      options,
    );
    return result;
  };
  if (report === undefined && charts === undefined) await told(false);
  else await (await import("../node/reports.js")).withReports({ command, sources, options }, () => told(true));
  if (report) console.error(`Report: ${plain(report)}`);
  if (charts) console.error(`Charts: ${plain(charts)}`);
}

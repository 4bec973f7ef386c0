import { type Command, InvalidArgumentError } from "commander";
import type { Question, ReportOptions } from "../api/question.js";
import { plain } from "../report/escape.js";
import type { AnyResult } from "../report/page.js";
import type { Gaps } from "../stats/about.js";
import type { OutputFlags } from "./output.js";
import { fitted, jsonText, print, screen } from "./output.js";

function parseFolder(text: string): string {
  if (text.trim() !== "") return text;
  throw new InvalidArgumentError("Give the name of a folder.");
}

export function withReportOptions(command: Command): Command {
  return command
    .option("--report <file.html>", "also write a page with charts")
    .option("--charts <folder>", "also write each chart as .vl.json, .svg and .png", parseFolder);
}

const aboutsOf = (result: AnyResult) =>
  ("files" in result ? result.files : [result]).flatMap(({ about }) => about ?? []);

/** Under the text for people; on standard error beside JSON and CSV. */
export async function sayUnmodelled(parts: Partial<Gaps>[], { json, csv }: OutputFlags): Promise<void> {
  const notModelled = parts.flatMap((part) => part.notModelled ?? []);
  const assumed = parts.flatMap((part) => part.assumed ?? []);
  if (notModelled.length + assumed.length === 0) return;
  const text = (await import("../report/unmodelled.js")).unmodelledText({ notModelled, assumed });
  if (json || csv) process.stderr.write(text);
  else print(await fitted(`\n${text}`));
}

/** A command's result and its forms. Each form is made only if it is wanted, so that it can load its own code. */
interface Answering<Answer> {
  answer(): Promise<Answer>;
  text(result: Answer, window: ReturnType<typeof screen>): string | Promise<string>;
  csv(result: Answer): string | Promise<string>;
  /** What the text says of the result that JSON and CSV would let a reader miss. */
  warnings(result: Answer): string[];
  printJson?(result: Answer): void;
}

/** Prints the answer before it writes the page, so that a failure to write does not lose it. */
export async function reported<Answer extends AnyResult>(
  command: Question["command"],
  sources: string[],
  options: ReportOptions & OutputFlags,
  { answer, text, csv, warnings, printJson = (result) => print(jsonText(result)) }: Answering<Answer>,
): Promise<Answer> {
  const { report, charts } = options;
  const printed = async () => {
    const result = await answer();
    if (options.json) printJson(result);
    else print(options.csv ? await csv(result) : await fitted(await text(result, screen())));
    if (options.json || options.csv) for (const warning of warnings(result)) console.error(warning);
    await sayUnmodelled(aboutsOf(result), options);
    return result;
  };
  if (report === undefined && charts === undefined) return printed();
  const result = await (await import("../node/reports.js")).withReports({ command, sources, options }, printed);
  if (report) console.error(`Report: ${plain(report)}`);
  if (charts) console.error(`Charts: ${plain(charts)}`);
  return result;
}

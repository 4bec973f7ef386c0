// `--report` and `--charts`, for every command and for the library. Nothing heavy loads unless one is asked for.
import type { ReportOptions } from "../api/question.js";
import { commandFor, type Question } from "../api/question.js";
import type { AnyResult } from "../report/page.js";
import { refuseAt } from "../scenario/problem.js";
import { checkCharts, writeCharts } from "./charts.js";
import { host } from "./host.js";
import { PAGE } from "./ours.js";
import { checkWritable, writeWhole } from "./write.js";

export const wantsReport = ({ report, charts }: ReportOptions): boolean => (report ?? charts) !== undefined;

export async function checkPaths({ report, charts }: ReportOptions): Promise<void> {
  if (report !== undefined && !/\.html?$/i.test(report)) {
    const message = `The report cannot be called "${report}"`;
    refuseAt(null, message, "Give a file name that ends in .html");
  }
  if (report !== undefined) checkWritable(report, PAGE);
  if (charts !== undefined) checkCharts(charts);
}

/** Writes the page and the charts of a result that is already there. */
export async function writeReport(result: AnyResult, options: ReportOptions): Promise<void> {
  await checkPaths(options);
  await writeAnswer(result, options);
}

/** With the `question`, the page gives the command that asks it again. The paths have been checked. */
export async function writeAnswer(
  result: AnyResult,
  { report, charts }: ReportOptions,
  question?: Question,
): Promise<void> {
  if (!wantsReport({ report, charts })) return;
  const { loneCharts, pageOf } = await import("../report/page.js");
  const page = pageOf(result);
  if (report !== undefined) {
    const { resultPage } = await import("../api/page.js");
    writeWhole([report, PAGE, resultPage(host, result, question && commandFor(question, result), page)]);
  }
  if (charts !== undefined) await writeCharts(loneCharts(page, result), charts);
}

/** Refuses a path that cannot be written, then works out the answer, then writes what was asked for. */
export async function withReports<Answer extends AnyResult>(
  question: Question & { options: ReportOptions },
  answer: () => Promise<Answer>,
): Promise<Answer> {
  await checkPaths(question.options);
  const result = await answer();
  await writeAnswer(result, question.options, question);
  return result;
}

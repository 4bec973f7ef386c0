import pc from "picocolors";
import type { Checked, CheckedFigure, CheckedFile, Standing } from "../stats/checked.js";
import { checkHeadline, findingText } from "./answers/check.js";
import { plain } from "./escape.js";
import { countText } from "./numbers.js";
import { csvText } from "./spreadsheet.js";

export const INTERVAL_NOTE = "Intervals are 99%, over all the looks taken while playing.";
const NEAR_BOUND = "A figure too near a bound cannot be told: widen its range, or raise -n.";
export const VERDICTS: Standing[] = ["fails", "cannot tell", "holds"];

export const worstFirst = (expectations: CheckedFigure[]): CheckedFigure[] =>
  VERDICTS.flatMap((verdict) => expectations.filter((each) => each.verdict === verdict));

/** The files with a failure, then those with something undecided; and within each file likewise. */
export function failuresFirst(files: CheckedFile[]): CheckedFile[] {
  const rank = ({ expectations: [worst] }: CheckedFile) => VERDICTS.indexOf(worst?.verdict ?? "holds");
  return files
    .map((file) => ({ ...file, expectations: worstFirst(file.expectations) }))
    .sort((a, b) => rank(a) - rank(b));
}

export function boundNotes({ files, partial }: Checked): string[] {
  const isNear = ({ verdict, value }: CheckedFigure) => verdict === "cannot tell" && value;
  return !partial && files.some(({ expectations }) => expectations.some(isNear)) ? [NEAR_BOUND] : [];
}

export function checkText(checked: Checked, options: { colour?: boolean } = {}): string {
  const { files, partial } = checked;
  const { bold, dim, green, red, yellow } = pc.createColors(options.colour ?? false);
  const [answer, ...lead] = checkHeadline(checked);
  const colours = { holds: green, fails: red, "cannot tell": yellow };
  const lines = (expectation: CheckedFigure, unit: string) => [
    `  ${colours[expectation.verdict](expectation.verdict.padEnd(11))}  ${findingText(expectation)} (${countText(expectation.combats, unit)})`,
    ...(expectation.verdict === "holds" ? [] : [dim(`${" ".repeat(15)}${plain(expectation.place)}`)]),
  ];
  return `${[
    ...(partial ? [bold(yellow("Interrupted: this is a partial result."))] : []),
    bold(answer),
    ...lead,
    ...failuresFirst(files).flatMap(({ file, unit, expectations }) => [
      "",
      bold(plain(file)),
      ...expectations.flatMap((each) => lines(each, unit)),
    ]),
    "",
    ...boundNotes(checked),
    dim(INTERVAL_NOTE),
  ].join("\n")}\n`;
}

/** One row for each expectation. Shares are fractions. */
export function checkCsv({ files }: Checked): string {
  const records = files.flatMap(({ file, partial, expectations }) =>
    expectations.map(({ figure, verdict, range, value, combats }) => ({
      file,
      figure,
      verdict,
      from: range.low,
      to: range.high,
      strict: range.strict,
      ...value,
      combats,
      partial,
    })),
  );
  const columns = ["file", "figure", "verdict", "from", "to", "strict", "mean", "low", "high", "combats", "partial"];
  return csvText(records, columns);
}

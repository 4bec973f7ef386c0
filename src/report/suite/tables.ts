// The figures of one variant on the standard suite, as tables.
import type { Shift, SuiteComparison, SuiteFigure } from "../../stats/suite-comparison.js";
import type { TextTable } from "../tables.js";
import {
  changeCell,
  endsOf,
  figureOf,
  OF_A_CLASS,
  relativeCell,
  rowsOf,
  type SuiteName,
  type SuiteRow,
  type Tried,
} from "./names.js";

const ends = (shift: Shift, { kind }: SuiteName) => endsOf(shift, kind);
const cells = (shift: Shift, figure: SuiteName) => [...ends(shift, figure), changeCell(shift, figure.kind)];
const HEAD = ["Without", "With", "Change"];

export function overallTable(comparison: SuiteComparison, { figures }: Tried): TextTable {
  const rows = (Object.entries(figures) as [SuiteFigure, Shift][]).map(([name, shift]) => {
    const figure = figureOf(comparison, name);
    return [figure.label, ...cells(shift, figure)];
  });
  return { head: ["In a fight", ...HEAD], rows };
}

export const rowsTable = (rows: SuiteRow[], figure: SuiteName): TextTable => ({
  head: [figure.label, ...HEAD],
  rows: rows.map(({ name, shift }) => [name, ...cells(shift, figure)]),
});

export const levelRows = ({ levels, figure }: Tried): SuiteRow[] =>
  rowsOf(levels, figure).map(({ name, shift }) => ({ name: `level ${name}`, shift }));

export function classTable({ classes }: Tried): TextTable {
  const { damagePerRound: damage, dropped: drops } = OF_A_CLASS;
  return {
    head: ["Class", damage.label, "Change", "Drops", "Change"],
    rows: classes.map(({ name, figures: { damagePerRound, dropped } }) => [
      name,
      ...(damagePerRound ? [ends(damagePerRound, damage).join(" to "), relativeCell(damagePerRound)] : ["–", "–"]),
      ...(dropped ? [ends(dropped, drops).join(" to "), changeCell(dropped, drops.kind)] : ["–", "–"]),
    ]),
  };
}

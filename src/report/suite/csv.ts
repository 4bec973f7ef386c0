import type { Figure } from "../../stats/result.js";
import type { Shifts, SuiteComparison, SuiteFigure, SuitePart } from "../../stats/suite-comparison.js";
import { csvText } from "../spreadsheet.js";

const ESTIMATES = ["before", "after", "change", "relative"] as const;
const withEnds = (name: string) => [name, `${name}Low`, `${name}High`];
const COLUMNS = [
  "variant",
  "level",
  "fight",
  "class",
  "figure",
  ...ESTIMATES.flatMap(withEnds),
  "p",
  "clear",
  "standsOut",
  "verdict",
  "combats",
  "partial",
];

const cellsOf = (name: string, figure: Figure | null) =>
  withEnds(name).map((column, at) => [column, figure && [figure.mean, figure.low, figure.high][at]]);

/** One row for each figure of each variant, at each level, in each fight and for each class. An empty cell stands for all. */
export function suiteCsv({ variants, figures: meanings, combats, partial }: SuiteComparison): string {
  const records = Object.entries(variants).flatMap(([variant, tried]) => {
    const rows = (figures: Shifts<string>, where: object) =>
      Object.entries(figures).map(([name, shift]) => ({
        variant,
        ...where,
        figure: name === "asked" ? meanings[name as SuiteFigure]?.path.join(".") : name,
        ...shift,
        ...Object.fromEntries(ESTIMATES.flatMap((each) => cellsOf(each, shift?.[each] ?? null))),
        verdict: shift === tried.figures[tried.figure] ? tried.verdict.kind : undefined,
        combats,
        partial,
      }));
    const byLevel = ({ figures, levels }: Omit<SuitePart<string>, "name">, where: object) => [
      ...rows(figures, where),
      ...levels.flatMap(({ level, figures }) => rows(figures, { ...where, level })),
    ];
    return [
      ...byLevel(tried, {}),
      ...tried.fights.flatMap((fight) => byLevel(fight, { fight: fight.name })),
      ...tried.classes.flatMap((hero) => byLevel(hero, { class: hero.name })),
    ];
  });
  return csvText(records, COLUMNS);
}

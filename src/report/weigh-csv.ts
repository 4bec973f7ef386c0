import type { Weighing } from "../stats/weighing.js";
import { csvText, givenCell } from "./spreadsheet.js";

const COLUMNS = [
  ...["path", "value", "side", "creature", "figure", "baseline", "kind", "name", "change", "low", "high"],
  ...["scale", "points", "pointsLow", "pointsHigh", "reading", "standing", "problem", "combats", "partial"],
];

/** One row for each thing weighed at each value. */
export function weighCsv({ points, side, creature, figure, partial }: Weighing): string {
  const records = points.flatMap(({ values, baseline, scale, weights, combats }) => {
    const [[path, value] = ["", ""]] = Object.entries(values);
    return weights.map(({ kind, name, change, points, reading, standing, problem }) => ({
      path,
      value: givenCell(value),
      side,
      creature,
      figure,
      baseline: baseline.mean,
      kind,
      name,
      change: change?.mean,
      low: change?.low,
      high: change?.high,
      scale: scale?.stat,
      points: points?.mean,
      pointsLow: points?.low,
      pointsHigh: points?.high,
      reading,
      standing,
      problem,
      combats,
      partial,
    }));
  });
  return csvText(records, COLUMNS);
}

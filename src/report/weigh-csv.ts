import { stringify } from "csv-stringify/sync";
import type { Weighing } from "../stats/weighing.js";
import { plain } from "./escape.js";

const COLUMNS = [
  ...["path", "value", "side", "creature", "figure", "baseline", "kind", "name", "change", "low", "high"],
  ...["scale", "points", "pointsLow", "pointsHigh", "reading", "standing", "problem", "combats", "partial"],
];

/** One row for each thing weighed at each value. */
export function weighCsv({ points, side, creature, figure, partial }: Weighing): string {
  const records = points.flatMap(({ values, baseline, scale, weights, combats }) => {
    const [[path, value] = ["", ""]] = Object.entries(values);
    return weights.map(({ kind, name, change, points, reading, standing, problem = "" }) => ({
      path: plain(path),
      value: typeof value === "string" ? plain(value) : typeof value === "number" ? value : JSON.stringify(value),
      side: plain(side),
      creature: plain(creature),
      figure: plain(figure),
      baseline: baseline.mean,
      kind,
      name: plain(name),
      change: change?.mean,
      low: change?.low,
      high: change?.high,
      scale: scale?.stat,
      points: points?.mean,
      pointsLow: points?.low,
      pointsHigh: points?.high,
      reading,
      standing,
      problem: plain(problem),
      combats,
      partial: String(partial),
    }));
  });
  return stringify(records, { header: true, columns: COLUMNS, escape_formulas: true });
}

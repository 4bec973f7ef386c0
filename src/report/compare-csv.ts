import type { Comparison } from "../stats/result.js";
import { FIGURE_COLUMNS, figureRows } from "./csv.js";
import { valueIn } from "./rows.js";
import { csvText } from "./spreadsheet.js";

const CHANGE_COLUMNS = ["difference", "differenceLow", "differenceHigh", "verdict"];

/** One row for each figure of each version, the baseline first. Where the baseline lacks it, it has no difference. */
export function comparisonCsv({ baseline, variants, figure, combats, partial }: Comparison): string {
  const versions = [
    { name: "baseline", result: baseline, difference: {}, verdict: undefined },
    ...Object.entries(variants).map(([name, variant]) => ({ name, ...variant })),
  ];
  const records = versions.flatMap(({ name, result, difference, verdict }) =>
    figureRows(result).map(({ path, ...cells }) => {
      const change = valueIn(difference, path);
      return {
        variant: name,
        ...cells,
        difference: change?.mean,
        differenceLow: change?.low,
        differenceHigh: change?.high,
        verdict: JSON.stringify(path) === JSON.stringify(figure.path) ? verdict?.kind : undefined,
        combats,
        partial,
      };
    }),
  );
  return csvText(records, ["variant", ...FIGURE_COLUMNS, ...CHANGE_COLUMNS, "combats", "partial"]);
}

import type { RunFigures } from "../../stats/result.js";
import { outcomeRows, unitOf } from "../rows.js";
import type { Chart } from "./chart.js";
import { shareChart } from "./shares.js";

export function winRateCharts(result: RunFigures): Chart[] {
  const bars = outcomeRows(result).map((outcome) => ({ ...outcome, label: [outcome.label] }));
  return [shareChart("outcome", "Outcome", bars, `Share of ${unitOf(result)}s`)];
}

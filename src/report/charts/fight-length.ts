import type { RunFigures } from "../../stats/result.js";
import { lengthText } from "../headline.js";
import { unitOf } from "../rows.js";
import type { Chart } from "./chart.js";
import { histogramBars, histogramTable } from "./histogram.js";

export function fightLengthCharts(result: RunFigures): Chart[] {
  const { histogram, mean } = result.rounds;
  if (!histogram) return [];
  const xTitle = result.encounters ? "Rounds in all its fights" : "Round in which it ended";
  const style = { xTitle, yTitle: `Share of ${unitOf(result)}s`, sideIndex: null };
  const spec = histogramBars(histogram, mean, style);
  return [{ name: "fight-length", title: lengthText(result), spec, table: histogramTable(histogram, style) }];
}

import type { Figures } from "../../stats/result.js";
import { lengthText } from "../headline.js";
import type { Chart } from "./chart.js";
import { histogramBars } from "./histogram.js";

export function fightLengthCharts(result: Figures): Chart[] {
  const { histogram, mean } = result.rounds;
  if (!histogram) return [];
  const style = { xTitle: "Round in which it ended", yTitle: "Share of combats", sideIndex: null };
  return [{ title: lengthText(result), spec: histogramBars(histogram, mean, style) }];
}

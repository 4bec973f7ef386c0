import type { RunFigures } from "../../stats/result.js";
import { plain } from "../escape.js";
import { encounterRows } from "../rows.js";
import { winIn } from "../tables.js";
import type { Chart } from "./chart.js";
import { shareChart } from "./shares.js";

export function encounterCharts(result: RunFigures): Chart[] {
  const encounters = encounterRows(result);
  if (encounters.length === 0) return [];
  const reached = encounters.map(({ name, figures }) => ({
    label: [`${figures.number}. ${name}`],
    sideIndex: null,
    share: figures.reached,
  }));
  const wins = (result.lastingSides ?? []).map((side) => {
    const sideIndex = Object.keys(result.sides).indexOf(side);
    const bars = encounters.flatMap((encounter) => {
      const share = winIn(encounter, side);
      return share ? [{ label: [`${encounter.figures.number}. ${encounter.name}`], sideIndex, share }] : [];
    });
    return shareChart("encounter-wins", `Win for ${plain(side)}`, bars, "Share of its plays");
  });
  return [shareChart("encounters-reached", "How far days get", reached, "Share of days that reach it"), ...wins];
}

import type { RunFigures } from "../../stats/result.js";
import { groupLabel } from "../rows.js";
import type { Chart } from "./chart.js";
import { shareChart } from "./shares.js";
import { sideRows } from "./sides.js";

/** For each side, dropping and dying: one chart where they are the same thing. */
export function riskCharts(result: RunFigures): Chart[] {
  return sideRows(result).flatMap(({ side, sideIndex, creatures }) => {
    const chart = (name: string, title: string, key: "dropped" | "died"): Chart[] => {
      const bars = creatures.map((creature) => ({
        label: groupLabel(creature),
        sideIndex,
        figure: creature.figures[key],
      }));
      return bars.some(({ figure }) => figure.mean > 0)
        ? [shareChart(name, `${title}: ${side}`, bars, "Chance for one individual")]
        : [];
    };
    return creatures.every(({ figures }) => figures.dropped.mean === figures.died.mean)
      ? chart("dying", "Drops and dies", "died")
      : [...chart("dropping", "Drops", "dropped"), ...chart("dying", "Dies", "died")];
  });
}

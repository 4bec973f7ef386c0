import type { RunFigures } from "../../stats/result.js";
import { riskiestFirst } from "../leaders.js";
import { groupLabel, spanOf } from "../rows.js";
import { the } from "../words.js";
import type { Chart } from "./chart.js";
import { shareChart } from "./shares.js";

/** One side's dropping and dying, the likeliest first: one chart where they are the same thing. */
export function riskCharts(result: RunFigures, sideIndex: number): Chart[] {
  const creatures = riskiestFirst(result).filter((creature) => creature.sideIndex === sideIndex);
  const span = result.lastingSides?.includes(Object.keys(result.sides)[sideIndex]) ? spanOf(result) : "fight";
  const chart = (name: string, what: string, key: "dropped" | "died"): Chart[] => {
    const bars = creatures
      .map((creature) => ({ label: groupLabel(creature), sideIndex, figure: creature.figures[key] }))
      .sort((a, b) => b.figure.mean - a.figure.mean);
    return bars.some(({ figure }) => figure.mean > 0)
      ? [shareChart(name, `Which of ${the(creatures[0].side)} ${what}`, bars, `Chance for one individual in a ${span}`)]
      : [];
  };
  return creatures.every(({ figures }) => figures.dropped.mean === figures.died.mean)
    ? chart("dying", "drop to 0 hit points and die", "died")
    : [...chart("dropping", "drop to 0 hit points", "dropped"), ...chart("dying", "die", "died")];
}

// Who wins and how soon, and in a day how each encounter goes.
import type { RunFigures } from "../../stats/result.js";
import { plain } from "../escape.js";
import { lengthText } from "../headline.js";
import { type EncounterRow, encounterRows, outcomeRows, spanOf } from "../rows.js";
import { figureIn } from "../tables.js";
import type { Chart } from "./chart.js";
import { histogramChart } from "./histogram.js";
import { shareChart } from "./shares.js";
import { sideIndexOf } from "./sides.js";

/** `sides` are those that get a bar. */
export function outcomeCharts(result: RunFigures, sides: string[]): Chart[] {
  const names = Object.keys(result.sides);
  const bars = outcomeRows(result)
    .filter(({ sideIndex }) => sideIndex === null || sides.includes(names[sideIndex]))
    .map(({ share, ...outcome }) => ({ ...outcome, figure: share }));
  const yTitle = `Share of ${spanOf(result)}s`;
  const xTitle = result.encounters ? "Rounds in all its fights" : "Round in which it ended";
  const { histogram, mean } = result.rounds;
  const length = histogram && histogramChart(histogram, mean, { xTitle, yTitle, sideIndex: null });
  return [
    shareChart("outcome", `Who wins the ${spanOf(result)}`, bars, yTitle),
    ...(length ? [{ name: "fight-length", title: lengthText(result), ...length }] : []),
  ];
}

export const encounterLabel = ({ name, figures }: EncounterRow): string => `${figures.number}. ${name}`;

/** `sides` are those whose wins get a chart. */
export function encounterCharts(result: RunFigures, sides: string[]): Chart[] {
  const encounters = encounterRows(result);
  if (encounters.length === 0) return [];
  const reached = encounters.map((each) => ({
    label: encounterLabel(each),
    sideIndex: null,
    figure: each.figures.reached,
  }));
  const wins = sides.map((side) => {
    const bars = encounters.flatMap((encounter) => {
      const figure = figureIn(encounter, side, "win");
      return figure ? [{ label: encounterLabel(encounter), sideIndex: sideIndexOf(result, side), figure }] : [];
    });
    return shareChart(
      "encounter-wins",
      `How often each encounter is a win for ${plain(side)}`,
      bars,
      "Share of its plays",
    );
  });
  return [
    shareChart(
      "encounters-reached",
      "How many days get as far as each encounter",
      reached,
      "Share of days that reach it",
    ),
    ...wins,
  ];
}

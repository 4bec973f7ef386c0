import type { Figure } from "../../stats/result.js";
import type { Sweep, SweepPoint } from "../../stats/swept.js";
import { type Chart, NEUTRAL, seriesColour, sideColour } from "../charts/chart.js";
import { heatMap } from "../charts/heat-map.js";
import { changeMeasure, type Measure, shortLabels, spread, valueMeasure } from "../charts/measure.js";
import { trendCharts } from "../charts/trend.js";
import type { Page } from "../document.js";
import { plain } from "../escape.js";
import { changeText, valueText } from "../numbers.js";
import { extremes, sweepRunText, sweepWarnings, variantLines } from "../sweep.js";
import { pointFinder } from "../sweep-grid.js";
import { capitalised, figureLabel, givenText } from "../words.js";

/** What keeps a page under 2 MB: the figures in all its tables, and the points on all its lines. */
const MOST_LISTED = 10_000;
const MOST_DRAWN = 1600;
/** A row or column costs far more than a cell, and more would be thinner than a pixel. */
const MOST_ALONG = 500;
const MOST_CROSSINGS = 4;

/** One figure of every point. */
interface Layer {
  name: string;
  colour: string;
  figureOf: (point: SweepPoint) => Figure | null;
}

export function sweepPage(sweep: Sweep): Page {
  const { figure, variants, vary } = sweep;
  const [answer, ...details] = extremes(sweep);
  const label = capitalised(figureLabel(figure.path));
  const hasValues = ({ figureOf }: Layer) => sweep.points.some(figureOf);
  const baseline = {
    name: variants.length > 0 ? "baseline" : label,
    colour: variants.length > 0 ? NEUTRAL : ownColour(sweep),
    figureOf: (point: SweepPoint) => point.figure,
  };
  const ofVariants = (key: "figure" | "change") =>
    variants.map((name, index) => ({
      name: plain(name),
      colour: seriesColour(index),
      figureOf: (point: SweepPoint) => point.variants?.[name][key] ?? null,
    }));
  const isGrid = vary.length > 1;
  const levels = [baseline, ...(isGrid ? [] : ofVariants("figure"))].filter(hasValues);
  const changes = ofVariants("change").filter(hasValues);
  const portion = 1 / (levels.length + changes.length);
  const charts = (name: string, title: string, layers: Layer[], measure: Measure): Chart[] =>
    isGrid
      ? layers.map((layer) => {
          const own = variants.length > 0 ? `${title}: ${layer.name}` : title;
          return gridChart(sweep, { name, title: own, measure }, layer, portion);
        })
      : lineCharts(sweep, { name, title, measure }, layers, portion * layers.length);
  const note = isGrid ? "The table has each cell's 95% interval." : "Bands and whiskers are 95% intervals.";
  const sections = [
    {
      heading: `How does it change with ${vary.map(({ path }) => plain(path)).join(" and ")}?`,
      note,
      charts: charts("sweep", label, levels, valueMeasure(figure.kind)),
    },
    {
      heading: "What does each variant change?",
      note: `${isGrid ? "Blue is above the baseline and orange below." : "The baseline is at 0."} ${note}`,
      charts: charts("sweep-change", `${label}, minus the baseline's`, changes, changeMeasure(figure.kind)),
    },
  ];
  return {
    title: sweep.name,
    answer,
    warnings: sweepWarnings(sweep),
    facts: [
      ...(details.length > 0
        ? [
            `${variants.length > 0 ? "That is the baseline. " : ""}It is ${details.map((line) => line.trim()).join(", and ")}.`,
          ]
        : []),
      ...variants.map((name) => variantText(sweep, name)),
      sweepRunText(sweep),
    ],
    sections: sections.filter(({ charts }) => charts.length > 0),
    about: sweep.about,
  };
}

function ownColour({ figure: { path }, points }: Sweep): string {
  const index = path[0] === "sides" ? Object.keys(points[0]?.result.sides ?? {}).indexOf(path[1]) : -1;
  return index < 0 ? seriesColour(0) : sideColour(index);
}

function variantText(sweep: Sweep, name: string): string {
  const [lead, ...crossings] = variantLines(sweep, name).map((line) => line.trim());
  const more = crossings.length - MOST_CROSSINGS;
  return `${lead} ${crossings.slice(0, MOST_CROSSINGS).join("; ")}${more > 0 ? `; and ${more} more crossings` : ""}`.trim();
}

type Heading = Pick<Chart, "name" | "title"> & { measure: Measure };

const textOf = (figure: Figure | null, { kind, isChange }: Measure) =>
  (isChange ? changeText : valueText)(figure, kind);

function lineCharts({ vary: [{ path }], points }: Sweep, heading: Heading, layers: Layer[], portion: number): Chart[] {
  const series = layers.map(({ name, colour, figureOf }) => {
    const figures = points.map(figureOf);
    return { name, colour, figures, text: (index: number) => textOf(figures[index], heading.measure) };
  });
  const most = { listed: MOST_LISTED * portion, drawn: MOST_DRAWN * portion };
  return trendCharts({ ...heading, path: plain(path), values: points.map(({ values }) => values[path]), series, most });
}

function gridChart(sweep: Sweep, { name, title, measure }: Heading, layer: Layer, portion: number): Chart {
  const { vary } = sweep;
  const pointAt = pointFinder(sweep);
  const sizes = vary.map(({ values }) => Math.min(values.length, Math.max(2, Math.floor(MOST_ALONG * portion))));
  while (sizes[0] * sizes[1] > Math.max(4, MOST_LISTED * portion)) sizes[sizes[0] > sizes[1] ? 0 : 1]--;
  const [down, across] = vary.map(({ path, values }, index) => {
    const kept = spread(values, sizes[index]);
    return { path: plain(path), values: kept, labels: kept.map(givenText) };
  });
  const cells = down.values.map((row) =>
    across.values.map((column) => {
      const point = pointAt(row, column);
      const figure = point ? layer.figureOf(point) : null;
      return { mean: figure?.mean ?? null, text: textOf(figure, measure) };
    }),
  );
  const rowLabels = shortLabels(down.labels, 80);
  const table = {
    head: [`${down.path} (down), ${across.path} (across)`, ...shortLabels(across.labels, 80)],
    rows: cells.map((row, index) => [rowLabels[index], ...row.map(({ text }) => text)]),
  };
  const isThinned = vary.some(({ values }, index) => values.length > sizes[index]);
  const note = isThinned ? ` (${sizes.join(" by ")} of the values, evenly spread; --csv has all)` : "";
  return { name, title: title + note, spec: heatMap({ down, across, cells }, measure), table, wide: true };
}

import type { Figure } from "../../stats/result.js";
import type { Sweep, SweepPoint } from "../../stats/swept.js";
import { moreVariantLines, sweepHeadline } from "../answers/sweep.js";
import { type Chart, NEUTRAL, seriesColour } from "../charts/chart.js";
import { heatMap } from "../charts/heat-map.js";
import { figureMeasure, type Measure, shortLabels, spread } from "../charts/measure.js";
import { figureColour } from "../charts/sides.js";
import { trendCharts } from "../charts/trend.js";
import { BASELINE_NOTE } from "../compare.js";
import { MOST_LISTED, type Page, type PageSection } from "../document.js";
import { plain } from "../escape.js";
import { changeText, NOISE, spansZero, valueText } from "../numbers.js";
import { sweepRunText, sweepWarnings } from "../sweep.js";
import { pointFinder } from "../sweep-grid.js";
import { capitalised, figureLabel, givenText, pathLabel, pathName, sentences } from "../words.js";

/** What keeps a page under 2 MB: the figures in all its tables, and the points on all its lines. */
const MOST_FIGURES = 10_000;
const MOST_DRAWN = 1600;
/** A row or column costs far more than a cell, and more would be thinner than a pixel. */
const MOST_ALONG = 500;

/** One figure of every point. */
interface Layer {
  name: string;
  colour: string;
  figureOf: (point: SweepPoint) => Figure | null;
}

export function sweepPage(sweep: Sweep, most = MOST_LISTED): Page {
  const [answer, ...lead] = sweepHeadline(sweep);
  return {
    title: sweep.name,
    answer,
    warnings: sweepWarnings(sweep),
    lead,
    facts: [...moreVariantLines(sweep), sweepRunText(sweep)],
    sections: sweepSections(sweep, most / MOST_LISTED).filter(({ charts }) => charts.length > 0),
    about: sweep.about,
  };
}

/** `share` is how much of the usual allowances the charts get. */
function sweepSections(sweep: Sweep, share: number): PageSection[] {
  const { figure, variants, vary, points } = sweep;
  const label = capitalised(figureLabel(figure.path));
  const hasValues = ({ figureOf }: Layer) => points.some(figureOf);
  const baseline = {
    name: variants.length > 0 ? "baseline" : label,
    colour: variants.length > 0 ? NEUTRAL : figureColour(figure.path, points[0]?.result),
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
  const portion = share / (levels.length + changes.length);
  const charts = (name: string, title: string, layers: Layer[], measure: Measure): Chart[] => {
    const titleOf = ({ name }: Layer) => (variants.length > 0 ? `${title}: ${name}` : title);
    if (isGrid)
      return layers.map((layer) => gridChart(sweep, { name, title: titleOf(layer), measure }, layer, portion));
    // A single line has no legend to name it.
    const heading = { name, title: layers.length === 1 ? titleOf(layers[0]) : title, measure };
    return lineCharts(sweep, heading, layers, portion * layers.length);
  };
  const intervals = "Bands and whiskers are 95% intervals.";
  const [answer] = sweepHeadline(sweep);
  const levelNote = isGrid ? "The colours span only the figures found." : intervals;
  const baselineNote = variants.length > 0 ? BASELINE_NOTE : "";
  return [
    {
      heading: `How does it change with ${vary.map(({ path }) => pathName(path)).join(" and ")}?`,
      note: sentences(levelNote, isGrid && "The numbers behind the chart have 95% intervals."),
      charts: charts("sweep", label, levels, figureMeasure(figure)).map((chart) => ({
        ...chart,
        notes: [answer, sentences(baselineNote, levelNote)],
      })),
    },
    {
      heading: "What does each variant change?",
      note: isGrid
        ? `${BASELINE_NOTE} Blue is above it and orange below. A cell that may be noise has no colour, and ${NOISE} after its figure.`
        : `${BASELINE_NOTE} It is at 0. ${intervals}`,
      charts: charts("sweep-change", `${label}, minus the baseline's`, changes, figureMeasure(figure, true)),
    },
  ];
}

type Heading = Pick<Chart, "name" | "title"> & { measure: Measure };

const textOf = (figure: Figure | null, { kind, isChange }: Measure) =>
  (isChange ? changeText : valueText)(figure, kind);

function lineCharts({ vary: [{ path }], points }: Sweep, heading: Heading, layers: Layer[], portion: number): Chart[] {
  const series = layers.map(({ name, colour, figureOf }) => {
    const figures = points.map(figureOf);
    return { name, colour, figures, text: (index: number) => textOf(figures[index], heading.measure) };
  });
  const most = { listed: MOST_FIGURES * portion, drawn: MOST_DRAWN * portion };
  return trendCharts({
    ...heading,
    path: pathLabel(path),
    values: points.map(({ values }) => values[path]),
    series,
    most,
  });
}

function gridChart(sweep: Sweep, { name, title, measure }: Heading, layer: Layer, portion: number): Chart {
  const { vary } = sweep;
  const pointAt = pointFinder(sweep);
  const sizes = vary.map(({ values }) => Math.min(values.length, Math.max(2, Math.floor(MOST_ALONG * portion))));
  while (sizes[0] * sizes[1] > Math.max(4, MOST_FIGURES * portion)) sizes[sizes[0] > sizes[1] ? 0 : 1]--;
  const [down, across] = vary.map(({ path, values }, index) => {
    const kept = spread(values, sizes[index]);
    return { path: pathLabel(path), values: kept, labels: kept.map(givenText) };
  });
  const cells = down.values.map((row) =>
    across.values.map((column) => {
      const point = pointAt(row, column);
      const figure = point ? layer.figureOf(point) : null;
      const faint = measure.isChange && figure !== null && figure.low < figure.high && spansZero(figure);
      return { mean: figure?.mean ?? null, text: textOf(figure, measure), faint };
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

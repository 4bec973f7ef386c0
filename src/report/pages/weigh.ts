import type { WeighedPoint, Weighing, Weight } from "../../stats/weighing.js";
import { goodWay, signOf } from "../answers/claims.js";
import { weighingHeadline } from "../answers/weigh.js";
import { barSpec } from "../charts/bars.js";
import { type Chart, NEUTRAL, seriesColour } from "../charts/chart.js";
import { meaningOf } from "../charts/meaning.js";
import { changeMeasure, type Measure, spread } from "../charts/measure.js";
import { trendCharts } from "../charts/trend.js";
import type { Page, PageSection } from "../document.js";
import { plain } from "../escape.js";
import { changeText, countText, kindOf, spansZero } from "../numbers.js";
import { baselineText, notes, subjectText, weighWarnings } from "../weigh.js";
import { label, ofKind, pointsCell, scaleWords, valuesText } from "../weights.js";
import { figureName, pathLabel, pathName, sentences } from "../words.js";

const KINDS: Weight["kind"][] = ["variant", "power", "trait", "stat"];
/** With more values than this, the lines tell the story and only a few get their own ranking. */
const MOST_RANKINGS = 3;

/** A weight is read as a change in the figure, or in points of the scale. */
interface Reading {
  name: string;
  title: string;
  key: "change" | "points";
  measure: Measure;
  text: (weight: Weight) => string;
}

const isOffScale = ({ reading }: Weight) => reading === "off scale";

function readings(weighing: Weighing, point: WeighedPoint): Reading[] {
  const kind = kindOf(weighing);
  const bonus = `bonus ${scaleWords(point)}`;
  const both: Reading[] = [
    {
      name: "worth",
      title: `What it is worth, as a ${bonus}`,
      key: "points",
      measure: { title: `As a ${bonus}`, kind: "mean", isChange: true },
      text: pointsCell,
    },
    {
      name: "adds",
      title: `What it adds to ${figureName(weighing.path)}`,
      key: "change",
      measure: changeMeasure(kind),
      text: ({ change }) => changeText(change, kind),
    },
  ];
  // What is off the scale has no bar in points, and it is what counts most.
  return weighing.points.some(({ weights }) => weights.some(isOffScale)) ? both.reverse() : both;
}

export function weighPage(weighing: Weighing): Page {
  const { points, seed, combats } = weighing;
  const [answer, ...lead] = weighingHeadline(weighing);
  const sections = [
    ...(points.length > 1 ? [trendSection(weighing)] : []),
    ...spread(points, MOST_RANKINGS).map((point) => rankingSection(weighing, point)),
  ];
  return {
    title: weighing.name,
    answer,
    warnings: weighWarnings(weighing),
    lead,
    facts: [
      `${subjectText(weighing)}.`,
      ...notes(weighing),
      `Up to ${countText(combats, weighing.unit)} for each, seed "${plain(seed)}". Intervals are 95%.`,
    ],
    sections: sections.filter(({ charts }) => charts.length > 0),
    about: weighing.about,
  };
}

const ranked = ({ weights }: WeighedPoint) =>
  weights.filter(({ change }) => change).sort((a, b) => (b.change?.mean ?? 0) - (a.change?.mean ?? 0));

const labelsOf = ({ points }: Weighing, kind: Weight["kind"]) => [
  ...new Set(points.flatMap((point) => ofKind(point, kind).map(label))),
];

/** A bar has the colour of its line, where there are lines, and else of its meaning. Stats are the yardstick, and grey. */
function colourOf(weighing: Weighing, weight: Weight): string {
  if (weight.kind === "stat") return NEUTRAL;
  if (weighing.points.length === 1)
    return meaningOf(signOf(weight.change), goodWay(weighing.path, weighing.onCost)).colour;
  return seriesColour(labelsOf(weighing, weight.kind).indexOf(label(weight)));
}

function rankingSection(weighing: Weighing, point: WeighedPoint): PageSection {
  const weights = ranked(point);
  const where = valuesText(point) && ` ${valuesText(point)}`;
  const charts = readings(weighing, point).flatMap(({ name, title, key, measure, text }): Chart[] => {
    const rows = weights.flatMap((weight) => {
      const figure = weight[key];
      if (!figure) return [];
      const colour = colourOf(weighing, weight);
      return [{ label: label(weight), colour, figure, text: text(weight), faint: spansZero(figure) }];
    });
    const table = { head: ["Weighed", measure.title], rows: weights.map((weight) => [label(weight), text(weight)]) };
    const without = key === "points" ? weights.filter(isOffScale).map(label) : [];
    const heading = `${title.replace(" it ", " each ")}${where}${without.length > 0 ? ` (off the scale: ${without.join(", ")})` : ""}`;
    return rows.length > 0 ? [{ name, title: heading, spec: barSpec(rows, measure), table }] : [];
  });
  const note = sentences(
    `${subjectText(weighing)}.`,
    baselineText(weighing, point),
    ofKind(point, "power", "trait").length > 0 && "What a power or trait adds is what is lost without it.",
    weights.some(({ change }) => change && spansZero(change)) && "A pale bar may be noise.",
    "A whisker is a 95% interval.",
  );
  return { heading: `What counts most${where}?`, note, charts, folded: weighing.points.length > 1 };
}

function trendSection(weighing: Weighing): PageSection {
  const { points } = weighing;
  const [path] = Object.keys(points[0].values);
  const scaled = points.find(({ scale }) => scale) ?? points[0];
  // Points to hit and points of save DC cannot share an axis.
  const isOneScale = points.every(({ scale }) => !scale || scale.stat === scaled.scale?.stat);
  const note = `${subjectText(weighing)}. Bands and whiskers are 95% intervals.`;
  const leading = KINDS.find((kind) => labelsOf(weighing, kind).length > 0);
  const charts = KINDS.flatMap((kind) => {
    const ofThisKind = points.map(({ weights }) => weights.filter((weight) => weight.kind === kind));
    const labels = labelsOf(weighing, kind);
    return readings(weighing, scaled).flatMap(({ name, title, key, measure, text }) => {
      if (key === "points" && !isOneScale) return [];
      const series = labels
        .map((name, index) => {
          const own = ofThisKind.map((weights) => weights.find((weight) => label(weight) === name));
          const figures = own.map((weight) => weight?.[key] ?? null);
          const colour = kind === "stat" && labels.length === 1 ? NEUTRAL : seriesColour(index);
          return { name, colour, figures, text: (at: number) => (own[at] ? text(own[at]) : "–") };
        })
        .filter(({ figures }) => figures.some(Boolean))
        // The scale's own point is worth 1 everywhere.
        .filter(({ name }) => key !== "points" || name !== `+1 ${scaled.scale?.stat}`);
      const values = points.map(({ values }) => values[path]);
      const trend = {
        name: `${kind}-${name}`,
        path: pathLabel(path),
        values,
        series,
        measure,
        most: { listed: 1000, drawn: 400 },
      };
      const subject = series.length === 1 ? series[0].name : `each ${kind}`;
      return trendCharts({ ...trend, title: title.replace(" it ", () => ` ${subject} `) }).map((chart) => ({
        ...chart,
        wide: false,
        notes: [kind === leading ? weighingHeadline(weighing)[0] : "", note],
      }));
    });
  });
  return { heading: `How does it change with ${pathName(path)}?`, note, charts };
}

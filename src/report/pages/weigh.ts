import type { WeighedPoint, Weighing, Weight } from "../../stats/weighing.js";
import { type Chart, seriesColour } from "../charts/chart.js";
import { estimateBars } from "../charts/estimates.js";
import { changeMeasure, type Measure, spread } from "../charts/measure.js";
import { trendCharts } from "../charts/trend.js";
import type { Page, Section } from "../document.js";
import { plain } from "../escape.js";
import { changeText, changeWords, countText, kindOf } from "../numbers.js";
import {
  answerLines,
  baselineText,
  heaviestFirst,
  label,
  notes,
  ofKind,
  pointsCell,
  scaleWords,
  subjectText,
  valuesText,
  weighWarnings,
} from "../weigh.js";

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

function readings(weighing: Weighing, point: WeighedPoint): Reading[] {
  const kind = kindOf(weighing);
  const bonus = `bonus ${scaleWords(point)}`;
  return [
    {
      name: "worth",
      title: `What it is worth, as a ${bonus}`,
      key: "points",
      measure: { title: `As a ${bonus}`, kind: "mean", isChange: true },
      text: pointsCell,
    },
    {
      name: "adds",
      title: "What it adds",
      key: "change",
      measure: changeMeasure(kind),
      text: ({ change }) => changeText(change, kind),
    },
  ];
}

export function weighPage(weighing: Weighing): Page {
  const { points, seed, combats } = weighing;
  const [answer, ...more] = [
    ...outlierLines(weighing),
    ...answerLines(weighing),
    ...(points.length === 1 ? leaderLines(weighing) : []),
    subjectText(weighing),
  ];
  const sections = [
    ...(points.length > 1 ? [trendSection(weighing)] : []),
    ...spread(points, MOST_RANKINGS).map((point) => rankingSection(weighing, point)),
  ];
  return {
    title: weighing.name,
    answer,
    warnings: weighWarnings(weighing),
    facts: [
      ...more,
      ...notes(weighing),
      `Up to ${countText(combats, weighing.unit)} for each, seed "${plain(seed)}". Intervals are 95%.`,
    ],
    sections: sections.filter(({ charts }) => charts.length > 0),
    about: weighing.about,
  };
}

const ranked = ({ weights }: WeighedPoint) =>
  weights.filter(({ change }) => change).sort((a, b) => (b.change?.mean ?? 0) - (a.change?.mean ?? 0));

/** Where there are several findings, none of them alone is the answer. */
function outlierLines(weighing: Weighing): string[] {
  if (answerLines(weighing).length < 2) return [];
  const variants = weighing.points.flatMap((point) => ofKind(point, "variant"));
  const count = (some: Weight[]) => new Set(some.map(({ name }) => name)).size;
  const outside = count(variants.filter(({ standing }) => standing === "above" || standing === "below"));
  const where = weighing.points.length > 1 ? " at some value" : "";
  return [
    `${outside} of ${count(variants)} variants ${outside === 1 ? "lies" : "lie"} outside the range of the others${where}.`,
  ];
}

/** An answer for when nothing stands out or can be read in points. */
function leaderLines(weighing: Weighing): string[] {
  const [top] = heaviestFirst(ranked(weighing.points[0]));
  if (!top || answerLines(weighing).length > 0) return [];
  return [`The largest change measured is from ${label(top)}: ${changeWords(top.change, kindOf(weighing))}.`];
}

function rankingSection(weighing: Weighing, point: WeighedPoint): Section {
  const weights = ranked(point);
  const where = valuesText(point) && ` at ${valuesText(point)}`;
  const charts = readings(weighing, point).flatMap(({ name, title, key, measure, text }): Chart[] => {
    const rows = weights.flatMap((weight) => {
      const figure = weight[key];
      if (!figure) return [];
      const faint = figure.low <= 0 && figure.high >= 0;
      return [
        { label: label(weight), colour: seriesColour(KINDS.indexOf(weight.kind)), figure, text: text(weight), faint },
      ];
    });
    const table = { head: ["Weighed", measure.title], rows: weights.map((weight) => [label(weight), text(weight)]) };
    return rows.length > 0 ? [{ name, title: title + where, spec: estimateBars(rows, measure), table }] : [];
  });
  const note = `${baselineText(weighing, point)} Variants, powers, traits and stats each have a colour; a pale bar may be noise.`;
  return { heading: `What counts most${where}?`, note, charts };
}

function trendSection(weighing: Weighing): Section {
  const { points } = weighing;
  const [path] = Object.keys(points[0].values);
  const scaled = points.find(({ scale }) => scale) ?? points[0];
  // Points to hit and points of save DC cannot share an axis.
  const isOneScale = points.every(({ scale }) => !scale || scale.stat === scaled.scale?.stat);
  const charts = KINDS.flatMap((kind) => {
    const ofThisKind = points.map(({ weights }) => weights.filter((weight) => weight.kind === kind));
    const labels = [...new Set(ofThisKind.flat().map(label))];
    return readings(weighing, scaled).flatMap(({ name, title, key, measure, text }) => {
      if (key === "points" && !isOneScale) return [];
      const series = labels
        .map((name, index) => {
          const own = ofThisKind.map((weights) => weights.find((weight) => label(weight) === name));
          const figures = own.map((weight) => weight?.[key] ?? null);
          return { name, colour: seriesColour(index), figures, text: (at: number) => (own[at] ? text(own[at]) : "–") };
        })
        .filter(({ figures }) => figures.some(Boolean))
        // The scale's own point is worth 1 everywhere.
        .filter(({ name }) => key !== "points" || name !== `+1 ${scaled.scale?.stat}`);
      const values = points.map(({ values }) => values[path]);
      const trend = {
        name: `${kind}-${name}`,
        path: plain(path),
        values,
        series,
        measure,
        most: { listed: 1000, drawn: 400 },
      };
      const subject = series.length === 1 ? series[0].name : `each ${kind}`;
      return trendCharts({ ...trend, title: title.replace(" it ", () => ` ${subject} `) }).map((chart) => ({
        ...chart,
        wide: false,
      }));
    });
  });
  return { heading: `How does it change with ${plain(path)}?`, note: "Bands and whiskers are 95% intervals.", charts };
}

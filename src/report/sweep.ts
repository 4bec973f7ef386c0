import colours from "picocolors";
import type { SignChange, Sweep, SweepPoint } from "../stats/swept.js";
import { wideTable } from "./columns.js";
import { plain } from "./escape.js";
import { INTERVAL_NOTE, precisionWarnings } from "./headline.js";
import { changeText, countText, valueText } from "./numbers.js";
import { gridLines } from "./sweep-grid.js";
import { capitalised, figureLabel, givenText } from "./words.js";

const MOST_TIED = 4;

const whereText = (values: Record<string, unknown>): string =>
  Object.entries(values)
    .map(([path, value]) => `${plain(path)} = ${givenText(value)}`)
    .join(", ");

/** Ways in which the sweep is less than what was asked for. */
export function sweepWarnings({ partial, points, vary }: Sweep): string[] {
  const all = countText(
    vary.reduce((size, { values }) => size * values.length, 1),
    "point",
  );
  const found = partial
    ? [`PARTIAL RESULT: interrupted after ${points.length} of ${all}. Run it again to carry on.`]
    : [];
  const short = points.flatMap(({ result }) => (result.precision?.reached === false ? result.precision : []));
  return [...found, ...precisionWarnings(short.at(0), ` at ${countText(short.length, "point")}`)];
}

export function extremes({ points, figure }: Sweep): string[] {
  const label = capitalised(figureLabel(figure.path));
  const sorted = points.filter((point) => point.figure).sort((a, b) => (a.figure?.mean ?? 0) - (b.figure?.mean ?? 0));
  if (sorted.length === 0) return [`${label}: no value at any point`];
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  const [from, to] = [least, most].map((point) => valueText(point.figure, figure.kind));
  if (least.figure?.mean === most.figure?.mean && sorted.length === points.length)
    return [`${label}: ${from} at every point`];
  const at = (end: SweepPoint) => placesText(sorted.filter((point) => point.figure?.mean === end.figure?.mean));
  return [`${label}: between ${from} and ${to}`, `  lowest ${at(least)}`, `  highest ${at(most)}`];
}

/** Where a figure is found: at one point, or at several that tie. */
function placesText(tied: SweepPoint[]): string {
  if (tied.length === 1) return `at ${whereText(tied[0].values)}`;
  const [path, ...others] = Object.keys(tied[0].values);
  const named = tied.slice(0, MOST_TIED);
  const places =
    others.length > 0
      ? named.map(({ values }) => whereText(values)).join("; ")
      : `${plain(path)} = ${named.map(({ values }) => givenText(values[path])).join(", ")}`;
  const more = tied.length - named.length;
  return `at ${countText(tied.length, "point")} that tie: ${places}${more > 0 ? ` and ${more} more` : ""}`;
}

function signText({ path, from, to, rising, where }: SignChange): string {
  const other = whereText(where);
  const between = `between ${plain(path)} = ${givenText(from)} and ${givenText(to)}`;
  return `  ${rising ? "rises above" : "falls below"} the baseline ${between}${other && `, with ${other}`}`;
}

export function variantLines({ points, signChanges }: Sweep, name: string): string[] {
  const own = signChanges.filter(({ variant }) => variant === name);
  if (own.length > 0) return [`${plain(name)}:`, ...own.map(signText)];
  const changes = points.flatMap((point) => point.variants?.[name].change ?? []);
  const [above, below] = [changes.filter(({ low }) => low > 0), changes.filter(({ high }) => high < 0)];
  const at = `${above.length + below.length} of ${countText(points.length, "point")}`;
  if (changes.length === 0) return [`${plain(name)}: cannot be compared on this figure`];
  if (above.length + below.length === 0) return [`${plain(name)}: no clear difference at any point`];
  if (above.length > 0 && below.length > 0)
    return [`${plain(name)}: higher at ${countText(above.length, "point")}, lower at ${below.length}`];
  return [
    `${plain(name)}: ${above.length > 0 ? "higher" : "lower"} than the baseline at ${at}, and clearly ${above.length > 0 ? "lower" : "higher"} at none`,
  ];
}

function table({ vary: [{ path }], variants, points, figure }: Sweep, width: number): string[] {
  const head = [plain(path), variants.length > 0 ? "baseline" : figureLabel(figure.path), ...variants.map(plain)];
  const rows = points.map((point) => [
    givenText(point.values[path]),
    valueText(point.figure, figure.kind),
    ...variants.map((name) => changeText(point.variants?.[name].change ?? null, figure.kind)),
  ]);
  const note = variants.length > 0 ? ["Each variant's column is its difference from the baseline."] : [];
  return ["", ...wideTable([head, ...rows], width), ...note];
}

export function sweepRunText({ points, combats, unit, seed }: Sweep): string {
  const each = points.every(({ result }) => result.combats === combats) ? "" : "up to ";
  const played = `${countText(points.length, "point")} of ${each}${countText(combats, unit)}`;
  return `${played}, seed "${plain(seed)}". ${INTERVAL_NOTE}`;
}

/** The answer, then a table for one path or grids for two. */
export function sweepText(sweep: Sweep, { colour = false, width = 100 } = {}): string {
  const { name, points, vary, variants } = sweep;
  const { bold, dim } = colours.createColors(colour);
  if (points.length === 0) return `${sweepWarnings(sweep).join("\n")}\n`;
  const [answer, ...details] = extremes(sweep);
  const lines = [
    ...sweepWarnings(sweep),
    bold(answer),
    ...details,
    ...variants.flatMap((variant) => variantLines(sweep, variant)),
    ...(vary.length === 1
      ? table(sweep, width)
      : [undefined, ...variants].flatMap((variant) => gridLines(sweep, width, variant))),
    "",
    dim(`${plain(name)}: ${sweepRunText(sweep)}`),
  ];
  return `${lines.join("\n")}\n`;
}

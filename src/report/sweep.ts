import colours from "picocolors";
import type { Sweep } from "../stats/swept.js";
import { moreVariantLines, sweepHeadline } from "./answers/sweep.js";
import { wideTable } from "./columns.js";
import { plain } from "./escape.js";
import { INTERVAL_NOTE, precisionWarnings } from "./headline.js";
import { changeText, countText, valueText } from "./numbers.js";
import { gridLines } from "./sweep-grid.js";
import { figureLabel, givenText, pathLabel } from "./words.js";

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

function table({ vary: [{ path }], variants, points, figure }: Sweep, width: number): string[] {
  const head = [pathLabel(path), variants.length > 0 ? "baseline" : figureLabel(figure.path), ...variants.map(plain)];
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
  const [answer, ...details] = sweepHeadline(sweep);
  const lines = [
    ...sweepWarnings(sweep),
    bold(answer),
    ...details,
    ...moreVariantLines(sweep),
    ...(vary.length === 1
      ? table(sweep, width)
      : [undefined, ...variants].flatMap((variant) => gridLines(sweep, width, variant))),
    "",
    dim(`${plain(name)}: ${sweepRunText(sweep)}`),
  ];
  return `${lines.join("\n")}\n`;
}

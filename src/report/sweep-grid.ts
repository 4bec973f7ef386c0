// A sweep over two paths, for the terminal.
import type { Figure } from "../stats/result.js";
import type { Sweep, SweepPoint } from "../stats/swept.js";
import { wideTable } from "./columns.js";
import { plain } from "./escape.js";
import { capitalised, figureLabel, givenText, pathName } from "./words.js";

/** Finds the point at a value of each path, unless the sweep was interrupted before it. */
export function pointFinder({ vary, points }: Sweep): (...values: unknown[]) => SweepPoint | undefined {
  const all = new Map(points.map((point) => [JSON.stringify(vary.map(({ path }) => point.values[path])), point]));
  return (...values) => all.get(JSON.stringify(values));
}

/** A cell has no room for its interval, so the widest is given once. */
export function gridLines(sweep: Sweep, width: number, variant?: string): string[] {
  const [down, across] = sweep.vary;
  const isShare = sweep.figure.kind === "share";
  const figureOf = (point: SweepPoint) => (variant === undefined ? point.figure : point.variants?.[variant].change);
  const scale = isShare ? 100 : 1;
  const reachOf = (figure?: Figure | null) =>
    figure ? Math.max(figure.mean - figure.low, figure.high - figure.mean) : 0;
  const reach = scale * Math.max(...sweep.points.map((point) => reachOf(figureOf(point))));
  const decimals =
    reach === 0
      ? 1
      : Math.min(isShare && reach > 0.02 ? 1 : reach > 0.002 ? 2 : 6, Math.max(0, -Math.floor(Math.log10(reach / 2))));
  const cellText = (figure?: Figure | null) => {
    if (!figure) return "–";
    const shown = Number((figure.mean * scale).toFixed(decimals));
    const step = 10 ** -decimals;
    // Something rare is not shown as never, nor its opposite as always.
    if (variant === undefined && shown === 0 && figure.mean > 0) return `<${step.toFixed(decimals)}`;
    if (variant === undefined && isShare && shown === 100 && figure.mean < 1)
      return `>${(100 - step).toFixed(decimals)}`;
    return `${variant !== undefined && shown > 0 ? "+" : ""}${shown.toFixed(decimals)}`;
  };
  const pointAt = pointFinder(sweep);
  const rows = down.values.map((row) => [
    givenText(row),
    ...across.values.map((column) => pointAt(row, column)).map((point) => (point ? cellText(figureOf(point)) : "")),
  ]);
  const title =
    variant === undefined ? capitalised(figureLabel(sweep.figure.path)) : `${plain(variant)} minus the baseline`;
  const unit = isShare ? (variant === undefined ? ", in percent" : ", in points") : "";
  return [
    "",
    `${title}${unit}, each within ±${(Math.ceil(reach * 10 ** decimals) / 10 ** decimals).toFixed(decimals)}`,
    `Down: ${pathName(down.path)}. Across: ${pathName(across.path)}.`,
    ...wideTable([["", ...across.values.map(givenText)], ...rows], width),
  ];
}

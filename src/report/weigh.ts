import pc from "picocolors";
import type { WeighedPoint, Weighing } from "../stats/weighing.js";
import { weighingHeadline } from "./answers/weigh.js";
import { wideTable } from "./columns.js";
import { plain } from "./escape.js";
import { changeText, changeWords, countText, kindOf, valueText } from "./numbers.js";
import { reversalLines } from "./reversals.js";
import { heaviestFirst, label, ofKind, pointsCell, pointsText, scaleWords, valuesText, variedText } from "./weights.js";
import { capitalised, figureName, pathLabel, the } from "./words.js";

/** What a reader must know before trusting the figures. */
export function weighWarnings(weighing: Weighing): string[] {
  const { partial, precision, points, side, creature, share } = weighing;
  const findings = points.flatMap((point) =>
    point.weights.map((weight) => ({
      ...weight,
      name: label(weight) + (valuesText(point) && ` ${valuesText(point)}`),
    })),
  );
  const unscaled = points.filter(({ scale }) => scale === null);
  const where = points.length > 1 && unscaled.length > 0 ? ` ${valuesText(...unscaled)}` : "";
  const other = share ? `sides.${side}.creatures.${creature}.damagePerRound` : `sides.${side}.win`;
  return [
    ...(partial ? ["Interrupted: this is a partial result."] : []),
    ...(precision && !precision.reached && !partial ? ["The precision was not reached. Raise -n."] : []),
    ...(unscaled.length > 0
      ? [
          `+1 to hit is worth nothing measurable${where}, so nothing is read in points to hit.`,
          plain(`If the fight is lopsided, try --figure ${other} or --figure rounds; otherwise raise -n.`),
        ]
      : []),
    ...reversalLines(findings, kindOf(weighing)),
  ];
}

/** Names what was never used, with the values at which that holds unless it is all of them. */
function unusedLines({ points }: Weighing): string[] {
  const unusedAt = ({ weights }: WeighedPoint) => weights.filter(({ reading }) => reading === "never used").map(label);
  const names = [...new Set(points.flatMap(unusedAt))].map((name) => {
    const where = points.filter((point) => unusedAt(point).includes(name));
    return where.length === points.length ? name : `${name} (${valuesText(...where)})`;
  });
  const them = names.length === 1 ? "it" : "them";
  return names.length > 0
    ? [`Never used: ${names.join(", ")}. To weigh ${them} in use, name ${them} in tactics, or try another fight.`]
    : [];
}

export function notes(weighing: Weighing): string[] {
  const weights = weighing.points.flatMap((point) => point.weights);
  return [
    ...unusedLines(weighing),
    ...new Set([
      ...weights.flatMap((weight) =>
        weight.problem ? `${label(weight)} was not weighed. ${plain(weight.problem)}` : [],
      ),
      ...weights.flatMap((weight) =>
        weight.leavesIdle ? `Without ${label(weight)} it has nothing of its own left to use.` : [],
      ),
      ...(weights.some(({ reading }) => reading === "off scale")
        ? ["Off the scale: too large to read in points, since that many do not add up evenly here."]
        : []),
    ]),
  ];
}

/** Whether a range of values can be read in one table: the same variants, on the same scale. */
function isTrend({ points }: Weighing): boolean {
  const stat = points[0]?.scale?.stat;
  return (
    points.length > 1 &&
    ofKind(points[0], "variant").length > 0 &&
    points.every(({ scale }) => scale && scale.stat === stat)
  );
}

/** A row for each value and a column for each variant. */
function trendLines(weighing: Weighing, width: number, bold: (line: string) => string): string[] {
  const [first] = weighing.points;
  const varied = Object.keys(first.values).map(pathLabel).join();
  const head = [varied, ...ofKind(first, "variant").map(label), `+1 ${first.scale?.stat} adds`];
  const rows = weighing.points.map((point) => [
    variedText(point),
    ...ofKind(point, "variant").map(pointsCell),
    changeWords(point.scale?.change, kindOf(weighing)),
  ]);
  // Each block of a wide table starts with the head again.
  return ["", ...wideTable([head, ...rows], width)].map((line, i, lines) => (lines[i - 1] === "" ? bold(line) : line));
}

export const subjectText = ({ creature, side, path }: Weighing): string =>
  plain(`Weighed for ${the(creature)} (${side}), by ${figureName(path)}`);

export const baselineText = (weighing: Weighing, { baseline, combats }: WeighedPoint): string =>
  `From a baseline of ${valueText(baseline, kindOf(weighing))}, in ${countText(combats, weighing.unit)} each.`;

export function weighText(weighing: Weighing, options: { colour?: boolean; width?: number } = {}): string {
  const { bold, dim, yellow } = pc.createColors(options.colour ?? false);
  const width = Math.max(40, options.width || 80);
  const block = (point: WeighedPoint) => {
    const weights = [
      ...ofKind(point, "variant"),
      ...heaviestFirst(ofKind(point, "power", "trait")),
      ...ofKind(point, "stat"),
    ];
    const rows = weights.map((weight) => [
      label(weight),
      changeText(weight.change, kindOf(weighing)),
      pointsText(weight),
    ]);
    const titles = [
      capitalised(valuesText(point)),
      weighing.share ? "Adds, in % points" : "Adds",
      `Worth, ${scaleWords(point)}`,
    ];
    const [head, ...lines] = wideTable([titles, ...rows], width);
    return ["", bold(head), ...lines, dim(baselineText(weighing, point))];
  };
  const trend = () => [
    `What each variant is worth, as a bonus ${scaleWords(weighing.points[0])}:`,
    ...trendLines(weighing, width, bold),
    dim(`Up to ${countText(weighing.combats, weighing.unit)} for each.`),
  ];
  const [answer, ...lead] = weighingHeadline(weighing);
  const footnotes = notes(weighing);
  return `${[
    ...weighWarnings(weighing).map((line) => bold(yellow(line))),
    bold(answer),
    ...lead,
    "",
    subjectText(weighing),
    ...(isTrend(weighing) ? trend() : weighing.points.flatMap(block)),
    "",
    ...footnotes,
    dim(plain(`Seed ${weighing.seed}. Intervals are 95%.`)),
  ].join("\n")}\n`;
}

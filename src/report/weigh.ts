import pc from "picocolors";
import type { Figure } from "../stats/result.js";
import type { WeighedPoint, Weighing, Weight } from "../stats/weighing.js";
import { columns } from "./columns.js";
import { plain } from "./escape.js";
import { amountText, countText, shareText } from "./numbers.js";

const signed = (text: string, { mean }: Figure) => (mean > 0 ? `+${text}` : text);
const tenths = (value: number) => `${value >= 0.05 ? "+" : ""}${Number(value.toFixed(1))}`;
const label = ({ kind, name }: Weight) =>
  plain(kind === "stat" ? `+1 ${name}` : kind === "trait" ? `${name} (trait)` : name);

export const valuesText = ({ values }: WeighedPoint): string =>
  plain(
    Object.entries(values)
      .map(([path, value]) => `${path}=${typeof value === "string" ? value : JSON.stringify(value)}`)
      .join(", "),
  );

function changeText({ share }: Weighing, change: Figure | null): string {
  if (!change) return "–";
  return signed(share ? shareText(change) : amountText(change), change).replace(/(?<=\d)–/, " to ");
}

function pointsText({ points, reading }: Weight): string {
  if (!points) return reading === "off scale" ? "off the scale" : "–";
  const [low, high] = [Math.floor(points.low * 10 + 1e-9) / 10, Math.ceil(points.high * 10 - 1e-9) / 10];
  return low === high ? tenths(points.mean) : `about ${tenths(points.mean)} (${tenths(low)} to ${tenths(high)})`;
}

const ofKind = ({ weights }: WeighedPoint, ...kinds: Weight["kind"][]) =>
  weights.filter(({ kind }) => kinds.includes(kind));
const heaviestFirst = (weights: Weight[]) =>
  weights.toSorted((a, b) => Math.abs(b.change?.mean ?? 0) - Math.abs(a.change?.mean ?? 0));

/** Which variants lie outside the range of the others, and where. */
function standingLines({ points }: Weighing): string[] {
  const variants = points.flatMap((point) => ofKind(point, "variant").map((weight) => ({ ...weight, point })));
  const compared = variants.filter(({ standing }) => standing !== undefined);
  const lines = [...new Set(compared.map(({ name }) => name))].flatMap((name) =>
    (["above", "below"] as const).flatMap((side) => {
      const where = compared.filter((each) => each.name === name && each.standing === side).map(({ point }) => point);
      if (where.length === 0) return [];
      const listed = where.map((point, index) =>
        index === 0 ? valuesText(point) : valuesText(point).replace(/^.*?=/, ""),
      );
      const at = points.length === 1 ? "" : ` at ${where.length === points.length ? "every value" : listed.join(", ")}`;
      return `${plain(name)} lies ${side} the range of the others${at}.`;
    }),
  );
  return compared.length > 0 && lines.length === 0
    ? ["No variant lies outside the range of the others, beyond noise."]
    : lines;
}

function answerLines(weighing: Weighing): string[] {
  const standings = standingLines(weighing);
  const [point, ...more] = weighing.points;
  if (standings.length > 0 || !point || more.length > 0) return standings;
  const [top] = heaviestFirst(ofKind(point, "power", "trait").filter(({ points }) => points && points.mean !== 0));
  return top && point.scale ? [`${label(top)} is worth ${pointsText(top)} ${scaleWords(point)}.`] : [];
}

const scaleWords = ({ scale }: WeighedPoint) => (scale?.stat === "save DCs" ? "to save DCs" : "to hit");

/** What a reader must know before trusting the figures. */
export function weighWarnings({ partial, precision, points, side, creature, share }: Weighing): string[] {
  const unscaled = points.filter(({ scale }) => scale === null);
  const where = points.length > 1 ? ` at ${unscaled.map(valuesText).join(", ")}` : "";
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
  ];
}

function notes({ points }: Weighing): string[] {
  const weights = points.flatMap((point) => point.weights);
  return [
    ...new Set([
      ...weights.flatMap((weight) =>
        weight.problem ? `${label(weight)} was not weighed. ${plain(weight.problem)}` : [],
      ),
      ...weights.flatMap((weight) =>
        weight.leavesIdle ? `Without ${label(weight)} it has no line of tactics left.` : [],
      ),
      ...(weights.some(({ reading }) => reading === "off scale")
        ? ["Off the scale: too large to read in points, since that many do not add up evenly here."]
        : []),
    ]),
  ];
}

export function weighText(weighing: Weighing, options: { colour?: boolean; width?: number } = {}): string {
  const { bold, dim, yellow } = pc.createColors(options.colour ?? false);
  const width = Math.max(40, options.width || 80);
  const block = (point: WeighedPoint) => {
    const baseline = weighing.share ? shareText(point.baseline) : amountText(point.baseline);
    const weights = [
      ...ofKind(point, "variant"),
      ...heaviestFirst(ofKind(point, "power", "trait")),
      ...ofKind(point, "stat"),
    ];
    const rows = weights.map((weight) => [label(weight), changeText(weighing, weight.change), pointsText(weight)]);
    const [head, ...lines] = columns(
      { head: [valuesText(point), "Adds", `In points ${scaleWords(point)}`], rows },
      width,
    );
    return [
      "",
      bold(head),
      ...lines,
      dim(`From a baseline of ${baseline}, in ${countText(point.combats, "combat")} each.`),
    ];
  };
  const footnotes = notes(weighing);
  return `${[
    ...weighWarnings(weighing).map((line) => bold(yellow(line))),
    ...answerLines(weighing).map(bold),
    plain(`${weighing.creature} (${weighing.side}), weighed on ${weighing.figure}`),
    ...weighing.points.flatMap(block),
    "",
    ...footnotes,
    dim(plain(`Seed ${weighing.seed}. Intervals are 95%.`)),
  ].join("\n")}\n`;
}

// Which variants are out of line, and which of a creature's powers counts most.
import type { Figure } from "../../stats/result.js";
import type { WeighedPoint, Weighing, Weight } from "../../stats/weighing.js";
import { plain } from "../escape.js";
import { changeWords, kindOf } from "../numbers.js";
import { heaviestFirst, label, ofKind, pointsText, scaleWords, tenths, valuesText } from "../weights.js";
import { figureName, listText, possessive, the } from "../words.js";
import { costLines, goodWay, signOf } from "./claims.js";

const MOST_NAMED = 4;

/** One thing that was weighed, at one value. */
type Reading = Weight & { point: WeighedPoint; change: Figure };

/** A list for each thing of these kinds, of the values at which it has a change. */
function seriesOf({ points }: Weighing, ...kinds: Weight["kind"][]): Reading[][] {
  const all = points.flatMap((point) => ofKind(point, ...kinds).map((weight) => ({ ...weight, point })));
  const readings = all.filter((each): each is Reading => each.change !== null);
  return [...new Set(readings.map(label))].map((name) => readings.filter((each) => label(each) === name));
}

export function weighingHeadline(weighing: Weighing): string[] {
  if (weighing.points.length === 0) return ["Nothing was weighed."];
  const lines = [...variantLines(weighing), ...leaderLines(weighing, "power", "trait")];
  const nothing = `Nothing of ${possessive(the(plain(weighing.creature)))} clearly changes ${figureName(weighing.path)}.`;
  const found = lines.length > 0 ? lines : [leaderLines(weighing, "stat")[0] ?? nothing];
  return [...found, ...costLines(weighing.onCost)];
}

function placeText({ points }: Weighing, readings: Reading[]): string {
  if (points.length === 1) return "";
  return readings.length === points.length ? " throughout" : ` ${valuesText(...readings.map(({ point }) => point))}`;
}

/** What follows its name: its worth at the one value, or at the two where it is least and most. */
function worthText(weighing: Weighing, readings: Reading[]): string {
  const { point } = readings[0];
  const name = figureName(weighing.path);
  if (!readings.some(({ change }) => signOf(change))) return `makes no clear change in ${name}`;
  const isScaled = readings.every((each) => each.points && each.point.scale?.stat === point.scale?.stat);
  const sizeOf = (each: Reading) => (isScaled && each.points ? each.points : each.change);
  const sorted = readings.toSorted((a, b) => sizeOf(a).mean - sizeOf(b).mean);
  const [least, most] = [sorted[0], sorted[sorted.length - 1]];
  const change = (each: Reading) => changeWords(each.change, kindOf(weighing));
  if (readings.length === 1) {
    const where = weighing.points.length > 1 ? ` ${valuesText(point)}` : "";
    const why = least.reading === "off scale" ? `, too much to read as a bonus ${scaleWords(point)}` : "";
    return isScaled
      ? `is worth ${pointsText(least)} ${scaleWords(point)}${where}`
      : `adds ${change(least)} to ${name}${where}${why}`;
  }
  const [from, to] = [least, most].map((each) => (isScaled ? tenths(sizeOf(each).mean) : change(each)));
  const differ = sizeOf(most).low > sizeOf(least).high;
  const span = differ
    ? `from ${from} ${valuesText(least.point)} to ${to} ${valuesText(most.point)}`
    : from === to
      ? from
      : `between ${from} and ${to}`;
  return isScaled ? `is worth, as a bonus ${scaleWords(point)}, ${span}` : `adds to ${name} ${span}`;
}

/** Those that are most out of line come first. */
function variantLines(weighing: Weighing): string[] {
  const series = seriesOf(weighing, "variant");
  const isOut = ({ standing }: Reading) => standing === "above" || standing === "below";
  const sidesOf = (readings: Reading[]) => new Set(readings.filter(isOut).map(({ standing }) => standing)).size;
  const gapOf = (readings: Reading[]) => Math.max(0, ...readings.filter(isOut).map(gap));
  const sorted = series.toSorted((a, b) => sidesOf(b) - sidesOf(a) || gapOf(b) - gapOf(a));
  const lines = sorted.slice(0, MOST_NAMED).map((readings) => {
    const [name, worth] = [label(readings[0]), worthText(weighing, readings)];
    if (!readings.some(({ standing }) => standing)) return `${name} ${worth}.`;
    return `${name} is ${standingText(weighing, readings, series.length)}. It ${worth}.`;
  });
  const isRanked = series.some((readings) => readings.some(({ standing }) => standing));
  const allIn = isRanked && !series.some(sidesOf);
  return [
    ...(allIn ? [`None of the ${series.length} variants is clearly out of line with the others.`] : []),
    ...lines,
    ...(sorted.length > MOST_NAMED ? [`The figures below have ${sorted.length - MOST_NAMED} more.`] : []),
  ];
}

/** How far it lies from the nearest other variant. */
function gap({ name, change, point }: Reading): number {
  const others = ofKind(point, "variant").flatMap((other) => (other.name === name ? [] : (other.change ?? [])));
  return Math.min(...others.map(({ mean }) => Math.abs(mean - change.mean)));
}

function standingText(weighing: Weighing, readings: Reading[], count: number): string {
  const wordsOf = ({ standing, point }: Reading) => {
    if (standing !== "above" && standing !== "below") return "in line";
    // Strong is the way that a bonus to hit moves the figure, which for the number of rounds may be down.
    const good = Math.sign(point.scale?.change.mean ?? goodWay(weighing.path, weighing.onCost));
    const isTop = (standing === "above") === good >= 0;
    return good === 0 ? (isTop ? "the highest" : "the lowest") : isTop ? "the strongest" : "the weakest";
  };
  const ranked = readings.filter(({ standing }) => standing);
  const clauses = [...new Set(ranked.map(wordsOf))].map((words, index) => {
    const among = index > 0 ? "" : words === "in line" ? " with the others" : ` of the ${count}`;
    const own = ranked.filter((each) => wordsOf(each) === words);
    return `${words}${among}${placeText(weighing, own)}`;
  });
  return clauses.length > 1 ? `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}` : clauses[0];
}

/** What counts most, with any that cannot be told from it. Across values, each counts by its average. */
function leaderLines(weighing: Weighing, ...kinds: Weight["kind"][]): string[] {
  const clear = seriesOf(weighing, ...kinds).filter((readings) => readings.some(({ change }) => signOf(change)));
  const averaged = clear.map((readings) => {
    const over = (end: "mean" | "low" | "high") =>
      readings.reduce((sum, { change }) => sum + change[end], 0) / weighing.points.length;
    return { ...readings[0], readings, change: { mean: over("mean"), low: over("low"), high: over("high") } };
  });
  const [top, ...rest] = heaviestFirst(averaged);
  if (!top) return [];
  const nearest = Math.min(Math.abs(top.change.low), Math.abs(top.change.high));
  const rivals = rest.filter(({ change: { low, high } }) => Math.max(-low, high) >= nearest).map(label);
  const close = rivals.length > 0 ? `, though too close to rank against ${listText(rivals, MOST_NAMED)}` : "";
  const whose = kinds.includes("stat") ? "numbers" : "powers and traits";
  const among = `Of ${possessive(the(plain(weighing.creature)))} ${whose}`;
  return [`${among}, ${label(top)} counts most${close}: it ${worthText(weighing, top.readings)}.`];
}

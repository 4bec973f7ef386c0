// Which variants are out of line, and which of a creature's powers counts most.
import type { Figure } from "../../stats/result.js";
import type { WeighedPoint, Weighing, Weight } from "../../stats/weighing.js";
import { plain } from "../escape.js";
import { changeWords, countText, kindOf } from "../numbers.js";
import { heaviestFirst, label, ofKind, pointsText, scaleWords, tenths, valuesText } from "../weights.js";
import { figureName, listText, possessive, the } from "../words.js";
import { costLines, goodWay, isAbove, signOf } from "./claims.js";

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
  const textOf = (each: Reading) => (isScaled ? tenths(sizeOf(each).mean) : change(each));
  const [verb, unit] = isScaled ? ["is worth about", scaleWords(point)] : ["adds", `to ${name}`];
  if (!isAbove(sizeOf(most), sizeOf(least)))
    return `${verb} ${[...new Set([least, most].map(textOf))].join(" to ")} ${unit}`;
  const [first, last] = readings.filter((each) => each === least || each === most);
  return `${verb} ${textOf(first)} ${unit} ${valuesText(first.point)}, and ${textOf(last)} ${valuesText(last.point)}`;
}

/** Those that are most out of line come first. */
function variantLines(weighing: Weighing): string[] {
  const series = seriesOf(weighing, "variant");
  const isOut = ({ standing }: Reading) => standing === "above" || standing === "below";
  const sidesOf = (readings: Reading[]) => new Set(readings.filter(isOut).map(({ standing }) => standing)).size;
  const gapOf = (readings: Reading[]) => Math.max(0, ...readings.filter(isOut).map(gap));
  const sorted = series.toSorted((a, b) => sidesOf(b) - sidesOf(a) || gapOf(b) - gapOf(a));
  const isAnyOut = series.some(sidesOf);
  const lines = sorted.slice(0, MOST_NAMED).map((readings) => {
    const [name, worth] = [label(readings[0]), worthText(weighing, readings)];
    if (!isAnyOut || !readings.some(({ standing }) => standing)) return `${name} ${worth}.`;
    return `${name} is ${standingText(weighing, readings, series.length)}. It ${worth}.`;
  });
  const isRanked = series.some((readings) => readings.some(({ standing }) => standing));
  return [
    ...(isRanked && !isAnyOut ? [`None of the ${series.length} variants is clearly out of line with the others.`] : []),
    ...lines,
    ...(sorted.length > MOST_NAMED ? [`${countText(sorted.length - MOST_NAMED, "more variant")}: see below.`] : []),
  ];
}

const othersOf = ({ name, point }: Reading): Figure[] =>
  ofKind(point, "variant").flatMap((other) => (other.name === name ? [] : (other.change ?? [])));

/** How far it lies from the nearest other variant. */
const gap = (reading: Reading): number =>
  Math.min(...othersOf(reading).map(({ mean }) => Math.abs(mean - reading.change.mean)));

/** Noise alone puts nothing in line: it must be known to pass the others by at most a point of the scale. */
function isInLine(reading: Reading): boolean {
  const { change, point } = reading;
  const slack = Math.abs(point.scale?.change.mean ?? 0);
  const others = othersOf(reading);
  return others.some(({ low }) => change.high <= low + slack) && others.some(({ high }) => change.low >= high - slack);
}

function standingText(weighing: Weighing, readings: Reading[], count: number): string {
  const wordsOf = (reading: Reading) => {
    const { standing, point } = reading;
    if (standing === "within") return isInLine(reading) ? "in line" : "not clearly out of line";
    // Strong is the way that a bonus to hit moves the figure, which for the number of rounds may be down.
    const good = Math.sign(point.scale?.change.mean ?? goodWay(weighing.path, weighing.onCost));
    const isTop = (standing === "above") === good >= 0;
    return good === 0 ? (isTop ? "the highest" : "the lowest") : isTop ? "the strongest" : "the weakest";
  };
  const ranked = readings.filter(({ standing }) => standing);
  const clauses = [...new Set(ranked.map(wordsOf))].map((words, index) => {
    const among = index > 0 ? "" : words.endsWith("line") ? " with the others" : ` of the ${count}`;
    const own = ranked.filter((each) => wordsOf(each) === words);
    return `${words}${among}${placeText(weighing, own)}`;
  });
  return clauses.length > 1 ? `${clauses.slice(0, -1).join(", ")}, and ${clauses.at(-1)}` : clauses[0];
}

/** What counts most, with any that cannot be told from it. Across values, each counts by its average. */
function leaderLines(weighing: Weighing, ...kinds: Weight["kind"][]): string[] {
  const averaged = seriesOf(weighing, ...kinds).map((readings) => {
    const over = (end: "mean" | "low" | "high") =>
      readings.reduce((sum, { change }) => sum + change[end], 0) / weighing.points.length;
    return { ...readings[0], readings, change: { mean: over("mean"), low: over("low"), high: over("high") } };
  });
  const top = heaviestFirst(averaged).find(({ readings }) => readings.some(({ change }) => signOf(change)));
  if (!top) return [];
  const rest = heaviestFirst(averaged).filter((each) => each !== top);
  const nearest = Math.max(0, top.change.low, -top.change.high);
  const rivals = rest.filter(({ change: { low, high } }) => Math.max(-low, high) >= nearest).map(label);
  const whose = kinds.includes("stat") ? "numbers" : "powers and traits";
  const among = `Of ${possessive(the(plain(weighing.creature)))} ${whose}`;
  const worth = worthText(weighing, top.readings);
  return rivals.length === 0
    ? [`${among}, ${label(top)} counts most: it ${worth}.`]
    : [`${among}, ${label(top)} ${worth}. It is too close to rank against ${listText(rivals, MOST_NAMED)}.`];
}

// What was weighed, and its worth, in words.
import type { WeighedPoint, Weight } from "../stats/weighing.js";
import { plain } from "./escape.js";
import { amongText, givenText } from "./words.js";

export const tenths = (value: number) => `${value >= 0.05 ? "+" : ""}${Number(value.toFixed(1))}`;
export const label = ({ kind, name }: Weight) =>
  plain(kind === "stat" ? `+1 ${name}` : kind === "trait" ? `${name} (trait)` : name);

export const variedText = ({ values }: WeighedPoint): string => Object.values(values).map(givenText).join();

/** `at armour 12 and 14`, or nothing where nothing is varied. */
export function valuesText(...points: WeighedPoint[]): string {
  const [path] = Object.keys(points[0].values);
  return path === undefined
    ? ""
    : amongText(
        path,
        points.map(({ values }) => values[path]),
      );
}

export function pointsText({ points, reading }: Weight): string {
  if (reading === "never used") return reading;
  if (!points) return reading === "off scale" ? "off the scale" : "–";
  const [low, high] = [Math.floor(points.low * 10 + 1e-9) / 10, Math.ceil(points.high * 10 - 1e-9) / 10];
  return low === high ? tenths(points.mean) : `about ${tenths(points.mean)} (${tenths(low)} to ${tenths(high)})`;
}

export const pointsCell = (weight: Weight): string => pointsText(weight).replace("about ", "");

export const ofKind = ({ weights }: WeighedPoint, ...kinds: Weight["kind"][]) =>
  weights.filter(({ kind }) => kinds.includes(kind));
export const heaviestFirst = <T extends Weight>(weights: T[]) =>
  weights.toSorted((a, b) => Math.abs(b.change?.mean ?? 0) - Math.abs(a.change?.mean ?? 0));

export const scaleWords = ({ scale }: WeighedPoint) => (scale?.stat === "save DCs" ? "to save DCs" : "to hit");

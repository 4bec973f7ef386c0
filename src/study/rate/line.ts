// The straight line through the library's monsters, read backwards.
import { linearRegression, mean, median, sum } from "simple-statistics";
import { standardErrors, Z } from "../../stats/interval.js";
import type { Figure } from "../../stats/result.js";

type Point = [x: number, y: number];

/** A point further from the line than this many times the usual distance counts as only that far. */
const FARTHEST = 2.5;

/** A first line that a few misrated monsters cannot tilt: the middle one of the slopes between all pairs. */
function steadyLine(points: Point[]): { m: number; b: number } {
  const m = median(points.flatMap(([x, y]) => points.flatMap(([u, v]) => (u > x ? (v - y) / (u - x) : []))));
  return { m, b: median(points.map(([x, y]) => y - m * x)) };
}

/** The x at which the line reaches `y`, give or take `margin`. Null where the points do not rise. */
export function readBack(points: Point[], y: number, margin: number): Figure | null {
  if (points.length < 3 || new Set(points.map(([x]) => x)).size < 2) return null;
  const first = steadyLine(points);
  const off = ([x, at]: Point) => at - first.m * x - first.b;
  const limit = FARTHEST * median(points.map((point) => Math.abs(off(point))));
  const tamed = points.map((it): Point => [it[0], it[1] - off(it) + Math.max(-limit, Math.min(limit, off(it)))]);
  const { m, b } = linearRegression(tamed);
  if (!(m > 0)) return null;
  const found = (y - b) / m;
  const middle = mean(tamed.map(([x]) => x));
  const scatter = sum(tamed.map(([x, at]) => (at - m * x - b) ** 2)) / (tamed.length - 2);
  const leverage = 1 / tamed.length + (found - middle) ** 2 / sum(tamed.map(([x]) => (x - middle) ** 2));
  const half = Math.hypot(margin, Math.max(Z, standardErrors(tamed.length - 1)) * Math.sqrt(scatter * leverage)) / m;
  return { mean: found, low: found - half, high: found + half };
}

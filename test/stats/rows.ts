import { figure } from "../../src/engine/counts/layout.js";
import { Tallier } from "../../src/engine/counts/tally.js";

const MEAN = figure(["x"], "mean", 0);

/** Two columns, and one figure about the first for each argument. */
export function layoutWith(...figures) {
  return { columns: 2, series: 0, figures: figures.map((more) => ({ ...MEAN, ...more })) };
}

export function tallyOf(layout, rows) {
  const tallier = new Tallier(layout);
  for (const row of rows) tallier.add(Float64Array.from(row));
  return tallier.finish();
}

import { Tallier } from "../../src/engine/counts/tally.js";

const MEAN = { path: ["x"], kind: "mean", column: 0, over: -1, copies: 1, distributed: false, series: -1, stake: null };

/** Two columns, and one figure about the first for each argument. */
export function layoutWith(...figures) {
  return { columns: 2, series: 0, figures: figures.map((figure) => ({ ...MEAN, ...figure })) };
}

export function tallyOf(layout, rows) {
  const tallier = new Tallier(layout);
  for (const row of rows) tallier.add(Float64Array.from(row));
  return tallier.finish();
}

// Colours for what is better and worse, which no common kind of colour blindness confuses.
import { NEUTRAL, seriesColour } from "./chart.js";
import type { LegendEntry } from "./legend.js";

const BETTER = { name: "better", colour: "#1482c8" };
const WORSE = { name: "worse", colour: "#d55e00" };
const UNCLEAR = { name: "may be noise", colour: NEUTRAL };

/** `way` is the sign of a clear change, or 0; `good` is the sign that is better, or 0 where neither is. */
export function meaningOf(way: number, good: number): LegendEntry {
  if (way === 0) return UNCLEAR;
  if (good === 0)
    return way > 0 ? { name: "higher", colour: seriesColour(0) } : { name: "lower", colour: seriesColour(1) };
  return way === good ? BETTER : WORSE;
}

/** Each meaning that is used, once. */
export const legendOf = (rows: LegendEntry[]): LegendEntry[] => [
  ...new Map(rows.map(({ name, colour }) => [name, { name, colour }])).values(),
];

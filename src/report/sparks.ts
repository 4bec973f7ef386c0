// Histograms that take one line of a terminal.
import { sum } from "simple-statistics";
import type { Figures, Histogram } from "../stats/result.js";
import { cellsOf, padded } from "./cells.js";
import { columns } from "./columns.js";
import { type CreatureRow, creatureRows } from "./rows.js";

const LEVELS = " ▁▂▃▄▅▆▇█";
/** A long thin tail would squeeze the rest into a few cells, so this share at the top joins the last one. */
const TAIL = 0.001;
const MOST_SIDES = 2;
const GUTTER = 5;
const LEAST_BESIDE = 42;

const varies = ({ counts }: Histogram) => counts.filter((count) => count > 0).length > 1;
const label = (value: number) => `${Number(value.toFixed(1))}`;

/** `2 ▁▅█▃▁ 6`: the least value, at most `cells` bars, and the greatest, or `6+` where a tail goes on. */
export function spark({ start, width, counts }: Histogram, cells: number, copies = 1): string {
  const used = counts.findLastIndex((count) => count > 0) + 1;
  let body = used;
  for (let room = TAIL * sum(counts); body > 1 && counts[body - 1] <= room; body--) room -= counts[body - 1];
  const joined = Math.ceil(body / cells);
  const length = Math.ceil(body / joined);
  const bars = Array.from({ length }, (_, bar) =>
    sum(counts.slice(bar * joined, bar === length - 1 ? used : (bar + 1) * joined)),
  );
  const tallest = Math.max(...bars);
  // Whatever happened at all gets the lowest bar, so a gap means never.
  const drawn = bars.map((count) => LEVELS[count > 0 ? Math.max(1, Math.round((8 * count) / tallest)) : 0]);
  const shown = Math.min(used, length * joined);
  const last = start + shown * width - Math.min(width, 1 / copies);
  return `${label(start)} ${drawn.join("")} ${label(last)}${shown < used ? "+" : ""}`;
}

/** The fight's length, and the damage of each side's hardest hitter, where they vary. */
function sparkLines(result: Figures, width: number): string[] {
  const cells = Math.min(30, Math.floor(width / 3));
  const dealt = ({ figures }: CreatureRow) => figures.damageDealt.mean;
  const hitters = creatureRows(result)
    .sort((a, b) => dealt(b) - dealt(a))
    .filter((creature, index, all) => index === all.findIndex(({ sideIndex }) => sideIndex === creature.sideIndex))
    .slice(0, MOST_SIDES)
    .sort((a, b) => a.sideIndex - b.sideIndex);
  const isMirror = hitters.length > 1 && hitters[0].name === hitters[1].name;
  const rows = [
    { name: "Rounds", histogram: result.rounds.histogram, copies: 1 },
    ...hitters.map(({ name, side, figures }) => ({
      name: `Damage by ${isMirror ? `${side}: ` : ""}${name}`,
      histogram: figures.damageDealt.histogram,
      copies: figures.count || 1,
    })),
  ].flatMap(({ name, histogram, copies }) =>
    histogram && varies(histogram) ? [[name, spark(histogram, cells, copies)]] : [],
  );
  return rows.length > 0 ? columns({ head: [], rows }, width) : [];
}

/** The histograms stand beside these lines, or below them in a narrow window. */
export function withSparks(lines: string[], result: Figures, width: number): string[] {
  const left = Math.max(...lines.map(cellsOf)) + GUTTER;
  if (width - left < LEAST_BESIDE) return [...lines, ...sparkLines(result, width)];
  const sparks = sparkLines(result, width - left);
  return Array.from({ length: Math.max(lines.length, sparks.length) }, (_, row) =>
    (padded(lines[row] ?? "", left) + (sparks[row] ?? "")).trimEnd(),
  );
}

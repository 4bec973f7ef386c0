import { chunk, modeFast } from "simple-statistics";
import type { TopLevelSpec } from "vega-lite";
import type { Fall } from "../../stats/course.js";
import type { Result } from "../../stats/result.js";
import { plain } from "../escape.js";
import { type Chart, FRAME, sideColour } from "./chart.js";
import { sideIndexOf, within } from "./sides.js";

/** A larger map is shown in blocks of squares, so that a block can be seen. */
const MOST_ACROSS = 40;
/** What all the maps of a page may hold together, so that it stays small. */
const PAGE_CELLS = 1000;
const PAGE_SQUARES = 80_000;
const PLOT = 400;

/** For each encounter on a map and each side, where its creatures first dropped. */
export function fallCharts(result: Result): Chart[] {
  const maps = (result.course?.encounters ?? []).flatMap(({ terrain, ...course }) =>
    course.sides.flatMap((side) => (terrain && side.falls.length > 0 ? [{ ...course, terrain, side }] : [])),
  );
  return maps.map((map) => {
    const { terrain, side } = map;
    const [columns, rows] = [terrain[0].length, terrain.length];
    const step = Math.ceil(Math.sqrt((columns * rows * maps.length) / PAGE_SQUARES));
    let size = Math.ceil(Math.max(columns, rows) / MOST_ACROSS);
    let cells = fallCells(side.falls, map.fights, terrain, size);
    while (cells.length > Math.ceil(PAGE_CELLS / maps.length)) {
      size = Math.ceil(size * 1.5);
      cells = fallCells(side.falls, map.fights, terrain, size);
    }
    const blocks = size > 1 ? `, in blocks of ${size} by ${size} squares` : "";
    return {
      name: "falls",
      title: `Where ${plain(side.name)} fall${within(map)}${blocks}`,
      spec: mapSpec(terrain, step, cells, sideColour(sideIndexOf(result, side.name))),
      table: {
        head: ["Column, row", "Falls in 100 fights"],
        rows: cells.map(({ place, rate }) => [place, String(Number(rate.toPrecision(3)))]),
      },
    };
  });
}

function fallCells(falls: Fall[], fights: number, terrain: string[], size: number) {
  const [columns, rows] = [terrain[0].length, terrain.length];
  const counts = new Map<number, number>();
  for (const { x, y, count } of falls) {
    const corner = (y - (y % size)) * columns + x - (x % size);
    counts.set(corner, (counts.get(corner) ?? 0) + count);
  }
  const span = (from: number, to: number) => (to > from + 1 ? `${from + 1}–${to}` : `${to}`);
  return [...counts]
    .sort((a, b) => b[1] - a[1])
    .map(([corner, count]) => {
      const [x, y] = [corner % columns, Math.floor(corner / columns)];
      const [x2, y2] = [Math.min(x + size, columns), Math.min(y + size, rows)];
      return { x, y, x2, y2, place: `${span(x, x2)}, ${span(y, y2)}`, rate: (100 * count) / fights };
    });
}

/** Squares are numbered from 1, as in a replay, so square 1 spans 0.5 to 1.5. */
const CENTRED = ["x", "y", "x2", "y2"].map((field) => ({ calculate: `datum.${field} + 0.5`, as: field }));

/** One sign for each block of `step` by `step` squares: the commonest. */
function coarse(terrain: string[], step: number) {
  return chunk(terrain, step).map((lines, row) => {
    const pieces = lines.map((line) => chunk([...line], step));
    const squares = pieces[0].map((_, column) => modeFast(pieces.flatMap((piece) => piece[column])));
    return { y: row * step, squares: squares.join("") };
  });
}

function mapSpec(terrain: string[], step: number, cells: ReturnType<typeof fallCells>, colour: string): TopLevelSpec {
  const [columns, rows] = [terrain[0].length, terrain.length];
  const along = (field: string, squares: number, reverse: boolean) => ({
    field,
    type: "quantitative" as const,
    scale: { domain: [0.5, squares + 0.5], nice: false, zero: false, reverse },
    axis: { title: null, tickMinStep: 1, format: "d", grid: false, domain: false },
  });
  const box = { x: along("x", columns, false), y: along("y", rows, true), x2: { field: "x2" }, y2: { field: "y2" } };
  // The rows stay as they were typed and are cut into squares when drawn: a list of squares would be far larger.
  const ground = (sign: string, opacity: number) => ({
    data: { name: "terrain" },
    transform: [
      { calculate: "sequence(length(datum.squares))", as: "x" },
      { flatten: ["x"] },
      { filter: `substring(datum.squares, datum.x, datum.x + 1) === '${sign}'` },
      { calculate: `datum.x * ${step}`, as: "x" },
      { calculate: `min(datum.x + ${step}, ${columns})`, as: "x2" },
      { calculate: `min(datum.y + ${step}, ${rows})`, as: "y2" },
      ...CENTRED,
    ],
    mark: { type: "rect" as const, color: sideColour(null), opacity, aria: false },
    encoding: box,
  });
  return {
    ...FRAME,
    height: Math.round(Math.min(2 * PLOT, Math.max(30, (PLOT * rows) / columns))),
    datasets: { terrain: coarse(terrain, step) },
    layer: [
      {
        data: { values: [{ x: 0, y: 0, x2: columns, y2: rows }] },
        transform: CENTRED,
        mark: { type: "rect", color: sideColour(null), opacity: 0.08 },
        encoding: box,
      },
      ground("~", 0.3),
      {
        data: { values: cells },
        transform: CENTRED,
        mark: "rect",
        encoding: {
          ...box,
          color: {
            field: "rate",
            type: "quantitative",
            scale: { type: "sqrt", domain: [0, cells[0].rate], range: [`${colour}14`, colour], interpolate: "rgb" },
            legend: {
              title: "Falls in 100 fights",
              orient: "bottom",
              gradientLength: 200,
              gradientThickness: 10,
              tickCount: 3,
            },
          },
          tooltip: [
            { field: "place", title: "Column, row" },
            { field: "rate", title: "Falls in 100 fights", format: ".3~r" },
          ],
        },
      },
      ground("#", 1),
    ],
  };
}

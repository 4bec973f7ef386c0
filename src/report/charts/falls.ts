import { chunk, modeFast } from "simple-statistics";
import type { TopLevelSpec } from "vega-lite";
import type { Fall } from "../../stats/course.js";
import type { Result } from "../../stats/result.js";
import { plain } from "../escape.js";
import { type Chart, FRAME, NEUTRAL, sideColour, WHOLE_AXIS } from "./chart.js";
import { sideIndexOf, within } from "./sides.js";

/** A larger map is shown in blocks of squares, so that a block can be seen. */
const MOST_ACROSS = 40;
/** What all the maps of a page may hold together, so that it stays small. */
const PAGE_CELLS = 1000;
const PAGE_SQUARES = 80_000;
const TALLEST = 480;
/** About what the numbers of the rows take of the width. */
const AXIS_ROOM = 30;
const [PLACE, RATE] = ["Column, row", "Falls in 100 fights"];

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
        head: [PLACE, RATE],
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

/** The squares with one sign. Rows stay as they were typed until they are drawn: a list of squares would be far larger. */
function squaresWith(sign: string, step: number, columns: number, rows: number) {
  const transform = [
    { calculate: "sequence(length(datum.squares))", as: "x" },
    { flatten: ["x"] },
    { filter: `substring(datum.squares, datum.x, datum.x + 1) === '${sign}'` },
    { calculate: `datum.x * ${step}`, as: "x" },
    { calculate: `min(datum.x + ${step}, ${columns})`, as: "x2" },
    { calculate: `min(datum.y + ${step}, ${rows})`, as: "y2" },
    ...CENTRED,
  ];
  return { data: { name: "terrain" }, transform };
}

function mapSpec(terrain: string[], step: number, cells: ReturnType<typeof fallCells>, colour: string): TopLevelSpec {
  const [columns, rows] = [terrain[0].length, terrain.length];
  const along = (field: string, squares: number, length: string) => ({
    field,
    type: "quantitative" as const,
    scale: { domain: [0.5, squares + 0.5], nice: false, zero: false, range: [0, { expr: length }] },
    axis: { ...WHOLE_AXIS, title: null, tickCount: { expr: `ceil(${length} / 45)` }, domain: false },
  });
  // Squares stay square at any width.
  const tall = `min(height, width * ${rows / columns})`;
  const [x, y] = [along("x", columns, `${tall} * ${columns / rows}`), along("y", rows, tall)];
  const box = { x, y, x2: { field: "x2" }, y2: { field: "y2" } };
  const grey = { type: "rect", color: NEUTRAL, aria: false } as const;
  const shade = {
    field: "rate",
    type: "quantitative" as const,
    scale: {
      type: "sqrt" as const,
      domain: [0, cells[0].rate],
      range: [`${colour}14`, colour],
      interpolate: "rgb" as const,
    },
    legend: { title: RATE, orient: "bottom" as const, gradientLength: 200, gradientThickness: 10, tickCount: 3 },
  };
  const tooltip = [
    { field: "place", title: PLACE },
    { field: "rate", title: RATE, format: ".3~r" },
  ];
  return {
    ...FRAME,
    // Set once: a new height fits the width again, so one that followed the width could go round without end.
    params: [{ name: "height", expr: `min((width - ${AXIS_ROOM}) * ${rows / columns}, ${TALLEST})`, react: false }],
    datasets: { terrain: coarse(terrain, step) },
    layer: [
      {
        data: { values: [{ x: 0, y: 0, x2: columns, y2: rows }] },
        transform: CENTRED,
        mark: { ...grey, opacity: 0.08 },
        encoding: box,
      },
      { data: { values: cells }, transform: CENTRED, mark: "rect", encoding: { ...box, color: shade, tooltip } },
      // A fill would read as falls.
      { ...squaresWith("~", step, columns, rows), mark: { ...grey, filled: false, strokeWidth: 0.7 }, encoding: box },
      { ...squaresWith("#", step, columns, rows), mark: grey, encoding: box },
    ],
  };
}

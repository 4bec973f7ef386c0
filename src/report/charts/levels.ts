// One line across the levels, over a band and the lines that make it. Each has its name at its end.
import type { TopLevelSpec } from "vega-lite";
import type { PeerBand } from "../../stats/rating.js";
import type { Figure } from "../../stats/result.js";
import { pixels } from "./bands.js";
import { FRAME, NEUTRAL, WHOLE_AXIS } from "./chart.js";
import { keptApart, LABEL_HEIGHT, uprightRange } from "./labels.js";
import { shortLabels } from "./measure.js";

export interface LevelLine {
  name: string;
  colour: string;
  isDashed?: boolean;
  /** One for each level. */
  points: (Figure & { text: string })[];
}

export interface LevelChart {
  levels: number[];
  /** Drawn boldly, with its intervals. */
  own: LevelLine;
  others: LevelLine[];
  band: PeerBand[];
  axis: object;
  /** A value that the axis must reach. */
  base: number;
}

const LONGEST_NAME = 22;

export function levelsSpec({ levels, own, others, band, axis, base }: LevelChart): TopLevelSpec {
  const lines = [own, ...others];
  const height = Math.max(others.length > 2 ? 400 : 260, 1.5 * LABEL_HEIGHT * lines.length);
  const { domain, pixelOf } = uprightRange(
    [base, ...[...band, ...own.points].flatMap(({ low, high }) => [low, high])],
    height,
  );
  const names = shortLabels(
    lines.map(({ name }) => name),
    LONGEST_NAME,
  );
  const ends = lines.map(({ points }) => pixelOf(points[points.length - 1].mean));
  const labels = keptApart(ends, height).map((at, line) => ({
    at,
    end: ends[line],
    name: names[line],
    colour: lines[line].colour,
    line,
  }));
  const values = lines.flatMap(({ name, colour, isDashed = false, points }, line) =>
    points.map((point, at) => ({ ...point, level: levels[at], name, colour, isDashed, line })),
  );
  const x = {
    field: "level",
    type: "quantitative",
    scale: { zero: false, nice: false },
    axis: { ...WHOLE_AXIS, title: "Level", values: levels, labelOverlap: true },
  } as const;
  const y = (field: string) => ({ field, type: "quantitative", scale: { domain, nice: false }, axis }) as const;
  const color = { field: "colour", type: "nominal", scale: null } as const;
  const [isOwn, isOther] = [[{ filter: "datum.line == 0" }], [{ filter: "datum.line > 0" }]];
  const along = { x, y: y("mean"), color, detail: { field: "line" } };
  const strokeDash = { condition: { test: "datum.isDashed", value: [5, 3] }, value: [1, 0] };
  const tooltip = [
    { field: "name", title: "Name" },
    { field: "level", title: "Level" },
    { field: "text", title: "Figure" },
  ];
  const edge = { value: "width" } as const;
  const words = { type: "text", align: "left", dx: 20 } as const;
  const named = { x: edge, y: pixels("at"), text: { field: "name" } };
  return {
    ...FRAME,
    height,
    data: { values },
    layer: [
      {
        data: { values: band.map((each, at) => ({ ...each, level: levels[at] })) },
        mark: { type: "area", color: NEUTRAL, opacity: 0.16 },
        encoding: { x, y: y("low"), y2: { field: "high" } },
      },
      { transform: isOther, mark: { type: "line", strokeWidth: 1.3 }, encoding: { ...along, strokeDash } },
      { transform: isOther, mark: { type: "circle", size: 90, opacity: 0 }, encoding: { ...along, tooltip } },
      {
        transform: isOwn,
        layer: [
          { mark: { type: "rule", strokeWidth: 1.5 }, encoding: { x, y: y("low"), y2: { field: "high" }, color } },
          { mark: { type: "line", strokeWidth: 3.5 }, encoding: along },
          { mark: { type: "circle", size: 60, opacity: 1 }, encoding: { ...along, tooltip } },
        ],
      },
      {
        data: { values: labels },
        layer: [
          {
            mark: { type: "rule", xOffset: 2, x2Offset: 17, strokeWidth: 1.3 },
            encoding: { x: edge, x2: edge, y: pixels("end"), y2: { field: "at" }, color },
          },
          { transform: isOther, mark: words, encoding: named },
          { transform: isOwn, mark: { ...words, fontWeight: "bold" }, encoding: { ...named, color } },
        ],
      },
    ],
  };
}

import type { TopLevelSpec } from "vega-lite";
import type { EncounterCourse } from "../../stats/course.js";
import type { Result } from "../../stats/result.js";
import { plain } from "../escape.js";
import { percentText } from "../numbers.js";
import { type Chart, FRAME, sideColour, WHOLE_AXIS } from "./chart.js";
import { namedColours } from "./legend.js";
import { sideIndexOf, within } from "./sides.js";

/** A few long fights would squeeze all the others into a corner. */
const LEAST_GOING = 0.01;

/** For each encounter, every side's total hit points as a median with two bands. */
export function hitPointCharts(result: Result): Chart[] {
  return (result.course?.encounters ?? []).map((course) => {
    const sides = course.sides.map(({ name }) => ({
      name: plain(name),
      colour: sideColour(sideIndexOf(result, name)),
    }));
    const { labels, color } = namedColours("side", sides);
    const points = pointsOf(course, labels);
    const rows = points.map(({ side, round, p5, p25, p50, p75, p95, going }) => [
      side,
      ...[round, p5, p25, p50, p75, p95].map((value) => String(Number(value.toFixed(2)))),
      going,
    ]);
    const last = course.rounds.find((_, index) => course.going[index] <= LEAST_GOING) ?? Infinity;
    const drawn = points.filter(({ round }) => round <= last);
    return {
      name: "hit-points",
      title: `Each side's hit points, round by round${within(course)}`,
      spec: bandSpec(drawn, color),
      table: { head: ["Side", "After round", "5%", "25%", "Median", "75%", "95%", "Fights still going"], rows },
      wide: !result.encounters,
    };
  });
}

function pointsOf({ sides, rounds, going }: EncounterCourse, labels: string[]) {
  return sides.flatMap(({ hp }, side) =>
    hp.map((quantiles, i) => ({ side: labels[side], round: rounds[i], ...quantiles, going: percentText(going[i]) })),
  );
}

function bandSpec(values: ReturnType<typeof pointsOf>, color: ReturnType<typeof namedColours>["color"]): TopLevelSpec {
  const y = (field: string) => ({ field, type: "quantitative" as const, title: "Hit points of the whole side" });
  const band = (low: string, high: string, opacity: number) => ({
    mark: { type: "area" as const, opacity },
    encoding: { y: y(low), y2: { field: high } },
  });
  return {
    ...FRAME,
    height: 240,
    data: { values },
    encoding: {
      x: {
        field: "round",
        type: "quantitative",
        scale: { nice: false },
        axis: { ...WHOLE_AXIS, title: "After round" },
      },
      color,
    },
    layer: [
      band("p5", "p95", 0.13),
      band("p25", "p75", 0.25),
      { mark: { type: "line", strokeWidth: 2.5 }, encoding: { y: y("p50") } },
      {
        mark: { type: "circle", size: 36, opacity: 1 },
        encoding: {
          y: y("p50"),
          tooltip: [
            { field: "side", title: "Side" },
            { field: "round", title: "After round" },
            ...["95", "75", "50", "25", "5"].map((rank) => ({ field: `p${rank}`, title: `${rank}% have at most` })),
            { field: "going", title: "Fights still going" },
          ],
        },
      },
    ],
  };
}

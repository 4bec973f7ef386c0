// Exact distributions.
import type { TopLevelSpec } from "vega-lite";
import type { Chance } from "../../stats/odds.js";
import { percent } from "../answers/odds.js";
import { chanceOf, distributionTable } from "../odds.js";
import { type Chart, FRAME, seriesColour, WHOLE_AXIS } from "./chart.js";
import { measureAxis } from "./measure.js";

const MOST_BARS = 80;
/** Where values must share bars, those this far into either tail are left off. */
const TAIL = 1e-6;

/** Bins of one width, so that their heights can be compared. A 0 at the start is a miss, and keeps its own. */
function binned(chances: Chance[]): { bins: Chance[][]; width: number; from: number; isCut: boolean } {
  const spanOf = (some: Chance[]) => some[some.length - 1].value - some[0].value + 1;
  const body =
    spanOf(chances) <= MOST_BARS
      ? chances
      : chances.filter(({ atLeast, probability }) => atLeast > TAIL && atLeast - probability < 1 - TAIL);
  const width = Math.ceil(spanOf(body) / MOST_BARS);
  const from = body[0].value === 0 ? 1 : body[0].value;
  const bins = new Map<number, Chance[]>();
  for (const chance of body) {
    const bin = Math.floor((chance.value - from) / width);
    if (!bins.has(bin)) bins.set(bin, []);
    bins.get(bin)?.push(chance);
  }
  return { bins: [...bins.values()], width, from, isCut: body.length < chances.length };
}

/** The chance of each result, and of at least each. */
export function chanceCharts(distribution: Chance[], mean: number, noun: string, subject: string): Chart[] {
  const { bins, width, from, isCut } = binned(distribution);
  const table = distributionTable(bins, noun);
  const exactly = bins.map((bin, index) => {
    const left = from + Math.floor((bin[0].value - from) / width) * width - 0.5;
    const chance = chanceOf(bin);
    return { left, right: left + width, chance, range: table.rows[index][0], text: percent(chance) };
  });
  const atLeast = bins.map(([{ value, atLeast }], index) => ({
    // The chance of at least a result that cannot come up is that of the next which can.
    left: width === 1 && index > 0 ? exactly[index - 1].right : exactly[index].left,
    right: exactly[index].right,
    chance: atLeast,
    range: `${value} or more`,
    text: percent(atLeast),
  }));
  const notes = [
    width > 1 ? `, ${width} to a bar` : "",
    isCut ? ", without the rarest one in a million at each end" : "",
  ];
  return [
    {
      name: "distribution",
      title: `${subject}: the chance of each result${notes.join("")}`,
      spec: bars(exactly, noun, 0, mean),
      table,
    },
    {
      name: "at-least",
      title: `${subject}: the chance of at least so much`,
      spec: bars(atLeast, noun, 1),
      table,
      notes: [`Each bar is the chance of that ${noun.toLowerCase()} or more.`],
    },
  ];
}

function bars(values: object[], noun: string, colour: number, mean?: number): TopLevelSpec {
  const axis = { ...WHOLE_AXIS, title: noun };
  const x = (field: string) => ({ field, type: "quantitative", scale: { zero: false, nice: false }, axis }) as const;
  return {
    ...FRAME,
    height: 220,
    layer: [
      {
        data: { values },
        mark: { type: "rect", style: "gap", color: seriesColour(colour) },
        encoding: {
          x: x("left"),
          x2: { field: "right" },
          y: { field: "chance", type: "quantitative", axis: measureAxis({ title: "Chance", kind: "share" }) },
          y2: { datum: 0 },
          tooltip: [
            { field: "range", title: noun },
            { field: "text", title: "Chance" },
          ],
        },
      },
      ...(mean === undefined
        ? []
        : [
            {
              data: { values: [{ mean }] },
              mark: { type: "rule" as const, strokeDash: [4, 3] },
              encoding: { x: x("mean") },
            },
          ]),
    ],
  };
}

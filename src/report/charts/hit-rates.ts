import type { TopLevelSpec } from "vega-lite";
import type { Figure, Figures } from "../../stats/result.js";
import { shareText } from "../numbers.js";
import { powerRows } from "../rows.js";
import { the } from "../words.js";
import { CAPTIONS, pixels, READINGS, stackBands } from "./bands.js";
import { type Chart, FRAME, NEUTRAL, sideColour } from "./chart.js";
import { powerLabel, sideRows } from "./sides.js";

interface Attack {
  label: string;
  hit: Figure;
  crit: Figure;
}

const missOf = ({ mean, low, high }: Figure): Figure => ({ mean: 1 - mean, low: 1 - high, high: 1 - low });

export function hitRateCharts(result: Figures): Chart[] {
  const powers = powerRows(result);
  return sideRows(result).flatMap(({ side, sideIndex }) => {
    const attacks = powers.flatMap(({ creature, name, figures: { hitRate: hit, critRate: crit } }) =>
      creature.sideIndex === sideIndex && hit && crit ? [{ label: powerLabel(name, creature.name), hit, crit }] : [],
    );
    if (attacks.length === 0) return [];
    const rows = attacks.map(({ label, hit, crit }) => [label, ...[missOf(hit), hit, crit].map(shareText)]);
    const table = { head: ["Power", "Misses", "Hits, crits included", "Crits"], rows };
    return [
      {
        name: "hit-rates",
        title: `How often attacks by ${the(side)} hit`,
        spec: attackSpec(attacks, sideIndex),
        table,
      },
    ];
  });
}

function attackSpec(attacks: Attack[], sideIndex: number): TopLevelSpec {
  const { bands, height } = stackBands(
    attacks.map(({ label }) => label),
    14,
  );
  const values = attacks.map(({ hit, crit }, i) => ({
    ...bands[i],
    low: hit.low,
    high: hit.high,
    text: shareText(hit),
    critText: shareText(crit),
    missText: shareText(missOf(hit)),
    parts: [
      { roll: "Crit", from: 0, to: crit.mean },
      { roll: "Hit", from: crit.mean, to: hit.mean },
      { roll: "Miss", from: hit.mean, to: 1 },
    ],
  }));
  const axis = { title: "Share of attack rolls", format: "%", tickCount: 3, grid: false };
  const x = (field: string) => ({ field, type: "quantitative" as const, scale: { domain: [0, 1] }, axis });
  const colour = sideColour(sideIndex);
  return {
    ...FRAME,
    height,
    data: { values },
    encoding: {
      tooltip: [
        { field: "caption", title: "Power" },
        { field: "missText", title: "Misses" },
        { field: "text", title: "Hits, crits included" },
        { field: "critText", title: "Crits" },
      ],
    },
    layer: [
      {
        transform: [{ flatten: ["parts"], as: ["part"] }],
        mark: "rect",
        encoding: {
          x: x("part.from"),
          x2: { field: "part.to" },
          y: pixels("top"),
          y2: { field: "bottom" },
          color: {
            field: "part.roll",
            type: "nominal",
            scale: { domain: ["Crit", "Hit", "Miss"], range: [colour, `${colour}88`, `${NEUTRAL}33`] },
            legend: { title: null, orient: "top" },
          },
        },
      },
      { mark: { type: "rule", strokeWidth: 2 }, encoding: { y: pixels("middle"), x: x("low"), x2: { field: "high" } } },
      CAPTIONS,
      READINGS,
    ],
  };
}

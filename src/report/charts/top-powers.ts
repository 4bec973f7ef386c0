import type { Result } from "../../stats/result.js";
import { strongestFirst } from "../leaders.js";
import { roughText } from "../numbers.js";
import { groupLabel, spanOf } from "../rows.js";
import { barSpec } from "./bars.js";
import { type Chart, sideColour } from "./chart.js";
import { powerLabel } from "./sides.js";

const MOST = 6;

/** The powers that deal the most, of all sides together. */
export function topPowerCharts(result: Result): Chart[] {
  const powers = strongestFirst(result)
    .filter(({ total }) => total > 0)
    .slice(0, MOST);
  if (powers.length === 0) return [];
  const rows = powers.map(({ creature, name, total }) => ({
    label: powerLabel(name, groupLabel(creature)),
    colour: sideColour(creature.sideIndex),
    figure: { mean: total, low: total, high: total },
    text: roughText(total, "mean"),
  }));
  const sides = new Map(powers.map(({ creature }) => [sideColour(creature.sideIndex), creature.side]));
  // Colours repeat after seven sides.
  const isDistinct = powers.every(({ creature }) => sides.get(sideColour(creature.sideIndex)) === creature.side);
  const legend = isDistinct ? [...sides].map(([colour, name]) => ({ name, colour })) : undefined;
  const title = `Damage in a ${spanOf(result)}, all copies together`;
  return [
    {
      name: "top-powers",
      title: "The powers that deal the most",
      spec: barSpec(rows, { title, kind: "mean" }, { legend }),
      table: {
        head: ["Power", "Side", title],
        rows: rows.map(({ label, text }, i) => [label, powers[i].creature.side, text]),
      },
      notes: ["On average, after defences, with overkill and any damage to allies."],
    },
  ];
}

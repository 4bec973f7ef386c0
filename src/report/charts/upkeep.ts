// What a fight costs besides hit points, and what it gives back.
import type { Figure, RunFigures } from "../../stats/result.js";
import { plain } from "../escape.js";
import { amountText } from "../numbers.js";
import { type CreatureRow, creatureLabel, creatureRows, encounterRows } from "../rows.js";
import type { Chart } from "./chart.js";
import { encounterLabel } from "./outcome.js";
import { amountChart } from "./shares.js";
import { powerLabel } from "./sides.js";
import { stripSpec } from "./strips.js";

function perCreature(result: RunFigures, key: "turnsLost" | "healing", name: string, title: string, axis: string) {
  const bars = creatureRows(result)
    .map((creature) => ({
      label: creatureLabel(creature),
      sideIndex: creature.sideIndex,
      figure: creature.figures[key],
    }))
    .filter(({ figure }) => figure.mean > 0);
  return bars.length > 0 ? [amountChart(name, title, bars, axis)] : [];
}

export const turnsLostCharts = (result: RunFigures): Chart[] =>
  perCreature(result, "turnsLost", "turns-lost", "Turns lost to conditions and surprise", "Turns for one individual");

export const healingCharts = (result: RunFigures): Chart[] =>
  perCreature(result, "healing", "healing", "Healing, its own included", "Hit points restored by one individual");

/** A resource of which none is ever left has no bar, as most are ones that the creature never had. Its table has it. */
export function resourceCharts(result: RunFigures): Chart[] {
  if (result.encounters) return acrossDay(result);
  const all = creatureRows(result).flatMap((creature) =>
    Object.entries(creature.figures.resources).map(([name, { left }]) => ({
      label: powerLabel(plain(name), creatureLabel(creature)),
      sideIndex: creature.sideIndex,
      figure: left,
    })),
  );
  const chart = (bars: typeof all) => amountChart("resources", "Resources at the end", bars, "Left to one individual");
  const some = all.filter(({ figure }) => figure.mean > 0);
  return all.length > 0 ? [{ ...chart(some.length > 0 ? some : all), table: chart(all).table }] : [];
}

interface Stage {
  label: string;
  number: number;
  own: CreatureRow["figures"];
}

function acrossDay(result: RunFigures): Chart[] {
  const sides = Object.keys(result.sides);
  const played = encounterRows(result).flatMap((encounter) => {
    const { figures } = encounter;
    return figures.rounds
      ? [{ label: encounterLabel(encounter), number: figures.number, cast: creatureRows(figures) }]
      : [];
  });
  return creatureRows(result)
    .filter(({ sideIndex }) => result.lastingSides?.includes(sides[sideIndex]))
    .flatMap((creature) => {
      const stages = played.flatMap(({ cast, ...stage }) => {
        const own = cast.find(({ side, name }) => side === creature.side && name === creature.name);
        return own ? [{ ...stage, own: own.figures }] : [];
      });
      return stages.length > 0 ? [stockChart(creature, stages)] : [];
    });
}

/** Something left is not shown as nothing. */
const leftText = ({ mean }: Figure) => (mean > 0 && mean < 0.05 ? "<0.1" : String(Number(mean.toFixed(1))));

function stockChart(creature: CreatureRow, stages: Stage[]): Chart {
  const stocks = [
    { name: "Hit points", left: stages.map(({ own }) => own.hpLeft) },
    ...Object.keys(creature.figures.resources).map((name) => ({
      name: plain(name),
      left: stages.map(({ own }) => own.resources[name].left),
    })),
  ];
  const strips = stocks
    .filter(({ left }, index) => index === 0 || left.some(({ mean }) => mean > 0))
    .map(({ name, left }) => ({
      label: name,
      text: [left[0], left[left.length - 1]].map(leftText).join(" → "),
      // A fifth of one use must not look like a full store.
      reach: 1,
      columns: stages.map(({ label, number }, i) => ({
        left: number - 0.45,
        right: number + 0.45,
        value: left[i].mean,
        tip: `${label}: ${amountText(left[i])}`,
      })),
    }));
  const rows = stages.map(({ label }, i) => [label, ...stocks.map(({ left }) => amountText(left[i]))]);
  return {
    name: "resources",
    title: `Left to ${creatureLabel(creature)}`,
    spec: stripSpec(strips, creature.sideIndex, "After encounter"),
    table: { head: ["After encounter", ...stocks.map(({ name }) => name)], rows },
  };
}

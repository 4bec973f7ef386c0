// What a fight costs besides hit points, and what it gives back.
import type { RunFigures } from "../../stats/result.js";
import { plain } from "../escape.js";
import { amountText } from "../numbers.js";
import { type CreatureRow, creatureLabel, creatureRows, encounterRows } from "../rows.js";
import type { Chart } from "./chart.js";
import { amountChart } from "./shares.js";
import { stripSpec } from "./strips.js";

function perCreature(result: RunFigures, key: "turnsLost" | "healing", name: string, title: string, axis: string) {
  const bars = creatureRows(result)
    .map((creature) => ({
      label: [creatureLabel(creature)],
      sideIndex: creature.sideIndex,
      figure: creature.figures[key],
    }))
    .filter(({ figure }) => figure.mean > 0);
  return bars.length > 0 ? [amountChart(name, title, bars, axis)] : [];
}

export const turnsLostCharts = (result: RunFigures): Chart[] =>
  perCreature(result, "turnsLost", "turns-lost", "Turns lost to conditions and surprise", "Turns for one individual");

export const healingCharts = (result: RunFigures): Chart[] =>
  perCreature(result, "healing", "healing", "Healing given", "Hit points restored by one individual");

export function resourceCharts(result: RunFigures): Chart[] {
  const creatures = creatureRows(result);
  if (result.encounters) {
    const sides = Object.keys(result.sides);
    return creatures
      .filter(({ sideIndex }) => result.lastingSides?.includes(sides[sideIndex]))
      .flatMap((creature) => acrossDay(result, creature));
  }
  const bars = creatures.flatMap((creature) =>
    Object.entries(creature.figures.resources).map(([name, { left }]) => ({
      label: [plain(name), creatureLabel(creature)],
      sideIndex: creature.sideIndex,
      figure: left,
    })),
  );
  return bars.length > 0 ? [amountChart("resources", "Resources at the end", bars, "Left to one individual")] : [];
}

function acrossDay(result: RunFigures, creature: CreatureRow): Chart[] {
  const stages = encounterRows(result).flatMap(({ name, figures }) => {
    const own =
      figures.rounds && creatureRows(figures).find((row) => row.side === creature.side && row.name === creature.name);
    return own ? [{ name: `${figures.number}. ${name}`, number: figures.number, own: own.figures }] : [];
  });
  if (stages.length === 0) return [];
  const stocks = [
    { name: "Hit points", left: stages.map(({ own }) => own.hpLeft) },
    ...Object.keys(creature.figures.resources).map((name) => ({
      name: plain(name),
      left: stages.map(({ own }) => own.resources[name].left),
    })),
  ];
  const strips = stocks.map(({ name, left }) => ({
    label: [name],
    text: [left[0], left[left.length - 1]].map(({ mean }) => Number(mean.toFixed(1))).join(" → "),
    columns: stages.map((stage, i) => ({
      left: stage.number - 0.45,
      right: stage.number + 0.45,
      value: left[i].mean,
      tip: `${stage.name}: ${amountText(left[i])}`,
    })),
  }));
  const rows = stages.map((stage, i) => [stage.name, ...stocks.map(({ left }) => amountText(left[i]))]);
  return [
    {
      name: "resources",
      title: creatureLabel(creature),
      spec: stripSpec(strips, creature.sideIndex, "After encounter"),
      table: { head: ["After encounter", ...stocks.map(({ name }) => name)], rows },
    },
  ];
}

// What a fight costs besides hit points, and what it gives back.
import type { RunFigures } from "../../stats/result.js";
import { amountText, shareText } from "../numbers.js";
import { type CreatureRow, countedOver, creatureLabel, creatureRows } from "../rows.js";
import { leftText, type MomentRow, momentRows, type StockRow, stockRows } from "../timeline.js";
import { capitalised, resourceName } from "../words.js";
import type { Chart } from "./chart.js";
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
  if (bars.length === 0) return [];
  const chart = amountChart(name, title, bars, axis);
  return [{ ...chart, notes: [`In one ${countedOver(result)}.`, ...(chart.notes ?? [])] }];
}

export const turnsLostCharts = (result: RunFigures): Chart[] =>
  perCreature(result, "turnsLost", "turns-lost", "Turns lost to conditions and surprise", "Turns for one individual");

export const healingCharts = (result: RunFigures): Chart[] =>
  perCreature(
    result,
    "healing",
    "healing",
    "Healing given, to itself or to others",
    "Hit points restored by one individual",
  );

/** A resource of which none is ever left has no bar, as most are ones that the creature never had. Its table has it. */
export function resourceCharts(result: RunFigures): Chart[] {
  if (result.encounters) return acrossDay(result);
  const all = creatureRows(result).flatMap((creature) =>
    Object.entries(creature.figures.resources).map(([name, { left }]) => ({
      label: powerLabel(resourceName(name), creatureLabel(creature)),
      sideIndex: creature.sideIndex,
      figure: left,
    })),
  );
  const chart = (bars: typeof all) =>
    amountChart("resources", "Resources left when the fight ends", bars, "Left to one individual");
  const some = all.filter(({ figure }) => figure.mean > 0);
  return all.length > 0 ? [{ ...chart(some.length > 0 ? some : all), table: chart(all).table }] : [];
}

function acrossDay(result: RunFigures): Chart[] {
  const moments = momentRows(result);
  return creatureRows(result).flatMap((creature) => {
    const stocks = stockRows(result, moments, creature);
    return stocks.length > 0 ? [stockChart(creature, moments, stocks)] : [];
  });
}

/** A play stands over its number, and a rest in the gap after it. */
function edgesOf({ kind, fights }: MomentRow, hasRests: boolean) {
  const [middle, half] = kind === "rest" ? [fights + 0.5, 0.17] : [fights, hasRests ? 0.29 : 0.45];
  return { left: middle - half, right: middle + half };
}

function stockChart(creature: CreatureRow, moments: MomentRow[], stocks: StockRow[]): Chart {
  const nameOf = ({ resource }: StockRow) => (resource === null ? "Hit points" : capitalised(resourceName(resource)));
  const hasRests = moments.some(({ kind }) => kind === "rest");
  const strips = stocks
    .filter(({ left }, index) => index === 0 || left.some(({ mean }) => mean > 0))
    .map((stock) => ({
      label: nameOf(stock),
      text: `${leftText(stock.left[stock.left.length - 1].mean)} of ${leftText(stock.most)}`,
      reach: stock.most,
      columns: moments.map((moment, i) => ({
        ...edgesOf(moment, hasRests),
        value: stock.left[i].mean,
        tip: `${moment.label}: ${amountText(stock.left[i])}`,
        isApart: moment.kind === "rest",
      })),
    }));
  const rows = moments.map(({ label, figures: { reached } }, i) => [
    label,
    ...stocks.map(({ left }) => amountText(left[i])),
    reached ? shareText(reached) : "",
  ]);
  const head = ["When", ...stocks.map((stock) => `${nameOf(stock)}, of ${leftText(stock.most)}`), "Days that got here"];
  return {
    name: "resources",
    title: `What ${creatureLabel(creature)} has left through the day`,
    spec: stripSpec(strips, creature.sideIndex, "Fights played", true),
    table: { head, rows },
  };
}

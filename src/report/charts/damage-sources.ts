// Who and what dealt a side's damage, the largest first.
import { sum } from "simple-statistics";
import type { Figure, Result } from "../../stats/result.js";
import { plain } from "../escape.js";
import { damageInAll } from "../leaders.js";
import { roughText } from "../numbers.js";
import { type CreatureRow, creatureRows, groupLabel, spanOf } from "../rows.js";
import type { Chart } from "./chart.js";
import { amountChart, type Bar } from "./shares.js";
import { powerLabel, sideRows } from "./sides.js";

const ROUNDING = 1e-9;

export function damageSourceCharts(result: Result): Chart[] {
  const axis = `Damage in a ${spanOf(result)}`;
  const reach = Math.max(
    0,
    ...creatureRows(result)
      .filter(isFixed)
      .map((creature) => groupBar(creature).figure.high),
  );
  return sideRows(result).flatMap(({ side, creatures }) => {
    const dealers = creatures.filter(({ figures }) => figures.damageDealt.mean > 0);
    const chart = (name: string, title: string, bars: Bar[], axisTitle = axis, least = reach) =>
      bars.length > 0 ? [amountChart(name, `${title}: ${side}`, bars.toSorted(largestFirst), axisTitle, least)] : [];
    const fixed = dealers.filter(isFixed);
    const passing = dealers
      .filter((creature) => !isFixed(creature))
      .map(({ name, sideIndex, figures }) => ({ label: name, sideIndex, figure: figures.damageDealt }));
    const powers = fixed.flatMap((creature) => powerBars(creature, result.combats));
    // A power's damage counts whoever takes it, and a creature's only its enemies.
    const totalOf = (bars: Bar[]) => sum(bars.map(({ figure }) => figure.mean));
    const hurtsAllies = totalOf(powers) > totalOf(fixed.map(groupBar)) * (1 + ROUNDING);
    return [
      ...chart("damage-by-creature", "Damage by creature, all copies together", fixed.map(groupBar)),
      ...chart(
        "damage-by-power",
        "Damage by power",
        powers.length > fixed.length ? powers : [],
        hurtsAllies ? `${axis}, to allies too` : axis,
      ),
      ...chart(
        "damage-by-newcomer",
        "Damage by those summoned or met on the way",
        passing,
        "Damage by one individual while it takes part",
        0,
      ),
    ];
  });
}

/** Only a creature whose number never varies has a histogram, and only its copies can be added up. */
const isFixed = ({ figures }: CreatureRow) => figures.damageDealt.histogram !== undefined;

const largestFirst = (a: Bar, b: Bar) => b.figure.mean - a.figure.mean;

function groupBar(creature: CreatureRow): Bar {
  const { count, damageDealt } = creature.figures;
  const figure: Figure = {
    mean: damageDealt.mean * count,
    low: damageDealt.low * count,
    high: damageDealt.high * count,
  };
  return { label: groupLabel(creature), sideIndex: creature.sideIndex, figure };
}

/** Where its powers do not account for all the damage, the creature stays whole. */
function powerBars(creature: CreatureRow, combats: number): Bar[] {
  const whole = groupBar(creature);
  const bars = Object.entries(creature.figures.powers).flatMap(([name, figures]) => {
    const mean = damageInAll(figures, combats);
    if (mean === 0) return [];
    return [
      {
        ...whole,
        label: powerLabel(plain(name), whole.label),
        figure: { mean, low: mean, high: mean },
        text: `about ${roughText(mean, "mean")}`,
      },
    ];
  });
  const total = sum(bars.map(({ figure }) => figure.mean));
  return total / whole.figure.mean > 1 - ROUNDING ? bars : [{ ...whole, label: powerLabel("all powers", whole.label) }];
}

// Amounts that rare events make up, for which the normal interval is too narrow, or has no width at all.
import { Column } from "../engine/counts/columns.js";
import type { Layout } from "../engine/counts/layout.js";
import type { ValueCounts } from "../engine/counts/spread.js";
import type { Tally } from "../engine/counts/tally.js";
import { backing, type Rarity, residuals, type Sums } from "./interval.js";

/** With fewer combats than this away from the commonest value, the variance that was seen says too little. */
const FEW = 10;

/** `absent` combats had no part in the figure, and count as 0 in its column. */
function shapeOf({ bins }: ValueCounts, absent: number): { skew: number; unusual: number } {
  const countAt = (bin: number) => (bin === 0 ? Math.max(0, bins[0] - absent) : bins[bin]);
  let [combats, sum, commonest, squares, cubes] = [0, 0, 0, 0, 0];
  for (let bin = 0; bin < bins.length; bin++) {
    combats += countAt(bin);
    sum += countAt(bin) * bin;
    commonest = Math.max(commonest, countAt(bin));
  }
  for (let bin = 0; bin < bins.length; bin++) {
    const distance = bin - sum / combats;
    squares += countAt(bin) * distance * distance;
    cubes += countAt(bin) * distance * distance * distance;
  }
  const unusual = combats - commonest;
  return { skew: unusual > 0 ? (cubes * Math.sqrt(combats)) / squares ** 1.5 : 0, unusual };
}

/** For the layout's figure number `index`, which has these sums. */
export function rarityOf(layout: Layout, tally: Tally, index: number, sums: Sums): Rarity {
  const { column, copies, stake } = layout.figures[index];
  if (column === Column.Nothing) return { skew: 0, unseen: 0 };
  const combats = backing(sums);
  const { skew, unusual } = shapeOf(tally.columns[column], Math.round(tally.combats - combats));
  const hasVaried = unusual >= FEW && residuals(sums) > 0n;
  // One event can cost a turn, or save a use, in each round of the fight.
  const least = hasVaried ? 0 : Math.max(1, stake === null ? meanRounds(tally) : 0);
  // The figure is the column over this much in each combat.
  const per = (copies * Number(sums.y)) / combats;
  return { skew, unseen: Math.max(least, (stake ?? 0) / per) };
}

const meanRounds = ({ columns, combats }: Tally): number => Number(columns[Column.Rounds].sum) / combats;

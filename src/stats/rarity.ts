// Amounts that rare events make up, for which the normal interval is too narrow, or has no width at all.
import { Column } from "../engine/counts/columns.js";
import type { Layout } from "../engine/counts/layout.js";
import type { Distribution } from "../engine/counts/spread.js";
import type { Tally } from "../engine/counts/tally.js";
import { backing, type Rarity, residuals, type Sums } from "./interval.js";

/** With fewer combats than this away from the commonest value, the variance that was seen says too little. */
const FEW = 10;
const IN_HIT_POINTS = new Set(["hpLeft", "damageDealt", "damageTaken", "damagePerRound", "healing", "damage"]);

const hardestBlow = ({ series }: Tally): number =>
  series.reduce((hardest, { bins, width }) => Math.max(hardest, bins.length * width - 1), 1);

/** `absent` combats had no part in the figure, and count as 0 in its column. */
function shapeOf({ bins }: Distribution, absent: number): { skew: number; unusual: number } {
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
  const { path, column } = layout.figures[index];
  if (column === Column.Nothing) return { skew: 0, unseen: 0 };
  const { skew, unusual } = shapeOf(tally.columns[column], Math.round(tally.combats - backing(sums)));
  if (unusual >= FEW && residuals(sums) > 0n) return { skew, unseen: 0 };
  return { skew, unseen: IN_HIT_POINTS.has(path[path.length - 1]) ? hardestBlow(tally) : 1 };
}

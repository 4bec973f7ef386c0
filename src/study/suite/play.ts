// One party's day at one level, played by the baseline and each variant on the same dice.
import { runKey } from "../../dice/key.js";
import { layoutOf } from "../../engine/counts/columns.js";
import type { Layout } from "../../engine/counts/layout.js";
import type { Program } from "../../engine/program.js";
import type { Share } from "../../run/batch.js";
import { playJob } from "../../run/job.js";
import { Pace } from "../../run/pace.js";
import { playAlike } from "../../run/paired.js";
import { progressOf } from "../../run/run.js";
import type { Counts } from "../../stats/blocks.js";
import { pathKey } from "../../stats/difference.js";
import { sumsOf } from "../../stats/estimate.js";

/** Fewer would widen the intervals, and each costs as much as a day or two. */
const BLOCKS = 16;

export interface Cell {
  level: number;
  party: string[];
}

/** By the `pathKey` of a fight's shape and a figure's path. */
export type Counted = Map<string, Counts>;

export interface PlayedCell extends Cell {
  /** The baseline, and then each variant. One that plays just as the baseline does is the same object. */
  versions: Counted[];
}

/** Its blocks do not depend on timing, and differ in size by 1 at most. */
class EvenBlocks extends Pace {
  constructor(private blocks: number) {
    super();
  }

  override size(left: number): number {
    return Math.ceil(left / this.blocks--);
  }
}

/** A day's figures of single fights, each under the path that it would have in a fight alone. */
export const fightFigures = ({ figures }: Layout) =>
  figures.flatMap((figure, index) => {
    const [top, shape, ...path] = figure.path;
    return top === "encounters" && ["sides", "rounds", "draw"].includes(path[0]) ? { ...figure, shape, path, index } : [];
  });

export interface CellPlan {
  seed: string;
  /** The number of its first day. Cells that share no day share no luck. */
  first: number;
  days: number;
  paths: string[][];
}

/** Null where it was interrupted. */
export async function playCell(all: Program[], { seed, first, days, paths }: CellPlan, share: Share): Promise<Counted[] | null> {
  const programs = all.filter((program, at) => at === 0 || !playAlike(all[0], program));
  const wanted = new Set(paths.map(pathKey));
  const readers = programs.map(layoutOf).map((layout) => {
    const figures = fightFigures(layout).filter(({ path }) => wanted.has(pathKey(path)));
    return { layout, figures: figures.map((figure) => ({ ...figure, x: [0], y: [0] })) };
  });
  const { interrupted } = await playJob({ programs, key: runKey(seed) }, share.runner, {
    first,
    combats: days,
    signal: share.signal,
    pace: new EvenBlocks(Math.min(BLOCKS, days)),
    onShard(tallies) {
      for (const [at, { layout, figures }] of readers.entries()) {
        for (const { index, copies, x, y } of figures) {
          const sums = sumsOf(layout, tallies[at], index);
          x.push(Number(sums.x) / copies);
          y.push(Number(sums.y));
        }
      }
      share.onProgress(progressOf(programs[0], tallies[0].combats, days, Number.POSITIVE_INFINITY));
    },
  });
  if (interrupted) return null;
  const steps = (totals: number[]) => totals.slice(1).map((total, at) => total - totals[at]);
  const counted = readers.map(
    ({ figures }): Counted => new Map(figures.map(({ shape, path, x, y }) => [pathKey([shape, ...path]), { x: steps(x), y: steps(y) }])),
  );
  return all.map((program) => counted[Math.max(0, programs.indexOf(program))]);
}

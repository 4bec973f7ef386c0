// Plays many small fights, and reads from each only the few figures that a rating needs.
import { runKey } from "../../dice/key.js";
import { layoutOf } from "../../engine/counts/columns.js";
import type { Program } from "../../engine/program.js";
import { playBatch, type Share } from "../../run/batch.js";
import { playJob } from "../../run/job.js";
import { progressOf, type RunSettings } from "../../run/run.js";
import type { Runner } from "../../run/runner.js";
import { pathKey } from "../../stats/difference.js";
import { estimate, sumsOf } from "../../stats/estimate.js";
import { bare, marginOf, meanOf } from "../../stats/interval.js";
import type { Figure } from "../../stats/result.js";

export interface Playing extends Pick<RunSettings, "signal" | "onProgress"> {
  runner: Runner;
  seed: string;
  /** For the thing that is rated. */
  combats?: number;
}

export interface Measured {
  combats: number;
  /** 0 where there is no such figure. */
  at(...path: string[]): Figure;
}

const NOTHING: Figure = { mean: 0, low: 0, high: 0 };

export async function measure(program: Program, combats: number, seed: string, share: Share): Promise<Measured> {
  const { tallies } = await playJob({ programs: [program], key: runKey(seed) }, share.runner, {
    ...share,
    first: 1,
    combats,
    onShard: ([tally]) => share.onProgress(progressOf(program, tally.combats, combats, Number.POSITIVE_INFINITY)),
  });
  const [tally, layout] = [tallies[0], layoutOf(program)];
  const wanted = new Map(layout.figures.map(({ path }, index) => [pathKey(path), index]));
  return {
    combats: tally.combats,
    at(...path) {
      const index = wanted.get(pathKey(path));
      const figure = index === undefined ? null : estimate(layout, tally, index);
      if (index === undefined || figure === null) return NOTHING;
      const { kind, copies, ceiling } = layout.figures[index];
      if (kind === "share" && ceiling === null) return bare(figure);
      // Over so few combats, the usual room for the largest event that never came up would hide all else.
      return bare(meanOf(sumsOf(layout, tally, index), copies, { skew: 0, unseen: 0 }));
    },
  };
}

/** In order. After an interruption, only the first few. */
export const measureEach = <Item, Answer>(
  items: Item[],
  playing: Playing,
  play: (item: Item, share: Share) => Promise<Answer>,
): Promise<Answer[]> => playBatch(items, playing.runner, playing, play);

/** A side that spends less than this is taken to spend this much, so that every ratio is finite. */
const LEAST = 0.002;

const around = (mean: number, margin: number): Figure => ({
  mean,
  low: mean * Math.exp(-margin),
  high: mean * Math.exp(margin),
});

/** Half the width of a positive figure's interval, in logarithms. */
export const logMargin = ({ low, high }: Figure): number => Math.log(high / low) / 2;

/**
 * The share of its hit points that the party loses in taking all of the monsters'. Unlike a win rate, it keeps moving in
 * a fight that is always won or always lost. A bad day raises one part and lowers the other, so their margins add up.
 */
export function dangerIn({ at }: Measured): Figure {
  const [heroes, monsters] = ["heroes", "monsters"].map((side) => at("sides", side, "hpSpent"));
  const [lost, taken] = [heroes, monsters].map(({ mean }) => Math.max(LEAST, mean));
  return around(lost / taken, marginOf(heroes) / lost + marginOf(monsters) / taken);
}

/** How many times as strong the party is as where it met `usual` danger. */
export const strengthOver = (danger: Figure, usual: number): Figure => around(usual / danger.mean, logMargin(danger));

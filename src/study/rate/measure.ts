// Plays many small fights, and reads from each only the few figures that a rating needs.
import { runKey } from "../../dice/key.js";
import { layoutOf } from "../../engine/counts/columns.js";
import type { Tally } from "../../engine/counts/tally.js";
import type { Program } from "../../engine/program.js";
import { playBatch, type Share } from "../../run/batch.js";
import { playInBlocks } from "../../run/job.js";
import { progressOf, type RunSettings } from "../../run/run.js";
import type { Runner } from "../../run/runner.js";
import { pathKey } from "../../stats/difference.js";
import { estimate, sumsOf } from "../../stats/estimate.js";
import { bare, meanOf } from "../../stats/interval.js";
import { merge } from "../../stats/merge.js";
import type { Figure } from "../../stats/result.js";
import { type Danger, dangerOf, type Spent } from "./danger.js";

export interface Playing extends Pick<RunSettings, "signal" | "onProgress"> {
  runner: Runner;
  seed: string;
  /** For the thing that is rated. */
  combats?: number;
}

export interface PlayedFights {
  /** 0 where there is no such figure. */
  at(...path: string[]): Figure;
  danger: Danger;
}

const NOTHING: Figure = { mean: 0, low: 0, high: 0 };
/** The combats are played in this many blocks, whose scatter gives the interval of a danger. */
const BLOCKS = 12;
/** Each block costs a tally, so a short job has fewer. */
const blocksFor = (combats: number) => Math.min(BLOCKS, Math.max(6, Math.ceil(combats / 4)));

export async function measure(program: Program, combats: number, seed: string, share: Share): Promise<PlayedFights> {
  const layout = layoutOf(program);
  const indexes = new Map(layout.figures.map(({ path }, index) => [pathKey(path), index]));
  const spentBy = (side: string, tally: Tally): Spent => {
    const { x, y } = sumsOf(layout, tally, indexes.get(pathKey(["sides", side, "hpSpent"])) as number);
    return { lost: Number(x), of: Number(y) };
  };
  const blocks = await playInBlocks(program, share.runner, {
    ...share,
    key: runKey(seed),
    first: 1,
    combats,
    blocks: blocksFor(combats),
  });
  if (!blocks) throw share.signal.reason;
  share.onProgress(progressOf(program, combats, combats, Number.POSITIVE_INFINITY));
  const tally = blocks.reduce(merge);
  return {
    danger: dangerOf(blocks.map((block) => [spentBy("heroes", block), spentBy("monsters", block)])),
    at(...path) {
      const index = indexes.get(pathKey(path));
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
): Promise<Answer[]> => playBatch(items, playing.runner, { ...playing, isOneShard: true }, play);

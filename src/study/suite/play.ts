// Plays many programs for few days each. One thread plays all of a program's, since starting it costs as much as dozens.
import { runKey } from "../../dice/key.js";
import { layoutOf } from "../../engine/counts/columns.js";
import type { Layout } from "../../engine/counts/layout.js";
import type { Program } from "../../engine/program.js";
import { playInBlocks } from "../../run/job.js";
import type { RunSettings } from "../../run/run.js";
import type { Runner } from "../../run/runner.js";
import type { Counts } from "../../stats/blocks.js";
import { pathKey } from "../../stats/difference.js";
import { sumsOf } from "../../stats/estimate.js";

/** Fewer would widen the intervals. */
const BLOCKS = 16;

/** One party's day at one level. */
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

/** A day's figures of single fights, each under the path that it would have in a fight alone. */
export const fightFigures = ({ figures }: Layout) =>
  figures.flatMap((figure, index) => {
    const [top, shape, ...path] = figure.path;
    const isOfFight = top === "encounters" && ["sides", "rounds", "draw"].includes(path[0]);
    return isOfFight ? { ...figure, shape, path, index } : [];
  });

export class Days {
  private readonly running = new Set<Promise<unknown>>();
  private readonly failed = new AbortController();
  private played = 0;
  readonly signal: AbortSignal;

  /** `programs` is how many it will be given or spared. */
  constructor(
    private readonly runner: Runner,
    private readonly settings: RunSettings & { combats: number },
    private readonly programs: number,
  ) {
    this.signal = AbortSignal.any([this.failed.signal, ...(settings.signal ? [settings.signal] : [])]);
  }

  /** Settles once the runner can take another program. */
  async room(): Promise<void> {
    while (this.running.size >= this.runner.lanes) await Promise.race(this.running);
  }

  /** Gives up what is under way. */
  stop(): void {
    this.failed.abort();
  }

  /** Counts one program as done. */
  advance(): void {
    const { combats, onProgress } = this.settings;
    onProgress?.({ unit: "day", played: ++this.played * combats, total: this.programs * combats });
  }

  /** Stretches with the same number have the same dice, and others share no luck. Null where it was interrupted. */
  play(program: Program, stretch: number, paths: string[][]): Promise<Counted | null> {
    const work = this.count(program, stretch, new Set(paths.map(pathKey)));
    const settled: Promise<unknown> = work.catch(() => this.stop()).finally(() => this.running.delete(settled));
    this.running.add(settled);
    return work;
  }

  private async count(program: Program, stretch: number, wanted: Set<string>): Promise<Counted | null> {
    const { seed, combats } = this.settings;
    const plan = { key: runKey(seed), blocks: BLOCKS, first: 1 + stretch * combats, combats, signal: this.signal };
    const tallies = await playInBlocks(program, this.runner, plan);
    if (!tallies) return null;
    this.advance();
    const layout = layoutOf(program);
    const figures = fightFigures(layout).filter(({ path }) => wanted.has(pathKey(path)));
    return new Map(
      figures.map(({ shape, path, index, copies }) => {
        const sums = tallies.map((tally) => sumsOf(layout, tally, index));
        return [
          pathKey([shape, ...path]),
          { x: sums.map(({ x }) => Number(x) / copies), y: sums.map(({ y }) => Number(y)) },
        ];
      }),
    );
  }
}

import { runKey } from "../dice/key.js";
import type { Program } from "../engine/program.js";
import { layoutOf } from "../engine/shard.js";
import type { Tally } from "../engine/tally.js";
import { Matching, pathKey } from "../stats/difference.js";
import { estimate } from "../stats/estimate.js";
import { marginOf } from "../stats/interval.js";
import type { Difference, Result } from "../stats/result.js";
import { playJob } from "./job.js";
import type { Pace } from "./pace.js";
import type { Player } from "./player.js";
import { limitsOf, progressOf, type RunSettings, resultOf } from "./run.js";

export interface PairedSettings extends RunSettings {
  /** The number of the first combat. Default: 1. */
  first?: number;
  pace?: Pace;
  /** Pair only the figures at these paths, which is cheaper. The results still have them all. */
  paired?: string[][];
  /**
   * The figures whose differences `precision` is about; with no variants, the figures themselves.
   * Default: `paired`, or else the win rates. For an amount, the precision is a share of its size.
   */
  precise?: string[][];
  /** Ends the run early. Asked at fixed counts of combats, from 1,000 on. */
  enough?: (results: Result[], differences: Difference[]) => boolean;
}

export interface Paired {
  /** One for each program. */
  results: Result[];
  /** One for each program after the first. */
  differences: Difference[];
}

/** A program is plain data, but JSON has no infinities. */
const textOf = (program: Program): string =>
  JSON.stringify({ ...program, name: "" }, (_, value) =>
    typeof value === "number" && !Number.isFinite(value) ? String(value) : value,
  );

/** Whether two programs play alike whatever the dice. */
const areIdentical = (a: Program, b: Program): boolean => textOf(a) === textOf(b);

/** Plays a baseline, which comes first, and its variants on the same combats. */
export async function runPaired(programs: Program[], player: Player, settings: PairedSettings): Promise<Paired> {
  const { seed, signal, onProgress, first = 1, pace, paired, enough } = settings;
  const { target, combats } = limitsOf(settings);
  const [baseline, ...variants] = programs;
  const layouts = programs.map(layoutOf);
  const wins = baseline.sides.map((side) => ["sides", side, "win"]);
  const precise = new Set((settings.precise ?? paired ?? wins).map(pathKey));
  const watched = [...layouts[0].figures.entries()].filter(([, { path }]) => target && precise.has(pathKey(path)));
  const only = paired && [...paired, ...watched.map(([, { path }]) => path)];
  const matchings = variants.map(
    (variant, i) => new Matching(layouts[0], layouts[i + 1], areIdentical(baseline, variant), only),
  );

  /** How many times too wide each interval still is; null for a figure with no value, which may never get one. */
  const excesses = ([theirs, ...own]: Tally[]) =>
    watched.flatMap(([index, { path, kind }]) => {
      const figure = estimate(layouts[0], theirs, index);
      const judged = own.length === 0 ? [figure] : matchings.map((matching, i) => matching.at(path, theirs, own[i]));
      return judged.map((each) => {
        if (!figure || !each || !target) return null;
        const size = kind === "share" ? 1 : Math.max(figure.mean, Math.abs(each.mean));
        return size === 0 ? 0 : marginOf(each) / size / target;
      });
    });
  const excess = (tallies: Tally[]) =>
    target ? Math.max(0, ...excesses(tallies).map((each) => each ?? 0)) : Number.POSITIVE_INFINITY;

  const report = (tallies: Tally[], partial: boolean): Paired => {
    const reached = watched.length > 0 && excesses(tallies).every((each) => each !== null && each <= 1);
    const about = { seed, partial, ...(target ? { precision: { target, reached } } : {}) };
    const results = programs.map((program, i) => resultOf(program, layouts[i], tallies[i], about));
    const differences = matchings.map((matching, i) =>
      matching.difference(tallies[0], tallies[i + 1], [results[0], results[i + 1]]),
    );
    return { results, differences };
  };
  const isEnough = (tallies: Tally[]) => {
    if (excess(tallies) <= 1) return true;
    if (!enough) return false;
    const { results, differences } = report(tallies, false);
    return enough(results, differences);
  };

  const crosses = matchings.map((matching) => matching.crosses);
  const { tallies, interrupted } = await playJob({ programs, key: runKey(seed), crosses }, player, {
    first,
    combats,
    signal,
    pace,
    enough: target || enough ? isEnough : undefined,
    onShard: (tallies) => onProgress?.(progressOf(baseline, tallies[0].combats, combats, excess(tallies))),
  });
  return report(tallies, interrupted);
}

import { runKey } from "../dice/key.js";
import { layoutOf } from "../engine/counts/columns.js";
import type { Layout } from "../engine/counts/layout.js";
import type { Tally } from "../engine/counts/tally.js";
import type { Program } from "../engine/program.js";
import { Matching, pathKey } from "../stats/difference.js";
import { estimate } from "../stats/estimate.js";
import { marginOf } from "../stats/interval.js";
import type { Difference, Result } from "../stats/result.js";
import { playJob } from "./job.js";
import type { Pace } from "./pace.js";
import { limitsOf, progressOf, type RunSettings, resultOf } from "./run.js";
import type { Runner } from "./runner.js";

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
  enough?: (combats: number, soFar: () => Paired) => boolean;
}

export interface Paired {
  /** One for each program. */
  results: Result[];
  /** One for each program after the first. */
  differences: Difference[];
}

/** Whether two pieces of plain data are alike throughout. */
function areAlike(a: unknown, b: unknown): boolean {
  if (a === b || !a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
  const [own, other] = [a, b] as Record<string, unknown>[];
  const keys = Object.keys(own);
  return keys.every((key) => areAlike(own[key], other[key])) && Object.keys(other).every((key) => key in own);
}

/** Blanks what a compiled program only says, and does not play. */
const WORDS = { name: "", assumed: null, budgets: null };

export const playAlike = (a: Program, b: Program): boolean => areAlike({ ...a, ...WORDS }, { ...b, ...WORDS });

/** A baseline and its variants: what their tallies come to. */
class Pairs {
  readonly matchings: Matching[];
  private readonly layouts: Layout[];
  /** The figures that the precision is about, each with its number in the baseline's layout. */
  private readonly watched: [number, Layout["figures"][number]][];

  constructor(
    private readonly programs: Program[],
    private readonly target: number | undefined,
    private readonly settings: PairedSettings,
  ) {
    const [baseline, ...variants] = programs;
    const layouts = programs.map(layoutOf);
    const wins = baseline.sides.map((side) => ["sides", side, "win"]);
    const precise = new Set((settings.precise ?? settings.paired ?? wins).map(pathKey));
    this.layouts = layouts;
    this.watched = target ? [...layouts[0].figures.entries()].filter(([, { path }]) => precise.has(pathKey(path))) : [];
    const only = settings.paired && [...settings.paired, ...this.watched.map(([, { path }]) => path)];
    this.matchings = variants.map(
      (variant, i) => new Matching(layouts[0], layouts[i + 1], playAlike(baseline, variant), only),
    );
  }

  /** How many times too wide the widest interval still is. */
  excess(tallies: Tally[]): number {
    return this.target ? Math.max(0, ...this.excesses(tallies).map((each) => each ?? 0)) : Number.POSITIVE_INFINITY;
  }

  report(tallies: Tally[], partial: boolean): Paired {
    const { target, layouts } = this;
    const reached = this.watched.length > 0 && this.excesses(tallies).every((each) => each !== null && each <= 1);
    const about = { seed: this.settings.seed, partial, ...(target ? { precision: { target, reached } } : {}) };
    const results = this.programs.map((program, i) => resultOf(program, layouts[i], tallies[i], about));
    const differences = this.matchings.map((matching, i) =>
      matching.difference(tallies[0], tallies[i + 1], [results[0], results[i + 1]]),
    );
    return { results, differences };
  }

  /** Null for a figure with no value, which may never get one. */
  private excesses([theirs, ...own]: Tally[]): (number | null)[] {
    const { target, matchings } = this;
    return this.watched.flatMap(([index, { path, kind }]) => {
      const figure = estimate(this.layouts[0], theirs, index);
      const judged = own.length === 0 ? [figure] : matchings.map((matching, i) => matching.at(path, theirs, own[i]));
      return judged.map((each) => {
        if (!figure || !each || !target) return null;
        const size = kind === "share" ? 1 : Math.max(figure.mean, Math.abs(each.mean));
        return size === 0 ? 0 : marginOf(each) / size / target;
      });
    });
  }
}

/** Plays a baseline, which comes first, and its variants on the same combats. */
export async function runPaired(programs: Program[], runner: Runner, settings: PairedSettings): Promise<Paired> {
  const { seed, signal, onProgress, first = 1, pace, enough } = settings;
  const { target, combats } = limitsOf(settings);
  const pairs = new Pairs(programs, target, settings);
  const isEnough = (tallies: Tally[]) =>
    pairs.excess(tallies) <= 1 || Boolean(enough?.(tallies[0].combats, () => pairs.report(tallies, false)));
  const crosses = pairs.matchings.map((matching) => matching.crosses);
  const { tallies, interrupted } = await playJob({ programs, key: runKey(seed), crosses }, runner, {
    first,
    combats,
    signal,
    pace,
    enough: target || enough ? isEnough : undefined,
    onShard: (tallies) => onProgress?.(progressOf(programs[0], tallies[0].combats, combats, pairs.excess(tallies))),
  });
  return pairs.report(tallies, interrupted);
}

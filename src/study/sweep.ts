import type { Program } from "../engine/program.js";
import { Pace } from "../run/pace.js";
import { type Paired, runPaired } from "../run/paired.js";
import type { Player } from "../run/player.js";
import { limitsOf, type RunSettings } from "../run/run.js";
import { InputError } from "../scenario/problem.js";
import { bare } from "../stats/interval.js";
import type { Sweep, SweepPoint } from "../stats/swept.js";
import { signChanges } from "./crossings.js";
import { FIGURE, figureAt, splitFigure } from "./figure.js";
import { figureAmong, type Point, Points } from "./points.js";
import { combatsFor, type Study, type StudyOptions } from "./variants.js";
import { type Axis, checkDistinct, checkPoints, parseVary } from "./vary.js";

export interface SweepSettings extends StudyOptions, Omit<RunSettings, "seed"> {
  /** One or two of `PATH=1..20`, `PATH=0..1 by 0.25` or `PATH=a,b,c`. */
  vary: string | string[];
  /** The figure to tabulate, and which `precision` is about. Default: the heroes' win rate. */
  figure?: string;
}

/** Holds finished points from one attempt at a sweep to the next. */
export interface Keeper {
  /** The place of the point that plays these programs. */
  slot(programs: Program[]): { found?: Paired; keep(played: Paired): void };
  discard(): void;
}

const MOST_PROBES = 50;
/** Compiling this many keeps the calling thread busy for longer than workers take to start. */
const MANY_POINTS = 50;

function axesOf({ vary, set = [] }: SweepSettings): Axis[] {
  const written = [vary ?? []].flat();
  if (written.length < 1 || written.length > 2) {
    const message = `A sweep varies one path or two, not ${written.length}`;
    throw new InputError([{ place: null, message, fix: "Give --vary once or twice, and fix the rest with --set" }]);
  }
  const axes = written.map((text) => parseVary(text));
  checkDistinct(axes, set);
  checkPoints(
    axes.reduce((points, { size }) => points * size, 1),
    axes.length === 1 ? axes[0].origin : null,
  );
  return axes;
}

/** `keeperFor` is given what tells this sweep from others, besides each point's own programs. */
export async function sweepStudy(
  study: Study,
  player: Player,
  settings: SweepSettings,
  keeperFor?: (sweep: unknown) => Keeper,
): Promise<Sweep> {
  const axes = axesOf(settings);
  const vary = axes.map(({ path, size, at }) => ({ path, values: Array.from({ length: size }, (_, i) => at(i)) }));
  const grid = vary.reduce<Point[]>(
    (points, { values }) => points.flatMap((p) => values.map((_, i) => [...p, i])),
    [[]],
  );
  if (grid.length >= MANY_POINTS) await player.relieve?.();
  const variants = study.variants.map(({ name }) => name);
  const points = new Points(study, axes);
  // The grid's diagonal is compiled before anything is played, so that a bad value is refused at once.
  const probes = Math.min(MOST_PROBES, Math.max(...axes.map(({ size }) => size)));
  const ahead = new Map<Point, Program[]>();
  for (let probe = 0; probe < probes; probe++) {
    const share = probe / Math.max(1, probes - 1);
    const point = grid[axes.reduce((index, { size }) => index * size + Math.round(share * (size - 1)), 0)];
    ahead.set(point, points.programs(point));
  }
  const ends = [grid[0], grid[grid.length - 1]].map((point) => ahead.get(point) ?? []);
  const named = settings.figure && splitFigure(settings.figure, variants, FIGURE).figure;
  const figure = figureAmong(ends.flat(), named, FIGURE);
  const { seed } = study;
  const asked = { seed, combats: combatsFor(study, settings), precision: settings.precision };
  const limits = limitsOf(asked);
  const keeper = keeperFor?.([seed, limits, limits.target && figure.path, vary, ends]);
  const unit = ends[0][0].isDay ? "day" : "combat";

  const finished: (Paired | undefined)[] = [];
  const failed = new AbortController();
  const signal = AbortSignal.any([failed.signal, ...(settings.signal ? [settings.signal] : [])]);
  const pace = new Pace();
  const running = new Set<Promise<void>>();
  const faults: unknown[] = [];
  // The points in flight share the lanes, which keeps the queue short and Ctrl-C prompt.
  const shared: Player = {
    get lanes() {
      return Math.ceil(player.lanes / Math.max(1, running.size));
    },
    play: (job, first, count) => player.play(job, first, count),
  };
  const progress = { played: 0, expected: 0, begun: 0, left: grid.length };

  async function play(index: number): Promise<void> {
    const programs = ahead.get(grid[index]) ?? points.programs(grid[index]);
    // A program holds on to its linked battle.
    ahead.delete(grid[index]);
    const slot = keeper?.slot(programs);
    finished[index] = slot?.found;
    progress.left--;
    if (slot?.found) return;
    progress.begun++;
    let before = { played: 0, total: 0 };
    const onProgress = (now: typeof before) => {
      progress.played += now.played - before.played;
      progress.expected += now.total - before.total;
      before = now;
      const total = Math.ceil(progress.expected * (1 + progress.left / progress.begun));
      settings.onProgress?.({ unit, played: progress.played, total });
    };
    const own = { ...asked, signal, pace, precise: [figure.path], onProgress };
    const played = await runPaired(programs, shared, own).catch((error) => {
      throw points.located(error, grid[index]);
    });
    if (played.results[0].partial) return;
    finished[index] = played;
    slot?.keep(played);
  }

  for (let index = 0; index < grid.length && !signal.aborted; index++) {
    const work: Promise<void> = play(index)
      .catch((error) => {
        faults[index] = error;
        failed.abort();
      })
      .finally(() => running.delete(work));
    running.add(work);
    while (running.size >= player.lanes) await Promise.race(running);
  }
  await Promise.all(running);
  if (faults.length > 0) throw faults.find(Boolean);

  const all = grid.map((point, index) => {
    const values = Object.fromEntries(vary.map(({ path, values }, axis) => [path, values[point[axis]]]));
    return finished[index] && pointOf(values, finished[index], variants, figure.path);
  });
  const done = all.filter((point) => point !== undefined);
  const partial = done.length < grid.length;
  if (!partial) keeper?.discard();
  return {
    format: 1,
    name: study.program().name,
    seed,
    unit,
    combats: Math.max(0, ...done.map(({ result }) => result.combats)),
    partial,
    figure,
    vary,
    variants,
    signChanges: variants.flatMap((variant) => signChanges(done, vary, variant)),
    points: done,
  };
}

function pointOf(values: SweepPoint["values"], played: Paired, variants: string[], path: string[]): SweepPoint {
  const estimateIn = (figures: Parameters<typeof figureAt>[0]) => {
    const figure = figureAt(figures, path);
    return figure && bare(figure);
  };
  const [result, ...results] = played.results;
  const compared = variants.map((name, i) => {
    const difference = played.differences[i];
    return [name, { figure: estimateIn(results[i]), change: estimateIn(difference), result: results[i], difference }];
  });
  const point = { values, figure: estimateIn(result), result };
  return variants.length > 0 ? { ...point, variants: Object.fromEntries(compared) } : point;
}

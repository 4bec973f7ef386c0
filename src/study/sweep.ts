import type { Program } from "../engine/program.js";
import { playBatch, readyFor } from "../run/batch.js";
import type { Paired } from "../run/paired.js";
import { limitsOf, type RunSettings, unitOf } from "../run/run.js";
import type { Runner } from "../run/runner.js";
import { refuseAt } from "../scenario/problem.js";
import { bare } from "../stats/interval.js";
import type { Sweep, SweepPoint } from "../stats/swept.js";
import { signChanges } from "./crossings.js";
import { FIGURE, figureAt, splitFigure } from "./figure.js";
import { costInstead } from "./on-cost.js";
import { figureAmong, type Point, Points } from "./points.js";
import { combatsFor, type Study, type StudyOptions } from "./variants.js";
import { type Axis, checkDistinct, checkPoints, parseVary } from "./vary.js";

export interface SweepSettings extends StudyOptions, Omit<RunSettings, "seed"> {
  /** One or two of `PATH=1..20`, `PATH=0..1 by 0.25` or `PATH=a,b,c`. */
  vary: string | string[];
  /** The figure to tabulate, and which `precision` is about. Default: the heroes' win rate, or a cost where that hardly moves. */
  figure?: string;
}

/** Holds finished points from one attempt at a sweep to the next. */
export interface Keeper {
  /** The place of the point that plays these programs. */
  slot(programs: Program[]): { found?: Paired; keep(played: Paired): void };
  /** The points of a sweep that is whole are no longer needed. */
  close(isWhole: boolean): void;
}

const MOST_PROBES = 50;

function axesOf({ vary, set = [] }: SweepSettings): Axis[] {
  const written = [vary ?? []].flat();
  if (written.length < 1 || written.length > 2) {
    const message = `A sweep varies one path or two, not ${written.length}`;
    refuseAt(null, message, "Give --vary once or twice, and fix the rest with --set");
  }
  const axes = written.map((text) => parseVary(text));
  checkDistinct(axes, set);
  checkPoints(
    axes.reduce((points, { size }) => points * size, 1),
    axes.length === 1 ? axes[0].origin : null,
  );
  return axes;
}

/** The grid's diagonal, which is compiled before anything is played, so that a bad value is refused at once. */
function probesOf(axes: Axis[], grid: Point[]): Point[] {
  const probes = Math.min(MOST_PROBES, Math.max(...axes.map(({ size }) => size)));
  return Array.from({ length: probes }, (_, probe) => {
    const share = probe / Math.max(1, probes - 1);
    return grid[axes.reduce((index, { size }) => index * size + Math.round(share * (size - 1)), 0)];
  });
}

/** `keeperFor` is given what tells this sweep from others, besides each point's own programs. */
export async function sweepStudy(
  study: Study,
  runner: Runner,
  settings: SweepSettings,
  keeperFor: (sweep: unknown) => Promise<Keeper>,
): Promise<Sweep> {
  const axes = axesOf(settings);
  const vary = axes.map(({ path, size, at }) => ({ path, values: Array.from({ length: size }, (_, i) => at(i)) }));
  const grid = gridOf(vary);
  await readyFor(grid.length, runner);
  const variants = study.variants.map(({ name }) => name);
  const points = new Points(study, axes);
  const ends = points.compileAhead(probesOf(axes, grid)).filter((_, i, all) => i === 0 || i === all.length - 1);
  const named = settings.figure && splitFigure(settings.figure, variants, FIGURE).figure;
  const asked = figureAmong(ends.flat(), named, FIGURE);
  const { seed } = study;
  const size = { seed, combats: combatsFor(study, settings), precision: settings.precision };
  const limits = limitsOf(size);

  const playAll = async (path: string[]) => {
    const keeper = await keeperFor([seed, limits, limits.target && path, vary, ends]);
    const all = await playBatch(grid, runner, settings, async (point, share) => {
      const programs = points.programs(point);
      const slot = keeper.slot(programs);
      const played =
        slot.found ?? (await points.play(point, programs, share.runner, { ...size, precise: [path], ...share }));
      if (played.results[0].partial) return [];
      if (!slot.found) slot.keep(played);
      const values = Object.fromEntries(vary.map(({ path, values }, axis) => [path, values[point[axis]]]));
      return [{ values, played }];
    }).catch((error) => {
      keeper.close(false);
      throw error;
    });
    const finished = all.flat();
    keeper.close(finished.length === grid.length);
    return finished;
  };
  const first = await playAll(asked.path);
  const cost = named
    ? undefined
    : costInstead(
        first.flatMap(({ played }) => played.results),
        asked.path[1],
      );
  const figure = cost ?? asked;
  // The precision is wanted of the figure that is shown.
  const finished = cost && limits.target && first.length === grid.length ? await playAll(cost.path) : first;
  const done = finished.map(({ values, played }) => pointOf(values, played, variants, figure.path));
  const partial = done.length < grid.length;
  return {
    format: 1,
    name: String(study.loaded.scenario.name ?? ends[0][0].name),
    seed,
    unit: unitOf(ends[0][0]),
    combats: Math.max(0, ...done.map(({ result }) => result.combats)),
    partial,
    figure,
    vary,
    variants,
    signChanges: variants.flatMap((variant) => signChanges(done, vary, variant)),
    points: done,
  };
}

/** The last path changes fastest. */
const gridOf = (vary: Sweep["vary"]): Point[] =>
  vary.reduce<Point[]>((points, { values }) => points.flatMap((point) => values.map((_, i) => [...point, i])), [[]]);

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

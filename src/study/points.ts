// What sweep and solve share: the scenario at some values of its paths.
import { layoutOf } from "../engine/counts/columns.js";
import { LimitError } from "../engine/limit.js";
import type { Program } from "../engine/program.js";
import { type Paired, type PairedSettings, runPaired } from "../run/paired.js";
import type { Runner } from "../run/runner.js";
import { collecting, InputError, type Place } from "../scenario/problem.js";
import type { Comparison } from "../stats/result.js";
import { figureKind, figurePath, headline } from "./figure.js";
import { type Study, variantPrograms } from "./variants.js";
import type { Axis } from "./vary.js";

/** A position on each axis. */
export type Point = number[];

export const shown = (value: unknown): string => (typeof value === "string" ? value : JSON.stringify(value));

export class Points {
  private readonly ahead = new Map<Point, Program[]>();

  /** With `only`, no other variant is played. */
  constructor(
    private readonly study: Study,
    private readonly axes: Axis[],
    private readonly only?: string[],
  ) {}

  /** The programs of these points, which are kept until `programs` is asked for them. */
  compileAhead(points: Point[]): Program[][] {
    return points.map((point) => {
      const programs = this.programs(point);
      this.ahead.set(point, programs);
      return programs;
    });
  }

  /** The baseline and then each variant, whose own changes come after the point's. */
  programs(point: Point): Program[] {
    const known = this.ahead.get(point);
    // A program holds on to its linked battle.
    this.ahead.delete(point);
    if (known) return known;
    const { study, axes, only } = this;
    const overrides = axes.map(({ path, origin, at }, axis) => ({ path, origin, value: at(point[axis]) }));
    try {
      const played = study.variantsWith(overrides).filter(({ name }) => only?.includes(name) ?? true);
      return variantPrograms(study, overrides, played);
    } catch (error) {
      throw this.located(error, point);
    }
  }

  play(point: Point, programs: Program[], runner: Runner, settings: PairedSettings): Promise<Paired> {
    return runPaired(programs, runner, settings).catch((error) => {
      throw this.located(error, point);
    });
  }

  /** Says at which point a fault of the scenario came up. */
  located(error: unknown, point: Point): unknown {
    const where = `At ${this.axes.map(({ path, at }, axis) => `${path}=${shown(at(point[axis]))}`).join(", ")}`;
    if (error instanceof LimitError) return new LimitError(`${where}: ${error.message}`);
    if (!(error instanceof InputError)) return error;
    return new InputError(error.problems.map((problem) => ({ ...problem, message: `${where}: ${problem.message}` })));
  }
}

/** The figure that `text` names in any of these programs, or else the headline of the first. */
export function figureAmong(programs: Program[], text: string | undefined, place: Place): Comparison["figure"] {
  const find = (program: Program) => {
    const layout = layoutOf(program);
    const path = text ? figurePath(text, layout, place) : headline(program);
    return { path, kind: figureKind(layout, path) };
  };
  for (const program of programs) {
    const found = collecting([], () => find(program));
    if (found) return found;
  }
  return find(programs[0]);
}

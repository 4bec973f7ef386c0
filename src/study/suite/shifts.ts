// From the cells that were played to what a variant changes: overall, and by level, fight and class.
import { sum } from "simple-statistics";
import {
  average,
  type Counts,
  chancesOf,
  type Estimate,
  intervalOf,
  minus,
  over,
  ratioIn,
  spreadOf,
} from "../../stats/blocks.js";
import { pathKey } from "../../stats/difference.js";
import type { Kind } from "../../stats/result.js";
import {
  CLASS_FIGURES,
  type ClassFigure,
  type Shift,
  type Shifts,
  type SuiteFigure,
  type SuiteVariant,
} from "../../stats/suite-comparison.js";
import { FALSE_ALARMS, viewOf } from "../../stats/verdict.js";
import type { Counted, PlayedCell } from "./play.js";

export interface SuiteMeasure {
  path: string[];
  kind: Kind;
}

export type Measures<Name extends string = SuiteFigure> = Partial<Record<Name, SuiteMeasure>>;

export const classMeasures = (name: string): Record<ClassFigure, SuiteMeasure> => ({
  damagePerRound: { path: ["sides", "heroes", "creatures", name, "damagePerRound"], kind: "mean" },
  dropped: { path: ["sides", "heroes", "creatures", name, "dropped"], kind: "share" },
});

type Findings = Pick<SuiteVariant, "figures" | "levels" | "fights" | "classes">;

/** Null where too few blocks have the figure to say how it varies. */
function countsIn(counted: Counted, shapes: string[], path: string[]): Counts | null {
  const all = shapes.flatMap((shape) => counted.get(pathKey([shape, ...path])) ?? []);
  const [x, y] = (["x", "y"] as const).map(
    (part) => all[0]?.[part].map((_, block) => sum(all.map((each) => each[part][block]))) ?? [],
  );
  return y.filter(Boolean).length > 1 ? { x, y } : null;
}

export class Shifting {
  private readonly estimates = new Map<Shift, { change: Estimate; relative: Estimate | null }>();

  constructor(
    private readonly cells: PlayedCell[],
    private readonly shapes: string[],
    private readonly days: number,
    private readonly measures: Measures,
  ) {}

  /** One for each variant. Each kind of claim allows for how many of its kind are made, over all the variants. */
  judged(asked?: SuiteFigure): Omit<SuiteVariant, "changes">[] {
    const found = this.cells[0].versions.slice(1).map((_, at) => this.findings(at + 1));
    this.judge(found.flatMap(({ figures }) => Object.values(figures)));
    const variants = found.map((findings, at) => {
      const names = Object.keys(findings.figures) as SuiteFigure[];
      const figure = asked ?? names.find((name) => findings.figures[name]?.clear) ?? "hpSpent";
      return { verdict: this.verdictOf(findings.figures, figure, at + 1, Boolean(asked)), figure, ...findings };
    });
    const of = <Name extends string>(parts: { figures: Shifts<Name> }[], name: Name): Shift[] =>
      parts.flatMap(({ figures }) => figures[name] ?? []);
    const places = variants.flatMap(({ levels, fights, figure }) => [of(levels, figure), of(fights, figure)]);
    const [damage, drops] = CLASS_FIGURES.map((name) => variants.map(({ classes }) => of(classes, name)));
    this.judge(places.flat());
    this.judge([...damage, ...drops].flat());
    this.judge(variants.flatMap(({ fights, figure }) => fights.flatMap(({ levels }) => of(levels, figure))));
    this.judge(variants.flatMap(({ classes }) => classes.flatMap(({ levels }) => of(levels, "damagePerRound"))));
    this.contrast(places, []);
    this.contrast(drops, damage);
    return variants;
  }

  private findings(version: number): Findings {
    const { cells, shapes, measures } = this;
    const levels = [...new Set(cells.map(({ level }) => level))];
    const shifts = <Name extends string>(wanted: Measures<Name>, among: string[], level?: number) =>
      Object.fromEntries(
        (Object.entries(wanted) as [Name, SuiteMeasure][]).flatMap(([name, measure]) => {
          const shift = this.shift(version, measure, among, level);
          return shift ? [[name, shift]] : [];
        }),
      ) as Shifts<Name>;
    const part = <Name extends string>(wanted: Measures<Name>, among: string[]) => ({
      figures: shifts(wanted, among),
      levels: levels.map((level) => ({ level, figures: shifts(wanted, among, level) })),
    });
    const classes = [...new Set(cells.flatMap(({ party }) => party))].sort();
    return {
      ...part(measures, shapes),
      fights: shapes.map((name) => ({ name, ...part(measures, [name]) })),
      classes: classes.map((name) => ({ name, ...part(classMeasures(name), shapes) })),
    };
  }

  private shift(version: number, { path, kind }: SuiteMeasure, shapes: string[], only?: number): Shift | null {
    const pairs = this.cells.flatMap(({ level, versions }, run) => {
      if (only !== undefined && level !== only) return [];
      const [theirs, own] = [0, version].map((at) => countsIn(versions[at], shapes, path));
      return theirs && own
        ? { both: [ratioIn(run, theirs), ratioIn(run, own)], isSame: versions[0] === versions[version] }
        : [];
    });
    if (pairs.length === 0) return null;
    const days = this.days * pairs.length;
    const [before, after] = [0, 1].map((at) => average(pairs.map(({ both }) => both[at])));
    // As for any difference: as if one more day had had unrelated luck, and two fights had wholly changed.
    const whole = kind === "share" && !path.at(-1)?.endsWith("Spent") ? 1 : Math.max(before.mean, after.mean);
    const rare = 2 * (whole / (days * shapes.length)) ** 2;
    const room = pairs.every(({ isSame }) => isSame)
      ? 0
      : rare + (spreadOf(before).variance + spreadOf(after).variance) / days;
    const change = { ...minus(after, before), room };
    const relative = before.mean > 0 ? over(change, before) : null;
    const value = (estimate: Estimate) => intervalOf({ ...estimate, room: rare }, 0, kind === "share" ? 1 : Infinity);
    const shift = {
      before: value(before),
      after: value(after),
      change: intervalOf(change),
      relative: relative && intervalOf(relative, -1),
    };
    this.estimates.set(shift, { change, relative });
    return shift;
  }

  private judge(shifts: Shift[]): void {
    const chances = chancesOf(shifts.map((shift) => this.estimates.get(shift)?.change as Estimate));
    for (const [at, p] of chances.entries()) Object.assign(shifts[at], { p, clear: p < FALSE_ALARMS });
  }

  /** Each against the mean of the rest of its row. Damage is compared in proportion, since classes deal unlike amounts. */
  private contrast(inPoints: Shift[][], inProportion: Shift[][]): void {
    const gapsIn = (rows: Shift[][], by: "change" | "relative") =>
      rows.flatMap((row) => {
        const known = row.flatMap((shift) => {
          const estimate = this.estimates.get(shift)?.[by];
          return estimate ? { shift, estimate } : [];
        });
        return known.flatMap(({ shift, estimate }) => {
          const rest = known.flatMap((other) => (other.shift === shift ? [] : other.estimate));
          return rest.length > 0 ? { shift, gap: minus(estimate, average(rest)) } : [];
        });
      });
    const gaps = [...gapsIn(inPoints, "change"), ...gapsIn(inProportion, "relative")];
    for (const [at, p] of chancesOf(gaps.map(({ gap }) => gap)).entries()) gaps[at].shift.standsOut = p < FALSE_ALARMS;
  }

  private verdictOf(figures: Shifts, figure: SuiteFigure, version: number, isAsked: boolean): SuiteVariant["verdict"] {
    const shift = figures[figure];
    if (!shift) return { kind: "unknown", change: null, p: null };
    const judged = { change: shift.change, p: shift.p ?? null };
    const isSame = this.cells.every(
      ({ versions }) => JSON.stringify([...versions[0]]) === JSON.stringify([...versions[version]]),
    );
    if (!shift.clear) return { kind: isSame ? "same" : "unclear", ...judged };
    const wayOf = (name: SuiteFigure) => {
      const { clear, change } = figures[name] as Shift;
      return clear ? Math.sign(change.mean) * (viewOf(this.measures[name]?.path ?? [])?.good ?? 0) : 0;
    };
    const way = wayOf(figure);
    if (way === 0) return { kind: shift.change.mean > 0 ? "higher" : "lower", ...judged };
    // Heroes who are worn down sooner have less left to spend, so resources alone do not contradict a verdict.
    const others = (Object.keys(figures) as SuiteFigure[]).filter((name) => name !== "resourcesSpent");
    if (!isAsked && others.some((name) => wayOf(name) === -way)) return { kind: "mixed", ...judged };
    return { kind: way > 0 ? "better" : "worse", ...judged };
  }
}

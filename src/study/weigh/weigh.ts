import { layoutOf } from "../../engine/counts/columns.js";
import type { GroupPlan } from "../../engine/program.js";
import { runPaired } from "../../run/paired.js";
import { limitsOf, type Progress, type RunSettings, unitOf } from "../../run/run.js";
import type { Runner } from "../../run/runner.js";
import type { Override } from "../../scenario/load.js";
import { collecting, type Problem, refuseAt } from "../../scenario/problem.js";
import { bare } from "../../stats/interval.js";
import type { WeighedPoint, Weighing } from "../../stats/weighing.js";
import { chosenFigure, figureAt, figureKind } from "../figure.js";
import { costInstead } from "../on-cost.js";
import { type Study, variantPrograms } from "../variants.js";
import { type Axis, checkPoints } from "../vary.js";
import { bonusesOf } from "./bonuses.js";
import { Subject } from "./subject.js";
import { canBeScale, type Weighable, weighPoint } from "./weights.js";
import { featuresOf } from "./without.js";

export interface WeighSettings extends RunSettings {
  creature: string;
  figure?: string;
  axis?: Axis;
}

function trialsOf(study: Study, subject: Subject, overrides: Override[]): Weighable[] {
  const variants = study.variantsWith(overrides).length > 0 ? variantPrograms(study, overrides).slice(1) : [];
  // Across a range, the question is about the variants.
  const isBrief = variants.length > 0 && overrides.length > 0;
  const features = (isBrief ? [] : featuresOf(subject)).map(({ kind, name, powers, without }): Weighable => {
    const problems: Problem[] = [];
    const program = collecting(problems, without);
    if (!program) return { kind, name, problem: `Without it: ${problems[0].message}` };
    const leavesIdle = hasChoices(subject.group) && !hasChoices(subject.groupIn(program));
    return { kind, name, program, powers, ...(leavesIdle ? { leavesIdle } : {}) };
  });
  return [
    ...variants.map((program, index): Weighable => ({ kind: "variant", name: study.variants[index].name, program })),
    ...features,
    ...bonusesOf(subject)
      .filter((bonus) => !isBrief || canBeScale(bonus))
      .map((bonus): Weighable => ({ kind: "stat", name: bonus.name, program: bonus.of(1), bonus })),
  ];
}

const FIRST_LOOK = 1000;

/** Only one figure is paired, so it is chosen from a first look at the fight as written, at each end of a range. */
async function costFor(ends: Subject[], runner: Runner, settings: RunSettings) {
  const look = { seed: settings.seed, signal: settings.signal, paired: [] };
  const combats = Math.min(FIRST_LOOK, limitsOf(settings).combats);
  const { results } = await runPaired(
    ends.map(({ baseline }) => baseline),
    runner,
    { ...look, combats },
  );
  return costInstead(results, ends[0].side);
}

export async function weighStudy(study: Study, runner: Runner, settings: WeighSettings): Promise<Weighing> {
  const { creature, figure, axis, seed, onProgress } = settings;
  if (axis) checkPoints(axis.size, axis.origin);
  const size = axis?.size ?? 1;
  const overridesAt = (index: number): Override[] =>
    axis ? [{ path: axis.path, value: axis.at(index), origin: axis.origin }] : [];
  const subjectAt = (index: number) => new Subject(study.resolve(overridesAt(index)), creature);
  // A range that ends badly is refused before any of it is played.
  const last = size > 1 ? [subjectAt(size - 1)] : [];
  const first = subjectAt(0);
  const cost = figure === undefined ? await costFor([first, ...last], runner, settings) : undefined;
  const path =
    figure === undefined ? (cost?.path ?? ["sides", first.side, "win"]) : chosenFigure(first.baseline, figure);

  const points: WeighedPoint[] = [];
  let [partial, reached] = [false, true];
  for (let index = 0; index < size && !partial; index++) {
    const subject = index === 0 ? first : subjectAt(index);
    const before = points.reduce((sum, { combats }) => sum + combats, 0);
    const overall = ({ unit, played, total }: Progress) =>
      onProgress?.({ unit, played: before + played, total: before + total * (size - index) });
    const trials = trialsOf(study, subject, overridesAt(index));
    const weighed = await weighPoint(subject, trials, { path, onCost: cost?.onCost }, runner, {
      ...settings,
      onProgress: overall,
    });
    const { result, scale, weights } = weighed;
    partial = weighed.partial || (index + 1 < size && Boolean(settings.signal?.aborted));
    reached &&= result.precision?.reached ?? true;
    const baseline = figureAt(result, path);
    if (!baseline && partial) break;
    if (!baseline) {
      const message = `"${path.join(".")}" had no value in any combat, so nothing can be weighed on it`;
      refuseAt(null, message, "Choose another --figure");
    }
    const values = Object.fromEntries(overridesAt(index).map((override) => [override.path, override.value]));
    points.push({ values, combats: result.combats, baseline: bare(baseline), scale, weights });
  }
  return {
    format: 1,
    name: first.baseline.name,
    seed,
    unit: unitOf(first.baseline),
    combats: Math.max(0, ...points.map(({ combats }) => combats)),
    partial,
    side: first.side,
    creature: first.group.name,
    figure: path.join("."),
    path,
    share: figureKind(layoutOf(first.baseline), path) === "share",
    ...(cost && { onCost: cost.onCost }),
    ...(settings.precision === undefined ? {} : { precision: { target: settings.precision, reached } }),
    points,
  };
}

/** The system's own actions, such as a punch, do not count. */
const hasChoices = (group?: GroupPlan): boolean =>
  group !== undefined && (group.tactics.length > 0 || !!group.player?.choices.some((at) => group.powers[at].reported));

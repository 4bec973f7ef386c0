import type { Program } from "../engine/program.js";
import { layoutOf } from "../engine/shard.js";
import { runPaired } from "../run/paired.js";
import type { Player } from "../run/player.js";
import type { Progress, RunSettings } from "../run/run.js";
import type { Override } from "../scenario/load.js";
import { collecting, InputError, type Problem } from "../scenario/problem.js";
import type { Figure } from "../stats/result.js";
import type { WeighedPoint, Weighing, Weight } from "../stats/weighing.js";
import { type Bonus, bonusesOf, SAVE_DCS, TO_HIT } from "./bonuses.js";
import { chosenFigure, figureAt, figureKind } from "./figure.js";
import { inPoints, isLinear, isMeasurable, isPinned, MOST_POINTS, negated, standingAmong } from "./scale.js";
import { Subject } from "./subject.js";
import { type Study, variantPrograms } from "./variants.js";
import { type Axis, checkPoints } from "./vary.js";
import { featuresOf } from "./without.js";

export interface WeighSettings extends RunSettings {
  creature: string;
  figure?: string;
  axis?: Axis;
}

/** Something to weigh. Without a program, `problem` says why. */
type Trial = Pick<Weight, "kind" | "name" | "problem" | "leavesIdle"> & { program?: Program; bonus?: Bonus };

const ZERO: Figure = { mean: 0, low: 0, high: 0 };
/** A power or a trait is weighed by taking it away. */
const isTakenAway = ({ kind }: Pick<Weight, "kind">) => kind === "power" || kind === "trait";
const canBeScale = ({ name }: Pick<Weight, "name">) => name === TO_HIT || name === SAVE_DCS;

function trialsOf(study: Study, subject: Subject, overrides: Override[]): Trial[] {
  const variants = study.variantsWith(overrides).length > 0 ? variantPrograms(study, overrides).slice(1) : [];
  // Across a range, the question is about the variants.
  const isBrief = variants.length > 0 && overrides.length > 0;
  const features = (isBrief ? [] : featuresOf(subject)).map(({ kind, name, without }): Trial => {
    const problems: Problem[] = [];
    const program = collecting(problems, without);
    if (!program) return { kind, name, problem: `Without it: ${problems[0].message}` };
    const leavesIdle = subject.group.tactics.length > 0 && subject.groupIn(program)?.tactics.length === 0;
    return { kind, name, program, ...(leavesIdle ? { leavesIdle } : {}) };
  });
  return [
    ...variants.map((program, index): Trial => ({ kind: "variant", name: study.variants[index].name, program })),
    ...features,
    ...bonusesOf(subject)
      .filter((bonus) => !isBrief || canBeScale(bonus))
      .map((bonus): Trial => ({ kind: "stat", name: bonus.name, program: bonus.of(1), bonus })),
  ];
}

/** Plays programs beside a baseline, and gives each one's difference in the figure. */
async function measure(baseline: Program, programs: Program[], path: string[], player: Player, settings: RunSettings) {
  const played = programs.filter((program) => program !== baseline);
  const { results, differences } = await runPaired([baseline, ...played], player, { ...settings, paired: [path] });
  const changeOf = (program: Program) =>
    program === baseline ? ZERO : figureAt(differences[played.indexOf(program)], path);
  return { result: results[0], changeOf };
}

/** The bonus that should change the figure as much as playing this trial did. */
const matchingBonus = (weight: Weight) => Math.round(weight.points?.mean ?? 0) * (isTakenAway(weight) ? -1 : 1);

async function weighPoint(baseline: Program, trials: Trial[], path: string[], player: Player, settings: RunSettings) {
  const programs = trials.flatMap(({ program }) => program ?? []);
  const { result, changeOf } = await measure(baseline, programs, path, player, settings);
  const weights = trials.map(({ program, bonus: _, ...trial }): Weight => {
    const found = program ? changeOf(program) : null;
    const change =
      found && (isTakenAway(trial) ? negated(found) : { mean: found.mean, low: found.low, high: found.high });
    const problem = program && !found ? { problem: "The figure then has no value." } : {};
    return { ...trial, ...problem, change, points: null, reading: change && "no scale" };
  });
  const variants = weights.filter(({ kind }) => kind === "variant");
  for (const variant of variants) {
    const others = variants.flatMap((other) => (other === variant ? [] : (other.change ?? [])));
    const standing = variant.change && standingAmong(variant.change, others);
    if (standing) variant.standing = standing;
  }

  const unit = weights.find(
    (each) => each.kind === "stat" && canBeScale(each) && each.change && isMeasurable(each.change),
  );
  const [point, bonus] = [unit?.change, unit && trials[weights.indexOf(unit)].bonus];
  if (!point || !bonus) return { result, weights, scale: null, partial: result.partial };
  for (const weight of weights)
    if (weight.change) weight.points = weight === unit ? { mean: 1, low: 1, high: 1 } : inPoints(weight.change, point);

  // Several points need not be worth several times one, so each such claim is played.
  const amounts = [...new Set(weights.map(matchingBonus))].filter(
    (each) => Math.abs(each) > 1 && Math.abs(each) <= MOST_POINTS,
  );
  const rungs = amounts.map((amount) => bonus.of(amount));
  const again = { seed: settings.seed, signal: settings.signal, combats: result.combats };
  const ladder = rungs.length > 0 ? await measure(baseline, rungs, path, player, again) : undefined;
  for (const weight of weights.filter(({ points }) => points)) {
    const amount = matchingBonus(weight);
    const change = amounts.includes(amount) && ladder?.changeOf(rungs[amounts.indexOf(amount)]);
    const reached = (figureAt(result, path)?.mean ?? 0) + (weight.change?.mean ?? 0) * (isTakenAway(weight) ? -1 : 1);
    const addsUp = Math.abs(amount) <= 1 || (change && !isPinned(reached) && isLinear(amount, change, point));
    weight.reading = addsUp ? "measured" : "off scale";
    if (!addsUp) weight.points = null;
  }
  const scale: WeighedPoint["scale"] = { stat: bonus.name === TO_HIT ? TO_HIT : SAVE_DCS, change: point };
  return { result, weights, scale, partial: result.partial || Boolean(ladder?.result.partial) };
}

export async function weighStudy(study: Study, player: Player, settings: WeighSettings): Promise<Weighing> {
  const { creature, figure, axis, seed, onProgress } = settings;
  if (axis) checkPoints(axis.size, axis.origin);
  const size = axis?.size ?? 1;
  const overridesAt = (index: number): Override[] =>
    axis ? [{ path: axis.path, value: axis.at(index), origin: axis.origin }] : [];
  const subjectAt = (index: number) => new Subject(study.resolve(overridesAt(index)), creature);
  // A range that ends badly is refused before any of it is played.
  if (size > 1) subjectAt(size - 1);
  const first = subjectAt(0);
  const path = figure === undefined ? ["sides", first.side, "win"] : chosenFigure(first.baseline, figure);

  const points: WeighedPoint[] = [];
  let [partial, reached] = [false, true];
  for (let index = 0; index < size && !partial; index++) {
    const subject = index === 0 ? first : subjectAt(index);
    const before = points.reduce((sum, { combats }) => sum + combats, 0);
    const overall = ({ unit, played, total }: Progress) =>
      onProgress?.({ unit, played: before + played, total: before + total * (size - index) });
    const trials = trialsOf(study, subject, overridesAt(index));
    const weighed = await weighPoint(subject.baseline, trials, path, player, { ...settings, onProgress: overall });
    const { result, scale, weights } = weighed;
    partial = weighed.partial || (index + 1 < size && Boolean(settings.signal?.aborted));
    reached &&= result.precision?.reached ?? true;
    const baseline = figureAt(result, path);
    if (!baseline && partial) break;
    if (!baseline) {
      const message = `"${path.join(".")}" had no value in any combat, so nothing can be weighed on it`;
      throw new InputError([{ place: null, message, fix: "Choose another --figure" }]);
    }
    const values = Object.fromEntries(overridesAt(index).map((override) => [override.path, override.value]));
    const { mean, low, high } = baseline;
    points.push({ values, combats: result.combats, baseline: { mean, low, high }, scale, weights });
  }
  return {
    format: 1,
    name: first.baseline.name,
    seed,
    combats: Math.max(0, ...points.map(({ combats }) => combats)),
    partial,
    side: first.side,
    creature: first.group.name,
    figure: path.join("."),
    path,
    share: figureKind(layoutOf(first.baseline), path) === "share",
    ...(settings.precision === undefined ? {} : { precision: { target: settings.precision, reached } }),
    points,
  };
}

// Weighing at one point: each trial's change in the figure, and that change in points of the scale.

import { keyOf } from "../../compile/written.js";
import type { Program } from "../../engine/program.js";
import { runPaired } from "../../run/paired.js";
import type { RunSettings } from "../../run/run.js";
import type { Runner } from "../../run/runner.js";
import { bare } from "../../stats/interval.js";
import type { Figure, OnCost } from "../../stats/result.js";
import type { WeighedPoint, Weight } from "../../stats/weighing.js";
import { figureAt } from "../figure.js";
import { isCutShort } from "../on-cost.js";
import { sideOf, trySpreadOut } from "../spread-out.js";
import { type Bonus, SAVE_DCS, TO_HIT } from "./bonuses.js";
import { inPoints, isLinear, isMeasurable, isPinned, MOST_POINTS, negated, standingAmong } from "./scale.js";
import type { Subject } from "./subject.js";

/** Something to weigh. Without a program, `problem` says why. */
export type Weighable = Pick<Weight, "kind" | "name" | "problem" | "leavesIdle"> & {
  program?: Program;
  bonus?: Bonus;
  /** The keys of the powers that it consists of. */
  powers?: string[];
};

const ZERO: Figure = { mean: 0, low: 0, high: 0 };
/** A power or a trait is weighed by taking it away. */
const isTakenAway = ({ kind }: Pick<Weight, "kind">) => kind === "power" || kind === "trait";
export const canBeScale = ({ name }: Pick<Weight, "name">) => name === TO_HIT || name === SAVE_DCS;

/** Plays programs beside a baseline, and gives each one's difference in the figure. */
async function measure(baseline: Program, programs: Program[], path: string[], runner: Runner, settings: RunSettings) {
  const played = programs.filter((program) => program !== baseline);
  const { results, differences } = await runPaired([baseline, ...played], runner, { ...settings, paired: [path] });
  const changeOf = (program: Program) =>
    program === baseline ? ZERO : figureAt(differences[played.indexOf(program)], path);
  const seemsCheaper = (program: Program) => isCutShort(path, results[0], results[played.indexOf(program) + 1]);
  return { result: results[0], changeOf, seemsCheaper };
}

/** The bonus that should change the figure as much as playing this trial did. */
const matchingBonus = (weight: Weight) => Math.round(weight.points?.mean ?? 0) * (isTakenAway(weight) ? -1 : 1);

/** Each trial's change, not yet read in points, and where each variant stands among the others. */
function weightsOf(trials: Weighable[], changeOf: (program: Program) => Figure | null, unused: string[]): Weight[] {
  const weights = trials.map(({ program, bonus: _, powers = [], ...trial }): Weight => {
    const found = program ? changeOf(program) : null;
    const change = found && (isTakenAway(trial) ? negated(found) : bare(found));
    // A power can count without being used, as when enemies keep clear of it.
    if (powers.length > 0 && powers.every((key) => unused.includes(key)))
      return {
        ...trial,
        change: change && change.low * change.high > 0 ? change : null,
        points: null,
        reading: "never used",
      };
    const problem = program && !found ? { problem: "The figure then has no value." } : {};
    return { ...trial, ...problem, change, points: null, reading: change && "no scale" };
  });
  const variants = weights.filter(({ kind }) => kind === "variant");
  for (const variant of variants) {
    const others = variants.flatMap((other) => (other === variant ? [] : (other.change ?? [])));
    const standing = variant.change && standingAmong(variant.change, others);
    if (standing) variant.standing = standing;
  }
  return weights;
}

export async function weighPoint(
  { baseline, side, group }: Subject,
  all: Weighable[],
  { path, onCost }: { path: string[]; onCost?: OnCost },
  runner: Runner,
  settings: RunSettings,
) {
  const programs = all.flatMap(({ program }) => program ?? []);
  const { result, changeOf, seemsCheaper } = await measure(baseline, programs, path, runner, settings);
  const problem = `It decides whether the day is won, and a lost day stops spending: use --figure sides.${path[1]}.win.`;
  const trials = all.map((trial) =>
    trial.program && seemsCheaper(trial.program) ? { ...trial, program: undefined, problem } : trial,
  );
  const unused = result.neverUsed?.find((each) => each.side === side && each.creature === group.name)?.powers ?? [];
  const weights = weightsOf(trials, changeOf, unused.map(keyOf));
  const again = { seed: settings.seed, signal: settings.signal, combats: result.combats };
  const findings = trials.map(({ program }, i) => ({
    program,
    change: program && weights[i].change ? changeOf(program) : null,
  }));
  const spread = await trySpreadOut(
    baseline,
    findings,
    { path, side: onCost?.side ?? sideOf(path) ?? side },
    runner,
    again,
  );
  for (const [index, found] of spread.entries())
    if (found)
      weights[index].spreadOut = isTakenAway(weights[index]) ? { ...found, change: negated(found.change) } : found;

  const unit = weights.find(
    (each) => each.kind === "stat" && canBeScale(each) && each.change && isMeasurable(each.change),
  );
  const [point, bonus] = [unit?.change, unit && trials[weights.indexOf(unit)].bonus];
  if (!point || !bonus) return { result, weights, scale: null, partial: result.partial };
  for (const weight of weights)
    if (weight.change && weight.reading !== "never used")
      weight.points = weight === unit ? { mean: 1, low: 1, high: 1 } : inPoints(weight.change, point);

  // Several points need not be worth several times one, so each such claim is played.
  const amounts = [...new Set(weights.map(matchingBonus))].filter(
    (each) => Math.abs(each) > 1 && Math.abs(each) <= MOST_POINTS,
  );
  const rungs = amounts.map((amount) => bonus.of(amount));
  const ladder = rungs.length > 0 ? await measure(baseline, rungs, path, runner, again) : undefined;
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

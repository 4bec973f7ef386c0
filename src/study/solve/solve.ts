import { Pace } from "../../run/pace.js";
import type { Paired } from "../../run/paired.js";
import { type Progress, type RunSettings, unitOf } from "../../run/run.js";
import type { Runner } from "../../run/runner.js";
import { InputError, refuseAt } from "../../scenario/problem.js";
import { bare } from "../../stats/interval.js";
import type { Solution, Trial } from "../../stats/swept.js";
import { figureAt } from "../figure.js";
import { figureAmong, Points } from "../points.js";
import { combatsFor, type Study, type StudyOptions } from "../variants.js";
import { type Axis, checkDistinct, parseVary } from "../vary.js";
import { FOR, parseGoal, targetOf, unreachable } from "./goal.js";
import { Bisection, type Measured } from "./search.js";

export interface SolveSettings extends StudyOptions, Omit<RunSettings, "seed"> {
  /** `PATH=LOW..HIGH`, with a step if wanted, or a list in order. */
  vary: string | string[];
  /** `FIGURE=80%`, or a variant's difference as `NAME:FIGURE`, whose target is 0 unless given. */
  for: string;
}

interface Tried extends Trial, Measured {
  played: Paired;
}

const trialOf = ({ value, figure, combats }: Tried): Trial => ({ value, figure, combats });

function axisOf({ vary, set = [] }: SolveSettings): Axis {
  const written = [vary ?? []].flat();
  if (written.length !== 1) {
    const message = `Solve varies one path, not ${written.length}`;
    refuseAt(null, message, "Give --vary once, and fix the rest with --set");
  }
  const axis = parseVary(written[0], true);
  checkDistinct([axis], set);
  return axis;
}

/** What is asked, checked against the scenario at both ends of the range. */
function questionOf(study: Study, settings: SolveSettings) {
  const axis = axisOf(settings);
  const variants = study.variants.map(({ name }) => name);
  const goal = parseGoal(settings.for ?? "", variants);
  const points = new Points(study, [axis], goal.variant === null ? [] : [goal.variant]);
  const programsAt = (index: number) => points.programs([index]).slice(goal.difference ? 0 : -1);
  const ends = [0, axis.size - 1].flatMap(programsAt);
  const figure = figureAmong(ends, goal.figure, FOR);
  const target = targetOf(goal, figure.kind);
  // A difference fades to 0 wherever a fight is lopsided, and that is no crossover.
  const isCrossover = goal.difference && target === 0;
  return { axis, goal, points, programsAt, first: ends[0], figure, target, isCrossover };
}

function searchFor(question: ReturnType<typeof questionOf>, study: Study, runner: Runner, settings: SolveSettings) {
  const { axis, points, programsAt, target, isCrossover } = question;
  const { path } = question.figure;
  const { signal, precision } = settings;
  const combats = combatsFor(study, settings);
  const asked = { seed: study.seed, signal, precision, combats, pace: new Pace(), precise: [path] };
  let before = 0;
  const onProgress = ({ unit, played, total }: Progress) =>
    settings.onProgress?.({ unit, played: before + played, total: before + total * (1 + search.left) });

  const search: Bisection<Tried> = new Bisection(axis, target, isCrossover, async (index, isFresh) => {
    const first = 1 + (isFresh ? Math.max(...search.tried.map((trial) => trial.combats)) : 0);
    const played = await points.play([index], programsAt(index), runner, { ...asked, first, onProgress });
    const [result] = played.results;
    before += result.combats;
    const figure = figureAt(played.differences[0] ?? result, path);
    if (!figure) {
      const problem = { place: FOR, message: `"${path.join(".")}" has no value`, fix: "Narrow the range" };
      throw points.located(new InputError([problem]), [index]);
    }
    const { combats, partial } = result;
    return { index, value: axis.at(index), figure: bare(figure), combats, partial, played };
  });
  return search;
}

export async function solveStudy(study: Study, runner: Runner, settings: SolveSettings): Promise<Solution> {
  const question = questionOf(study, settings);
  const { axis, goal, figure, target, isCrossover } = question;
  const search = searchFor(question, study, runner, settings);
  const crossings = await search.scan();
  const stretch = crossings[0] ?? search.touching();
  if (!stretch && !search.partial) throw unreachable(search.tried, axis, target, figure.kind, isCrossover);
  const bracket = search.partial ? [] : await search.bracket(stretch);
  const best = search.nearest(bracket.length > 0 ? bracket : search.tried);
  const [from, to] = search.around(best, bracket);
  return {
    format: 1,
    name: String(study.loaded.scenario.name ?? question.first.name),
    seed: study.seed,
    unit: unitOf(question.first),
    combats: best.combats,
    partial: search.partial,
    path: axis.path,
    figure,
    ...(goal.variant === null ? {} : { variant: goal.variant }),
    target,
    value: best.value,
    estimate: best.figure,
    bracket: bracket.map(trialOf),
    sure: bracket.length === 2 && search.side(bracket[0]) * search.side(bracket[1]) < 0,
    within: { from: from?.value ?? null, to: to?.value ?? null },
    crossings: crossings.map(([a, b]) => ({ from: a.value, to: b.value })),
    points: search.tried.map(trialOf),
    result: best.played.results[0],
    ...(goal.difference ? { difference: best.played.differences[0] } : {}),
  };
}

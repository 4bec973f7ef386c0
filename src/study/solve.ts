import { Pace } from "../run/pace.js";
import { type Paired, runPaired } from "../run/paired.js";
import type { Player } from "../run/player.js";
import type { RunSettings } from "../run/run.js";
import { InputError } from "../scenario/problem.js";
import { bare } from "../stats/interval.js";
import type { Solution, Trial } from "../stats/swept.js";
import { crossingsOf, sideOf } from "./crossings.js";
import { figureAt } from "./figure.js";
import { FOR, parseGoal, targetOf, unreachable } from "./goal.js";
import { figureAmong, Points } from "./points.js";
import { combatsFor, type Study, type StudyOptions } from "./variants.js";
import { checkDistinct, parseVary } from "./vary.js";

export interface SolveSettings extends StudyOptions, Omit<RunSettings, "seed"> {
  /** `PATH=LOW..HIGH`, with a step if wanted, or a list in order. */
  vary: string | string[];
  /** `FIGURE=80%`, or a variant's difference as `NAME:FIGURE`, whose target is 0 unless given. */
  for: string;
}

/** The stretches that the scan cuts the range into: more before a target is called out of reach. */
const COARSE = 8;
const FINE = 32;

interface Tried extends Trial {
  index: number;
  played: Paired;
}

const trialOf = ({ value, figure, combats }: Tried): Trial => ({ value, figure, combats });

export async function solveStudy(study: Study, player: Player, settings: SolveSettings): Promise<Solution> {
  const written = [settings.vary ?? []].flat();
  if (written.length !== 1) {
    const message = `Solve varies one path, not ${written.length}`;
    throw new InputError([{ place: null, message, fix: "Give --vary once, and fix the rest with --set" }]);
  }
  const axis = parseVary(written[0], true);
  checkDistinct([axis], settings.set ?? []);
  const goal = parseGoal(
    settings.for ?? "",
    study.variants.map(({ name }) => name),
  );
  const points = new Points(study, [axis], goal.variant === null ? [] : [goal.variant]);
  const programsAt = (index: number) => points.programs([index]).slice(goal.difference ? 0 : -1);
  const ends = [0, axis.size - 1].flatMap(programsAt);
  const { path, kind } = figureAmong(ends, goal.figure, FOR);
  const target = targetOf(goal, kind);
  const { seed } = study;
  const { signal, precision } = settings;
  const asked = { seed, signal, precision, combats: combatsFor(study, settings), pace: new Pace(), precise: [path] };
  const unit = ends[0].isDay ? "day" : "combat";

  const scanOf = (stretches: number) => {
    const steps = axis.isRange ? Math.min(stretches, axis.size - 1) : axis.size - 1;
    return Array.from({ length: steps + 1 }, (_, step) => Math.round(((axis.size - 1) * step) / (steps || 1)));
  };
  const progress = {
    played: 0,
    left: scanOf(COARSE).length + Math.max(0, Math.ceil(Math.log2(axis.size / COARSE))) + 2,
  };
  let partial = false;

  async function play(index: number, first = 1): Promise<Tried> {
    progress.left = Math.max(1, progress.left - 1);
    const onProgress = ({ played, total }: { played: number; total: number }) =>
      settings.onProgress?.({
        unit,
        played: progress.played + played,
        total: progress.played + total * (1 + progress.left),
      });
    const played = await runPaired(programsAt(index), player, { ...asked, first, onProgress }).catch((error) => {
      throw points.located(error, [index]);
    });
    const [{ combats, partial: cut }] = played.results;
    progress.played += combats;
    partial ||= cut;
    const figure = figureAt(played.differences[0] ?? played.results[0], path);
    if (!figure) {
      const problem = { place: FOR, message: `"${path.join(".")}" has no value`, fix: "Narrow the range" };
      throw points.located(new InputError([problem]), [index]);
    }
    return { index, value: axis.at(index), figure: bare(figure), combats, played };
  }

  const tried = new Map<number, Tried>();
  const inOrder = () => [...tried.values()].sort((a, b) => a.index - b.index);
  const at = async (index: number) => {
    const trial = tried.get(index) ?? (await play(index));
    // A value that was cut short counts only if there is no other.
    if (!partial || tried.size === 0) tried.set(index, trial);
    return trial;
  };
  const clearly = ({ figure }: Trial) => sideOf(figure, target);
  const roughly = ({ figure }: Trial) => Math.sign(figure.mean - target);
  const miss = ({ figure }: Trial) => Math.abs(figure.mean - target);
  const nearest = (trials: Tried[]) => trials.reduce((best, trial) => (miss(trial) < miss(best) ? trial : best));

  for (const stretches of [COARSE, FINE]) {
    if (crossingsOf(inOrder(), clearly).length > 0) break;
    if (stretches === FINE) progress.left += scanOf(FINE).length - tried.size;
    for (const index of scanOf(stretches)) if (!partial) await at(index);
  }
  const scan = inOrder();
  const crossings = crossingsOf(scan, clearly);

  /** Where the figure only touches the target, as at an end of the range: that value and the one beside it. */
  function touching(): Tried[] {
    // A difference fades to 0 wherever a fight is lopsided, and that is no crossover.
    const isCrossover = goal.difference && target === 0;
    const near = isCrossover ? [] : scan.filter((trial) => clearly(trial) === 0);
    if (near.length === 0) throw unreachable(scan, axis.path, target, kind, isCrossover);
    const pairs = scan.slice(1).map((trial, i) => [scan[i], trial]);
    const best = nearest(near);
    const beside = pairs.filter((pair) => pair.includes(best));
    return pairs.find(([a, b]) => roughly(a) !== roughly(b)) ?? beside[0] ?? [best, best];
  }

  let bracket: Tried[] = [];
  if (!partial) {
    let [low, high] = crossings[0] ?? touching();
    while (high.index - low.index > 1 && !partial) {
      const middle = await at(Math.floor((low.index + high.index) / 2));
      const isPast =
        roughly(low) === roughly(high)
          ? miss(low) <= miss(high)
          : roughly(low) === 0
            ? roughly(middle) !== 0
            : roughly(middle) !== roughly(low);
      if (isPast) high = middle;
      else low = middle;
    }
    // The search chose these two for their luck as well, so they are measured again on combats that it never saw.
    const fresh = 1 + Math.max(...inOrder().map(({ combats }) => combats));
    for (const index of new Set([low.index, high.index])) if (!partial) bracket.push(await play(index, fresh));
    if (partial) bracket = [];
  }

  const best = nearest(bracket.length > 0 ? bracket : inOrder());
  const judged = inOrder().map((trial) => bracket.find(({ index }) => index === trial.index) ?? trial);
  const clear = judged.filter((trial) => clearly(trial) !== 0);
  const distance = (pair: Tried[]) => Math.max(pair[0].index - best.index, best.index - pair[1].index, 0);
  const [from, to] = crossingsOf(clear, clearly).sort((a, b) => distance(a) - distance(b))[0] ?? [
    clear.findLast(({ index }) => index < best.index),
    clear.find(({ index }) => index > best.index),
  ];
  return {
    format: 1,
    name: study.program().name,
    seed,
    unit,
    combats: best.combats,
    partial,
    path: axis.path,
    figure: { path, kind },
    ...(goal.variant === null ? {} : { variant: goal.variant }),
    target,
    value: best.value,
    estimate: best.figure,
    bracket: bracket.map(trialOf),
    sure: bracket.length === 2 && clearly(bracket[0]) * clearly(bracket[1]) < 0,
    within: { from: from?.value ?? null, to: to?.value ?? null },
    crossings: crossings.map(([a, b]) => ({ from: a.value, to: b.value })),
    points: inOrder().map(trialOf),
    result: best.played.results[0],
    ...(goal.difference ? { difference: best.played.differences[0] } : {}),
  };
}

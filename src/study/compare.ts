import { layoutOf } from "../engine/counts/columns.js";
import { runPaired } from "../run/paired.js";
import type { RunSettings } from "../run/run.js";
import type { Runner } from "../run/runner.js";
import { refuseAt } from "../scenario/problem.js";
import { figureIn, pathsIn } from "../stats/figures.js";
import type { Comparison, Result, VariantResult, Verdict } from "../stats/result.js";
import { verdictsOf } from "../stats/verdict.js";
import { chosenFigure, figureAt, figureKind, headline } from "./figure.js";
import { fortunesOf } from "./fortunes.js";
import { costInstead, isCutShort } from "./on-cost.js";
import { sideOf, trySpreadOut } from "./spread-out.js";
import { combatsFor, type Study, variantPrograms } from "./variants.js";

export interface CompareSettings extends Omit<RunSettings, "seed"> {
  /** The figure that verdicts and `precision` are about. Default: the win rate of the side with heroes, or a cost where that hardly moves. */
  figure?: string;
}

const ADD_A_VARIANT =
  'Try one with --variant tougher:creatures.NAME.hp=70, or add "variants: {tougher: {creatures.NAME.hp: 70}}" to the file';

const onlyIn = (own: Result, other: Result) => pathsIn(own).filter((path) => figureIn(other, path) === undefined);

function cutShort(verdict: Verdict): Verdict {
  const kind = verdict.kind === "better" ? "lower" : verdict.kind === "worse" ? "higher" : verdict.kind;
  return { ...verdict, kind, cutShort: true };
}

export async function compareStudy(study: Study, runner: Runner, settings: CompareSettings): Promise<Comparison> {
  if (study.variants.length === 0) refuseAt(null, "This scenario has no variants to compare", ADD_A_VARIANT);
  const programs = variantPrograms(study);
  const asked = chosenFigure(programs[0], settings.figure);
  const play = (path: string[]) =>
    runPaired(programs, runner, {
      ...settings,
      seed: study.seed,
      combats: combatsFor(study, settings),
      precise: [path],
    });
  const first = await play(asked);
  const cost = settings.figure === undefined ? costInstead(first.results, asked[1]) : undefined;
  const figure = cost ?? { path: asked, kind: figureKind(layoutOf(programs[0]), asked) };
  const { path, onCost } = figure;
  // The precision is wanted of the figure that is judged.
  const { results, differences } = cost && settings.precision && !first.results[0].partial ? await play(path) : first;

  const [baseline] = results;
  const shifts = differences.map((difference) => figureAt(difference, path));
  const verdicts = verdictsOf(shifts, path, onCost);
  const fortunes = fortunesOf(differences);
  const spread = await trySpreadOut(
    programs[0],
    shifts.map((change, i) => ({ program: programs[i + 1], change })),
    { path, side: onCost?.side ?? sideOf(path) ?? headline(programs[0])[1] },
    runner,
    { seed: study.seed, signal: settings.signal, combats: baseline.combats },
  );
  const variants = study.variants.map(({ name, overrides }, i): [string, VariantResult] => {
    const [result, difference] = [results[i + 1], differences[i]];
    const [onlyInBaseline, onlyInVariant] = [onlyIn(baseline, result), onlyIn(result, baseline)];
    const same = pathsIn(baseline).every((at) => figureIn(baseline, at)?.mean === figureIn(result, at)?.mean);
    const found = isCutShort(path, baseline, result) ? cutShort(verdicts[i]) : verdicts[i];
    const verdict = same && shifts[i] ? { ...found, kind: "same" as const } : found;
    const changes = overrides.map(({ path, value }) => ({ path, value }));
    const judged = { changes, verdict, ...(spread[i] && { spreadOut: spread[i] }) };
    return [name, { ...judged, fortunes: fortunes[i], onlyInBaseline, onlyInVariant, result, difference }];
  });
  const { name, seed, combats, partial, precision } = baseline;
  return {
    format: 1,
    name,
    seed,
    combats,
    partial,
    ...(precision && { precision }),
    figure,
    baseline,
    variants: Object.fromEntries(variants),
  };
}

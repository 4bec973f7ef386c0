// From a result of any kind to its page.
import type { Benchmark } from "../stats/benchmark.js";
import type { Checked } from "../stats/checked.js";
import type { Odds } from "../stats/odds.js";
import type { Ranking } from "../stats/ranking.js";
import type { Comparison, Result } from "../stats/result.js";
import type { Solution, Sweep } from "../stats/swept.js";
import type { Weighing } from "../stats/weighing.js";
import type { Page } from "./document.js";
import { countText } from "./numbers.js";
import { benchPage } from "./pages/bench.js";
import { checkPage } from "./pages/check.js";
import { comparePage } from "./pages/compare.js";
import { oddsPage } from "./pages/odds.js";
import { rankPage } from "./pages/rank.js";
import { runPage } from "./pages/run.js";
import { solvePage } from "./pages/solve.js";
import { sweepPage } from "./pages/sweep.js";
import { weighPage } from "./pages/weigh.js";
import { unitOf } from "./rows.js";

export type AnyResult = Result | Comparison | Sweep | Solution | Weighing | Odds | Checked | Ranking | Benchmark;

export function pageOf(result: AnyResult): Page {
  if ("workloads" in result) return benchPage(result);
  if ("files" in result) return checkPage(result);
  if ("ranked" in result) return rankPage(result);
  if ("distribution" in result) return oddsPage(result);
  if ("baseline" in result) return comparePage(result);
  if ("vary" in result) return sweepPage(result);
  if ("bracket" in result) return solvePage(result);
  return "points" in result ? weighPage(result) : runPage(result);
}

/** The seed and the number of combats, in words. */
export function sampleOf(result: AnyResult): string[] {
  const sample = ({ seed, combats }: { seed: string; combats: number }, unit: string, span = "") =>
    `Seed "${seed}"; ${countText(combats, unit)}${span}.`;
  if ("workloads" in result) return result.workloads.map(({ name, seed }) => `${name}: Seed "${seed}".`);
  if ("files" in result) return result.files.map((file) => `${file.file}: ${sample(file, file.unit)}`);
  if ("distribution" in result) return ["These odds are exact: no combat was played, so there is no seed."];
  if ("ranked" in result) return [sample(result, "combat", " for each creature")];
  if ("baseline" in result) return [sample(result, unitOf(result.baseline), " for the baseline and each variant")];
  if ("bracket" in result) return [sample(result, result.unit, " at the value found")];
  if ("points" in result) return [sample(result, result.unit, " at most for each point")];
  return [sample(result, unitOf(result))];
}

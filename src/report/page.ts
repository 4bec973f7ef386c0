// From a result of any kind to its page.
import type { Benchmark } from "../stats/benchmark.js";
import type { Checked } from "../stats/checked.js";
import type { Odds } from "../stats/odds.js";
import type { Ranking } from "../stats/ranking.js";
import type { Rating } from "../stats/rating.js";
import type { Comparison, Result } from "../stats/result.js";
import type { SuiteComparison } from "../stats/suite-comparison.js";
import type { Solution, Sweep } from "../stats/swept.js";
import type { Weighing } from "../stats/weighing.js";
import type { Chart } from "./charts/chart.js";
import { documentHtml, MOST_LISTED, type Page } from "./document.js";
import { utf8Length } from "./escape.js";
import { countText } from "./numbers.js";
import { benchPage } from "./pages/bench.js";
import { checkPage } from "./pages/check.js";
import { comparePage } from "./pages/compare.js";
import { oddsPage } from "./pages/odds.js";
import { rankPage } from "./pages/rank.js";
import { ratePage } from "./pages/rate.js";
import { runPage } from "./pages/run.js";
import { solvePage } from "./pages/solve.js";
import { suitePage } from "./pages/suite.js";
import { sweepPage } from "./pages/sweep.js";
import { weighPage } from "./pages/weigh.js";
import { playedText } from "./rate.js";
import { unitOf } from "./rows.js";
import { suitePlayedText } from "./suite/names.js";
import { viewerSection } from "./viewer/section.js";
import { sentences } from "./words.js";

export type AnyResult =
  Result | Comparison | SuiteComparison | Sweep | Solution | Weighing | Odds | Checked | Ranking | Rating | Benchmark;

/** What the chart libraries, their licences and the command leave of 2 MB. */
const ROOM = 1_070_000;
const VIEWER_ROOM = 350_000;

/** The fullest page that fits. */
export function pageOf(result: AnyResult): Page {
  const reserved = "replays" in result ? VIEWER_ROOM : 0;
  for (let most = MOST_LISTED; ; most = Math.floor(most / 2)) {
    const page = { ...pageWith(result, most), most };
    const left = ROOM - utf8Length(documentHtml(page, { version: "", sample: sampleOf(result) }, []));
    if (left < reserved && most > 1) continue;
    const viewer = "replays" in result && viewerSection(result, left);
    return viewer ? { ...page, sections: [...page.sections, viewer] } : page;
  }
}

function pageWith(result: AnyResult, most: number): Page {
  if ("workloads" in result) return benchPage(result);
  if ("files" in result) return checkPage(result, most);
  if ("ranked" in result) return rankPage(result, most);
  if ("rated" in result) return ratePage(result);
  if ("distribution" in result) return oddsPage(result);
  if ("suite" in result) return suitePage(result, most);
  if ("baseline" in result) return comparePage(result, most);
  if ("vary" in result) return sweepPage(result, most);
  if ("bracket" in result) return solvePage(result);
  return "points" in result ? weighPage(result) : runPage(result, most);
}

/** The seed and the number of combats, in words. */
export function sampleOf(result: AnyResult): string[] {
  const sample = ({ seed, combats }: { seed: string; combats: number }, unit: string, span = "") =>
    `Seed "${seed}"; ${countText(combats, unit)}${span}.`;
  const forEach = (pairs: string[][]) =>
    new Set(pairs.map(([, text]) => text)).size === 1 ? [pairs[0][1]] : pairs.map((pair) => pair.join(": "));
  if ("workloads" in result) return forEach(result.workloads.map(({ name, seed }) => [name, `Seed "${seed}".`]));
  if ("files" in result) return forEach(result.files.map((file) => [file.file, sample(file, file.unit)]));
  if ("distribution" in result) return ["These odds are exact: no combat was played, so there is no seed."];
  if ("rated" in result) return [`Seed "${result.seed}"; ${playedText(result)}.`];
  if ("ranked" in result) return [sample(result, "combat", " for each creature")];
  if ("suite" in result) return [`Seed "${result.seed}"; ${suitePlayedText(result)}.`];
  if ("baseline" in result) return [sample(result, unitOf(result.baseline), " for the baseline and each variant")];
  if ("bracket" in result) return [sample(result, result.unit, " at the value found")];
  if ("points" in result) return [sample(result, result.unit, " at most for each point")];
  return [sample(result, unitOf(result))];
}

/** A page's charts, each with what an image of it needs to be read without the page. */
export function loneCharts({ title, sections }: Page, result: AnyResult): Chart[] {
  const [sample, ...others] = sampleOf(result);
  const isPartial = "partial" in result && result.partial;
  return sections.flatMap(({ heading, note, charts, about }) => {
    const source = sentences(
      isPartial && "PARTIAL RESULT.",
      `${about ? heading : title}.`,
      others.length === 0 && sample,
    );
    return charts.map((chart) => ({ ...chart, notes: [...(chart.notes ?? [note]), source] }));
  });
}

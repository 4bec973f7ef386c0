// What a result of any kind says first, in the terminal and on its page.
import { checkHeadline } from "./answers/check.js";
import { comparisonHeadline } from "./answers/compare.js";
import { oddsHeadline } from "./answers/odds.js";
import { solutionHeadline } from "./answers/solve.js";
import { sweepHeadline } from "./answers/sweep.js";
import { weighingHeadline } from "./answers/weigh.js";
import { benchAnswer } from "./bench.js";
import { leadLines, runHeadline } from "./headline.js";
import type { AnyResult } from "./page.js";
import { rankAnswer } from "./rank.js";
import { tell } from "./rate.js";

/** The answer, and then the few sentences that complete it. */
export function headlineOf(result: AnyResult): string[] {
  if ("workloads" in result) return [benchAnswer(result)];
  if ("files" in result) return checkHeadline(result);
  if ("ranked" in result) return [rankAnswer(result)];
  if ("rated" in result) return tell(result).headline;
  if ("distribution" in result) return oddsHeadline(result);
  if ("baseline" in result) return comparisonHeadline(result);
  if ("vary" in result) return sweepHeadline(result);
  if ("bracket" in result) return solutionHeadline(result);
  return "points" in result ? weighingHeadline(result) : [runHeadline(result), ...leadLines(result)];
}

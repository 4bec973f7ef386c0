import { collecting, InputError, type Problem, refuseAt } from "../scenario/problem.js";
import type { Checked, CheckedFile } from "../stats/checked.js";
import { checkExpected } from "../study/check/check.js";
import { expectedOf } from "../study/check/expectations.js";
import { aboutOf } from "./about.js";
import type { Host } from "./host.js";
import { prepareStudy, type Source } from "./prepare.js";
import type { RunOptions } from "./run.js";

/** `combats` is the most to play for each scenario. Default: its own, or a million. */
export type CheckOptions = Omit<RunOptions, "precision">;

function nameOf(source: Source): string {
  if (typeof source === "string") return source;
  return "file" in source ? source.file : ("text" in source && source.name) || "scenario";
}

/** Tests the `expect` ranges of one scenario or several. Bad input in any of them rejects before one is played. */
export async function check(host: Host, sources: Source | Source[], options: CheckOptions = {}): Promise<Checked> {
  const runner = await host.runnerFor(options.workers);
  const problems: Problem[] = [];
  const open = (source: Source) => {
    const [study, file] = [prepareStudy(host, source, options), nameOf(source)];
    return { file, study, expected: expectedOf(study, file) };
  };
  const opened = [sources].flat().flatMap((source) => collecting(problems, () => open(source)) ?? []);
  if (problems.length > 0) throw new InputError(problems);
  if (opened.length === 0) refuseAt(null, "There is no scenario to check");

  const files: CheckedFile[] = [];
  for (const { file, study, expected } of opened) {
    const settings = { ...options, seed: study.seed, combats: options.combats ?? study.combats };
    files.push({
      file,
      ...(await checkExpected(expected, runner, settings)),
      about: aboutOf(study, options, expected.programs[0]),
    });
    if (options.signal?.aborted) break;
  }
  const partial = files.length < opened.length || files.some((file) => file.partial);
  const holds = !partial && files.every(({ expectations }) => expectations.every(({ verdict }) => verdict === "holds"));
  return { format: 1, holds, partial, files };
}

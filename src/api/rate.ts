import { checkCombats, DEFAULT_SEED } from "../run/settings.js";
import { openScenario, type ScenarioSource } from "../scenario/load.js";
import { collecting, refuseAt } from "../scenario/problem.js";
import { child, textOf as scalarOf, toData } from "../scenario/tree.js";
import type { Rating } from "../stats/rating.js";
import { chooseSubject, type WhatToRate } from "../study/rate/choose.js";
import { type RateSettings, rateSubject } from "../study/rate/rate.js";
import { Setup } from "../study/rate/subject.js";
import { writtenOut } from "../study/rate/written-out.js";
import { bareAbout } from "./about.js";
import type { Host } from "./host.js";
import { type ImportOptions, importFile } from "./import.js";
import { isOwnFile, openOwnFile } from "./own-file.js";
import type { RunOptions } from "./run.js";
import { fileOf, type TextSource, textOf } from "./text-source.js";

export interface RateOptions
  extends WhatToRate,
    RateSettings,
    Omit<ImportOptions, "out">,
    Pick<RunOptions, "combats" | "seed" | "workers" | "signal" | "onProgress"> {
  /** Where to write the fights that it used, as a scenario. No file is ever replaced. */
  out?: string;
}

/** Our own YAML, or anything that `import` reads. */
function opened(host: Host, source: TextSource, { from, rules }: RateOptions): [ScenarioSource, notes: string[]] {
  const [file, text] = [fileOf(source), textOf(host, source)];
  const imported = isOwnFile(text, { from }) ? undefined : importFile(host, { text, name: file }, { from, rules });
  const { scenario } = openOwnFile(host, file, imported?.yaml ?? text, rules);
  const skipped = (imported?.skipped ?? []).map(({ name, reason }) => `${name} was not imported: ${reason}`);
  return [scenario, [...(imported?.notes ?? []), ...skipped]];
}

/** Before the playing, so that none is wasted. */
function checkOut({ files }: Host, out: string, { root }: Setup): void {
  const rules = child(root, "rules");
  const moved = { text: JSON.stringify({ rules: rules && toData(rules) }), name: out };
  if (!collecting([], () => openScenario(moved, files).written()))
    refuseAt("--out", "The rule file cannot be reached from there", "Write the scenario beside the file that is rated");
  if (collecting([], () => openScenario({ file: out }, files)))
    refuseAt(out, "This file exists, and is never replaced", "Choose another name for --out");
}

/** Is it in line? Rates a power, a hero or a monster against the library's. */
export async function rate(host: Host, source: TextSource, options: RateOptions = {}): Promise<Rating> {
  const runner = await host.runnerFor(options.workers);
  const [file, [scenario, notes]] = [fileOf(source), opened(host, source, options)];
  const stage = Setup.of(scenario);
  const chosen = chooseSubject(stage, file, options);
  if (options.out !== undefined) checkOut(host, options.out, stage);
  const seed = String(options.seed ?? scalarOf(child(stage.root, "seed")) ?? DEFAULT_SEED).normalize();
  const combats = options.combats === undefined ? undefined : checkCombats(options.combats);
  const { signal, onProgress } = options;
  const found = await rateSubject(chosen, options, { runner, seed, combats, signal, onProgress });
  const { rating, subject } = found;
  const heading = { name: `Rating ${subject.name}`, seed, combats: rating.combats };
  if (options.out !== undefined) host.create(options.out, writtenOut(subject.stage, found.fights, heading));
  const { setAside } = stage;
  const aside = `A rating plays its own fights, so these keys of the file play no part: ${setAside.join(", ")}.`;
  return {
    format: 1,
    name: scalarOf(child(stage.root, "name")) ?? subject.name,
    seed,
    rated: subject.name,
    ...rating,
    partial: rating.partial ?? false,
    fights: found.listed,
    notes: [...notes, ...rating.notes, ...(setAside.length > 0 ? [aside] : [])],
    about: { ...bareAbout(options.set), ...found.assumptions },
  };
}

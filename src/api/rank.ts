import { SECTIONS } from "../scenario/include.js";
import { DATA_FILE, type Files } from "../scenario/load.js";
import { refuseAt } from "../scenario/problem.js";
import { child, toData } from "../scenario/tree.js";
import type { Ranking } from "../stats/ranking.js";
import { type Bestiary, type RankSettings, rankBestiary, rankingPlan } from "../study/rank.js";
import { Setup } from "../study/rate/subject.js";
import { bareAbout } from "./about.js";
import type { Host } from "./host.js";
import { type ImportOptions, importFile } from "./import.js";
import { isOwnFile, openOwnFile } from "./own-file.js";
import type { RunOptions } from "./run.js";
import { fileOf, type TextSource, textOf } from "./text-source.js";

export interface RankOptions extends RankSettings, Pick<RunOptions, "workers">, Omit<ImportOptions, "out"> {}

function bestiaryOf(host: Host, source: TextSource, options: RankOptions): [Bestiary, Files] {
  const [file, text] = [fileOf(source), textOf(host, source)];
  if (!isOwnFile(text, options)) {
    const { rules, section, items, skipped } = importFile(host, { text, name: file }, options);
    if (section !== "creatures") refuseAt(file, "This has powers, and no creatures to rank", "Give a bestiary");
    const creatures = Object.fromEntries(items.map((item) => [item.key, item.definition]));
    return [{ name: file, rules, skipped, shared: {}, creatures }, host.files];
  }
  const { scenario: opened, files } = openOwnFile(host, file, text, options.rules);
  const stage = Setup.of(opened);
  const { scenario, isBuiltIn } = stage.load({ sides: {} });
  const creatures = Object.entries(scenario.creatures).filter(([name]) => !isBuiltIn(["creatures", name]));
  const shared = Object.fromEntries(SECTIONS.filter((key) => key !== "creatures").map((key) => [key, scenario[key]]));
  const rules = child(stage.root, "rules");
  // The fights are given as data, and a rule file that they name is still beside this file.
  const resolve = (from: string, path: string) => files.resolve(from === DATA_FILE ? file : from, path);
  return [
    { name: file, rules: rules && toData(rules), skipped: [], shared, creatures: Object.fromEntries(creatures) },
    { ...files, resolve },
  ];
}

/** Plays each creature of a bestiary alone against the ready-made party, and ranks them by danger. */
export async function rank(host: Host, source: TextSource, options: RankOptions = {}): Promise<Ranking> {
  const [runner, plan] = [await host.runnerFor(options.workers), rankingPlan(options)];
  const { assumptions, ...ranking } = await rankBestiary(...bestiaryOf(host, source, options), runner, plan);
  return { ...ranking, about: { ...bareAbout(), ...assumptions } };
}

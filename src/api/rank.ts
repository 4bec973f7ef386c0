import { rulesNoted } from "../import/yaml.js";
import { openScenario } from "../scenario/load.js";
import { refuseAt } from "../scenario/problem.js";
import type { Ranking } from "../stats/ranking.js";
import { type Bestiary, type RankSettings, rankBestiary, rankingPlan } from "../study/rank.js";
import { bareAbout } from "./about.js";
import type { Host } from "./host.js";
import { type ImportOptions, importFile } from "./import.js";
import type { RunOptions } from "./run.js";
import { fileOf, type TextSource, textOf, withText } from "./text-source.js";

export interface RankOptions extends RankSettings, Pick<RunOptions, "workers">, Omit<ImportOptions, "out"> {}

function bestiaryOf(host: Host, source: TextSource, options: RankOptions): Bestiary {
  const [file, text] = [fileOf(source), textOf(host, source)];
  if (options.from !== undefined || !/^creatures:/m.test(text)) {
    const { rules, section, items, skipped } = importFile(host, { text, name: file }, options);
    if (section !== "creatures") refuseAt(file, "This has powers, and no creatures to rank", "Give a bestiary");
    const creatures = Object.fromEntries(items.map((item) => [item.key, item.definition]));
    return { name: file, rules, skipped, shared: {}, creatures };
  }
  const rules = options.rules ?? rulesNoted(text);
  if (rules === undefined)
    refuseAt(file, "This does not say which rules its creatures are for", "Add --rules, as in --rules 5e");
  const files = withText(host.files, host.files.resolve(".", file), text);
  const { scenario, isBuiltIn } = openScenario({ data: { rules, include: [file], sides: {} } }, files).resolve();
  const { powers, traits, conditions, tables, params } = scenario;
  const creatures = Object.entries(scenario.creatures).filter(([name]) => !isBuiltIn(["creatures", name]));
  const shared = { powers, traits, conditions, tables, params };
  return { name: file, rules, skipped: [], shared, creatures: Object.fromEntries(creatures) };
}

/** Plays each creature of a bestiary alone against the ready-made party, and ranks them by danger. */
export async function rank(host: Host, source: TextSource, options: RankOptions = {}): Promise<Ranking> {
  const [runner, plan] = [await host.runnerFor(options.workers), rankingPlan(options)];
  const { assumptions, ...ranking } = await rankBestiary(bestiaryOf(host, source, options), host.files, runner, plan);
  return { ...ranking, about: { ...bareAbout(), ...assumptions } };
}

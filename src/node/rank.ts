import { rulesNoted } from "../import/yaml.js";
import { type Files, openScenario } from "../scenario/load.js";
import { InputError } from "../scenario/problem.js";
import type { Ranking } from "../stats/ranking.js";
import { type Bestiary, type RankSettings, rankBestiary, rankingPlan } from "../study/rank.js";
import { bareAbout } from "./about.js";
import { diskFiles, textOf } from "./files.js";
import { fileOf, type ImportOptions, importFile, type TextSource } from "./import.js";
import type { RunOptions } from "./run.js";
import { playerFor } from "./threads/players.js";

export interface RankOptions extends RankSettings, Pick<RunOptions, "workers">, Omit<ImportOptions, "out"> {}

function bestiaryOf(source: TextSource, options: RankOptions): Bestiary {
  const [file, text] = [fileOf(source), textOf(source)];
  const refuse = (message: string, fix: string) =>
    new InputError([{ place: { file, line: 0, column: 0 }, message, fix }]);
  if (options.from !== undefined || !/^creatures:/m.test(text)) {
    const { rules, section, items, skipped } = importFile({ text, name: file }, options);
    if (section !== "creatures") throw refuse("This has powers, and no creatures to rank", "Give a bestiary");
    return {
      name: file,
      rules,
      skipped,
      shared: {},
      creatures: Object.fromEntries(items.map((item) => [item.key, item.definition])),
    };
  }
  const rules = options.rules ?? rulesNoted(text);
  if (rules === undefined)
    throw refuse("This does not say which rules its creatures are for", "Add --rules, as in --rules 5e");
  const path = diskFiles.resolve(".", file);
  const files: Files = { ...diskFiles, read: (name) => (name === path ? text : diskFiles.read(name)) };
  const { scenario, isBuiltIn } = openScenario({ data: { rules, include: [file], sides: {} } }, files).resolve();
  const { powers, traits, conditions, tables, params } = scenario;
  const creatures = Object.entries(scenario.creatures).filter(([name]) => !isBuiltIn(["creatures", name]));
  return {
    name: file,
    rules,
    skipped: [],
    shared: { powers, traits, conditions, tables, params },
    creatures: Object.fromEntries(creatures),
  };
}

/** Plays each creature of a bestiary alone against the ready-made party, and ranks them by danger. */
export async function rank(source: TextSource, options: RankOptions = {}): Promise<Ranking> {
  const [player, plan] = [playerFor(options.workers), rankingPlan(options)];
  const { assumptions, ...ranking } = await rankBestiary(bestiaryOf(source, options), diskFiles, player, plan);
  return { ...ranking, about: { ...bareAbout(), ...assumptions } };
}

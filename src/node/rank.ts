import { LimitError } from "../engine/limit.js";
import { type Data, keyOf } from "../import/block.js";
import { Keys } from "../import/keys.js";
import { rulesNoted } from "../import/yaml.js";
import { checkCombats, checkCount, DEFAULT_SEED } from "../run/settings.js";
import { type Files, openScenario } from "../scenario/load.js";
import { InputError } from "../scenario/problem.js";
import type { About } from "../stats/about.js";
import { bare } from "../stats/interval.js";
import { dangerOf, type Ranked, type Ranking } from "../stats/ranking.js";
import { bareAbout } from "./about.js";
import { diskFiles, textOf } from "./files.js";
import { fileOf, type ImportOptions, importFile, type TextSource } from "./import.js";
import { type RunOptions, run } from "./run.js";

export interface RankOptions extends Omit<RunOptions, "precision" | "set">, Omit<ImportOptions, "out"> {
  /** The party's level. Default: 5. */
  level?: number;
}

interface Bestiary {
  rules: string;
  creatures: Record<string, Data>;
  /** Definitions that its creatures may share. */
  shared: Data & { params?: Data };
  skipped: Ranking["skipped"];
}

const DEFAULT_LEVEL = 5;
const MOST_LEVEL = 30;
const COMBATS_EACH = 1000;
const PARTY = ["fighter", "rogue", "cleric", "wizard"];

function bestiaryOf(source: TextSource, options: RankOptions): Bestiary {
  const [file, text] = [fileOf(source), textOf(source)];
  const refuse = (message: string, fix: string) =>
    new InputError([{ place: { file, line: 0, column: 0 }, message, fix }]);
  if (options.from !== undefined || !/^creatures:/m.test(text)) {
    const { rules, section, items, skipped } = importFile({ text, name: file }, options);
    if (section !== "creatures") throw refuse("This has powers, and no creatures to rank", "Give a bestiary");
    return {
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
    rules,
    skipped: [],
    shared: { powers, traits, conditions, tables, params },
    creatures: Object.fromEntries(creatures),
  };
}

/** The creature, and those that it summons: compiling a whole bestiary for each fight would take far longer. */
function castOf(name: string, creatures: Bestiary["creatures"]): Map<string, Data> {
  const cast = new Map([[name, creatures[name]]]);
  for (const creature of cast.values())
    for (const [, summoned] of JSON.stringify(creature).matchAll(/"summon":"([^"]*)"/g))
      for (const [other, definition] of Object.entries(creatures))
        if (keyOf(other) === keyOf(summoned)) cast.set(other, definition);
  return cast;
}

async function play(name: string, { rules, shared, creatures }: Bestiary, level: number, options: RunOptions) {
  const cast = castOf(name, creatures);
  // Under its own name, a monster called wizard would take the party's wizard's place.
  const key = PARTY.includes(keyOf(name)) ? new Keys([...cast.keys()]).take(name) : name;
  cast.delete(name);
  cast.set(key, creatures[name]);
  const data = {
    ...shared,
    rules,
    params: { ...shared.params, level },
    creatures: Object.fromEntries(cast),
    sides: { heroes: "party", monsters: { [key]: 1 } },
  };
  const { sides, rounds, combats, about } = await run({ data }, options);
  const own = sides.monsters.creatures[key];
  const texts = about?.notModelled.find(({ creature }) => creature === key)?.texts ?? [];
  const rating = creatures[name].challenge ?? creatures[name].level;
  const ranked: Ranked = {
    creature: name,
    rating: rating === undefined ? null : String(rating),
    danger: dangerOf(own),
    win: sides.monsters.win,
    damageDealt: bare(own.damageDealt),
    rounds: bare(rounds),
    combats,
    unmodelled: texts.length,
  };
  return { ranked, texts, about };
}

/** Plays each creature of a bestiary alone against the ready-made party, and ranks them by danger. */
export async function rank(source: TextSource, options: RankOptions = {}): Promise<Ranking> {
  const level = checkCount("The party's level", options.level ?? DEFAULT_LEVEL, MOST_LEVEL);
  const combats = checkCombats(options.combats ?? COMBATS_EACH);
  const seed = String(options.seed ?? DEFAULT_SEED);
  const { signal, workers, onProgress } = options;
  const bestiary = bestiaryOf(source, options);
  const { skipped } = bestiary;
  const names = Object.keys(bestiary.creatures);
  const ranked: Ranked[] = [];
  const notModelled: About["notModelled"] = [];
  let about = bareAbout();
  let failure: Error = new InputError([{ place: null, message: "There is no creature to rank" }]);
  for (const [index, name] of names.entries()) {
    try {
      const played = await play(name, bestiary, level, { combats, seed, signal, workers });
      ranked.push(played.ranked);
      if (played.texts.length > 0) notModelled.push({ creature: name, texts: played.texts });
      about = played.about ?? about;
    } catch (error) {
      if (!(error instanceof InputError || error instanceof LimitError)) throw error;
      skipped.push({ name, line: 0, reason: error.message.split("\n")[0] });
      failure = error;
    }
    if (signal?.aborted) break;
    onProgress?.({ unit: "combat", played: (index + 1) * combats, total: names.length * combats });
  }
  if (ranked.length === 0) throw failure;
  const danger = (each: Ranked) => each.danger?.mean ?? Number.MAX_VALUE;
  ranked.sort((a, b) => danger(b) - danger(a) || b.damageDealt.mean - a.damageDealt.mean);
  const tactics = about.tactics.filter(({ creature }) => PARTY.includes(creature));
  const partial = signal?.aborted ?? false;
  return {
    format: 1,
    name: fileOf(source),
    seed,
    combats,
    level,
    partial,
    ranked,
    skipped,
    about: { ...about, tactics, notModelled },
  };
}

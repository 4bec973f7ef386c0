// Each creature of a bestiary, alone against the ready-made party.
import { keyOf } from "../compile/written.js";
import { LimitError } from "../engine/limit.js";
import { playBatch, readyFor, type Share } from "../run/batch.js";
import { runPaired } from "../run/paired.js";
import type { RunSettings } from "../run/run.js";
import type { Runner } from "../run/runner.js";
import { checkCombats, checkCount, DEFAULT_SEED } from "../run/settings.js";
import { type Files, openScenario } from "../scenario/load.js";
import { collecting, InputError } from "../scenario/problem.js";
import type { About, Gaps } from "../stats/about.js";
import { bare } from "../stats/interval.js";
import { dangerOf, type Ranked, type Ranking } from "../stats/ranking.js";
import { assumptionsOf } from "./about.js";
import { isHero } from "./rate/choose.js";
import { type Each, MONSTER_COMBATS, place, standingOf } from "./rate/monster.js";
import { Setup, subjectOf } from "./rate/subject.js";
import { Yardstick } from "./rate/yardstick.js";
import { openStudy, type StudyOptions } from "./variants.js";

type Data = Record<string, unknown>;

export interface Bestiary {
  name: string;
  /** As a scenario writes them. */
  rules: unknown;
  creatures: Record<string, Data>;
  /** Definitions that its creatures may share. */
  shared: Data & { params?: Data };
  skipped: Ranking["skipped"];
}

export interface RankSettings extends Pick<StudyOptions, "seed">, Omit<RunSettings, "seed" | "precision"> {
  /** The party's level. Default: 5. */
  level?: number;
}

type Plan = Pick<Ranking, "seed" | "combats" | "level"> & Pick<RunSettings, "signal" | "onProgress">;

const DEFAULT_LEVEL = 5;
const MOST_LEVEL = 30;
const COMBATS_EACH = 1000;
const PARTY = ["fighter", "rogue", "cleric", "wizard"];

/** Refuses bad settings before a bestiary is read, which can take seconds. */
export function rankingPlan({ level, combats, seed, signal, onProgress }: RankSettings): Plan {
  return {
    level: checkCount("The party's level", level ?? DEFAULT_LEVEL, MOST_LEVEL),
    combats: checkCombats(combats ?? COMBATS_EACH),
    seed: String(seed ?? DEFAULT_SEED),
    signal,
    onProgress,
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

/** The scenario of one creature's fight, and its name there. */
function fightOf(name: string, { rules, shared, creatures }: Bestiary, level: number) {
  const cast = castOf(name, creatures);
  // Under its own name, a monster called wizard would take the party's wizard's place.
  let key = name;
  if (PARTY.includes(keyOf(name))) for (let repeat = 2; cast.has(key); repeat++) key = `${name}-${repeat}`;
  cast.delete(name);
  cast.set(key, creatures[name]);
  const params = { ...shared.params, level };
  const sides = { heroes: "party", monsters: { [key]: 1 } };
  return { key, data: { ...shared, rules, params, creatures: Object.fromEntries(cast), sides } };
}

function stageOf({ rules, shared }: Bestiary, files: Files, creatures?: Map<string, Data>): Setup {
  const data = { ...shared, rules, creatures: creatures && Object.fromEntries(creatures) };
  return Setup.of(openScenario({ data }, files));
}

/** Undefined for a hero, who has no such rating. */
async function placeOf(name: string, bestiary: Bestiary, files: Files, yardstick: Yardstick, share: Share) {
  const stage = stageOf(bestiary, files, castOf(name, bestiary.creatures));
  const subject = subjectOf(stage, { name, section: "creatures" });
  const inTurn: Each = async (items, play) => {
    const answers = [];
    for (const item of items) answers.push(await play(item, share));
    return answers;
  };
  if (isHero(subject)) return undefined;
  const { playsAs, printed } = await place(subject, yardstick, inTurn);
  return { playsAs, ...(printed !== null && { verdict: { kind: standingOf(playsAs, printed) } }) };
}

async function play(name: string, bestiary: Bestiary, files: Files, { level, seed, combats }: Plan, share: Share) {
  const { key, data } = fightOf(name, bestiary, level);
  const study = openStudy(openScenario({ data }, files));
  const program = study.program();
  const [result] = (await runPaired([program], share.runner, { ...share, seed, combats })).results;
  const { win, creatures } = result.sides.monsters;
  const gaps = study.unmodelled.gaps();
  const own = (kind: keyof Gaps) => gaps[kind].find(({ creature }) => creature === key)?.texts ?? [];
  const texts = { notModelled: own("notModelled"), assumed: own("assumed") };
  const rating = bestiary.creatures[name].challenge ?? bestiary.creatures[name].level;
  const ranked: Ranked = {
    creature: name,
    rating: rating === undefined ? null : String(rating),
    danger: dangerOf(creatures[key]),
    win,
    damageDealt: bare(creatures[key].damageDealt),
    rounds: bare(result.rounds),
    combats: result.combats,
    unmodelled: texts.notModelled.length,
  };
  return { ranked, texts, assumptions: assumptionsOf(study.loaded, program) };
}

const danger = (each: Ranked) => each.danger?.mean ?? Number.MAX_VALUE;

export async function rankBestiary(
  bestiary: Bestiary,
  files: Files,
  runner: Runner,
  plan: Plan,
): Promise<Ranking & { assumptions: Partial<About> }> {
  const names = Object.keys(bestiary.creatures);
  await readyFor(names.length, runner);
  const stage = collecting([], () => stageOf(bestiary, files).only([]));
  const yardstick = stage && new Yardstick(stage, plan.seed, Math.min(plan.combats, MONSTER_COMBATS));
  const playBoth = async (name: string, share: Share) => {
    const placed = yardstick && (await placeOf(name, bestiary, files, yardstick, share));
    const played = await play(name, bestiary, files, plan, share);
    return { ...played, ranked: { ...played.ranked, ...placed } };
  };
  const all = await playBatch(names, runner, plan, (name, share) =>
    playBoth(name, share).catch((error) => {
      if (error instanceof InputError || error instanceof LimitError) return { name, error };
      throw error;
    }),
  );
  const failures = all.filter((each) => "error" in each);
  const played = all.filter((each) => "ranked" in each);
  const isInterrupted = all.length < names.length || played.some(({ ranked }) => ranked.combats < plan.combats);
  if (played.length === 0 && !isInterrupted)
    throw failures.at(-1)?.error ?? new InputError([{ place: null, message: "There is no creature to rank" }]);

  const unplayable = failures.map(({ name, error }) => ({ name, line: 0, reason: error.message.split("\n")[0] }));
  const { assumptions } = played.at(-1) ?? {};
  const gathered = (kind: keyof Gaps) =>
    played.flatMap(({ ranked: { creature }, texts }) =>
      texts[kind].length > 0 ? { creature, texts: texts[kind] } : [],
    );
  return {
    format: 1,
    name: bestiary.name,
    seed: plan.seed,
    combats: plan.combats,
    level: plan.level,
    ...(stage && { ratedBy: stage.suite.ratedBy }),
    partial: isInterrupted,
    ranked: played
      .map(({ ranked }) => ranked)
      .sort((a, b) => danger(b) - danger(a) || b.damageDealt.mean - a.damageDealt.mean),
    skipped: [...bestiary.skipped, ...unplayable],
    assumptions: {
      ...assumptions,
      tactics: assumptions?.tactics.filter(({ creature }) => PARTY.includes(creature)) ?? [],
      notModelled: gathered("notModelled"),
      assumed: gathered("assumed"),
    },
  };
}

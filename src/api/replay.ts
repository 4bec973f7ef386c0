import { runKey } from "../dice/key.js";
import type { CombatLog } from "../engine/replay/log.js";
import { recordCombat } from "../engine/replay/replay.js";
import { PLAY } from "../play/policy.js";
import { type Found, findIn } from "../run/find.js";
import { checkCount, MOST_COMBATS } from "../run/settings.js";
import type { Gaps } from "../stats/about.js";
import type { Host } from "./host.js";
import { prepareStudy, type ScenarioOptions, type Source } from "./prepare.js";
import type { RunOptions } from "./run.js";

export interface ReplayOptions extends ScenarioOptions {
  /** Which combat of the run, counting from 1, which is the default. */
  combat?: number;
}

/** One combat, roll by roll, exactly as a run with the same seed counts it. */
export function replay(host: Host, source: Source, options: ReplayOptions = {}): CombatLog & Partial<Gaps> {
  const combat = checkCount("The combat's number", options.combat ?? 1, MOST_COMBATS);
  const study = prepareStudy(host, source, options);
  const log = recordCombat(study.program(), PLAY, runKey(study.seed), combat);
  const { notModelled, assumed } = study.unmodelled.gaps();
  return { ...log, ...(notModelled.length > 0 && { notModelled }), ...(assumed.length > 0 && { assumed }) };
}

export type FindOptions = Omit<RunOptions, "precision">;

/** The number of a combat to replay: `typical`, `longest`, `draw`, `SIDE.won`, `SIDE.lost`, `NAME.died` or `NAME.dropped`. */
export async function findCombat(host: Host, source: Source, what: string, options: FindOptions = {}): Promise<Found> {
  const runner = await host.runnerFor(options.workers);
  const { program, seed, combats } = prepareStudy(host, source, options);
  return findIn(program(), what, runner, { ...options, seed, combats: options.combats ?? combats });
}

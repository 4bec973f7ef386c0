import { runKey } from "../dice/key.js";
import type { CombatLog } from "../engine/log.js";
import { recordCombat } from "../engine/replay.js";
import { checkCount, MOST_COMBATS } from "../run/settings.js";
import { prepare, type ScenarioOptions, type Source } from "./prepare.js";

export interface ReplayOptions extends ScenarioOptions {
  /** Which combat of the run, counting from 1, which is the default. */
  combat?: number;
}

/** One combat, roll by roll, exactly as a run with the same seed counts it. */
export function replay(source: Source, options: ReplayOptions = {}): CombatLog {
  const combat = checkCount("The combat's number", options.combat ?? 1, MOST_COMBATS);
  const { program, seed } = prepare(source, options);
  return recordCombat(program, runKey(seed), combat);
}

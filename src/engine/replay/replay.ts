import type { Key, RollHook } from "../../dice/stream.js";
import type { Battle } from "../battle.js";
import { link, located } from "../link.js";
import type { Policy } from "../options/option.js";
import type { Program } from "../program.js";
import { playCombat } from "../turns/combat.js";
import type { CombatLog } from "./log.js";
import { Recorder } from "./recorder.js";

/** Plays one combat with a recorder attached. `script` may replace its rolls. */
export const recordCombat = (
  program: Program,
  policy: Policy,
  key: Key,
  combat: number,
  script: RollHook | null = null,
): CombatLog => {
  const recorder = new Recorder(key, combat, script);
  const b = link(program, policy, recorder);
  recorder.attach(b);
  playLocated(b, key, combat);
  return recorder.finish();
};

export const playLocated = (b: Battle, key: Key, combat: number): void => {
  try {
    playCombat(b, key, combat);
  } catch (error) {
    throw located(error, b, combat);
  }
};

// A recorded combat for a viewer: of limited length, and with everyone's conditions at every moment.
import type { Key } from "../dice/stream.js";
import { Status } from "./codes.js";
import { describeEffect } from "./describe.js";
import type { Effect } from "./effect.js";
import type { Fighter } from "./fighter.js";
import type { CombatLog, LogEvent, LoggedRoll } from "./log.js";
import type { Program } from "./program.js";
import { Recorder } from "./recorder.js";
import { playLocated } from "./replay.js";
import { link } from "./shard.js";

export interface Film {
  log: CombatLog;
  /** From the entry with this index on, the creature has just these. The log alone does not tell every change. */
  conditions: { entry: number; who: number; names: string[] }[];
  /** True where the log stops before the combat does. */
  cut: boolean;
}

const MOST_ENTRIES = 4000;

class OutOfFilm extends Error {}

export const filmCombat = (program: Program, key: Key, combat: number): Film => {
  const camera = new Camera(key, combat, null);
  const b = link(program, camera);
  camera.attach(b);
  let cut = false;
  try {
    playLocated(b, key, combat);
  } catch (error) {
    if (!(error instanceof OutOfFilm)) throw error;
    cut = true;
  }
  return { log: camera.finish(), conditions: camera.conditions, cut };
};

class Camera extends Recorder {
  readonly conditions: Film["conditions"] = [];
  private readonly latest: string[] = [];
  /** An effect's end is told just before it goes. */
  private ending: Effect | null = null;

  override ended(effect: Effect, why: string): void {
    this.ending = effect;
    super.ended(effect, why);
    this.ending = null;
  }

  protected override add(event: LogEvent, rolls?: LoggedRoll[]): void {
    const entry = this.entries.length;
    if (entry === MOST_ENTRIES) throw new OutOfFilm();
    super.add(event, rolls);
    for (const [who, f] of this.creatures.entries()) {
      const names = this.conditionsOf(f);
      const text = names.join("\n");
      if (text !== (this.latest[who] ?? "")) this.conditions.push({ entry, who, names });
      this.latest[who] = text;
    }
  }

  private conditionsOf(f: Fighter): string[] {
    if (f.status >= Status.Dead) return [];
    const effects = f.effects.items
      .slice(0, f.effects.size)
      .filter((effect) => effect !== this.ending && (effect.layer ?? effect.ongoing) !== null);
    const names = effects.map((effect) => {
      const { layer } = effect;
      const stacked = layer?.plan.stacks && effects.filter((other) => other.layer?.bundle === layer.bundle).length;
      return describeEffect(effect, this.b.program, stacked || layer?.values[0]);
    });
    return [...new Set(f.plight === null ? names : [f.plight.plan.name, ...names])];
  }
}

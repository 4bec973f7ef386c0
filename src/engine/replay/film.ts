// A recorded combat for a viewer: of limited length, and with conditions, areas and zones at every moment.

import type { Key } from "../../dice/stream.js";
import type { Area } from "../../space/area.js";
import type { Board } from "../board/board.js";
import { Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { link } from "../link.js";
import type { Policy } from "../options/option.js";
import type { Program } from "../program.js";
import type { Power } from "../sheets/power.js";
import type { Effect } from "../state/effect.js";
import { describeEffect } from "./describe.js";
import type { CombatLog, LogEvent, LoggedRoll } from "./log.js";
import { Recorder } from "./recorder.js";
import { playLocated } from "./replay.js";

/** Squares side by side: the column and row of the leftmost, from 0, and how many. */
type Stretch = [x: number, y: number, length: number];

export interface Film {
  log: CombatLog;
  /** From the entry with this index on, the creature has just these. The log alone does not tell every change. */
  conditions: { entry: number; who: number; names: string[] }[];
  /** On a map: what the power of the `use` entry with this index covered. */
  areas: { entry: number; squares: Stretch[] }[];
  /** On a map: from the entry with this index on, until the next fight, there are just these. `who` made each. */
  zones: { entry: number; zones: { name: string; who: number; squares: Stretch[] }[] }[];
  /** True where the log stops before the combat does. */
  cut: boolean;
}

const MOST_ENTRIES = 4000;

class OutOfFilm extends Error {}

export const filmCombat = (program: Program, policy: Policy, key: Key, combat: number): Film => {
  const camera = new Camera(key, combat, null);
  const b = link(program, policy, camera);
  camera.attach(b);
  let cut = false;
  try {
    playLocated(b, key, combat);
  } catch (error) {
    if (!(error instanceof OutOfFilm)) throw error;
    cut = true;
  }
  const { conditions, areas, zones } = camera;
  return { log: camera.finish(), conditions, areas, zones, cut };
};

class Camera extends Recorder {
  readonly conditions: Film["conditions"] = [];
  readonly areas: Film["areas"] = [];
  readonly zones: Film["zones"] = [];
  private readonly latest: string[] = [];
  private latestZones = "";
  /** The powers under way. */
  private readonly powers: Power[] = [];
  /** A zone's start is told just before it is laid out. */
  private isOpeningZone = false;
  /** An effect's end is told just before it goes. */
  private ending: Effect | null = null;

  override use(user: Fighter, power: Power, target: Fighter): void {
    super.use(user, power, target);
    this.powers.push(power);
  }

  override done(): void {
    super.done();
    this.powers.pop();
  }

  override caught(targets: Fighter[]): void {
    super.caught(targets);
    const { board, area } = this.b;
    const use = this.uses.at(-1);
    // A power that is used within an area, and has none of its own, sees the outer one's.
    if (board === null || area === null || use === undefined || !this.powers.at(-1)?.plan.range.area) return;
    this.areas.push({ entry: this.entries.lastIndexOf(use), squares: stretchesOf(area, board) });
  }

  override gained(effect: Effect, value: number): void {
    this.isOpeningZone = effect.zone !== null;
    super.gained(effect, value);
    this.isOpeningZone = false;
  }

  override ended(effect: Effect, why: string): void {
    this.ending = effect;
    super.ended(effect, why);
    this.ending = null;
  }

  protected override add(event: LogEvent, rolls?: LoggedRoll[]): void {
    const entry = this.entries.length;
    if (entry === MOST_ENTRIES) throw new OutOfFilm();
    if (event.is === "encounter") this.latestZones = "";
    else if (!this.isOpeningZone) this.noteZones(entry - 1);
    super.add(event, rolls);
    for (let who = 0; who < this.creatures.length; who++) {
      const f = this.creatures[who];
      if (f.effects.size === 0 && f.hpCondition === null && !this.latest[who]) continue;
      const names = this.conditionsOf(f);
      const text = names.join("\n");
      if (text !== (this.latest[who] ?? "")) this.conditions.push({ entry, who, names });
      this.latest[who] = text;
    }
  }

  /** Zones change after the entry that says so, so they are looked at just before the next. */
  private noteZones(entry: number): void {
    const { board, zones: list } = this.b;
    const open = list.items.slice(0, list.size);
    const text = open.map(({ area, lasting }) => JSON.stringify([lasting.power.index, area])).join();
    if (board === null || text === this.latestZones) return;
    this.latestZones = text;
    const zones = open.map(({ area, lasting, creator }) => ({
      name: lasting.power.plan.name,
      who: this.who(creator),
      squares: stretchesOf(area, board),
    }));
    this.zones.push({ entry, zones });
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
    return [...new Set(f.hpCondition === null ? names : [f.hpCondition.plan.name, ...names])];
  }
}

/** The board has a rim of one square around the map. */
const stretchesOf = (area: Area, { terrain, placer }: Board): Stretch[] => {
  const stretches: Stretch[] = [];
  for (let y = 0; y < terrain.height - 2; y++) {
    for (let x = 0; x < terrain.width - 2; x++) {
      if (!placer.shapes.touches(area, x + 1, y + 1, 1)) continue;
      const last = stretches.at(-1);
      if (last?.[1] === y && last[0] + last[2] === x) last[2]++;
      else stretches.push([x, y, 1]);
    }
  }
  return stretches;
};

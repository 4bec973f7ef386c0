// Plays a run's first combats again, and notes only the hit points after each round and where creatures drop.

import type { Key } from "../../dice/stream.js";
import type { Battle } from "../battle.js";
import { Status } from "../codes.js";
import type { Pausing } from "../counts/play.js";
import { playCombats } from "../counts/play.js";
import type { Fighter } from "../fighter.js";
import { link } from "../link.js";
import type { Policy } from "../options/option.js";
import type { Program } from "../program.js";
import { squareOf, terrainOf } from "./recorder.js";
import { SilentRecorder } from "./silent.js";

export interface WatchedEncounter {
  name: string | null;
  terrain: string[] | null;
  sides: { name: string; index: number; falls: Map<string, { x: number; y: number; count: number }> }[];
  /** By fight, round (0 is the start) and place in `sides`: the total hit points. */
  fights: number[][][];
}

export interface WatchedCombats {
  combats: number;
  encounters: WatchedEncounter[];
}

const MOST_COMBATS = 5000;
/** Work is counted and not timed, so that a seed always gives the same figures. */
const MOST_TURNS = 150_000;
const FEWEST_COMBATS = 20;

export function* watchCombats(program: Program, policy: Policy, key: Key, played: number): Pausing<WatchedCombats> {
  const watcher = new Watcher(program, policy);
  let combats = 0;
  while (combats < Math.min(played, MOST_COMBATS) && (combats < FEWEST_COMBATS || watcher.turns < MOST_TURNS))
    yield* playCombats(watcher.battle, key, ++combats, 1, { see() {} });
  return { combats, encounters: watcher.encounters };
}

class Watcher extends SilentRecorder {
  readonly battle: Battle;
  readonly encounters: WatchedEncounter[];
  turns = 0;
  private watched!: WatchedEncounter;
  /** Null between fights. */
  private fight: number[][] | null = null;
  private readonly fallen = new Set<Fighter>();

  constructor(program: Program, policy: Policy) {
    super();
    this.battle = link(program, policy, this);
    this.encounters = this.battle.stages.map(({ plan, roster }) => ({
      name: program.isDay ? plan.name : null,
      terrain: terrainOf(plan.map),
      sides: this.battle.sides.flatMap((side, index) =>
        roster.some((f) => f.side === side) ? { name: side.name, index, falls: new Map() } : [],
      ),
      fights: [],
    }));
  }

  override encounter(): void {
    const { stages, stage, roster } = this.battle;
    this.watched = this.encounters[stages.indexOf(stage)];
    this.fight = [this.totals()];
    this.watched.fights.push(this.fight);
    this.fallen.clear();
    for (const f of roster) if (f.status !== Status.Standing) this.fallen.add(f);
  }

  /** Opening conditions may have changed the hit points that the fight starts with. */
  override entered(f: Fighter, initiative: number | null): void {
    if (this.fight === null || initiative === null) return;
    if (f === this.battle.roster.find(({ status }) => status < Status.Dead)) this.fight[0] = this.totals();
  }

  override round(round: number): void {
    if (round > 1) this.fight?.push(this.totals());
  }

  override turn(): void {
    this.turns++;
  }

  override status(f: Fighter): void {
    if (this.fight === null || this.battle.board === null || this.fallen.has(f)) return;
    if (f.status === Status.Standing || f.status === Status.Gone) return;
    this.fallen.add(f);
    const falls = this.watched.sides.find(({ name }) => name === f.side.name)?.falls;
    const [x, y] = squareOf(f);
    const square = `${x} ${y}`;
    falls?.set(square, { x, y, count: (falls.get(square)?.count ?? 0) + 1 });
  }

  override over(): void {
    this.fight?.push(this.totals());
    this.fight = null;
  }

  private totals(): number[] {
    return this.watched.sides.map(({ index }) => {
      const { members } = this.battle.sides[index];
      let total = 0;
      for (let i = 0; i < members.size; i++) total += Math.max(0, members.items[i].hp);
      return total;
    });
  }
}

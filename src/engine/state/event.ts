import { List } from "../../util/list.js";
import { Fact, Roll } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { KeptRolls } from "../formulas/kept-rolls.js";
import type { Outcome } from "../sheets/outcome.js";
import type { Power } from "../sheets/power.js";
import { Blow } from "./blow.js";

/** Something under way that tests can ask about and triggered powers can change: a use, a roll, a blow. */
export class GameEvent {
  actor: Fighter | null = null;
  victim: Fighter | null = null;
  power: Power | null = null;
  /** Damage types, as bits. */
  types = 0;
  damage = 0;
  /** The `Fact`s that hold. */
  facts = 0;
  /** 1 with advantage, -1 with disadvantage. */
  edge = 0;
  natural = 0;
  /** The roll that confirms a crit; 0 until it is made. */
  confirmation = 0;
  /** The percentile roll against concealment; 0 until it is made. */
  percentile = 0;
  /** The kind of roll, and the save or other stat that it adds. */
  roll: Roll = Roll.None;
  stat = -1;
  critFrom = 0;
  base = 0;
  bonus = 0;
  needed = 0;
  margin = 0;
  flags = 0;
  /** Effects in batches above this came after the event began. */
  since = 0;
  /** The triggered damage that has joined it. */
  readonly riders = new List<Outcome>();
  readonly riderUsers: Fighter[] = [];
  readonly blow = new Blow();
  readonly kept = new KeptRolls();

  /** The event that is opened inside it, once there has been one. */
  inner: GameEvent | null = null;
  readonly outer: GameEvent;
  readonly depth: number;

  constructor(outer: GameEvent | null) {
    this.outer = outer ?? this;
    this.depth = outer === null ? 0 : outer.depth + 1;
  }

  reset(actor: Fighter, victim: Fighter, power: Power | null): void {
    this.actor = actor;
    this.victim = victim;
    this.power = power;
    this.types = power === null ? 0 : power.types;
    this.damage = this.edge = this.natural = this.confirmation = this.percentile = this.margin = 0;
    this.facts = this.riders.size = this.kept.done.size = 0;
  }

  is(fact: Fact): boolean {
    return (this.facts & fact) !== 0;
  }

  /** A blow knows how the roll that led to it went. */
  follow(roll: GameEvent): void {
    this.facts = roll.facts & Fact.OfRoll;
    this.edge = roll.edge;
    this.natural = roll.natural;
    this.margin = roll.margin;
  }
}

/** The damage that a power leaves behind is no attack, and no save halves it. A zone's is still that of an area. */
export const deniedBy = (tag: string): number => {
  if (["attack", "melee", "ranged", "weapon", "for-half"].includes(tag)) return Fact.Lingering;
  return tag === "area" || tag === "close" ? Fact.Ongoing : 0;
};

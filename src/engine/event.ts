import type { Amount } from "./amount.js";
import type { Battle } from "./battle.js";
import { Blow } from "./blow.js";
import { endFleeting } from "./durations.js";
import type { Fighter } from "./fighter.js";
import { List } from "./list.js";
import type { Term } from "./modifiers.js";
import type { Outcome } from "./outcome.js";
import { type Power, Roll } from "./power.js";
import type { Modifier } from "./program.js";

/** Something under way that tests can ask about and triggered powers can change: a use, a roll, a blow. */
export class GameEvent {
  actor: Fighter | null = null;
  victim: Fighter | null = null;
  power: Power | null = null;
  /** Damage types, as bits. */
  types = 0;
  damage = 0;
  hit = false;
  missed = false;
  saved = false;
  critical = false;
  half = false;
  ongoing = false;
  advantage = false;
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
  sway = 0;
  /** Whether its roll has had a first verdict. */
  judged = false;
  cancelled = false;
  rerolls = false;
  /** Effects in batches above this came after it began. */
  since = 0;
  /** Whether some effect lasts until its end. */
  fleeting = false;
  /** Whether triggered damage to its victim joins it, and the damage that has. */
  joinable = false;
  readonly riders = new List<Outcome>();
  readonly riderUsers = new List<Fighter>();
  readonly blow = new Blow();
  private readonly rolledFor = new List<Modifier>();
  private readonly rolledAs: number[] = [];

  constructor(readonly depth: number) {}

  reset(actor: Fighter, victim: Fighter, power: Power | null): void {
    this.actor = actor;
    this.victim = victim;
    this.power = power;
    this.types = power === null ? 0 : power.types;
    this.damage = this.edge = this.natural = this.confirmation = this.percentile = this.margin = 0;
    this.hit = this.missed = this.saved = this.critical = this.half = this.ongoing = this.advantage = false;
    this.judged = this.cancelled = this.rerolls = this.joinable = false;
    this.riders.size = this.riderUsers.size = this.rolledFor.size = 0;
  }

  /** A blow knows how the roll that led to it went. */
  follow(roll: GameEvent): void {
    this.hit = roll.hit;
    this.missed = roll.missed;
    this.saved = roll.saved;
    this.critical = roll.critical;
    this.advantage = roll.advantage;
    this.edge = roll.edge;
    this.natural = roll.natural;
    this.margin = roll.margin;
  }

  rollOnce(b: Battle, term: Term, amount: Amount, self: Fighter, target: Fighter): number {
    // Outside any event there is nothing to judge again, and each of several stacking dice is its own.
    if (this.depth === 0 || term.modifier.source === 0) return amount.roll(b, self, target);
    const known = this.rolledFor.indexOf(term.modifier);
    if (known >= 0) return this.rolledAs[known];
    const rolled = amount.roll(b, self, target);
    this.rolledAs[this.rolledFor.size] = rolled;
    this.rolledFor.add(term.modifier);
    return rolled;
  }
}

export function openEvent(b: Battle, actor: Fighter, victim: Fighter, power: Power | null): GameEvent {
  const depth = b.event.depth + 1;
  if (depth === b.events.length) b.events.push(new GameEvent(depth));
  const event = b.events[depth];
  event.reset(actor, victim, power);
  event.since = b.passes;
  b.event = event;
  return event;
}

export function closeEvent(b: Battle, event: GameEvent): void {
  if (event.fleeting) endFleeting(b, event);
  b.event = b.events[event.depth - 1];
}

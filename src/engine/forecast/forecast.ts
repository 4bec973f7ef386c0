// What one use of a power is expected to do, and the circumstances that this may depend on.
import { Degree } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Layer } from "../sheets/layer.js";
import type { Power } from "../sheets/power.js";

/** What a rehearsal is told to take as true. */
export const enum Given {
  Flanking = 1 << 0,
  /** An ally of the user is next to the target. */
  AllyNear = 1 << 1,
  Threatened = 1 << 2,
  LongRange = 1 << 3,
  /** The user has made one attack this turn, or two or more. */
  SecondAttack = 1 << 4,
  ThirdAttack = 1 << 5,
  /** The target has half its hit points, or a fifth. */
  Bloodied = 1 << 6,
  NearlyDown = 1 << 7,
  /** The power is aimed at its user, and the other creature only stands by. */
  OnSelf = 1 << 8,
  /** Whatever the rehearsal rolls with, tests are told that it has advantage, or disadvantage. */
  Advantage = 1 << 9,
  Disadvantage = 1 << 10,
  Attacks = SecondAttack | ThirdAttack,
  Health = Bloodied | NearlyDown,
}

/** The circumstances of a rehearsal, and which of them anything has asked about. */
export class Circumstances {
  given = 0;
  asked = 0;
  user: Fighter | null = null;
  /** The first power that the user has rolled for, and its misses, hits and crits with rolls of that kind. */
  roller: Power | null = null;
  results = [0, 0, 0];

  holds(fact: Given): number {
    this.asked |= fact;
    return +((this.given & fact) !== 0);
  }

  /** A forecast is scaled by the chances of the moment, so what only a roll's modifiers ask needs no other forecast. */
  unheard<A, B, C>(ask: (a: A, b: B, c: C) => void, a: A, b: B, c: C): void {
    const { asked } = this;
    ask(a, b, c);
    this.asked = asked;
  }

  rolled(by: Fighter, power: Power, degree: Degree): void {
    if (by !== this.user) return;
    this.roller ??= power;
    if (power.roll === this.roller.roll) this.results[Math.max(0, degree - Degree.Miss)]++;
  }
}

/** An effect that a use may start or end. */
export interface LayerChange {
  layer: Layer;
  chance: number;
  span: Span;
}

/** How long an effect lasts. */
export interface Span {
  /** The `Ends` that apply. */
  ends: number;
  rounds: number;
  /** Whether it is a zone's, and whether its bearer can pay to end it. */
  isZone: boolean;
  isShakenOff: boolean;
  /** Whether its `rounds` are its bearer's turns. */
  countsDown: boolean;
}

/** What a use does to one creature. */
export class Impact {
  /** The mean damage, and its distribution in a few steps. Damage of 0 is left out. */
  damage = 0;
  amounts: number[] = [];
  chances: number[] = [];
  /** The chance that it kills outright. */
  kills = 0;
  healing = 0;
  tempHp = 0;
  /** The mean damage on each later turn, from ongoing damage and zones. */
  lingering = 0;
  lingeringSpan: Span | null = null;
  /** The power that this comes from, and its damage type; -1 for a zone's. */
  lingeringPower = -1;
  lingeringType = -1;
  readonly gains: LayerChange[] = [];
  readonly losses: LayerChange[] = [];
  /** Whether there is more to it than damage now. */
  isMixed = false;
}

export class Forecast {
  readonly user = new Impact();
  readonly other = new Impact();
  /** What a power at one enemy does to a second and to an ally, and whether that is anything. */
  readonly second = new Impact();
  readonly friend = new Impact();
  touchesOthers = false;
  /** The power whose attack or save it turns on: itself, or one that it uses; -1 for none. */
  roller = -1;
  /** What it does to the other creature if such rolls miss, and what more if they hit or crit, as multiples of `other`. */
  onMiss = 1;
  onHit = 0;
  onCrit = 0;
  /** The attack rolls that it makes, and the actions that it gives its user, packed as in `budget.ts`. */
  attacks = 0;
  actions = 0;
  readonly summons: { group: number; count: number; span: Span }[] = [];
  /** Whether it does anything to or for its user, apart from actions. */
  touchesUser = false;
  /** The `Given`s that it depends on. */
  asked = 0;

  /** What `other` is multiplied by where the roll has these chances. */
  scale({ hit, crit }: { hit: number; crit: number }): number {
    return this.onMiss + hit * this.onHit + crit * this.onCrit;
  }
}

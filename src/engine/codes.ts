// The small integers that the engine plays with. Each follows the order of its list in the program.
import { CANNOT, type Cannot, EVENTS, type Trigger } from "./program.js";

export const enum Stat {
  Hp,
  MaxHp,
  Initiative,
  Speed,
  Attack,
  AttacksAgainst,
  Damage,
  DamageTaken,
  Healing,
  Checks,
  CritRange,
  MissChance,
  Concealment,
  OpportunityAttacks,
  DeathSave,
  Wounded,
  DyingLimit,
  DeadAt,
  SavesAgainst,
}

export const enum On {
  Attack = 1 << 0,
  BeAttacked = 1 << 1,
  Hit = 1 << 2,
  BeHit = 1 << 3,
  Miss = 1 << 4,
  BeMissed = 1 << 5,
  DealDamage = 1 << 6,
  TakeDamage = 1 << 7,
  FailSave = 1 << 8,
  MakeSave = 1 << 9,
  UsePower = 1 << 10,
  BeTargeted = 1 << 11,
  Move = 1 << 12,
  Shift = 1 << 13,
  DropEnemy = 1 << 14,
  Drop = 1 << 15,
  BeBloodied = 1 << 16,
  TurnStart = 1 << 17,
  TurnEnd = 1 << 18,
  CombatStart = 1 << 19,
  CombatEnd = 1 << 20,
  Lair = 1 << 21,
  OfBlowsDealt = DealDamage | DropEnemy,
  OfBlowsTaken = TakeDamage | Drop | BeBloodied,
  /** Events that no attack raises by itself. */
  ApartFromAttacks = Move | Shift | TurnStart | TurnEnd | CombatStart | CombatEnd | Lair,
}

export const enum Unable {
  Act = 1 << 0,
  React = 1 << 1,
  Free = 1 << 2,
  Opportunity = 1 << 3,
  Move = 1 << 4,
  Flank = 1 << 5,
  Provoke = 1 << 6,
  BeHealed = 1 << 7,
  Die = 1 << 8,
  AttackCreator = 1 << 9,
  ApproachCreator = 1 << 10,
  BeMoved = 1 << 11,
  StandUp = 1 << 12,
  BeReached = 1 << 13,
  BeSeen = 1 << 14,
  See = 1 << 15,
  BeFooled = 1 << 16,
  LeaveCreator = 1 << 17,
  ChooseSide = 1 << 18,
  OwnPowers = 1 << 19,
  BeAffected = 1 << 20,
  /** What stops every power, areas too. */
  Walls = LeaveCreator | BeAffected,
  /** What can keep a power from a target. */
  Bars = BeReached | BeSeen | See | Walls,
}

export const enum Degree {
  Fumble,
  Miss,
  Hit,
  Crit,
}

/** From best to worst. */
export const enum Status {
  Standing,
  /** Awake at 0 hit points. */
  Disabled,
  Stable,
  Dying,
  Dead,
  /** A summoned creature that has left. */
  Gone,
}

export const unableTo = (words: readonly Cannot[]): number =>
  words.reduce((mask, word) => mask | (1 << CANNOT.indexOf(word)), 0);

export const eventName = (event: number): string => EVENTS[31 - Math.clz32(event)];

/** Indexes into a list of trigger masks: the timing, plus whose event it is if not one's own. */
export const enum Slot {
  Before = 0,
  Ally = 1,
  Enemy = 2,
  After = 3,
}

/** Events as bits, by `Slot`. */
export const triggerMasks = (triggers: Trigger[]): number[] => {
  const masks = [0, 0, 0, 0, 0, 0];
  for (const { event, would, who } of triggers)
    masks[(would ? Slot.Before : Slot.After) + { you: 0, ally: Slot.Ally, enemy: Slot.Enemy }[who]] |=
      1 << EVENTS.indexOf(event);
  return masks;
};

/** The events of other creatures that are waited for with one timing. */
export const inOthersAt = (masks: number[], timing: Slot): number =>
  masks[timing + Slot.Ally] | masks[timing + Slot.Enemy];

export const inOthers = (masks: number[]): number => inOthersAt(masks, Slot.Before) | inOthersAt(masks, Slot.After);

/** What can be true of an event. */
export const enum Fact {
  Hit = 1 << 0,
  Missed = 1 << 1,
  Saved = 1 << 2,
  Critical = 1 << 3,
  Advantage = 1 << 4,
  OfRoll = (1 << 5) - 1,
  Half = 1 << 5,
  Ongoing = 1 << 6,
  /** The event's roll has been judged once. */
  Judged = 1 << 7,
  Cancelled = 1 << 8,
  Rerolls = 1 << 9,
  /** Some effect lasts until the event ends. */
  EndsEffects = 1 << 10,
  /** Triggered damage to the event's victim joins its blow. */
  Joinable = 1 << 11,
  /** The event is a blow that an effect or a zone deals, after its power is over. */
  Lingering = 1 << 12,
  /** The event is a save that is not its power's own roll. */
  Apart = 1 << 13,
}

/** More than any blow. */
export const NEVER = 2 ** 30 - 1;

/** A creature's first streams are for setting up; its turns and its dying take the rest in order. */
export const enum SetUp {
  HitPoints,
  Conditions,
  Initiative,
  Streams,
}

/** The ways in which an effect can end. */
export const enum Ends {
  YourTurnStart = 1 << 0,
  YourTurnEnd = 1 << 1,
  ItsTurnStart = 1 << 2,
  ItsTurnEnd = 1 << 3,
  ThisTurn = 1 << 4,
  Event = 1 << 5,
  Concentration = 1 << 6,
  Sustained = 1 << 7,
  Incapacitated = 1 << 8,
  Rounds = 1 << 9,
  Save = 1 << 10,
  Trigger = 1 << 11,
  Slain = 1 << 12,
}

export const enum Roll {
  None,
  Attack,
  Save,
  Check,
}

// What the names in a formula read while a combat is played.

import type { Battle } from "./battle.js";
import { inPool } from "./budget.js";
import { Fact, Status } from "./codes.js";
import { Ends, ongoingOn } from "./effect.js";
import type { Evaluate } from "./evaluate.js";
import type { Fighter } from "./fighter.js";
import { nearestEnemy } from "./grid/engage.js";
import { statNow } from "./modifiers.js";
import type { EventFact, Ref, State, Who } from "./program.js";
import { adjacent, cover, flanking, increments, type Positional, screened, threatened } from "./situation.js";
import { countOf, distanceBetween } from "./targets.js";

export const whoIs = (b: Battle, who: Who, self: Fighter, target: Fighter): Fighter => {
  if (who === "self") return self;
  if (who === "target") return target;
  if (who === "creator") return b.creator ?? self;
  return (who === "actor" ? b.event.actor : b.event.victim) ?? self;
};

type Read = (b: Battle, creature: Fighter, self: Fighter, target: Fighter) => number;

const of = (who: Who, read: Read): Evaluate => {
  if (who === "self") return (b, self, target) => read(b, self, self, target);
  if (who === "target") return (b, self, target) => read(b, target, self, target);
  return (b, self, target) => read(b, whoIs(b, who, self, target), self, target);
};

const STATES: Record<State, Read> = {
  hp: (_, f) => f.hp,
  maxHp: (_, f) => f.maxHp,
  tempHp: (_, f) => f.tempHp,
  bloodied: (_, f) => +(f.hp * 2 <= f.maxHp),
  standing: (_, f) => +(f.status === Status.Standing),
  dying: (_, f) => +(f.status === Status.Dying),
  hero: (_, f) => +f.troop.plan.hero,
  concentrating: (_, f) => +((f.keeps & Ends.Concentration) !== 0),
  takesOngoing: (_, f) => +(ongoingOn(f) !== null),
  active: (b, f) => +(b.active === f.id),
  turns: (_, f) => f.turns,
  attacks: (b, f) => (b.active === f.id ? f.attacks : 0),
  targeted: (b, f) => +(b.swing === 0 ? b.event.victim === f : b.picked.indexOf(f, b.caughtFrom, b.caughtTo) >= 0),
  threatened,
  moved: (b, f) => (b.active === f.id && b.board !== null ? f.moved * b.rules.square : 0),
  ally: (_, f, self) => +(f.side === self.side),
};

const ofParties =
  (read: Positional): Evaluate =>
  (b) => {
    const { actor, victim, power } = b.event;
    return actor === null || victim === null || power === null ? 0 : read(b, actor, victim, power);
  };

const FACTS: Record<EventFact, Evaluate> = {
  critical: ({ event: e }) => +e.is(Fact.Critical),
  advantage: ({ event: e }) => +e.is(Fact.Advantage),
  disadvantage: ({ event: e }) => +(e.edge < 0),
  natural: ({ event: e }) => e.natural,
  margin: ({ event: e }) => e.margin,
  damage: ({ event: e }) => e.damage,
  hit: ({ event: e }) => +e.is(Fact.Hit),
  missed: ({ event: e }) => +e.is(Fact.Missed),
  saved: ({ event: e }) => +e.is(Fact.Saved),
  half: ({ event: e }) => +e.is(Fact.Half),
  ongoing: ({ event: e }) => +e.is(Fact.Ongoing),
  flanking: ofParties(flanking),
  opportunity: (b) => +(b.event.actor?.id === b.opportunist),
  cover: ofParties(cover),
  screened: ofParties(screened),
  increments: ofParties(increments),
  adjacent: (b) => {
    const { actor, victim } = b.event;
    return actor === null || victim === null ? 1 : adjacent(b, actor, victim);
  },
};

export const reader = (ref: Ref): Evaluate => {
  switch (ref.is) {
    case "stat":
      return of(ref.who, (b, f, self, target) => statNow(b, f, ref.stat, f === self ? target : self));
    case "state":
      return of(ref.who, ref.type === undefined ? STATES[ref.state] : (_, f) => +(ongoingOn(f, ref.type) !== null));
    case "counter":
      return of(ref.who, (_, f) => f.left[ref.counter]);
    case "pool":
      return of(ref.who, (_, f) => inPool(f.budget, ref.pool));
    case "bundle": {
      const { bundle, by } = ref;
      if (by === null) return of(ref.who, (_, f) => f.sheet.has[bundle]);
      return of(ref.who, (b, f, self, target) => +f.bears(bundle, whoIs(b, by, self, target)));
    }
    case "using":
      return of(ref.who, (_, f) => f.using?.tags[ref.tag] ?? 0);
    case "affected":
      return of(ref.who, (_, f) => +f.isAffectedBy(ref.tag));
    case "same":
      return of(ref.who, (b, f, self, target) => +(f === whoIs(b, ref.other, self, target)));
    case "battle":
      if (ref.what === "round") return (b) => b.round;
      if (ref.what === "encountersLeft") return (b) => b.encountersLeft;
      if (ref.what === "targets") return (b) => b.targets;
      if (ref.what === "bystanders") return (b) => (b.board === null ? 0 : b.bystanders);
      if (ref.what === "map") return (b) => +(b.board !== null);
      if (ref.what === "nearest") {
        return (b, self) =>
          distanceBetween(b, self, (b.board && nearestEnemy(b, b.board, self, b.picked.size)) ?? self) * b.rules.square;
      }
      return (b, self, target) => distanceBetween(b, self, target) * b.rules.square;
    case "count":
      return (b, self, target) => countOf(b, self, ref.selector, target);
    case "event":
      return FACTS[ref.what];
    case "tag":
      return (b) => b.event.power?.tags[ref.tag] ?? 0;
    case "damageType":
      return (b) => (b.event.types >> ref.type) & 1;
    case "frozen":
      throw new Error("A frozen value was read outside its effect");
  }
};

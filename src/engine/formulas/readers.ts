// What the names in a formula read while a combat is played.

import type { Battle } from "../battle.js";
import { inPool } from "../budget.js";
import { Ends, Fact, Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { Given } from "../forecast/forecast.js";
import type { EventFact, Ref, State, Who } from "../program.js";
import { ongoingOn } from "../state/effect.js";
import { countOf, distanceBetween, nearestEnemy, whoIs } from "./creatures.js";
import type { Evaluate } from "./evaluate.js";
import { statNow } from "./modifiers.js";
import { adjacent, cover, flanking, given, increments, type Positional, screened, threatened } from "./situation.js";

type Read = (b: Battle, creature: Fighter) => number;

const of = (who: Who, read: Read): Evaluate => {
  if (who === "self") return read;
  if (who === "target") return (b, _, target) => read(b, target);
  return (b, self, target) => read(b, whoIs(b, who, self, target));
};

const STATES: Record<Exclude<State, "ally">, Read> = {
  hp: (_, f) => f.hp,
  maxHp: (_, f) => f.maxHp,
  tempHp: (_, f) => f.tempHp,
  bloodied: (_, f) => +(f.hp * 2 <= f.maxHp),
  standing: (_, f) => +(f.status === Status.Standing),
  dying: (_, f) => +(f.status === Status.Dying),
  builtInPlayer: (_, f) => +(f.group.plan.player !== null),
  hero: (_, f) => +f.group.plan.hero,
  concentrating: (_, f) => +((f.createdEnds & Ends.Concentration) !== 0),
  immuneToCrits: (_, f) => +f.sheet.immuneToCrits,
  takesOngoing: (_, f) => +(ongoingOn(f) !== null),
  active: (b, f) => +(b.active === f.id),
  turns: (_, f) => f.turns,
  attacks: (b, f) => (b.active === f.id ? f.attacks : 0),
  targeted: (b, f) =>
    +(b.hasManyTargets === 0 ? b.event.victim === f : b.picked.indexOf(f, b.caughtFrom, b.caughtTo) >= 0),
  threatened,
  moved: (b, f) => (b.active === f.id && b.board !== null ? f.moved * b.rules.square : 0),
};

const ofParties =
  (read: Positional): Evaluate =>
  (b) => {
    const { actor, victim, power } = b.event;
    return actor === null || victim === null || power === null ? 0 : read(b, actor, victim, power);
  };

const FACTS: Record<EventFact, Evaluate> = {
  critical: ({ event: e }) => +e.is(Fact.Critical),
  advantage: (b) => +b.event.is(Fact.Advantage) || given(b, Given.Advantage),
  disadvantage: (b) => +(b.event.edge < 0) || given(b, Given.Disadvantage),
  natural: ({ event: e }) => e.natural,
  margin: ({ event: e }) => e.margin,
  dc: (b) => {
    const { power, actor, victim } = b.event;
    return power?.dc && power.plan.roll?.kind === "save" && actor ? power.dc.roll(b, actor, victim ?? actor) : 0;
  },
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

const tagReader =
  (tag: number): Evaluate =>
  ({ event, deniedBy }) =>
    event.power === null || event.is(deniedBy[tag]) ? 0 : event.power.tags[tag];

export const reader = (ref: Ref): Evaluate => {
  switch (ref.is) {
    case "stat": {
      const { who, stat } = ref;
      return (b, self, target) => {
        const f = whoIs(b, who, self, target);
        return statNow(b, f, stat, f === self ? target : self);
      };
    }
    case "state": {
      const { who, state, type } = ref;
      if (state === "ally") return (b, self, target) => +(whoIs(b, who, self, target).side === self.side);
      return of(who, type === undefined ? STATES[state] : (_, f) => +(ongoingOn(f, type) !== null));
    }
    case "counter": {
      const { counter } = ref;
      return of(ref.who, (_, f) => f.left[counter]);
    }
    case "pool": {
      const { pool } = ref;
      return of(ref.who, (_, f) => inPool(f.budget, pool));
    }
    case "bundle": {
      const { who, bundle, by } = ref;
      if (by === null) return of(who, (_, f) => f.sheet.has[bundle]);
      return (b, self, target) => +whoIs(b, who, self, target).bears(bundle, whoIs(b, by, self, target));
    }
    case "using":
      return of(ref.who, (_, f) => f.using?.power.tags[ref.tag] ?? 0);
    case "affected":
      return of(ref.who, (_, f) => +f.isAffectedBy(ref.tag));
    case "same":
      return (b, self, target) => +(whoIs(b, ref.who, self, target) === whoIs(b, ref.other, self, target));
    case "battle":
      if (ref.what === "round") return (b) => b.round;
      if (ref.what === "encountersLeft") return (b) => b.encountersLeft;
      if (ref.what === "targets") return (b) => b.targets;
      if (ref.what === "bystanders") return (b) => (b.board === null ? 0 : b.bystanders);
      if (ref.what === "map") return (b) => +(b.board !== null || b.circumstances !== null);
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
      return tagReader(ref.tag);
    case "damageType":
      return (b) => (b.event.types >> ref.type) & 1;
    case "frozen":
      throw new Error("A frozen value was read outside its effect");
  }
};

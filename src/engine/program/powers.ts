// A compiled power: its roll, its outcomes, their steps and how long those last.
import type { Shape } from "../../space/area.js";
import type { Modifier } from "./bundles.js";
import type { Expr, Who } from "./formulas.js";

/** Ways to pay for an action, best first: each lists amounts by pool. A free action has one empty way. */
export type Action = { pool: number; amount: number }[][];

export interface PowerPlan {
  name: string;
  /** Whether results list it. */
  reported: boolean;
  /** The earlier power that results count it under, as they do all castings of a spell; -1 for none. */
  countsAs: number;
  /** The level of its slot, where that is above the spell's own; else 0. */
  raisedTo: number;
  needsSight: boolean;
  /** Its keywords, `power:NAME`, its action's name, melee/ranged/area, and the defence or save that it tests. */
  tags: number[];
  action: Action;
  /** Which of `Cannot` stop it: `act` for a power used on a turn, `react` for a triggered one that costs an action. */
  kind: "act" | "react" | "free" | "automatic";
  /** Only outside its user's own turn. */
  offTurn: boolean;
  /** Resources and uses. `withAction` marks the limits that come with the action, which a `use` step does not pay. `fallbacks` pay in turn once `counter` cannot. */
  cost: { counter: number; amount: number; withAction: boolean; fallbacks?: number[] }[];
  /** The counters refunded when no attack hits. */
  keptOnMiss: number[];
  /** Using it first ends the user's effects from powers with this tag. */
  replaces: number;
  /** Only while the user has this bundle, whose creator is then `creator`. */
  grantedBy: number;
  /** It keeps this power's `sustained` effects going, and aims at those that bear them. */
  sustains: number;
  /** Triggered powers fire in the order of `Group.powers`. */
  triggers: Trigger[];
  /** False where a triggered power chooses its target as on a turn, as legendary actions do. */
  aimsAtEvent: boolean;
  /** For a triggered power, this includes the `if` of its tactics line. */
  requires: Expr | null;
  range: PowerRange;
  /** Whether using it gives those who threaten its user an opportunity attack. */
  provokes: boolean | "target";
  /** On a map its user first runs, on the power's own action, at least `least` squares and at most `speeds` times its speed. */
  charge: { speeds: number; least: number; straight: boolean } | null;
  target: Selector;
  /** How often it repeats. With an attack, `roll.bonuses` has one entry for each. */
  times: number;
  roll: RollPlan | null;
  /** From the user's view: fumble or critical success, miss or success, hit or fail, crit or critical fail. */
  outcomes: [OutcomePlan | null, OutcomePlan | null, OutcomePlan | null, OutcomePlan | null];
  effect: OutcomePlan | null;
  /** They count for this power alone: to attack, damage, checks, critRange or missChance. */
  modifiers: Modifier[];
  enhancement: number;
  facts: PowerFacts;
}

/** What follows from a power's steps and tactics lines. Whoever adds to those, or to what they read, must settle it again. */
export interface PowerFacts {
  /** Whether it, or a condition that it brings on, can deal damage. */
  hurts: boolean;
  /** Whether it is of use to a dying target. */
  heals: boolean;
  /** Whether using it ends what its user was concentrating on. */
  concentrates: boolean;
  /** Whether it only buys actions, as Dash does, which is no reason to stop closing in. */
  onlyGains: boolean;
  /** 1 where it pushes and -1 where it pulls, so that those in the way of others can go first. */
  shoves: number;
  /** Where it only makes a zone: those whom that harms or helps, in place of its targets. */
  zoneAffects: Selector | null;
  /** Whether it is worth using with nobody in its area: an aura, or a zone around its user that waits for comers. */
  waitsForComers: boolean;
  /** The types of all the damage that it can deal, and those among its keywords, as bits. */
  types: number;
  /** Its user's stats and conditions that it goes by. Sheets that agree on these share one linked power. */
  stats: number[];
  bundles: number[];
}

export interface PowerRange {
  kind: "personal" | "melee" | "ranged" | "area";
  /** Reach, normal range, or how far away an area may be placed (0 for a close one). */
  squares: number;
  /** The farthest target. */
  long: number;
  /** Only a line has a width, which is 1 unless given. */
  area: { shape: Shape; size: number; width?: number } | null;
}

export type RollPlan =
  | {
      kind: "attack";
      bonuses: Expr[];
      defence: number;
      /** How many results, from the top, are in the crit range. */
      critWidth: number;
      multiplier: number;
      /** By attacks already made on the user's own turn; the last one repeats. Empty for none. */
      penalties: number[];
    }
  | ({ kind: "save" } & Save)
  /** The user rolls against `dc`, or, if `opposed`, against the target's roll plus `dc`. */
  | { kind: "check"; bonus: Expr; dc: Expr; opposed: boolean };

/** `stat` is -1 for a flat roll. In `dc`, `self` is whoever forces the save. */
export interface Save {
  stat: number;
  dc: Expr;
}

/** One blow, with the steps that were written before and after its first damage step. */
export interface OutcomePlan {
  before: StepPlan[];
  damage: Damage[];
  /** 0.5 for `half`; 2 for a critically failed basic save. */
  scale: number;
  after: StepPlan[];
}

export interface Damage {
  amount: Expr;
  /** Split evenly, the remainder to the first. Empty: the type of the blow's first damage, else untyped. */
  types: number[];
  /** On a crit the engine applies `criticalDamage` to `normal` and `bonus dice` damage, never to `fixed`. */
  onCrit: "normal" | "bonus dice" | "fixed";
  if: Expr | null;
}

/** A step without `target` goes to the power's target. One with a target of its own runs once per use. */
export type StepPlan = { if: Expr | null; target: Selector | null } /** A blow of its own. */ & (
  | { do: "damage"; damage: Damage[] }
  /** `lose` takes hit points past all defences. */
  | { do: "heal" | "tempHp" | "lose"; amount: Expr; clears?: true }
  /**
   * `disrupt` loses the power that the target is using, `reroll` rolls the event's d20 again,
   * `save` grants a save against one effect, `delay` moves the target to the end of the initiative order.
   */
  | { do: "cancel" | "reroll" | "disrupt" | "die" | "stabilise" | "save" | "delay" }
  | ({ do: "apply" } & Application)
  /** Ends effects that bear `bundle` or came from a power with `tag`; `each` is tested per effect, with its `creator`. */
  | { do: "remove"; bundle: number; tag: number; each: Expr | null; most?: number }
  /** One of `counter` and `pool`. A `spend` that cannot be paid in full skips the outcome's later steps for that creature. */
  | { do: "gain" | "spend"; counter: number; pool: number; amount: Expr }
  /** `move` is a walk that provokes. `direction` is from the mover's enemies; null to go by who it is. */
  | {
      do: "push" | "pull" | "slide" | "shift" | "move" | "teleport";
      distance: Expr;
      direction: "toward" | "away" | null;
    }
  /** Moves the zones of the power that is being sustained onto enemies. */
  | { do: "relocate"; distance: Expr }
  /** `single` makes one swing, whatever the power's `times`. */
  | { do: "use"; power: number; times: Expr; single: boolean }
  | { do: "zone"; zone: ZonePlan; until: Duration }
  | { do: "summon"; group: number; count: Expr; until: Duration }
);

/** Conditions, modifiers and ongoing damage that come and go together. */
export interface Application {
  /** `value` is the `frozen` value 0 of a valued condition, and the number of copies of one that stacks. */
  bundles: { bundle: number; value: Expr }[];
  ongoing: Damage[];
  /** Whether its ongoing damage adds to that from other uses of the same power; if absent, only to other creatures' uses. */
  stacks?: boolean;
  /** Added to ongoing damage of that type which the target already takes, in place of the new. */
  grows?: number;
  until: Duration;
  /** Run by the creator on the bearer. */
  onEnd: OutcomePlan | null;
  onFailedSave: OutcomePlan | null;
}

export interface ZonePlan {
  /** Who is affected, seen from the creator. Without a map, `catches` enemies are. */
  affects: Selector;
  follows: boolean;
  /** The enemies of its creator cannot enter a `solid` one, as with a conjuration. */
  terrain: "open" | "difficult" | "solid";
  /** What those inside have. */
  bundle: number;
  startOfTurn: OutcomePlan | null;
  endOfTurn: OutcomePlan | null;
  onEnter: OutcomePlan | null;
}

/** The first of these to come ends it. */
export interface Duration {
  ends: End[];
  /** Ends at the start of the creator's turn, this many rounds on. */
  rounds: Expr | null;
  /** Rolled at the end of the bearer's turns. */
  save: Save | null;
  /** `you` is the bearer. `if` narrows them. */
  triggers: Trigger[];
  if: Expr | null;
  lasts: "encounter" | "short rest" | "day" | "cured";
}

export type End =
  | "start of your next turn"
  | "end of your next turn"
  | "start of its next turn"
  | "end of its next turn"
  | "end of turn"
  | "end of event"
  | "concentration"
  | "sustained"
  /** When its creator drops or cannot act. */
  | "you are incapacitated"
  | "you are slain";

export const EVENTS = [
  "attack",
  "be attacked",
  "hit",
  "be hit",
  "miss",
  "be missed",
  "deal damage",
  "take damage",
  "fail a save",
  "make a save",
  "use a power",
  "be targeted",
  "move",
  "shift",
  "drop an enemy",
  "drop",
  "be bloodied",
  "start of turn",
  "end of turn",
  "start of combat",
  "end of combat",
  "lair count",
] as const;

export interface Trigger {
  event: (typeof EVENTS)[number];
  would: boolean;
  who: "you" | "ally" | "enemy";
}

export interface Selector {
  /** In a count: only those who can act. */
  able?: true;
  /** One given creature, or null for a choice among `enemies`, `allies` and `self`. */
  only: Who | "master" | "companion" | null;
  enemies: boolean;
  allies: boolean;
  self: boolean;
  /** The most that it takes; 0 for each. */
  most: number;
  /** Not the current target. */
  another: boolean;
  /** -1 for anywhere in the power's range or area. */
  within: number;
  of: "self" | "target";
  /** How many enemies an area or a `within` catches without a map. */
  catches: number;
  /** `hurt` is most hit points missing. Null: weakest. */
  pick: "weakest" | "strongest" | "nearest" | "random" | "dying" | "hurt" | null;
}

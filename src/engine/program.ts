// A compiled scenario: plain data that a worker links once. Numbers that name things are indexes into the
// lists of `Program`; -1 is none. Distances are in squares unless they are formulas, which use `Rules.square`.
import type { Dice, Formula } from "../dice/formula.js";
import type { Key } from "../dice/stream.js";

export interface Program {
  name: string;
  rules: Rules;
  maxRounds: number;
  sides: string[];
  /** Starts with `ENGINE_STATS`; after them, only the stats that the scenario reads or changes. */
  stats: string[];
  /** Starts with `untyped`. At most 31. */
  damageTypes: string[];
  /** The words that `event.WORD` can ask about a power. */
  tags: string[];
  /** Resources and limited uses. */
  counters: string[];
  /** The stat that sizes each pool of actions: at most 6 pools, of at most 15. */
  pools: { name: string; stat: number; refresh: "start of turn" | "end of turn" }[];
  /** Only the conditions, traits and effects that can come into play. */
  bundles: Bundle[];
  groups: Group[];
  /** One, unless it is a day. */
  encounters: Encounter[];
  isDay: boolean;
}

export interface Encounter {
  name: string;
  map: Battlefield | null;
  /** Who starts it, each group at most once. `squares` has each copy's top-left square, as an index into `ground`. */
  units: { group: number; count: number; squares: number[]; surprised: boolean }[];
  repeat: number;
  /** After its last repeat. */
  rest: "none" | "short" | "long";
}

export interface Battlefield {
  width: number;
  height: number;
  /** Row by row: 0 floor, 1 difficult, 2 wall. */
  ground: number[];
}

/** Run by and on each survivor: `once`, and then `repeated` for as long as the test holds. */
export interface Rest {
  once: Outcome | null;
  while: Expr | null;
  repeated: Outcome | null;
}

/** The stats that the engine reads itself. Their base is 0 unless said. */
export const ENGINE_STATS = [
  /** Hit points gained or lost since the base sheet, current and maximum alike. */
  "hp",
  /** The same for the maximum alone. */
  "maxHp",
  /** Base: the creature's bonus. */
  "initiative",
  /** Base: the creature's speed. */
  "speed",
  "attack",
  "attacksAgainst",
  "damage",
  "damageTaken",
  /** Joins the healing that the creature receives. */
  "healing",
  "checks",
  /** Each point widens the crit range by one. */
  "critRange",
  /** The percentage of its own hits that miss after all. */
  "missChance",
  /** The percentage of hits on it that miss after all; the higher of the two counts. */
  "concealment",
  /** Base: how many it may make in each `Rules.opportunity.per`. */
  "opportunityAttacks",
  "deathSave",
  /** Base: its `dying` value on dropping, beyond 1, under recovery checks. */
  "wounded",
  /** Base: the hit points at or below which it is dead, -10^9 for never. May read `self.maxHp`. */
  "deadAt",
] as const;

export interface Rules {
  /** What attacks, saves and checks roll. */
  d20: Dice;
  /** False where an attack must beat the defence. */
  tieHits: boolean;
  /** How far apart the four degrees of success are; 0 for plain hit and miss. */
  degrees: number;
  natural20: "crit" | "hit" | "one degree better" | "nothing";
  natural1: "miss" | "one degree worse" | "nothing";
  /** What a roll in the crit range below the natural 20 is. */
  wideCritical: "always" | "if it hits";
  confirmCriticals: boolean;
  criticalDamage: "reroll" | "multiply" | "maximum" | "double-dice" | "double-total" | "max-plus-roll" | "none";
  naturalSaves: "automatic" | "one degree" | "nothing";
  naturalChecks: Rules["naturalSaves"];
  opposedTies: "reroll" | "defender" | "higher bonus";
  leastDamage: number;
  /** `halve` halves and doubles, whatever the amounts in a bundle. */
  resistance: "amount" | "halve";
  halving: "before resistance" | "after resistance";
  /** The damage types that `reduction` stops; untyped damage only from a power, not when ongoing. */
  physical: number[];
  /** The damage type that is tracked apart from hit points, and knocks out when it exceeds them. */
  subdual: number;
  /** Whether `add` modifiers to damage need a first damage step that rolls dice. */
  damageBonusNeedsDice: boolean;
  ongoingAt: "start of turn" | "end of turn";
  /** False where only the highest ongoing damage of a type counts. */
  ongoingStacks: boolean;
  /** The save that damage forces on a concentrating creature. `dc` may read `event.damage`. */
  concentration: Save | null;
  /** A blow of at least `damage`, or one that goes `leftOver` below 0, kills. Both read the victim as `self`. */
  massiveDamage: { damage: Expr | null; leftOver: Expr | null; save: Save | null };
  /** Whether only the worst of overlapping zones hurts, and whether a zone ends when its creator dies. */
  zones: { worstOnly: boolean; endWithCreator: boolean };
  dying: DyingRules;
  /** Run on every creature before the first round, as the user and target. */
  startOfCombat: Outcome | null;
  /** Run likewise on the surprised, and on the others if anyone is surprised. */
  surprise: { round: boolean; surprised: Outcome | null; aware: Outcome | null };
  /** The units in one square: 5 for feet, 1 for squares. */
  square: number;
  opportunity: {
    on: "leaving a square" | "leaving reach" | "never";
    per: "turn" | "round";
    action: Action;
    /** Whether a long reach neither threatens nor flanks beyond the next square. */
    adjacentOnly: boolean;
    stoppedByCover: boolean;
  };
  movement: {
    diagonals: "even" | "alternating";
    /** What a burst or spread at range is centred on. */
    burstOrigin: "square" | "corner";
    /** What buys a creature's speed in movement, and what does when it has used no line and only closes in. */
    action: Action;
    hurry: Action;
    /** Whether movement is kept for later in the turn; a `shakeOff` paid with `action` then leaves half of it. */
    splits: boolean;
    /** What a one-square step that does not provoke costs; no ways for none. */
    step: Action;
    /** Whether a turn holds either that step or other movement, never both. */
    stepOrMove: boolean;
  };
  rests: { short: Rest; long: Rest };
}

export interface DyingRules {
  /**
   * `clock`: a `dc`% chance to stabilise each round, else lose 1. `saves`: d20 + deathSave against `dc`.
   * `recovery`: a flat check against `dc` + dying value. `none`: it lies there.
   */
  style: "clock" | "saves" | "recovery" | "none";
  dc: number;
  /** The failures, or the dying value, that kill. */
  failures: number;
  /** The successes that stabilise; 0 for never. */
  successes: number;
  /** The failures that a natural 1 counts as. */
  natural1: number;
  /** Run on a natural 20, by and on the dying creature. */
  natural20: Outcome | null;
  /** Whether a total of 20 does as well. */
  totalRevives: boolean;
  /** Whether a blow on the dying is a failure, or two from a crit. */
  damageFails: boolean;
  /** Whether failures last until a rest rather than until it is up or stable. */
  failuresLast: boolean;
  rollsAt: "start of turn" | "end of turn";
  /** Whether hit points stay below 0. */
  negative: boolean;
  /** Whether healing starts from 0 rather than from negative hit points. */
  healFromZero: boolean;
  /** The bundle of a creature that is down. */
  down: number;
  /** The bundle of one that stays awake at exactly 0, and of one whose subdual damage equals its hit points. */
  atZero: number;
  staggered: number;
  /** Run by and on a creature when it drops without dying, and when it stops dying. */
  onDrop: Outcome | null;
  onRecover: Outcome | null;
}

/** The copies of one creature on one side. */
export interface Group {
  name: string;
  side: number;
  /** The most that start any encounter; 0 for a creature that is only ever summoned. */
  count: number;
  /** Whether the same individuals go through every encounter. */
  lasts: boolean;
  /** The side of its space. */
  squares: number;
  /** How near it comes when it closes on the enemy; above 2, it is one that likes to keep away. */
  standOff: number;
  /** Whether it leaves a harmful zone when that is free, as the built-in player does. */
  avoidsHarm?: boolean;
  /** Whether some step summons it. */
  summoned: boolean;
  /** A hash of the side's and the creature's names. */
  key: Key;
  hero: boolean;
  /** False where it dies at 0 hit points. */
  canBeDying: boolean;
  /** The group of its master: copy n follows the master's copy n, modulo their count. */
  master: number;
  /** Rolled for each combat. */
  hp: Expr;
  tempHp: Expr;
  /** One for each of `Program.stats`, before modifiers. They may read other stats of `self`, but not in a cycle. */
  stats: Expr[];
  /** What it always has: its traits, and one bundle with its own and the system's modifiers and defences. */
  traits: number[];
  /** Run by and on it at the start of a combat: the conditions that it starts with. */
  start: Outcome | null;
  counters: Counter[];
  powers: Power[];
  tactics: Line[];
  /** Its first at-will melee attack. */
  basicAttack: number;
}

export interface Counter {
  counter: number;
  size: number;
  refresh: "turn" | "round" | "encounter" | "short rest" | "day";
  /** The least d6 that refills it at the start of a turn; 0 for none. */
  recharge: number;
  /** Whether results give `resources.NAME.left` for it. */
  reported: boolean;
}

export interface Line {
  power: number;
  /** Narrows and ranks the power's own targets. */
  target: Selector | null;
  if: Expr | null;
  /** Where it would rather stand, if it can get there without provoking. */
  from: "flank" | "afar" | null;
  /** The built-in player's reason, for replays. */
  why?: string;
}

/** Ways to pay for an action, best first: each lists amounts by pool. A free action has one empty way. */
export type Action = { pool: number; amount: number }[][];

export interface Power {
  name: string;
  /** Whether results list it. */
  reported: boolean;
  /** Its keywords, `power:NAME`, its action's name, melee/ranged/area, and the defence or save that it tests. */
  tags: number[];
  action: Action;
  /** Which of `Cannot` stop it: `act` for a power used on a turn, `react` for a triggered one that costs an action. */
  kind: "act" | "react" | "free" | "automatic";
  /** Only outside its user's own turn. */
  offTurn: boolean;
  /** Resources and uses. `withAction` marks the limits that come with the action, which a `use` step does not pay. */
  cost: { counter: number; amount: number; withAction: boolean }[];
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
  range: Range;
  /** Whether using it gives those who threaten its user an opportunity attack. */
  provokes: boolean;
  /** On a map its user first runs, on the power's own action, at least `least` squares and at most `speeds` times its speed. */
  charge: { speeds: number; least: number; straight: boolean } | null;
  target: Selector;
  /** How often it repeats. With an attack, `roll.bonuses` has one entry for each. */
  times: number;
  roll: Roll | null;
  /** From the user's view: fumble or critical success, miss or success, hit or fail, crit or critical fail. */
  outcomes: [Outcome | null, Outcome | null, Outcome | null, Outcome | null];
  effect: Outcome | null;
  /** They count for this power alone: to attack, damage, checks, critRange or missChance. */
  modifiers: Modifier[];
  enhancement: number;
}

export interface Range {
  kind: "personal" | "melee" | "ranged" | "area";
  /** Reach, normal range, or how far away an area may be placed (0 for a close one). */
  squares: number;
  /** The farthest target. */
  long: number;
  /** Only a line has a width, which is 1 unless given. */
  area: { shape: "burst" | "spread" | "blast" | "cone" | "line" | "wall"; size: number; width?: number } | null;
}

export type Roll =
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
export interface Outcome {
  before: Step[];
  damage: Damage[];
  /** 0.5 for `half`; 2 for a critically failed basic save. */
  scale: number;
  after: Step[];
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
export type Step = { if: Expr | null; target: Selector | null } /** A blow of its own. */ & (
  | { do: "damage"; damage: Damage[] }
  /** `lose` takes hit points past all defences. */
  | { do: "heal" | "tempHp" | "lose"; amount: Expr }
  /**
   * `disrupt` loses the power that the target is using, `reroll` rolls the event's d20 again,
   * `save` grants a save against one effect, `delay` moves the target to the end of the initiative order.
   */
  | { do: "cancel" | "reroll" | "disrupt" | "die" | "stabilise" | "save" | "delay" }
  | ({ do: "apply" } & Application)
  /** Ends effects that bear `bundle` or came from a power with `tag`; `each` is tested per effect, with its `creator`. */
  | { do: "remove"; bundle: number; tag: number; each: Expr | null }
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
  | { do: "zone"; zone: Zone; until: Duration }
  | { do: "summon"; group: number; count: Expr; until: Duration }
);

/** Conditions, modifiers and ongoing damage that come and go together. */
export interface Application {
  /** `value` is the `frozen` value 0 of a valued condition, and the number of copies of one that stacks. */
  bundles: { bundle: number; value: Expr }[];
  ongoing: Damage[];
  /** Added to ongoing damage of that type which the target already takes, in place of the new. */
  grows?: number;
  until: Duration;
  /** Run by the creator on the bearer. */
  onEnd: Outcome | null;
  onFailedSave: Outcome | null;
}

export interface Zone {
  /** Who is affected, seen from the creator. Without a map, `catches` enemies are. */
  affects: Selector;
  follows: boolean;
  /** The enemies of its creator cannot enter a `solid` one, as with a conjuration. */
  terrain: "open" | "difficult" | "solid";
  /** What those inside have. */
  bundle: number;
  startOfTurn: Outcome | null;
  endOfTurn: Outcome | null;
  onEnter: Outcome | null;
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
  lasts: "encounter" | "short rest" | "day";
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
  | "you are incapacitated";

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
] as const;

export interface Trigger {
  event: (typeof EVENTS)[number];
  would: boolean;
  who: "you" | "ally" | "enemy";
}

export interface Selector {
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

/** A condition, a trait, or the modifiers of one step. */
export interface Bundle {
  name: string;
  /** Whether a replay and `self.NAME` call it a condition. */
  named: boolean;
  /** Bundles that come with it, through any depth. */
  includes: number[];
  /** Worked out when it is applied, with the creator as `self`. They are `frozen` values 1 and up. */
  frozen: Expr[];
  modifiers: Modifier[];
  /** `type` -1 is all damage. `unless` tags bypass it. */
  resist: { type: number; amount: Expr; unless: number[] }[];
  vulnerable: { type: number; amount: Expr; unless: number[] }[];
  /** Bypassed by a power with one of the `unless` tags, or with that much enhancement (0 for never). */
  reduction: { amount: Expr; unless: number[]; enhancement: number }[];
  immune: { types: number[]; tags: number[]; bundles: number[]; criticals: boolean };
  cannot: Cannot[];
  /** Powers with these tags cannot be used. */
  cannotUse: number[];
  /** Each application counts again. */
  stacks: boolean;
  /** A new application ends the earlier ones, as a mark does. */
  replaces: boolean;
  /** Its value falls by 1 at the end of the bearer's turns, and it ends at 0. */
  countsDown: boolean;
  /** The bearer ends it on its turn if it can pay this, as the prone stand up. */
  shakeOff: Action | null;
  /** Run by the creator on the bearer when its last application ends. */
  onEnd: Outcome | null;
}

export const CANNOT = [
  "act",
  "react",
  /** Triggered powers that cost no action. */
  "take free actions",
  "make opportunity attacks",
  "move",
  "flank",
  "provoke",
  "be healed",
  "die",
  "attack creator",
  "approach creator",
] as const;
export type Cannot = (typeof CANNOT)[number];

export interface Modifier {
  /** For replays. */
  label: string;
  stat: number;
  /** `ignore` suppresses the bonuses whose `type` is `amount`; `critical` makes hits crits. */
  kind:
    | "add"
    | "multiply"
    | "atLeast"
    | "atMost"
    | "advantage"
    | "disadvantage"
    | "succeed"
    | "fail"
    | "critical"
    | "ignore";
  amount: Expr;
  if: Expr | null;
  /** Modifiers with the same source above 0 do not stack. */
  source: number;
  /** 0 for untyped. */
  type: number;
  bonusStacks: boolean;
  penaltyStacks: boolean;
  /** Whether it makes `event.advantage` true, as combat advantage does. */
  isAdvantage: boolean;
}

/** `actor` and `victim` are the event's attacker (or user, or mover) and its target. */
export type Who = "self" | "target" | "creator" | "actor" | "victim";

export type Expr = Formula<Ref>;

export type Ref =
  | { is: "stat"; who: Who; stat: number }
  /** `type` narrows `takesOngoing` to a damage type. */
  | { is: "state"; who: Who; state: State; type?: number }
  | { is: "counter"; who: Who; counter: number }
  | { is: "pool"; who: Who; pool: number }
  /** Its value, or how many stack; 0 without it. */
  | { is: "bundle"; who: Who; bundle: number; by: Who | null }
  /** Whether it is in the middle of using a power with this tag. */
  | { is: "using"; who: Who; tag: number }
  /** Whether it bears an effect from a power with this tag. */
  | { is: "affected"; who: Who; tag: number }
  | { is: "same"; who: Who; other: Who }
  /** `bystanders` are those whom an area would catch but is not meant for; `nearest` is how far the nearest enemy is. */
  | { is: "battle"; what: "round" | "encountersLeft" | "targets" | "bystanders" | "distance" | "nearest" | "map" }
  | { is: "count"; selector: Selector }
  | { is: "event"; what: EventFact }
  | { is: "tag"; tag: number }
  | { is: "damageType"; type: number }
  /** In a bundle: 0 is the condition's value. */
  | { is: "frozen"; index: number };

export type State =
  | "hp"
  | "maxHp"
  | "tempHp"
  | "bloodied"
  | "standing"
  | "dying"
  | "hero"
  | "concentrating"
  /** Whether it bears ongoing damage. */
  | "takesOngoing"
  /** Whether it is this creature's turn. */
  | "active"
  /** Turns begun in this combat. */
  | "turns"
  /** Attack rolls on its current turn. */
  | "attacks"
  /** Whether it is on the side of `self`. */
  | "ally"
  /** Whether the power now in use has it among its targets. */
  | "targeted"
  /** Whether an enemy that can act is next to it; never without a map. */
  | "threatened"
  /** How far it has moved on its own turn. */
  | "moved";

export type EventFact =
  | "critical"
  | "advantage"
  | "disadvantage"
  | "natural"
  | "margin"
  | "damage"
  | "hit"
  | "missed"
  | "saved"
  | "half"
  | "ongoing"
  | "adjacent"
  // The rest are 0 without a map.
  | "flanking"
  | "opportunity"
  /** From walls: 1 for cover, 2 for superior cover. */
  | "cover"
  /** From creatures in between: 1 for an ally of the attacker, 2 for an enemy. */
  | "screened"
  /** How many whole normal ranges lie before the target: above 0 is long range. */
  | "increments";

// A rule system's options, as the engine reads them.
import type { Dice } from "../../dice/formula.js";
import type { Rest } from "../program.js";
import type { Expr } from "./formulas.js";
import type { Action, OutcomePlan, Save } from "./powers.js";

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
  opposedTies: "reroll" | "attacker" | "defender" | "higher bonus";
  leastDamage: number;
  /** `halve` halves and doubles, whatever the amounts in a bundle. */
  resistance: "amount" | "halve";
  /** How an amount of resistance or vulnerability that covers several types counts against a blow that has several. */
  resistAll: "once" | "against one type" | "for each type";
  /** Whether vulnerabilities to different things add up on the same damage. */
  vulnerabilitiesStack: boolean;
  combinedTypes: "split" | "split and round" | "lowest resistance";
  /** Whether immunity to a keyword stops the ongoing damage of a power with it. */
  immunityStopsOngoing: boolean;
  leastHalfDamage: number;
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
  /** Whether the lower then stays, to count again when the higher ends. */
  weakerOngoingWaits: boolean;
  /** The save that damage forces on a concentrating creature. `dc` may read `event.damage`. */
  concentration: Save | null;
  /** A blow of at least `damage`, or one that goes `leftOver` below 0, kills. Both read the victim as `self`. */
  massiveDamage: { damage: Expr | null; leftOver: Expr | null; save: Save | null };
  /** Whether only the worst of overlapping zones hurts, and whether a zone ends when its creator dies or, if it can be moved, goes out of range. */
  zones: { worstOnly: boolean; endWithCreator: boolean; needRange: boolean };
  dying: DyingRules;
  initiativeBySide: boolean;
  lairCount: number;
  /** Run on every creature before the first round, as the user and target. */
  startOfCombat: OutcomePlan | null;
  /** Run likewise on the surprised, and on the others if anyone is surprised. */
  surprise: { round: boolean; surprised: OutcomePlan | null; aware: OutcomePlan | null };
  /** The units in one square: 5 for feet, 1 for squares. */
  square: number;
  opportunity: {
    on: "leaving a square" | "leaving reach" | "never";
    per: "turn" | "round";
    action: Action;
    /** Whether a long reach neither threatens nor flanks beyond the next square. */
    adjacentOnly: boolean;
    stoppedByCover: boolean;
    /** Whether shaking off a condition provokes, as standing up may; `after` once the condition is gone. */
    onShakeOff: boolean | "after";
  };
  movement: {
    diagonals: "even" | "alternating";
    /** What a burst or spread at range is centred on. */
    burstOrigin: "square" | "corner";
    /** Whether another creature's space is difficult terrain. */
    creaturesAreDifficult: boolean;
    /** What buys a creature's speed in movement, and what does when it has used no line and only closes in. */
    action: Action;
    hurry: Action;
    /** Whether movement is kept for later in the turn; a `shakeOff` paid with `action` then leaves half of it. */
    splits: boolean;
    /** What a one-square step that does not provoke costs; no ways for none. */
    step: Action;
    /** Whether a turn holds either that step or other movement, never both. */
    stepOrMove: boolean;
    doubleMoveStartsSafe: boolean;
    /** Run by and on a creature as it sets out on a charge. */
    onCharge: OutcomePlan | null;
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
  natural20: OutcomePlan | null;
  /** Whether a total of 20 does as well. */
  totalRevives: boolean;
  /** Whether a blow on the dying is a failure, or two from a crit. */
  damageFails: boolean;
  /** Whether failures last until a rest rather than until it is up or stable. */
  failuresLast: boolean;
  rollsAt: "start of turn" | "end of turn" | "end of round";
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
  onDrop: OutcomePlan | null;
  onRecover: OutcomePlan | null;
}

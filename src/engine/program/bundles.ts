// Compiled conditions, traits and modifiers.

import type { Expr } from "./formulas.js";
import type { Action, OutcomePlan } from "./powers.js";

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
  resist: ResistancePlan[];
  vulnerable: ResistancePlan[];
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
  /** A long rest that would end it lowers its value by 1, or ends one application. */
  restsOff: boolean;
  /** It ends when its bearer and its creator are moved out of reach, as a grab does. */
  holds: boolean;
  /** The bearer ends it on its turn if it can pay this, as the prone stand up. */
  shakeOff: Action | null;
  /** Run by the creator on the bearer when its last application ends. */
  onEnd: OutcomePlan | null;
  /** It ends when its bearer drops, and this is run by the creator on itself. */
  onDrop: OutcomePlan | null;
  /** It ends when its bearer is knocked down or cannot move, and this is run on the bearer. */
  onStop: OutcomePlan | null;
}

/** A resistance or a vulnerability. */
export interface ResistancePlan {
  /** The damage types that it covers, as bits; -1 for all. */
  types: number;
  amount: Expr;
  /** It counts only against a power with one of the tags in `from`, if there are any, and none of those in `unless`. */
  from: number[];
  unless: number[];
  /** Whether it stops all of the damage. */
  isImmunity: boolean;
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
  /** By a push, pull or slide. */
  "be moved",
  /** Or end any other condition by its `shakeOff`. */
  "stand up",
  /** In melee, by one who can be. */
  "be reached",
  /** These three decide whether a power that needs sight can be aimed. */
  "be seen",
  "see",
  "be fooled",
  /** No power passes between it and anyone outside its creator, who carries it along. */
  "leave creator",
  /** It fights for its creator's side. */
  "choose its side",
  "use its own powers",
  /** No power or zone passes between it and anyone else. */
  "be affected",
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
  /** Whether it is of the same type as a power's enhancement, so that only the better counts. */
  rivalsEnhancement?: boolean;
  /** Whether it makes `event.advantage` true, as combat advantage does. */
  isAdvantage: boolean;
}

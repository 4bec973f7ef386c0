// What a compiled formula can ask about.
import type { Formula } from "../../dice/formula.js";
import type { Selector } from "./powers.js";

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

/** Whether it asks about this creature, in any of its places. */
export const asksAbout = (ref: Ref, who: Who): boolean =>
  ("who" in ref && ref.who === who) ||
  (ref.is === "bundle" && ref.by === who) ||
  (ref.is === "same" && ref.other === who);

export type State =
  | "hp"
  | "maxHp"
  | "tempHp"
  | "bloodied"
  | "standing"
  | "dying"
  | "hero"
  | "builtInPlayer"
  | "concentrating"
  | "immuneToCrits"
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
  /** Of the save that the event's power forces; 0 without one. */
  | "dc"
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

import { Path } from "../../space/path.js";
import type { Battle } from "../battle.js";
import type { Fighter } from "../fighter.js";
import type { Encounter } from "../program.js";
import type { Aim } from "../sheets/aim.js";

/** How a creature would get to where it can use a power. */
export const enum Way {
  None,
  Stay,
  Step,
  Walk,
  /** A walk that the power's own action pays for. */
  Charge,
}

/** Something that a creature may do: a power, its target, and the move that it needs. */
export class Option {
  /** The power, and how it picks any further targets. Null where the creature only closes on the enemy. */
  aim: Aim | null = null;
  /** The actions that the power takes. */
  price = 0;
  way = Way.Stay;
  readonly path = new Path();
  /** For an area on a map: how many targets it would catch, and how many bystanders. */
  targets = 0;
  bystanders = 0;
  /** For a replay: the line of tactics that chose it, from 1. */
  line = 0;
  /** For a replay: why it was chosen, in a few words. */
  why: string | null = null;

  /** An area's `target` is one of those whom it would catch. */
  constructor(public target: Fighter) {}
}

/** Whoever makes the creatures' choices. */
export interface Policy {
  /** What a creature does next on its turn. Null ends the turn. */
  choose(b: Battle, f: Fighter): Option | null;
  /** Whether a creature takes a triggered power or an opportunity attack that is open to it. */
  accepts(b: Battle, f: Fighter, reaction: Option): boolean;
  /** What it uses next between two fights of a day, before the rest that follows. Null for nothing more. */
  tend(b: Battle, f: Fighter, rest: Encounter["rest"]): Option | null;
  /** How near it likes to come to the enemy, in squares. */
  standOff(b: Battle, f: Fighter): number;
}

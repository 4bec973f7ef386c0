import type { Expr, Selector, Who } from "../engine/program.js";
import type { KeyPath } from "../scenario/problem.js";
import type { Weapon } from "../scenario/schema/index.js";
import type { Build } from "./build.js";
import type { GroupBuilder } from "./group-builder.js";
import type { CreatureSheet } from "./sheet.js";
import type { At, Named } from "./written.js";

/** What the names in a formula stand for, where it was written. */
export interface Scope {
  build: Build;
  /**
   * `setup`: only params and tables exist. `base`: a creature's stats before the fight, as constants.
   * `fight`: anything, read when it is needed.
   */
  time: "setup" | "base" | "fight";
  /** Whose stat a bare name is. */
  bare: Who;
  /** The creature that bare names belong to, where only one can be meant. */
  sheet?: CreatureSheet;
  /** Whether it was written for any creature, so that a stat or resource that this one lacks is no mistake. */
  anyone?: boolean;
  /** The stat being defined. Its own name can only mean a param. */
  defining?: string;
  /** Whether `value` has a meaning. */
  inBundle?: boolean;
  power?: PowerScope;
  /** The level that a spell is cast at. */
  slot?: number;
  /** In a power that a form lends: its owner, whose base stats stand for the user's. */
  form?: CreatureSheet;
  /** The group whose power this is. The steps of conditions and rules have none. */
  builder?: GroupBuilder;
}

export interface PowerScope {
  name: string;
  tags: Set<string>;
  weapon?: Named<Weapon>;
  enhancement: number;
  swing: number;
  /** The steps that last for as long as it is sustained. */
  sustained: KeyPath[];
  /** Whom it aims at, which its zones and its gains go by. */
  target?: Selector;
  /** Whether it, or a line of tactics, says whom it aims at. */
  namesTarget: boolean;
  /** As written. */
  catches?: number;
  /** As written: what `save ends` repeats, in rules that have no save for that. */
  save?: At<string>;
  /** A further end that the rules put to what it summons. */
  summonsUntil?: At<string>;
  /** How long the rules make its effects last, where nothing else says. */
  until?: At<string>;
  /** Whether its ongoing damage adds to that of the same power from another creature. */
  ongoingStacks?: boolean;
  ability(scope: Scope): Expr;
  /** Whether `ability` takes the place of this word here, as a finesse weapon's does of `str`. */
  standsIn?: (word: string, path: KeyPath) => boolean;
}

/** V8 gives each spread copy a shape of its own, which slows every read. So scopes are made only here. */
export function changed<Changes extends Partial<Scope>>(scope: Scope, changes: Changes): Scope & Changes {
  const { build, time, bare, sheet, anyone, defining, inBundle, power, slot, form, builder } = scope;
  return Object.assign({ build, time, bare, sheet, anyone, defining, inBundle, power, slot, form, builder }, changes);
}

export const powerScope = (
  name: string,
  { tags, weapon, enhancement }: Pick<PowerScope, "tags" | "weapon" | "enhancement">,
  ability: PowerScope["ability"],
): PowerScope => ({
  name,
  tags,
  weapon,
  enhancement,
  ability,
  swing: 0,
  sustained: [],
  target: undefined,
  namesTarget: false,
  catches: undefined,
  save: undefined,
  summonsUntil: undefined,
  until: undefined,
  standsIn: undefined,
});

export const setupScope = (build: Build): Scope => changed({ build, time: "setup", bare: "self" }, {});

export const baseScope = (build: Build, sheet?: CreatureSheet): Scope =>
  changed(setupScope(build), { time: "base", sheet });

export const fightScope = (build: Build, sheet?: CreatureSheet): Scope =>
  changed(setupScope(build), { time: "fight", sheet });

export function atBase(scope: Scope): Scope {
  const time = scope.sheet ? "base" : "setup";
  return scope.time === time ? scope : changed(scope, { time });
}

export const forAnyone = (scope: Scope): Scope => (scope.anyone ? scope : changed(scope, { anyone: true }));

export const inBundle = (scope: Scope): Scope => changed(scope, { inBundle: true });

export const outsidePower = (scope: Scope): Scope => changed(scope, { power: undefined });

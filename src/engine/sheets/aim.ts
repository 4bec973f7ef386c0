import { Unable } from "../codes.js";
import type { Evaluate } from "../formulas/evaluate.js";
import { PlacementCounts } from "../options/placement-counts.js";
import type { Expr, Selector, StepPlan } from "../program.js";
import { aidsTheDying } from "../program.js";
import { aboutTarget, allOf, clausesOf, Reads } from "./clauses.js";
import type { Power } from "./power.js";

/** Farther than any map is wide. */
const ANYWHERE = 500;

/** A melee power with this reach, in squares, gets to those who fly. */
const ALTITUDE = 6;

/** A power that only uses others, and a rider on a blow, go wherever those do. */
const barsOf = ({ plan: { range, roll, triggers, needsSight, facts } }: Power): number => {
  const strikes = triggers.length === 0 ? roll !== null || facts.hurts : roll?.kind === "attack";
  const staysLow = range.kind === "melee" && range.long < ALTITUDE && strikes;
  return Unable.Walls | (staysLow ? Unable.BeReached : 0) | (needsSight ? Unable.BeSeen | Unable.See : 0);
};

export const enum Favours {
  Other,
  Weakest,
  Nearest,
  /** A dying ally. */
  Fallen,
}

/** How a power, a line of tactics or a step picks its first target. */
export class Aim {
  // What every swing reads comes first, with a value, so that it shares a few cache lines.
  readonly isImpossible: boolean = false;
  /** The part of the aim's test that is tried once, before any target. */
  readonly gate: Evaluate | null = null;
  /** On a map: whether it is an area that has to be placed, and how far away its first target may be. */
  readonly isPlaced: boolean = false;
  readonly only: Selector["only"] = null;
  /** Whether the first target has any test to pass but range. */
  readonly hasTargetTest: boolean = false;
  /** Which creature is tried first, where that can be found quickly. */
  readonly favours: Favours = Favours.Other;
  readonly reach: number = 0;
  readonly isSingle: boolean = false;
  /** Whether the target is simply the weakest enemy, whom each side keeps cached. */
  readonly isWeakestEnemy: boolean = false;

  /** What could keep it from a target in this program, as bits of `Unable`. */
  readonly bars: number = 0;

  readonly enemies: boolean;
  readonly allies: boolean;
  readonly self: boolean;
  readonly pick: NonNullable<Selector["pick"]>;
  /** The part of the test that is tried on each candidate. */
  readonly filter: Evaluate | null = null;
  /** The parts of `filter` that read only how many an area catches, and those that do not read that. */
  readonly countTest: Evaluate | null = null;
  readonly targetTest: Evaluate | null = null;
  /** Whether the choice of target is random or has dice in its test. */
  readonly rollsDice: boolean = false;
  readonly countsTargets: boolean = false;
  /** Whether the filter says the same of each creature in an area. */
  readonly onlyCounts: boolean = false;
  /** An area that catches fewer than this cannot pass the test. */
  readonly leastTargets: number = 1;
  /** The selector that says which enemy to pick, if anything does. */
  readonly chooser: Selector | null;
  readonly heals: boolean;
  readonly isArea: boolean;
  /** Whether its power's range limits it. Of steps, that holds only for one that goes on to `another` target. */
  readonly keepsRange: boolean;
  /** Whether, on a map, it also takes the allies in its range: `each creature`, where that is no area. */
  readonly takesAllies: boolean;
  readonly needsNobody: boolean;
  private boundless: Aim | null = null;
  private withoutTest: Aim | null = null;
  private toNext: Aim | null = null;
  private known: PlacementCounts | null = null;

  constructor(
    readonly power: Power,
    readonly selector: Selector,
    private readonly line: Selector | null,
    private readonly tests: readonly (Expr | null)[],
    /** The step that aims; null for a power or a line of tactics. */
    readonly step: StepPlan | null = null,
    private readonly isBoundless = false,
  ) {
    const { range } = power.plan;
    this.heals = step === null ? power.base.facts.heals : aidsTheDying(step, power.sheet.group.plan.powers);
    const first = line ?? selector;
    this.isArea = step === null && range.area !== null;
    this.only =
      step === null && range.kind === "personal" && selector.most === 1 ? "self" : (first.only ?? selector.only);
    // A power that could take anyone goes for enemies, unless it heals.
    const friendly = !first.enemies || (this.heals && (first.allies || first.self));
    this.enemies = !friendly;
    this.allies = friendly && first.allies;
    this.self = friendly && first.self;
    this.pick = first.pick ?? selector.pick ?? "weakest";
    this.chooser =
      this.enemies && this.only === null ? ([first, selector].find(({ pick }) => pick !== null) ?? null) : null;
    this.isSingle = !this.isArea && (selector.only !== null || selector.most === 1);

    this.takesAllies = !this.isArea && !this.isSingle && selector.most === 0 && this.enemies && selector.allies;
    this.isPlaced = this.isArea && selector.most === 0 && this.only === null;
    this.needsNobody = power.base.facts.waitsForComers || (this.self && range.squares === 0);
    this.keepsRange = step === null || (selector.another && range.area === null && range.kind !== "personal");
    if (selector.within >= 0) this.reach = selector.within;
    else if (isBoundless || !this.keepsRange || range.kind === "personal") this.reach = ANYWHERE;
    else this.reach = range.area === null ? range.long : range.squares + range.area.size;

    const bars = step === null && this.only === null ? barsOf(power) : Unable.Walls;
    this.bars = this.only === "self" ? 0 : bars & power.sheet.group.battle.forbidden;

    const clauses = clausesOf(
      power.sheet,
      tests.filter((test) => test !== null),
    );
    this.isImpossible = clauses === null;
    this.rollsDice = this.pick === "random" || (clauses ?? []).some(({ reads }) => (reads & Reads.Dice) !== 0);
    if (clauses?.some(({ reads }) => (reads & (Reads.Target | Reads.Counts)) !== 0)) {
      const each = clauses.filter(({ reads }) => reads !== 0);
      const counts = each.filter(({ reads }) => reads === Reads.Counts);
      this.gate = allOf(clauses.filter(({ reads }) => reads === 0));
      this.filter = allOf(each);
      this.countsTargets = each.some(({ readsTargets }) => readsTargets);
      this.leastTargets = Math.max(...each.map(({ leastTargets }) => leastTargets));
      this.onlyCounts = counts.length === each.length;
      this.countTest = allOf(counts);
      this.targetTest = allOf(each.filter(({ reads }) => (reads & (Reads.Counts | Reads.Dice)) === 0));
    } else this.gate = allOf(clauses ?? []);
    const isOpen = this.only === null && this.enemies && power.sheet.group.battle.sides.length === 2;
    const favours = { weakest: Favours.Weakest, nearest: Favours.Nearest }[this.pick as string];
    this.favours =
      (isOpen ? favours : undefined) ?? (this.pick === "dying" && friendly ? Favours.Fallen : Favours.Other);
    this.hasTargetTest =
      this.filter !== null ||
      this.bars !== 0 ||
      selector.another ||
      selector.of === "target" ||
      selector.within >= 0 ||
      step !== null ||
      (power.sheet.unable & Unable.AttackCreator) !== 0;
    this.isWeakestEnemy =
      power.sheet.group.battle.sides.length === 2 &&
      power.sheet.group.battle.isMapless &&
      this.only === null &&
      this.enemies &&
      this.pick === "weakest" &&
      this.gate === null &&
      this.filter === null &&
      this.bars === 0 &&
      !this.isImpossible &&
      !selector.another &&
      (power.sheet.unable & Unable.AttackCreator) === 0;
  }

  /** This aim at any distance, once its gate has been passed. */
  anywhere(): Aim {
    const { power, selector, line, step } = this;
    this.boundless ??= new Aim(power, selector, line, this.filter === null ? [] : this.tests, step, true);
    return this.boundless;
  }

  /** This aim without its gate, which has just been passed. */
  ungated(): Aim {
    return this.gate === null || this.filter !== null ? this : this.unfiltered();
  }

  /** The aim for a power's later targets, which must meet its requirement but not its line's test. */
  onward(): Aim {
    if (this.toNext === null) {
      const { requires } = this.power.plan;
      const tests = requires === null ? [] : aboutTarget(requires);
      this.toNext = tests.length === 0 ? this.unfiltered() : new Aim(this.power, this.selector, this.line, tests);
    }
    return this.toNext;
  }

  /** This aim with no test, as for the rest of an area. */
  unfiltered(): Aim {
    this.withoutTest ??= this.linkUnfiltered();
    return this.withoutTest;
  }

  placementCounts(): PlacementCounts {
    const shared = this.unfiltered();
    shared.known ??= new PlacementCounts();
    return shared.known;
  }

  /** Lines that leave the choice to their power share its aim, and with it what is known of where its area could go. */
  private linkUnfiltered(): Aim {
    const { power, selector, line, step, isBoundless } = this;
    if (this !== power.aim && selector === power.plan.target && line === null && step === null && !isBoundless)
      return power.aim.unfiltered();
    return this.gate === null && this.filter === null && !this.isImpossible
      ? this
      : new Aim(power, selector, line, [], step, isBoundless);
  }
}

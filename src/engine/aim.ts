import { hasDice, refsOf, substitute } from "../dice/fold.js";
import { constant } from "../dice/formula.js";
import { type Evaluate, evaluator } from "./amount.js";
import { Unable } from "./codes.js";
import { heals, type Power } from "./power.js";
import type { Expr, Ref, Selector, Step } from "./program.js";

/** Farther than any map is wide. */
const ANYWHERE = 500;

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
  readonly isHopeless: boolean = false;
  /** Tested once, and tested on each candidate. At most one is set. */
  readonly gate: Evaluate | null = null;
  /** On a map: whether it is an area that has to be placed, and how far away its first target may be. */
  readonly isPlaced: boolean = false;
  readonly only: Selector["only"] = null;
  /** Whether that one has any test to pass but range. */
  readonly isPicky: boolean = false;
  /** Whether it is the weakest or the nearest of the other side's creatures that it tries first. */
  readonly favours: Favours = Favours.Other;
  readonly reach: number = 0;
  readonly isSingle: boolean = false;
  /** The usual choice, which each side keeps at hand. */
  readonly isWeakestEnemy: boolean = false;

  readonly enemies: boolean;
  readonly allies: boolean;
  readonly self: boolean;
  readonly pick: NonNullable<Selector["pick"]>;
  readonly filter: Evaluate | null = null;
  readonly countsTargets: boolean = false;
  /** Whether the filter says the same of each creature in an area. */
  readonly onlyCounts: boolean = false;
  /** An area that catches fewer than this cannot pass the test. */
  readonly leastTargets: number = 1;
  readonly heals: boolean;
  readonly isArea: boolean;
  readonly needsNobody: boolean;
  private boundless: Aim | null = null;
  private withoutTest: Aim | null = null;

  constructor(
    readonly power: Power,
    readonly selector: Selector,
    private readonly line: Selector | null,
    private readonly test: Expr | null,
    /** Where it is a step that aims. */
    readonly step: Step | null = null,
    private readonly isBoundless = false,
  ) {
    const { range } = power.plan;
    this.heals = step === null ? power.heals : heals(step, power.sheet.troop.plan.powers);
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
    this.isSingle = !this.isArea && (selector.only !== null || selector.most === 1);

    this.isPlaced = this.isArea && selector.most === 0 && this.only === null;
    this.needsNobody = power.makesAura || (this.self && range.squares === 0);
    if (selector.within >= 0) this.reach = selector.within;
    else if (isBoundless || step !== null || range.kind === "personal") this.reach = ANYWHERE;
    else this.reach = range.area === null ? range.long : range.squares + range.area.size;

    const folded = test && power.sheet.fold(test);
    if (folded?.op === "number") this.isHopeless = folded.value === 0;
    else if (folded) {
      const refs = refsOf(folded);
      this.countsTargets = refs.some((ref) => isTargets(ref));
      this.onlyCounts =
        this.countsTargets && !hasDice(folded) && refs.every((ref) => isCount(ref) || !readsTarget(ref));
      if (this.countsTargets) this.leastTargets = leastTargetsOf(folded);
      if (refs.some(readsTarget)) this.filter = evaluator(folded);
      else this.gate = evaluator(folded);
    }
    const isOpen = this.only === null && this.enemies && power.sheet.troop.battle.sides.length === 2;
    const favours = { weakest: Favours.Weakest, nearest: Favours.Nearest }[this.pick as string];
    this.favours =
      (isOpen ? favours : undefined) ?? (this.pick === "dying" && friendly ? Favours.Fallen : Favours.Other);
    this.isPicky =
      this.filter !== null ||
      selector.another ||
      selector.of === "target" ||
      selector.within >= 0 ||
      step !== null ||
      (power.sheet.unable & Unable.AttackCreator) !== 0;
    this.isWeakestEnemy =
      power.sheet.troop.battle.sides.length === 2 &&
      power.sheet.troop.battle.isMapless &&
      this.only === null &&
      this.enemies &&
      this.pick === "weakest" &&
      this.gate === null &&
      this.filter === null &&
      !this.isHopeless &&
      !selector.another &&
      (power.sheet.unable & Unable.AttackCreator) === 0;
  }

  /** The same at any distance, once its gate has been passed. */
  anywhere(): Aim {
    this.boundless ??= new Aim(
      this.power,
      this.selector,
      this.line,
      this.gate === null ? this.test : null,
      this.step,
      true,
    );
    return this.boundless;
  }

  /** For when its gate has just been passed. */
  ungated(): Aim {
    return this.gate === null ? this : this.unfiltered();
  }

  /** A power under way goes on whatever its test now says: to the rest of an area, or to the next target. */
  unfiltered(): Aim {
    if (this.gate === null && this.filter === null) return this;
    this.withoutTest ??= new Aim(this.power, this.selector, this.line, null, this.step, this.isBoundless);
    return this.withoutTest;
  }
}

const readsTarget = (ref: Ref): boolean => {
  if (ref.is === "count") return ref.selector.of === "target" || ref.selector.another;
  if (ref.is === "battle") return ref.what === "distance" || isCount(ref);
  return Object.values(ref).includes("target");
};

const isTargets = (ref: Ref): boolean => ref.is === "battle" && ref.what === "targets";

const isCount = (ref: Ref): boolean => isTargets(ref) || (ref.is === "battle" && ref.what === "bystanders");

const leastTargetsOf = (test: Expr): number => {
  for (let targets = 1; ; targets++) {
    const known = substitute(test, (ref): Expr => (isTargets(ref) ? constant(targets) : { op: "ref", ref }));
    if (known.op !== "number" || known.value !== 0 || targets === 20) return targets;
  }
};

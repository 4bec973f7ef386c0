// A creature's stats under some layers, and what they make of a formula.

import { substitute } from "../../dice/fold.js";
import { constant, roundDown } from "../../dice/formula.js";
import { remember } from "../../util/remember.js";
import { NEVER } from "../codes.js";
import { type Evaluate, evaluator } from "../formulas/evaluate.js";
import { Stack } from "../formulas/modifiers.js";
import type { Group } from "../group.js";
import { LimitError } from "../limit.js";
import type { Expr, Ref } from "../program.js";
import type { HeldBundle } from "./layer.js";
import type { Term } from "./term.js";

const NO_TERMS: Term[] = [];
/** In place of the formula of a stat that is a plain number. */
const UNUSED: Evaluate = () => 0;

/** A typed array takes far longer to make, and memory outside the heap that comes back late. Store only `| 0` in these. */
const wholeNumbers = (length: number): number[] => {
  const numbers = [];
  while (numbers.length < length) numbers.push(0);
  return numbers;
};

export class StatBlock {
  /** Values by stat. A `live` one depends on the moment, and has no value here. */
  readonly values: number[];
  readonly live: number[];
  readonly terms: Term[][] = [];
  /** Before modifiers: a number where that does not depend on the moment, and else `NEVER` and a formula. */
  readonly fixedBases: number[];
  readonly bases: Evaluate[] = [];
  /** By bundle: its value, or how many stack. */
  readonly has: number[];
  private readonly state: ("working" | "done")[] = [];

  constructor(
    private readonly group: Group,
    private readonly held: HeldBundle[],
  ) {
    const { bundles, stats } = group.battle.program;
    this.has = wholeNumbers(bundles.length);
    for (const { bundle, plan, frozen } of held) {
      const value = frozen[0].op === "number" ? frozen[0].value | 0 : 1;
      this.has[bundle] = plan.stacks ? this.has[bundle] + value : Math.max(this.has[bundle], value);
    }
    this.values = wholeNumbers(stats.length);
    this.fixedBases = wholeNumbers(stats.length);
    this.live = wholeNumbers(stats.length);
    for (let stat = 0; stat < stats.length; stat++) this.workOut(stat);
  }

  /** Puts in what is known about `self`. */
  fold(formula: Expr, frozen: Expr[] = []): Expr {
    if (formula.op === "number") return formula;
    const { isMapless, common } = this.group.battle;
    const known = common.get(formula);
    if (known !== undefined) return known;
    let isCommon = true;
    const folded = substitute(formula, (ref): Expr => {
      if (isMapless && needsMap(ref)) return constant(0);
      if (!isOwn(ref)) return { op: "ref", ref };
      isCommon = false;
      return this.read(ref, frozen) ?? { op: "ref", ref };
    });
    return isCommon ? remember(common, formula, folded) : folded;
  }

  /** What a name in a formula comes to. Null where it depends on the moment. */
  private read(ref: Ref, frozen: Expr[]): Expr | null {
    if (ref.is === "frozen") return this.fold(frozen[ref.index]);
    if (ref.is === "bundle")
      return ref.by === null || this.has[ref.bundle] === 0 ? constant(this.has[ref.bundle]) : null;
    if (ref.is !== "stat") return constant(+this.group.plan.hero);
    this.workOut(ref.stat);
    return this.live[ref.stat] === 0 ? constant(this.values[ref.stat]) : null;
  }

  private workOut(stat: number): void {
    if (this.state[stat] === "done") return;
    if (this.state[stat] === "working") {
      const name = this.group.battle.program.stats[stat];
      throw new LimitError(`a modifier to ${name} depends on ${name} itself; make it depend on something else`);
    }
    this.state[stat] = "working";
    const base = this.fold(this.group.plan.stats[stat]);
    const terms = this.termsOf(stat);
    this.bases[stat] = base.op === "number" ? UNUSED : evaluator(base);
    this.fixedBases[stat] = base.op === "number" ? roundDown(base.value) | 0 : NEVER;
    this.terms[stat] = terms;
    if (base.op !== "number" || !terms.every((term) => term.isFixed)) this.live[stat] = 1;
    else
      this.values[stat] =
        terms === NO_TERMS ? this.fixedBases[stat] : Stack.fixed(terms).apply(this.fixedBases[stat]) | 0;
    this.state[stat] = "done";
  }

  private termsOf(stat: number): Term[] {
    let terms = NO_TERMS;
    for (const { plan, frozen, creator } of this.held) {
      for (const modifier of plan.modifiers) {
        if (modifier.stat !== stat) continue;
        const term = this.group.battle.terms.of(modifier, (formula) => this.fold(formula, frozen), creator);
        if (term !== null) terms = [...terms, term];
      }
    }
    return terms;
  }
}

/** Whether a name's value can differ between stat blocks. */
const isOwn = (ref: Ref): boolean =>
  ref.is === "frozen" ||
  ((ref.is === "stat" || ref.is === "bundle" || (ref.is === "state" && ref.state === "hero")) && ref.who === "self");

const MAP_WORDS = [
  "flanking",
  "opportunity",
  "cover",
  "screened",
  "increments",
  "threatened",
  "moved",
  "bystanders",
  "map",
];

const needsMap = (ref: Ref): boolean =>
  MAP_WORDS.includes("what" in ref ? ref.what : ref.is === "state" ? ref.state : "");

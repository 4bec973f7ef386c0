// A test taken apart at each `and`, so that each clause is tried no more often than what it reads calls for.

import { bounds } from "../../dice/bounds.js";
import { isDice, refsOf, someNode, substitute } from "../../dice/fold.js";
import { constant } from "../../dice/formula.js";
import { remember } from "../../util/remember.js";
import { both, type Evaluate, evaluator } from "../formulas/evaluate.js";
import { MOST_CREATURES } from "../limit.js";
import type { Expr, Ref } from "../program.js";
import { asksAbout } from "../program.js";
import type { Sheet } from "./sheet.js";

export const enum Reads {
  Target = 1,
  /** `targets` or `bystanders`. */
  Counts = 2,
  /** A stat whose modifiers may ask about the target. */
  Stat = 4,
  Dice = 8,
}

const MOST_TARGETS_TRIED = 20;

export class TestClause {
  readonly holds: Evaluate;
  readonly reads: number;
  readonly readsTargets: boolean;
  /** An area that catches fewer than this cannot pass it. */
  readonly leastTargets: number;

  constructor(formula: Expr) {
    const refs = refsOf(formula);
    this.holds = evaluator(formula);
    this.reads = refs.reduce((reads, ref) => reads | readsOf(ref), someNode(formula, isRoll) ? Reads.Dice : 0);
    this.readsTargets = refs.some((ref) => ref.is === "battle" && ref.what === "targets");
    this.leastTargets = this.readsTargets ? leastTargetsOf(formula) : 1;
  }
}

const clauses = new WeakMap<Expr, TestClause>();

/** The clauses of some tests that a sheet does not settle, or null where one can never hold. */
export const clausesOf = (sheet: Sheet, tests: readonly Expr[]): TestClause[] | null => {
  const open: TestClause[] = [];
  for (const part of tests.some(keepsItsOrder) ? [tests.reduce(joined)] : tests.flatMap(partsOf)) {
    const formula = sheet.stats.fold(part);
    if (formula.op !== "number") open.push(clauses.get(formula) ?? remember(clauses, formula, new TestClause(formula)));
    else if (formula.value === 0) return null;
  }
  return open;
};

/** The parts of a test that ask about its target. */
export const aboutTarget = (test: Expr): Expr[] =>
  (keepsItsOrder(test) ? [test] : partsOf(test)).filter((part) =>
    refsOf(part).some((ref) => readsOf(ref) === Reads.Target),
  );

export const allOf = (some: TestClause[]): Evaluate | null =>
  some.length === 0 ? null : some.map(({ holds }) => holds).reduceRight((rest, first) => both(first, rest));

const joined = (left: Expr, right: Expr): Expr => ({ op: "and", left, right });

const partsOf = (test: Expr): Expr[] => (test.op === "and" ? [...partsOf(test.left), ...partsOf(test.right)] : [test]);

const isRoll = (node: Expr): boolean => node.op === "dice";

/** Dice are rolled, and a division is made, only if what stands before them holds. */
const keepsItsOrder = (test: Expr): boolean =>
  someNode(test, (node) => isRoll(node) || (node.op === "/" && node.right.op !== "number"));

const readsOf = (ref: Ref): number => {
  if (ref.is === "count") return ref.selector.of === "target" || ref.selector.another ? Reads.Target : 0;
  if (ref.is !== "battle") return asksAbout(ref, "target") ? Reads.Target : +(ref.is === "stat") * Reads.Stat;
  if (ref.what === "distance") return Reads.Target;
  return ref.what === "targets" || ref.what === "bystanders" ? Reads.Counts : 0;
};

/** From 0 up to as many as there can be. */
const ANY_COUNT: Expr = {
  op: "-",
  left: { op: "dice", count: constant(1), sides: constant(MOST_CREATURES), rules: {} },
  right: constant(1),
};

const leastTargetsOf = (test: Expr): number => {
  for (let targets = 1; targets < MOST_TARGETS_TRIED; targets++) {
    const known = substitute(test, (ref): Expr => {
      if (readsOf(ref) !== Reads.Counts) return { op: "ref", ref };
      return ref.is === "battle" && ref.what === "targets" ? constant(targets) : ANY_COUNT;
    });
    if (!isDice(known) || bounds(known).some((bound) => bound !== 0)) return targets;
  }
  return MOST_TARGETS_TRIED;
};

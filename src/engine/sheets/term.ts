import { hasDice, refsOf } from "../../dice/fold.js";
import { reserve } from "../../util/caches.js";
import { remember } from "../../util/remember.js";
import type { Fighter } from "../fighter.js";
import { Amount } from "../formulas/amount.js";
import { type Evaluate, evaluator } from "../formulas/evaluate.js";
import type { Expr, Modifier } from "../program.js";
import { Bytes } from "./bytes.js";

/** A modifier as one creature bears it. Equal terms are one object. */
export class Term {
  readonly kind: Modifier["kind"];
  readonly test: Evaluate | null;
  readonly amount: Amount;
  readonly rolls: boolean;
  /** Whether the term asks about the tags of the power that it is for. */
  readonly readsTags: boolean;

  constructor(
    readonly id: number,
    readonly modifier: Modifier,
    readonly condition: Expr | null,
    amount: Expr,
    readonly creator: Fighter | null,
  ) {
    this.kind = modifier.kind;
    this.test = condition === null ? null : evaluator(condition);
    this.amount = new Amount(amount);
    this.rolls = hasDice(amount);
    this.readsTags = [amount, condition ?? amount].some((formula) => refsOf(formula).some(({ is }) => is === "tag"));
  }

  get isFixed(): boolean {
    return this.test === null && this.amount.isFixed;
  }
}

export class Terms {
  private readonly known = new Map<Modifier, Map<string, Term>>();
  private readonly texts = new WeakMap<Expr, string>();
  private made = 0;

  /** A modifier's term. Null where its test can never hold. */
  of(
    modifier: Modifier,
    fold: (formula: Expr) => Expr,
    creator: Fighter | null,
    condition = modifier.if,
    written = modifier.amount,
  ): Term | null {
    const folded = condition === null ? null : fold(condition);
    if (folded?.op === "number" && folded.value === 0) return null;
    const test = folded?.op === "number" ? null : folded;
    const amount = fold(written);
    const key = `${creator?.id} ${this.textOf(amount)} ${test && this.textOf(test)}`;
    const terms = this.known.get(modifier) ?? remember(this.known, modifier, new Map<string, Term>());
    if (terms.has(key)) return terms.get(key) ?? null;
    reserve(Bytes.Term);
    return remember(terms, key, new Term(++this.made, modifier, test, amount, creator));
  }

  forget(): void {
    this.known.clear();
  }

  private textOf(formula: Expr): string | number {
    if (formula.op === "number") return formula.value;
    return this.texts.get(formula) ?? remember(this.texts, formula, JSON.stringify(formula));
  }
}

import { roundDown } from "../../dice/formula.js";
import type { Battle } from "../battle.js";
import { NEVER } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { DEEPEST_TRIGGER, LimitError } from "../limit.js";
import type { Term } from "../sheets/term.js";
import type { Amount } from "./amount.js";

export const enum RollFlag {
  Advantage = 1,
  Disadvantage = 2,
  Succeed = 4,
  Fail = 8,
  Critical = 16,
  /** A bonus that counts as advantage. */
  Edge = 32,
  /** A multiplier or a bound. */
  Scales = 64,
}

/** 1 with advantage, -1 with disadvantage. */
export const edgeOf = (flags: number): number => (flags & RollFlag.Advantage) - ((flags & RollFlag.Disadvantage) >> 1);

/** Stacks the modifiers that apply to one number. */
export class Stack {
  readonly terms: Term[] = [];
  readonly values: number[] = [];
  size = 0;
  flags = 0;
  /** Whether the modifiers' dice are rolled once for all the targets of an area. */
  isShared = false;

  /** The stack of terms that are all fixed. */
  static fixed(terms: Term[], amountOf = (term: Term) => term.amount): Stack {
    const stack = new Stack();
    for (const term of terms) stack.push(term, amountOf(term).fixed);
    return stack;
  }

  /** Adds the terms whose tests hold. `critical` is the multiplier, where they join a crit's damage. */
  gather(b: Battle, terms: Term[], self: Fighter, target: Fighter, critical: number): void {
    for (let i = 0; i < terms.length; i++) {
      const term = terms[i];
      if (term.creator !== null) this.considerFor(b, term, self, target, critical);
      else if (term.test === null || term.test(b, self, target) !== 0) this.take(b, term, self, target, critical);
    }
  }

  private considerFor(b: Battle, term: Term, self: Fighter, target: Fighter, critical: number): void {
    const { creator } = b;
    b.creator = term.creator;
    if (term.test === null || term.test(b, self, target) !== 0) this.take(b, term, self, target, critical);
    b.creator = creator;
  }

  private take(b: Battle, term: Term, self: Fighter, target: Fighter, critical: number): void {
    const amount = critical > 0 ? criticalAmount(b, term, critical) : term.amount;
    this.push(term, term.rolls ? this.roll(b, term, amount, self, target) : amount.exact(b, self, target));
  }

  /** Rolls a modifier's dice. A roll that is judged again after an interrupt keeps the ones that it had. */
  private roll(b: Battle, { modifier }: Term, amount: Amount, self: Fighter, target: Fighter): number {
    const kept = this.isShared && amount.table !== null ? b.once : b.event.depth === 0 ? null : b.event.kept;
    // Each of several stacking dice is its own.
    return kept === null || modifier.source === 0
      ? amount.roll(b, self, target)
      : kept.roll(b, modifier, amount, self, target);
  }

  /** The modified number. Flat modifiers come first, then multipliers, then the rounding. */
  apply(base: number): number {
    if (this.size === 0) return base;
    const total = base + this.sum();
    return (this.flags & RollFlag.Scales) === 0 ? total | 0 : this.scale(total);
  }

  sum(): number {
    let sum = 0;
    for (let i = 0; i < this.size; i++) {
      if (this.terms[i].kind === "add" && this.beatenBy(i) < 0) sum += roundDown(this.values[i]);
    }
    return sum;
  }

  scale(total: number): number {
    // The `+` tells V8 that `total` is a number, which it then need not box.
    let scaled = +total;
    let least = -Infinity;
    let most = Infinity;
    for (let i = 0; i < this.size; i++) {
      const { kind } = this.terms[i];
      if (kind === "multiply" && this.beatenBy(i) < 0) scaled *= this.values[i];
      else if (kind === "atLeast") least = Math.max(least, this.values[i]);
      else if (kind === "atMost") most = Math.min(most, this.values[i]);
    }
    return roundDown(Math.min(most, Math.max(least, scaled))) | 0;
  }

  /** The term that suppresses this one, or -1. */
  beatenBy(index: number): number {
    if (this.size === 1) return -1;
    const rival = this.beatenAtSource(index);
    const { type, bonusStacks, penaltyStacks, kind } = this.terms[index].modifier;
    if (rival >= 0 || type === 0 || kind !== "add") return rival;
    const isBonus = this.values[index] > 0;
    for (let i = 0; i < this.size; i++) {
      const other = this.terms[i];
      if (other.kind === "ignore" && isBonus && this.values[i] === type) return i;
      if ((isBonus ? bonusStacks : penaltyStacks) || other.modifier.type !== type) continue;
      if (this.outweighs(i, index) && this.beatenAtSource(i) < 0) return i;
    }
    return -1;
  }

  private beatenAtSource(index: number): number {
    const { source } = this.terms[index].modifier;
    if (source === 0) return -1;
    for (let i = 0; i < this.size; i++) {
      if (this.terms[i].modifier.source === source && this.outweighs(i, index)) return i;
    }
    return -1;
  }

  /** Whether `a` is a greater bonus, or a greater penalty, than `b`; the earlier wins a tie. */
  private outweighs(a: number, b: number): boolean {
    const { kind } = this.terms[b];
    if (a === b || this.terms[a].kind !== kind) return false;
    const neutral = kind === "multiply" ? 1 : 0;
    const x = this.values[a] - neutral;
    const y = this.values[b] - neutral;
    return x === y ? a < b : y > 0 ? x > y : y < 0 && x < y;
  }

  private push(term: Term, value: number): void {
    this.terms[this.size] = term;
    this.values[this.size++] = value;
    if (term.kind === "add") this.flags |= term.modifier.isAdvantage && value > 0 ? RollFlag.Edge : 0;
    else if (term.kind === "advantage") this.flags |= RollFlag.Advantage;
    else if (term.kind === "disadvantage") this.flags |= RollFlag.Disadvantage;
    else if (term.kind === "succeed") this.flags |= RollFlag.Succeed;
    else if (term.kind === "fail") this.flags |= RollFlag.Fail;
    else if (term.kind === "critical") this.flags |= RollFlag.Critical;
    else this.flags |= RollFlag.Scales;
  }
}

/** A crit treats a flat bonus as part of the blow, and bonus dice as extra dice. */
export const criticalAmount = (b: Battle, term: Term, multiplier: number): Amount =>
  term.kind === "add" ? term.amount.critical(b, multiplier, term.rolls ? "bonus dice" : "normal") : term.amount;

/** A stack to fill, read and close. They nest, since a modifier's test may read another modified stat. */
export const openStack = (b: Battle): Stack => {
  if (b.stacking === b.stacks.length) {
    if (b.stacking === DEEPEST_TRIGGER) throw new LimitError("a modifier depends on the stat that it changes");
    b.stacks.push(new Stack());
  }
  const stack = b.stacks[b.stacking++];
  stack.size = 0;
  stack.flags = 0;
  return stack;
};

export const closeStack = (b: Battle): void => {
  b.stacking--;
};

/** `base` with the terms that apply at this moment. */
export const modified = (b: Battle, base: number, terms: Term[], self: Fighter, other: Fighter): number => {
  if (terms.length === 0) return base;
  const stack = openStack(b);
  stack.gather(b, terms, self, other, 0);
  closeStack(b);
  return stack.apply(base);
};

export const baseOf = (b: Battle, f: Fighter, stat: number, other: Fighter): number => {
  const base = f.sheet.fixedBases[stat];
  return base === NEVER ? roundDown(f.sheet.stats.bases[stat](b, f, other)) | 0 : base;
};

export const statNow = (b: Battle, f: Fighter, stat: number, other: Fighter): number => {
  const sheet = f.sheet;
  if (sheet.live[stat] === 0) return sheet.values[stat];
  return modified(b, baseOf(b, f, stat, other), sheet.terms[stat], f, other);
};

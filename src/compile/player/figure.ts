// A creature as the player imagines it, and what formulas come to on average before any die is rolled.
import { mean } from "../../dice/distribution.js";
import { applyBinary, applyUnary, rowAt, someNode } from "../../dice/fold.js";
import { constant } from "../../dice/formula.js";
import type { Bundle, Expr, Group, Modifier, Power, Program, Ref } from "../../engine/program.js";

/** The chance given to a test that only the fight can answer. */
const TOSS_UP = 0.5;
/** How often a creature has advantage or crits. In melee it flanks twice as often. */
const NOW_AND_THEN = 0.2;

export interface Borne {
  index: number;
  bundle: Bundle;
  value: number;
  creator: Figure;
}

export interface View {
  self: Figure;
  target: Figure;
  power?: Power;
  borne?: Borne;
  /** Whether an enemy stands next to `self`. */
  threatened?: boolean;
}

export class Figure {
  readonly borne: Borne[] = [];
  private readonly stats = new Map<number, number>();
  private readonly bases: number[] = [];
  private health?: number;

  constructor(
    readonly program: Program,
    readonly group: Group,
  ) {
    for (const trait of group.traits) this.bear(trait, 1, this);
  }

  /** The same creature under some more conditions. */
  with(bundles: { bundle: number; value: number }[], creator: Figure): Figure {
    const changed = new Figure(this.program, this.group);
    changed.borne.splice(0, Infinity, ...this.borne);
    for (const { bundle, value } of bundles) if (!this.isImmune(bundle)) changed.bear(bundle, value, creator);
    return changed;
  }

  private bear(first: number, value: number, creator: Figure): void {
    for (const index of [first, ...this.program.bundles[first].includes])
      if (!this.has(index)) this.borne.push({ index, bundle: this.program.bundles[index], value, creator });
  }

  has(index: number): boolean {
    return this.borne.some((each) => each.index === index);
  }

  isImmune(index: number): boolean {
    return this.borne.some(({ bundle }) => bundle.immune.bundles.includes(index));
  }

  shrugsOff({ tags }: Power): boolean {
    return this.borne.some(({ bundle }) => bundle.immune.tags.some((tag) => tags.includes(tag)));
  }

  get hp(): number {
    if (this.health === undefined) {
      this.health = 1;
      this.health = Math.max(1, average(this.group.hp, { self: this, target: this }));
    }
    return this.health;
  }

  base(stat: number): number {
    if (stat < 0) return 0;
    this.bases[stat] ??= Math.floor(average(this.group.stats[stat], { self: this, target: this }));
    return this.bases[stat];
  }

  stat(stat: number): number {
    let value = this.stats.get(stat);
    if (value === undefined) {
      // A modifier may ask about the stat that it changes.
      this.stats.set(stat, this.base(stat));
      value = changed(this.stats.get(stat) ?? 0, changesTo(stat, { self: this, target: this }));
      this.stats.set(stat, value);
    }
    return value;
  }
}

/** What modifiers do to a stat, each weighed by how likely it is to apply. */
export interface Changes {
  add: number;
  times: number;
  least: number;
  most: number;
  /** From -1 for disadvantage to 1 for advantage. */
  edge: number;
  /** From -1 for certain failure to 1 for certain success. */
  fate: number;
  critical: number;
}

export const changed = (base: number, { add, times, least, most }: Changes): number =>
  Math.min(most, Math.max(least, (base + add) * times));

export function changesTo(stat: number, view: View, own: Modifier[] = []): Changes {
  const sum: Changes = { add: 0, times: 1, least: -Infinity, most: Infinity, edge: 0, fate: 0, critical: 0 };
  const take = ({ kind, amount, if: test }: Modifier, seen: View) => {
    const odds = chance(test, seen);
    if (odds === 0) return;
    if (kind === "add") sum.add += odds * average(amount, seen);
    else if (kind === "multiply") sum.times *= 1 + odds * (average(amount, seen) - 1);
    else if (kind === "atLeast" && odds > TOSS_UP) sum.least = Math.max(sum.least, average(amount, seen));
    else if (kind === "atMost" && odds > TOSS_UP) sum.most = Math.min(sum.most, average(amount, seen));
    else if (kind === "advantage" || kind === "disadvantage") sum.edge += kind === "advantage" ? odds : -odds;
    else if (kind === "succeed" || kind === "fail") sum.fate += kind === "succeed" ? odds : -odds;
    else if (kind === "critical") sum.critical = Math.max(sum.critical, odds);
  };
  for (const borne of view.self.borne)
    for (const modifier of borne.bundle.modifiers) if (modifier.stat === stat) take(modifier, { ...view, borne });
  for (const modifier of own) if (modifier.stat === stat) take(modifier, view);
  return sum;
}

/** The same moment, as the other party sees it. */
export const reversed = ({ self, target, power }: View): View => ({ self: target, target: self, power });

function read(ref: Ref, view: View): number {
  const { self, target, power, borne } = view;
  const who = (name: string) =>
    name === "target" || name === "victim" ? target : name === "creator" ? (borne?.creator ?? target) : self;
  switch (ref.is) {
    case "stat":
      return who(ref.who).stat(ref.stat);
    case "bundle":
      return who(ref.who).borne.find(({ index }) => index === ref.bundle)?.value ?? 0;
    case "counter":
      return who(ref.who).group.counters.find(({ counter }) => counter === ref.counter)?.size ?? 0;
    case "same":
      return +(who(ref.who).group === who(ref.other).group);
    case "tag":
      return +(power?.tags.includes(ref.tag) ?? false);
    case "frozen": {
      if (!borne || ref.index === 0) return borne?.value ?? 1;
      return average(borne.bundle.frozen[ref.index - 1], { self: borne.creator, target: self, borne });
    }
    case "state":
      if (ref.state === "hp" || ref.state === "maxHp") return who(ref.who).hp;
      if (ref.state === "hero") return +who(ref.who).group.hero;
      if (ref.state === "ally") return +(who(ref.who).group.side === self.group.side);
      if (ref.state === "threatened") return +(view.threatened ?? false);
      if (["bloodied", "targeted", "takesOngoing"].includes(ref.state)) return TOSS_UP;
      return +["standing", "active", "turns"].includes(ref.state);
    case "event":
      if (ref.what === "adjacent") return +(power?.range.kind === "melee");
      if (ref.what === "flanking") return power?.range.kind === "melee" ? 2 * NOW_AND_THEN : 0;
      return ref.what === "advantage" || ref.what === "critical" ? NOW_AND_THEN : 0;
    case "battle":
      return +(ref.what === "round" || ref.what === "targets");
    case "count":
    case "pool":
      return 1;
    default:
      return 0;
  }
}

const isOpen = (node: Expr): boolean =>
  node.op === "dice" ||
  (node.op === "ref" &&
    (["count", "pool", "counter", "battle"].includes(node.ref.is) ||
      (node.ref.is === "state" && ["hp", "attacks", "turns", "moved"].includes(node.ref.state)) ||
      (node.ref.is === "event" && ["damage", "margin", "natural"].includes(node.ref.what))));

/** Whether it is a stat that dice have just been added to. */
function isRolled(node: Expr, { self }: View): boolean {
  if (node.op !== "ref" || node.ref.is !== "stat" || node.ref.who !== "self") return false;
  const { stat } = node.ref;
  const hasDice = (amount: Expr) => someNode(amount, ({ op }) => op === "dice");
  return self.borne.some(({ bundle }) =>
    bundle.modifiers.some((each) => each.stat === stat && [each.amount, ...bundle.frozen].some(hasDice)),
  );
}

/** How likely a test is to hold. */
export const chance = (test: Expr | null, view: View): number =>
  test === null ? 1 : Math.min(1, Math.abs(average(test, view)));

export function average(expr: Expr, view: View): number {
  switch (expr.op) {
    case "number":
      return expr.value;
    case "ref":
      return read(expr.ref, view);
    case "dice": {
      const [count, sides] = [expr.count, expr.sides].map((each) => Math.floor(average(each, view)));
      if (count < 1 || sides < 1) return 0;
      const isPlain = expr.count.op !== "number" || expr.sides.op !== "number" || Object.keys(expr.rules).length === 0;
      return isPlain ? (count * (sides + 1)) / 2 : mean({ ...expr, count: constant(count), sides: constant(sides) });
    }
    case "table":
      return average(rowAt(expr.rows, average(expr.at, view)).formula, view);
    case "not":
      return 1 - chance(expr.of, view);
    case "negate":
    case "floor":
    case "ceil":
      return applyUnary(expr.op, average(expr.of, view));
    case "and":
      return chance(expr.left, view) * chance(expr.right, view);
    case "or":
      return 1 - (1 - chance(expr.left, view)) * (1 - chance(expr.right, view));
    default: {
      if (["<", "<=", "==", "!="].includes(expr.op) && someNode(expr, (node) => isOpen(node) || isRolled(node, view)))
        return TOSS_UP;
      const right = average(expr.right, view);
      return expr.op === "/" && right === 0 ? 0 : applyBinary(expr.op, average(expr.left, view), right);
    }
  }
}

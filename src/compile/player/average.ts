// What formulas and modifiers come to on average, before any die is rolled.
import { mean } from "../../dice/distribution.js";
import { applyBinary, applyUnary, hasDice, rowAt, someNode } from "../../dice/fold.js";
import { constant } from "../../dice/formula.js";
import type { Expr, Modifier, PowerPlan, Ref, State, Who } from "../../engine/program.js";
import type { Borne, Combatant } from "./figure.js";

/** The chance given to a test that only the fight can answer. */
const TOSS_UP = 0.5;
/** How often a creature has advantage or crits. In melee it flanks twice as often. */
const NOW_AND_THEN = 0.2;

/** The moment in which a formula is read. */
export interface View {
  self: Combatant;
  target: Combatant;
  power: PowerPlan | undefined;
  /** Whether an enemy stands next to `self`. */
  threatened: boolean;
  /** The condition that the formula is part of. */
  borne: Borne | undefined;
}

/** Views are read very often, which is several times quicker if all are made here, in one shape. */
export const viewOf = (
  self: Combatant,
  target: Combatant,
  power?: PowerPlan,
  threatened = false,
  borne?: Borne,
): View => ({
  self,
  target,
  power,
  threatened,
  borne,
});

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

function take(sum: Changes, { kind, amount, if: test }: Modifier, view: View): void {
  const odds = chance(test, view);
  if (odds === 0) return;
  if (kind === "add") sum.add += odds * average(amount, view);
  else if (kind === "multiply") sum.times *= 1 + odds * (average(amount, view) - 1);
  else if (kind === "atLeast" && odds > TOSS_UP) sum.least = Math.max(sum.least, average(amount, view));
  else if (kind === "atMost" && odds > TOSS_UP) sum.most = Math.min(sum.most, average(amount, view));
  else if (kind === "advantage" || kind === "disadvantage") sum.edge += kind === "advantage" ? odds : -odds;
  else if (kind === "succeed" || kind === "fail") sum.fate += kind === "succeed" ? odds : -odds;
  else if (kind === "critical") sum.critical = Math.max(sum.critical, odds);
}

/** `own` are the modifiers of the power that is being used. */
export function changesTo(stat: number, view: View, own?: Modifier[]): Changes {
  const { self, target, power, threatened } = view;
  const sum: Changes = { add: 0, times: 1, least: -Infinity, most: Infinity, edge: 0, fate: 0, critical: 0 };
  for (const { modifier, borne } of self.modifiers(stat))
    take(sum, modifier, viewOf(self, target, power, threatened, borne));
  if (own) for (const modifier of own) if (modifier.stat === stat) take(sum, modifier, view);
  return sum;
}

/** The same moment, as the other party sees it. */
export const reversed = ({ self, target, power }: View, borne?: Borne): View =>
  viewOf(target, self, power, false, borne);

const cast = (who: Who, { self, target, borne }: View): Combatant =>
  who === "target" || who === "victim" ? target : who === "creator" ? (borne?.creator ?? target) : self;

function stateOf(state: State, figure: Combatant, view: View): number {
  if (state === "hp" || state === "maxHp") return figure.hp;
  if (state === "hero") return +figure.group.hero;
  if (state === "ally") return +(figure.group.side === view.self.group.side);
  if (state === "threatened") return +view.threatened;
  if (state === "bloodied" || state === "targeted" || state === "takesOngoing") return TOSS_UP;
  return +(state === "standing" || state === "active" || state === "turns");
}

function read(ref: Ref, view: View): number {
  const { self, power, borne } = view;
  switch (ref.is) {
    case "stat":
      return cast(ref.who, view).stat(ref.stat);
    case "bundle":
      return cast(ref.who, view).borne.find(({ index }) => index === ref.bundle)?.value ?? 0;
    case "counter":
      return cast(ref.who, view).group.counters.find(({ counter }) => counter === ref.counter)?.size ?? 0;
    case "same":
      return +(cast(ref.who, view).group === cast(ref.other, view).group);
    case "tag":
      return +(power?.tags.includes(ref.tag) ?? false);
    case "frozen":
      if (!borne || ref.index === 0) return borne?.value ?? 1;
      return average(borne.bundle.frozen[ref.index - 1], viewOf(borne.creator, self, undefined, false, borne));
    case "state":
      return stateOf(ref.state, cast(ref.who, view), view);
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

const SHIFTING = new Set(["count", "pool", "counter", "battle"]);
const SHIFTING_STATES = new Set(["hp", "attacks", "turns", "moved"]);
const ROLLED_FACTS = new Set(["damage", "margin", "natural"]);

/** Whether only the fight can tell what a part of a formula is. So it is with a stat that dice are added to. */
function isOpen(node: Expr, self: Combatant): boolean {
  if (node.op !== "ref") return node.op === "dice";
  const { ref } = node;
  if (ref.is === "state") return SHIFTING_STATES.has(ref.state);
  if (ref.is === "event") return ROLLED_FACTS.has(ref.what);
  if (ref.is !== "stat") return SHIFTING.has(ref.is);
  return (
    ref.who === "self" &&
    self
      .modifiers(ref.stat)
      .some(({ modifier, borne }) => hasDice(modifier.amount) || borne.bundle.frozen.some(hasDice))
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
      const count = Math.floor(average(expr.count, view));
      const sides = Math.floor(average(expr.sides, view));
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
    case "and": {
      const first = chance(expr.left, view);
      return first === 0 ? 0 : first * chance(expr.right, view);
    }
    case "or":
      return 1 - (1 - chance(expr.left, view)) * (1 - chance(expr.right, view));
    case "<":
    case "<=":
    case "==":
    case "!=":
      if (someNode(expr, (node) => isOpen(node, view.self))) return TOSS_UP;
      break;
  }
  const right = average(expr.right, view);
  return expr.op === "/" && right === 0 ? 0 : applyBinary(expr.op, average(expr.left, view), right);
}

// A creature's priority list, and following it.

import { Aim } from "./aim.js";
import type { Battle } from "./battle.js";
import { canPay, FREE, firstAffordable, isAmong, type Price, poolsOf } from "./budget.js";
import { Status, Unable } from "./codes.js";
import { pay, priceOf } from "./costs.js";
import { removeEffects } from "./effects.js";
import type { Fighter } from "./fighter.js";
import type { Board } from "./grid/board.js";
import { closeIn, engage } from "./grid/engage.js";
import { offerOpportunities } from "./grid/opportunity.js";
import { speedOf } from "./grid/walk.js";
import { MOST_STEPS } from "./limit.js";
import type { Power } from "./power.js";
import type * as Plan from "./program.js";
import { remember } from "./remember.js";
import type { Sheet } from "./sheet.js";
import { sustainTarget } from "./sustain.js";
import { chooseTarget } from "./targets.js";
import { usePower } from "./use.js";

/** A line of tactics that a creature with some sheet could take. */
export class Line {
  readonly power: Power;
  readonly from: Plan.Line["from"];
  /** Its price, where it has one way to pay, nothing else to spend, no effect to hang on, no map and no recorder; else -1. */
  readonly price: number;
  /** The pools that it and the lines below it are paid from. */
  readonly pools: number;

  constructor(
    readonly id: number,
    readonly aim: Aim,
    plan: Plan.Line,
    /** From 1. */
    readonly number: number,
    readonly next: Line | null,
  ) {
    const { power } = aim;
    const { sustains, grantedBy } = power.plan;
    this.power = power;
    this.from = plan.from;
    const isSimple =
      power.sheet.troop.battle.isMapless &&
      power.sheet.troop.battle.log === null &&
      power.prices?.next === null &&
      power.cost === null &&
      sustains < 0 &&
      grantedBy < 0;
    this.price = isSimple ? (power.prices?.amount ?? -1) : -1;
    this.pools = poolsOf(power.prices) | (next?.pools ?? 0);
  }
}

/** The first of the lines that this sheet leaves open. Sheets share what they can of the list. */
export const linkLines = (sheet: Sheet): Line | null => {
  const { battle, plan: group } = sheet.troop;
  return group.tactics.reduceRight<Line | null>((next, plan, i) => {
    const { triggers, offTurn, target, requires } = group.powers[plan.power];
    if (triggers.length > 0 || offTurn || !sheet.troop.blueprint(plan.power).isUsableWith(sheet)) return next;
    const power = sheet.power(plan.power);
    power.aims[i] ??= new Aim(power, target, plan.target, [requires, plan.if]);
    const aim = power.aims[i];
    if (aim.isHopeless) return next;
    const key = `${i} ${next?.id}`;
    return power.lines.get(key) ?? remember(power.lines, key, new Line(battle.lines++, aim, plan, i + 1, next));
  }, null);
};

/** Takes the first line that it can, and starts again from the top, until none applies. */
export const followTactics = (b: Battle, f: Fighter): void => {
  let line = f.sheet.lines;
  while (line !== null && ((f.budget | FREE) & line.pools) !== 0) {
    const { price } = line;
    const { sheet } = f;
    let target: Fighter | null = null;
    if (price < 0) target = claim(b, f, line);
    else if (canPay(f.budget, price)) target = chooseTarget(b, f, line.aim, f);
    if (target === null) line = price < 0 && b.isThwarted === true ? recover(b, f) : line.next;
    else {
      if (price > 0) f.budget = (f.budget - price) | 0;
      usePower(b, f, line.aim, target, line.power.times, true);
      if ((b.over | f.delaying) !== 0 || f.status > Status.Disabled) return;
      if (f.sheet !== sheet && (f.sheet.unable & Unable.Act) === 0 && !shakeOff(b, f)) return;
      if (((f.budget | FREE) & f.sheet.pools) === 0) return;
      line = f.sheet.lines;
    }
  }
};

/** After a move that was cut short, it starts again from the top with what it has left. */
const recover = (b: Battle, f: Fighter): Line | null => {
  f.hasActed = 1;
  if (b.over !== 0 || f.status > Status.Disabled || ++b.steps > MOST_STEPS) return null;
  if ((f.sheet.unable & Unable.Act) === 0 && !shakeOff(b, f)) return null;
  return f.sheet.lines;
};

/** On a map, a creature that has used no line closes on the enemy, and sees whether that brought any in reach. */
export const followTacticsOn = (b: Battle, board: Board, f: Fighter): void => {
  followTactics(b, f);
  if (f.hasActed === 1) return;
  const isFree = (b.over | f.delaying) === 0 && f.status <= Status.Disabled && (f.sheet.unable & Unable.Act) === 0;
  if (!isFree || f.troop.plan.tactics.length === 0 || !closeIn(b, board, f)) return;
  if (b.over === 0 && f.status <= Status.Disabled) followTactics(b, f);
};

/** Finds a line with costs its target and pays for it, or gives null. */
const claim = (b: Battle, f: Fighter, line: Line): Fighter | null => {
  const { power, aim } = line;
  const { sustains, grantedBy } = power;
  const price = priceOf(f, power);
  b.isThwarted = false;
  if (price < 0) return null;
  let target: Fighter | null;
  if (sustains >= 0) {
    target = sustainTarget(b, f, power);
    if (target === null || aim.gate?.(b, f, target) === 0 || aim.filter?.(b, f, target) === 0) return null;
  } else {
    if (grantedBy >= 0) b.creator = f.creatorOf(grantedBy);
    target = b.board === null ? chooseTarget(b, f, aim, f) : engage(b, b.board, f, aim, price, line.from);
    if (grantedBy >= 0) b.creator = null;
  }
  if (target === null) return null;
  pay(b, f, power, price);
  b.line = line.number;
  if (power.onlyGains === false) f.hasActed = 1;
  return target;
};

/** The prone stand up when they can. False where that provoked an attack which ended the turn. */
export const shakeOff = (b: Battle, f: Fighter): boolean => {
  const { shakeOffs } = f.sheet;
  for (let i = 0; i < shakeOffs.length; i++) {
    const { bundle, prices } = shakeOffs[i];
    if (f.creatorOf(bundle) === null || !payToShakeOff(b, f, prices)) continue;
    if (b.board !== null && b.rules.opportunity.onShakeOff) offerOpportunities(b, b.board, f, -1, ++b.passes);
    if (b.over !== 0 || f.status > Status.Disabled) return false;
    removeEffects(b, f, f, bundle, -1, null);
  }
  return true;
};

/** Where moves can be split, what costs a move takes only half the speed, from a move under way if need be. */
const payToShakeOff = (b: Battle, f: Fighter, prices: Price | null): boolean => {
  const price = firstAffordable(f.budget, prices);
  const isHalfMove = b.rules.movement.splits && isAmong(price < 0 ? (prices?.amount ?? -1) : price, b.prices.move);
  const speed = isHalfMove ? speedOf(b, f) : 0;
  const left = (speed >> 2) << 1;
  if (price >= 0) {
    f.budget -= price;
    f.movement += left;
    return true;
  }
  if (speed === 0) return false;
  const stands = f.movement >= speed - left;
  // One that cannot stand crawls, at twice the cost.
  f.movement = stands ? f.movement - (speed - left) : f.movement >> 1;
  return stands;
};

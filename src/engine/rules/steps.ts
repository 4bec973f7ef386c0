// What each step of a power does.

import type { Battle } from "../battle.js";
import { inPool } from "../budget.js";
import { Fact, Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { isOnSide } from "../formulas/creatures.js";
import { isBarred } from "../options/bars.js";
import { adjustCounter, adjustPool, hasResources, payResources } from "../options/costs.js";
import { canReach, chooseTarget, passes, pickAll } from "../options/targets.js";
import type { OutcomePlan, StepPlan } from "../program.js";
import type { Aim } from "../sheets/aim.js";
import type { Outcome, Step } from "../sheets/outcome.js";
import type { Power } from "../sheets/power.js";
import type { GameEvent } from "../state/event.js";
import { delay } from "../state/order.js";
import { apply } from "./apply.js";
import { JOINED, landBlow } from "./damage.js";
import { displace } from "./displace.js";
import { saveAgainstOne } from "./durations.js";
import { removeEffects } from "./effects.js";
import { announceDrop, die, heal, hurt, stabilise } from "./health.js";
import { play } from "./resolve.js";
import { summon } from "./summons.js";
import { retarget, usePower } from "./use.js";
import { createZone, relocateZones } from "./zones.js";

/** Runs steps of the rules themselves, by and on one creature. */
export const runRule = (b: Battle, f: Fighter, plan: OutcomePlan | null): void => {
  if (plan !== null) runApart(b, f, f.sheet.outcome(plan), f);
};

/** Runs an outcome that is no part of whatever power or trigger is under way. */
export const runApart = (b: Battle, user: Fighter, outcome: Outcome, target: Fighter): void => {
  const { cause, hasManyTargets, creator } = b;
  b.cause = b.noEvent;
  b.hasManyTargets = 0;
  b.creator = user;
  play(b, user, outcome, target, 0, null);
  b.cause = cause;
  b.hasManyTargets = hasManyTargets;
  b.creator = creator;
};

/** False where a cost could not be paid, which skips the rest of the outcome. */
export const runSteps = (
  b: Battle,
  user: Fighter,
  outcome: Outcome,
  steps: Step[],
  target: Fighter,
  roll: GameEvent | null,
): boolean => {
  for (let i = 0; i < steps.length; i++) {
    const written = steps[i];
    const isOnce = written.isOnce && b.hasManyTargets !== 0;
    if (isOnce && b.once.has(written.plan)) continue;
    // A step sees what those before it did to their user.
    const power = outcome.time === "now" ? outcome.power.on(user.sheet) : outcome.power;
    const step = power === outcome.power ? written : power.step(written.plan);
    // A test sees the power's target, unless the step picks its own among several.
    const testsEach = step.aim !== null && step.aim.only === null;
    if (!testsEach && step.test !== null && step.test(b, user, target) === 0) continue;
    if (isOnce) b.once.add(written.plan);
    const first = step.aim === null ? target : chooseTarget(b, user, step.aim, target);
    if (step.aim === null || step.aim.isSingle) {
      if (first !== null && !runStep(b, user, power, step, first, target, roll)) return false;
      continue;
    }
    if (first === null && !mayFindAllies(b, user, step.aim, target)) continue;
    const from = b.picked.size;
    pickAll(b, user, step.aim, first, target);
    const to = b.picked.size;
    for (let p = from; p < to; p++) runStep(b, user, power, step, b.picked.items[p], target, roll);
    b.picked.size = from;
  }
  return true;
};

const mayFindAllies = (b: Battle, user: Fighter, aim: Aim, target: Fighter): boolean =>
  aim.takesAllies && !aim.isImpossible && (aim.gate === null || (!aim.rollsDice && aim.gate(b, user, target) !== 0));

/** `f` is whom the step affects, and `target` the power's own target, which its amounts read. */
const runStep = (
  b: Battle,
  user: Fighter,
  power: Power,
  step: Step,
  f: Fighter,
  target: Fighter,
  roll: GameEvent | null,
): boolean => {
  const { plan } = step;
  const amount = step.amount === null ? 0 : step.amount.roll(b, user, target);
  switch (plan.do) {
    case "damage":
      if (step.blow !== null && landBlow(b, user, step.blow, f, 0, null) === JOINED)
        b.log?.note(user, "adds to the blow");
      return true;
    case "heal":
      heal(b, user, f, amount);
      return true;
    case "tempHp":
      if (plan.clears) f.tempHp = 0;
      if (f.status >= Status.Dead || amount <= f.tempHp) return true;
      f.tempHp = amount;
      b.log?.note(f, `has ${amount} temporary hit points`);
      return true;
    case "lose":
    case "die":
      if (f.status < Status.Dead && !isImmune(b, f, power)) harm(b, user, power, f, plan.do === "die" ? -1 : amount);
      return true;
    case "cancel":
      if (b.cause !== b.noEvent) b.cause.facts |= Fact.Cancelled;
      return true;
    case "reroll":
      if (b.cause !== b.noEvent) b.cause.facts |= Fact.Rerolls;
      return true;
    case "disrupt":
      f.disrupted = true;
      return true;
    case "stabilise":
      stabilise(b, f);
      return true;
    case "save":
      saveAgainstOne(b, f);
      return true;
    case "delay":
      delay(b, f);
      return true;
    case "apply":
      if (step.lasting !== null && f.status < Status.Dead) {
        const isSpared = f !== user && isImmune(b, f, power);
        if (!isSpared || !b.rules.immunityStopsOngoing) apply(b, user, step.lasting, f, target, isSpared);
      }
      return true;
    case "remove":
      removeEffects(b, user, f, plan.bundle, plan.tag, step.each, plan.most);
      return true;
    case "gain":
    case "spend":
      return trade(b, f, plan.counter, plan.pool, plan.do === "gain" ? amount : -amount, f.side === user.side);
    case "use":
      for (let uses = 0; uses < amount && b.over === 0; uses++) useWithin(b, user, power, plan, f, roll !== null);
      return true;
    case "zone":
      if (step.lasting !== null) createZone(b, user, step.lasting, plan.zone, f);
      return true;
    case "summon":
      if (step.lasting !== null) for (let i = 0; i < amount; i++) summon(b, user, step.lasting, plan.group);
      return true;
    case "relocate":
      relocateZones(b, user, power.plan.sustains, Math.floor(amount / b.rules.square));
      return true;
    case "push":
    case "pull":
    case "slide":
    case "shift":
    case "move":
    case "teleport":
      // Without a map, nobody moves.
      if (b.board !== null && (f === user || !isImmune(b, f, power))) {
        displace(b, b.board, user, f, plan, Math.floor(amount / b.rules.square));
      }
      return true;
  }
};

/** Immunity to a keyword stops all that a power does except its damage, which goes by its types. */
const isImmune = (b: Battle, f: Fighter, power: Power): boolean => {
  const tag = f.sheet.immunityTo(power);
  if (tag >= 0) b.log?.note(f, `is immune to ${b.program.tags[tag]}`);
  return tag >= 0;
};

/** Takes hit points past all defences; -1 kills outright. */
const harm = (b: Battle, user: Fighter, power: Power, f: Fighter, amount: number): void => {
  const wasStanding = f.status === Status.Standing;
  if (amount < 0) die(b, f);
  else {
    const { tempHp } = f;
    f.tempHp = 0;
    b.log?.note(f, `loses ${amount} hit point${amount === 1 ? "" : "s"}`, f.hp - amount);
    power.ledger.deal(amount, user.side === f.side);
    hurt(b, user, f, amount, false);
    f.tempHp = tempHp;
  }
  if (wasStanding) announceDrop(b, user, f);
};

/** What the willing cannot pay in full they keep; an enemy loses what it has. */
const trade = (b: Battle, f: Fighter, counter: number, pool: number, by: number, isWilling: boolean): boolean => {
  const has = counter >= 0 ? f.left[counter] : inPool(f.budget, pool);
  const name = counter >= 0 ? b.program.counters[counter] : b.program.pools[pool].name;
  if (isWilling && has + by < 0 && (counter >= 0 || b.active === f.id)) {
    b.log?.note(f, `has no ${name} to spend`);
    return false;
  }
  if (counter >= 0) adjustCounter(b, f, counter, by);
  else adjustPool(b, f, pool, by);
  b.log?.note(f, `${by < 0 ? "spends" : "gains"} ${Math.abs(by)} ${name}`);
  return true;
};

/** A `use` step. One that follows a roll stays with that roll's target; a multiattack moves on when its target drops. */
const useWithin = (
  b: Battle,
  user: Fighter,
  caller: Power,
  plan: Extract<StepPlan, { do: "use" }>,
  target: Fighter,
  followsRoll: boolean,
): void => {
  if (plan.power < 0 || (user.status > Status.Disabled && caller.plan.kind !== "automatic")) return;
  const power = user.sheet.power(plan.power);
  const aim = user.using?.power.plan === caller.plan ? power.aimWithin(user.using) : power.aim;
  const isAble = power.usable || caller.plan.kind === "automatic";
  if (!isAble || aim.isImpossible || !hasResources(user, power, false)) return;
  const isFit =
    aim.only === null && !aim.selector.another && aim.selector.of !== "target" && isOnSide(user, aim, target);
  const isOpen = aim.bars === 0 || !isBarred(user, aim.bars, target);
  const isUp = target.status === Status.Standing || (target.side === user.side && target.status < Status.Dead);
  let chosen: Fighter | null = null;
  if (isFit && isUp && isOpen && (b.board === null || (!aim.isPlaced && canReach(b, user, aim, target, target)))) {
    const holds = (aim.gate === null || aim.gate(b, user, target) !== 0) && passes(b, user, aim, target);
    if (holds) chosen = target;
  } else if (plan.single && plan.target?.allies === true && target.side === user.side && target !== user) {
    // A basic attack that the step itself aims at an ally goes there or nowhere.
    if (canReach(b, user, aim, target, target)) chosen = target;
  } else if (!plan.target?.another && (!isFit || !followsRoll || !aim.isSingle))
    chosen = retarget(b, user, aim, target);
  if (chosen === null) return;
  payResources(b, user, power, false);
  const { anchor } = b;
  b.anchor = target;
  usePower(b, user, aim, chosen, plan.single ? 1 : power.times, false);
  b.anchor = anchor;
};

import type { Battle } from "../battle.js";
import { firstAffordable, inPool, withPool } from "../budget.js";
import type { Fighter } from "../fighter.js";
import { statNow } from "../formulas/modifiers.js";
import type { Cost } from "../sheets/base-power.js";
import type { Power } from "../sheets/power.js";

/** The actions that the power would take, or -1 where its user lacks them or its resources. */
export const priceOf = (f: Fighter, power: Power): number => {
  const price = firstAffordable(f.budget, power.prices);
  return price < 0 || power.cost === null || hasResources(f, power, true) ? price : -1;
};

/** The counter that pays: a spell that gains nothing from a higher slot takes the lowest that is left. */
export const payer = ({ left }: Fighter, { counter, amount, fallbacks }: Cost): number => {
  for (let i = 0; i < fallbacks.length && left[counter] < amount; i++)
    if (left[fallbacks[i]] >= amount) return fallbacks[i];
  return counter;
};

export const hasResources = (f: Fighter, { cost }: Power, withAction: boolean): boolean => {
  for (let it = cost; it !== null; it = it.next) {
    if (f.left[payer(f, it)] < it.amount && (withAction || !it.withAction)) return false;
  }
  return true;
};

export const pay = (b: Battle, f: Fighter, power: Power, price: number): void => {
  f.budget -= price;
  if (power.cost !== null) payResources(b, f, power, true);
};

export const payResources = (b: Battle, f: Fighter, { cost }: Power, withAction: boolean): void => {
  for (let it = cost; it !== null; it = it.next) {
    if (withAction || !it.withAction) adjustCounter(b, f, payer(f, it), -it.amount);
  }
};

export const refundOnMiss = (b: Battle, f: Fighter, { plan }: Power): void => {
  for (const { counter, amount } of plan.cost)
    if (plan.keptOnMiss.includes(counter)) adjustCounter(b, f, counter, amount);
};

export const adjustCounter = (b: Battle, f: Fighter, counter: number, by: number): void => {
  f.left[counter] = Math.max(0, f.left[counter] + by);
  if (f.group.counterAt[counter]?.refresh === "turn") {
    b.spenders.add(f);
    b.busy = 1;
  }
};

/** Gives or takes actions. Those outside a creature's turn also count in its next one. */
export const adjustPool = (b: Battle, f: Fighter, pool: number, by: number): void => {
  if (b.active === f.id || b.rules.opportunity.action.some((way) => way.some((it) => it.pool === pool))) {
    f.budget = withPool(f.budget, pool, inPool(f.budget, pool) + by);
  } else {
    f.owed[pool] += by;
    f.owes = f.busy = 1;
  }
};

export const fullBudget = (b: Battle, f: Fighter): number => {
  let budget = f.sheet.budget;
  if (f.owes === 0 && !f.sheet.hasLivePools) return budget;
  for (let pool = 0; pool < f.owed.length; pool++) {
    budget = withPool(budget, pool, statNow(b, f, b.program.pools[pool].stat, f) + f.owed[pool]);
    f.owed[pool] = 0;
  }
  f.owes = 0;
  return budget;
};

export const refillTurnCounters = (b: Battle): void => {
  for (let i = 0; i < b.spenders.size; i++) {
    const f = b.spenders.items[i];
    const { counters } = f.group;
    for (let c = 0; c < counters.length; c++) {
      if (counters[c].refresh === "turn") f.left[counters[c].counter] = counters[c].size;
    }
  }
  b.spenders.size = 0;
};

export const refillRoundCounters = (b: Battle, f: Fighter): void => {
  const { roundCounters } = f.group;
  for (let i = 0; i < roundCounters.length; i++) {
    const { counter, size, recharge } = roundCounters[i];
    if (recharge === 0) f.left[counter] = size;
    else if (f.left[counter] < size) {
      const recharges = b.dice.die(6) >= recharge;
      if (recharges) f.left[counter] = size;
      b.log?.note(f, `${recharges ? "recharges" : "does not recharge"} ${b.program.counters[counter]}`);
    }
  }
};

// What a target's saves, modifiers, immunities, resistances and damage reduction leave of a blow.

import type { Battle } from "../battle.js";
import { lowestBit } from "../bits.js";
import { Fact, Stat } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { closeStack, openStack } from "../formulas/modifiers.js";
import type { GameEvent } from "../powers/event.js";
import type { Recorder } from "../replay/recorder.js";
import { type Power, Roll } from "../sheets/power.js";
import type { Ward } from "../sheets/sheet.js";

/** The type of a ward against any damage. */
const ALL = -1;

/** Leaves the blow split by type. A trial, for an interrupt to see, is not `final` and is not recorded. */
export const defend = (
  b: Battle,
  e: GameEvent,
  target: Fighter,
  amount: number,
  scale: number,
  final: boolean,
): number => {
  const log = final ? b.log : null;
  const halvesLate = scale < 1 && b.rules.halving === "after resistance";
  let total = halvesLate ? amount : scaled(amount, scale, log);
  const terms = target.sheet.terms[Stat.DamageTaken];
  if (terms.length > 0 && total > 0) {
    e.damage = total;
    const stack = openStack(b);
    stack.gather(b, terms, target, e.actor ?? target, 0);
    const changed = Math.max(0, stack.apply(total));
    log?.blowModified(stack, "modifiers to damage taken", total, changed, true);
    closeStack(b);
    total = changed;
  }
  if (target.sheet.hasWards || b.rules.subdual >= 0) e.blow.split(total);
  if (target.sheet.hasWards) total = ward(b, e, target, total, log);
  return halvesLate ? scaled(total, scale, log) : total;
};

export const scaled = (amount: number, scale: number, log: Recorder | null): number => {
  if (scale === 1) return amount;
  const result = Math.floor(amount * scale) | 0;
  log?.changed(scale < 1 ? "half" : "double", amount, result);
  return result;
};

/** Where resistance halves, it comes after all else; where it is an amount, reduction takes from what it leaves. */
const ward = (b: Battle, e: GameEvent, target: Fighter, amount: number, log: Recorder | null): number => {
  const halves = b.rules.resistance === "halve";
  if (halves) reduce(b, e, target, amount, log);
  const total = resist(b, e, target, log);
  return halves ? total : reduce(b, e, target, total, log);
};

const resist = (b: Battle, e: GameEvent, target: Fighter, log: Recorder | null): number => {
  const { sheet } = target;
  const { byType, mask } = e.blow;
  const power = e.power as Power;
  let total = 0;
  // What is left of a resistance, and of a vulnerability, to all damage.
  let general = strongest(b, sheet.resists, ALL, power, target);
  let frailty = strongest(b, sheet.vulnerabilities, ALL, power, target);
  for (let bits = mask; bits !== 0; bits &= bits - 1) {
    const type = lowestBit(bits);
    const rolled = byType[type];
    if (rolled === 0) continue;
    const isImmune = ((sheet.immuneTypes >> type) & 1) === 1;
    const own = strongest(b, sheet.resists, type, power, target);
    const resisted = Math.max(own, general);
    const suffered = Math.max(strongest(b, sheet.vulnerabilities, type, power, target), frailty);
    let left = 0;
    if (!isImmune && b.rules.resistance === "halve") {
      left = (resisted < 0 ? rolled : rolled >> 1) * (suffered < 0 ? 1 : 2);
    } else if (!isImmune) {
      const raised = rolled + Math.max(0, suffered);
      left = Math.max(0, raised - Math.max(0, resisted));
      if (b.rules.resistsAllOnce && general > own && raised > own) general -= raised - left;
      if (b.rules.resistsAllOnce && suffered === frailty) frailty = -1;
    }
    log?.warded(type, isImmune, resisted >= 0, suffered >= 0, rolled, left);
    byType[type] = left;
    total += left;
  }
  return total;
};

/** Takes the best damage reduction off the blow's physical damage, once for all of it. */
const reduce = (b: Battle, e: GameEvent, target: Fighter, total: number, log: Recorder | null): number => {
  const { reductions, immuneTypes } = target.sheet;
  if (reductions.length === 0) return total;
  const { byType, mask } = e.blow;
  const power = e.power as Power;
  const reduction = Math.max(0, strongest(b, reductions, ALL, power, target));
  let reduced = 0;
  for (let bits = mask & ~immuneTypes; bits !== 0; bits &= bits - 1) {
    const type = lowestBit(bits);
    const isWeaponLike = type === 0 || type === b.rules.subdual;
    if (!(isWeaponLike ? !e.is(Fact.Ongoing) && power.roll !== Roll.Save : b.rules.physical.includes(type))) continue;
    const stopped = Math.min(byType[type], reduction - reduced);
    byType[type] -= stopped;
    reduced += stopped;
  }
  if (reduced > 0) log?.changed("damage reduction", total, total - reduced);
  return total - reduced;
};

/** The amount of the best ward that this power does not bypass, or -1 without one. */
const strongest = (b: Battle, wards: Ward[], type: number, power: Power, bearer: Fighter): number => {
  let best = -1;
  for (let i = 0; i < wards.length; i++) {
    const ward = wards[i];
    if (ward.type === type && !bypasses(power, ward)) {
      best = Math.max(best, 0, ward.amount.roll(b, bearer, bearer));
    }
  }
  return best;
};

const bypasses = (power: Power, { unless, enhancement }: Ward): boolean => {
  for (let i = 0; i < unless.length; i++) if (power.tags[unless[i]] === 1) return true;
  return enhancement > 0 && power.plan.enhancement >= enhancement;
};

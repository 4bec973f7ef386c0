// What a target's saves, modifiers, immunities, resistances and damage reduction leave of a blow.

import type { Battle } from "./battle.js";
import { lowestBit } from "./bits.js";
import { Fact, Stat } from "./codes.js";
import type { GameEvent } from "./event.js";
import type { Fighter } from "./fighter.js";
import { closeStack, openStack } from "./modifiers.js";
import { type Power, Roll } from "./power.js";
import type { Recorder } from "./recorder.js";
import type { Ward } from "./sheet.js";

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
  if (target.sheet.hasWards) total = ward(b, e, target, log);
  return halvesLate ? scaled(total, scale, log) : total;
};

export const scaled = (amount: number, scale: number, log: Recorder | null): number => {
  if (scale === 1) return amount;
  const result = Math.floor(amount * scale) | 0;
  log?.changed(scale < 1 ? "half" : "double", amount, result);
  return result;
};

const ward = (b: Battle, e: GameEvent, target: Fighter, log: Recorder | null): number => {
  const { sheet } = target;
  const { byType, mask } = e.blow;
  const power = e.power as Power;
  let total = 0;
  let physical = 0;
  for (let bits = mask; bits !== 0; bits &= bits - 1) {
    const type = lowestBit(bits);
    const rolled = byType[type];
    if (rolled === 0) continue;
    const isImmune = ((sheet.immuneTypes >> type) & 1) === 1;
    const resisted = strongest(b, sheet.resists, type, power, target);
    const suffered = strongest(b, sheet.vulnerabilities, type, power, target);
    let left = 0;
    if (!isImmune && b.rules.resistance === "halve") {
      left = (resisted < 0 ? rolled : rolled >> 1) * (suffered < 0 ? 1 : 2);
    } else if (!isImmune) left = Math.max(0, rolled + Math.max(0, suffered) - Math.max(0, resisted));
    log?.warded(type, isImmune, resisted >= 0, suffered >= 0, rolled, left);
    byType[type] = left;
    total += left;
    const isWeaponLike = type === 0 || type === b.rules.subdual;
    if (isWeaponLike ? !e.is(Fact.Ongoing) && power.roll !== Roll.Save : b.rules.physical.includes(type))
      physical += left;
  }
  const reduced =
    physical === 0 ? 0 : Math.min(physical, Math.max(0, strongest(b, sheet.reductions, -1, power, target)));
  if (reduced > 0) log?.changed("damage reduction", total, total - reduced);
  return total - reduced;
};

/** The amount of the best ward that this power does not bypass, or -1 without one. */
const strongest = (b: Battle, wards: Ward[], type: number, power: Power, bearer: Fighter): number => {
  let best = -1;
  for (let i = 0; i < wards.length; i++) {
    const ward = wards[i];
    if ((ward.type < 0 || ward.type === type) && !bypasses(power, ward)) {
      best = Math.max(best, 0, ward.amount.roll(b, bearer, bearer));
    }
  }
  return best;
};

const bypasses = (power: Power, { unless, enhancement }: Ward): boolean => {
  for (let i = 0; i < unless.length; i++) if (power.tags[unless[i]] === 1) return true;
  return enhancement > 0 && power.plan.enhancement >= enhancement;
};

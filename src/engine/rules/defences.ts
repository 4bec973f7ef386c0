// What a target's saves, modifiers, immunities, resistances and damage reduction leave of a blow.

import { lowestBit } from "../../util/bits.js";
import type { Battle } from "../battle.js";
import { Fact, Roll, Stat } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { closeStack, openStack } from "../formulas/modifiers.js";
import type { Recorder } from "../replay/recorder.js";
import type { Power } from "../sheets/power.js";
import type { GameEvent } from "../state/event.js";
import { bypasses, halved, resist } from "./resistance.js";

/** Gives the damage left, and splits the blow by type. A preview for interrupts is not `final` or recorded. */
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
  let total = halvesLate ? amount : scaled(b, amount, scale, log);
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
  if (target.sheet.hasResistances || b.rules.subdual >= 0 || e.blow.mostTypes > 2) {
    const parts = e.blow.split(total, b.rules.combinedTypes === "split and round");
    if (parts < total) log?.changed("each type is rounded", total, parts);
    total = parts;
  }
  if (target.sheet.hasResistances) total = resistAndReduce(b, e, target, total, log);
  return halvesLate ? scaled(b, total, scale, log) : total;
};

export const scaled = (b: Battle, amount: number, scale: number, log: Recorder | null): number => {
  if (scale === 1) return amount;
  const result = halved(b, amount, scale);
  log?.changed(scale < 1 ? "half" : "double", amount, result);
  return result;
};

/** Resistance that halves comes after damage reduction; resistance of an amount comes before it. */
const resistAndReduce = (b: Battle, e: GameEvent, target: Fighter, amount: number, log: Recorder | null): number => {
  const halves = b.rules.resistance === "halve";
  if (halves) reduce(b, e, target, amount, log);
  const total = resist(b, e, target, log);
  return halves ? total : reduce(b, e, target, total, log);
};

/** Takes the best damage reduction off the blow's physical damage, once for all of it. */
const reduce = (b: Battle, e: GameEvent, target: Fighter, total: number, log: Recorder | null): number => {
  const { reductions, immuneTypes } = target.sheet;
  if (reductions.length === 0) return total;
  const { byType, mask } = e.blow;
  const power = e.power as Power;
  let reduction = 0;
  for (let i = 0; i < reductions.length; i++)
    if (!bypasses(power, reductions[i])) reduction = Math.max(reduction, reductions[i].amount.roll(b, target, target));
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

// What immunities, resistances and vulnerabilities leave of a blow.

import { lowestBit } from "../../util/bits.js";
import type { Battle } from "../battle.js";
import type { Fighter } from "../fighter.js";
import type { Recorder } from "../replay/recorder.js";
import type { Power } from "../sheets/power.js";
import type { Resistance } from "../sheets/sheet.js";
import type { Blow } from "../state/blow.js";
import type { GameEvent } from "../state/event.js";

/** The damage of a blow that has one type or, where combined types are not split, one combination of them. */
class Portion {
  /** Its types as bits, without those that the target is immune to. */
  types = 0;
  rolled = 0;
  /** What vulnerability adds and resistance takes off; -1 without any. */
  added = -1;
  resisted = -1;

  get raised(): number {
    return this.rolled + Math.max(0, this.added);
  }

  /** How much more would be stopped by this resistance than by the one that it has. */
  gain(amount: number): number {
    return Math.min(amount, this.raised) - Math.max(0, this.resisted);
  }
}

// One blow is weighed at a time, so all share these.
const portions: Portion[] = [];
let size = 0;

/** Takes a blow that is split by type through its target's defences, and leaves it so. Gives its total. */
export const resist = (b: Battle, e: GameEvent, target: Fighter, log: Recorder | null): number => {
  const { resists, vulnerabilities, immuneTypes } = target.sheet;
  const { blow } = e;
  rollResistances(b, e, resists, target);
  rollResistances(b, e, vulnerabilities, target);
  let immune = immuneTypes;
  for (let i = 0; i < resists.length; i++)
    if (resists[i].isImmunity && resists[i].left >= 0) immune |= resists[i].types;
  apportion(b, blow, immune, log);
  const halves = b.rules.resistance === "halve";
  const counts = halves ? "for each type" : b.rules.resistAll;
  if (vulnerabilities.length > 0) raise(vulnerabilities, counts === "for each type", b.rules.vulnerabilitiesStack);
  for (let p = 0; p < size; p++) resistPortion(portions[p], resists, counts);
  if (counts === "against one type") for (let i = 0; i < resists.length; i++) assign(resists, i, true);

  let total = 0;
  for (let p = 0; p < size; p++) {
    const { types, rolled, added, resisted, raised } = portions[p];
    const left = halves
      ? (resisted < 0 ? rolled : halved(b, rolled, 0.5)) * (added < 0 ? 1 : 2)
      : Math.max(0, raised - Math.max(0, resisted));
    log?.resisted(types, false, resisted >= 0, added >= 0, rolled, left);
    blow.byType[lowestBit(types)] += left;
    total += left;
  }
  return total;
};

/** Damage times a fraction, rounded down as far as the rules let it. */
export const halved = (b: Battle, amount: number, scale: number): number =>
  Math.max(Math.floor(amount * scale), Math.min(amount, b.rules.leastHalfDamage)) | 0;

export const bypasses = (power: Power, { unless, enhancement }: Resistance): boolean => {
  for (let i = 0; i < unless.length; i++) if (power.tags[unless[i]] === 1) return true;
  return enhancement > 0 && power.plan.enhancement >= enhancement;
};

/** Notes what each resistance is worth against this blow. Of two against the same thing, only the higher counts. */
const rollResistances = (b: Battle, e: GameEvent, resistances: Resistance[], bearer: Fighter): void => {
  const power = e.power as Power;
  for (let i = 0; i < resistances.length; i++) {
    const resistance = resistances[i];
    let meets = resistance.from.length === 0;
    for (let t = 0; t < resistance.from.length; t++) meets ||= power.hasTag(resistance.from[t], e.facts);
    meets &&= (resistance.types & e.blow.mask) !== 0 && !bypasses(power, resistance);
    resistance.left = meets ? Math.max(0, resistance.amount.roll(b, bearer, bearer)) : -1;
    for (let j = 0; j < i && resistance.left >= 0; j++) {
      const other = resistances[j];
      if (other.left < 0 || other.types !== resistance.types || other.from[0] !== resistance.from[0]) continue;
      if (other.isImmunity === resistance.isImmunity) (other.left < resistance.left ? other : resistance).left = -1;
    }
  }
};

/** Moves the blow's damage out of `byType` into portions, in the order of its steps. */
const apportion = (b: Battle, blow: Blow, immune: number, log: Recorder | null): void => {
  const { byType } = blow;
  size = 0;
  for (let i = 0; i < blow.size && b.rules.combinedTypes === "lowest resistance"; i++) {
    const types = blow.types[i];
    if (types.length === 1) continue;
    let mask = 0;
    let amount = 0;
    for (let t = 0; t < types.length; t++) {
      const part = Math.min(byType[types[t]], blow.part(i, t));
      byType[types[t]] -= part;
      amount += part;
      mask |= 1 << types[t];
    }
    addPortion(mask, amount, immune, log);
  }
  for (let i = 0; i < blow.size; i++) {
    const types = blow.types[i];
    for (let t = 0; t < types.length; t++) {
      addPortion(1 << types[t], byType[types[t]], immune, log);
      byType[types[t]] = 0;
    }
  }
};

const addPortion = (all: number, amount: number, immune: number, log: Recorder | null): void => {
  if (amount === 0) return;
  const types = all & ~immune;
  if (types === 0) {
    log?.resisted(all, true, false, false, amount, 0);
    return;
  }
  let p = 0;
  while (p < size && portions[p].types !== types) p++;
  if (p === portions.length) portions.push(new Portion());
  const portion = portions[p];
  if (p === size) {
    size++;
    portion.types = types;
    portion.rolled = 0;
    portion.added = portion.resisted = -1;
  }
  portion.rolled += amount;
};

/** Unless it `repeats`, a vulnerability is spent on the first portion that it raises. */
const raise = (resistances: Resistance[], repeats: boolean, stack: boolean): void => {
  for (let p = 0; p < size; p++) {
    const portion = portions[p];
    let highest: Resistance | null = null;
    for (let i = 0; i < resistances.length; i++) {
      const resistance = resistances[i];
      if (resistance.left < 0 || (resistance.types & portion.types) === 0) continue;
      if (stack) {
        portion.added = Math.max(0, portion.added) + resistance.left;
        if (!repeats) resistance.left = -1;
      } else if (highest === null || resistance.left > highest.left) highest = resistance;
    }
    if (highest === null) continue;
    portion.added = highest.left;
    if (!repeats) highest.left = -1;
  }
};

/** Whether a resistance to several types covers all of this portion. */
const spans = ({ types, left }: Resistance, portion: Portion): boolean =>
  left >= 0 && (types & (types - 1)) !== 0 && (portion.types & ~types) === 0;

const resistPortion = (portion: Portion, resistances: Resistance[], counts: Battle["rules"]["resistAll"]): void => {
  // Of combined types, the one that is resisted least counts.
  for (let bits = portion.types; bits !== 0; bits &= bits - 1) {
    let best = -1;
    for (let i = 0; i < resistances.length; i++) {
      const resistance = resistances[i];
      if ((resistance.types & bits & -bits) !== 0 && (counts === "for each type" || !spans(resistance, portion)))
        best = Math.max(best, resistance.left);
    }
    portion.resisted = bits === portion.types ? best : Math.min(portion.resisted, best);
  }
  if (counts !== "once") return;
  let widest: Resistance | null = null;
  for (let i = 0; i < resistances.length; i++)
    if (spans(resistances[i], portion) && (widest === null || resistances[i].left > widest.left))
      widest = resistances[i];
  if (widest === null || portion.gain(widest.left) <= 0) return;
  portion.resisted = Math.min(widest.left, portion.raised);
  widest.left -= portion.resisted;
};

/**
 * The most damage that the wide resistances from `index` on can stop, each set against one portion of its bearer's
 * choice. With `keeps`, the first of them stays where it does best.
 */
const assign = (resistances: Resistance[], index: number, keeps: boolean): number => {
  if (index === resistances.length) return 0;
  const resistance = resistances[index];
  let most = assign(resistances, index + 1, false);
  let chosen: Portion | null = null;
  for (let p = 0; p < size; p++) {
    const portion = portions[p];
    const gain = spans(resistance, portion) ? portion.gain(resistance.left) : 0;
    if (gain <= 0) continue;
    const { resisted } = portion;
    portion.resisted = resistance.left;
    const stopped = gain + assign(resistances, index + 1, false);
    portion.resisted = resisted;
    if (stopped <= most) continue;
    most = stopped;
    chosen = portion;
  }
  if (keeps && chosen !== null) chosen.resisted = resistance.left;
  return most;
};

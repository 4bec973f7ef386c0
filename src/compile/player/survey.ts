// What a power would bring against each enemy, and which of them it is wasted on.
import type { Expr } from "../../engine/program.js";
import { chance, viewOf } from "./average.js";
import type { Combatant } from "./figure.js";
import { spearhead } from "./reading.js";
import { opening, riders } from "./riders.js";
import type { Seat } from "./seat.js";
import { all, bears, not } from "./tests.js";
import { total, type Use, type Worth, worthOf } from "./worth.js";

/** A power is kept from an enemy to which it does less than this share of what it does to another. */
export const WASTED = 0.3;

/** Holds for all but those enemies that the power is wasted on, where a trait tells them from the rest. */
function sparing(seat: Seat, worth: Map<Combatant, number>): { foes: readonly Combatant[]; test: Expr | null } {
  // Little damage to a creature with few hit points is no waste.
  const best = Math.max(...worth.values());
  const scaled = (foe: Combatant) => (worth.get(foe) ?? 0) / Math.min(foe.hp, best);
  const good = seat.foes.filter((foe) => !(scaled(foe) < WASTED / 2));
  const marks = new Map<Combatant, number>();
  for (const foe of seat.foes) {
    const mark = foe.group.traits.find((trait) => !good.some((other) => other.has(trait)));
    if (good.length > 0 && mark !== undefined) marks.set(foe, mark);
  }
  return {
    foes: seat.foes.filter((foe) => !marks.has(foe)),
    test: all(...[...new Set(marks.values())].map((mark) => not(bears("target", mark)))),
  };
}

/** One power against the enemies that it is not wasted on. */
export interface Survey extends Omit<Worth, "healing"> {
  /** Holds for those enemies. */
  test: Expr | null;
  /** Holds for the enemies that what it leaves behind is not wasted on. */
  takesHold: Expr | null;
  /** Its damage against all enemies. */
  damageToAny: number;
  /** The share of its worth that it keeps when used otherwise. */
  kept(otherwise: Partial<Use>): number;
}

export function survey(seat: Seat, index: number): Survey {
  const { field, group, me } = seat;
  const power = group.powers[index];
  const weapon = spearhead(group, power) ?? power;
  // What it sets up is the same whenever it is used.
  const openings = new Map(seat.foes.map((foe) => [foe, opening(seat, power, foe)]));
  const weigh = (foe: Combatant, otherwise: Partial<Use> = {}) => {
    const worth = worthOf(power, seat.use(power.target.only === "self" ? me : foe, foe, otherwise));
    worth.damage += riders(seat, weapon, foe, otherwise.made ?? 0);
    worth.lasting += openings.get(foe) ?? 0;
    return worth;
  };
  const worths = new Map(seat.foes.map((foe) => [foe, weigh(foe)]));
  const spared = sparing(seat, new Map([...worths].map(([foe, worth]) => [foe, total(worth)])));
  const allowed = spared.foes.filter((foe) => chance(power.requires, viewOf(me, foe)) > 0);
  const foes = allowed.length > 0 ? allowed : spared.foes;
  const mean = (part: keyof Worth, among = foes) => field.mean(among, (foe) => worths.get(foe)?.[part] ?? 0);
  const [damage, lasting, aside] = [mean("damage"), mean("lasting"), mean("aside")];
  return {
    damage,
    lasting,
    aside: aside + field.mean(foes, (foe) => seat.appraiser.sustaining(index, seat.use(foe, foe))),
    test: spared.test,
    takesHold:
      lasting > damage ? sparing(seat, new Map([...worths].map(([foe, worth]) => [foe, worth.lasting]))).test : null,
    damageToAny: mean("damage", seat.foes),
    kept: (otherwise) =>
      field.mean(foes, (foe) => total(weigh(foe, otherwise))) / Math.max(0.01, damage + lasting + aside),
  };
}

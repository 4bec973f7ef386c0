// What a fight, or a day, costs each side. Only those who start a fight count, and not what they summon.
import type { Battle } from "../battle.js";
import { Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Counter, GroupPlan, Program } from "../program.js";
import { goesOn, RESTORED } from "../turns/rests.js";

/** The whole of one resource, as rows count it. Every size up to 12 divides it. */
export const WHOLE = 27_720;

export interface SideColumns {
  anyDropped: number;
  anyDied: number;
  /** The hit points that it lost, and next to it those that it has when whole. */
  hp: number;
  /** What it spent, in parts of `WHOLE`, and next to it how many resources it has; -1 where it has none. */
  resources: number;
}

/** A resource or limited use, and what one point of it is of the whole: in a fight, and in the day with its refills. */
export interface Spendable {
  counter: number;
  inFight: number;
  inDay: number;
}

/** What comes back within a fight is no resource, nor is one of the system's that the creature has no use for. */
export const suppliesOf = (program: Program, { counters, powers, lasts }: GroupPlan): Spendable[] => {
  const paid = new Set(powers.flatMap(({ cost }) => cost.map(({ counter }) => counter)));
  const isLimited = ({ counter, size, refresh, recharge, reported }: Counter) =>
    size > 0 && recharge === 0 && refresh !== "turn" && refresh !== "round" && (reported || paid.has(counter));
  const pauses = program.encounters
    .flatMap(({ repeat, rest }) => Array.from({ length: repeat }, (_, i) => (i + 1 === repeat ? rest : "none")))
    .slice(0, -1);
  return counters.filter(isLimited).map(({ counter, size, refresh }) => {
    const refills = lasts ? pauses.filter((rest) => RESTORED[rest].includes(refresh)).length : 0;
    return { counter, inFight: WHOLE / size, inDay: WHOLE / size / (1 + refills) };
  });
};

/** Hit points that an effect has lent it since the fight began, as a rage does, are not its own. */
const ownHp = (f: Fighter): number => {
  const own = (f.hp - f.subdual - Math.max(0, f.sheet.hp - f.lentBefore)) | 0;
  return own < 0 || f.status >= Status.Dead ? 0 : own;
};

/** Notes what everyone has as a fight begins. */
export const openAccounts = (b: Battle): void => {
  const { roster } = b;
  for (let i = 0; i < roster.length; i++) {
    const f = roster[i];
    f.lentBefore = f.sheet.hp;
    f.hpBefore = ownHp(f);
    f.maxHpBefore = Math.max(0, f.maxHp);
    const { supplies } = f.group.columns;
    for (let s = 0; s < supplies.length; s++) f.leftBefore[s] = f.left[supplies[s].counter];
  }
};

/** How much of its supply number `s` has gone since that was last asked. */
const drawn = (f: Fighter, s: number, { counter }: Spendable): number => {
  const gone = f.leftBefore[s] - f.left[counter];
  f.leftBefore[s] = f.left[counter];
  return Math.max(0, gone);
};

/** Counts what the fight has cost, as it ends. */
export const closeAccounts = (b: Battle): void => {
  const { row, roster, columns } = b;
  for (let i = 0; i < columns.sides.length; i++) {
    const { hp, resources } = columns.sides[i];
    row[hp] = row[hp + 1] = 0;
    if (resources >= 0) row[resources] = row[resources + 1] = 0;
  }
  for (let i = 0; i < roster.length; i++) {
    const f = roster[i];
    const { hp } = columns.sides[f.group.plan.side];
    row[hp] += Math.max(0, f.hpBefore - ownHp(f));
    row[hp + 1] += f.maxHpBefore;
    if (f.group.columns.supplies.length > 0) countSupplies(b, f);
  }
  for (let i = 0; i < columns.sides.length; i++) {
    const { resources } = columns.sides[i];
    if (resources >= 0) row[resources] = Math.round(row[resources]);
  }
};

const countSupplies = ({ row, columns, daySpent }: Battle, f: Fighter): void => {
  const { side } = f.group.plan;
  const { supplies } = f.group.columns;
  const { resources } = columns.sides[side];
  for (let s = 0; s < supplies.length; s++) {
    const gone = drawn(f, s, supplies[s]);
    row[resources] += gone * supplies[s].inFight;
    if (daySpent.length > 0) daySpent[side] += gone * supplies[s].inDay;
  }
  row[resources + 1] += supplies.length;
};

/** What is spent between fights counts for the day alone. Must also follow a refill, before any of that is spent. */
export const countUpkeep = ({ daySpent }: Battle, f: Fighter): void => {
  const { supplies } = f.group.columns;
  for (let s = 0; s < supplies.length; s++) daySpent[f.group.plan.side] += drawn(f, s, supplies[s]) * supplies[s].inDay;
};

/** Follows the adding of a fight's row to the day's, in which those who go through the day count only once. */
export const countOnceInDay = ({ roster, totals, columns, fight }: Battle): void => {
  for (let i = 0; fight > 0 && i < roster.length; i++) {
    const f = roster[i];
    if (goesOn(f))
      addToWhole(totals, columns.sides[f.group.plan.side], -f.maxHpBefore, -f.group.columns.supplies.length);
  }
};

/** The creatures of fights that the day never reached have spent nothing. */
export const closeDayAccounts = ({ totals, columns, daySpent, schedule, fight }: Battle): void => {
  for (let later = fight + 1; later < schedule.length; later++) {
    const { roster } = schedule[later].stage;
    for (let i = 0; i < roster.length; i++) {
      const { group } = roster[i];
      if (goesOn(roster[i])) continue;
      addToWhole(totals, columns.sides[group.plan.side], group.typicalHp, group.columns.supplies.length);
    }
  }
  for (let side = 0; side < columns.sides.length; side++) {
    const { anyDropped, anyDied, resources } = columns.sides[side];
    totals[anyDropped] = Math.min(1, totals[anyDropped]);
    totals[anyDied] = Math.min(1, totals[anyDied]);
    if (resources >= 0) totals[resources] = Math.round(daySpent[side]);
  }
};

const addToWhole = (
  totals: Float64Array,
  { hp, resources }: SideColumns,
  hitPoints: number,
  supplies: number,
): void => {
  totals[hp + 1] += hitPoints;
  if (resources >= 0) totals[resources + 1] += supplies;
};

// Which of a creature's stats and conditions some part of a program can read.

import { walk } from "../../util/walk.js";
import type { Program } from "../program.js";
import { bundlesIn } from "./layer.js";

export interface StatsRead {
  stats: number[];
  bundles: number[];
}

const gather = (data: object, isWanted: (who: unknown) => boolean): StatsRead => {
  const readings: StatsRead = { stats: [], bundles: [] };
  walk(data, ({ is, who, stat, bundle }) => {
    if (is === "stat" && isWanted(who)) readings.stats.push(stat as number);
    if (is === "bundle" && isWanted(who)) readings.bundles.push(bundle as number);
  });
  return readings;
};

/** What these parts read of `self`, along with the conditions that they bring on, and whether any deals damage. */
export const readingsOf = (program: Program, parts: unknown[]): StatsRead & { hurts: boolean } => {
  const all = [...parts];
  const brought = new Set<number>();
  let hurts = false;
  // The list grows as it is walked, since one condition's end may bring on another.
  for (const part of all) {
    walk([part], ({ is, bundle, onCrit }) => {
      hurts ||= onCrit !== undefined;
      if (is !== undefined || typeof bundle !== "number" || bundle < 0 || brought.has(bundle)) return;
      brought.add(bundle);
      all.push(bundlesIn(program, bundle).map(({ frozen, onEnd }) => [frozen, onEnd]));
    });
  }
  return { ...gather(all, (who) => who === "self"), hurts };
};

/** What any modifier reads of the other party to a roll. */
export const readByRolls = ({ bundles, groups }: Program): StatsRead => {
  const modifiers = [...bundles, ...groups.flatMap(({ powers }) => powers)].map((owner) => owner.modifiers);
  const { stats, bundles: conditions } = gather(modifiers, (who) => who !== "self");
  return { stats: [...new Set(stats)], bundles: [...new Set(conditions)] };
};

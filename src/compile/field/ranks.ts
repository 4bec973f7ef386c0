// Whether a creature that the built-in player plays starts in front or behind.
import { Stakes } from "../../engine/counts/stakes.js";
import type { Program } from "../../engine/program.js";
import { isAtWillAttack, normalReach } from "../power/reach.js";
import { MELEE } from "./formation.js";

/** One blow is clearly harder than another when it is this many times as large. */
const CLEARLY = 1.25;

/** One with no written attack stands where its hardest at-will blow needs it, or else where most of its attacks do. */
export function settleStandOffs(program: Program): void {
  const atWill = program.tags.indexOf("at-will");
  let stakes: Stakes | undefined;
  for (const [index, group] of program.groups.entries()) {
    const { player, powers, tactics } = group;
    const isAtWill = (power: number) => isAtWillAttack(powers[power], atWill);
    if (!player || tactics.some(({ power }) => isAtWill(power))) continue;
    const attacks = player.choices.filter((power) => powers[power].reported && powers[power].target.enemies);
    const far = attacks.filter((power) => normalReach(powers[power]) > MELEE);
    const near = attacks.filter((power) => !far.includes(power));
    if (!far.some(isAtWill)) continue;
    // A crit is too rare to say how a creature fights.
    stakes ??= new Stakes({ ...program, rules: { ...program.rules, criticalDamage: "none" } });
    const blows = stakes.powers[index];
    const [shot, swing] = [far, near].map((some) => Math.max(0, ...some.filter(isAtWill).map((p) => blows[p].blow)));
    if (shot > CLEARLY * swing || (CLEARLY * shot >= swing && far.length > near.length))
      group.standOff = Math.max(...far.filter(isAtWill).map((power) => normalReach(powers[power])));
  }
}

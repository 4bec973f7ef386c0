// Whether a creature that the built-in player plays starts in front or behind.
import { Stakes } from "../../engine/counts/stakes.js";
import type { Program } from "../../engine/program.js";
import { isAtWillAttack, normalReach } from "../power/reach.js";

/** One with no written attack stands where its hardest at-will blow needs it. Of equal blows, the first counts. */
export function settleStandOffs(program: Program): void {
  const atWill = program.tags.indexOf("at-will");
  let stakes: Stakes | undefined;
  program.groups.forEach((group, index) => {
    const { player, powers, tactics } = group;
    if (!player || tactics.some(({ power }) => isAtWillAttack(powers[power], atWill))) return;
    const attacks = player.choices.filter((power) => powers[power].reported && isAtWillAttack(powers[power], atWill));
    if (attacks.every((power) => normalReach(powers[power]) === 1)) return;
    stakes ??= new Stakes(program);
    const blows = stakes.powers[index];
    const [main] = attacks.sort((a, b) => blows[b].blow - blows[a].blow || a - b);
    group.standOff = normalReach(powers[main]);
  });
}

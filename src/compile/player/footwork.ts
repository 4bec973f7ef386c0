// Where a creature stands on a map.
import type { Line, Program } from "../../engine/program.js";
import { either } from "../expr.js";
import { isAdvance, reachOf, reads, spearhead } from "./reading.js";
import type { Seat } from "./seat.js";
import { all, atLeast, battle, below, inPool, not, THREATENED } from "./tests.js";

/** An archer comes no nearer than this many squares, and no farther off than a healer or a spell can help it. */
const STAND_OFF = 10;

const flankingPays = ({ bundles, groups }: Program): boolean =>
  [
    ...bundles.flatMap(({ modifiers }) => modifiers.map((modifier) => modifier.if)),
    ...groups.flatMap(({ powers }) => powers.map(({ requires }) => requires)),
  ].some((test) => reads(test, (ref) => ref.is === "event" && ref.what === "flanking"));

export const standOff = ({ reach, shoots }: Seat): number => (shoots ? Math.min(reach, STAND_OFF) : reach);

export function placed(seat: Seat, lines: Line[]): Line[] {
  const { field, group, manner } = seat;
  const flanks = seat.allies.length > 0 && flankingPays(field.program);
  const fearsParting = manner.prudent && field.program.rules.opportunity.on !== "never";
  return lines.map((line) => {
    const power = group.powers[line.power];
    const weapon = spearhead(group, power);
    if (!weapon || line.target?.enemies === false || power.grantedBy >= 0) return line;
    if (power.charge !== null) return { ...line, if: all(not(THREATENED), line.if), why: "too far to walk" };
    if (weapon.range.kind !== "melee")
      return manner.prudent && weapon.range.squares > 1 && (seat.shoots || weapon.provokes)
        ? { ...line, from: "afar" }
        : line;
    // It does not turn its back on one enemy to get at another, and an archer does not walk into melee.
    const isAtHand = atLeast(seat.distance(Math.max(1, reachOf(weapon))), battle("distance"));
    const keepsAway = manner.prudent && seat.shoots && power.target.enemies;
    const stays = keepsAway
      ? isAtHand
      : fearsParting && power.target.enemies
        ? either([isAtHand, not(THREATENED)])
        : null;
    return { ...line, if: all(stays, line.if), from: flanks && !keepsAway ? "flank" : null };
  });
}

/** One that has used no line closes in of itself. This is for one that has: after a buff, a throw or a kill. */
export function advancing(seat: Seat): Line[] {
  const { field, group, me } = seat;
  const power = group.powers.findIndex(
    (each) => isAdvance(each) && each.triggers.length === 0 && each.cost.every(({ withAction }) => withAction),
  );
  if (power < 0 || !seat.routine) return [];
  const pools = new Set(
    group.tactics.flatMap((line) => group.powers[line.power].action[0]?.map(({ pool }) => pool) ?? []),
  );
  const spent = [...pools].map((pool) => below(inPool(pool), field.pool(me, pool)));
  if (spent.length === 0) return [];
  const test = all(either(spent), below(seat.distance(seat.reach), battle("nearest")), not(THREATENED));
  return [{ power, target: null, if: test, from: null, why: "closes in" }];
}

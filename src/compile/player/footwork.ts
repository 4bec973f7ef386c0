// Where a creature stands on a map.
import { binary } from "../../dice/fold.js";
import type { Expr, Line, Power, Program } from "../../engine/program.js";
import { either } from "../expr.js";
import { isAdvance, isAtWill, isOnTurn, reachOf, reads, spearhead } from "./reading.js";
import type { Seat } from "./seat.js";
import { all, atLeast, battle, below, inPool, minus, not, THREATENED } from "./tests.js";

/** An archer closes to this many squares, so that its friends can still help it. */
const STAND_OFF = 10;
/** How many squares beyond the nearest enemy it goes for a weaker one. */
const DETOUR = 1;

const flankingPays = ({ bundles, groups }: Program): boolean =>
  [
    ...bundles.flatMap(({ modifiers }) => modifiers.map((modifier) => modifier.if)),
    ...groups.flatMap(({ powers }) => powers.map(({ requires }) => requires)),
  ].some((test) => reads(test, (ref) => ref.is === "event" && ref.what === "flanking"));

export const standOff = ({ reach, shoots }: Seat): number => (shoots ? Math.min(reach, STAND_OFF) : reach);

const advanceOf = ({ group }: Seat): number =>
  group.powers.findIndex(
    (each) => isAdvance(each) && isOnTurn(each) && each.cost.every(({ withAction }) => withAction),
  );

/** A charge that is no longer than a walk gains ground only after one. An archer has no use for either. */
function charging(seat: Seat, line: Line): Line[] {
  const { group, reach, stride } = seat;
  if (seat.shoots) return [];
  const { action, charge } = group.powers[line.power];
  const charges = { ...line, if: all(not(THREATENED), line.if), why: "too far to walk" };
  const power = advanceOf(seat);
  const [walk] = group.powers[power]?.action[0] ?? [];
  if (!walk || charge?.speeds !== 1 || action[0].some(({ pool }) => pool === walk.pool)) return [charges];
  const canPay = [walk, ...action[0]].map(({ pool, amount }) => atLeast(inPool(pool), amount));
  const isBeyond = below(seat.distance(stride + reach), battle("nearest"));
  const test = all(...canPay, isBeyond, seat.near(2 * stride + reach), group.powers[line.power].requires, line.if);
  const isUsual =
    isAtWill(group, group.powers[line.power]) && !reads(test, (ref) => "who" in ref && ref.who === "target");
  return isUsual ? [charges, { power, target: null, if: test, from: null, why: "to charge from nearer" }] : [charges];
}

function isAmongNearest(seat: Seat): Expr {
  const isNear = atLeast(battle("nearest"), minus(battle("distance"), seat.distance(DETOUR)));
  return binary("and", isNear, not(THREATENED));
}

function atRange(seat: Seat, line: Line, weapon: Power): Line {
  const { area, squares, long } = weapon.range;
  // A caster does not walk up to the enemy for the sake of a cone.
  if (area && squares === 0) return seat.shoots ? { ...line, if: all(seat.near(area.size), line.if) } : line;
  // One that fights hand to hand runs in rather than throw at long range, and nobody walks for a lesser action.
  const staysPut = (!seat.shoots && long > squares) || seat.share(weapon) === 0;
  const isInRange = staysPut && !area ? atLeast(seat.distance(squares), battle("distance")) : null;
  return {
    ...line,
    if: all(isInRange, line.if),
    from: squares > 1 && (seat.shoots || weapon.provokes) ? "afar" : null,
  };
}

/** A move that it has besides its usual one, taken first where the two together reach the enemy. */
function rushing(seat: Seat): Line[] {
  const { field, group, reach, stride, mainPool } = seat;
  const usual = field.program.rules.movement.action.flat().map(({ pool }) => pool);
  const power = group.powers.findIndex(
    (each) =>
      isAdvance(each) &&
      isOnTurn(each) &&
      each.action.flat().every(({ pool }) => pool !== mainPool && !usual.includes(pool)),
  );
  if (power < 0 || seat.shoots || mainPool < 0) return [];
  const isBeyond = below(seat.distance(stride + reach), battle("nearest"));
  const test = all(atLeast(inPool(mainPool), 1), isBeyond, seat.near(2 * stride + reach));
  return [{ power, target: null, if: test, from: null, why: "to get within reach" }];
}

export function placed(seat: Seat, lines: Line[]): Line[] {
  const { field, group, manner } = seat;
  const flanks = seat.allies.length > 0 && flankingPays(field.program);
  const fearsParting = manner.prudent && field.program.rules.opportunity.on !== "never";
  const moved = lines.flatMap((line): Line | Line[] => {
    const power = group.powers[line.power];
    const weapon = spearhead(group, power);
    if (!weapon || line.target?.enemies === false || power.grantedBy >= 0) return line;
    if (power.charge !== null) return charging(seat, line);
    if (weapon.range.kind !== "melee") return manner.prudent ? atRange(seat, line, weapon) : line;
    // It does not leave or pass one enemy to get at another. Nor does it walk up as an archer, or for a lesser action.
    const isAtHand = atLeast(
      seat.distance(Math.max(1, reachOf(power.target.enemies ? power : weapon))),
      battle("distance"),
    );
    const keepsAway = manner.prudent && (seat.shoots || seat.share(power) === 0) && power.target.enemies;
    const stays = keepsAway
      ? isAtHand
      : fearsParting && power.target.enemies
        ? either([isAtHand, isAmongNearest(seat)])
        : null;
    return { ...line, if: all(stays, line.if), from: flanks && !keepsAway ? "flank" : null };
  });
  const at = moved.findIndex((line) => group.powers[line.power] === seat.routine);
  moved.splice(Math.max(at, 0), 0, ...rushing(seat));
  return moved;
}

/** One that has used no line closes in of itself. This is for one that has: after a buff, a throw or a kill. */
export function advancing(seat: Seat): Line[] {
  const { field, group, me } = seat;
  const power = advanceOf(seat);
  if (power < 0 || !seat.routine) return [];
  const pools = new Set(
    group.tactics.flatMap((line) => group.powers[line.power].action[0]?.map(({ pool }) => pool) ?? []),
  );
  const spent = [...pools].map((pool) => below(inPool(pool), field.pool(me, pool)));
  if (spent.length === 0) return [];
  // One whose best powers work from afar, or on its friends, comes only near enough to get there next turn.
  const best = group.tactics.map((line) => group.powers[line.power]);
  const hangsBack = best
    .slice(0, Math.max(0, best.indexOf(seat.routine)))
    .some(
      ({ target, range }) =>
        (target.allies && !target.enemies) || (range.kind !== "melee" && range.squares > seat.stride),
    );
  const gap = seat.reach + (hangsBack && !seat.shoots ? seat.stride : 0);
  const test = all(either(spent), below(seat.distance(gap), battle("nearest")), not(THREATENED));
  return [{ power, target: null, if: test, from: null, why: "closes in" }];
}

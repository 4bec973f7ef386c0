// Where a creature stands on a map.
import { binary } from "../../dice/fold.js";
import type { Expr, LinePlan, PowerPlan, Program } from "../../engine/program.js";
import { perObject } from "../../scenario/memo.js";
import { either } from "../formula/expr.js";
import { isAdvance, isAtWill, isOnTurn, reachOf, reads, spearhead } from "./reading.js";
import type { Seat } from "./seat.js";
import { ALLIES_AT_TARGET, all, atLeast, battle, below, inPool, minus, not, state, THREATENED } from "./tests.js";

/** An archer closes to this many squares, so that its friends can still help it. */
const STAND_OFF = 10;
/** How many squares beyond the nearest enemy it goes for a weaker one. */
const DETOUR = 1;
/** The share of its toughest friend's hit points that a creature, with its copies, needs to lead the way. */
const STURDY = 0.9;

const flankingPays = perObject(({ bundles, groups }: Program): boolean =>
  [
    ...bundles.flatMap(({ modifiers }) => modifiers.map((modifier) => modifier.if)),
    ...groups.flatMap(({ powers }) => powers.map(({ requires }) => requires)),
  ].some((test) => reads(test, (ref) => ref.is === "event" && ref.what === "flanking")),
);

export const standOff = ({ reach, shoots }: Seat): number => (shoots ? Math.min(reach, STAND_OFF) : reach);

const advanceOf = ({ group }: Seat): number =>
  group.powers.findIndex(
    (each) => isAdvance(each) && isOnTurn(each) && each.cost.every(({ withAction }) => withAction),
  );

/** A charge that is no longer than a walk gains ground only after one. An archer has no use for either. */
function charging(seat: Seat, line: LinePlan): LinePlan[] {
  const { group, reach, stride } = seat;
  if (seat.shoots) return [];
  const { action, charge } = group.powers[line.power];
  const charges = { ...line, if: all(isAmongNearest(seat), line.if), why: "too far to walk" };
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

/** A free attack is too much to pay for a lesser action, or for a bloodied creature that has a weapon to hand. */
function daresProvoke(seat: Seat, line: LinePlan, weapon: PowerPlan): Expr | null {
  const power = seat.group.powers[line.power];
  const reaches = seat.foes.flatMap(({ group }) => group.powers[group.basicAttack]?.range.squares ?? []);
  if (!(power.provokes || weapon.provokes) || reaches.length === 0) return null;
  if (seat.share(power) === 0) return not(THREATENED);
  if (seat.shoots || seat.group.basicAttack < 0) return null;
  return either([below(seat.distance(Math.max(...reaches)), battle("nearest")), not(state("self", "bloodied"))]);
}

function atRange(seat: Seat, line: LinePlan, weapon: PowerPlan): LinePlan {
  const { area, squares, long } = weapon.range;
  // A caster does not walk up to the enemy for the sake of a cone.
  if (area && squares === 0)
    return seat.shoots ? { ...line, if: all(atLeast(seat.distance(area.size), battle("distance")), line.if) } : line;
  // One that fights hand to hand runs in rather than throw at long range, and nobody walks for a lesser action.
  const staysPut = (!seat.shoots && long > squares) || seat.share(weapon) === 0;
  const isInRange = atLeast(seat.distance(staysPut ? squares : long), battle("distance"));
  // Nor does anyone walk to bring one target into range while another is there already.
  const stays = area ? null : staysPut ? isInRange : either([isInRange, below(seat.distance(long), battle("nearest"))]);
  return {
    ...line,
    if: all(stays, daresProvoke(seat, line, weapon), line.if),
    from: squares > 1 && (seat.shoots || weapon.provokes) ? "afar" : null,
  };
}

/** A move that it has besides its usual one, taken first where the two together reach the enemy. */
function rushing(seat: Seat): LinePlan[] {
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

export function placed(seat: Seat, lines: LinePlan[]): LinePlan[] {
  const { field, group, manner } = seat;
  const flanks = seat.allies.length > 0 && flankingPays(field.program);
  const livesByFlanking = group.powers.some(
    ({ triggers, requires }) =>
      triggers.length > 0 &&
      reads(requires, (ref) => ref.is === "event" && ["flanking", "advantage"].includes(ref.what)),
  );
  const fearsParting = manner.prudent && field.program.rules.opportunity.on !== "never";
  const moved = lines.flatMap((line): LinePlan | LinePlan[] => {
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
    const placed: LinePlan = { ...line, if: all(stays, line.if), from: flanks && !keepsAway ? "flank" : null };
    if (!placed.from || !livesByFlanking || !power.target.enemies || !isAtWill(group, power)) return placed;
    const isOpen = either([isAtHand, not(THREATENED)]);
    return [
      { ...placed, if: all(isOpen, atLeast(ALLIES_AT_TARGET, 1), line.if), why: "an ally is next to it" },
      placed,
    ];
  });
  const at = moved.findIndex((line) => group.powers[line.power] === seat.routine);
  moved.splice(Math.max(at, 0), 0, ...rushing(seat));
  return moved;
}

/** Holds where a whole move towards the enemy would not put it somewhere it should not be. */
function isLeftBehind(seat: Seat, routine: PowerPlan): Expr {
  const { field, group, me, reach, stride } = seat;
  const beyond = (squares: number) => below(seat.distance(squares), battle("nearest"));
  if (seat.shoots || !seat.manner.prudent) return beyond(reach);
  const best = group.tactics.map((line) => group.powers[line.power]);
  const worksFromAfar = best
    .slice(0, Math.max(0, best.indexOf(routine)))
    .some(
      ({ target, range }) => (target.allies && !target.enemies) || (range.kind !== "melee" && range.squares > stride),
    );
  const isFarOff = beyond(reach + 2 * stride);
  if (worksFromAfar) return isFarOff;
  // The frail let the sturdy go first.
  const isSturdy = me.hp * Math.max(1, field.number(me)) >= STURDY * Math.max(...field.friends(me).map(({ hp }) => hp));
  return isSturdy ? beyond(reach) : binary("or", isFarOff, binary("and", below(1, battle("round")), beyond(reach)));
}

/** One that has used no line closes in of itself. This is for one that has: after a buff, a throw or a kill. */
export function advancing(seat: Seat): LinePlan[] {
  const { field, group, me } = seat;
  const power = advanceOf(seat);
  if (power < 0 || !seat.routine) return [];
  const pools = new Set(
    group.tactics.flatMap((line) => group.powers[line.power].action[0]?.map(({ pool }) => pool) ?? []),
  );
  const spent = [...pools].map((pool) => below(inPool(pool), field.pool(me, pool)));
  if (spent.length === 0) return [];
  const test = all(either(spent), isLeftBehind(seat, seat.routine), not(THREATENED));
  return [{ power, target: null, if: test, from: null, why: "closes in" }];
}

// When a creature heals, and whom.
import { binary } from "../../dice/fold.js";
import { either } from "../formula/expr.js";
import type { Combatant } from "./figure.js";
import { allSteps, isAtWill } from "./reading.js";
import type { Candidate, Seat } from "./seat.js";
import { friendly, worthTo } from "./support.js";
import { ALLIES_DOWN, all, atLeast, DYING_ALLY, IS_ANOTHER, left, minus, state, times } from "./tests.js";

/** Above any attack. */
const URGENT = 1e9;
/** The share of a heal that must not be lost over the maximum. */
const USED = 0.75;
/** What a hit point healed is worth, against one never lost: with the friend badly hurt, and about to drop. */
const HURT = 0.6;
const FAILING = 1.2;
/** The share of the others whom a heal reaches that are as badly hurt. */
const OTHERS = 0.15;

/** Whether it is for a friend who is down. */
export const isUrgent = ({ worth }: Candidate): boolean => worth >= URGENT / 2;

function forTheFallen(seat: Seat, index: number, amount: number): Candidate[] {
  const { field, group, me } = seat;
  const power = group.powers[index];
  const { allies, only, most, within } = power.target;
  if (!allies || only !== null || !seat.allies.some((ally) => ally.group.canBeDying)) return [];
  const line = { power: index, from: null, target: { ...DYING_ALLY, most, within } };
  if (amount <= 0) {
    if (!allSteps(group, power).some((step) => step.do === "stabilise")) return [];
    return [{ if: state("target", "dying"), worth: field.output(me) / 2, why: "an ally is dying", ...line }];
  }
  // A spare action first, spending little. Any other should heal all that it can, or the friend drops again.
  const isMass = most !== 1;
  const worth = URGENT * (2 - 0.1 * +isMass) + (seat.share(power) > 0 ? amount - URGENT : -amount);
  const one = { if: null, worth, why: "an ally is down", ...line };
  return isMass
    ? [{ ...one, if: atLeast(ALLIES_DOWN, 2), worth: worth + URGENT * 2, why: "allies are down" }, one]
    : [one];
}

function forTheHurt(seat: Seat, index: number, amount: number, friends: Combatant[]): Candidate[] {
  const { field, group, manner, me } = seat;
  const power = group.powers[index];
  const { self, only } = power.target;
  if (amount <= 0 || manner.healsAt === 0) return [];
  const who = only === "self" ? "self" : "target";
  const [hp, maxHp] = [state(who, "hp"), state(who, "maxHp")];
  const canPay = allSteps(group, power).map((step) =>
    step.do === "spend" && step.counter >= 0 && !step.target ? atLeast(left(who, step.counter), step.amount) : null,
  );
  const usable = Math.min(amount, field.mean(friends, (friend) => friend.hp) * USED);
  const needed = all(atLeast(minus(maxHp, hp), Math.floor(usable * USED)), ...canPay);
  const many = 1 + OTHERS * (field.counter(me)({ ...power.target, enemies: false }) - 1);
  // Healing that never runs out must not take the place of winning.
  const most = isAtWill(group, power) && seat.share(power) > 0 ? field.output(me) * seat.share(power) * 0.9 : Infinity;
  // A heal for many waits for a second patient: one who is down, or the healer.
  const isHealerHurt = atLeast(minus(state("self", "maxHp"), state("self", "hp")), Math.floor(usable * USED));
  const isShared =
    many > 1 ? either([atLeast(ALLIES_DOWN, 1), ...(self ? [binary("and", IS_ANOTHER, isHealerHurt)] : [])]) : null;
  const hurtTo = (share: number, weight: number, why: string, company = isShared): Candidate => ({
    power: index,
    from: null,
    target: friendly(power, "hurt"),
    if: all(atLeast(times(maxHp, share), hp), needed, company),
    worth: Math.min(most || Infinity, usable * (company ? many : 1) * weight * seat.appraiser.saving),
    why,
    refines: weight === FAILING,
  });
  const options = [hurtTo(manner.healsAt / 2, FAILING, "about to drop"), hurtTo(manner.healsAt, HURT, "badly hurt")];
  return isShared ? [...options, hurtTo(manner.healsAt / 2, HURT / 2, "about to drop", null)] : options;
}

export function healingOptions(seat: Seat, index: number): Candidate[] {
  const power = seat.group.powers[index];
  const { allies, self, only } = power.target;
  const friends = [...(allies && only === null ? seat.allies : []), ...(self || only === "self" ? [seat.me] : [])];
  const amount = worthTo(seat, power, friends, "healing");
  return [...forTheFallen(seat, index, amount), ...forTheHurt(seat, index, amount, friends)];
}

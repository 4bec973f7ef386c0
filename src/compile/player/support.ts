// The ways in which a creature might use a power on its own side.
import { binary } from "../../dice/fold.js";
import type { Expr, Power, Selector } from "../../engine/program.js";
import { either } from "../expr.js";
import { SELF } from "../selectors.js";
import { viewOf } from "./average.js";
import type { Figure } from "./figure.js";
import { allSteps, isAtWill, ownSteps } from "./reading.js";
import type { Option, Seat } from "./seat.js";
import {
  ALLIES_DOWN,
  all,
  atLeast,
  battle,
  bears,
  below,
  DYING_ALLY,
  IS_ANOTHER,
  inPool,
  left,
  minus,
  not,
  state,
  THREATENED,
  times,
} from "./tests.js";
import { total, worthOf } from "./worth.js";

/** Above any attack. */
export const URGENT = 1e9;
/** The share of a heal that must not be lost over the maximum. */
const USED = 0.75;
/** What a hit point healed is worth, against one never lost: with the friend badly hurt, and about to drop. */
const HURT = 0.6;
const FAILING = 1.2;
const OTHERS = 0.15;

const friendly = ({ target }: Power, pick: Selector["pick"]): Selector | null =>
  target.only === null ? { ...target, enemies: false, pick: target.pick ?? pick } : null;

function worthTo(seat: Seat, power: Power, friends: Figure[], part: "healing" | "all"): number {
  const { field, foes } = seat;
  return field.mean(friends, (friend) => {
    const worth = worthOf(power, seat.use(friend, foes[0] ?? friend));
    return part === "all" ? total(worth) : worth.healing;
  });
}

export function healingOptions(seat: Seat, index: number): Option[] {
  const { field, group, manner, me } = seat;
  const power = group.powers[index];
  const steps = allSteps(group, power);
  const { allies, self, only } = power.target;
  const friends = [...(allies && only === null ? seat.allies : []), ...(self || only === "self" ? [me] : [])];
  const amount = worthTo(seat, power, friends, "healing");
  const line = { power: index, from: null };
  const options: Option[] = [];
  if (allies && only === null && seat.allies.some((ally) => ally.group.canBeDying)) {
    const target = { ...power.target, ...DYING_ALLY, most: power.target.most, within: power.target.within };
    // A spare action first, spending little. Any other should heal all that it can, or the friend drops again.
    const isMass = power.target.most !== 1;
    const worth = URGENT * (2 - 0.1 * +isMass) + (seat.share(power) > 0 ? amount - URGENT : -amount);
    if (amount > 0 && isMass)
      options.push({ ...line, target, if: atLeast(ALLIES_DOWN, 2), worth: worth + URGENT * 2, why: "allies are down" });
    if (amount > 0) options.push({ ...line, target, if: null, worth, why: "an ally is down" });
    else if (steps.some((step) => step.do === "stabilise"))
      options.push({
        ...line,
        target,
        if: state("target", "dying"),
        worth: field.output(me) / 2,
        why: "an ally is dying",
      });
  }
  if (amount <= 0 || manner.healsAt === 0) return options;
  const who = only === "self" ? "self" : "target";
  const [hp, maxHp] = [state(who, "hp"), state(who, "maxHp")];
  const canPay = steps.map((step) =>
    step.do === "spend" && step.counter >= 0 && !step.target ? atLeast(left(who, step.counter), step.amount) : null,
  );
  const usable = Math.min(amount, field.mean(friends, (friend) => friend.hp) * USED);
  const needed = all(atLeast(minus(maxHp, hp), Math.floor(usable * USED)), ...canPay);
  // Of the others that it reaches, few are as badly hurt.
  const many = 1 + OTHERS * (field.counter(me)({ ...power.target, enemies: false }) - 1);
  // Healing that never runs out must not take the place of winning.
  const most = isAtWill(group, power) && seat.share(power) > 0 ? field.output(me) * seat.share(power) * 0.9 : Infinity;
  // A heal for many waits for a second patient: one who is down, or the healer.
  const isHealerHurt = atLeast(minus(state("self", "maxHp"), state("self", "hp")), Math.floor(usable * USED));
  const isShared =
    many > 1 ? either([atLeast(ALLIES_DOWN, 1), ...(self ? [binary("and", IS_ANOTHER, isHealerHurt)] : [])]) : null;
  const hurtTo = (share: number, weight: number, why: string, company = isShared): Option => ({
    ...line,
    target: friendly(power, "hurt"),
    if: all(atLeast(times(maxHp, share), hp), needed, company),
    worth: Math.min(most || Infinity, usable * (company ? many : 1) * weight * seat.appraiser.saving),
    why,
    refines: weight === FAILING,
  });
  options.push(hurtTo(manner.healsAt / 2, FAILING, "about to drop"), hurtTo(manner.healsAt, HURT, "badly hurt"));
  return isShared ? [...options, hurtTo(manner.healsAt / 2, HURT / 2, "about to drop", null)] : options;
}

/** Holds for one that has a condition which the power ends. */
function isAfflicted(seat: Seat, power: Power): Expr | null {
  const tests = allSteps(seat.group, power).flatMap((step) =>
    step.do === "remove" && step.bundle >= 0
      ? bears(step.target?.only === "self" ? "self" : "target", step.bundle)
      : [],
  );
  return tests.length > 0 ? either(tests) : null;
}

export function boonOptions(seat: Seat, index: number): Option[] {
  const { field, group, me } = seat;
  const power = group.powers[index];
  const { target } = power;
  const line = { power: index, from: null };
  if (target.only === "companion") {
    const companions = field.figures.filter((each) => field.program.groups[each.group.master] === group);
    const worth = field.mean(companions, (each) => field.output(each));
    return worth > 0 ? [{ ...line, target: null, if: seat.isFresh(power), worth, why: "commands its companion" }] : [];
  }
  const [mine, theirs] = [
    target.self || target.only === "self" ? worthTo(seat, power, [me], "all") : 0,
    target.allies || target.only === "master" ? worthTo(seat, power, seat.allies, "all") : 0,
  ];
  const count = field.counter(me)({ ...target, enemies: false });
  const sustained = seat.foes.length > 0 ? seat.appraiser.sustaining(index, seat.use(seat.foes[0], seat.foes[0])) : 0;
  const worth = Math.max(mine, theirs) + (count - 1) * theirs + sustained;
  if (worth <= 0) return [];
  const lasts = ownSteps(power).flatMap((step) =>
    "until" in step ? seat.appraiser.turns(step.until, viewOf(me, me)) : [],
  );
  const cures = lasts.length === 0 ? isAfflicted(seat, power) : null;
  const isLong = lasts.some((turns) => turns > 1);
  const early = isLong && seat.share(power) > 0 ? atLeast(Math.ceil(field.rounds(me) / 2), battle("round")) : null;
  // What is soon over, or takes no action, waits for the enemy; otherwise it would stop its user closing in.
  const isTimely = cures || (isLong && power.action[0]?.length > 0) ? null : seat.near(seat.stride + seat.reach);
  const aim = count <= 1 && target.only === null && mine >= theirs ? SELF : friendly(power, "strongest");
  const test = all(
    early,
    isTimely,
    seat.keepsUp(power),
    seat.ration(power),
    cures ?? seat.isFresh(power, count > 1 && target.self),
  );
  const why = cures ? "ends a condition" : isLong ? "pays off over the fight" : "worth the action";
  return [{ ...line, target: aim, if: test, worth, why }];
}

/** For a power that gives more actions than it takes: once those of the turn are spent, with an enemy in reach. */
export function secondEffort(seat: Seat, index: number): Option[] {
  const power = seat.group.powers[index];
  const gains = ownSteps(power).some((step) => step.do === "gain" && step.pool >= 0 && step.pool === seat.mainPool);
  if (!gains || seat.share(power) > 0 || power.roll !== null || power.target.only !== "self") return [];
  const isSpent = below(inPool(seat.mainPool), seat.routine?.action[0][0].amount ?? 1);
  const isSafe = seat.field.hasMap && seat.routine?.provokes ? not(THREATENED) : null;
  const test = all(isSpent, isSafe, seat.near(seat.reach), seat.ration(power));
  return [
    { power: index, target: null, from: null, if: test, worth: seat.field.output(seat.me), why: "one more action" },
  ];
}

/** For a power that a condition gives its bearer to get out of it. */
export function escapeOptions(seat: Seat, index: number): Option[] {
  const { field, group, me } = seat;
  const power = group.powers[index];
  const frees = allSteps(group, power).some((step) => step.do === "remove" && step.bundle === power.grantedBy);
  if (power.grantedBy < 0 || !frees) return [];
  const worth = field.mean(seat.foes, (foe) =>
    total(worthOf(power, seat.use(power.target.only === "self" ? me : foe, foe))),
  );
  const line = { power: index, target: null, from: null, why: "breaks free" };
  const stranded = seat.near(seat.reach);
  return [
    ...(worth > 0 ? [{ ...line, if: null, worth }] : []),
    ...(stranded ? [{ ...line, if: not(stranded), worth: 0 }] : []),
  ];
}

/** For a power that only takes its user out of melee unharmed, which is for one that would rather shoot. */
export function slipAway(seat: Seat, index: number): Option[] {
  const power = seat.group.powers[index];
  const steps = ownSteps(power);
  const slips = steps.every((step) => (step.do === "teleport" || step.do === "shift") && step.direction !== "toward");
  if (!seat.field.hasMap || !seat.shoots || !seat.manner.prudent || power.target.only !== "self") return [];
  if (!slips || steps.length === 0 || seat.share(power) === 1) return [];
  const test = all(THREATENED, isAtWill(seat.group, power) ? null : state("self", "bloodied"), seat.ration(power));
  return [
    {
      power: index,
      target: null,
      from: null,
      if: test,
      worth: seat.field.output(seat.me) / 2,
      why: "gets out of melee",
    },
  ];
}

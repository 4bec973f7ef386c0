// The ways in which a creature might use a power on its own side, other than to heal.
import type { Expr, PowerPlan, Selector } from "../../engine/program.js";
import { either } from "../formula/expr.js";
import { SELF } from "../formula/selectors.js";
import { viewOf } from "./average.js";
import type { Combatant } from "./figure.js";
import { allSteps, isAtWill, ownSteps } from "./reading.js";
import type { Candidate, Seat } from "./seat.js";
import { all, atLeast, battle, bears, below, inPool, not, state, THREATENED } from "./tests.js";
import { total, worthOf } from "./worth.js";

export const friendly = ({ target }: PowerPlan, pick: Selector["pick"]): Selector | null =>
  target.only === null ? { ...target, enemies: false, pick: target.pick ?? pick } : null;

export function worthTo(seat: Seat, power: PowerPlan, friends: Combatant[], part: "healing" | "all"): number {
  const { field, foes } = seat;
  return field.mean(friends, (friend) => {
    const worth = worthOf(power, seat.use(friend, foes[0] ?? friend));
    return part === "all" ? total(worth) : worth.healing;
  });
}

/** Holds for one that has a condition which the power ends. */
function isAfflicted(seat: Seat, power: PowerPlan): Expr | null {
  const tests = allSteps(seat.group, power).flatMap((step) =>
    step.do === "remove" && step.bundle >= 0
      ? bears(step.target?.only === "self" ? "self" : "target", step.bundle)
      : [],
  );
  return tests.length > 0 ? either(tests) : null;
}

export function boonOptions(seat: Seat, index: number): Candidate[] {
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
export function secondEffort(seat: Seat, index: number): Candidate[] {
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
export function escapeOptions(seat: Seat, index: number): Candidate[] {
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
export function slipAway(seat: Seat, index: number): Candidate[] {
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

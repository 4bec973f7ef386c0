// When a triggered power is worth what it costs.
import type { Expr, GroupPlan, Modifier, PowerPlan } from "../../engine/program.js";
import { either } from "../formula/expr.js";
import { average, viewOf } from "./average.js";
import { STAT } from "./odds.js";
import { isAtWill, nameTag, outcomesOf, ownSteps } from "./reading.js";
import type { Seat } from "./seat.js";
import { all, atLeast, below, event, minus, not, state, tagged } from "./tests.js";

/** A blow is trivial below this share of its victim's hit points. */
const TRIVIAL = 0.15;
const NATURAL_20 = 20;

/** The modifiers that it applies, where that is all that it does. */
function onlyModifiers({ field }: Seat, power: PowerPlan): Modifier[] {
  const steps = ownSteps(power);
  const applied = steps.filter((step) => step.do === "apply");
  if (applied.length < steps.length || outcomesOf(power).some(({ damage }) => damage.length > 0)) return [];
  return applied.flatMap(({ bundles }) => bundles.flatMap(({ bundle }) => field.program.bundles[bundle].modifiers));
}

/** How far the power moves a roll, with any dice at their average. */
function swingOf({ me, field }: Seat, modifiers: Modifier[]): number {
  const { bundles } = field.program;
  const sizes = modifiers.map((modifier) => {
    const index = bundles.findIndex((bundle) => bundle.modifiers.includes(modifier));
    const borne = { index, bundle: bundles[index], value: 1, creator: me };
    return Math.abs(average(modifier.amount, viewOf(me, me, undefined, false, borne)));
  });
  return Math.ceil(Math.max(...sizes));
}

function timing(seat: Seat, power: PowerPlan): Expr | null {
  const { rules } = seat.field.program;
  const waitsFor = (...events: string[]) => power.triggers.every((each) => each.would && events.includes(each.event));
  const modifiers = onlyModifiers(seat, power);
  const isDamage = ({ stat }: Modifier) => stat === STAT.damage || stat === STAT.damageTaken;
  const margin = event("margin");
  if (modifiers.length > 0 && modifiers.every((each) => each.kind === "add" && !isDamage(each))) {
    const swing = swingOf(seat, modifiers);
    if (waitsFor("miss", "fail a save")) return atLeast(margin, -swing);
    if (waitsFor("be hit") || (waitsFor("hit") && power.triggers.every(({ who }) => who === "enemy"))) {
      const isSure = rules.natural20 === "crit" || rules.natural20 === "hit";
      const turnsCrit = all(atLeast(margin, rules.degrees), below(minus(margin, rules.degrees), swing));
      const turns = either([below(margin, swing), ...(rules.degrees > 0 && turnsCrit ? [turnsCrit] : [])]);
      return all(turns, isSure ? below(event("natural"), NATURAL_20) : null);
    }
  }
  const softens = modifiers.length > 0 || ownSteps(power).some((step) => step.do === "cancel");
  if (!softens || !waitsFor("take damage") || isAtWill(seat.group, power)) return null;
  const victim = power.triggers.every(({ who }) => who === "you") ? "self" : "victim";
  const heavy = Math.min(seat.me.hp * TRIVIAL, Math.max(...seat.foes.map((foe) => seat.field.against(foe, seat.me))));
  return either([atLeast(event("damage"), Math.ceil(heavy)), atLeast(event("damage"), state(victim, "hp"))]);
}

/** Holds unless the save is against an at-will power that would leave it free to act. */
function isGrave({ field, foes }: Seat): Expr | null {
  const { bundles } = field.program;
  const disables = (bundle: number) =>
    [bundle, ...bundles[bundle].includes].some((each) => bundles[each].cannot.includes("act"));
  const isSlight = (group: GroupPlan, power: PowerPlan) =>
    isAtWill(group, power) &&
    !ownSteps(power).some(
      (step) => step.do === "die" || (step.do === "apply" && step.bundles.some(({ bundle }) => disables(bundle))),
    );
  const slight = foes.flatMap(({ group }) =>
    group.powers.filter((power) => power.roll?.kind === "save" && isSlight(group, power)),
  );
  const tags = new Set(slight.flatMap((power) => nameTag(field.program, power) ?? []));
  return all(...[...tags].map((tag) => not(tagged(tag))));
}

export function gateReactions(seat: Seat): void {
  for (const power of seat.group.powers) {
    const isFree = power.action.every((way) => way.length === 0) && power.cost.length === 0;
    if (power.triggers.length === 0 || isFree || seat.foes.length === 0) continue;
    if (!isAtWill(seat.group, power) && power.triggers.every((each) => each.would && each.event === "fail a save"))
      power.requires = all(power.requires, isGrave(seat));
    if (power.kind === "automatic") continue;
    power.requires = all(power.requires, timing(seat, power), seat.ration(power), seat.keepsUp(power));
  }
}

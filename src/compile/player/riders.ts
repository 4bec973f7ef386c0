// What an attack gains from its user's other powers: a sneak attack on top of it, or a feint before it.
import type { PowerPlan } from "../../engine/program.js";
import { chance, viewOf } from "./average.js";
import { sum } from "./field.js";
import type { Combatant } from "./figure.js";
import { oddsOf } from "./odds.js";
import { hurts } from "./reading.js";
import type { Seat } from "./seat.js";
import { type Use, worthOf } from "./worth.js";

/** The damage that its own free triggered powers, such as a sneak attack, should add to one swing. */
export function riders(seat: Seat, power: PowerPlan, foe: Combatant, made: number): number {
  if (power.roll?.kind !== "attack") return 0;
  const view = viewOf(seat.me, foe, power);
  const { onHit } = seat;
  if (onHit.length === 0) return 0;
  const [, , hit, crit] = oddsOf(power, 0, made, view);
  return (hit + crit) * sum(onHit, (each) => chance(each.requires, view) * worthOf(each, seat.use(foe, foe)).damage);
}

/** What a power that only leaves an enemy open for a moment should add to its user's next swing. */
export function opening(seat: Seat, power: PowerPlan, foe: Combatant): number {
  const { group, me, routine } = seat;
  if (!routine || hurts(group, power) || seat.share(power) + seat.share(routine) > 1) return 0;
  const swing = (target: Combatant) =>
    worthOf(routine, seat.use(target, target), true).damage + riders(seat, routine, target, 0);
  const lasting: Use["lasting"] = (step, { target }) => {
    if (step.do !== "apply" || target !== foe) return 0;
    if (!step.until.ends.some((end) => end === "end of turn" || end === "end of your next turn")) return 0;
    const bundles = step.bundles.map(({ bundle }) => ({ bundle, value: 1 }));
    return Math.max(0, swing(foe.with(bundles, me)) - swing(foe));
  };
  return worthOf(power, { ...seat.use(foe, foe), lasting }).lasting;
}

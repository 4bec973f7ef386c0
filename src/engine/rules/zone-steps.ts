// What zones do to those who enter them, or start or end a turn in them.

import type { Battle } from "../battle.js";
import type { Fighter } from "../fighter.js";
import { isWalledOff } from "../options/bars.js";
import { weightOf } from "../sheets/lasting.js";
import type { Outcome } from "../sheets/outcome.js";
import type { Zone } from "../state/zone.js";
import { runApart } from "./steps.js";

type Moment = "startOfTurn" | "endOfTurn" | "onEnter";

/** Runs one kind of step of the zones that a creature is in. Where overlaps take the worst, only one of them hurts. */
export const sufferZones = (b: Battle, f: Fighter, when: Moment): void => {
  const worst = b.rules.zones.worstOnly ? worstOf(b, f, when) : null;
  for (let i = 0; i < b.zones.size && b.over === 0; i++) {
    const zone = b.zones.items[i];
    const outcome = stepsFor(zone, f, when);
    if (outcome === null || isWalledOff(zone.creator, f)) continue;
    if (when === "onEnter") zone.entrant = null;
    if (worst !== null && zone !== worst && outcome.parts.length > 0) continue;
    b.log?.note(f, `${when === "onEnter" ? "enters" : "is in"} ${zone.lasting.power.plan.name}`);
    runApart(b, zone.creator, outcome, f);
    if (b.zones.items[i] !== zone) i--;
  }
};

const worstOf = (b: Battle, f: Fighter, when: Moment): Zone | null => {
  let worst: Zone | null = null;
  let most = -1;
  for (let i = 0; i < b.zones.size; i++) {
    const outcome = stepsFor(b.zones.items[i], f, when);
    if (outcome === null || outcome.parts.length === 0) continue;
    const weight = outcome.types !== 0 && (outcome.types & ~f.sheet.immuneTypes) === 0 ? 0 : weightOf(outcome);
    if (worst !== null && weight <= most) continue;
    worst = b.zones.items[i];
    most = weight;
  }
  return worst;
};

const stepsFor = ({ plan, entrant, inside, lasting }: Zone, f: Fighter, when: Moment): Outcome | null => {
  if (when === "onEnter") return entrant === f && plan.onEnter !== null ? lasting.outcome(plan.onEnter) : null;
  const steps = when === "startOfTurn" ? plan.startOfTurn : plan.endOfTurn;
  return steps === null || inside.indexOf(f) < 0 ? null : lasting.outcome(steps);
};

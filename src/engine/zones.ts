// Lingering areas: who is inside, and what that does to them.
import { Aim } from "./aim.js";
import { layerOf, roundsOf } from "./apply.js";
import type { Battle } from "./battle.js";
import { Status } from "./codes.js";
import { type Lasting, weightOf } from "./effect.js";
import { addEffect, endEffect, refresh } from "./effects.js";
import type { Fighter } from "./fighter.js";
import { List } from "./list.js";
import type { Outcome } from "./outcome.js";
import type * as Plan from "./program.js";
import { runApart } from "./steps.js";
import { chooseTarget, pickAll } from "./targets.js";

export class Zone {
  readonly inside = new List<Fighter>();

  constructor(
    public plan: Plan.Zone,
    public lasting: Lasting,
    public creator: Fighter,
  ) {}
}

export function createZone(b: Battle, creator: Fighter, lasting: Lasting, plan: Plan.Zone, target: Fighter): void {
  const rounds = roundsOf(b, creator, lasting, target);
  if (rounds < 0) return;
  const spare = b.spareZones;
  const zone = spare.size > 0 ? spare.items[--spare.size] : new Zone(plan, lasting, creator);
  zone.plan = plan;
  zone.lasting = lasting;
  zone.creator = creator;
  zone.inside.size = 0;
  b.zones.add(zone);
  const effect = addEffect(b, creator, lasting, creator);
  effect.zone = zone;
  effect.rounds = rounds;
  effect.batch = ++b.passes;
  b.log?.gained(effect, 1);
  refresh(b, creator);

  lasting.aim ??= new Aim(lasting.power, plan.affects, null, null);
  const first = chooseTarget(b, creator, lasting.aim, target);
  if (first === null) return;
  const from = b.picked.size;
  pickAll(b, creator, lasting.aim, first, target);
  for (let i = from, to = b.picked.size; i < to; i++) admit(b, zone, b.picked.items[i]);
  b.picked.size = from;
}

function admit(b: Battle, zone: Zone, f: Fighter): void {
  zone.inside.add(f);
  const { lasting, creator } = zone;
  if (lasting.grants.length === 0 || f.status >= Status.Dead) return;
  const effect = addEffect(b, creator, lasting.held(), f);
  effect.layer = layerOf(b, creator, lasting.grants[0], 1, f);
  effect.within = zone;
  effect.batch = ++b.passes;
  b.log?.gained(effect, 1);
  refresh(b, f);
}

function release(b: Battle, zone: Zone, f: Fighter, why: string): void {
  zone.inside.remove(f);
  for (let i = 0; i < f.effects.size; i++) {
    if (f.effects.items[i].within !== zone) continue;
    endEffect(b, f.effects.items[i], why);
    return;
  }
}

export function closeZone(b: Battle, zone: Zone): void {
  b.zones.remove(zone);
  while (zone.inside.size > 0) release(b, zone, zone.inside.items[0], "the zone ended");
  b.spareZones.add(zone);
}

/** Runs one kind of step of the zones that a creature is in. Where overlaps take the worst, only one of them hurts. */
export function sufferZones(b: Battle, f: Fighter, when: "startOfTurn" | "endOfTurn"): void {
  let worst: Zone | null = null;
  let weight = 0;
  for (let i = 0; i < b.zones.size; i++) {
    const outcome = b.rules.zones.worstOnly ? stepsFor(b.zones.items[i], f, when) : null;
    if (outcome === null || outcome.parts.length === 0 || (worst !== null && weightOf(outcome) <= weight)) continue;
    worst = b.zones.items[i];
    weight = weightOf(outcome);
  }
  for (let i = 0; i < b.zones.size && b.over === 0; i++) {
    const zone = b.zones.items[i];
    const outcome = stepsFor(zone, f, when);
    if (outcome === null || (worst !== null && zone !== worst && outcome.parts.length > 0)) continue;
    b.log?.note(f, `is in ${zone.lasting.power.plan.name}`);
    runApart(b, zone.creator, outcome, f);
    if (b.zones.items[i] !== zone) i--;
  }
}

function stepsFor(zone: Zone, f: Fighter, when: "startOfTurn" | "endOfTurn"): Outcome | null {
  const steps = zone.plan[when];
  return steps === null || zone.inside.indexOf(f) < 0 ? null : zone.lasting.outcome(steps);
}

// All that the rest of a use can depend on, as text. Plays that reach the same text share their future.

import { hasDice, refsOf } from "../../dice/fold.js";
import { List } from "../../util/list.js";
import { remember } from "../../util/remember.js";
import type { Battle } from "../battle.js";
import type { Fighter } from "../fighter.js";
import type { EventFact, OutcomePlan, PowerPlan } from "../program.js";
import { Contents, stepsOf } from "../program.js";
import type { Effect } from "../state/effect.js";
import type { GameEvent } from "../state/event.js";
import { FighterInDay } from "../state/fighter.js";

/** A creature's state, less what only repeats the rest of it. */
const FIELDS = (Object.keys(new FighterInDay()) as (keyof FighterInDay)[]).filter(
  (field) => field !== "busy" && field !== "created",
);

export class SituationKeys {
  private readonly ids = new Map<object | null, number>();
  /** The facts of events that some test or amount reads. Only these tell one hit from another. */
  private readonly read = new Set<EventFact>();

  constructor(private readonly b: Battle) {
    for (const ref of new Contents().addGroups(b.program.groups).addBundles(b.program.bundles).refs)
      if (ref.is === "event") this.read.add(ref.what);
  }

  id(thing: object | null): number {
    return this.ids.get(thing) ?? remember(this.ids, thing, this.ids.size);
  }

  now(): string {
    const { order } = this.b;
    let key = "";
    for (let e = this.b.event; e.depth > 0; e = e.outer) key += this.ofEvent(e);
    for (let i = 0; i < order.size; i++) key += this.ofFighter(order.items[i]);
    return key;
  }

  private ofEvent(e: GameEvent): string {
    let key = `|${e.facts},${e.edge},${e.victim?.id}`;
    for (const fact of ["natural", "margin", "damage"] as const) if (this.read.has(fact)) key += `,${e[fact]}`;
    for (let i = 0; i < e.riders.size; i++) key += `+${this.id(e.riders.items[i])},${e.riderUsers[i].id}`;
    return key;
  }

  private ofFighter(f: Fighter): string {
    let key = `|${f.id}`;
    for (const field of FIELDS) {
      const value = f[field];
      if (value instanceof List) for (let i = 0; i < value.size; i++) key += this.ofEffect(value.items[i]);
      else key += `,${typeof value === "object" && !ArrayBuffer.isView(value) ? this.id(value) : value}`;
    }
    return key;
  }

  private ofEffect({ lasting, layer, ongoing, creator, ends, rounds, dc, batch, depth }: Effect): string {
    let newerThan = 0;
    for (let e = this.b.event; e.depth > 0; e = e.outer) newerThan += +(batch > e.since);
    const what = `${this.id(lasting)},${layer?.key},${this.id(ongoing)}`;
    return `+${what},${creator.id},${ends},${rounds},${dc},${newerThan},${this.b.briefEffects.size > 0 ? depth : 0}`;
  }
}

/** The powers that its `use` steps name, where those used so far tell which step is running and how often it will. */
export function traceableUses(plan: PowerPlan, powers: PowerPlan[]): Set<number> {
  const usesOf = (outcome: OutcomePlan | null) => stepsOf(outcome).filter((step) => step.do === "use");
  const lists = plan.outcomes.map((outcome) => [...usesOf(outcome), ...usesOf(plan.effect)]);
  const isTraceable = lists.every((uses) =>
    uses.every((step) => {
      const isSettled = !hasDice(step.times) && refsOf(step.times).every((ref) => ref.is === "stat");
      const used = powers[step.power];
      const mayBeSkipped = step.if !== null || !used || used.requires !== null || used.grantedBy >= 0;
      const isRepeated = uses.some((other) => other !== step && other.power === step.power);
      return isSettled && !(isRepeated && mayBeSkipped);
    }),
  );
  return new Set(isTraceable ? lists.flat().map((step) => step.power) : []);
}

// What time does to effects: ongoing damage, saves, and each way of ending.

import type { List } from "../../util/list.js";
import type { Battle } from "../battle.js";
import { Ends, eventName, type On, Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { weightOf } from "../sheets/lasting.js";
import type { Outcome } from "../sheets/outcome.js";
import type { Effect } from "../state/effect.js";
import { saves } from "./contest.js";
import { endEffect, inBatch, refresh } from "./effects.js";
import { runApart } from "./steps.js";

/** The next effect that this pass has not seen. Passes are safe against effects coming and going, but do not nest. */
const next = (effects: List<Effect>, pass: number): Effect | null => {
  for (let i = 0; i < effects.size; i++) {
    const effect = effects.items[i];
    if (effect.seen < pass) {
      effect.seen = pass;
      return effect;
    }
  }
  return null;
};

export const expireAtTurnStart = (b: Battle, f: Fighter): void => {
  if ((f.createdEnds & (Ends.YourTurnStart | Ends.Rounds)) !== 0) {
    for (let pass = ++b.passes, e = next(f.created, pass); e !== null; e = next(f.created, pass)) {
      if ((e.ends & Ends.YourTurnStart) !== 0) endEffect(b, e, "its creator's turn began");
      else if ((e.ends & Ends.Rounds) !== 0 && --e.rounds <= 0) endEffect(b, e, "its time ran out");
    }
  }
  for (let pass = ++b.passes, e = next(f.effects, pass); e !== null; e = next(f.effects, pass)) {
    if ((e.ends & Ends.ItsTurnStart) !== 0) endEffect(b, e, "its turn began");
  }
};

export const takeOngoingDamage = (b: Battle, f: Fighter): void => {
  for (let pass = ++b.passes, e = next(f.effects, pass); e !== null && b.over === 0; e = next(f.effects, pass)) {
    if (e.ongoing === null) continue;
    const { creator, ongoing } = (e.lasting.stacks ?? b.rules.ongoingStacks) ? e : worstOfItsType(b, e, pass);
    runApart(b, creator, ongoing as Outcome, f);
  }
};

/** The highest ongoing damage of the same type as this one and, where types stack, of the same power. The pass has then seen them all. */
const worstOfItsType = (b: Battle, first: Effect, pass: number): Effect => {
  const { effects } = first.bearer;
  let worst = first;
  for (let i = 0; i < effects.size; i++) {
    const effect = effects.items[i];
    const known = worst.ongoing as Outcome;
    if (effect.ongoing?.types !== known.types || (effect.lasting.stacks ?? b.rules.ongoingStacks)) continue;
    if (b.rules.ongoingStacks && effect.ongoing.power.plan.name !== known.power.plan.name) continue;
    effect.seen = pass;
    if (weightOf(effect.ongoing) > weightOf(known)) worst = effect;
  }
  return worst;
};

export const expireAtTurnEnd = (b: Battle, f: Fighter): void => {
  for (let pass = ++b.passes, e = next(f.effects, pass); e !== null; e = next(f.effects, pass)) {
    if ((e.ends & Ends.ItsTurnEnd) !== 0 && f.turns > e.bearerTurns) endEffect(b, e, "its turn ended");
    else if (e.layer?.plan.countsDown) countDown(b, e);
    else if ((e.ends & Ends.Save) !== 0) {
      for (let i = 0; i < f.effects.size; i++) if (f.effects.items[i].batch === e.batch) f.effects.items[i].seen = pass;
      saveAgainst(b, e);
    }
  }
  if ((f.createdEnds & (Ends.YourTurnEnd | Ends.Sustained)) !== 0) {
    for (let pass = ++b.passes, e = next(f.created, pass); e !== null; e = next(f.created, pass)) {
      if (f.turns <= e.creatorTurns) continue;
      if ((e.ends & Ends.YourTurnEnd) !== 0) endEffect(b, e, "its creator's turn ended");
      else if ((e.ends & Ends.Sustained) !== 0) endEffect(b, e, "it was not sustained");
    }
  }
};

export const endWithTurn = (b: Battle): void => {
  for (let pass = ++b.passes, e = next(b.briefEffects, pass); e !== null; e = next(b.briefEffects, pass)) {
    if ((e.ends & Ends.ThisTurn) !== 0) endEffect(b, e, "the turn ended");
  }
};

/** A long rest takes 1 off each condition that `restsOff`. */
export const restOff = (b: Battle, f: Fighter): void => {
  for (let pass = ++b.passes, e = next(f.effects, pass); e !== null; e = next(f.effects, pass)) {
    const { layer } = e;
    if (layer === null || !layer.plan.restsOff) continue;
    for (let i = 0; i < f.effects.size && layer.plan.stacks; i++)
      if (f.effects.items[i].layer?.bundle === layer.bundle) f.effects.items[i].seen = pass;
    countDown(b, e);
  }
};

const countDown = (b: Battle, effect: Effect): void => {
  const { layer, bearer } = effect;
  if (layer === null || layer.values[0] <= 1) {
    endEffect(b, effect, "it counted down");
    return;
  }
  layer.lower ??= b.layers.of(layer.bundle, [layer.values[0] - 1, ...layer.values.slice(1)], layer.creator);
  effect.layer = layer.lower;
  b.log?.note(bearer, `is down to ${layer.plan.name} ${layer.values[0] - 1}`);
  refresh(b, bearer);
};

const saveAgainst = (b: Battle, { bearer, creator, lasting, batch, dc }: Effect): void => {
  if (bearer.status >= Status.Dead) return;
  b.log?.savingAgainst(bearer, batch);
  if (saves(b, bearer, lasting.plan.save?.stat ?? -1, dc, creator, lasting.power)) {
    for (let e = inBatch(bearer, batch); e !== null; e = inBatch(bearer, batch)) endEffect(b, e, "it saved");
  } else if (lasting.step.do === "apply" && lasting.step.onFailedSave !== null) {
    runApart(b, creator, lasting.outcome(lasting.step.onFailedSave), bearer);
  }
};

/** A save granted out of turn, against the oldest effect that a save ends. */
export const saveAgainstOne = (b: Battle, f: Fighter): void => {
  for (let i = 0; i < f.effects.size; i++) {
    if ((f.effects.items[i].ends & Ends.Save) === 0) continue;
    saveAgainst(b, f.effects.items[i]);
    return;
  }
};

/** Ends the effects that last until the end of the event at this depth. */
export const endWithEvent = (b: Battle, depth: number): void => {
  for (let i = 0; i < b.briefEffects.size; i++) {
    const effect = b.briefEffects.items[i];
    if ((effect.ends & Ends.Event) === 0 || effect.depth !== depth) continue;
    endEffect(b, effect, "the event was over");
    i = -1;
  }
};

export const prolongToEvent = ({ briefEffects }: Battle, from: number, to: number): void => {
  for (let i = 0; i < briefEffects.size; i++)
    if (briefEffects.items[i].depth === from) briefEffects.items[i].depth = to;
};

export const endOnTrigger = (b: Battle, f: Fighter, slot: number, on: On, other: Fighter): void => {
  const { creator } = b;
  // An effect that this event created waits for the next one.
  const newest = b.event.depth === 0 ? b.passes : b.event.since;
  for (let i = 0; i < f.effects.size; i++) {
    const effect = f.effects.items[i];
    const { triggers, plan } = effect.lasting;
    if ((effect.ends & Ends.Trigger) === 0 || (triggers[slot] & on) === 0 || effect.batch > newest) continue;
    b.creator = effect.creator;
    if (plan.if !== null && b.amount(plan.if).exact(b, f, other) === 0) continue;
    endEffect(b, effect, b.log === null ? "" : `the event that ends it came: ${eventName(on)}`);
    i = -1;
  }
  b.creator = creator;
};

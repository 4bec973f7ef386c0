// Putting conditions, modifiers and ongoing damage on a creature.

import type { Battle } from "../battle.js";
import { Ends } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Grant, Lasting } from "../sheets/lasting.js";
import { weightOf } from "../sheets/lasting.js";
import type { Layer } from "../sheets/layer.js";
import type { Outcome } from "../sheets/outcome.js";
import { type Effect, ongoingOn } from "../state/effect.js";
import { addEffect, dropEffect, endEffect, isStopped, refresh, restart } from "./effects.js";

/** Puts a lasting step on its bearer. Amounts read `target`; one who `isSpared` takes only ongoing damage. */
export const apply = (
  b: Battle,
  creator: Fighter,
  lasting: Lasting,
  bearer: Fighter,
  target: Fighter,
  isSpared = false,
): void => {
  const batch = ++b.passes;
  const rounds = roundsOf(b, creator, lasting, target);
  if (rounds < 0) return;
  const { grants, ongoing } = lasting;
  for (let i = 0; i < grants.length && !isSpared; i++) {
    const grant = grants[i];
    const plan = b.program.bundles[grant.bundle];
    if (bearer.sheet.immuneBundles.length > 0 && bearer.sheet.immuneBundles.includes(grant.bundle)) {
      b.log?.note(bearer, `is immune to ${plan.name}`);
      continue;
    }
    if (plan.onStop !== null && isStopped(bearer.sheet)) continue;
    const value = grant.amounts[0].roll(b, creator, target);
    if (value <= 0) continue;
    const layer = layerOf(b, creator, grant, plan.stacks ? 1 : value, target);
    if (plan.replaces) endEarlier(b, bearer, layer);
    for (let copies = plan.stacks ? value : 1; copies > 0; copies--) {
      const twin = plan.stacks ? null : renewedBy(bearer, layer, lasting, creator);
      const effect = twin ?? addEffect(b, creator, lasting, bearer);
      effect.layer = layer;
      if (twin !== null) restart(b, twin, creator, lasting);
      effect.rounds = Math.max(effect.rounds, rounds | 0);
      effect.batch = batch;
      if (copies === 1) b.log?.gained(effect, value);
    }
  }
  for (let i = 0; i < ongoing.length; i++) {
    const old = lasting.grows ? ongoingOn(bearer, ongoing[i].parts[0].types[0]) : null;
    const damage = old === null ? lasting.fixed(b, i, creator, target) : lasting.grown(i, old.ongoing);
    if (old !== null) {
      // It is still the same effect, and ends as it would have.
      old.ongoing = damage;
      b.log?.gained(old, 1);
      continue;
    }
    if (lasting.stacks !== true && !makesRoom(b, bearer, damage, creator, lasting)) continue;
    const effect = addEffect(b, creator, lasting, bearer);
    effect.ongoing = damage;
    effect.rounds = rounds;
    effect.batch = batch;
    b.log?.gained(effect, 1);
  }
  refresh(b, bearer);
};

/** How many of its creator's turns will begin before an effect ends; -1 where it lasts no time at all. */
export const roundsOf = (b: Battle, creator: Fighter, lasting: Lasting, target: Fighter): number => {
  if (lasting.rounds === null) return 0;
  const rounds = lasting.rounds.roll(b, creator, target);
  // An effect from before the first turn has not yet lasted a round when that turn begins.
  return rounds <= 0 ? -1 : b.active < 0 ? rounds + 1 : rounds;
};

export const layerOf = (b: Battle, creator: Fighter, grant: Grant, value: number, target: Fighter): Layer => {
  if (grant.layer !== null) return grant.layer;
  const { amounts, values } = grant;
  values[0] = value;
  for (let i = 1; i < amounts.length; i++) values[i] = amounts[i].exact(b, creator, target);
  const layer = b.layers.of(grant.bundle, values, creator);
  if (grant.isFixed) grant.layer = layer;
  return layer;
};

const endEarlier = (b: Battle, bearer: Fighter, layer: Layer): void => {
  for (let i = bearer.effects.size - 1; i >= 0; i--) {
    const effect = bearer.effects.items[i];
    if (i < bearer.effects.size && effect.layer?.bundle === layer.bundle) endEffect(b, effect, "a new one replaced it");
  }
};

/**
 * The same condition twice keeps the longer duration. Two that end differently both stay, and the later
 * end counts; this finds one that ends the same way, which the new one renews.
 */
const renewedBy = (bearer: Fighter, layer: Layer, lasting: Lasting, creator: Fighter): Effect | null => {
  for (let i = 0; i < bearer.effects.size; i++) {
    const effect = bearer.effects.items[i];
    if (effect.within !== null || effect.layer === null || !effect.layer.equals(layer)) continue;
    if (effect.lasting.plan === lasting.plan && effect.creator === creator) return effect;
    if (
      isSaveEnds(effect.lasting) &&
      isSaveEnds(lasting) &&
      effect.lasting.plan.save?.stat === lasting.plan.save?.stat
    ) {
      return effect;
    }
  }
  return null;
};

const isSaveEnds = (lasting: Lasting): boolean =>
  lasting.ends === Ends.Save && lasting.grants.length + lasting.ongoing.length === 1;

/** Ongoing damage replaces its own earlier use and, where it neither stacks nor waits, any lower of its type. */
const makesRoom = (b: Battle, bearer: Fighter, ongoing: Outcome, creator: Fighter, lasting: Lasting): boolean => {
  for (let i = 0; i < bearer.effects.size; i++) {
    const effect = bearer.effects.items[i];
    const old = effect.ongoing;
    if (old === null || old.types !== ongoing.types) continue;
    const isRenewal = effect.creator === creator && old.power.index === ongoing.power.index;
    if (b.rules.ongoingStacks && !isRenewal) continue;
    if (b.rules.weakerOngoingWaits && !b.rules.ongoingStacks) {
      // Only the same effect again takes the place of one that could outlast it.
      const isTwin = weightOf(old) === weightOf(ongoing) && isSaveEnds(effect.lasting) && isSaveEnds(lasting);
      if (!isTwin && !(isRenewal && effect.lasting.plan === lasting.plan)) continue;
    }
    if (weightOf(old) > weightOf(ongoing)) {
      b.log?.note(bearer, "already takes worse ongoing damage of that type");
      return false;
    }
    dropEffect(b, effect);
    break;
  }
  return true;
};

import type { Battle } from "../battle.js";
import { Ends, Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Power } from "../sheets/power.js";
import type { Effect } from "../state/effect.js";
import { chooseTarget } from "./targets.js";

const isDue = (effect: Effect, power: Power): boolean =>
  (effect.ends & Ends.Sustained) !== 0 &&
  effect.lasting.power.index === power.plan.sustains &&
  effect.creatorTurns < effect.creator.turns;

/** Whom a sustaining power aims at: the bearer of the effect, or else a target of its own. Null with nothing to sustain. */
export const sustainTarget = (b: Battle, user: Fighter, power: Power): Fighter | null => {
  for (let i = 0; i < user.created.size; i++) {
    const effect = user.created.items[i];
    if (!isDue(effect, power)) continue;
    if (effect.bearer !== user && effect.bearer.status < Status.Dead) return effect.bearer;
    return chooseTarget(b, user, power.aim, user) ?? user;
  }
  return null;
};

export const sustain = (user: Fighter, power: Power): void => {
  for (let i = 0; i < user.created.size; i++) {
    if (isDue(user.created.items[i], power)) user.created.items[i].creatorTurns = user.turns;
  }
};

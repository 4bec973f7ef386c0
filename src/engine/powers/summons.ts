import type { Battle } from "../battle.js";
import { On, Status } from "../codes.js";
import { roundsOf } from "../effects/apply.js";
import type { Lasting } from "../effects/effect.js";
import { addEffect, endOnDeath, refresh } from "../effects/effects.js";
import { crossZones } from "../effects/zones.js";
import type { Fighter } from "../fighter.js";
import { setStatus } from "../harm/health.js";
import { LimitError, MOST_CREATURES } from "../limit.js";
import { placeAfter } from "../turns/initiative.js";
import { muster } from "../turns/muster.js";
import { announce } from "../turns/turn.js";
import { runRule } from "./steps.js";

/** A summoned creature is a fresh copy that acts right after its summoner. */
export const summon = (b: Battle, summoner: Fighter, lasting: Lasting, group: number): void => {
  const rounds = roundsOf(b, summoner, lasting, summoner);
  if (rounds < 0 || b.over !== 0) return;
  if (b.order.size >= MOST_CREATURES) {
    const limit = MOST_CREATURES.toLocaleString("en");
    throw new LimitError(`${lasting.power.plan.name} went past the limit of ${limit} creatures`);
  }
  const troop = b.troops[group];
  const f = troop.enlist();
  f.held = -1;
  const square = b.board === null ? 0 : b.board.freeSquareNear(f, summoner);
  if (square < 0) {
    troop.present--;
    b.log?.note(summoner, `has no room to summon ${troop.plan.name}`);
    return;
  }
  b.board?.moveTo(f, square);
  muster(b, f, false);
  b.board?.notice(f);
  f.master = summoner;
  f.surprised = false;
  f.side.members.add(f);
  f.side.standing++;
  f.side.weakest = null;
  placeAfter(b, f, summoner);
  const effect = addEffect(b, summoner, lasting, summoner);
  effect.summoned = f;
  effect.rounds = rounds;
  effect.batch = ++b.passes;
  b.log?.entered(f, null, 0);
  refresh(b, summoner);
  runRule(b, f, f.troop.plan.start);
  if (b.board !== null) crossZones(b, f);
  // The fight starts for it now, and with it any aura.
  if (f.status < Status.Dead) announce(b, On.CombatStart, f);
};

export const dismiss = (b: Battle, f: Fighter): void => {
  if (f.status >= Status.Dead) return;
  setStatus(b, f, Status.Gone);
  f.hp = 0;
  b.log?.status(f);
  endOnDeath(b, f);
};

import type { Battle } from "../battle.js";
import { On, Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { LimitError, MOST_CREATURES } from "../limit.js";
import type { Lasting } from "../sheets/lasting.js";
import { placeAfter } from "../state/order.js";
import { resetFighterOnMap } from "../state/reset.generated.js";
import { roundsOf } from "./apply.js";
import { addEffect, endOnDeath, refresh } from "./effects.js";
import { setStatus } from "./health.js";
import { resetFighter } from "./reset.js";
import { runRule } from "./steps.js";
import { announceMoment } from "./triggers.js";
import { crossZones } from "./zones.js";

/** A summoned creature is a fresh copy that acts right after its summoner. */
export const summon = (b: Battle, summoner: Fighter, lasting: Lasting, index: number): void => {
  const rounds = roundsOf(b, summoner, lasting, summoner);
  if (rounds < 0 || b.over !== 0) return;
  if (b.order.size >= MOST_CREATURES) {
    const limit = MOST_CREATURES.toLocaleString("en");
    throw new LimitError(`${lasting.power.plan.name} went past the limit of ${limit} creatures`);
  }
  const group = b.groups[index];
  const f = group.enlist();

  const square = b.board === null ? 0 : b.board.freeSquareNear(f, summoner);
  if (square < 0) {
    group.present--;
    b.log?.note(summoner, `has no room to summon ${group.plan.name}`);
    return;
  }
  resetFighter(b, f, false);
  resetFighterOnMap(f);
  b.board?.moveTo(f, square);
  f.master = summoner;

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
  runRule(b, f, f.group.plan.start);
  if (b.board !== null) crossZones(b, f);
  // The fight starts for it now, and with it any aura.
  if (f.status < Status.Dead) announceMoment(b, On.CombatStart, f);
};

export const dismiss = (b: Battle, f: Fighter): void => {
  if (f.status >= Status.Dead) return;
  setStatus(b, f, Status.Gone);
  f.hp = 0;
  b.log?.status(f);
  endOnDeath(b, f);
};

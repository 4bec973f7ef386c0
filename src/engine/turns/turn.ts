// One creature's turn.

import type { Battle } from "../battle.js";
import { On, Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { fullBudget, refillRoundCounters, refillTurnCounters } from "../options/costs.js";
import { carryOut } from "../rules/carry-out.js";
import { endWithTurn, expireAtTurnEnd, expireAtTurnStart, takeOngoingDamage } from "../rules/durations.js";
import { rollDying } from "../rules/dying.js";
import { shakeOff } from "../rules/shake-off.js";
import { isHeldIdle } from "../rules/sides.js";
import { announceMoment } from "../rules/triggers.js";
import { sufferZones } from "../rules/zone-steps.js";
import { refillAuras } from "../rules/zones.js";

/** The turn of a creature that is down, which mostly has nothing in it. */
export const passTurn = (b: Battle, f: Fighter): void => {
  if (f.created.size > 0 || hasWork(b, f)) takeTurn(b, f);
  else {
    f.opened++;
    renew(b, f);
  }
};

const hasWork = (b: Battle, f: Fighter): boolean =>
  (f.effects.size | f.listensAfter | f.owes | f.delaying | f.group.roundCounters.length) !== 0 ||
  (b.busy | b.watchedAfter | b.latePools) !== 0 ||
  f.sheet.hasLivePools ||
  (f.status === Status.Dying && b.endsRoundsWithDying === 0);

export const takeTurn = (b: Battle, f: Fighter): void => {
  b.dice.open(f.keyLow, f.keyHigh, f.opened++);
  b.active = f.id;
  b.steps = 0;
  if ((f.busy | b.busy) === 0) renew(b, f);
  else if (!startTurn(b, f)) {
    endTurn(b, f);
    return;
  }
  finishTurn(b, f);
};

/** Does what the creature chooses until it stops or cannot go on. */
export const finishTurn = (b: Battle, f: Fighter): void => {
  for (;;) {
    const option = b.policy.choose(b, f);
    if (option === null || !carryOut(b, f, option)) break;
  }
  if ((f.busy | b.busy) !== 0) endTurn(b, f);
};

/** The dead, and a side that is beaten while others fight on, have turns only to time the effects that they made. */
const takesPart = (f: Fighter): boolean => f.status < Status.Dead && f.side.beaten === 0;

const renew = (b: Battle, f: Fighter): void => {
  f.turns++;
  f.attacks = 0;
  f.budget = f.sheet.budget;
  if (b.board === null) return;
  b.turn++;
  b.board.changes++;
  f.movement = f.moved = f.stepped = f.hasActed = f.hasWalked = 0;
};

/** Starts a turn. Gives whether the creature gets to choose what to do in it. */
const startTurn = (b: Battle, f: Fighter): boolean => {
  if (b.spenders.size > 0) refillTurnCounters(b);
  if (takesPart(f)) b.log?.turn(f);

  if (f.delaying !== 0) {
    f.delaying = 0;
    b.isResumed = 1;
    if (b.board !== null) b.board.changes++;
  } else {
    const late = f.budget & b.latePools;
    renew(b, f);
    if (f.effects.size + f.created.size > 0) expireAtTurnStart(b, f);
    if (!takesPart(f)) return false;
    if (b.zones.size > 0 && b.board === null) refillAuras(b);
    refillRoundCounters(b, f);
    f.budget = (fullBudget(b, f) & ~b.latePools) | late;
    passBoundary(b, f, "start of turn");
    announceMoment(b, On.TurnStart, f);
    if (f.status === Status.Standing && b.over === 0) getReady(b, f);
    if (isHeldIdle(f)) return false;
  }
  return f.status <= Status.Disabled && (b.over | f.delaying | f.side.beaten) === 0;
};

const getReady = (b: Battle, f: Fighter): void => {
  if ((f.sheet.unable & Unable.Act) !== 0 || isHeldIdle(f)) {
    f.ledger.turnsLost++;
    b.log?.note(f, "cannot act");
  } else if (f.sheet.shakeOffs.length > 0) shakeOff(b, f);
};

export const endTurn = (b: Battle, f: Fighter): void => {
  b.isResumed = 0;
  if ((b.over | f.delaying) !== 0) return;
  if (takesPart(f)) passBoundary(b, f, "end of turn");
  if (b.over !== 0) return;
  if (f.effects.size + f.created.size > 0) expireAtTurnEnd(b, f);
  if (b.latePools !== 0) f.budget = (f.budget & ~b.latePools) | (f.sheet.budget & b.latePools);
  if (takesPart(f)) announceMoment(b, On.TurnEnd, f);
  if (b.briefEffects.size > 0) endWithTurn(b);
  f.busy =
    +(f.hpCondition !== null) | f.effects.size | f.created.size | f.status | f.hasUpkeep | f.owes | f.side.beaten;
  b.busy = b.zones.size | b.briefEffects.size | b.spenders.size;
};

/** What the rules put at this end of a turn. */
const passBoundary = (b: Battle, f: Fighter, when: "start of turn" | "end of turn"): void => {
  if (f.status === Status.Dying && b.rules.dying.rollsAt === when) rollDying(b, f);
  if (f.effects.size > 0 && b.rules.ongoingAt === when) takeOngoingDamage(b, f);
  if (b.zones.size > 0) sufferZones(b, f, when === "start of turn" ? "startOfTurn" : "endOfTurn");
};

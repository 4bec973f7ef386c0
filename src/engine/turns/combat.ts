// One combat, from initiative to the last dying roll.

import type { Key } from "../../dice/stream.js";
import type { Battle } from "../battle.js";
import { On, SetUp, Status, Unable } from "../codes.js";
import { countResources, fillRow } from "../counts/ledger.js";
import { closeAccounts, openAccounts } from "../counts/spending.js";
import { countStart, takeStock } from "../counts/timeline.js";
import type { Fighter } from "../fighter.js";
import type { Option } from "../options/option.js";
import { carryOut } from "../rules/carry-out.js";
import { dieOrRecover, rollDying } from "../rules/dying.js";
import { dropEffect, refresh } from "../rules/effects.js";
import { stabilise } from "../rules/health.js";
import { resetFight } from "../rules/reset.js";
import { runRule } from "../rules/steps.js";
import { announceMoment } from "../rules/triggers.js";
import { dayGoesOn, startDay } from "./day.js";
import { rollInitiative } from "./initiative.js";
import { goesOn } from "./rests.js";
import { endTurn, finishTurn, passTurn, takeTurn } from "./turn.js";

/** A combat pauses after this many rounds, so that whoever plays it can attend to other things. */
const ROUNDS_AT_ONCE = 16;

/** Plays combat number `combat`, which may be a whole day, and leaves its counts in `b.row`. */
export const playCombat = (b: Battle, key: Key, combat: number): void => {
  startCombat(b, key, combat);
  while (!playOn(b));
};

export const startCombat = (b: Battle, key: Key, combat: number): void => {
  if (b.program.isDay === true) startDay(b, key, combat);
  startFight(b, key, combat, 0);
};

/** Plays to its end a combat that stands where a creature is to choose on its turn, as a restored one does. */
export const resumeCombat = (b: Battle): void => {
  finishTurn(b, b.fighters[b.active]);
  b.cursor++;
  while (!playOn(b));
};

/** Takes an option at such a choice, and plays on only until the fight is decided. */
export const tryOut = (b: Battle, option: Option): void => {
  const f = b.fighters[b.active];
  if (carryOut(b, f, option)) finishTurn(b, f);
  else endTurn(b, f);
  b.cursor++;
  while (!playRounds(b));
};

/** Plays to the next pause. True once the combat is over, with its counts in `b.row`. */
export const playOn = (b: Battle): boolean => {
  if (!playRounds(b)) return false;
  b.active = -1;
  if (b.marksBoundaries === true) announceToAll(b, On.CombatEnd);
  closeCombat(b);
  if (b.program.isDay === false) fillRow(b);
  else if (dayGoesOn(b)) {
    startFight(b, b.dayKey, b.dayNumber, b.fight);
    return false;
  }
  return true;
};

/** `number` counts the fights of a day from 0. */
const startFight = (b: Battle, key: Key, combat: number, number: number): void => {
  b.dice.enter(key, combat, number);
  resetFight(b, number === 0);
  if (b.log !== null) b.log.encounter();
  if (b.stage.hasOpening === true) applyOpeningConditions(b, number === 0);
  if (b.program.isDay === true && number === 0) countStart(b);
  openAccounts(b);
  rollInitiative(b);
  if (b.marksBoundaries === true) announceToAll(b, On.CombatStart);
  const hasSurpriseRound = b.stage.hasSurprise === true && b.rules.surprise.round;
  if (hasSurpriseRound) b.log?.round(0);
  b.cursor = hasSurpriseRound ? 0 : b.order.size;
};

/** Plays rounds. False where the fight has only paused. Round 0 is the surprise round, which mostly has no turns. */
const playRounds = (b: Battle): boolean => {
  const { order, program } = b;
  for (;;) {
    for (; b.cursor < order.size && b.over === 0; b.cursor++) {
      const f = order.items[b.cursor];
      if (f === b.afterLair && !playLairCount(b)) break;
      if (f.status >= Status.Dead) {
        if (f.created.size > 0 && b.round > 0) passTurn(b, f);
      } else if (b.round === 0 && f.surprised) f.ledger.turnsLost++;
      else if (f.status <= Status.Disabled || b.round === 0) takeTurn(b, f);
      else passTurn(b, f);
    }
    if (b.hasLair === true && b.afterLair === null && b.over === 0) playLairCount(b);
    if (b.endsRoundsWithDying === 1 && b.round > 0) endRound(b);
    if (b.over !== 0 || b.round >= program.maxRounds) return true;
    b.round++;
    b.cursor = 0;
    if (b.log !== null) b.log.round(b.round);
    if ((b.round & (ROUNDS_AT_ONCE - 1)) === 0) return false;
  }
};

/** False where that ended the fight. */
const playLairCount = (b: Battle): boolean => {
  b.active = -1;
  b.steps = 0;
  if (b.round > 0) announceToAll(b, On.Lair);
  return b.over === 0;
};

const endRound = (b: Battle): void => {
  b.active = -1;
  for (let i = 0; i < b.order.size && b.over === 0; i++) {
    const f = b.order.items[i];
    if (f.status !== Status.Dying || f.side.beaten !== 0) continue;
    b.dice.open(f.keyLow, f.keyHigh, f.opened++);
    rollDying(b, f);
  }
};

const applyOpeningConditions = (b: Battle, isFirst: boolean): void => {
  const { roster, rules } = b;
  b.order.size = 0;
  for (let i = 0; i < roster.length; i++) {
    roster[i].rank = i;
    b.order.add(roster[i]);
  }
  for (let i = 0; i < roster.length; i++) {
    const f = roster[i];
    b.dice.open(f.keyLow, f.keyHigh, SetUp.Conditions);
    if (f.status >= Status.Dead) continue;
    if (isFirst || !goesOn(f)) runRule(b, f, f.group.plan.start);
    runRule(b, f, rules.startOfCombat);
    if (b.stage.hasSurprise) runRule(b, f, f.surprised ? rules.surprise.surprised : rules.surprise.aware);
    f.budget = f.sheet.budget;
  }
  for (let i = 0; i < b.sides.length; i++) b.sides[i].weakest = null;
};

const announceToAll = (b: Battle, on: On): void => {
  for (let i = 0; i < b.order.size; i++) {
    const f = b.order.items[i];
    if (((f.listensAfter | b.watchedAfter) & on) === 0 || f.status >= Status.Dead) continue;
    b.dice.open(f.keyLow, f.keyHigh, f.opened++);
    announceMoment(b, on, f);
  }
};

const closeCombat = (b: Battle): void => {
  const { order } = b;
  b.winner = -1;
  for (let i = 0; b.sidesLeft === 1 && i < b.sides.length; i++) if (b.sides[i].beaten === 0) b.winner = i;
  if ((b.forbidden & Unable.ChooseSide) !== 0) endControl(b);
  let dying = 0;
  for (let i = 0; i < order.size; i++) {
    const f = order.items[i];
    f.ledger.hpLeft += Math.max(0, f.hp);
    if (f.status === Status.Dying) dying++;
  }
  closeAccounts(b);
  if (b.program.counters.length > 0) countResources(b);
  if (b.program.isDay === true) takeStock(b);
  if (b.log !== null) b.log.over();
  for (let i = 0; dying > 0 && i < order.size; i++) {
    if (order.items[i].status === Status.Dying) tendOrAbandon(b, order.items[i]);
  }
  if (b.board !== null) b.board.close(order);
};

/** Control over a creature does not outlast a fight. */
const endControl = (b: Battle): void => {
  for (let i = 0; i < b.order.size; i++) {
    const f = b.order.items[i];
    f.side = f.group.side;
    for (const effect of f.effects.items.slice(0, f.effects.size))
      if (effect.layer?.forbids("choose its side", b.program)) dropEffect(b, effect);
    if (f.status < Status.Dead) refresh(b, f);
  }
  b.turncoats = 0;
};

const tendOrAbandon = (b: Battle, f: Fighter): void => {
  b.dice.open(f.keyLow, f.keyHigh, f.opened++);
  if (f.side.beaten !== 0) dieOrRecover(b, f);
  else stabilise(b, f);
};

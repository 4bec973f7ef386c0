// Fights in a row, and what carries over between them.

import type { Key } from "../../dice/stream.js";
import type { Battle } from "../battle.js";
import { Ends, Status } from "../codes.js";
import { Column, GroupColumn } from "../counts/columns.js";
import { fillRow } from "../counts/ledger.js";
import { closeDayAccounts, countOnceInDay, countUpkeep } from "../counts/spending.js";
import { countMoment, countUnreached, takeStock } from "../counts/timeline.js";
import type { Fighter } from "../fighter.js";
import { refillTurnCounters } from "../options/costs.js";
import type { Encounter } from "../program.js";
import { carryOut } from "../rules/carry-out.js";
import { restOff } from "../rules/durations.js";
import { dropEffect, endEffect, restart } from "../rules/effects.js";
import { stabilise } from "../rules/health.js";
import { runRule } from "../rules/steps.js";
import { goesOn, OUTLASTED, RESTORED } from "./rests.js";

const MOST_REPEATS = 1000;

export const startDay = (b: Battle, key: Key, combat: number): void => {
  b.totals.fill(0);
  b.daySpent.fill(0);
  b.dayKey = key;
  b.dayNumber = combat;

  b.schedule[0].stage.set();
};

/** Counts the fight that has ended, and gets ready for the next. A defeat ends the day, whose row holds its totals, each encounter's and its timeline. */
export const dayGoesOn = (b: Battle): boolean => {
  const { schedule, row, totals } = b;
  const { width, played, timeline } = b.columns;
  const { stage, rest } = schedule[b.fight];
  const section = (b.stages.indexOf(stage) + 1) * width;
  const isLost = isDefeat(b);
  const isLast = isLost || b.encountersLeft === 0;
  b.hasDrawn ||= b.winner < 0;
  countMoment(b, timeline.plays[b.fight], 1);
  if (isLast) countUnreached(b);
  else {
    pauseBetweenFights(b, rest);
    if (rest !== "none") takeStock(b);
    countMoment(b, timeline.rests[b.fight], 1);
  }
  fillRow(b);
  row[played] = 1;
  for (let column = 1; column < width; column++) {
    totals[column] += row[column];
    totals[section + column] += row[column];
  }
  totals[section + played + 1] = 1;
  countOnceInDay(b);
  if (isLast) {
    closeDayAccounts(b);
    closeDay(b, isLost, b.hasDrawn);
    row.set(totals);
  } else if (schedule[++b.fight].stage !== stage) schedule[b.fight].stage.set();
  return !isLast;
};

/** Whether no side that goes through the day is left. */
const isDefeat = ({ groups }: Battle): boolean => {
  for (let i = 0; i < groups.length; i++) {
    if (groups[i].plan.lasts && groups[i].starters > 0 && groups[i].side.beaten === 0) return false;
  }
  return true;
};

/** The day's counts that are not sums over its fights. The row still holds the last fight's. */
const closeDay = ({ groups, sides, totals, row, winner, columns }: Battle, isLost: boolean, isDraw: boolean): void => {
  const dayWinner = isLost || !isDraw ? winner : -1;
  totals[Column.Draw] = dayWinner < 0 ? 1 : 0;
  for (let side = 0; side < sides.length; side++) totals[Column.Wins + side] = side === dayWinner ? 1 : 0;
  for (let i = 0; i < groups.length; i++) {
    const { plan, copies, columns: at } = groups[i];
    if (!plan.lasts || plan.summoned) continue;
    let dropped = 0;
    for (let copy = 0; copy < plan.count; copy++) dropped += copies[copy].droppedInDay;
    totals[at.first + GroupColumn.Dropped] = dropped;
    totals[at.first + GroupColumn.HpLeft] = row[at.first + GroupColumn.HpLeft];
    totals[at.present] = plan.count;
    for (const { column } of at.resources) totals[column] = row[column];
  }
  totals[columns.played + 1] = 1;
};

const pauseBetweenFights = (b: Battle, rest: Encounter["rest"]): void => {
  const { order } = b;
  // The fight's verdict is in, and nothing that happens now can change it.
  b.over = 0;
  b.sidesLeft = order.size + 2;
  b.log?.rest(rest);
  for (let i = 0; i < order.size; i++) {
    const f = order.items[i];
    b.dice.open(f.keyLow, f.keyHigh, f.opened++);
    endPassingEffects(b, f, rest);
  }
  for (let i = 0; i < order.size; i++) if (goesOn(order.items[i])) tend(b, order.items[i], rest);
  for (let i = 0; i < order.size; i++) {
    const f = order.items[i];
    if (!goesOn(f) || f.status >= Status.Dead) continue;
    b.dice.open(f.keyLow, f.keyHigh, f.opened++);
    stabilise(b, f);
    countUpkeep(b, f);
    for (const { counter, size, refresh } of f.group.counters)
      if (RESTORED[rest].includes(refresh)) f.left[counter] = size;
    countUpkeep(b, f);
    if (rest !== "none") takeRest(b, f, rest);
    countUpkeep(b, f);
  }
};

/** Ends the effects that do not last, and makes the bearer the creator of those whose creator does not go on. */
const endPassingEffects = (b: Battle, f: Fighter, rest: Encounter["rest"]): void => {
  // An effect's end may bring on another that ends now too, but not without end.
  for (let i = 0, ended = 0; i < f.effects.size; i++) {
    const effect = f.effects.items[i];
    const isBound = effect.zone !== null || effect.summoned !== null || effect.within !== null;
    const { lasts } = effect.lasting.plan;
    const isOver = isBound || (OUTLASTED[rest].includes(lasts) && !(lasts === "day" && effect.layer?.plan.restsOff));
    if (goesOn(f) && !isOver) {
      if (!goesOn(effect.creator)) {
        restart(b, effect, f, effect.lasting);
        effect.ends &= Ends.Save | Ends.Trigger;
      }
      effect.creatorTurns = effect.bearerTurns = 0;
      continue;
    }
    if ((goesOn(f) || isBound) && ended++ < MOST_REPEATS) endEffect(b, effect, "the fight was over");
    else dropEffect(b, effect);
    i = -1;
  }
};

/** Lets a survivor heal its side. There is time for any action, and everyone is within reach. */
const tend = (b: Battle, f: Fighter, rest: Encounter["rest"]): void => {
  const { board } = b;
  b.board = null;
  b.dice.open(f.keyLow, f.keyHigh, f.opened);
  for (b.steps = 0; f.status === Status.Standing && b.steps < MOST_REPEATS; ) {
    f.budget = f.sheet.budget;
    refillTurnCounters(b);
    const option = b.policy.tend(b, f, rest);
    if (option === null) break;
    carryOut(b, f, option);
  }
  f.opened += +(b.steps > 0);
  b.board = board;
};

const takeRest = (b: Battle, f: Fighter, rest: "short" | "long"): void => {
  const rules = b.rules.rests[rest];
  f.tempHp = f.failures = 0;
  if (rest === "long") restOff(b, f);
  runRule(b, f, rules.once);
  if (rules.while === null) return;
  const goesOnResting = b.amount(rules.while);
  for (let times = 0; times < MOST_REPEATS && goesOnResting.exact(b, f, f) !== 0; times++)
    runRule(b, f, rules.repeated);
};

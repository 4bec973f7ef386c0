// One combat, from initiative to the last dying roll.
import type { Key } from "../dice/stream.js";
import type { Battle } from "./battle.js";
import { On, Status } from "./codes.js";
import { Column, PowerColumn, TroopColumn } from "./columns.js";
import { dieOrRecover } from "./dying.js";
import type { Fighter } from "./fighter.js";
import { stabilise } from "./health.js";
import { rollInitiative } from "./initiative.js";
import { musterAll, SetUp } from "./muster.js";
import { runRule } from "./steps.js";
import { announce, takeTurn } from "./turn.js";

/** Plays combat number `combat`, and leaves its counts in `b.row`. */
export function playCombat(b: Battle, key: Key, combat: number): void {
  const { row, order } = b;
  for (let i = 0; i < row.length; i++) row[i] = 0;
  b.dice.enter(key, combat, 0);
  musterAll(b);
  if (b.hasOpening) applyOpeningConditions(b);
  rollInitiative(b);
  announceToAll(b, On.CombatStart);
  if (b.hasSurprise && b.rules.surprise.round) playSurpriseRound(b);
  const { maxRounds } = b.program;
  while (!b.over && b.round < maxRounds) {
    b.round++;
    b.log?.round(b.round);
    for (b.cursor = 0; b.cursor < order.size && !b.over; b.cursor++) {
      const f = order.items[b.cursor];
      // The dead still mark time for the effects that they made.
      if (f.status < Status.Dead || f.created.size > 0) takeTurn(b, f);
    }
  }
  b.active = -1;
  announceToAll(b, On.CombatEnd);
  countOutcome(b);
  for (let i = 0; i < order.size; i++) if (order.items[i].status === Status.Dying) tendOrAbandon(b, order.items[i]);
  countTotals(b);
}

function applyOpeningConditions(b: Battle): void {
  const { roster, rules } = b;
  b.order.size = 0;
  for (let i = 0; i < roster.length; i++) {
    roster[i].rank = i;
    b.order.add(roster[i]);
  }
  for (let i = 0; i < roster.length; i++) {
    const f = roster[i];
    b.dice.open(f.keyLow, f.keyHigh, SetUp.Conditions);
    runRule(b, f, f.troop.plan.start);
    runRule(b, f, rules.startOfCombat);
    if (b.hasSurprise) runRule(b, f, f.troop.plan.surprised ? rules.surprise.surprised : rules.surprise.aware);
    f.budget = f.sheet.budget;
  }
  for (let i = 0; i < b.sides.length; i++) b.sides[i].weakest = null;
}

function announceToAll(b: Battle, on: On): void {
  for (let i = 0; i < b.order.size; i++) {
    const f = b.order.items[i];
    if (((f.listensAfter | b.watchedAfter) & on) === 0 || f.status >= Status.Dead) continue;
    b.dice.open(f.keyLow, f.keyHigh, f.opened++);
    announce(b, on, f);
  }
}

function playSurpriseRound(b: Battle): void {
  b.log?.round(0);
  for (b.cursor = 0; b.cursor < b.order.size && !b.over; b.cursor++) {
    const f = b.order.items[b.cursor];
    if (f.status >= Status.Dead) continue;
    if (f.troop.plan.surprised) b.row[f.column + TroopColumn.TurnsLost]++;
    else takeTurn(b, f);
  }
}

function countOutcome(b: Battle): void {
  const { row, sides, order } = b;
  row[Column.Rounds] = Math.max(1, b.round);
  if (b.sidesLeft !== 1) row[Column.Draw] = 1;
  else for (let i = 0; i < sides.length; i++) row[sides[i].column] = sides[i].beaten ? 0 : 1;
  for (let i = 0; i < order.size; i++) {
    const f = order.items[i];
    row[f.column + TroopColumn.HpLeft] += Math.max(0, f.hp);
    const { resources } = f.troop.columns;
    for (let r = 0; r < resources.length; r++) row[resources[r].column] += f.left[resources[r].counter];
  }
  b.log?.over();
}

function tendOrAbandon(b: Battle, f: Fighter): void {
  b.dice.open(f.keyLow, f.keyHigh, f.opened++);
  if (f.side.beaten) dieOrRecover(b, f);
  else stabilise(b, f);
}

/** The counts that are sums of others, which a combat does not keep up as it goes. */
function countTotals({ row, troops }: Battle): void {
  for (let t = 0; t < troops.length; t++) {
    const { first, present, powers, attacks } = troops[t].columns;
    let dealt = 0;
    for (let p = 0; p < powers.length; p++) dealt += row[powers[p] + PowerColumn.Damage];
    row[first + TroopColumn.Dealt] = dealt;
    for (let p = 0; p < attacks.length; p++) {
      const hits = row[attacks[p] + PowerColumn.Hits] + row[attacks[p] + PowerColumn.Crits];
      row[attacks[p] + PowerColumn.Hits] = hits;
      row[attacks[p] + PowerColumn.Targets] += hits;
    }
    if (present >= 0) row[present] = troops[t].present;
  }
}

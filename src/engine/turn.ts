// One creature's turn.
import type { Battle } from "./battle.js";
import { firstAffordable } from "./budget.js";
import { On, Status, Unable } from "./codes.js";
import { TroopColumn } from "./columns.js";
import { fullBudget, pay, priceOf, refillRoundCounters, refillTurnCounters } from "./costs.js";
import { endWithTurn, expireAtTurnEnd, expireAtTurnStart, takeOngoingDamage } from "./durations.js";
import { rollDying } from "./dying.js";
import { removeEffects } from "./effects.js";
import { closeEvent, openEvent } from "./event.js";
import type { Fighter } from "./fighter.js";
import type { Line } from "./power.js";
import { sustainTarget } from "./sustain.js";
import { chooseTarget } from "./targets.js";
import { after, listensAfter } from "./triggers.js";
import { usePower } from "./use.js";
import { sufferZones } from "./zones.js";

export function takeTurn(b: Battle, f: Fighter): void {
  b.dice.open(f.keyLow, f.keyHigh, f.opened++);
  b.active = f.id;
  b.steps = 0;
  if (b.spenders.size > 0) refillTurnCounters(b);
  if (f.delaying) resume(b, f);
  else {
    f.turns++;
    f.attacks = 0;
    if (isEventful(b, f)) startTurn(b, f);
    else f.budget = fullBudget(b, f);
  }
  if (f.status <= Status.Disabled) followTactics(b, f);
  if (isEventful(b, f) && !b.over && !f.delaying) endTurn(b, f);
}

/** Whether the start or the end of its turn could hold anything more than new actions. */
const isEventful = (b: Battle, f: Fighter): boolean =>
  (f.effects.size | f.created.size | f.status | f.reacts | f.troop.hasUpkeep | b.zones.size | b.brief.size) !== 0;

function resume(b: Battle, f: Fighter): void {
  f.delaying = false;
  b.log?.turn(f);
}

/** Takes the first line that it can, and starts again from the top, until none applies. */
function followTactics(b: Battle, f: Fighter): void {
  let lines = f.sheet.lines ?? f.sheet.linkTactics();
  for (let i = 0; i < lines.length && !b.over; i++) {
    const line = lines[i];
    const { power, aim } = line;
    const price = priceOf(f, power);
    if (price < 0) continue;
    const target = line.isBorrowed ? borrowedTarget(b, f, line) : chooseTarget(b, f, aim, f);
    if (target === null) continue;
    pay(b, f, power, price);
    b.log?.chose(line.number);
    usePower(b, f, aim, target, power.times, true);
    if (f.status > Status.Disabled || f.delaying) return;
    lines = f.sheet.lines ?? f.sheet.linkTactics();
    i = -1;
  }
}

/** The target of a power that hangs on an effect: one that a condition grants, or one that sustains. */
function borrowedTarget(b: Battle, f: Fighter, { power, aim }: Line): Fighter | null {
  if (power.plan.sustains >= 0) {
    const target = sustainTarget(b, f, power);
    const test = aim.gate ?? aim.filter;
    return target !== null && (test === null || test(b, f, target) !== 0) ? target : null;
  }
  b.creator = f.creatorOf(power.plan.grantedBy);
  const target = chooseTarget(b, f, aim, f);
  b.creator = null;
  return target;
}

function startTurn(b: Battle, f: Fighter): void {
  if (f.status < Status.Dead) b.log?.turn(f);
  if (f.effects.size + f.created.size > 0) expireAtTurnStart(b, f);
  if (f.status >= Status.Dead) return;
  refillRoundCounters(b, f);
  f.budget = (fullBudget(b, f) & ~b.latePools) | (f.budget & b.latePools);
  passBoundary(b, f, "start of turn");
  announce(b, On.TurnStart, f);
  if (f.status !== Status.Standing || b.over) return;
  if ((f.sheet.unable & Unable.Act) !== 0) {
    b.row[f.column + TroopColumn.TurnsLost]++;
    b.log?.note(f, "cannot act");
  } else if (f.sheet.shakeOffs.length > 0) shakeOff(b, f);
}

function endTurn(b: Battle, f: Fighter): void {
  if (f.status < Status.Dead) passBoundary(b, f, "end of turn");
  if (b.over) return;
  if (f.effects.size + f.created.size > 0) expireAtTurnEnd(b, f);
  if (b.latePools !== 0) f.budget = (f.budget & ~b.latePools) | (f.sheet.budget & b.latePools);
  if (f.status < Status.Dead) announce(b, On.TurnEnd, f);
  if (b.brief.size > 0) endWithTurn(b);
}

/** What the rules put at this end of a turn. */
function passBoundary(b: Battle, f: Fighter, when: "start of turn" | "end of turn"): void {
  if (f.status === Status.Dying && b.rules.dying.rollsAt === when) rollDying(b, f);
  if (f.effects.size > 0 && b.rules.ongoingAt === when) takeOngoingDamage(b, f);
  if (b.zones.size > 0) sufferZones(b, f, when === "start of turn" ? "startOfTurn" : "endOfTurn");
}

/** An event with no second party: the start or end of a turn or of the combat. */
export function announce(b: Battle, on: On, f: Fighter): void {
  if (!listensAfter(b, f, on)) return;
  const event = openEvent(b, f, f, null);
  after(b, on, f, f);
  closeEvent(b, event);
}

/** The prone stand up when they can. */
function shakeOff(b: Battle, f: Fighter): void {
  const { shakeOffs } = f.sheet;
  for (let i = 0; i < shakeOffs.length; i++) {
    const { bundle, prices } = shakeOffs[i];
    const price = firstAffordable(f.budget, prices);
    if (price < 0 || f.creatorOf(bundle) === null) continue;
    f.budget -= price;
    removeEffects(b, f, f, bundle, -1, null);
  }
}

// Attacks, saves and checks as events: with the modifiers of the moment, and open to interrupts.

import type { Battle } from "../battle.js";
import { Degree, Fact, On, Roll, Stat, Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Die } from "../formulas/die.js";
import { confirms, judgeAttack, judgeCheck, penaltyOf } from "../formulas/judge.js";
import { baseOf, closeStack, edgeOf, modified, openStack, RollFlag, statNow } from "../formulas/modifiers.js";
import { canReach } from "../options/targets.js";
import type { Rules } from "../program.js";
import { RollNumbers } from "../sheets/matchup.js";
import type { Power } from "../sheets/power.js";
import type { GameEvent } from "../state/event.js";
import { after, before, closeEvent, listensBefore, openEvent } from "./triggers.js";

/** The events of rolls always have both parties, and a power unless the rules themselves call for them. */
export interface Contest extends GameEvent {
  actor: Fighter;
  victim: Fighter;
}

const MOST_TIES = 100;
/** The facts of a roll, by the roller's degree. */
const ATTACK_FACTS = [Fact.Missed, Fact.Missed, Fact.Hit, Fact.Hit | Fact.Critical];
const SAVE_FACTS = [Fact.Critical, 0, Fact.Saved, Fact.Saved];

const factsOf = (roll: Roll, degree: Degree): number =>
  roll === Roll.Save ? SAVE_FACTS[degree] : ATTACK_FACTS[degree];

/** Whether an interrupt stopped an attack before its roll. */
export const isCalledOff = (b: Battle, event: GameEvent): boolean => {
  const { actor, victim, power } = event as Contest;
  if (!listensBefore(b, actor, On.Attack) && !listensBefore(b, victim, On.BeAttacked)) return false;
  if (power?.roll !== Roll.Attack) return false;
  const { reactions } = b;
  const wasUsable = power.on(actor.sheet).usable;
  const wasInReach = power.aim.isSingle && canReach(b, actor, power.aim, victim, victim);
  before(b, On.Attack, actor, victim);
  before(b, On.BeAttacked, victim, actor);
  if (b.reactions === reactions) return false;
  const isOutOfReach = wasInReach && !canReach(b, actor, power.aim, victim, victim);
  const isUnable = actor.status > Status.Disabled || (wasUsable && !power.on(actor.sheet).usable);
  return event.is(Fact.Cancelled) || b.over !== 0 || isUnable || isOutOfReach;
};

/** The roll of the event's power, and its degree from the user's view. */
export const contest = (b: Battle, event: GameEvent, swing: number): Degree => {
  const e = event as Contest;
  const power = (e.power as Power).on(e.actor.sheet);
  setUpRoll(b, e, power, swing, power.roll === Roll.Attack ? e.actor.attacks++ : 0);
  if (power.roll === Roll.Check && power.plan.roll?.kind === "check" && power.plan.roll.opposed) return oppose(b, e);
  if (b.circumstances === null) recallNumbers(b, e, power);
  else b.circumstances.unheard(recallNumbers, b, e, power);
  const degree = rollAndJudge(b, e);
  return power.roll === Roll.Save ? Degree.Crit - degree : degree;
};

/** The power's own bonus and DC, after its user has `made` some attacks this turn. */
export const setUpRoll = (b: Battle, e: Contest, power: Power, swing: number, made: number): void => {
  e.roll = power.roll;
  e.stat = power.against;
  // The roll's numbers read the event that led to it, such as the damage to concentrate through.
  if (power.hasFixedNumbers === false) b.event = e.outer;
  e.needed = power.dc === null ? 0 : power.dc.roll(b, e.actor, e.victim);
  e.base =
    power.roll === Roll.Save ? 0 : power.bonuses[power.roll === Roll.Attack ? swing : 0].roll(b, e.actor, e.victim);
  if (power.hasFixedNumbers === false) b.event = e;
  if (power.roll === Roll.Attack) e.base += penaltyOf(b, e.actor, power.penalties, made);
};

/** Works out a roll's modifiers, or reuses them from the same situation. A replay needs each one listed. */
export const recallNumbers = (b: Battle, e: Contest, power: Power): void => {
  const matchup = power.matchup(e.victim.sheet);
  const situation = b.log === null ? matchup.situation(b, e.actor, e.victim) : -1;
  const known = matchup.numbersIn(situation);
  if (known === null) {
    workOutNumbers(b, e);
    const defence = e.roll === Roll.Attack ? e.needed : 0;
    // A multiplier or a bound makes the bonus more than a sum.
    if (situation >= 0 && (e.flags & RollFlag.Scales) === 0)
      matchup.remember(situation, new RollNumbers(e.bonus - e.base, defence, e.critFrom, e.flags));
    return;
  }
  e.bonus = e.base + known.bonus;
  e.critFrom = known.critFrom;
  if (e.roll === Roll.Attack) e.needed = known.defence;
  setFlags(e, known.flags);
};

/** A save that no power's own roll calls for: against an effect, to concentrate, against massive damage. */
export const saves = (b: Battle, f: Fighter, stat: number, dc: number, from: Fighter, power: Power | null): boolean => {
  const e = openEvent(b, from, f, power) as Contest;
  e.roll = Roll.Save;
  e.stat = stat;
  e.needed = dc;
  e.facts |= Fact.Apart;
  workOutNumbers(b, e);
  rollAndJudge(b, e);
  const saved = e.is(Fact.Saved);
  if (stat >= 0) after(b, saved ? On.MakeSave : On.FailSave, f, from);
  closeEvent(b, e);
  return saved;
};

/** Rolls a die and adds a stat, with its modifiers but no interrupts. The caller reads and closes the event. */
export const rollStat = (b: Battle, f: Fighter, stat: number, die: Die, other: Fighter): GameEvent => {
  const e = openEvent(b, other, f, null) as Contest;
  e.roll = Roll.Save;
  e.stat = stat;
  workOutNumbers(b, e);
  e.natural = b.dice.roll(die.with(e.edge));
  return e;
};

/** Rolls and judges a roll whose modifiers are known. */
const rollAndJudge = (b: Battle, e: Contest): Degree => {
  e.natural = b.dice.roll(b.die.with(e.edge));
  const degree = decide(b, e, 0);
  const awaited =
    e.roll === Roll.Attack
      ? (e.actor.listensBefore & (On.Hit | On.Miss)) | (e.victim.listensBefore & (On.BeHit | On.BeMissed))
      : e.victim.listensBefore & (On.MakeSave | On.FailSave);
  if ((awaited | b.watchedBefore) === 0) return degree;
  const results = degree >= Degree.Hit ? On.Hit | On.BeHit | On.MakeSave : On.Miss | On.BeMissed | On.FailSave;
  return ((awaited | b.watchedBefore) & results) === 0 ? degree : interrupt(b, e, degree);
};

const interrupt = (b: Battle, e: Contest, first: Degree): Degree => {
  let degree = first;
  // Each result is offered to interrupts once, so a miss that is turned into a hit can still be answered.
  for (let offered = 0; ; ) {
    const result = degree >= Degree.Hit ? RollFlag.Succeed : RollFlag.Fail;
    if ((offered & result) !== 0) return degree;
    offered |= result;
    const { reactions } = b;
    const { edge } = e;
    const wasAble = e.actor.status <= Status.Disabled;
    offer(b, e, result === RollFlag.Succeed);
    if (b.reactions === reactions) return degree;
    // An attacker that an interrupt has felled never lands its blow.
    const isFelled = e.roll === Roll.Attack && wasAble && e.actor.status > Status.Disabled;
    const overruled = isFelled ? RollFlag.Fail : e.is(Fact.Cancelled) ? result ^ (RollFlag.Succeed | RollFlag.Fail) : 0;
    e.facts &= ~Fact.Cancelled;
    workOutNumbers(b, e);
    if (e.is(Fact.Rerolls)) e.natural = b.dice.roll(b.die.with(e.edge));
    else if (edge === 0 && e.edge !== 0) {
      const second = b.dice.roll(b.die.plain);
      e.natural = e.edge > 0 ? Math.max(e.natural, second) : Math.min(e.natural, second);
    }
    e.facts &= ~Fact.Rerolls;
    degree = decide(b, e, overruled);
    if (overruled !== 0) return degree;
  }
};

const offer = (b: Battle, e: Contest, succeeded: boolean): void => {
  if (e.roll === Roll.Save && e.stat >= 0) before(b, succeeded ? On.MakeSave : On.FailSave, e.victim, e.actor);
  if (e.roll !== Roll.Attack) return;
  // The defender answers first, so that no rider is spent on a hit that a shield then stops.
  const { reactions } = b;
  before(b, succeeded ? On.BeHit : On.BeMissed, e.victim, e.actor);
  if (b.reactions !== reactions && !e.is(Fact.Rerolls) && !stillStands(b, e, succeeded)) return;
  if (succeeded) e.facts |= Fact.Joinable;
  before(b, succeeded ? On.Hit : On.Miss, e.actor, e.victim);
  e.facts &= ~Fact.Joinable;
};

const stillStands = (b: Battle, e: Contest, hit: boolean): boolean => {
  if (e.is(Fact.Cancelled)) return false;
  const { edge } = e;
  workOutNumbers(b, e);
  e.edge = edge;
  return judgeAttack(b, e.natural, e.bonus - e.needed, e.critFrom) >= Degree.Hit === hit;
};

/** Works out the bonus, the number to reach and advantage. */
export const workOutNumbers = (b: Battle, e: Contest): void => {
  const { actor, victim } = e;
  const stack = openStack(b);
  let base = e.base;
  if (e.roll === Roll.Save) {
    base = e.stat < 0 ? 0 : baseOf(b, victim, e.stat, actor);
    if (e.stat >= 0) stack.gather(b, victim.sheet.terms[e.stat], victim, actor, 0);
    if (e.power !== null && !e.is(Fact.Apart)) stack.gather(b, e.power.on(actor.sheet).saveTerms, actor, victim, 0);
  } else {
    const power = (e.power as Power).on(actor.sheet);
    stack.gather(b, e.roll === Roll.Attack ? power.attackTerms : power.checkTerms, actor, victim, 0);
    if (e.roll === Roll.Attack) {
      stack.gather(b, victim.sheet.attacksAgainst, victim, actor, 0);
      e.critFrom = Math.min(b.die.highest, power.critFrom - modified(b, 0, power.critTerms, actor, victim));
      e.needed = statNow(b, victim, e.stat, actor);
    }
  }
  e.bonus = stack.apply(base);
  setFlags(e, stack.flags);
  b.log?.weighed(e, stack);
  closeStack(b);
};

const setFlags = (e: GameEvent, flags: number): void => {
  e.flags = flags;
  e.edge = edgeOf(flags);
  e.facts = e.edge > 0 || (flags & RollFlag.Edge) !== 0 ? e.facts | Fact.Advantage : e.facts & ~Fact.Advantage;
};

/** The degree from the roller's view. `overruled` is the result that an interrupt has forced. */
export const decide = (b: Battle, e: Contest, overruled: number): Degree => {
  const forced = overruled || e.flags;
  e.margin = e.natural + e.bonus - e.needed;
  let degree = judgeRoll(b, e, e.natural);
  if ((forced & RollFlag.Fail) !== 0) degree = Math.min(degree, Degree.Miss);
  else if ((forced & RollFlag.Succeed) !== 0) degree = Math.max(degree, Degree.Hit);
  b.log?.rolled(e, degree);
  e.facts |= Fact.Judged;
  if (e.roll === Roll.Attack && degree >= Degree.Hit) degree = checkHit(b, e, degree, overruled);
  const verdict = factsOf(e.roll, degree);
  e.facts = (e.facts & ~(Fact.Hit | Fact.Missed | Fact.Saved | Fact.Critical)) | verdict;
  return degree;
};

/** What this face of the die makes of a roll, from the roller's view. */
export const judgeRoll = (b: Battle, e: GameEvent, natural: number): Degree => {
  const { rules, die } = b;
  return e.roll === Roll.Attack
    ? judgeAttack(b, natural, e.bonus - e.needed, e.critFrom)
    : judgeCheck(
        natural + e.bonus - e.needed,
        rules.degrees,
        naturalsOf(rules, e),
        natural === die.highest,
        natural === die.lowest,
      );
};

const naturalsOf = (rules: Rules, e: GameEvent): Rules["naturalSaves"] =>
  e.roll === Roll.Check ? rules.naturalChecks : e.stat < 0 ? "nothing" : rules.naturalSaves;

/** In percent. */
export const missChanceOf = (b: Battle, { actor, victim, power }: Contest): number =>
  Math.max(
    modified(b, 0, (power as Power).on(actor.sheet).missTerms, actor, victim),
    statNow(b, victim, Stat.Concealment, actor),
  );

/** What concealment, confirmation and immunity make of a hit. */
const checkHit = (b: Battle, e: Contest, degree: Degree, overruled: number): Degree => {
  const { actor, victim } = e;
  const missChance = missChanceOf(b, e);
  if (missChance > 0 && overruled === 0) {
    e.percentile ||= b.dice.die(100);
    const misses = e.percentile <= missChance;
    b.log?.note(actor, `${misses ? "misses after all on" : "gets past"} a ${missChance}% miss chance`);
    if (misses) return Degree.Miss;
  }
  const isAutomatic = (e.flags & RollFlag.Critical) !== 0;
  if (degree !== Degree.Crit && !isAutomatic) return degree;
  if (victim.sheet.immuneToCrits) {
    b.log?.note(victim, "is immune to critical hits");
    return Degree.Hit;
  }
  if (isAutomatic && degree !== Degree.Crit) b.log?.note(actor, "scores a critical hit automatically");
  if (isAutomatic || !b.rules.confirmCriticals) return Degree.Crit;
  const isFirst = e.confirmation === 0;
  if (isFirst) e.confirmation = b.dice.roll(b.die.with(e.edge));
  const isConfirmed = confirms(b, e.confirmation, e.bonus - e.needed);
  if (isFirst || isConfirmed !== e.is(Fact.Critical)) b.log?.confirmed(e, isConfirmed);
  return isConfirmed ? Degree.Crit : Degree.Hit;
};

/** An opposed check. `e.needed` starts as the target's bonus. */
const oppose = (b: Battle, e: Contest): Degree => {
  const theirs = e.needed;
  const ties = b.rules.opposedTies;
  for (let tries = 0; ; tries++) {
    const defence = rollStat(b, e.victim, Stat.Checks, b.die, e.actor);
    const theirBonus = theirs + defence.bonus;
    e.needed = defence.natural + theirBonus;
    b.log?.note(e.victim, `opposes with ${e.needed}`);
    closeEvent(b, defence);
    workOutNumbers(b, e);
    e.natural = b.dice.roll(b.die.with(e.edge));
    let margin = e.natural + e.bonus - e.needed;
    if (margin === 0 && ties === "higher bonus") margin = e.bonus - theirBonus;
    if (margin === 0 && ties === "attacker") margin = 1;
    if (margin === 0 && ties !== "defender" && tries < MOST_TIES) b.log?.note(e.actor, "ties, and both roll again");
    else
      return decide(
        b,
        e,
        e.flags & (RollFlag.Succeed | RollFlag.Fail) || (margin > 0 ? RollFlag.Succeed : RollFlag.Fail),
      );
  }
};

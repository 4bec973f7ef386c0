// A swing whose roll nobody listens to, and whose modifiers are known, needs no event unless its outcome does.
import type { Battle } from "../battle.js";
import { Degree, On, Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { edgeOf, Sway } from "../formulas/modifiers.js";
import { isHeard, landBare } from "../harm/damage.js";
import type { Weighing } from "../sheets/matchup.js";
import type { Outcome } from "../sheets/outcome.js";
import { type Power, Roll } from "../sheets/power.js";
import { setSway, verdictOf } from "./contest.js";
import { closeEvent, openEvent } from "./event.js";
import { judgeAttack, judgeCheck, penaltyOf } from "./judge.js";
import { play } from "./resolve.js";

/** False, with nothing done, where the swing has to be played out as an event after all. */
export const resolveQuietly = (b: Battle, user: Fighter, power: Power, target: Fighter, swing: number): boolean => {
  if (((user.reacts & On.OfRollsMade) | (target.reacts & On.OfRollsFaced)) !== 0 || power.on(user.sheet) !== power)
    return false;
  const matchup = power.matchup(target.sheet);
  const situation = matchup.isQuiet === true ? matchup.unflanked(b, user, target) : -1;
  if (situation < 0) return false;
  let known = matchup.weighing(situation);
  // Where flanking changes only the numbers, the die mostly settles the roll before anyone need look for an ally.
  let ifFlanking = matchup.weighing(situation | 1);
  if (known === null || ifFlanking === null || known.sway !== ifFlanking.sway) {
    if (matchup.flanked(b, user, target) === 1) known = ifFlanking;
    ifFlanking = null;
  }
  if (known === null || (known.sway & (Sway.Succeed | Sway.Fail | Sway.Critical)) !== 0) return false;

  const isAttack = power.roll === Roll.Attack;
  const natural = b.dice.roll(b.die.with(edgeOf(known.sway)));
  const own = isAttack
    ? (swing === 0 ? power.firstNumber : power.numbers[swing]) + penaltyOf(b, user, power.penalties, user.attacks++)
    : 0 - power.firstNumber;
  let degree = judge(b, isAttack, natural, own, known);
  if (ifFlanking !== null) {
    const other = judge(b, isAttack, natural, own, ifFlanking);
    const matters = other !== degree || !needsNoEvent(user, power.outcomes[degree], target);
    if (matters && matchup.flanked(b, user, target) === 1) {
      known = ifFlanking;
      degree = other;
    }
  }
  const { ledger } = power;
  ledger.count(isAttack ? degree : Degree.Miss);

  const outcome = power.outcomes[degree];
  const multiplier = isAttack && degree === Degree.Crit ? power.multiplier : 0;
  let dealt = 0;
  if (outcome === null) b.dice.skip(power.skips);
  else if (needsNoEvent(user, outcome, target)) {
    dealt = landBare(b, user, outcome, target, multiplier, degree === Degree.Crit);
  } else {
    const event = openEvent(b, user, target, power);
    event.natural = natural;
    event.margin = natural + own + known.bonus - known.defence;
    event.facts = verdictOf(power.roll, isAttack ? degree : Degree.Crit - degree);
    setSway(event, known.sway);
    dealt = play(b, user, outcome, target, multiplier, event);
    closeEvent(b, event);
  }
  ledger.series.add(dealt);
  return true;
};

/** The degree from the user's view. `own` is what the power itself adds to the roller's lead. */
const judge = (b: Battle, isAttack: boolean, natural: number, own: number, weighing: Weighing): Degree => {
  const lead = own + weighing.bonus - weighing.defence;
  if (isAttack) return judgeAttack(b, natural, lead, weighing.critFrom);
  const { die, rules } = b;
  const isHighest = natural === die.highest;
  return Degree.Crit - judgeCheck(natural + lead, rules.degrees, rules.naturalSaves, isHighest, natural === die.lowest);
};

const needsNoEvent = (user: Fighter, outcome: Outcome | null, target: Fighter): boolean =>
  outcome === null || (outcome.isOnlyBlow === true && !isHeard(user, target) && target.status < Status.Dead);

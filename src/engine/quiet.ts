// A swing whose roll nobody listens to, and whose modifiers are known, needs no event unless its outcome does.
import type { Battle } from "./battle.js";
import { Degree, On, Status } from "./codes.js";
import { setSway, verdictOf } from "./contest.js";
import { isHeard, landBare } from "./damage.js";
import { closeEvent, openEvent } from "./event.js";
import type { Fighter } from "./fighter.js";
import { judgeAttack, judgeCheck, penaltyOf } from "./judge.js";
import { edgeOf, Sway } from "./modifiers.js";
import { type Power, Roll } from "./power.js";
import { play } from "./resolve.js";

/** False, with nothing done, where the swing has to be played out as an event after all. */
export function resolveQuietly(b: Battle, user: Fighter, power: Power, target: Fighter, swing: number): boolean {
  if (((user.reacts & On.OfRollsMade) | (target.reacts & On.OfRollsFaced)) !== 0 || power.sheet !== user.sheet)
    return false;
  const matchup = power.matchups.against(target.sheet);
  const situation = matchup.isQuiet === true ? matchup.situation(b, user, target) : -1;
  const known = situation < 0 ? undefined : matchup.weighings[situation];
  if (known === undefined || (known.sway & (Sway.Succeed | Sway.Fail | Sway.Critical)) !== 0) return false;

  const { die, rules } = b;
  const { ledger } = power;
  const natural = b.dice.roll(die.with(edgeOf(known.sway)));
  let lead = known.bonus;
  let degree: Degree;
  let multiplier = 0;
  if (power.roll === Roll.Attack) {
    lead += power.numbers[swing] - known.defence + penaltyOf(b, user, power.penalties, user.attacks++);
    degree = judgeAttack(b, natural, lead, known.critFrom);
    if (degree === Degree.Crit) multiplier = power.multiplier;
    ledger.count(degree);
  } else {
    lead -= power.numbers[0];
    degree =
      Degree.Crit -
      judgeCheck(natural + lead, rules.degrees, rules.naturalSaves, natural === die.highest, natural === die.lowest);
    ledger.count(Degree.Miss);
  }

  const outcome = power.outcomes[degree];
  let dealt = 0;
  if (outcome === null) b.dice.skip(power.skips);
  else if (outcome.isOnlyBlow === true && !isHeard(user, target) && target.status < Status.Dead) {
    dealt = landBare(b, user, outcome, target, multiplier, degree === Degree.Crit);
  } else {
    const event = openEvent(b, user, target, power);
    event.natural = natural;
    event.margin = natural + lead;
    event.facts = verdictOf(power.roll, power.roll === Roll.Save ? Degree.Crit - degree : degree);
    setSway(event, known.sway);
    dealt = play(b, user, outcome, target, multiplier, event);
    closeEvent(b, event);
  }
  ledger.series.add(dealt);
  return true;
}

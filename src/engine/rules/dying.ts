// The rolls that decide whether a dying creature lives.

import type { Battle } from "../battle.js";
import { Degree, Stat, Status } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { judgeCheck } from "../formulas/judge.js";
import { RollFlag, statNow } from "../formulas/modifiers.js";
import { rollStat } from "./contest.js";
import { die, diesOfIt, mayBeDying, stabilise } from "./health.js";
import { runRule } from "./steps.js";
import { closeEvent } from "./triggers.js";

/** A creature is left alive after this many rolls, as where the limit of failures cannot be reached. */
const MOST_ROLLS = 10_000;

export const startDying = (b: Battle, f: Fighter, critical: boolean): void => {
  f.successes = 0;
  if (b.rules.dying.style === "recovery") addFailures(b, f, (critical ? 2 : 1) + statNow(b, f, Stat.Wounded, f));
};

export const stopDying = (b: Battle, f: Fighter): void => {
  f.successes = 0;
  if (!b.rules.dying.failuresLast) f.failures = 0;
  runRule(b, f, b.rules.dying.onRecover);
};

/** A blow on a creature that is down. */
export const failDeathSaves = (b: Battle, f: Fighter, critical: boolean): void => {
  const rules = b.rules.dying;
  if (!rules.negative) f.hp = 0;
  if (!mayBeDying(b, f)) return;
  if (f.status !== Status.Dying) {
    f.status = Status.Dying;
    b.log?.status(f);
    startDying(b, f, critical);
    if (rules.style === "recovery") return;
  }
  if (rules.damageFails) addFailures(b, f, critical ? 2 : 1);
};

const addFailures = (b: Battle, f: Fighter, failures: number): void => {
  const rules = b.rules.dying;
  f.failures = Math.max(0, f.failures + failures);
  const limit = rules.failures + statNow(b, f, Stat.DyingLimit, f);
  const shown = Math.min(f.failures, limit);
  b.log?.note(f, rules.style === "recovery" ? `is at dying ${f.failures}` : `has ${shown} of ${limit} failures`);
  if (f.failures >= limit) die(b, f);
};

export const rollDying = (b: Battle, f: Fighter): void => {
  const { style } = b.rules.dying;
  if (style === "clock") bleed(b, f);
  else if (style === "saves") rollDeathSave(b, f);
  else rollRecovery(b, f);
};

/** After a defeat, nobody tends the dying. */
export const dieOrRecover = (b: Battle, f: Fighter): void => {
  for (let rolls = 0; f.status === Status.Dying && rolls < MOST_ROLLS; rolls++) rollDying(b, f);
};

const bleed = (b: Battle, f: Fighter): void => {
  if (b.dice.die(100) > 100 - b.rules.dying.dc) {
    stabilise(b, f);
    return;
  }
  f.hp--;
  b.log?.note(f, `bleeds to ${f.hp} hit points`);
  if (diesOfIt(b, f)) die(b, f);
};

const rollDeathSave = (b: Battle, f: Fighter): void => {
  const rules = b.rules.dying;
  const roll = rollStat(b, f, Stat.DeathSave, b.d20, f);
  const { natural, flags } = roll;
  const total = natural + roll.bonus;
  const isBotched = natural === 1 && rules.natural1 > 1;
  const succeeds =
    (flags & RollFlag.Fail) === 0 && !isBotched && (total >= rules.dc || (flags & RollFlag.Succeed) !== 0);
  b.log?.dyingRoll("death save", roll, rules.dc, succeeds ? Degree.Hit : Degree.Miss);
  closeEvent(b, roll);
  if (natural === 20 || (rules.totalRevives && total >= 20)) runRule(b, f, rules.natural20);
  if (f.status !== Status.Dying) return;
  if (!succeeds) addFailures(b, f, isBotched ? rules.natural1 : 1);
  else if (++f.successes === rules.successes) stabilise(b, f);
};

/** The change to the dying value, by degree. */
const RECOVERY = [2, 1, -1, -2];

const rollRecovery = (b: Battle, f: Fighter): void => {
  const dc = b.rules.dying.dc + f.failures;
  const roll = rollStat(b, f, Stat.DeathSave, b.d20, f);
  const { natural } = roll;
  const degree = judgeCheck(natural + roll.bonus - dc, 10, "one degree", natural === 20, natural === 1);
  b.log?.dyingRoll("recovery check", roll, dc, degree);
  closeEvent(b, roll);
  addFailures(b, f, RECOVERY[degree]);
  if (f.failures === 0) stabilise(b, f);
};

// How the roll of a power would go at this moment, without making it.

import type { RollHook } from "../../dice/stream.js";
import { DRAW_BITS } from "../../dice/table.js";
import type { Battle } from "../battle.js";
import { Degree, Fact, Roll, Stat } from "../codes.js";
import type { Fighter } from "../fighter.js";
import { RollFlag } from "../formulas/modifiers.js";
import { type Contest, decide, missChanceOf, recallNumbers, setUpRoll } from "../rules/contest.js";
import { closeEvent, openEvent } from "../rules/triggers.js";
import type { Power } from "../sheets/power.js";
import { Given } from "./forecast.js";

/** A bonus die counts as its middle face. */
const MIDDLE: RollHook = { table: (table) => table.at(2 ** (DRAW_BITS - 1) - 1), die: (sides) => (sides + 1) >> 1 };
const FORCED = RollFlag.Succeed | RollFlag.Fail | RollFlag.Critical;
/** Past any miss chance. */
const SEEN = 1000;

export class Chances {
  /** From the user's view. A hit leaves out the crits. */
  hit = 0.5;
  crit = 0.5;
  /** The `Given`s that tell of advantage. */
  given = 0;
  /** Whether the same two sheets give the same again, in the same circumstances. */
  isSteady = false;
  /** The chance of a hit and of a crit, by all that they depend on. */
  private readonly known = new Map<number, Float64Array>();

  constructor(private readonly b: Battle) {}

  /** For any roll but an opposed one, after its user has `made` some attacks this turn. It leaves the battle as it was. */
  read(user: Fighter, power: Power, target: Fighter, made: number): this {
    const { b } = this;
    const { dice, log } = b;
    const { hook } = dice;
    const mark = dice.mark();
    dice.hook = MIDDLE;
    if (log !== null) b.log = null;
    const e = openEvent(b, user, target, power) as Contest;
    setUpRoll(b, e, power, 0, made);
    recallNumbers(b, e, power);
    const seen = e.roll === Roll.Attack ? 1 - Math.min(100, Math.max(0, missChanceOf(b, e))) / 100 : 1;
    this.given = (e.is(Fact.Advantage) ? Given.Advantage : 0) | (e.edge < 0 ? Given.Disadvantage : 0);
    this.isSteady =
      power.hasFixedNumbers &&
      power.matchup(target.sheet).isSteady &&
      power.missTerms.length + target.sheet.live[Stat.Concealment] === 0;
    const chances = this.chancesOf(e);
    this.hit = seen * chances[0];
    this.crit = seen * chances[1];
    closeEvent(b, e);
    if (log !== null) b.log = log;
    dice.hook = hook;
    dice.rewind(mark);
    return this;
  }

  private chancesOf(e: Contest): Float64Array {
    const { die, rules } = this.b;
    const far = die.highest + rules.degrees + 1;
    const lead = Math.max(-far, Math.min(far, e.bonus - e.needed));
    const range =
      e.roll === Roll.Attack ? 2 + Math.min(62, Math.max(0, die.highest - e.critFrom)) : +(e.roll === Roll.Save);
    const key = (((lead * 65 + range) * 3 + e.edge + 1) << 5) | (e.flags & FORCED) | +e.victim.sheet.immuneToCrits;
    let chances = this.known.get(key);
    if (chances === undefined) {
      chances = this.tryEveryFace(e);
      this.known.set(key, chances);
    }
    return chances;
  }

  private tryEveryFace(e: Contest): Float64Array {
    const { b } = this;
    const { values, probabilities } = b.die.with(e.edge);
    const chances = new Float64Array(2);
    e.percentile = SEEN;
    for (const [first, natural] of values.entries()) {
      for (const [second, confirmation] of values.entries()) {
        Object.assign(e, { natural, confirmation });
        const rolled = decide(b, e, 0);
        const degree = e.roll === Roll.Save ? Degree.Crit - rolled : rolled;
        const isSettled = second === 0 && !b.rules.confirmCriticals;
        if (degree >= Degree.Hit)
          chances[degree - Degree.Hit] += probabilities[first] * (isSettled ? 1 : probabilities[second]);
        if (isSettled) break;
      }
    }
    return chances;
  }
}

// What a roll of the die comes to. `lead` is the roller's bonus less the number to reach.

import type { Battle } from "../battle.js";
import { Degree, NEVER } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Rules } from "../program.js";

/** Counts the thresholds that the margin reaches by their sign bits, since no processor can guess a die roll. */
const byMargin = (margin: number, degrees: number): Degree =>
  Degree.Crit + (margin >> 31) + ((margin - degrees) >> 31) + ((margin + degrees - 1) >> 31);

export const judgeAttack = (b: Battle, natural: number, lead: number, critFrom: number): Degree => {
  const degree = byMargin((natural + lead - b.toBeat) | 0, b.degrees);
  return natural < critFrom && natural !== b.die.lowest ? degree : judgeExtreme(b, natural, critFrom, degree) | 0;
};

const judgeExtreme = ({ rules, die }: Battle, natural: number, critFrom: number, degree: Degree): Degree => {
  const ifItHits = degree >= Degree.Hit ? Degree.Crit : degree;
  if (natural === die.highest) {
    // Where a lower face is always a crit, so is the highest.
    if (rules.natural20 === "crit" || (rules.wideCritical === "always" && critFrom < natural)) return Degree.Crit;
    if (rules.natural20 === "hit") return Math.max(Degree.Hit, ifItHits);
    return rules.natural20 === "one degree better" ? Math.min(Degree.Crit, degree + 1) : ifItHits;
  }
  if (natural === die.lowest) {
    if (rules.natural1 === "miss") return Degree.Fumble;
    return rules.natural1 === "one degree worse" ? Math.max(Degree.Fumble, degree - 1) : degree;
  }
  return rules.wideCritical === "always" ? Degree.Crit : ifItHits;
};

/** Whether a second attack roll hits. */
export const confirms = (b: Battle, natural: number, lead: number): boolean =>
  judgeAttack(b, natural, lead, b.die.highest) >= Degree.Hit;

/** The degree of a save or a check, from the roller's view. */
export const judgeCheck = (
  margin: number,
  degrees: number,
  naturals: Rules["naturalSaves"],
  isHighest: boolean,
  isLowest: boolean,
): Degree => {
  const degree = byMargin(margin, degrees || NEVER);
  if (isHighest === isLowest || naturals === "nothing") return degree;
  if (naturals === "automatic") return isHighest ? Math.max(Degree.Hit, degree) : Math.min(Degree.Miss, degree);
  const [least, most] = degrees > 0 ? [Degree.Fumble, Degree.Crit] : [Degree.Miss, Degree.Hit];
  return Math.max(least, Math.min(most, degree + (isHighest ? 1 : -1)));
};

/** The penalty for the attacks that a creature has already made on its own turn. */
export const penaltyOf = (b: Battle, user: Fighter, penalties: number[] | null, made: number): number =>
  penalties === null || b.active !== user.id ? 0 : penalties[Math.min(made, penalties.length - 1)];

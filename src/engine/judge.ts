// What a roll of the die comes to. `lead` is the roller's bonus less the number to reach.
import type { Battle } from "./battle.js";
import { Degree } from "./codes.js";
import type { Rules } from "./program.js";

function byMargin(margin: number, degrees: number): Degree {
  if (margin >= 0) return degrees > 0 && margin >= degrees ? Degree.Crit : Degree.Hit;
  return degrees > 0 && margin <= -degrees ? Degree.Fumble : Degree.Miss;
}

export function judgeAttack(b: Battle, natural: number, lead: number, critFrom: number): Degree {
  const degree = byMargin(natural + lead - b.toBeat, b.rules.degrees);
  return natural < critFrom && natural !== b.die.lowest ? degree : judgeExtreme(b, natural, degree);
}

function judgeExtreme({ rules, die }: Battle, natural: number, degree: Degree): Degree {
  const ifItHits = degree >= Degree.Hit ? Degree.Crit : degree;
  if (natural === die.highest) {
    if (rules.natural20 === "crit") return Degree.Crit;
    if (rules.natural20 === "hit") return Math.max(Degree.Hit, ifItHits);
    return rules.natural20 === "one degree better" ? Math.min(Degree.Crit, degree + 1) : ifItHits;
  }
  if (natural === die.lowest) {
    if (rules.natural1 === "miss") return Degree.Fumble;
    return rules.natural1 === "one degree worse" ? Math.max(Degree.Fumble, degree - 1) : degree;
  }
  return rules.wideCritical === "always" ? Degree.Crit : ifItHits;
}

/** Whether a second attack roll hits. */
export function confirms(b: Battle, natural: number, lead: number): boolean {
  return judgeAttack(b, natural, lead, b.die.highest) >= Degree.Hit;
}

/** A save or a check, from the roller's view. */
export function judgeCheck(
  margin: number,
  degrees: number,
  naturals: Rules["naturalSaves"],
  isHighest: boolean,
  isLowest: boolean,
): Degree {
  const degree = byMargin(margin, degrees);
  if (naturals === "nothing" || isHighest === isLowest) return degree;
  if (naturals === "automatic") return isHighest ? Math.max(Degree.Hit, degree) : Math.min(Degree.Miss, degree);
  const [least, most] = degrees > 0 ? [Degree.Fumble, Degree.Crit] : [Degree.Miss, Degree.Hit];
  return Math.max(least, Math.min(most, degree + (isHighest ? 1 : -1)));
}

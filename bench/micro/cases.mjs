// Each case calls the engine's own code once and returns a number, whose mean shows that the work was done.

import { runKey } from "../../src/dice/key.js";
import { parseFormula } from "../../src/dice/parse.js";
import { Degree, Status } from "../../src/engine/codes.js";
import { Amount } from "../../src/engine/formulas/amount.js";
import { confirms, judgeAttack } from "../../src/engine/formulas/judge.js";
import { modified } from "../../src/engine/formulas/modifiers.js";
import { link } from "../../src/engine/link.js";
import { dieOrRecover, startDying } from "../../src/engine/rules/dying.js";
import { resetFight } from "../../src/engine/rules/reset.js";
import { playCombat } from "../../src/engine/turns/combat.js";
import { prepare } from "../../src/node/prepare.js";
import { PLAY } from "../../src/play/policy.js";

/** A hero who faces its twin, ready to fight. */
function arena(rules, modifiers = []) {
  const creatures = { hero: { hero: true, hp: 40, ac: 15, modifiers, tactics: [] } };
  const data = { rules, creatures, sides: { heroes: { hero: 1 }, monsters: { hero: 1 } } };
  const b = link(prepare({ data }, {}).program, PLAY);
  playCombat(b, runKey("micro"), 0);
  resetFight(b, true);
  return { b, hero: b.roster[0], twin: b.roster[1] };
}

function dice(formula) {
  const { b, hero, twin } = arena("5e");
  const amount = new Amount(parseFormula(formula));
  return () => amount.roll(b, hero, twin);
}

/** The damage of a natural 20 at +5 against armour class 15. */
function crit(rules) {
  const { b, hero, twin } = arena(rules);
  const amount = new Amount(parseFormula("2d6+3"));
  return () => {
    const threatens = judgeAttack(b, 20, -10, 20) === Degree.Crit;
    const isCrit = threatens && (!b.rules.confirmCriticals || confirms(b, b.dice.roll(b.die.plain), -10));
    return (isCrit ? amount.critical(b, 2, "normal") : amount).roll(b, hero, twin);
  };
}

/** Each modifier has a test, or the stack would be worked out once and kept. */
function stacking(count) {
  const types = ["armor", "deflection", "dodge"];
  const modifier = (_, i) => ({ add: i + 1, to: "ac", type: types[i % types.length], if: "self.hp > 1" });
  const { b, hero, twin } = arena("3e", Array.from({ length: count }, modifier));
  const terms = hero.sheet.terms.reduce((most, next) => (next.length > most.length ? next : most));
  return () => modified(b, 15, terms, hero, twin);
}

/** From dropping until stable, awake or dead, with the reset before it. Gives 1 for a death. */
function dying(rules, hp) {
  const { b, hero } = arena(rules);
  return () => {
    resetFight(b, true);
    hero.hp = hp;
    hero.status = Status.Dying;
    startDying(b, hero, false);
    dieOrRecover(b, hero);
    return hero.status === Status.Dead ? 1 : 0;
  };
}

export const CASES = {
  "dice: d20": dice("d20"),
  "dice: 8d6": dice("8d6"),
  "dice: 4d6kh3": dice("4d6kh3"),
  "dice: 2d6!": dice("2d6!"),
  "crit: 5e, dice doubled": crit("5e"),
  "crit: 3e, confirmed": crit("3e"),
  "crit: 4e, maximum": crit("4e"),
  "crit: pf2e, total doubled": crit("pf2e"),
  "stacking: 2 modifiers": stacking(2),
  "stacking: 6 modifiers": stacking(6),
  "dying: 5e death saves": dying("5e", 0),
  "dying: 3e bleeding": dying("3e", -1),
  "dying: pf2e recovery checks": dying("pf2e", 0),
};

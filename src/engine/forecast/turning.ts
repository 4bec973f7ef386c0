// Whether a reaction to a roll could change its result.

import type { DiceTable } from "../../dice/table.js";
import { remember } from "../../util/remember.js";
import type { Battle } from "../battle.js";
import { Degree, Fact, Roll, Stat } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Program } from "../program.js";
import { layerOf } from "../rules/apply.js";
import type { Contest } from "../rules/contest.js";
import { judgeRoll, workOutNumbers } from "../rules/contest.js";
import type { Grant } from "../sheets/lasting.js";
import type { Power } from "../sheets/power.js";
import type { GameEvent } from "../state/event.js";
import { EvenDice } from "./even-dice.js";

/** Enough to tell a die that would mostly do from one that seldom would. */
const TRIES = 12;

const evenDice = new WeakMap<Battle, EvenDice>();

/** The chance that a triggered power turns the roll under way into the other result; -1 where it has no say in the roll. */
export const chanceToTurn = (b: Battle, f: Fighter, power: Power, target: Fighter): number => {
  const e = b.event;
  if (!e.is(Fact.Judged) || power.effect === null || e.actor === null || e.victim === null) return -1;
  let chance = -1;
  for (const steps of [power.effect.before, power.effect.after]) {
    for (const { plan, lasting, aim } of steps) {
      if (plan.do === "cancel") return 1;
      if (plan.do === "reroll") chance = Math.max(chance, chanceOfOther(b, e, b.die.with(e.edge)));
      for (const grant of lasting?.grants ?? []) {
        if (!bearsOnRoll(b.program, grant.bundle, e)) continue;
        chance = Math.max(chance, chanceWith(b, f, grant, aim?.only === "self" ? f : target));
      }
    }
  }
  return chance;
};

const bearsOnRoll = ({ bundles }: Program, bundle: number, e: GameEvent): boolean => {
  for (const { stat, kind } of bundles[bundle].modifiers) {
    // Making a hit a crit turns no roll, and is worth its damage.
    if (kind === "critical") continue;
    if (stat === e.stat || (e.roll === Roll.Attack && (stat === Stat.Attack || stat === Stat.AttacksAgainst)))
      return true;
  }
  return false;
};

/** Works the roll out again as if the bearer had this condition, and leaves all as it was. */
const chanceWith = (b: Battle, creator: Fighter, grant: Grant, bearer: Fighter): number => {
  const e = b.event;
  const { bonus, needed, critFrom, flags, edge, facts } = e;
  const { sheet } = bearer;
  const kept = e.kept.done.size;
  const dice = evenDice.get(b) ?? remember(evenDice, b, new EvenDice(b.die));
  let [turned, tries] = [0, 0];
  b.dice.aside(() => {
    b.dice.hook = dice;
    do {
      dice.begin(tries, TRIES);
      bearer.sheet = sheet.with(layerOf(b, creator, grant, 1, bearer));
      workOutNumbers(b, e as Contest);
      if (succeeds(b, e, e.natural) !== ((facts & (Fact.Hit | Fact.Saved)) !== 0)) turned++;
      else if (edge === 0 && e.edge !== 0) turned += chanceOfOther(b, e, b.die.plain);
      e.kept.done.size = kept;
    } while (++tries < TRIES && dice.hasRolled);
  });
  bearer.sheet = sheet;
  e.bonus = bonus;
  e.needed = needed;
  e.critFrom = critFrom;
  e.flags = flags;
  e.edge = edge;
  e.facts = facts;
  return turned / tries;
};

const succeeds = (b: Battle, e: GameEvent, natural: number): boolean => judgeRoll(b, e, natural) >= Degree.Hit;

/** The chance that another roll gives the other result. */
const chanceOfOther = (b: Battle, e: GameEvent, { values, probabilities }: DiceTable): number => {
  const now = succeeds(b, e, e.natural);
  let chance = 0;
  for (let i = 0; i < values.length; i++) if (succeeds(b, e, values[i]) !== now) chance += probabilities[i];
  return chance;
};

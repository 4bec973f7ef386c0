import { duel, play } from "../../support/battle.js";

/** Plays a duel under these rules. */
export const fightIn =
  (rules) =>
  (attacker, target, rolls = [], more = {}) =>
    play(duel(rules, attacker, target, more), rolls);

export const fight = fightIn("3e");

/** A creature with one power, which it uses. */
export const using = (power, creature = {}) => ({ powers: { power }, tactics: [{ use: "power" }], ...creature });
export const striking = (creature = {}) => using({ attack: 0, hit: 5 }, creature);
export const tactics = (...powers) => ({ tactics: powers.map((use) => ({ use })) });
export const bonuses = (log) => log.rolls("attack").map(({ bonus }) => bonus);
export const defences = (log) => log.rolls("attack").map(({ needed }) => needed);
export const typed = (...pairs) => ({ modifiers: pairs.map(([add, type]) => ({ add, type, to: "attack" })) });

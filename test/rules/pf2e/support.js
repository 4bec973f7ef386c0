import { duel, play } from "../../support/battle.js";

export const fight = (attacker, target, rolls, more) => play(duel("pf2e", attacker, target, more), rolls);

/** A creature that uses this power once. */
export const once = (power, more = {}) => ({ powers: { strike: { usage: "encounter", ...power } }, ...more });

export const STRIKE = { attack: 5, hit: 6 };
export const bonuses = (log, kind = "attack") => log.rolls(kind).map(({ bonus }) => bonus);
export const needed = (log, kind = "attack") => log.rolls(kind).map((roll) => roll.needed);
export const using = (use, more = {}) => ({ tactics: [{ use, if: "self.action == 3" }], ...more });

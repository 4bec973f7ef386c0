import { duel, play } from "../../support/battle.js";

export const fight = (attacker, target, rolls, more) => play(duel("4e", attacker, target, more), rolls);

/** A creature that uses one power whenever it can. */
export const using = (power, more = {}) => ({ powers: { strike: power }, tactics: [{ use: "strike" }], ...more });

export const lines = (...names) => names.map((use) => ({ use }));

export const SWING = { attack: 0, hit: 5 };

export const bonuses = (log) => log.rolls("attack").map(({ bonus }) => bonus);

/** What each attack's die had to show, whichever side the modifiers were on. */
export const needs = (log) => log.rolls("attack").map(({ bonus, needed }) => needed - bonus);

/** A third creature, which acts between the attacker and the target. */
export const withThird = (side, third, more = {}) => ({
  creatures: { third: { hp: 500, ac: 10, initiative: 50, tactics: [], ...third } },
  sides: { a: { attacker: 1, ...(side === "a" && { third: 1 }) }, b: { target: 1, ...(side === "b" && { third: 1 }) } },
  ...more,
});

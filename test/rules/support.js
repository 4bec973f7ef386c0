// Small battles on a map, and short days, under one rule system as it ships.
import { play, watch } from "../support/battle.js";
import { field } from "../support/field.js";

export { GUARD, SWORD, using } from "../support/field.js";

/** Plays `field` under these rules: with `rolls` as its dice if there are any. */
export const mapIn =
  (rules) =>
  (map, a, b, rolls = null) => {
    const scenario = { ...field(map, a, b), rules };
    return rolls ? play(scenario, rolls) : watch(scenario);
  };

export const lines = (...powers) => ({ tactics: powers.map((use) => ({ use })) });
export const gap = (squares) => ".".repeat(squares);
export const bow = (range, keys = {}) => ({ usage: "encounter", range: `ranged ${range}`, attack: 0, hit: 1, ...keys });

/** From A, a wall hides part of T. */
export const CORNER = "A.... ..#.T";

/** The natural roll that the last attack needed. */
export function toHit(log) {
  const { needed, bonus } = log.rolls("attack").at(-1);
  return needed - bonus;
}

/**
 * A day of fights that `friend` wins at once, but not before the foe of the first has dealt `hero` this effect.
 * The rest follows each fight but the last.
 */
export const dayIn =
  (rules) =>
  (rest, hero, effect, rolls = [], fights = 2) => {
    const acting = (initiative, act) => ({
      initiative,
      powers: { act: { usage: "encounter", ...act } },
      ...lines("act"),
    });
    const encounters = Array.from({ length: fights }, (_, i) => ({
      name: `fight-${i + 1}`,
      sides: { foes: { [i === 0 ? "foe" : "dummy"]: 1 } },
      ...(i < fights - 1 && { rest }),
    }));
    const creatures = {
      hero: { hero: true, hp: 40, initiative: 0, tactics: [], ...hero },
      friend: { hp: 900, ...acting(100, { effect: "die" }) },
      foe: { hp: 1, ...acting(200, { effect }) },
      dummy: { hp: 1, initiative: 50, tactics: [] },
    };
    const scenario = { rules, creatures, sides: { party: { hero: 1, friend: 1 } }, encounters };
    const secondInitiative = [10, 10, 10];
    return rolls.length > 0 ? play(scenario, [...rolls, ...secondInitiative]) : watch(scenario);
  };

import { watch } from "../support/battle.js";

export const SWORD = { attack: 5, hit: "1d8+3 slashing" };
export const BOW = { range: "ranged 80/320 ft", attack: 5, hit: "1d8+3 piercing" };
export const hits = (damage, more) => ({ effect: `${damage} force`, ...more });

/** A creature that uses one power on each of its turns. */
export const using = (act, keys = {}, line = {}) => ({ powers: { act }, tactics: [{ use: "act", ...line }], ...keys });

/** One that deals this much on each of its turns. */
export const brute = (damage, keys) => using(hits(damage), keys);

/** One that deals this much on its first turn, and `later` on the others. */
export const ambusher = (damage, later, keys) => ({
  powers: { ambush: hits(damage, { usage: "encounter" }), act: hits(later) },
  tactics: [{ use: "ambush" }, { use: "act" }],
  ...keys,
});

/**
 * One round of 5e. All have 100 hp and AC 10, and act in this order: the enemies in `first`, `me`, the `allies`, the
 * `enemies`. Only `me` is left to the built-in player.
 */
export function fight(me, { first = {}, allies = {}, enemies = { foe: brute(10) }, ...top } = {}) {
  const creatures = Object.entries({ ...first, me, ...allies, ...enemies }).map(
    ([name, { count, at, ...keys }], place) => [
      name,
      { hp: 100, ac: 10, initiative: 500 - 25 * place, ...(name === "me" ? {} : { tactics: [] }), ...keys },
    ],
  );
  const side = (members) =>
    Object.fromEntries(Object.entries(members).map(([name, { count = 1, at }]) => [name, at ? { at } : count]));
  return {
    rules: "5e",
    maxRounds: 1,
    sides: { a: side({ me, ...allies }), b: side({ ...first, ...enemies }) },
    ...top,
    creatures: Object.fromEntries(creatures),
  };
}

/** The same on a drawn map, with `me` at M and a swordsman at F. */
export const onMap = (rows, me, more = {}) =>
  fight({ at: "M", ...me }, { map: `${rows.join("\n")}\n`, enemies: { foe: using(SWORD, { at: "F" }) }, ...more });

/** A day of the same fight several times, each to its end. */
export function day({ sides, ...scenario }, repeat, rest) {
  const encounters = Array.from({ length: repeat }, () => ({ sides: { b: sides.b }, ...(rest && { rest }) }));
  return { ...scenario, maxRounds: 30, sides: { a: sides.a }, encounters };
}

/** Each use of a power by `me`, with the name of its first target. */
export function choicesOf(scenario, combat = 1) {
  const { creatures, entries } = watch(scenario, combat);
  return entries
    .filter(({ is, who }) => is === "use" && creatures[who].name === "me")
    .map((entry) => ({ ...entry, target: creatures[entry.targets[0]]?.name }));
}

export const usesOf = (scenario, combat) => choicesOf(scenario, combat).map(({ power }) => power);

export const aimsOf = (scenario, combat) => choicesOf(scenario, combat).map(({ target }) => target);

import { recordCombat } from "../../src/engine/replay/replay.js";
import { PLAY } from "../../src/play/policy.js";
import { KEY, programOf, readable } from "../support/battle.js";

export const SWORD = { attack: 5, hit: "1d8+3 slashing" };
export const BOW = { range: "ranged 80/320 ft", attack: 5, hit: "1d8+3 piercing" };
export const hits = (damage, more) => ({ effect: `${damage} force`, ...more });

/** One round of 5e. All have 100 hp and AC 10, and act in the order given. Only `me` has no tactics. */
export function fight(me, { allies = {}, enemies = { foe: {} }, ...more } = {}) {
  const creatures = Object.entries({ ...more.first, me, ...allies, ...enemies }).map(
    ([name, { count, at, ...keys }], place) => [
      name,
      { hp: 100, ac: 10, initiative: 500 - 25 * place, ...(name === "me" ? {} : { tactics: [] }), ...keys },
    ],
  );
  const side = (members) =>
    Object.fromEntries(Object.entries(members).map(([name, { count = 1, at }]) => [name, at ? { at } : count]));
  const { first = {}, ...top } = more;
  return {
    rules: "5e",
    maxRounds: 1,
    sides: { a: side({ me, ...allies }), b: side({ ...first, ...enemies }) },
    ...top,
    creatures: { ...Object.fromEntries(creatures), ...top.creatures },
  };
}

/** An enemy that uses one power on each of its turns. */
export const using = (act, line = {}, keys = {}) => ({ powers: { act }, tactics: [{ use: "act", ...line }], ...keys });

export const watch = (scenario, combat = 1) => readable(recordCombat(programOf(scenario), PLAY, KEY, combat));

export const usesOf = (scenario) => watch(scenario).uses("me");

/** Whom each of its powers was aimed at. */
export function aimsOf(log) {
  const names = log.creatures.map(({ name }) => name);
  return log.entries
    .filter(({ is, who }) => is === "use" && names[who] === "me")
    .map(({ targets }) => names[targets[0]]);
}

export const rows = (...lines) => `${lines.join("\n")}\n`;

import { duel, play } from "../support/battle.js";

/** A 5e duel, played with these dice. */
export const fight = (attacker, target, rolls, more) => play(duel("5e", attacker, target, more), rolls);

export const rounds = (maxRounds) => ({ maxRounds });
export const lines = (...powers) => powers.map((use) => (typeof use === "string" ? { use } : use));
export const sword = { attack: 5, hit: "1d8+3 slashing" };
export const poke = { effect: "1 force" };

/** A target that answers with one power on each of its turns. */
export const wielding = (power, more) => ({ powers: { answer: power }, tactics: lines("answer"), ...more });

/**
 * The attacker among bystanders, who do nothing unless told to. Each is given as its hit points or its keys,
 * and they act in the order given, allies first. Give the result to `play`.
 */
export function crowd(attacker, { allies = {}, enemies }, more = {}) {
  const creatures = Object.fromEntries(
    Object.entries({ ...allies, ...enemies }).map(([name, keys], place) => [
      name,
      {
        hp: 500,
        ac: 10,
        initiative: 50 - 25 * place,
        tactics: [],
        ...(typeof keys === "number" ? { hp: keys } : keys),
      },
    ]),
  );
  const ones = (group) => Object.fromEntries(Object.keys(group).map((name) => [name, 1]));
  const sides = { a: { attacker: 1, ...ones(allies) }, b: ones(enemies) };
  return duel("5e", attacker, {}, { ...more, sides, creatures: { ...creatures, ...more.creatures } });
}

/** Who took each blow, in order. */
export const struck = (log) =>
  log.entries.filter(({ is }) => is === "damage").map(({ target }) => log.creatures[target].name);

/** For each entry that matches, the round and whose turn it was: `2 target`. */
export function moments(log, matches) {
  let round = 0;
  let turn = "before";
  return log.entries.flatMap((entry) => {
    if (entry.is === "round") round = entry.round;
    if (entry.is === "turn") turn = log.creatures[entry.who].name;
    return matches(entry) ? [`${round} ${turn}`] : [];
  });
}

export const usesOf = (log, power) => moments(log, (entry) => entry.is === "use" && entry.power === power);

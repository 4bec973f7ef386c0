import { watch } from "../support/battle.js";

/** A creature's hit points, AC and bonus with one attack, read from a round of trading blows with a post. */
export function numbersOf(rules, name, level, attack) {
  const tap = { usage: "encounter", attack: 0, hit: 1 };
  const log = watch({
    rules,
    maxRounds: 1,
    creatures: {
      subject: { extends: name, level, initiative: 0, tactics: [{ use: attack }] },
      post: { hp: 5000, ac: 10, initiative: 100, powers: { tap }, tactics: [{ use: "tap" }] },
    },
    sides: { a: { subject: 1 }, b: { post: 1 } },
  });
  const [against, own] = log.rolls("attack");
  return { hp: log.entries.find(({ is }) => is === "enter").maxHp, ac: against.needed, attack: own.bonus };
}

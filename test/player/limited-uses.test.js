import { describe, expect, test } from "vitest";
import { brute, choicesOf, day, fight, hits, usesOf } from "./support.js";

const smiter = { powers: { blow: hits(10), smite: hits(30, { usage: "daily" }) } };

test("it spends a daily power in the only fight of the day", () => {
  expect(usesOf(fight(smiter, { maxRounds: 10 })).filter((name) => name === "smite")).toHaveLength(1);
});

test("it spends no daily power on an enemy that a plain blow would finish", () => {
  const enemies = { rat: brute(5, { hp: 3 }), ogre: brute(5) };
  const choices = choicesOf(fight(smiter, { enemies, maxRounds: 10 }));
  expect(choices.filter(({ power }) => power === "smite").map(({ target }) => target)).toEqual(["ogre"]);
});

test("one slot goes to the better of two spells", () => {
  const spell = (damage) => hits(damage, { cost: { slot: 1 } });
  const me = { resources: { slot: 1 }, powers: { blow: hits(10), lesser: spell(18), greater: spell(30) } };
  expect(usesOf(fight(me, { maxRounds: 10 })).filter((name) => name !== "blow")).toEqual(["greater"]);
});

describe("over a day of three easy fights", () => {
  const uses = (usage, style = "focused", rest = undefined) => {
    const me = { style, powers: { blow: hits(10), blast: hits(20, { usage }) } };
    return usesOf(day(fight(me, { enemies: { foe: brute(2, { hp: 60 }) } }), 3, rest));
  };
  /** The blasts of each fight, which is over after 60 damage. */
  const blasts = (names) => {
    const counts = [0, 0, 0];
    let dealt = 0;
    for (const name of names) {
      const number = Math.floor(dealt / 60);
      counts[number] += +(name === "blast");
      dealt = Math.min(60 * (number + 1), dealt + (name === "blast" ? 20 : 10));
    }
    return counts;
  };

  test("three daily uses go to three fights", () => {
    expect(blasts(uses("3/day"))).toEqual([1, 1, 1]);
  });

  test("what a rest brings back is not saved", () => {
    expect(blasts(uses("2/short rest", "focused", "short"))).toEqual([2, 2, 2]);
  });

  test("the reckless spend all in the first", () => {
    expect(blasts(uses("3/day", "reckless"))).toEqual([3, 0, 0]);
  });
});

test("it saves nothing for later in a fight that it would otherwise lose", () => {
  // It lives for three turns, and needs all three blasts.
  const me = { powers: { blow: hits(10), blast: hits(20, { usage: "3/day" }) } };
  expect(usesOf(day(fight(me, { enemies: { foe: brute(40, { hp: 60 }) } }), 3)).slice(0, 3)).toEqual([
    "blast",
    "blast",
    "blast",
  ]);
});

import { describe, expect, test } from "vitest";
import { ambusher, brute, choicesOf, day, fight, hits, usesOf } from "./support.js";

const healer = (heal, blow = 5, more = {}) => ({
  powers: { blow: hits(blow), cure: { usage: "2/day", effect: { heal } } },
  ...more,
});
/** The enemy first deals this much to a friend who has 60 hit points and deals 20. */
const struck = (damage, more) => ({
  first: { foe: ambusher(damage, 15, { hp: 150 }) },
  allies: { friend: brute(20, { hp: 60, hero: true }) },
  enemies: {},
  ...more,
});

describe("in a fight", () => {
  test("it brings back an ally who hits harder than it does", () => {
    expect(choicesOf(fight(healer(30), struck(60)))).toMatchObject([{ power: "cure", target: "friend" }]);
  });

  test("it heals one whom the next blow would drop", () => {
    expect(choicesOf(fight(healer(30), struck(50)))).toMatchObject([{ power: "cure", target: "friend" }]);
  });

  test("it does not heal a scratch", () => {
    expect(usesOf(fight(healer(30), struck(3)))).toEqual(["blow"]);
  });

  test("a small heal is not worth a great attack", () => {
    expect(usesOf(fight(healer(3, 40), struck(35)))).toEqual(["blow"]);
  });

  test("it ends the fight rather than heal", () => {
    expect(usesOf(fight(healer(30, 150), struck(50)))).toEqual(["blow"]);
  });

  test("the reckless heal only those who are down", () => {
    const me = healer(30, 5, { style: "reckless" });
    expect([usesOf(fight(me, struck(50))), usesOf(fight(me, struck(60)))]).toEqual([["blow"], ["cure"]]);
  });

  test("an ally who is down gets the larger of two heals that cost the same", () => {
    const heal = (amount) => ({ cost: { font: 1 }, target: "one ally", effect: { heal: amount } });
    const me = { resources: { font: 1 }, powers: { blow: hits(5), touch: heal(4), prayer: heal(40) } };
    expect(usesOf(fight(me, struck(60)))).toEqual(["prayer"]);
  });
});

describe("between fights", () => {
  const rules = { extends: "5e", shortRest: { once: { heal: 100 } } };
  // Each fight costs it one blow, after which it drops the enemy.
  const uses = (damage, rest) =>
    usesOf(day(fight(healer(30, 50), { rules, first: { foe: brute(damage, { hp: 10 }) }, enemies: {} }), 2, rest));

  test("it heals a wound that would drop it in the next", () => {
    expect(uses(60).slice(0, 2)).toEqual(["blow", "cure"]);
  });

  test("it leaves a scratch", () => {
    expect(uses(2)).toEqual(["blow", "blow"]);
  });

  test("it spends no daily heal on what a short rest mends for nothing", () => {
    expect(uses(60, "short")).toEqual(["blow", "blow"]);
  });
});

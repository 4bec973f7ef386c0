import { describe, expect, test } from "vitest";
import { watch } from "../support/battle.js";
import { BOW, brute, choicesOf, fight, hits, SWORD, usesOf, using } from "./support.js";

const boon = (to, until, add = 10) => ({ range: "personal", effect: { modifier: { add, to }, until } });

describe("buffs", () => {
  test("it buffs first, and once", () => {
    expect(usesOf(fight({ powers: { sword: SWORD, rage: boon("damage") } }, { maxRounds: 3 }))).toEqual([
      "rage",
      "sword",
      "sword",
    ]);
  });

  test("it spends no turn on a buff when one blow would end the fight", () => {
    const enemies = { foe: brute(10, { hp: 8 }) };
    expect(usesOf(fight({ powers: { blow: hits(10), rage: boon("damage") } }, { enemies }))).toEqual(["blow"]);
  });

  test("it does not break its own concentration", () => {
    const powers = { sword: SWORD, might: boon("damage", "concentration", 20), aim: boon("attack", "concentration") };
    expect(usesOf(fight({ powers }, { maxRounds: 3, enemies: { foe: using({ attack: -20, hit: 1 }) } }))).toEqual([
      "might",
      "sword",
      "sword",
    ]);
  });

  test("an inspiration goes to the ally whose attack matters most", () => {
    const inspire = {
      action: "bonus",
      usage: "3/day",
      range: "ranged 60 ft",
      target: "one ally",
      effect: { modifier: { add: "1d6", to: "attack" }, until: "it hits or misses" },
    };
    const allies = { page: using({ attack: 0, hit: 2 }), champion: using({ attack: 0, hit: 30 }) };
    const choices = choicesOf(fight({ powers: { sword: SWORD, inspire } }, { allies, enemies: { foe: brute(30) } }));
    expect(choices.map(({ power, target }) => `${power} on ${target}`).sort()).toEqual([
      "inspire on champion",
      "sword on foe",
    ]);
  });
});

describe("marks", () => {
  const hex = {
    action: "bonus",
    usage: "2/day",
    range: "ranged 90 ft",
    effect: { apply: { name: "hexed" }, until: "concentration" },
  };
  const curse = { action: "none", trigger: "you would hit", requires: "target.hexed by you", effect: "1d6 necrotic" };
  const harmless = using({ attack: -20, hit: 1 });

  test("a hex comes before the attack, once, and on the same enemy", () => {
    const choices = choicesOf(
      fight({ powers: { bow: BOW, hex, curse } }, { maxRounds: 2, enemies: { foe: { ...harmless, count: 2 } } }),
    ).filter(({ power }) => power !== "curse");
    expect(choices.map(({ power }) => power)).toEqual(["hex", "bow", "bow"]);
    expect(new Set(choices.map(({ target }) => target)).size).toBe(1);
  });

  test("a mark that nothing follows up is not spent", () => {
    expect(usesOf(fight({ powers: { bow: BOW, hex } }))).toEqual(["bow"]);
  });
});

describe("debuffs", () => {
  test("it stuns a dangerous enemy, once", () => {
    const powers = { blow: hits(10), stun: { effect: { apply: "stunned" } } };
    expect(usesOf(fight({ powers }, { maxRounds: 2 }))).toEqual(["stun", "blow"]);
  });

  test("it hampers the enemy that has an attack to spoil", () => {
    const jinx = { action: "bonus", effect: { modifier: { add: -5, to: "attack" }, until: "end of its next turn" } };
    const enemies = { mage: brute(8), giant: using({ attack: 0, hit: 15 }) };
    expect(
      choicesOf(fight({ powers: { blow: hits(20), jinx } }, { enemies })).find(({ power }) => power === "jinx")?.target,
    ).toBe("giant");
  });

  test("it counts ongoing damage, and does not renew what does not stack", () => {
    const powers = { blow: hits(6), venom: { effect: { ongoing: "5 poison" } } };
    const log = watch(fight({ powers }, { maxRounds: 2 }));
    expect([log.uses("me"), log.damage("foe")]).toEqual([
      ["venom", "blow"],
      [5, 6, 5],
    ]);
  });

  test("it sustains a zone", () => {
    const cloud = {
      usage: "daily",
      range: "burst 1 within 10",
      sustain: "minor",
      effect: { zone: { startOfTurn: "8 fire" }, until: "sustained" },
    };
    expect(usesOf(fight({ powers: { blow: hits(5), cloud } }, { rules: "4e", maxRounds: 2 }))).toEqual([
      "cloud",
      "sustain cloud",
      "blow",
    ]);
  });
});

describe("set-ups for an ally", () => {
  const powers = {
    blow: hits(4),
    expose: { effect: { modifier: { add: -8, to: "ac" }, until: "start of your next turn" } },
  };
  const enemies = { foe: brute(20, { ac: 16, hp: 200 }) };

  // The ally's 25% of 40 becomes 65% of 40, which is 16 more.
  test("it opens an enemy to an ally's great blow", () => {
    expect(usesOf(fight({ powers }, { allies: { friend: using({ attack: 0, hit: 40 }) }, enemies }))).toEqual([
      "expose",
    ]);
  });

  test("but not for an ally who rolls no attack", () => {
    expect(usesOf(fight({ powers }, { allies: { friend: brute(40) }, enemies }))).toEqual(["blow"]);
  });

  test("it gives an ally its sneak attack", () => {
    const daze = { effect: { apply: { name: "reeling" }, until: "start of your next turn" } };
    const sneak = { action: "none", trigger: "you would hit", requires: "target.reeling", effect: "8d6" };
    const friend = { powers: { sword: SWORD, sneak }, tactics: [{ use: "sword" }] };
    expect(
      usesOf(fight({ powers: { blow: hits(4), daze } }, { allies: { friend }, enemies: { foe: brute(20) } })),
    ).toEqual(["daze"]);
  });
});

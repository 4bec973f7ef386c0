import { describe, expect, test } from "vitest";
import { figures, programOf } from "../support/battle.js";
import { aimsOf, BOW, fight, hits, SWORD, usesOf, using, watch } from "./support.js";

describe("choosing an attack", () => {
  test("a plain fighter gets one bare line, and the fight nothing that it does not need", () => {
    const program = programOf(fight({ powers: { sword: SWORD, knife: { attack: 5, hit: "1d4 piercing" } } }));
    const { tactics, powers } = program.groups.find(({ name }) => name === "me");
    expect(tactics).toMatchObject([{ target: null, if: null, from: null }]);
    expect(powers.map(({ name }) => name)).toEqual(["sword", "knife"]);
    expect(program.counters).toEqual([]);
  });

  // Against AC 10, 55% of 20 beats 95% of 8. Against AC 20, 5% of 20 loses to 55% of 8.
  test.each([
    [10, "maul"],
    [20, "rapier"],
  ])("against AC %i it takes the %s", (ac, best) => {
    const powers = { maul: { attack: 0, hit: "20 bludgeoning" }, rapier: { attack: 10, hit: "8 piercing" } };
    expect(usesOf(fight({ powers }, { enemies: { foe: { ac } } }))).toEqual([best]);
  });

  test("it aims at the weaker save", () => {
    const powers = { flame: { save: "dex vs 13", fail: "10 fire" }, rot: { save: "con vs 13", fail: "10 necrotic" } };
    expect(usesOf(fight({ powers }, { enemies: { foe: { saves: { dex: 8, con: 0 } } } }))).toEqual(["rot"]);
  });

  test("it allows for resistance", () => {
    const powers = { flame: { effect: "10 fire" }, frost: { effect: "7 cold" } };
    expect(usesOf(fight({ powers }, { enemies: { foe: { resist: ["fire"] } } }))).toEqual(["frost"]);
  });

  test("it keeps a power from the one enemy that is immune", () => {
    const enemies = { imp: { hp: 20, immune: ["fire"] }, ogre: {} };
    expect(aimsOf(watch(fight({ powers: { flame: { effect: "10 fire" } } }, { enemies })))).toEqual(["ogre"]);
  });

  test("it follows a chain of uses", () => {
    const powers = { claw: hits(5), bite: hits(8), flurry: { effect: { use: "claw", times: 2 } } };
    expect(usesOf(fight({ powers }))).toEqual(["flurry", "claw", "claw"]);
  });

  test("it counts ongoing damage, and does not renew it", () => {
    const powers = { blow: hits(6), venom: { effect: { ongoing: "5 poison" } } };
    expect(usesOf(fight({ powers }, { maxRounds: 2 }))).toEqual(["venom", "blow"]);
  });

  test.each([
    [1, "ray"],
    [3, "burst"],
  ])("against %i it takes the %s", (count, best) => {
    const powers = { ray: hits(10), burst: hits(6, { range: "burst 20 ft within 60 ft" }) };
    expect(usesOf(fight({ powers }, { enemies: { foe: { count } } }))).toEqual([best]);
  });

  test("it stuns a dangerous enemy, once, and not a harmless one", () => {
    const me = { powers: { blow: hits(10), stun: { effect: { apply: "stunned" } } } };
    expect(usesOf(fight(me, { maxRounds: 2, enemies: { foe: using(hits(10)) } }))).toEqual(["stun", "blow"]);
    expect(usesOf(fight(me))).toEqual(["blow"]);
  });

  test("it spends no daily power on an enemy that a plain blow would finish", () => {
    const powers = { blow: hits(10), smite: hits(30, { usage: "daily" }) };
    const log = watch(fight({ powers }, { enemies: { rat: { hp: 3 }, ogre: {} } }));
    expect([log.uses("me"), aimsOf(log)]).toEqual([["smite"], ["ogre"]]);
  });
});

describe("actions from one pool", () => {
  test("a two-action spell takes the place of the second and third attacks", () => {
    // The attacks are worth about 12, 7 and 4; the spell 18 for two actions.
    const powers = { sword: { attack: 5, hit: "10 slashing" }, spell: hits(18, { action: "2 actions" }) };
    expect(usesOf(fight({ powers }, { rules: "pf2e" }))).toEqual(["sword", "spell"]);
  });

  test("a power that takes every point beats a better rate that leaves one idle", () => {
    const powers = { jab: hits(10), haymaker: hits(13, { action: "major" }) };
    expect(usesOf(fight({ powers }, { rules: "action-points" }))).toEqual(["haymaker"]);
  });

  test("a weak minor action does not take the standard action", () => {
    const powers = { blow: hits(10), flick: hits(4, { action: "minor" }) };
    expect(usesOf(fight({ powers }, { rules: "4e" })).filter((name) => name === "blow")).toHaveLength(1);
  });
});

describe("styles", () => {
  const enemies = { weak: { hp: 50 }, strong: {} };

  test("focused fire stays on the weakest", () => {
    expect(aimsOf(watch(fight({ powers: { blow: hits(1) } }, { enemies, maxRounds: 3 })))).toEqual([
      "weak",
      "weak",
      "weak",
    ]);
  });

  test("spread-out fire does not", () => {
    const log = watch(fight({ style: "spread-out", powers: { blow: hits(1) } }, { enemies, maxRounds: 30 }));
    expect(new Set(aimsOf(log))).toEqual(new Set(["weak", "strong"]));
  });

  test("random takes a poor power as often as a good one", () => {
    const me = { style: "random", powers: { sword: SWORD, bow: BOW, tap: hits(1) } };
    const { powers } = figures(fight(me), 6000).sides.a.creatures.me;
    const uses = ["sword", "bow", "tap"].map((name) => powers[name].uses.mean);
    expect(Math.min(...uses)).toBeGreaterThan(0.7 * Math.max(...uses));
  });
});

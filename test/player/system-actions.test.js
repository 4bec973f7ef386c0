import { describe, expect, test } from "vitest";
import { watch } from "../support/battle.js";
import { ambusher, brute, fight, hits, onMap, SWORD, usesOf, using } from "./support.js";

const light = (damage) => ({ damage, keywords: ["light"] });

describe("3e", () => {
  test("two-weapon fighting, when two swings at -2 beat one", () => {
    const me = {
      level: 4,
      abilities: { str: 14 },
      traits: ["two-weapon-fighting"],
      weapons: { shortsword: light("1d6 piercing"), kukri: light("1d6 slashing") },
    };
    expect(usesOf(fight(me, { rules: "3e" }))[0]).toBe("two-weapon-attack");
  });

  test("but not at -6 and -10, without the feat", () => {
    const me = { weapons: { longsword: { damage: "1d8 slashing" }, mace: { damage: "1d6 bludgeoning" } } };
    expect(usesOf(fight(me, { rules: "3e", enemies: { foe: brute(10, { ac: 14 }) } }))).not.toContain(
      "two-weapon-attack",
    );
  });

  test("a coup de grace for the helpless", () => {
    const enemies = { foe: brute(10, { conditions: ["paralyzed"] }) };
    expect(usesOf(fight({ powers: { sword: SWORD } }, { rules: "3e", enemies }))[0]).toBe("coup-de-grace");
  });

  // In a dead end it cannot step away.
  test.each([
    [20, true],
    [-10, false],
  ])("with Concentration %i, casting defensively is %s", (concentration, isDefensive) => {
    const ray = hits(20, { range: "ranged 60 ft", keywords: ["spell", "level1"] });
    const more = { rules: "3e", first: { foe: using({ ...SWORD, attack: -5 }, { at: "F" }) }, enemies: {} };
    const uses = usesOf(onMap(["MF"], { stats: { concentration }, powers: { ray } }, more));
    expect([uses.includes("ray"), uses.includes("cast-defensively")]).toEqual([true, isDefensive]);
  });
});

describe("5e", () => {
  test("fists, when the weapon is useless", () => {
    const enemies = { foe: brute(2, { hp: 20, immune: ["slashing"] }) };
    expect(usesOf(fight({ abilities: { str: 16 }, powers: { sword: SWORD } }, { enemies }))).toEqual([
      "unarmed-strike",
    ]);
  });

  test("two light weapons give an off-hand attack", () => {
    const weapons = { shortsword: light("1d6 piercing"), dagger: light("1d4 piercing") };
    expect(usesOf(fight({ weapons }))).toEqual(["shortsword", "off-hand-attack"]);
  });

  test.each([
    [80, ["blow", "potion"]],
    [0, ["blow"]],
  ])("a potion added to the rules, after %i damage", (damage, uses) => {
    const potion = { action: "bonus", usage: "1/day", range: "personal", effect: { heal: 30 } };
    const first = { foe: damage > 0 ? ambusher(damage, 20) : using({ attack: -20, hit: 1 }) };
    const scenario = fight(
      { powers: { blow: hits(30) } },
      { rules: { extends: "5e", powers: { potion } }, first, enemies: {} },
    );
    expect(usesOf(scenario).sort()).toEqual(uses);
  });
});

describe("4e", () => {
  test("a hero takes its second wind and spends its action point, and a monster has neither", () => {
    // Only the 25 hit points of a second wind let it live through the next blow.
    const scenario = (hero) =>
      fight(
        { hero, powers: { blow: hits(10) } },
        { rules: "4e", first: { foe: ambusher(92, 8, { hp: 40 }) }, enemies: {}, maxRounds: 4 },
      );
    expect(usesOf(scenario(true))).toEqual(expect.arrayContaining(["second-wind", "action-point"]));
    expect(new Set(usesOf(scenario(false)))).toEqual(new Set(["blow"]));
  });

  test("it charges an enemy that it cannot walk up to", () => {
    expect(usesOf(onMap(["M.........F"], { powers: { sword: SWORD } }, { rules: "4e" }))).toEqual(["charge", "sword"]);
  });
});

describe("action-points", () => {
  test("a master commands its companion", () => {
    const allies = { hound: { companionOf: "me", tactics: undefined, powers: { bite: hits(5) } } };
    const log = watch(fight({ powers: { blow: hits(5) } }, { rules: "action-points", allies }));
    expect([log.uses("me").sort(), log.uses("hound")]).toEqual([["blow", "command"], ["bite"]]);
  });

  test("a beast makes no off-hand attack", () => {
    expect(usesOf(fight({ powers: { bite: SWORD } }, { rules: "action-points" }))).not.toContain("off-hand-attack");
  });
});

test("in pf2e it strikes, and finds something better than a third Strike that needs a 20", () => {
  const me = { ac: 18, traits: ["shield-block"], powers: { sword: { attack: 7, hit: "1d8+3 slashing" } } };
  const uses = usesOf(fight(me, { rules: "pf2e", enemies: { foe: using({ ...SWORD, attack: 9 }, { ac: 18 }) } }));
  expect([1, 2]).toContain(uses.filter((name) => name === "sword").length);
});

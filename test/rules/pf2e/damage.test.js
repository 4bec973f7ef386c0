import { describe, expect, test } from "vitest";
import { fight, needed, once, STRIKE } from "./support.js";

describe("damage", () => {
  test("a hit deals at least 1, before resistance", () => {
    const weak = once({ attack: 5, hit: "2 slashing" }, { modifiers: [{ add: -5, to: "damage" }] });
    expect(fight(weak, {}, [10]).hp("target")).toBe(499);
    expect(fight(weak, { resist: { slashing: 1 } }, [10]).hp("target")).toBe(500);
  });
  test("halving comes first, then weakness, then resistance", () => {
    const blast = once({ save: "reflex vs 10", fail: "6 fire", success: "half" });
    expect(fight(blast, { vulnerable: { fire: 5 }, resist: { fire: 6 } }, [10]).damage("target")).toEqual([2]);
  });
  test("persistent damage comes at the end of a turn, until a flat 15", () => {
    const log = fight(once({ effect: { ongoing: "4 fire" } }), {}, [14, 15], { maxRounds: 3 });
    expect(log.damage("target")).toEqual([4, 4]);
  });
  test("only the higher persistent damage of a type counts", () => {
    const burn = once({ effect: [{ ongoing: "4 fire" }, { ongoing: "2 fire" }, { ongoing: "1 bleed" }] });
    expect(fight(burn, {}, [2, 2]).hp("target")).toBe(495);
  });
  test("fast healing", () => {
    expect(fight(once({ effect: 9 }), { traits: ["fast-healing"] }).hp("target")).toBe(496);
  });
});

describe("shields", () => {
  const guard = { initiative: 200, traits: ["shield-block"], tactics: [{ use: "raise-a-shield" }] };
  const hits = (damage) => ({ powers: { strike: { attack: 5, hit: damage, usage: "2/round" } } });
  test("raising gives +2, and one blow a round is blocked", () => {
    const log = fight(hits("8 slashing"), guard, [12, 12]);
    expect([needed(log), log.damage("target")]).toEqual([
      [12, 12],
      [3, 8],
    ]);
  });
  test("a broken shield gives nothing and cannot be raised", () => {
    const log = fight(hits("15 slashing"), guard, [12, 2, 12, 2], { maxRounds: 2 });
    expect([needed(log), log.damage("target")]).toEqual([
      [12, 10, 10, 10],
      [10, 15],
    ]);
  });
  test("untyped blows are blocked, and fire is not", () => {
    expect(fight(once(STRIKE), guard, [12]).damage("target")).toEqual([1]);
    expect(fight(once({ attack: 5, hit: "6 fire" }), guard, [12]).damage("target")).toEqual([6]);
  });
  test("a shield that is not raised blocks nothing", () => {
    expect(fight(once(STRIKE), { ...guard, tactics: [] }, [12]).damage("target")).toEqual([6]);
  });
});

describe("dying", () => {
  const hero = { hero: true, hp: 20 };
  const values = (log) => log.notes("target").flatMap((note) => /dying (\d)/.exec(note)?.[1] ?? []);
  const dies = (log) => log.notes("target").includes("dies");
  const withFriend = (friend, maxRounds = 1) => ({
    maxRounds,
    creatures: { friend: { hp: 500, initiative: 50, tactics: [], ...friend } },
    sides: { a: { attacker: 1 }, b: { target: 1, friend: 1 } },
  });

  test("a monster dies at 0", () => {
    expect(dies(fight(once({ effect: 20 }), { hp: 20 }))).toBe(true);
  });
  test("recovery checks are against 10 + the dying value, and 4 kills", () => {
    const log = fight(once({ effect: 20 }), hero, [10, 12, 1, 12]);
    expect([values(log), dies(log)]).toEqual([["1", "2", "1", "3", "4"], true]);
  });
  test("a crit starts at dying 2, and a natural 20 takes off 2", () => {
    const log = fight(once({ attack: 5, hit: 10 }), hero, [15, 20]);
    expect([values(log), dies(log)]).toEqual([["2", "0"], false]);
  });
  test("twice the maximum at once kills", () => {
    expect(dies(fight(once({ effect: 40 }), hero))).toBe(true);
    expect(dies(fight(once({ effect: 39 }), hero, [11]))).toBe(false);
  });
  test("damage to the dying adds 1", () => {
    const attacker = {
      powers: { fell: { usage: "encounter", effect: 20 }, kick: { usage: "2/encounter", effect: 1 } },
      tactics: [{ use: "fell" }, { use: "kick", target: "dying enemy" }],
    };
    expect(values(fight(attacker, hero, [2], withFriend({}))).slice(0, 3)).toEqual(["1", "2", "3"]);
  });
  test("healing counts from 0 and leaves it wounded, so it next drops to dying 2", () => {
    const cleric = {
      powers: { heal: { usage: "encounter", effect: { heal: 5 } } },
      tactics: [{ use: "heal", target: "dying ally" }],
    };
    const attacker = { powers: { fell: { action: 3, effect: 30 } } };
    expect(fight(attacker, hero, [], withFriend(cleric)).hp("target")).toBe(5);
    expect(values(fight(attacker, hero, [11], withFriend(cleric, 2)))).toEqual(["1", "2", "3"]);
  });
});

test("doubled persistent damage on a crit replaces the hit's", () => {
  const torch = once({ attack: 5, hit: { ongoing: "1d6 fire" }, onCrit: { ongoing: "2 * 1d6 fire" } });
  expect(fight(torch, {}, [15, 12, 15]).damage("target")).toEqual([12]);
});

describe("weakness and resistance", () => {
  const taken = (power, target) => 500 - fight(once(power), target).hp("target");
  const flaming = { keywords: ["silver"], effect: "7 slashing plus 4 fire" };
  const spell = { keywords: ["spell"], range: "burst 5 ft within 30 ft", effect: "7 cold plus 4 fire" };

  test.each([
    ["a weakness to a material counts once", flaming, { weaknesses: { silver: 5 } }, 16],
    ["not against another material", flaming, { weaknesses: { "cold iron": 5 } }, 11],
    ["nor on the flames alone", flaming, { weaknesses: { silver: 5 }, immune: "physical" }, 4],
    ["weaknesses to different things add up", flaming, { weaknesses: { silver: 5, slashing: 3, fire: 2 } }, 21],
    ["two to one thing do not", flaming, { weaknesses: ["fire 2", "fire 5"] }, 16],
    ["a weakness to areas counts once", spell, { weaknesses: { "area damage": 5 } }, 16],
    ["resistance to all damage counts once", flaming, { resist: { all: 5 } }, 6],
    ["against one type, with nothing carried over", flaming, { resist: { all: 10 } }, 4],
    ["it goes where no other resistance is", flaming, { resist: { all: 5, slashing: 5 } }, 2],
    ["physical resistance counts once", { effect: "7 slashing plus 6 piercing" }, { resist: { physical: 5 } }, 8],
    [
      "two are set where they stop most",
      { effect: "10 slashing plus 4 piercing" },
      { resist: { physical: 5, all: 10 } },
      0,
    ],
    ["resistance to spells", spell, { resist: { spells: 5 } }, 6],
    ["spells are magical", spell, { resist: [{ type: "all", amount: 5, unless: "magical" }] }, 11],
    ["an excepted material", flaming, { resist: [{ type: "physical", amount: 5, unless: "silver" }] }, 11],
    ["an excepted type gets through alone", spell, { resist: [{ type: "all", amount: 5, unless: "cold" }] }, 7],
  ])("%s", (_, power, target, damage) => {
    expect(taken(power, target)).toBe(damage);
  });

  test("1 damage halved stays 1", () => {
    const spark = once({ save: "reflex vs 11", fail: "1 fire", success: "half" });
    expect(fight(spark, { saves: { reflex: 0 } }, [11]).damage("target")).toEqual([1]);
  });

  test("immunity to mental stops a mental effect, but not what comes with mental damage", () => {
    const gains = (keywords) =>
      fight(once({ keywords, effect: ["2 mental", { apply: "off-guard" }] }), { immune: "mental" }).gains("target");
    expect([gains(["mental"]), gains([])]).toEqual([[], ["off-guard"]]);
  });
});

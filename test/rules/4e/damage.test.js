import { describe, expect, test } from "vitest";
import { fight, lines, SWING, using, withThird } from "./support.js";

describe("damage", () => {
  test.each([
    ["a hit can deal nothing", { attack: 0, hit: "1d4-3" }, {}, [15, -2], 0],
    ["resistance comes before halving", { attack: 0, hit: "15 fire", miss: "half" }, { resist: { fire: 4 } }, [2], 5],
    ["half of 1 is 0", { attack: 0, hit: 1, miss: "half" }, {}, [2], 0],
    ["a weapon's type changes nothing", { effect: "7 slashing" }, { resist: { all: 2 } }, [], 5],
    ["vulnerability adds", { effect: "7 cold" }, { vulnerable: { cold: 5 } }, [], 12],
    ["the first of two types gets the odd point", { effect: "25 fire and thunder" }, { immune: "thunder" }, [], 13],
    ["the insubstantial take half", { effect: 9 }, { traits: ["insubstantial"] }, [], 4],
    ["temporary hit points go first", { effect: 9 }, { tempHp: 4 }, [], 5],
    ["a miss spares a minion", { attack: 0, hit: 10, miss: "half" }, { traits: ["minion"] }, [2], 0],
    ["a hit does not", SWING, { traits: ["minion"] }, [15], 5],
    ["nor does damage without a roll", { effect: 3 }, { traits: ["minion"] }, [], 3],
    ["there is no massive damage", { effect: 499 }, {}, [], 499],
  ])("%s", (_, power, target, rolls, lost) => {
    expect(fight(using(power), target, rolls).hp("target")).toBe(500 - lost);
  });

  test("a damage bonus needs dice", () => {
    const modifiers = [{ add: 3, to: "damage" }];
    expect(fight(using({ effect: 5 }, { modifiers })).damage("target")).toEqual([5]);
    expect(fight(using({ effect: "1d6" }, { modifiers }), {}, [5]).damage("target")).toEqual([8]);
  });

  test("immunity to a damage type leaves the power's other effects", () => {
    const log = fight(using({ effect: ["5 fire", { apply: "dazed" }] }), { immune: "fire" });
    expect([log.hp("target"), log.gains("target")]).toEqual([500, ["dazed"]]);
  });

  test("regeneration heals at the start of the turn", () => {
    expect(fight(using({ effect: 20 }), { traits: ["regeneration"] }).hp("target")).toBe(485);
  });

  test("bloodied is half of the hit points or fewer", () => {
    const target = using({ requires: "self.bloodied", effect: 1 }, { hp: 21 });
    expect(fight(using({ effect: 10 }), target).uses("target")).toEqual([]);
    expect(fight(using({ effect: 11 }), target).uses("target")).toEqual(["strike"]);
  });
});

describe("ongoing damage and saves", () => {
  const burn = (...effect) => using({ usage: "encounter", effect });

  test("it hurts at the start of each turn until a save of 10", () => {
    expect(fight(burn({ ongoing: "5 fire" }), {}, [9, 10], { maxRounds: 3 }).damage("target")).toEqual([5, 5]);
  });

  test("only the highest of a type counts", () => {
    const attacker = burn(...["5 fire", "8 fire", "2 acid"].map((ongoing) => ({ ongoing, until: "end of encounter" })));
    expect(fight(attacker).hp("target")).toBe(490);
  });

  test.each([
    [{ traits: ["elite"] }, [7, 8]],
    [{ traits: ["solo"] }, [4, 5]],
    [{ modifiers: [{ add: 9, to: "saves" }] }, [1]],
    [{ modifiers: [{ add: -11, to: "saves" }] }, [20, 20, 20]],
  ])("modifiers count and naturals do not: %j", (target, rolls) => {
    const log = fight(burn({ ongoing: 5 }), target, rolls, { maxRounds: 3 });
    expect(log.damage("target")).toHaveLength(rolls.length);
  });

  test("a bonus to saves against a keyword", () => {
    const venom = using({ usage: "encounter", keywords: ["poison"], effect: { apply: "slowed", until: "save ends" } });
    const dwarf = { modifiers: [{ add: 5, to: "saves", if: "event.poison" }] };
    expect(fight(venom, dwarf, [5]).ends("target")).toEqual(["slowed"]);
  });

  test("an aftereffect follows the save", () => {
    const log = fight(burn({ apply: "stunned", until: "save ends", onEnd: { apply: "slowed" } }), {}, [10]);
    expect(log.gains("target")).toEqual(["stunned", "slowed"]);
  });
});

describe("zones", () => {
  const zone = (startOfTurn) => ({
    action: "minor",
    usage: "daily",
    range: "burst 1 within 10",
    effect: { zone: { startOfTurn } },
  });

  test("where they overlap, only the worst hurts", () => {
    const attacker = { powers: { a: zone("4 fire"), b: zone("7 cold") }, tactics: lines("a", "b") };
    expect(fight(attacker).damage("target")).toEqual([7]);
  });

  test("and only the worst penalty counts", () => {
    const fog = (add) => ({ ...zone(), effect: { zone: { modifiers: [{ add, to: "attack" }] } } });
    const log = fight({ powers: { a: fog(-2), b: fog(-3) } }, using(SWING), [1]);
    expect(log.rolls("attack")[0].bonus).toBe(-3);
  });

  test("one ends with its creator", () => {
    const more = withThird("a", {}, { maxRounds: 2 });
    const log = fight(using(zone("4 fire"), { hp: 1 }), using({ effect: 1 }), [], more);
    expect(log.damage("target")).toEqual([4]);
  });
});

describe("immunity to a keyword", () => {
  test("it stops conditions and leaves ongoing damage", () => {
    const dread = { usage: "encounter", keywords: ["fear", "fire"], effect: { apply: "dazed", ongoing: "5 fire" } };
    const log = fight(using(dread), { immune: "fear" }, [10]);
    expect([log.hp("target"), log.gains("target").includes("dazed")]).toEqual([495, false]);
  });

  test("poison is a kind of effect too", () => {
    const log = fight(using({ keywords: ["poison"], effect: ["5 poison", 2, { apply: "stunned" }] }), {
      immune: "poison",
    });
    expect(log.gains("target")).toEqual([]);
  });
});

describe("weaker ongoing damage", () => {
  const weak = { ongoing: "5 fire", until: "end of encounter" };
  const strong = { ongoing: "8 fire", until: "save ends" };

  test.each([[[weak, strong]], [[strong, weak]]])("returns when the stronger ends: %j", (effect) => {
    const log = fight(using({ usage: "encounter", effect }), {}, [9, 10], { maxRounds: 3 });
    expect(log.damage("target")).toEqual([8, 8, 5]);
  });

  test("the same twice takes one save", () => {
    const log = fight(using({ usage: "encounter", effect: [strong, { ...strong }] }), {}, [10], { maxRounds: 2 });
    expect(log.damage("target")).toEqual([8]);
  });
});

describe("combined types", () => {
  test("the first of three is rounded up and the others down", () => {
    const taken = (target) => fight(using({ effect: "26 fire and cold and thunder" }), target).damage("target")[0];
    expect([taken({ immune: ["cold", "thunder"] }), taken({})]).toEqual([9, 9 + 8 + 8]);
  });

  test.each([
    [{ resist: { fire: 10 } }, 25],
    [{ resist: { fire: 10, thunder: 5 } }, 20],
    [{ resist: { fire: 10, all: 3 } }, 22],
    [{ immune: "fire" }, 25],
    [{ immune: "fire", resist: { thunder: 5 } }, 20],
    [{ immune: ["fire", "thunder"] }, 0],
    [{ vulnerable: { thunder: 5 } }, 30],
  ])("by the later rule only the lowest resistance counts: %j", (target, lost) => {
    const rules = { extends: "4e", combinedTypes: "lowest resistance" };
    expect(fight(using({ effect: "25 fire and thunder" }), target, [], { rules }).hp("target")).toBe(500 - lost);
  });
});

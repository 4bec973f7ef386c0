import { describe, expect, test } from "vitest";
import { bonuses, fight, lines, needs, SWING, using, withThird } from "./support.js";

const powers = { big: { effect: 1 }, walk: { action: "move", effect: 1 }, small: { action: "minor", effect: 1 } };
const busy = { powers, tactics: lines("big", "walk", "small") };

describe("actions", () => {
  test.each([
    [
      ["big", "walk", "small"],
      ["big", "walk", "small"],
    ],
    [
      ["walk", "small"],
      ["walk", "walk", "small"],
    ],
    [["small"], ["small", "small", "small"]],
  ])("trade down only: %j", (wanted, used) => {
    expect(fight({ powers, tactics: lines(...wanted) }).uses("attacker")).toEqual(used);
  });

  test("the dazed have one action of any kind", () => {
    expect(fight({ ...busy, conditions: ["dazed"] }).uses("attacker")).toEqual(["big"]);
    expect(fight({ powers, tactics: lines("small"), conditions: ["dazed"] }).uses("attacker")).toEqual(["small"]);
  });

  const riposte = (action, more) => ({
    powers: { riposte: { action, trigger: "you take damage", effect: 1 } },
    ...more,
  });

  test.each([
    ["immediate", [], 1],
    ["opportunity", [], 2],
    ["immediate", ["dazed"], 0],
    ["opportunity", ["dazed"], 0],
    ["free", ["dazed"], 4],
    ["free", ["stunned"], 0],
  ])("%s actions against two turns of two blows, with %j", (action, conditions, count) => {
    const twice = using({ effect: 1, times: 2 });
    const log = fight(twice, riposte(action, { conditions }), [], withThird("a", twice));
    expect(log.uses("target")).toHaveLength(count);
  });

  test("no immediate action on one's own turn", () => {
    const attacker = {
      powers: { big: powers.big, echo: { action: "immediate", trigger: "you deal damage", effect: 1 } },
    };
    expect(fight(attacker).uses("attacker")).toEqual(["big"]);
  });

  test.each([
    [{ hero: true }, 1],
    [{ hero: true, conditions: ["dazed"] }, 1],
    [{ hero: true, resources: { "action-points": 3 } }, 1],
    [{ traits: ["elite"] }, 1],
    [{ traits: ["solo"] }, 2],
    [{}, 0],
  ])("action points of %j", (who, extra) => {
    const log = fight({ powers, tactics: lines("big", "action-point"), ...who }, {}, [], { maxRounds: 3 });
    expect(log.damage("target")).toHaveLength(3 + extra);
  });
});

describe("surprise", () => {
  const sides = { a: { attacker: 1 }, b: { target: { count: 1, surprised: true } } };

  test("the surprise round gives one action, and no action point", () => {
    const log = fight({ powers, hero: true, tactics: lines("big", "small", "action-point") }, busy, [], { sides });
    expect(log.uses("attacker")).toEqual(["big", "big", "small", "small", "action-point", "big"]);
    expect(log.damage("attacker")).toHaveLength(3);
  });

  test("the surprised grant combat advantage in that round alone", () => {
    expect(needs(fight(using(SWING), {}, [1, 1], { sides }))).toEqual([8, 10]);
  });
});

describe("usage keywords", () => {
  test("a reliable power is spent only by a hit", () => {
    const attacker = using({ ...SWING, usage: "daily", keywords: ["reliable"] });
    expect(fight(attacker, {}, [2, 2, 15], { maxRounds: 5 }).uses("attacker")).toHaveLength(3);
  });

  test.each(["stance", "polymorph"])("a %s ends the last one", (keyword) => {
    const form = (add) => ({
      action: "minor",
      usage: "daily",
      keywords: [keyword],
      range: "personal",
      effect: { modifier: { add, to: "attack" } },
    });
    expect(bonuses(fight({ powers: { a: form(5), b: form(2), SWING } }, {}, [1]))).toEqual([2]);
  });
});

describe("built-in actions", () => {
  test("total defense is +2 until the next turn", () => {
    const attacker = { tactics: [{ use: "total-defense", if: "round = 1" }] };
    expect(needs(fight(attacker, using(SWING), [1, 1], { maxRounds: 2 }))).toEqual([12, 10]);
  });

  test("a charge is a basic attack at +1", () => {
    const attacker = { powers: { SWING }, tactics: [{ use: "charge", if: "round = 1" }, { use: "SWING" }] };
    expect(bonuses(fight(attacker, {}, [1, 1], { maxRounds: 2 }))).toEqual([1, 0]);
  });

  test("a bull rush is Strength against Fortitude, on one at most a size larger", () => {
    const attacker = { abilities: { str: 16 }, tactics: lines("bull-rush") };
    expect(needs(fight(attacker, { size: "large", defenses: { fortitude: 17 } }, [2]))).toEqual([14]);
    expect(fight(attacker, { size: "huge" }).uses("attacker")).toEqual([]);
  });

  test("a grab holds until an escape against the weaker defence", () => {
    const attacker = { defenses: { fortitude: 18, reflex: 13 }, tactics: lines("grab") };
    const log = (...rolls) => fight(attacker, { tactics: lines("escape") }, [10, ...rolls]);
    expect(log(12, 12).ends("target")).toEqual([]);
    expect(log(13).ends("target")).toEqual(["grabbed"]);
  });

  test("a feint gives its user alone combat advantage", () => {
    const attacker = { powers: { SWING }, tactics: lines("feint", "SWING") };
    const log = fight(attacker, {}, [10, 1, 1, 1], withThird("a", using(SWING), { maxRounds: 2 }));
    expect(needs(log)).toEqual([10, 8, 10]);
  });

  test("aid changes one attack by 2", () => {
    const twice = using({ ...SWING, times: 2 });
    expect(needs(fight({ tactics: lines("aid-attack") }, {}, [1, 1], withThird("a", twice)))).toEqual([8, 10]);
    expect(needs(fight({ tactics: lines("aid-defense") }, twice, [1, 1], withThird("a", { hp: 9 })))).toEqual([12, 10]);
  });

  test("a Heal check grants a save", () => {
    const daze = using({ effect: { apply: "dazed", until: "save ends" } });
    const log = fight(daze, { hp: 9 }, [15, 10], withThird("b", { tactics: lines("grant-save") }));
    expect(log.ends("target")).toEqual(["dazed"]);
  });
});

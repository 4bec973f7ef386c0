import { describe, expect, test } from "vitest";
import { bonuses, fight, needed, once, STRIKE, using } from "./support.js";

const pokes = { powers: { poke: { effect: 1 } } };

describe("conditions", () => {
  test.each([
    [["off-guard"], 18],
    [["prone", "off-guard"], 18],
    [["frightened 2", "sickened 1"], 18],
    [["frightened 2", "off-guard"], 16],
    [["clumsy 3"], 17],
    [["fatigued"], 19],
    [["unconscious"], 14],
    [["paralyzed"], 18],
    [["restrained"], 18],
    [["cover", "lesser-cover"], 22],
    [["greater-cover"], 24],
  ])("%j makes AC 20 into %i", (conditions, ac) => {
    expect(needed(fight(once(STRIKE), { ac: 20, conditions }, [2]))).toEqual([ac]);
  });

  test.each([
    ["clumsy 2", {}, 5, 6],
    ["clumsy 2", { range: "ranged 30 ft" }, 3, 6],
    ["enfeebled 2", {}, 3, 4],
    ["enfeebled 2", { range: "ranged 30 ft" }, 5, 6],
    ["sickened 1", {}, 4, 6],
    ["hidden", {}, 7, 6],
  ])("%s with %j attacks at +%i for %i", (condition, power, bonus, damage) => {
    const log = fight(once({ ...STRIKE, ...power }, { conditions: [condition] }), {}, [10]);
    expect([...bonuses(log), ...log.damage("target")]).toEqual([bonus, damage]);
  });

  test("frightened falls by 1 at the end of each turn", () => {
    const attacker = { conditions: ["frightened 2"], powers: { strike: { ...STRIKE, action: 3 } } };
    expect(bonuses(fight(attacker, { ac: 30 }, [2, 2, 2], { maxRounds: 3 }))).toEqual([3, 4, 5]);
  });
  test("frightened lowers saves, and the DCs that its bearer sets", () => {
    const caster = once({ save: "will vs 20", fail: 1 }, { conditions: ["frightened 2"] });
    const [roll] = fight(caster, { saves: { will: 7 }, conditions: ["frightened 1"] }, [10]).rolls();
    expect([roll.bonus, roll.needed]).toEqual([6, 18]);
  });
  test("drained takes hit points by level", () => {
    expect(fight(once({ effect: { apply: "drained 2" } }), { level: 4 }).hp("target")).toBe(492);
  });

  test.each([
    [["slowed 1"], 4],
    [["quickened"], 8],
    [["stunned 1"], 5],
    [["stunned 4"], 2],
    [["stunned 2", "slowed 1"], 3],
    [["prone"], 5],
    [["paralyzed"], 0],
    [["petrified"], 0],
    [["fleeing"], 0],
  ])("%j leaves %i actions in two turns", (conditions, actions) => {
    expect(500 - fight({ ...pokes, conditions }, {}, [], { maxRounds: 2 }).hp("target")).toBe(actions);
  });

  test.each([
    [[], ["concealed"], 20],
    [[], ["invisible"], 50],
    [["dazzled"], [], 20],
    [["blinded"], ["concealed"], 50],
  ])("%j against %j misses %i hits in 100", (own, conditions, chance) => {
    const damage = (roll) => fight(once(STRIKE, { conditions: own }), { conditions }, [10, roll]).damage("target");
    expect([damage(chance), damage(chance + 1)]).toEqual([[], [6]]);
  });

  test.each([
    ["stupefied 2", "spell", 7],
    ["grabbed", "manipulate", 5],
  ])("%s loses a %s action below a flat %i", (condition, keyword, dc) => {
    const caster = once({ keywords: [keyword], effect: 6 }, { conditions: [condition] });
    expect([dc - 1, dc].map((roll) => fight(caster, {}, [roll]).hp("target"))).toEqual([500, 494]);
  });
});

describe("basic and skill actions", () => {
  const athlete = { stats: { athletics: 5, intimidation: 5, deception: 5 } };
  const foe = { saves: { fortitude: 3, reflex: 4, will: 2 }, stats: { perception: 1 } };

  test.each([
    ["trip", [8], []],
    ["trip", [9], ["prone"]],
    ["grapple", [7], []],
    ["grapple", [8], ["grabbed"]],
    ["grapple", [18], ["grabbed", "restrained"]],
    ["feint", [5], []],
    ["feint", [6], ["feinted"]],
  ])("%s on %j gives %j", (action, rolls, gains) => {
    expect(fight(using(action, athlete), foe, rolls).gains("target")).toEqual(gains);
  });
  test("a critical trip hurts, and a critically failed one floors its user", () => {
    expect(fight(using("trip", athlete), foe, [19, 4]).damage("target")).toEqual([4]);
    expect(fight(using("trip", athlete), foe, [1]).gains("attacker")).toEqual(["prone"]);
  });
  test("a maneuver counts towards the multiple attack penalty", () => {
    const tactics = [{ use: "shove", if: "self.attacks == 0" }, { use: "strike" }];
    expect(bonuses(fight(once(STRIKE, { ...athlete, tactics }), foe, [10, 2]))).toEqual([5, 0]);
  });
  test.each([
    [6, 10],
    [7, 9],
    [17, 8],
  ])("demoralize is tried once: a %i leaves AC %i", (roll, ac) => {
    const tactics = [{ use: "demoralize" }, { use: "strike" }];
    expect(needed(fight(once(STRIKE, { ...athlete, tactics }), foe, [roll, 2]))).toEqual([ac]);
  });
  test("a feint helps the next melee attack alone", () => {
    const tactics = [{ use: "feint", if: "self.action == 3" }, { use: "strike" }];
    expect(needed(fight({ ...athlete, powers: { strike: STRIKE }, tactics }, foe, [6, 2, 2]))).toEqual([8, 10]);
  });
  test("the restrained must escape before they strike", () => {
    const victim = once(STRIKE, { ...foe, stats: { acrobatics: 6 }, tactics: [{ use: "strike" }, { use: "escape" }] });
    const log = fight(using("grapple", athlete), victim, [18, 9, 2]);
    expect([log.uses("target"), needed(log)]).toEqual([
      ["escape", "strike"],
      [13, 15, 10],
    ]);
  });
  test("taking cover gives +2", () => {
    expect(needed(fight(once(STRIKE), using("take-cover", { initiative: 200 }), [2]))).toEqual([12]);
  });
  test("a fist is agile and finesse", () => {
    const brawler = { abilities: { dex: 3 }, tactics: [{ use: "fist" }] };
    expect(bonuses(fight(brawler, { ac: 30 }, [2, 2, 2]))).toEqual([6, 2, -2]);
  });
});

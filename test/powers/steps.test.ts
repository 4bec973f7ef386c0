import { describe, expect, it } from "vitest";
import { duel, expectNear, figures, play } from "../support/battle.js";
import { crowd, fight, moments, poke, rounds, struck, sword, wielding } from "./support.js";

const casting = (effect, more) => ({ powers: { spell: { effect } }, ...more });
const self = (step) => ({ ...step, target: "self" });

describe("outcomes", () => {
  const blade = { ...sword, onCrit: "100 slashing", miss: "half", effect: { tempHp: 1, target: "self" } };

  it.each([
    ["a miss deals half, rounded down", [4, 7], [3]],
    ["a hit", [5, 7], [7]],
    ["onCrit comes on top of the hit, in one blow", [20, 12], [112]],
  ])("%s; the effect always happens", (_, rolls, damage) => {
    const log = fight({ powers: { blade } }, {}, rolls);
    expect(log.damage("target")).toEqual(damage);
    expect(log.notes("attacker")).toEqual(["has 1 temporary hit points"]);
  });

  it.each([
    [14, 9],
    [15, 4],
  ])("a save of %i against DC 15 takes %i of 9", (save, damage) => {
    const blast = { save: "dex vs 15", fail: "9 fire", success: "half" };
    expect(fight({ powers: { blast } }, {}, [save]).damage("target")).toEqual([damage]);
  });

  it("a list of attack bonuses makes one attack each", () => {
    const log = fight({ powers: { flurry: { attack: [11, 6, 1], hit: 2 } } }, {}, [5, 5, 5]);
    expect(log.rolls().map(({ bonus }) => bonus)).toEqual([11, 6, 1]);
    expect(log.damage("target")).toEqual([2, 2]);
  });

  it("the remaining attacks choose another when the target drops", () => {
    const log = play(
      crowd({ powers: { poke: { attack: 5, hit: 4, times: 3 } } }, { enemies: { rat: 4, ox: 20 } }),
      [9, 9, 9],
    );
    expect(struck(log)).toEqual(["rat", "ox", "ox"]);
  });
});

describe("damage", () => {
  it("steps of one outcome are one blow, each type resisted apart", () => {
    expect(fight(casting(["9 fire", "4 cold"]), { resist: ["fire"] }).damage("target")).toEqual([8]);
  });

  it("of two types is split evenly", () => {
    expect(fight(casting("24 fire and thunder"), { immune: ["fire"] }).damage("target")).toEqual([12]);
  });

  it.each([
    ["9 slashing", {}, 4],
    ["9 fire", {}, 9],
    ["9", {}, 4],
    ["9 slashing", { keywords: ["silver"] }, 9],
  ])("%s %j against reduction 5/silver comes to %i", (hit, more, damage) => {
    const log = fight({ powers: { blow: { attack: 5, hit, ...more } } }, { reduction: "5/silver" }, [10]);
    expect(log.damage("target")).toEqual([damage]);
  });

  it("with an if joins the blow only when that holds", () => {
    const log = fight(casting(["2 fire", { damage: "5 fire", if: "round > 1" }]), {}, [], rounds(2));
    expect(log.damage("target")).toEqual([2, 7]);
  });

  it("counts overkill and what temporary hit points absorb", () => {
    const { a, b } = figures(duel("5e", casting("30 fire"), { hp: 5, tempHp: 4 }), 10).sides;
    const { damageTaken, hpLeft } = b.creatures.target;
    expect([a.creatures.attacker.damageDealt.mean, damageTaken.mean, hpLeft.mean]).toEqual([30, 30, 0]);
  });
});

describe("hit points", () => {
  it("heal stops at the maximum", () => {
    const log = fight(casting("7 fire"), wielding({ range: "personal", effect: { heal: 20 } }));
    expect(log.hp("target")).toBe(500);
  });

  it("heal brings the dying back from 0", () => {
    const allies = { friend: { hp: 10, hero: true, initiative: -200 } };
    const medic = { initiative: -100, powers: { cure: { target: "one dying ally", effect: { heal: 3 } } } };
    const log = play(crowd(medic, { allies, enemies: { foe: wielding({ effect: "12 fire" }) } }));
    expect(log.hp("friend")).toBe(3);
  });

  it("temporary ones go first and do not stack", () => {
    const log = fight(casting([self({ tempHp: 5 }), self({ tempHp: 3 })]), wielding({ effect: "7 fire" }));
    expect(log.hp("attacker")).toBe(498);
  });

  it("lose passes all defences", () => {
    expect(fight(casting({ lose: 6 }), { resist: ["all"], reduction: 5 }).hp("target")).toBe(494);
  });

  it("die kills outright", () => {
    const log = fight(casting("die"), { hero: true });
    expect([log.winner, log.notes("target")]).toEqual(["a", ["dies"]]);
  });

  it("stabilise stops the death saves", () => {
    const allies = { friend: { hp: 10, hero: true, initiative: -200 } };
    const medic = { initiative: -100, powers: { aid: { target: "one dying ally", effect: "stabilise" } } };
    const log = play(crowd(medic, { allies, enemies: { foe: wielding({ effect: "12 fire" }) } }));
    expect([log.rolls(), log.notes("friend")]).toMatchObject([[], expect.arrayContaining(["is down and stable"])]);
  });
});

describe("conditions", () => {
  it("apply takes a turn away, which is counted", () => {
    const scenario = duel("5e", casting({ apply: "stunned" }), wielding(poke), rounds(2));
    const { target } = figures(scenario, 10).sides.b.creatures;
    expect([target.turnsLost.mean, target.damageDealt.mean]).toEqual([2, 0]);
  });

  it("immunity keeps off only the condition named", () => {
    expect(fight(casting({ apply: ["stunned", "poisoned"] }), { immune: ["stunned"] }).gains("target")).toEqual([
      "poisoned",
    ]);
  });

  it("immunity to a keyword keeps off what a power does besides damage", () => {
    const plague = { keywords: ["disease"], effect: ["5 necrotic", 3, { apply: "poisoned" }] };
    const log = fight({ powers: { plague } }, { immune: ["disease"] });
    expect([log.hp("target"), log.gains("target")]).toEqual([492, []]);
  });

  it.each(["poisoned", "curse"])("remove: %s ends a condition by its name or its power's keyword", (remove) => {
    const hex = { keywords: ["curse"], effect: { apply: "poisoned" } };
    const log = fight({ powers: { hex } }, wielding({ range: "personal", effect: { remove } }));
    expect(log.ends("target")).toEqual(["poisoned"]);
  });

  it.each([
    [true, [-1, -2, -3]],
    [false, [-1, -1, -1]],
  ])("stacks: %s", (stacks, bonuses) => {
    const conditions = { drained: { stacks, modifiers: [{ add: -1, to: "attack" }] } };
    const log = fight(casting({ apply: "drained" }), wielding({ attack: 0, hit: 1 }), [2, 2, 2], {
      conditions,
      maxRounds: 3,
    });
    expect(log.rolls().map(({ bonus }) => bonus)).toEqual(bonuses);
  });

  it("a valued one counts down at the end of the bearer's turns", () => {
    const conditions = { shaken: { countsDown: true, modifiers: [{ add: "-value", to: "attack" }] } };
    const scare = { usage: "encounter", effect: { apply: "shaken 2" } };
    const log = fight({ powers: { scare } }, wielding({ attack: 5, hit: 1 }), [2, 2, 2], { conditions, maxRounds: 3 });
    expect(log.rolls().map(({ bonus }) => bonus)).toEqual([3, 4, 5]);
  });

  it("onEnd brings the next: a rage that ends in fatigue", () => {
    const conditions = { raging: { onEnd: { apply: "poisoned" } } };
    const rage = { usage: "encounter", range: "personal", effect: { apply: "raging", until: "1 round" } };
    expect(fight({ powers: { rage } }, {}, [], { conditions, maxRounds: 2 }).gains("attacker")).toEqual([
      "raging",
      "poisoned",
    ]);
  });
});

describe("the other steps", () => {
  it("spend that cannot be paid skips the later steps", () => {
    const attacker = casting([self({ spend: { ki: 1 } }), self({ lose: 5 })], { resources: { ki: 2 } });
    expect(fight(attacker, {}, [], rounds(3)).hp("attacker")).toBe(490);
  });

  it("gain in a power aimed at an enemy goes to its user", () => {
    const powers = { blast: { cost: { ki: 1 }, effect: "9 fire" }, jab: { effect: ["1 fire", { gain: { ki: 1 } }] } };
    expect(fight({ resources: { ki: 1 }, powers }, {}, [], rounds(4)).damage("target")).toEqual([9, 1, 9, 1]);
  });

  it.each(["push", "pull", "slide", "shift", "teleport"])("%s takes nobody out of reach without a map", (verb) => {
    expect(fight(casting({ [verb]: 100 }), wielding(poke)).hp("attacker")).toBe(499);
  });

  it("delay moves the target to the end of the order", () => {
    const log = play(crowd(casting("delay"), { enemies: { first: 5, second: 50 } }));
    expect(moments(log, ({ is }) => is === "turn")).toEqual(["1 attacker", "1 second", "1 first"]);
  });

  it("save grants a save at once", () => {
    const attacker = casting({ apply: "poisoned", until: "save ends", save: "con vs 13" });
    expect(fight(attacker, wielding({ range: "personal", effect: "save" }), [13]).ends("target")).toEqual(["poisoned"]);
  });
});

describe("use", () => {
  it("makes a multiattack for one action", () => {
    const powers = {
      multi: { effect: [{ use: "bite" }, { use: "claw", times: 2 }] },
      bite: { effect: "5" },
      claw: { effect: "2" },
    };
    expect(fight({ powers }).damage("target")).toEqual([5, 2, 2]);
  });

  it("pays the usage of what it uses", () => {
    const powers = { multi: { effect: { use: "bite", times: 2 } }, bite: { effect: "5", usage: "3/day" } };
    expect(fight({ powers }, {}, [], rounds(3)).damage("target")).toEqual([5, 5, 5]);
  });

  it.each([
    ["follows a hit", [10, 10], ["rat", "ox"]],
    ["has its own roll", [10, 2], ["rat"]],
    ["does not follow a miss", [2], []],
  ])("a secondary attack on another enemy %s", (_, rolls, victims) => {
    const powers = {
      chain: { attack: 0, hit: ["1 lightning", { use: "arc", target: "another enemy" }] },
      arc: { attack: 0, hit: "1 lightning" },
    };
    expect(struck(play(crowd({ powers }, { enemies: { rat: 10, ox: 20 } }), rolls))).toEqual(victims);
  });

  it("stays on the target that was hit", () => {
    const powers = { bite: { attack: 0, hit: [1, { use: "venom" }] }, venom: { save: "con vs 11", fail: "4 poison" } };
    const attacker = { powers, tactics: [{ use: "bite", target: "strongest enemy" }] };
    expect(struck(play(crowd(attacker, { enemies: { rat: 10, ox: 20 } }), [10, 10]))).toEqual(["ox", "ox"]);
  });

  it("turns to another enemy when the first drops", () => {
    const powers = { multi: { effect: [{ use: "claw" }, { use: "claw" }] }, claw: { effect: "5" } };
    expect(struck(play(crowd({ powers }, { enemies: { rat: 5, ox: 20 } })))).toEqual(["rat", "ox"]);
  });

  it("counts damage under the power that dealt it", () => {
    const powers = { multi: { effect: { use: "claw", times: 2 } }, claw: { attack: 0, hit: 4 } };
    const { claw, multi } = figures(duel("5e", { powers })).sides.a.creatures.attacker.powers;
    expect([multi.uses.mean, claw.uses.mean]).toEqual([1, 2]);
    expectNear(claw.damage, 0.55 * 4);
  });
});

import { describe, expect, test } from "vitest";
import { duel, expectNear, figures, play, watch } from "../../support/battle.js";

const striking = (keys, more) => ({ powers: { strike: { attack: 0, hit: 1, ...keys } }, ...more });

describe("the confused", () => {
  test("spend all three actions on Strikes, half of them at an ally when there is one of each", () => {
    const friend = { hp: 900, ac: 10, tactics: [] };
    const more = { creatures: { friend }, sides: { a: { attacker: 1, friend: 1 }, b: { target: 1 } } };
    const sure = { extends: "pf2e", criticalDamage: "none" };
    const { a, b } = figures(duel(sure, striking({ attack: 50 }, { conditions: "confused" }), {}, more), 2000).sides;
    expect(a.creatures.attacker.powers.strike.uses.mean).toBe(3);
    expectNear(a.creatures.friend.damageTaken, 1.5);
    expectNear(b.creatures.target.damageTaken, 1.5);
  });

  test("get no fourth Strike from the built-in player", () => {
    const log = watch(duel("pf2e", striking({}, { conditions: "confused", tactics: undefined })));
    expect(log.rolls("attack")).toHaveLength(3);
  });

  test("are off-guard, and come round on a flat 11 after damage", () => {
    const scenario = duel("pf2e", striking({ usage: "encounter" }), { conditions: "confused" });
    const log = play(scenario, [8, 11]);
    expect([log.hp("target"), log.ends("target")]).toEqual([499, ["confused"]]);
  });
});

test("evasion makes nothing of a successful basic Reflex save, and leaves a failure whole", () => {
  const blast = { powers: { blast: { usage: "encounter", save: "reflex vs 11", fail: 10, success: "half" } } };
  const scenario = duel("pf2e", blast, { traits: ["evasion"], saves: { reflex: 0 } });
  expect([11, 10].map((roll) => play(scenario, [roll]).hp("target"))).toEqual([500, 490]);
});

test("the fascinated do not concentrate", () => {
  const chanter = { conditions: "fascinated", powers: { chant: { keywords: "concentrate", effect: 1 } } };
  expect(watch(duel("pf2e", chanter)).hp("target")).toBe(500);
});

test("the undetected are missed half the time", () => {
  const { strike } = figures(duel("pf2e", striking({ attack: 50 }), { conditions: "undetected" }), 2000).sides.a
    .creatures.attacker.powers;
  expectNear(strike.hitRate, 0.5);
});

test.each([
  ["doomed 3", [], true],
  ["doomed 2", [10], true],
  ["doomed 2", [11], false],
  ["doomed 1", [10, 12, 11], false],
])("a hero who drops while %s, with the recovery checks %j, dies: %s", (conditions, rolls, dies) => {
  const blow = { powers: { blow: { usage: "encounter", effect: 21 } } };
  const log = play(duel("pf2e", blow, { hero: true, hp: 20, conditions }), rolls);
  expect(log.notes("target").includes("dies")).toBe(dies);
});

import { describe, expect, it } from "vitest";
import { duel, expectNear, figures, play } from "../support/battle.js";

const fight = duel("5e", { hp: "10d10", powers: { strike: { attack: 5, hit: "1d8+3" } } }, { ac: 16 });

describe("scripted dice", () => {
  it("fall in order, after hit points and initiative", () => {
    const log = play(fight, [11, 7]);
    expect(log.rolls("attack")).toMatchObject([{ natural: 11, bonus: 5, needed: 16, result: "hit" }]);
    expect([log.damage(), log.hp("target"), log.uses("attacker")]).toEqual([[7], 493, ["strike"]]);
  });

  it("leave a summoned creature's hit points to the seed", () => {
    const call = { range: "personal", effect: { summon: "wolf" } };
    const wolf = { hp: "2d8", ac: 12, powers: { bite: { attack: 0, hit: "1d4" } } };
    expect(play(duel("5e", { powers: { call } }, {}, { creatures: { wolf } }), [10, 3]).damage()).toEqual([3]);
  });

  it.each([
    [[11], /Roll 2 is missing, for 1d8 ?\+ ?3/],
    [[11, 3], /Roll 2 is 3, which 1d8 ?\+ ?3 cannot give/],
    [[10, 7], /Unused rolls: 7. Rolled so far: 1?d20 = 10/],
  ])("refuse %j", (rolls, message) => {
    expect(() => play(fight, rolls)).toThrow(message);
  });
});

it("tells a figure from a near miss", () => {
  const { hitRate } = figures(fight).sides.a.creatures.attacker.powers.strike;
  expectNear(hitRate, 0.5);
  expect(() => expectNear(hitRate, 0.55)).toThrow();
});

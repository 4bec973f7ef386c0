import { describe, expect, it } from "vitest";
import { duel, play, programOf } from "../../support/battle.js";

const lines = (...names) => names.map((use) => ({ use }));
const powers = {
  jab: { action: "minor", effect: 1 },
  poke: { action: "minor", effect: 2 },
  cut: { effect: 10 },
  smash: { action: "major", effect: 100 },
  shout: { action: "free", effect: 5 },
};
const dealt = (uses, attacker, target, more) =>
  play(duel("action-points", { powers, tactics: lines(...uses), ...attacker }, target, more)).damage("target");

describe("three points", () => {
  it.each([
    [
      ["smash", "jab", "shout"],
      [100, 5],
    ],
    [
      ["cut", "smash", "jab", "poke"],
      [10, 1],
    ],
    [
      ["jab", "poke", "cut"],
      [1, 2],
    ],
  ])("pay for what they can of %j, and nothing twice", (uses, damage) => {
    expect(dealt(uses)).toEqual(damage);
  });

  it.each([
    ["no second Attack action", [], [1]],
    ["a spell beside it", ["spell"], [1, 2]],
    ["another action beside it", ["own-action"], [1, 2]],
  ])("and a fourth buy %s", (_, keywords, damage) => {
    const attacks = { sword: { attack: 0, hit: 1 }, other: { keywords, attack: 0, hit: 2 } };
    const scenario = duel("action-points", { stats: { ap: 4 }, powers: attacks, tactics: lines("sword", "other") });
    expect(
      play(
        scenario,
        damage.map(() => 15),
      ).damage(),
    ).toEqual(damage);
  });

  it("come back each turn, and are not saved up", () => {
    expect(dealt(["cut", "smash"], {}, {}, { maxRounds: 3 })).toEqual([10, 10, 10]);
  });

  it("can be raised by a stat, a modifier or a step", () => {
    expect(dealt(["smash", "jab"], { stats: { ap: 4 } })).toEqual([100, 1]);
    expect(dealt(["smash", "jab"], { modifiers: [{ add: 1, to: "ap" }] })).toEqual([100, 1]);
    const surge = { action: "free", effect: { gain: { ap: 2 } } };
    expect(dealt(["surge", "smash", "cut"], { powers: { ...powers, surge } })).toEqual([100, 10]);
  });

  it.each([{ modifier: { atMost: 2, to: "ap" }, until: "end of its next turn" }, { spend: { ap: 1 } }])(
    "can be taken for a turn by %j",
    (effect) => {
      const target = { initiative: 200, powers: { slow: { usage: "encounter", effect } }, tactics: lines("slow") };
      expect(dealt(["smash", "cut", "jab"], {}, target, { maxRounds: 2 })).toEqual([10, 100]);
    },
  );

  it("leave the reaction apart", () => {
    const parry = { action: "reaction", trigger: "you take damage", effect: 7 };
    expect(dealt(["smash"], { powers: { ...powers, parry } }, { powers, tactics: lines("cut", "jab") })).toEqual([
      100, 7,
    ]);
  });

  it("pay for two spells in a turn", () => {
    const spells = { jab: { ...powers.jab, keywords: ["spell"] }, cut: { ...powers.cut, keywords: ["spell"] } };
    expect(dealt(["jab", "cut"], { powers: spells })).toEqual([1, 10]);
  });

  it("replace the bonus action", () => {
    expect(() => programOf(duel("action-points", { powers: { jab: { action: "bonus", effect: 1 } } }))).toThrow(
      "bonus",
    );
  });
});

it("Charge takes all three points for one swing", () => {
  const attacker = { powers: { ...powers, axe: { attack: 0, hit: 8, times: 2 } }, tactics: lines("charge", "jab") };
  expect(play(duel("action-points", attacker), [10]).damage()).toEqual([8]);
});

describe("a companion", () => {
  const led = (tactics, maxRounds = 1) =>
    play(
      duel(
        "action-points",
        { powers, tactics },
        { initiative: 50, powers, tactics: lines("poke") },
        {
          maxRounds,
          creatures: { hound: { hp: 600, ac: 10, companionOf: "attacker", powers, tactics: lines("smash") } },
          sides: { a: { attacker: 1, hound: 1 }, b: { target: 1 } },
        },
      ),
    ).uses();

  it("acts right after its master, for one of the master's points", () => {
    expect(led(lines("command", "cut", "jab"))).toEqual(["command", "cut", "smash", "poke"]);
  });

  it("dodges on each turn that it has no command", () => {
    expect(led([{ use: "command", if: "round == 1" }], 2)).toEqual(["command", "smash", "poke", "dodge", "poke"]);
  });
});

import { describe, expect, test } from "vitest";
import { play, watch } from "../support/battle.js";
import { brute, fight, hits, usesOf, using } from "./support.js";

const guarded = (trigger, modifier) => ({
  powers: {
    blow: hits(25),
    guard: {
      action: "reaction",
      usage: "daily",
      trigger,
      range: "personal",
      effect: { modifier, until: "end of event" },
    },
  },
});

test.each([
  [9, ["blow"]],
  [12, ["guard", "blow"]],
  [13, ["blow"]],
])("+3 to AC 10 against a roll of %i", (roll, uses) => {
  const first = { foe: using({ attack: 0, hit: "30 slashing" }) };
  const me = guarded("you would be hit", { add: 3, to: "ac" });
  expect(play(fight(me, { first, enemies: {} }), [roll]).uses("me")).toEqual(uses);
});

test("a daily halving waits for a heavy blow", () => {
  const me = guarded("you would take damage", { multiply: 0.5, to: "damageTaken" });
  expect(watch(fight(me, { first: { rat: brute(2), giant: brute(40) }, enemies: {} })).damage("me")).toEqual([2, 20]);
});

test("a reaction that costs nothing else is taken", () => {
  const thorns = hits(3, { action: "reaction", trigger: "you take damage" });
  expect(usesOf(fight({ powers: { blow: hits(10), thorns } }))).toEqual(["blow", "thorns"]);
});

test("a rebuke is not spent on one who is immune to it", () => {
  const rebuke = { action: "reaction", trigger: "you take damage", usage: "daily", effect: "20 fire" };
  const first = { imp: brute(5, { immune: ["fire"] }), ogre: brute(5) };
  expect(watch(fight({ powers: { blow: hits(1), rebuke } }, { first, enemies: {} })).damage("ogre")).toContain(20);
});

describe("legendary resistance", () => {
  const isSpentOn = (act) => {
    const first = { mage: using({ save: "dex vs 40", ...act }), knight: brute(15) };
    return usesOf(
      fight({ traits: ["legendary-resistance"], powers: { blow: hits(20) } }, { first, enemies: {} }),
    ).includes("legendary-resistance");
  };

  test("is not spent on a cantrip", () => {
    expect(isSpentOn({ fail: "1d4 fire" })).toBe(false);
  });

  test.each([{ fail: "12d6 fire", usage: "1/day" }, { fail: { apply: "stunned" } }])("is spent on %j", (act) => {
    expect(isSpentOn(act)).toBe(true);
  });
});

test.each([
  [1, ["stomp"]],
  [3, ["tail", "tail", "tail"]],
])("with %i enemies, its three legendary actions go on %j", (count, uses) => {
  // The tail gives 5 for each action and the stomp 4, but only one comes after each turn.
  const powers = {
    bite: hits(1, { action: "legendary" }),
    stomp: hits(12, { action: "legendary 3" }),
    tail: hits(5, { action: "legendary" }),
  };
  const log = usesOf(fight({ powers }, { enemies: { foe: brute(1, { count }) } }));
  expect(log.filter((power) => power in powers)).toEqual(uses);
});

test("a limited rider is used for its damage, though it also knocks down", () => {
  const smite = { action: "free", usage: "daily", trigger: "you would hit", effect: [20, { apply: "prone" }] };
  const sword = { attack: 30, hit: 5, modifiers: [{ succeed: "attack" }] };
  expect(usesOf(fight({ powers: { sword, smite } }, { maxRounds: 30 }))).toContain("smite");
});

import { expect, test } from "vitest";
import { replayText } from "../../src/report/replay.js";

const die = (dice, total, faces, discarded = []) => ({ dice, total, faces, discarded });

function tell(entries, names = ["knight", "imp"]) {
  const creatures = names.map((name, side) => ({ name, side: "ab"[side] }));
  return replayText({ combat: 7, creatures, entries: entries.map((entry) => ({ depth: 0, rolls: [], ...entry })) });
}

test("a roll shows its dice, and the modifiers that applied and that were suppressed", () => {
  const text = tell([
    {
      is: "roll",
      kind: "attack",
      who: 0,
      target: 1,
      natural: 14,
      bonus: -1,
      rolls: [die("2d20kh1", 14, [14], [3])],
      modifiers: [
        { label: "bless", effect: "+2" },
        { label: "aid", effect: "+1", suppressedBy: "bless" },
      ],
      against: "ac",
      needed: 15,
      defenceModifiers: [{ label: "shield", effect: "+5" }],
      result: "miss",
    },
  ]);
  expect(text.split("\n").map((line) => line.trim())).toEqual([
    "Combat 7",
    "knight rolls attack against imp: 14 - 1 = 13 [2d20kh1: 14 (not 3)] vs AC 15, miss",
    "roll: +2 from bless",
    "roll: +1 from aid, suppressed by bless",
    "AC: +5 from shield",
    "",
  ]);
});

test("damage shows each change on its way", () => {
  const text = tell([
    {
      is: "damage",
      who: 0,
      target: 1,
      power: "torch",
      rolls: [die("2d6", 9, [4, 5])],
      parts: [{ amount: 9, type: "fire" }],
      modifiers: [],
      changes: [{ reason: "resists fire", from: 9, to: 4 }],
      total: 4,
      absorbed: 3,
      hp: 6,
    },
  ]);
  expect(text).toContain("imp takes 4 fire damage from knight's torch [2d6: 4, 5 → 9], now at 6 hp");
  expect(text).toContain("resists fire: 9 becomes 4");
  expect(text).toContain("temporary hit points absorb 3");
});

test("an effect says why it ended, and namesakes are told apart", () => {
  const entries = [
    ...[0, 1].map((who) => ({ is: "enter", who, hp: 5, maxHp: 5, initiative: null, at: null })),
    { is: "ends", who: 1, effect: "stunned", why: "saved" },
    { is: "end", winner: null, rounds: 3, hp: [1, 2] },
  ];
  const text = tell(entries, ["x\u001b", "x\u001b"]);
  expect(text).toContain("stunned ends on x\\u001b (b): saved");
  expect(text).toContain("A draw in round 3\n  x\\u001b (a): 1 hp\n  x\\u001b (b): 2 hp");
});

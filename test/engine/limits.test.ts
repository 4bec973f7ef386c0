import { describe, expect, it } from "vitest";
import { LimitError } from "../../src/engine/limit.js";
import { recordCombat } from "../../src/engine/replay/replay.js";
import { PLAY } from "../../src/play/policy.js";
import { playShard } from "../../src/run/shard.js";
import { duel, KEY, programOf } from "../support/battle.js";

const imp = { hp: 1, ac: 10, tactics: [] };

describe.each([
  ["steps", { range: "personal", effect: { gain: { action: 1 } } }, {}, /10,000 steps/],
  ["creatures", { range: "personal", effect: { summon: "imp", count: 600 } }, { imp }, /1,000 creatures/],
  ["an amount", { effect: "round * 600000" }, {}, /1,000,000/],
  ["division", { effect: "10 / (2 - round)" }, {}, /zero|by 0/],
])("the limit on %s", (_, runaway, creatures, cause) => {
  it.each([
    ["a run", (program) => playShard([program], KEY, 7, 5)],
    ["a replay", (program) => recordCombat(program, PLAY, KEY, 7)],
  ])("names the power and the combat in %s", (_, start) => {
    const program = programOf(duel("5e", { powers: { runaway } }, { hp: 900_000 }, { maxRounds: 3, creatures }));
    for (const expected of [LimitError, /In combat 7\b/, /runaway/, cause])
      expect(() => start(program)).toThrow(expected);
  });
});

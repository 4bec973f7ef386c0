import { describe, expect, it } from "vitest";
import { fight, problems, withPower } from "./helpers.js";

const STRIKE = "creatures.knight.powers.strike";
const hit = { attack: 5, hit: "1d8" };

describe("one mistake is one problem, with its place and its fix", () => {
  it.each([
    ["creature", fight({}, { sides: { a: { knigth: 1 }, b: { orc: 1 } } }), "sides.a.knigth", 'Did you mean "knight"'],
    ["power", withPower(hit, { tactics: [{ use: "strik" }] }), "tactics.0.use", 'Did you mean "strike"'],
    ["stat", withPower({ attack: "levl + 2", hit: 1 }), `${STRIKE}.attack`, 'Did you mean "level"'],
    ["stat of a modifier", fight({ modifiers: [{ add: 1, to: "atack" }] }), "modifiers.0.to", 'Did you mean "attack"'],
    ["condition", withPower({ effect: { apply: "stuned" } }), `${STRIKE}.effect.apply`, 'Did you mean "stunned"'],
    ["resource", withPower({ cost: { slot2: 1 }, effect: 1 }, { resources: { slot1: 2 } }), "cost.slot2", '"slot1"'],
    ["action", withPower({ action: "bonsu", effect: 1 }), `${STRIKE}.action`, 'Did you mean "bonus"'],
    ["defence", withPower({ attack: "5 vs reflex", hit: 1 }), `${STRIKE}.attack`, 'Unknown defence "reflex"'],
    ["save", withPower({ save: "dax vs 12", fail: 4, success: "half" }), `${STRIKE}.save`, 'Did you mean "dex"'],
    ["damage type", withPower({ attack: 5, hit: "1d8 fier" }), `${STRIKE}.hit`, 'Did you mean "fire"'],
    ["immunity", fight({ immune: "fire, posion" }), "knight.immune", 'Did you mean "poison"'],
    ["keyword", withPower({ ...hit, requires: "event.finese" }), "requires", 'Did you mean "finesse"'],
    ["size", fight({ size: "larg" }), "knight.size", 'Did you mean "large"'],
    ["param used twice", withPower({ attack: "x", hit: "x" }, {}, { params: { x: "y" } }), "params.x", "Unknown param"],
    ["circle of params", fight({ hp: "a" }, { params: { a: "b", b: "a" } }), "params.a", "a -> b -> a"],
    ["circle of stats", fight({ stats: { a: "b", b: "a + 1" } }), "stats.a", "a -> b -> a"],
    ["circle of uses", withPower({ effect: { use: "strike" } }), STRIKE, "strike -> strike"],
    [
      "circle of includes",
      fight({}, { conditions: { a: { includes: "b" }, b: { includes: "a" } } }),
      "conditions.a",
      "a -> b -> a",
    ],
    [
      "dice as a count",
      fight({}, { sides: { a: { knight: "1d4" }, b: { orc: 1 } } }),
      "sides.a.knight",
      "without dice",
    ],
    ["negative count", fight({}, { sides: { a: { knight: -1 }, b: { orc: 1 } } }), "sides.a.knight", "from 0 to 1,000"],
    ["fractional count", fight({}, { sides: { a: { knight: 1.5 }, b: { orc: 1 } } }), "sides.a.knight", "whole number"],
    ["one side", fight({}, { sides: { a: { knight: 1 }, b: { orc: 0 } } }), "sides", "at least two sides"],
    ["crowd", fight({}, { sides: { a: { knight: 600 }, b: { orc: 600 } } }), "sides", "limit of 1,000"],
    ["rounds", fight({}, { maxRounds: 10_001 }), "maxRounds", "10,000"],
    ["amount", withPower({ effect: "2000 * 1000" }), `${STRIKE}.effect`, "1,000,000"],
    ["dice", withPower({ effect: "(n)d6" }, {}, { params: { n: 1001 } }), `${STRIKE}.effect`, "1,000"],
    ["hit points", fight({ hp: "1d4 - 4" }), "knight.hp", "more than 0 hit points"],
    ["test for a number", fight({ ac: "level > 3" }), "knight.ac", "a number is needed"],
    ["number for a test", withPower({ ...hit, requires: "self.hp / 2" }), "requires", "a test is needed"],
    [
      "dice for a defence",
      fight({ ac: "10 + 1d4" }, { creatures: { orc: { hp: 5, powers: { hit } } } }),
      "knight.ac",
      "cannot be dice",
    ],
    ["hit without an attack", withPower({ hit: "1d8" }), `${STRIKE}.hit`, "no attack"],
    ["half of nothing", withPower({ save: "dex vs 10", success: "half" }), "success", "no damage to halve"],
    ["condition as damage", withPower({ attack: 1, hit: "prone" }), `${STRIKE}.hit`, "{apply: prone}"],
    ["usage without a period", withPower({ ...hit, usage: 3 }), "usage", "3/day"],
    [
      "save ends without a save",
      withPower({ effect: { apply: "prone", until: "save ends" } }),
      "until",
      "save: con vs 13",
    ],
    ["amount where resistance halves", fight({ resist: { fire: 5 } }), "resist.fire", "[fire]"],
    ["[W] without a weapon", withPower({ attack: 1, hit: "2W" }), `${STRIKE}.hit`, "needs a weapon"],
    [
      "line that cannot aim",
      withPower({ ...hit, target: "one enemy" }, { tactics: [{ use: "strike", target: "self" }] }),
      "tactics.0.target",
      "never be a target",
    ],
    [
      "param and stat alike",
      withPower({ effect: "(might)d6" }, { stats: { might: 3 } }, { params: { might: 5 } }),
      "effect",
      "both a param and a stat",
    ],
    ["unused creature", fight({}, { creatures: { imp: { hp: 3, resist: "fyre" } } }), "imp.resist", '"fire"'],
    ["unused power", fight({}, { powers: { zap: { effect: "1 fyre" } } }), "powers.zap.effect", '"fire"'],
    ["unused condition", fight({}, { conditions: { odd: { cannot: "mvoe" } } }), "conditions.odd.cannot", '"move"'],
  ])("%s", (_, scenario, place, words) => {
    const found = problems(scenario);
    expect(found).toHaveLength(1);
    expect(found[0]).toContain(`${place}: `);
    expect(found[0]).toContain(words);
  });
});

it("reports every mistake at once, by line and column", () => {
  const text = [
    "rules: 5e",
    "creatures:",
    "  a:",
    "    hp: lvel",
    "    immune: fyre",
    "sides: {x: {a: 1}, y: {a: 1}}",
  ].join("\n");
  expect(problems(text).map((line) => line.split(": ")[0])).toEqual(["fight.yaml:4:9", "fight.yaml:5:13"]);
});

it("refuses params that double at each step before they fill the memory", () => {
  const params = Object.fromEntries(
    Array.from({ length: 50 }, (_, n) => [`p${n}`, n === 0 ? "1d2" : `p${n - 1} + p${n - 1}`]),
  );
  expect(problems(withPower({ effect: "p49" }, {}, { params })).join()).toContain("terms");
});

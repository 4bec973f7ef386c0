// Spellings that the compiler turns into the engine's mechanisms, each played with scripted dice.
import { describe, expect, test } from "vitest";
import { openScenario } from "../../src/scenario/load.js";
import { duel, play } from "../support/battle.js";

/** Nothing but the defaults: one action a turn, and no crits. */
const PLAIN = { damageTypes: "fire", saves: { dodge: 0 } };
const strike = (more = {}) => ({ powers: { strike: { attack: 0, hit: 12, ...more } } });

test.each([
  [[], 2],
  [["silver"], 2],
  [["good"], 2],
  [["silver", "good"], 12],
])("10/silver and good against %j leaves %d of 12", (keywords, left) => {
  const fight = duel(PLAIN, strike({ keywords }), { reduction: "10/silver and good" });
  expect(play(fight, [15]).damage("target")).toEqual([left]);
});

describe("a shared power that a condition gives", () => {
  const powers = { claw: { effect: 7 } };
  const tactics = [{ use: "claw" }, { use: "change" }];
  test.each([
    ["an inline one", { name: "beast", powers: ["claw"] }, {}],
    ["a named one", "beast", { beast: { powers: ["claw"] } }],
  ])("needs the condition: %s", (_, apply, conditions) => {
    const attacker = { powers: { change: { range: "personal", effect: { apply } } }, tactics };
    const log = play(duel(PLAIN, attacker, {}, { powers, conditions, maxRounds: 2 }));
    expect(log.uses("attacker")).toEqual(["change", "claw"]);
  });
});

test("gaining an action gives what an ordinary attack takes", () => {
  const rules = { pools: { points: 3 }, actions: { major: { pay: { points: 3 } } }, defaultAction: "major" };
  const powers = { jab: { effect: 1 }, surge: { action: "free", effect: { gain: { action: 1 } } } };
  expect(play(duel(rules, { powers })).uses("attacker")).toEqual(["jab", "surge", "jab"]);
});

test.each([
  ["target is dazed", "dazed", 494],
  ["target is dazed", [], 500],
  ["target is not dazed", [], 494],
  ["self.resources.ki == 2", [], 494],
])("a miss does half if %s, with %j", (test, conditions, hp) => {
  const attacker = { ...strike({ miss: { damage: "half", if: test } }), resources: { ki: 2 } };
  expect(play(duel(PLAIN, attacker, { conditions }, { conditions: { dazed: {} } }), [2]).hp("target")).toBe(hp);
});

test.each([
  [{ success: "half" }, 6],
  [{}, 12],
])("event.forHalf knows a save with %j", (more, taken) => {
  const target = { modifiers: [{ multiply: 0.5, to: "damageTaken", if: "event.forHalf" }] };
  const fight = duel(PLAIN, { powers: { blast: { save: "dodge vs 15", fail: 12, ...more } } }, target);
  expect(play(fight, [2]).damage("target")).toEqual([taken]);
});

test("dcBonus joins a written DC", () => {
  const fight = duel({ ...PLAIN, dcBonus: -2 }, { powers: { blast: { save: "dodge vs 15", fail: 12 } } });
  expect([12, 13].map((roll) => play(fight, [roll]).hp("target"))).toEqual([488, 500]);
});

test("a rule for every power can give a keyword", () => {
  const rules = { ...PLAIN, everyPower: { magic: { if: "weapon.enhancement > 0", keywords: "enchanted" } } };
  const hit = (enhancement) => play(duel(rules, strike({ enhancement }), { reduction: "5/enchanted" }), [15]);
  expect([0, 1].map((enhancement) => hit(enhancement).hp("target"))).toEqual([493, 488]);
});

test.each([
  ["self.main.light", 488],
  ["self.offHand.light", 487],
  ["self.off-hand.light", 487],
])("%s asks about one weapon", (need, hp) => {
  const weapons = { axe: { damage: "1d8" }, knife: { damage: "1d4", keywords: "light" } };
  const attacker = { ...strike(), weapons, modifiers: [{ add: 1, to: "damage", for: need }] };
  expect(play(duel(PLAIN, attacker), [15]).hp("target")).toBe(hp);
});

test("a power triggered by its kind of action is no reaction", () => {
  const actions = { action: { pay: { action: 1 } }, lair: { pay: { lair: 1 }, trigger: "end of an enemy's turn" } };
  const attacker = { powers: { quake: { action: "lair", effect: 3 } }, traits: { numb: { cannot: "react" } } };
  expect(play(duel({ pools: { action: 1, lair: 1 }, actions }, attacker)).hp("target")).toBe(497);
});

test("a change reaches inside an option that has only its default", () => {
  const { rules } = openScenario({ data: duel(PLAIN) }).resolve([
    { path: "rules.pools.action", value: 2 },
    { path: "rules.actions.action.usage", value: "1/turn" },
  ]).scenario;
  expect(rules.pools).toEqual({ action: 2 });
  expect(rules.actions).toEqual({ action: { pay: { action: 1 }, usage: "1/turn" } });
});

describe("several attacks that take a longer action", () => {
  const actions = { standard: { pay: { standard: 1 } }, full: { pay: { standard: 1, move: 1 } } };
  const rules = { pools: { standard: 1, move: 1 }, actions, defaultAction: "standard", multipleAttacks: "full" };
  const hurried = { modifiers: [{ atMost: 0, to: "move" }] };
  const routine = (more = {}) => strike({ attack: "+11/+6", ...more });

  test.each([
    ["with time for them", routine(), [11, 6]],
    ["without", { ...routine(), ...hurried }, [11]],
    ["without, or any tactics", { ...routine(), ...hurried, tactics: undefined }, [11]],
    ["without, but with an action of their own", { ...routine({ action: "standard" }), ...hurried }, [11, 6]],
  ])("%s", (_, attacker, bonuses) => {
    const log = play(
      duel(rules, attacker),
      bonuses.map(() => 10),
    );
    expect(log.rolls("attack").map(({ bonus }) => bonus)).toEqual(bonuses);
  });

  test("once spent, leave the action to the next line", () => {
    const powers = { ...routine({ usage: "encounter" }).powers, jab: { effect: 1 } };
    expect(play(duel(rules, { powers, ...hurried }, {}, { maxRounds: 2 }), [10]).damage("target")).toEqual([12, 1]);
  });
});

test.each([
  ["10/silver", 12],
  ["10/good", 2],
])("a +1 weapon that outranks silver, against %s, deals %d", (reduction, dealt) => {
  const fight = duel({ enhancementBeats: "silver" }, strike({ enhancement: 1 }), { reduction });
  expect(play(fight, [15]).damage("target")).toEqual([dealt]);
});

test.each([
  [true, 10],
  [false, 12],
])("with meleeDamageUsesAbility %s, 2 less Strength leaves %d of 12", (meleeDamageUsesAbility, dealt) => {
  const attacker = { ...strike(), modifiers: [{ add: -2, to: "str" }] };
  expect(play(duel({ abilities: "str", meleeDamageUsesAbility }, attacker), [15]).damage("target")).toEqual([dealt]);
});

test("untilIf puts off the start of its turn to a later one", () => {
  const effect = { apply: { cannot: "act" }, until: "start of its turn", untilIf: "round >= 3" };
  const attacker = { powers: { hold: { usage: "encounter", effect } } };
  const target = { powers: { jab: { effect: 1 } }, tactics: [{ use: "jab" }] };
  expect(play(duel(PLAIN, attacker, target, { maxRounds: 4 })).uses("target")).toEqual(["jab", "jab"]);
});

import { expect, test } from "vitest";
import { bonuses, defences, fight, striking, tactics, using } from "./support.js";

const nimble = { ac: 15, abilities: { dex: 16 }, modifiers: [{ add: 1, to: "ac", type: "dodge" }] };
const surprise = { sides: { a: { attacker: 1 }, b: { target: { count: 1, surprised: true } } } };

test("the flat-footed lose Dexterity and dodge bonuses until their first turn, but keep a penalty", () => {
  expect(defences(fight(striking(), nimble, [1, 1], { maxRounds: 2 }))).toEqual([12, 16]);
  expect(defences(fight(striking(), { abilities: { dex: 6 } }, [1]))).toEqual([10]);
  expect(defences(fight(striking(), { ...nimble, traits: ["uncanny-dodge"] }, [1]))).toEqual([16]);
});

test("a turn is a standard action and a move, two moves, or a full-round action", () => {
  const powers = { full: { action: "full-round", effect: 1 }, act: { effect: 1 }, step: { action: "move", effect: 1 } };
  const uses = (...lines) => fight({ powers, ...tactics(...lines) }, {}).uses("attacker");
  expect(uses("act", "full", "step")).toEqual(["act", "step"]);
  expect(uses("step", "act")).toEqual(["step", "step"]);
  expect(uses("full", "act", "step")).toEqual(["full"]);
});

test("a surprise round gives the aware one partial action", () => {
  const powers = { full: { action: "full-round", effect: 2 }, act: { effect: 1 }, step: { action: "move", effect: 9 } };
  const log = fight({ powers }, using({ effect: 1 }), [], surprise);
  expect([log.damage("target"), log.damage("attacker")]).toEqual([[1, 2], [1]]);
});

test("a turn in the surprise round does not end being flat-footed", () => {
  const log = fight(nimble, striking({ initiative: 200 }), [1, 1], { ...surprise, maxRounds: 2 });
  expect(defences(log)).toEqual([12, 16]);
});

test("several attacks need a full round, and a partial action makes the first", () => {
  expect(bonuses(fight(using({ attack: "+11/+6", hit: 1 }), {}, [1, 1, 1], surprise))).toEqual([11, 11, 6]);
});

test("a charge is one attack at +2, for -2 AC", () => {
  const log = fight(using({ attack: [6, 1], hit: 1 }, tactics("charge")), striking(), [1, 1]);
  expect([bonuses(log), defences(log)]).toEqual([
    [8, 0],
    [10, 8],
  ]);
});

test("a partial charge is for the surprise round", () => {
  expect(bonuses(fight(striking(tactics("partial-charge", "power")), {}, [1, 1], surprise))).toEqual([2, 0]);
});

test("the fatigued cannot charge", () => {
  expect(fight(striking({ conditions: ["fatigued"], ...tactics("charge") }), {}).uses("attacker")).toEqual([]);
});

test("fighting defensively trades -4 for +2, and total defence gives +4", () => {
  const log = fight(striking(tactics("fight-defensively", "power")), striking(), [1, 1]);
  expect([bonuses(log), defences(log)]).toEqual([
    [-4, 0],
    [10, 12],
  ]);
  expect(defences(fight(tactics("total-defence"), striking(), [1]))).toEqual([14]);
});

test.each([
  ["aid-attack", 10, [2, 0]],
  ["aid-attack", 9, [0, 0]],
  ["aid-defence", 10, [0, -2]],
])("%s on a roll of %i", (aid, roll, expected) => {
  const more = {
    creatures: { friend: striking({ hp: 50, ac: 10, initiative: 50 }) },
    sides: { a: { attacker: 1, friend: 1 }, b: { target: 1 } },
  };
  expect(bonuses(fight({ stats: { bab: 0 }, ...tactics(aid) }, striking(), [roll, 1, 1], more))).toEqual(expected);
});

test("a creature that delays acts last", () => {
  expect(bonuses(fight(using({ attack: 7, hit: 1 }, tactics("delay", "power")), striking(), [1, 1]))).toEqual([0, 7]);
});

test("a bull rush is opposed Strength, 4 to a size, against one at most a size larger", () => {
  const rush = (size, rolls) => fight({ abilities: { str: 14 }, ...tactics("bull-rush") }, { size }, rolls).rolls();
  expect(rush("large", [10, 12])).toMatchObject([
    { bonus: 2, needed: 14 + 1, result: rush("large", [10, 2])[0].result },
  ]);
  expect(rush("large", [10, 13])[0].result).not.toBe(rush("large", [10, 12])[0].result);
  expect(rush("huge", [])).toEqual([]);
});

test("a disarm takes the weapon, and a failed one can be answered", () => {
  const gains = (rolls, name) => fight(tactics("disarm"), { stats: { weaponHands: 2 } }, rolls).gains(name);
  expect(gains([10, 14], "target")).toContain("disarmed");
  expect(gains([10, 13, 10, 10], "attacker")).toContain("disarmed");
  expect(gains([10, 13, 10, 11], "attacker")).not.toContain("disarmed");
});

test("a grapple is a touch attack and an opposed check, after which checks deal damage", () => {
  const wrestler = { size: "large", ...tactics("grapple", "grapple-damage") };
  const log = fight(wrestler, { ac: 30 }, [10, 10, 7, 10, 7, 2], { maxRounds: 2 });
  expect(log.gains("target")).toContain("grappled");
  expect(log.damage("target")).toEqual([2]);
});

test("an escape frees both", () => {
  const log = fight(tactics("grapple"), tactics("escape"), [10, 5, 15, 5, 15]);
  expect(log.ends("target")).toContain("grappled");
  expect(log.ends("attacker")).toContain("grappling");
});

test("the pinned cannot attack", () => {
  const log = fight(tactics("grapple", "pin"), striking(), [10, 5, 15, 1, 5, 15], { maxRounds: 2 });
  expect(bonuses(log)).toEqual([1, -4]);
});

test("a coup de grace always crits, and forces a save of 10 + damage", () => {
  const killer = { weapons: { knife: { damage: "1d4 piercing" } }, ...tactics("coup-de-grace") };
  const notes = (save) => fight(killer, { conditions: ["held"] }, [1, 5, save]).notes("target");
  expect(notes(14)).toContain("dies");
  expect(notes(15)).not.toContain("dies");
  expect(fight(killer, {}).uses("attacker")).toEqual([]);
});

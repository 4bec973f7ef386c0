import { expect, test } from "vitest";
import { bonuses, fight, striking, tactics, using } from "./support.js";

const fireball = using({ save: "reflex vs 15", fail: "21 fire", success: "half" });

test.each([
  ["a natural 20 saves", { saves: { reflex: -20 } }, 20, 10],
  ["a natural 1 fails", { saves: { reflex: 20 } }, 1, 21],
  ["resistance follows halving", { resist: { fire: 4 } }, 15, 6],
  ["evasion takes nothing on a success", { traits: ["evasion"] }, 15, 0],
  ["evasion takes all on a failure", { traits: ["evasion"] }, 14, 21],
  ["improved evasion takes half on a failure", { traits: ["improved-evasion"] }, 14, 10],
])("%s", (_, target, roll, damage) => {
  expect(fight(fireball, target, [roll]).hp("target")).toBe(500 - damage);
});

test.each([
  ["10/silver", {}, 5],
  ["10/silver", { keywords: "silver" }, 15],
  ["10/silver", { enhancement: 1 }, 15],
  ["10/+2", { enhancement: 1 }, 5],
  ["10/+2", { enhancement: 2 }, 15],
  ["10/magic", { enhancement: 1 }, 15],
  ["10/silver", { effect: "15 fire" }, 15],
  [3, { enhancement: 5 }, 12],
])("reduction %s against %j", (reduction, power, damage) => {
  expect(fight(using({ effect: "15 slashing", ...power }), { reduction }).damage("target")).toEqual([damage]);
});

test("continuous damage comes each round", () => {
  const arrow = using({ usage: "encounter", effect: { ongoing: "3 acid", until: "2 rounds" } });
  expect(fight(arrow, {}, [], { maxRounds: 4 }).damage("target")).toEqual([3, 3]);
});

test("subdual damage staggers at its hit points and knocks out beyond", () => {
  const after = (amount) =>
    fight(using({ effect: `${amount} subdual` }), { hp: 10, ...using({ action: "full-round", effect: 1 }) });
  expect(after(9).uses("target")).toEqual(["power"]);
  expect([after(10).uses("target"), after(10).winner]).toEqual([[], null]);
  expect([after(11).winner, after(11).hp("target")]).toEqual(["a", 10]);
});

test("fast healing comes at the start of each turn", () => {
  expect(fight(using({ effect: 9 }), { stats: { fastHealing: 2 } }).hp("target")).toBe(493);
});

const dies = (log) => log.notes("target").includes("dies");
const blow = (damage) => using({ usage: "encounter", effect: damage });

test("50 at once calls for a Fortitude save of 15", () => {
  expect([dies(fight(blow(49), {})), dies(fight(blow(50), {}, [15])), dies(fight(blow(50), {}, [14]))]).toEqual([
    false,
    false,
    true,
  ]);
});

test("anyone below 0 stabilises on 91 or more, or bleeds to death at -10", () => {
  expect(dies(fight(blow(18), { hp: 10 }, [90, 91]))).toBe(false);
  expect(dies(fight(blow(18), { hp: 10 }, [90, 90]))).toBe(true);
  expect(dies(fight(blow(20), { hp: 10 }))).toBe(true);
});

const withFriend = (friend) => ({
  creatures: { friend: { hp: 100, ac: 10, initiative: 50, ...friend } },
  sides: { a: { attacker: 1 }, b: { target: 1, friend: 1 } },
});

test("the disabled can strike once, and are dying once the round is over", () => {
  const rounds = (maxRounds, rolls) =>
    fight(blow(10), { hp: 10, ...using({ effect: 1 }) }, rolls, { ...withFriend(tactics()), maxRounds });
  expect(rounds(1, []).hp("target")).toBe(0);
  const log = rounds(2, [50]);
  expect(log.damage("attacker")).toEqual([1]);
  expect(log.notes("target")).toContain("is dying");
});

test.each([
  [1, 0],
  [7, 2],
])("healing %i at -5 stabilises and adds to negative hit points", (heal, hp) => {
  const cure = { powers: { cure: { effect: { heal } } }, tactics: [{ use: "cure", target: "dying ally" }] };
  expect(fight(blow(15), { hp: 10 }, [], withFriend(cure)).hp("target")).toBe(hp);
});

test("a Heal check of 15 stops the bleeding", () => {
  const bleeds = (rolls) =>
    fight(blow(15), { hp: 10 }, rolls, withFriend(tactics("first-aid"))).text.includes("bleeds");
  expect([bleeds([15]), bleeds([14, 50])]).toEqual([false, true]);
});

test("the undead are destroyed at 0", () => {
  expect(dies(fight(blow(10), { hp: 10, traits: ["undead"] }))).toBe(true);
});

test("ability damage stacks, and flows into attacks and damage", () => {
  const poison = using({ effect: { apply: "str-damage", value: 2 } });
  const log = fight(poison, striking(), [15, 15], { maxRounds: 2 });
  expect([bonuses(log), log.damage("attacker")]).toEqual([
    [-1, -2],
    [4, 3],
  ]);
});

test("Constitution drain costs hit points by level, and kills at 0", () => {
  const drain = (value) => fight(using({ effect: { apply: "con-drain", value } }), { level: 5 });
  expect(drain(4).hp("target")).toBe(490);
  expect([dies(drain(9)), dies(drain(10))]).toEqual([false, true]);
});

test("a creature with no Strength left is helpless", () => {
  expect(fight(using({ effect: { apply: "str-damage", value: 12 } }), striking()).uses("target")).not.toContain(
    "power",
  );
});

test("a crit drains twice the levels", () => {
  const log = fight(using({ keywords: "energy-drain", attack: 0, hit: 1 }), striking({ level: 5 }), [20, 10, 15]);
  expect([bonuses(log)[1], log.hp("target"), log.hp("attacker")]).toEqual([-2, 500 - 2 - 10, 500]);
});

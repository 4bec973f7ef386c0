import { expect, test } from "vitest";
import { Given } from "../../src/engine/forecast/forecast.js";
import { Rehearsal } from "../../src/engine/forecast/rehearsal.js";
import { duel, programOf } from "../support/battle.js";

/** The forecast of the attacker's power `act`, against AC 10. */
function forecast(powers, target = {}, rules = "5e", given = 0) {
  const rehearsal = new Rehearsal(programOf(duel(rules, { powers }, target, { map: { apart: "5 ft" } })));
  const [own, theirs] = ["attacker", "target"].map((name) =>
    rehearsal.battle.groups.find(({ plan }) => plan.name === name),
  );
  return rehearsal.forecast(
    own.base,
    own.plan.powers.findIndex(({ name }) => name === "act"),
    theirs.base,
    given,
  );
}

/** Damage dice are sampled, so their mean is only near. */
const expectAbout = (value, exact) => expect(Math.abs(value / exact - 1), `${value} for ${exact}`).toBeLessThan(0.05);
const SWORD = { attack: 5, hit: "1d8+3 slashing" };

test("the chance of a d20 roll is exact", () => {
  const { other } = forecast({ act: { attack: 0, hit: "10 slashing" } });
  expect(other.damage).toBeCloseTo(5.5);
});

test("a weapon deals its dice on a hit, and again on a crit", () => {
  expectAbout(forecast({ act: SWORD }).other.damage, 0.8 * 7.5 + 0.05 * 4.5);
});

test("a free rider joins the blow, and a limited one does not", () => {
  const rider = { action: "none", trigger: "you would hit", effect: "2d6 fire" };
  expectAbout(forecast({ act: SWORD, rider }).other.damage, 0.8 * 14.5 + 0.05 * 11.5);
  expectAbout(forecast({ act: SWORD, rider: { ...rider, usage: "daily" } }).other.damage, 0.8 * 7.5 + 0.05 * 4.5);
});

test("a resistance halves only its own type, rounding down", () => {
  const rider = { action: "none", trigger: "you would hit", effect: "7 fire" };
  const { other } = forecast({ act: { attack: 0, hit: "10 slashing" }, rider }, { resist: ["fire"] });
  expect(other.damage).toBeCloseTo(0.55 * (10 + 3));
});

test("a save for half", () => {
  const act = { save: "dex vs 15", fail: "20 fire", success: "half" };
  expect(forecast({ act }, { saves: { dex: 0 } }).other.damage).toBeCloseTo(0.7 * 20 + 0.3 * 10);
});

test("it rolls the system's own d20", () => {
  // 135 of the 216 rolls of 3d6 reach 10.
  expectAbout(
    forecast({ act: { attack: 0, hit: 10 } }, {}, { extends: "5e", d20: "3d6" }).other.damage,
    (10 * 135) / 216,
  );
});

test("damage is not cut short by the target's hit points", () => {
  expect(forecast({ act: { effect: 50 } }, { hp: 5 }).other.damage).toBe(50);
});

test("a condition comes with its chance", () => {
  const { gains } = forecast({ act: { save: "con vs 11", fail: { apply: "poisoned" } } }, { saves: { con: 0 } }).other;
  expect(gains.map(({ chance }) => chance)).toEqual([0.5]);
});

test("ongoing damage is kept apart from the damage now", () => {
  expect(forecast({ act: { effect: [3, { ongoing: "5 fire" }] } }).other).toMatchObject({ damage: 3, lingering: 5 });
});

test("it names the circumstances that it depends on", () => {
  const powers = { act: { attack: 0, hit: [10, { damage: 10, if: "event.flanking" }] } };
  const plain = forecast(powers);
  expect(plain.asked & Given.Flanking).toBe(Given.Flanking);
  expect(
    forecast({ act: { effect: [10, { damage: 10, if: "target.bloodied" }] } }, {}, "5e", Given.Bloodied).other.damage,
  ).toBe(20);
});

test("what a power does to a second enemy and to an ally is kept apart", () => {
  const effect = [5, { damage: 3, target: "one other enemy" }, { heal: 4, target: "one ally" }];
  const { other, second, friend } = forecast({ act: { range: "ranged 60 ft", effect } });
  expect([other.damage, second.damage, friend.healing]).toEqual([5, 3, 4]);
});

test("what a second failed save brings counts half", () => {
  const effect = { apply: "poisoned", save: "con vs 11", until: "save ends", onFailedSave: 10 };
  expect(forecast({ act: { save: "con vs 30", fail: effect } }).other.damage).toBe(5);
});

import { expect, test } from "vitest";
import { duel, watch } from "../../support/battle.js";

const attack = (attacker, target, range = "melee") =>
  watch(duel("lite", { powers: { blow: { range, attack: 0, hit: 1 } }, ...attacker }, target)).rolls("attack");

test("the prone are 4 easier to hit in melee, and 4 harder at range", () => {
  const bonuses = ["melee", "ranged 30 ft"].map((range) => attack({}, { conditions: "prone" }, range)[0].bonus);
  expect(bonuses).toEqual([4, -4]);
});

test.each([
  ["frightened", -2],
  ["poisoned", -2],
  ["restrained", -2],
  ["slowed", -1],
  ["invisible", 2],
])("the %s attack at %i", (conditions, bonus) => expect(attack({ conditions })[0].bonus).toBe(bonus));

test.each(["dazed", "asleep", "petrified"])("the %s do nothing", (conditions) => {
  expect(attack({ conditions })).toEqual([]);
});

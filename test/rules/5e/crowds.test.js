import { expect, it } from "vitest";
import { watch } from "../../support/battle.js";
import { field, SWORD, using } from "../../support/field.js";

const strikes = (map, speed, rules) =>
  watch(field(map, { a: using(SWORD, { speed }), f: {} }, { t: {} }, { rules }))
    .uses("a")
    .includes("act");

it("an ally's space is difficult terrain", () => {
  expect([20, 25].map((speed) => strikes("A.F..T", speed))).toEqual([false, true]);
  expect(strikes("A.F..T", 20, { creaturesAreDifficult: false })).toBe(true);
});

it("it walks round an ally where that is shorter", () => {
  expect(strikes("A.F..T ......", 20)).toBe(true);
});

import { expect, it } from "vitest";
import { play, watch } from "../../support/battle.js";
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

it("an incapacitated ally gives no Pack Tactics", () => {
  const edge = (f) => {
    const wolf = using({ attack: 50, hit: [1, { damage: 10, if: "event.advantage" }] }, { traits: ["pack-tactics"] });
    return play(field("ATF", { a: wolf, f }, { t: {} }), [10]).damage("t");
  };
  expect([edge({}), edge({ conditions: "stunned" })]).toEqual([[11], [1]]);
});

it.each([
  ["ends when its victim is pushed out of reach", { push: "5 ft" }, ["grappled"]],
  ["holds while the two stay together", 1, []],
])("a grapple %s", (_, step, ended) => {
  const a = using({ effect: [{ apply: "grappled" }, step] });
  expect(watch(field("AT..", { a }, { t: {} })).ends("t")).toEqual(ended);
});

import { expect, it } from "vitest";
import { bow, CORNER, GUARD, gap, lines, mapIn, SWORD, toHit, using } from "../support.js";

const on = mapIn("4e");
const armed = (...powers) => ({ ...GUARD, ...lines(...powers) });
const area = (range) => using({ range, attack: 0, hit: 1 });

it("a diagonal is one square", () => {
  expect(on("A... .... .... ...T", { a: using(SWORD, { speed: 2 }) }, { t: {} }).uses("a")).toEqual(["act"]);
});

it.each([
  ["sword", {}, 12],
  ["advance", {}, 12],
  ["run", {}, 16],
  ["sword", { conditions: "slowed" }, 4],
])("two moves with %s and %o cover %i squares", (power, keys, squares) => {
  expect(on(`A${gap(30)}T`, { a: { ...armed(power), ...keys } }, { t: {} }).at("a")).toEqual([squares, 0]);
});

it("a charge needs 2 squares, reaches its speed, adds 1 and ends the turn", () => {
  const charged = (squares) => on(`A${gap(squares)}T`, { a: armed("charge") }, { t: {} });
  expect([1, 2, 6].map((squares) => charged(squares).uses("a").includes("sword"))).toEqual([false, true, true]);
  expect(toHit(charged(2))).toBe(4);
  expect(on("A..T", { a: armed("charge", "retreat") }, { t: {} }).at("a")).toEqual([2, 0]);
});

it.each([
  ["a ranged power", using(bow(10)), 1],
  ["an area power", area("burst 1 within 10"), 1],
  ["a close power", area("close burst 1"), 0],
  ["walking away", lines("retreat"), 1],
  ["a shift", lines("shift"), 0],
])("%s provokes as the rules say", (_, a, attacks) => {
  expect(on("...AT.", { a }, { t: GUARD }).uses("t")).toHaveLength(attacks);
});

it("a creature has an opportunity attack on each turn, but only next to it", () => {
  const shooter = using(bow(10));
  expect(on("ATB", { a: shooter, b: shooter }, { t: GUARD }).uses("t")).toHaveLength(2);
  expect(on("A.T", { a: shooter }, { t: { powers: { pike: { ...SWORD, range: "melee 2" } } } }).uses("t")).toEqual([]);
});

it("flanking is combat advantage, which counts once", () => {
  const needed = (t) => toHit(on("ATF", { a: using(SWORD), f: GUARD }, { t }));
  expect([needed({}), needed({ conditions: "dazed" })]).toEqual([3, 3]);
});

it("long range, a wall and an enemy in the way are each -2, and an ally is nothing", () => {
  const a = using(bow("5/10"));
  expect(toHit(on("A.....T", { a }, { t: {} }))).toBe(12);
  expect(toHit(on(CORNER, { a }, { t: {} }))).toBe(12);
  expect(toHit(on("A.E.T", { a }, { t: { hp: 9 }, e: {} }))).toBe(12);
  expect(toHit(on("A.F.T", { a, f: {} }, { t: {} }))).toBe(10);
});

it("a bull rush pushes a square and follows", () => {
  const log = on("AT..", { a: lines("bull-rush") }, { t: {} }, [15]);
  expect([log.at("a"), log.at("t")]).toEqual([
    [1, 0],
    [2, 0],
  ]);
});

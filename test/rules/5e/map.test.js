import { expect, it } from "vitest";
import { bow, CORNER, GUARD, gap, lines, mapIn, SWORD, toHit, using } from "../support.js";

const on = mapIn("5e");
const armed = (...powers) => ({ ...GUARD, ...lines(...powers) });

it("a diagonal is 5 feet", () => {
  expect(on("A... .... .... ...T", { a: using(SWORD, { speed: 10 }) }, { t: {} }).uses("a")).toEqual(["act"]);
});

it.each([
  [["sword"], {}, 12],
  [["advance"], {}, 6],
  [["advance", "dash"], {}, 12],
  [["sword"], { conditions: "prone" }, 9],
  [["sword"], { conditions: "exhaustion 2" }, 6],
  [["sword"], { conditions: "restrained" }, 0],
])("closing in with %o and %o covers %i squares", (powers, keys, squares) => {
  expect(on(`A${gap(30)}T`, { a: { ...armed(...powers), ...keys } }, { t: {} }).at("a")).toEqual([squares, 0]);
});

it("a creature moves between its attacks", () => {
  const log = on("TA...U", { a: using({ ...SWORD, times: 2 }) }, { t: { hp: 1 }, u: {} }, [10, 10]);
  expect(log.hp("u")).toBe(499);
});

it("leaving reach provokes, unless it disengages, and shooting does not", () => {
  const attacks = (a) => on("...AT", { a }, { t: GUARD }).uses("t").length;
  expect([lines("retreat"), lines("disengage", "retreat"), using(bow("80 ft"))].map(attacks)).toEqual([1, 0, 0]);
});

it("an opportunity attack takes the one reaction", () => {
  expect(on("..ATB..", { a: lines("retreat"), b: lines("retreat") }, { t: GUARD }).uses("t")).toHaveLength(1);
});

it("long range, and an enemy within 5 feet who can act, give disadvantage", () => {
  const isHampered = (map, t = {}) => on(map, { a: using(bow("10/30 ft")) }, { t }).text.includes("disadvantage");
  expect([isHampered("A.T"), isHampered("A..T"), isHampered("AT")]).toEqual([false, true, true]);
  expect(isHampered("AT", { conditions: "incapacitated" })).toBe(false);
});

it("a wall or a creature is half cover, which counts once", () => {
  const a = using(bow("80 ft"));
  expect(toHit(on(CORNER, { a }, { t: {} }))).toBe(12);
  expect(toHit(on(CORNER, { a }, { t: { conditions: "half-cover" } }))).toBe(12);
  expect(toHit(on("A.F.T", { a, f: {} }, { t: {} }))).toBe(12);
  expect(toHit(on("A.F.T", { a, f: {} }, { t: { conditions: "half-cover" } }))).toBe(12);
});

it("a shove pushes 5 feet", () => {
  expect(on("AT..", { a: lines("shove-away") }, { t: {} }, [5, 15]).at("t")).toEqual([2, 0]);
});

it("the frightened come no closer", () => {
  const a = using({ range: "ranged 60 ft", effect: { apply: "frightened" } });
  expect(on("A...T", { a }, { t: armed("sword") }).at("t")).toEqual([4, 0]);
});

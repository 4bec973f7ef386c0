import { expect, it } from "vitest";
import { GUARD, gap, lines, mapIn, SWORD, toHit, using } from "../support.js";

const on = mapIn("lite");

it("the action buys a second move for closing in", () => {
  const squares = (a) => on(`A${gap(30)}T`, { a }, { t: {} }).at("a")[0];
  expect([using(SWORD), lines("advance")].map(squares)).toEqual([12, 6]);
});

it("a diagonal is 5 feet", () => {
  expect(on("A... .... .... ...T", { a: using(SWORD, { speed: 10 }) }, { t: {} }).uses("a")).toEqual(["act"]);
});

it("nothing provokes", () => {
  const log = on("...AT", { a: lines("retreat") }, { t: GUARD });
  expect([log.at("a"), log.uses("t")]).toEqual([[0, 0], []]);
});

it("flanking gives nothing", () => {
  const needed = (map) => toHit(on(map, { a: using(SWORD), f: GUARD }, { t: {} }));
  expect(needed("ATF")).toBe(needed("FAT"));
});

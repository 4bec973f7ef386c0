import { expect, it } from "vitest";
import { GUARD, mapIn, SWORD, toHit, using } from "../support.js";

const on = mapIn("definition");

it("a spell provokes unless it is swift", () => {
  const spell = (action) => using({ action, keywords: ["spell"], range: "personal", effect: { tempHp: 1 } });
  const attacks = (action) => on("AT", { a: spell(action) }, { t: { ...GUARD, traits: ["uncanny-dodge"] } }).uses("t");
  expect([attacks("standard"), attacks("swift")]).toEqual([["sword"], []]);
});

it("flanking adds 2", () => {
  expect(toHit(on("ATF", { a: using(SWORD), f: GUARD }, { t: {} }))).toBe(3);
});

it("two diagonals are 15 feet", () => {
  const swings = (speed) => on("A... .... .... ...T", { a: using(SWORD, { speed }) }, { t: {} }).uses("a").length;
  expect([swings(10), swings(15)]).toEqual([0, 1]);
});

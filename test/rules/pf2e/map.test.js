import { expect, it } from "vitest";
import { bow, CORNER, GUARD, gap, lines, mapIn, SWORD, toHit, using } from "../support.js";

const on = mapIn("pf2e");
const fighter = { ...GUARD, traits: ["reactive-strike"] };
const spell = using({ action: 2, keywords: ["spell"], range: "ranged 30 ft", effect: 7 });

it("each Stride takes an action from the Strikes", () => {
  const strikes = (squares) => on(`A${gap(squares)}T`, { a: using(SWORD) }, { t: {} }).uses("a").length;
  expect([0, 5, 6, 11].map(strikes)).toEqual([3, 2, 1, 0]);
});

it("two diagonals are 15 feet", () => {
  const strikes = (speed) => on("A... .... .... ...T", { a: using(SWORD, { speed }) }, { t: {} }).uses("a").length;
  expect([strikes(10), strikes(15)]).toEqual([1, 2]);
});

it.each([
  ["a Stride", lines("retreat"), 1],
  ["a shot", using(bow("60 ft")), 1],
  ["a spell", spell, 1],
  [
    "a spell that only takes concentration",
    using({ usage: "encounter", keywords: ["spell", "concentrate"], effect: 1 }),
    0,
  ],
  ["a move action", using({ usage: "encounter", keywords: ["move"], effect: 1 }), 1],
  ["standing up", { conditions: "prone" }, 1],
  ["a Step", lines("step"), 0],
])("%s provokes as the rules say, and only a Reactive Strike", (_, a, attacks) => {
  expect(
    [fighter, GUARD].map(
      (t) =>
        on("...AT", { a }, { t })
          .uses("t")
          .filter((use) => use === "sword").length,
    ),
  ).toEqual([attacks, 0]);
});

it("a critical Reactive Strike disrupts a spell", () => {
  expect([10, 15].map((roll) => on("AT", { a: spell }, { t: fighter }, [roll]).hp("t"))).toEqual([493, 500]);
});

it("the flanked are off-guard, which counts once", () => {
  const a = using({ ...SWORD, usage: "encounter" });
  const needed = (t) => toHit(on("ATF", { a, f: GUARD }, { t }));
  expect([needed({}), needed({ conditions: "off-guard" })]).toEqual([3, 3]);
});

it.each([
  ["two range increments", "A....T F.....", "10/60 ft", 14],
  ["a creature in the way", "AF..T", "60 ft", 11],
  ["a wall", `${CORNER} F....`, "60 ft", 12],
])("%s changes the roll needed", (_, map, range, needed) => {
  expect(toHit(on(map, { a: using(bow(range)), f: {} }, { t: {} }))).toBe(needed);
});

it("a Tiny creature strikes the next square, and a Large one two away", () => {
  const strikes = (map, size) => on(map, { a: using(SWORD, { size, speed: 0 }) }, { t: {} }).uses("a").length;
  expect([strikes("AT", "tiny"), strikes("A..T ....", "large")]).toEqual([3, 3]);
});

it("a Shove pushes 5 feet, or 10 on a critical success", () => {
  const a = { stats: { athletics: 10 }, speed: 0, ...lines("shove") };
  const pushed = (roll) => on("AT...", { a }, { t: { saves: { fortitude: 5 } } }, [roll]).at("t")[0];
  expect([5, 15].map(pushed)).toEqual([2, 3]);
});

it("the fleeing Stride away three times", () => {
  const a = using({ usage: "encounter", effect: { apply: "fleeing" } });
  expect(on(`AT${gap(20)}`, { a }, { t: {} }).at("t")).toEqual([16, 0]);
});

it("one who stands up is no longer off-guard when the Reactive Strike comes", () => {
  expect(toHit(on("AT", { a: { conditions: "prone" } }, { t: fighter }))).toBe(5);
});

it("the immobilized cannot stand up", () => {
  expect(on("AT", { a: { conditions: ["prone", "immobilized"] } }, { t: {} }).ends("a")).toEqual([]);
});

import { describe, expect, it } from "vitest";
import { watch } from "../support/battle.js";
import { field, SWORD } from "../support/field.js";

const charger = { speed: "30 ft", powers: { sword: SWORD }, tactics: [{ use: "charge" }] };
const swings = (rules, map, allies = {}) =>
  watch({ ...field(map, { a: charger, ...allies }, { b: {} }), rules }).rolls("attack").length;

describe("a charge", () => {
  it("may follow a walk where it leaves the move free", () => {
    expect(swings("4e", "A............B")).toBe(1);
    expect(swings("4e", "A.............B")).toBe(0);
  });

  it("that must be straight does not pass through an ally", () => {
    expect(swings("3e", "A.....B")).toBe(1);
    expect(swings("3e", "A..F..B", { friend: {} })).toBe(0);
  });
});

it("a teleport toward the enemy goes to the weakest one that it can reach", () => {
  const blink = { action: "free", range: "personal", effect: { teleport: "20 ft" } };
  const a = { speed: 0, powers: { blink, strike: { effect: 5 } }, tactics: [{ use: "blink" }, { use: "strike" }] };
  expect(watch(field("GA....B", { a }, { b: { hp: 50 }, guard: {} })).hp("b")).toBe(45);
});

import { expect, it } from "vitest";
import { dayIn } from "../support.js";

const day = dayIn("5e");
const hero = { level: 2, abilities: { con: 14 }, stats: { hitDie: 10 } };

it("a short rest spends Hit Dice of d10 + 2 until none is left", () => {
  expect(day("short", hero, 30, [12, 3]).hp("hero")).toBe(25);
});

it("it keeps a Hit Die whose average would be wasted", () => {
  expect([7, 8].map((damage) => day("short", hero, damage).hp("hero") > 40 - damage)).toEqual([false, true]);
});

it("one at 0 hit points wakes with 1, even without Hit Dice, and starts the next fight on its feet", () => {
  const log = day("short", { resources: { "hit-dice": 0 } }, 45);
  expect(log.hp("hero")).toBe(1);
  expect(log.ends("hero").filter((name) => name === "prone")).toEqual(
    log.gains("hero").filter((name) => name === "prone"),
  );
});

it("a long rest heals everything", () => {
  expect(day("long", hero, 45).hp("hero")).toBe(40);
});

it("a long rest takes off one level of exhaustion", () => {
  const ended = (rest) => day(rest, {}, { apply: "exhaustion 3" }).ends("hero").length;
  expect([ended("short"), ended("long")]).toEqual([0, 1]);
});

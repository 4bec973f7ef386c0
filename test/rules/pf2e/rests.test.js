import { expect, it } from "vitest";
import { dayIn } from "../support.js";

const day = dayIn("pf2e");
const hero = { level: 3, abilities: { con: 2 }, stats: { medicine: 6 } };

it.each([
  ["a success", [9, 10], 20],
  ["a critical success", [19, 10, 8], 28],
  ["a failure", [8], 10],
  ["a critical failure", [1, 4], 6],
])("Treat Wounds with %s", (_, rolls, hp) => {
  expect(day("short", hero, 30, rolls).hp("hero")).toBe(hp);
});

it("one at 0 hit points wakes with 1, no longer wounded", () => {
  const log = day("short", hero, 45, [8]);
  expect([log.hp("hero"), log.ends("hero").includes("wounded")]).toEqual([1, true]);
});

it("a night heals Constitution times level", () => {
  expect(day("long", hero, 30, [8]).hp("hero")).toBe(16);
});

it("a long rest lowers doomed by 1", () => {
  expect(dayIn("pf2e")("long", {}, { apply: "doomed 2" }).notes("hero")).toContain("is down to doomed 1");
});

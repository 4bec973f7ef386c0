import { expect, it } from "vitest";
import { dayIn } from "../support.js";

const day = dayIn("3e");

it("a short rest heals nobody who is standing, but for fast healing", () => {
  expect(day("short", {}, 10).hp("hero")).toBe(30);
  expect(day("short", { stats: { fastHealing: 1 } }, 10).hp("hero")).toBe(40);
});

it.each([40, 45])("after %i damage, a short rest brings it round with 1 hit point", (damage) => {
  expect(day("short", {}, damage).hp("hero")).toBe(1);
});

it("a night heals a hit point for each level", () => {
  expect(day("long", { level: 4 }, 10).hp("hero")).toBe(34);
});

it.each([
  ["short", "str-damage", 0],
  ["long", "str-damage", 1],
  ["long", "str-drain", 0],
])("a %s rest heals, of 3 points of %s, %i", (rest, apply, points) => {
  const ended = day(rest, {}, { apply, value: 3 }).ends("hero");
  expect(ended.filter((name) => name === apply)).toHaveLength(points);
});

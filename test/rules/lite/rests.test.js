import { expect, it } from "vitest";
import { dayIn } from "../support.js";

it.each([
  ["short", 10, 30],
  ["short", 40, 1],
  ["long", 10, 33],
])("a %s rest after %i damage leaves %i of 40 at level 3", (rest, damage, hp) => {
  expect(dayIn("lite")(rest, { level: 3 }, damage).hp("hero")).toBe(hp);
});

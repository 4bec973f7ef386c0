import { expect, it } from "vitest";
import { dayIn } from "../support.js";

const day = dayIn("4e");

it.each([
  [25, 6, 35],
  [25, 1, 25],
  [9, 6, 31],
  [45, 2, 20],
  [45, 0, 1],
])("after %i damage, with %i surges of 10, a short rest leaves %i of 40", (damage, surges, hp) => {
  expect(day("short", { resources: { surges } }, damage).hp("hero")).toBe(hp);
});

it("an extended rest heals everything", () => {
  expect(day("long", { resources: { surges: 0 } }, 45).hp("hero")).toBe(40);
});

it("every second short rest is a milestone, worth an action point", () => {
  const hero = { initiative: 150, tactics: [{ use: "action-point" }] };
  const spent = (fights) => day("short", hero, 1, [], fights).uses("hero").length;
  expect([2, 3, 4, 5].map(spent)).toEqual([1, 2, 2, 3]);
});

import { expect, it } from "vitest";
import { dayIn } from "../support.js";

it("only a night heals, by a hit point for each Hit Die", () => {
  const hp = (rest) => dayIn("definition")(rest, { level: 3 }, 10).hp("hero");
  expect([hp("short"), hp("long")]).toEqual([30, 33]);
});

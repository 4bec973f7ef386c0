import { expect, it } from "vitest";
import { dayIn } from "../support.js";

it("a short rest spends a Hit Die, and a long rest heals everything", () => {
  const day = dayIn("action-points");
  expect(day("short", { abilities: { con: 3 } }, 30, [11]).hp("hero")).toBe(21);
  expect(day("long", {}, 30).hp("hero")).toBe(40);
});

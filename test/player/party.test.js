import { expect, test } from "vitest";
import { figures } from "../support/battle.js";

const SYSTEMS = ["3e", "4e", "5e", "action-points", "definition", "lite", "pf2e"];

test.each(SYSTEMS)("in %s the party beats itself played at random", (rules) => {
  const scenario = {
    rules,
    params: { level: 5 },
    map: { apart: "30 ft" },
    sides: { a: "party", b: "party" },
    styles: { b: "random" },
  };
  expect(figures(scenario, 400).sides.a.win.mean).toBeGreaterThanOrEqual(0.85);
});

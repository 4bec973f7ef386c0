import { describe, expect, it } from "vitest";
import { everyonePlays, round } from "./support.js";

describe("the lite library", () => everyonePlays("lite", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]));

describe("the lite party", () => {
  it.each([
    ["fighter", 1, 16],
    ["fighter", 10, 19 + 9 * 5],
    ["cleric", 4, 13 + 3 * 4],
    ["wizard", 7, 10 + 6 * 3],
  ])("gives the %s of level %i its Strength score and level bonuses as hit points", (hero, level, hp) => {
    expect(round("lite", hero, level, [], []).hp("hero")).toBe(hp);
  });

  it("gives a 6th-level fighter two blows, with Strength 18", () => {
    const log = round("lite", "fighter", 6, ["two-blows"], [1, 1]);
    expect(log.rolls("attack").map(({ bonus }) => bonus)).toEqual([4 + 7, 4 + 7 - 5]);
  });

  it("bases the cleric's magic on Wisdom", () => {
    const log = round("lite", "cleric", 6, ["wrath"], [2, 4 * 6]);
    expect([log.rolls()[0].needed, log.damage("target")]).toEqual([10 + 4 + 4, [24]]);
  });
});

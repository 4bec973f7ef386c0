import { describe, expect, it } from "vitest";
import { everyonePlays, round } from "./support.js";

describe("the Definition library", () => everyonePlays("definition", [1, 10]));

describe("the Definition party", () => {
  it.each([
    ["fighter", 10, 10 + 9 * 6 + 10 * 2],
    ["rogue", 5, 6 + 4 * 4 + 5 * 1],
    ["cleric", 1, 8 + 1],
    ["wizard", 7, 4 + 6 * 3 + 7 * 2],
  ])("gives the %s of level %i its hit points", (hero, level, hp) => {
    expect(round("definition", hero, level, [], []).hp("hero")).toBe(hp);
  });

  it("gives an 8th-level fighter two swings, with Strength 18 and a +2 sword", () => {
    const log = round("definition", "fighter", 8, ["longsword"], [1, 1]);
    expect(log.rolls("attack").map(({ bonus }) => bonus)).toEqual([8 + 4 + 2, 3 + 4 + 2]);
  });

  it("bases the cleric's smite on Hit Dice and Wisdom, and adds a weakness to it", () => {
    const log = round("definition", "cleric", 5, ["smite"], [2, 3 * 8], { vulnerable: { holy: 5 } });
    expect([log.rolls()[0].needed, log.damage("target")]).toEqual([10 + 2 + 3, [24 + 5]]);
  });
});

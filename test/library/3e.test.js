import { describe, expect, it } from "vitest";
import { everyonePlays, round } from "./support.js";

const bonuses = (log) => log.rolls("attack").map(({ bonus }) => bonus);
const swings = (hero, level, use, rolls) => bonuses(round("3e", hero, level, [use], rolls));

describe("the 3e library", () => everyonePlays("3e", [1, 10]));

describe("the 3e party", () => {
  it.each([
    ["fighter", 1, 10 + 2],
    ["fighter", 10, 10 + 49 + 10 * 2],
    ["rogue", 5, 6 + 14 + 5 * 1],
    ["cleric", 3, 8 + 9 + 3 * 1],
    ["wizard", 7, 4 + 15 + 7 * 2],
  ])("gives the %s of level %i a full first Hit Die, then the average", (hero, level, hp) => {
    expect(round("3e", hero, level, [], []).hp("hero")).toBe(hp);
  });

  it("adds base attack, Strength, focus and enhancement to the fighter's swings", () => {
    expect(swings("fighter", 1, "greatsword", [1])).toEqual([1 + 3 + 1]);
    expect(swings("fighter", 10, "greatsword", [1, 1])).toEqual([10 + 5 + 2 + 2, 5 + 5 + 2 + 2]);
    expect(swings("fighter", 10, "power-attack", [1, 1])).toEqual([19 - 4, 14 - 4]);
  });

  it("gives the rogue Weapon Finesse at 3rd level", () => {
    expect(swings("rogue", 2, "rapier", [1])).toEqual([1 + 1]);
    expect(swings("rogue", 3, "rapier", [1])).toEqual([2 + 3]);
  });

  it("gives a 5th-level wizard three missiles, and a fireball of 5d6 at DC 16", () => {
    expect(round("3e", "wizard", 5, ["magic-missile"], [2, 3, 5]).damage("target")).toEqual([2, 3, 5]);
    const log = round("3e", "wizard", 5, ["fireball"], [2, 30]);
    expect([log.rolls()[0].needed, log.damage("target")]).toEqual([10 + 3 + 3, [30]]);
  });
});

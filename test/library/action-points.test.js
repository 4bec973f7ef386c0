import { describe, expect, it } from "vitest";
import { everyonePlays, round } from "./support.js";

const RULES = "action-points";

describe("the action-points library", () => everyonePlays(RULES, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]));

describe("the action-points party", () => {
  // A full first die, then the average rounded up, and Constitution for each level.
  it.each([
    ["fighter", 1, 10 + 2],
    ["rogue", 5, 8 + 4 * 5 + 5 * 2],
    ["wizard", 10, 6 + 9 * 4 + 10 * 2],
  ])("gives the %s of level %i %i hit points", (hero, level, hp) => {
    expect(round(RULES, hero, level, [], []).hp("hero")).toBe(hp);
  });

  it.each([
    [1, [2 + 3, 2 + 3]],
    [4, [2 + 4, 2 + 4]],
    [9, [4 + 5, 4 + 5, 4 + 5]],
  ])("lets the fighter of level %i swing and bash at %j", (level, bonuses) => {
    const fumbles = bonuses.map(() => 1);
    const log = round(RULES, "fighter", level, ["longsword", "shield-bash"], fumbles);
    expect(log.rolls("attack").map(({ bonus }) => bonus)).toEqual(bonuses);
  });

  it("takes the wizard's whole turn for a fireball, at DC 15 on level 5", () => {
    const log = round(RULES, "wizard", 5, ["fireball", "spark"], [10, 10]);
    expect(log.uses("hero")).toEqual(["fireball"]);
    expect(log.rolls("dex save")[0].needed).toBe(8 + 3 + 4);
  });

  it("lets the cleric strike once with the spiritual weapon on the turn that it comes", () => {
    expect(round(RULES, "cleric", 3, ["spiritual-weapon", "spiritual-strike"], [1]).rolls("attack")).toHaveLength(1);
  });
});

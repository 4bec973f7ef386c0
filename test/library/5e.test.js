import { describe, expect, it } from "vitest";
import { duel, watch } from "../support/battle.js";
import { everyonePlays, round } from "./support.js";

describe("the 5e library", () => everyonePlays("5e", [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 13, 17, 20]));

describe("the 5e party", () => {
  // A full first die, then the average rounded up, and Constitution for each level.
  it.each([
    ["fighter", 1, 10 + 2],
    ["fighter", 5, 10 + 4 * 6 + 5 * 2],
    ["fighter", 20, 10 + 19 * 6 + 20 * 5],
    ["rogue", 10, 8 + 9 * 5 + 10 * 3],
    ["cleric", 3, 8 + 2 * 5 + 3 * 2],
    ["wizard", 9, 6 + 8 * 4 + 9 * 2],
  ])("gives the %s of level %i %i hit points", (hero, level, hp) => {
    expect(round("5e", hero, level, [], []).hp("hero")).toBe(hp);
  });

  it("gives the fighter of level 5 two swings of a +1 sword at +8 for 1d8+7", () => {
    const log = round("5e", "fighter", 5, ["longsword"], [10, 6, 1]);
    expect(log.rolls("attack").map(({ bonus }) => bonus)).toEqual([8, 8]);
    expect(log.damage("target")).toEqual([8]);
  });

  it("gives the rogue of level 5 a Sneak Attack of 3d6", () => {
    const log = round("5e", "rogue", 5, ["shortsword"], [10, 10, 18], { conditions: "restrained" });
    expect(log.damage("target")).toEqual([28]);
  });

  it("gives the rogue no off-hand attack after a shot", () => {
    expect(round("5e", "rogue", 1, ["shortbow", "off-hand-attack"], [2]).rolls("attack")).toHaveLength(1);
  });

  it.each([
    [1, 8 + 2 + 3],
    [5, 8 + 3 + 4],
    [17, 8 + 6 + 5],
  ])("gives the wizard of level %i a DC of %i", (level, dc) => {
    expect(round("5e", "wizard", level, ["burning-hands"], [10, 10]).rolls("dex save")[0].needed).toBe(dc);
  });
});

describe("5e armour", () => {
  it.each([
    [["studded-leather"], 12 + 4],
    [["breastplate"], 14 + 2],
    [["splint", "shield"], 17 + 2],
  ])("%j gives one with Dexterity 18 an AC of %i", (armour, ac) => {
    const target = { ac: undefined, abilities: { dex: 18 }, armour };
    expect(watch(duel("5e", { powers: { tap: { attack: 0, hit: 1 } } }, target)).rolls("attack")[0].needed).toBe(ac);
  });
});

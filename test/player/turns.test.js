import { describe, expect, test } from "vitest";
import { choicesOf, fight, hits, SWORD, usesOf, using } from "./support.js";

const pf2e = { rules: "pf2e", enemies: { foe: using(SWORD, { ac: 15 }) } };

describe("the order within a turn", () => {
  test("a bonus action that helps the attack comes before it", () => {
    const aim = {
      action: "bonus",
      range: "personal",
      effect: { modifier: { add: 3, to: "damage" }, until: "end of turn" },
    };
    expect(usesOf(fight({ powers: { sword: SWORD, aim } }))).toEqual(["aim", "sword"]);
  });

  test("a debuff comes before the Strikes", () => {
    const jeer = { usage: "1/turn", effect: { modifier: { add: -6, to: "ac" }, until: "end of turn" } };
    expect(usesOf(fight({ powers: { sword: SWORD, jeer } }, pf2e))).toEqual(["jeer", "sword", "sword"]);
  });

  test("it feints once, and then strikes the enemy that it has feinted", () => {
    const feint = { effect: { apply: "off-guard", until: "end of turn" } };
    const sneak = { action: "none", trigger: "you would hit", requires: "target.off-guard", effect: "6d6" };
    const enemies = { weak: using(SWORD, { hp: 200 }), strong: using(SWORD, { hp: 300 }) };
    const choices = choicesOf(fight({ powers: { sword: SWORD, feint, sneak } }, { rules: "pf2e", enemies })).filter(
      ({ power }) => power !== "sneak",
    );
    const powers = choices.map(({ power }) => power);
    expect([powers.lastIndexOf("feint"), powers.at(-1)]).toEqual([0, "sword"]);
    expect(new Set(choices.map(({ target }) => target)).size).toBe(1);
  });
});

describe("actions from one pool", () => {
  test("a two-action spell takes the place of the second and third attacks", () => {
    // The attacks are worth about 12, 7 and 4; the spell 18 for two actions.
    const powers = { sword: { attack: 5, hit: "10 slashing" }, spell: hits(18, { action: "2 actions" }) };
    expect(usesOf(fight({ powers }, { rules: "pf2e" })).sort()).toEqual(["spell", "sword"]);
  });

  test("a power that takes every point beats a better rate that leaves one idle", () => {
    const powers = { jab: hits(10), haymaker: hits(13, { action: "major" }) };
    expect(usesOf(fight({ powers }, { rules: "action-points" }))).toEqual(["haymaker"]);
  });

  test("a weak minor action does not take the standard action", () => {
    const powers = { blow: hits(10), flick: hits(4, { action: "minor" }) };
    expect(usesOf(fight({ powers }, { rules: "4e" })).filter((name) => name === "blow")).toHaveLength(1);
  });
});

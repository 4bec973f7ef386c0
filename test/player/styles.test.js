import { describe, expect, test } from "vitest";
import { figures, watch } from "../support/battle.js";
import { aimsOf, BOW, brute, choicesOf, fight, hits, SWORD, usesOf } from "./support.js";

describe("tactics", () => {
  const powers = { tap: hits(1), blow: hits(10), shout: hits(1, { usage: "encounter" }) };
  const uses = (tactics) => usesOf(fight({ powers, tactics }, { maxRounds: 2 }));

  test("that end in auto come first, and then it plays normally", () => {
    expect(uses([{ use: "shout" }, "auto"])).toEqual(["shout", "blow"]);
  });

  test("without auto are all that it does", () => {
    expect(uses([{ use: "shout" }])).toEqual(["shout"]);
  });

  test("of auto alone are the same as none", () => {
    expect(uses(["auto"])).toEqual(["blow", "blow"]);
  });

  test("can have no line after auto", () => {
    expect(() => uses(["auto", { use: "tap" }])).toThrow(/No line can come after auto/);
  });
});

describe("styles", () => {
  const enemies = { weak: brute(1, { hp: 50 }), strong: brute(1) };
  const targets = (style) => new Set(aimsOf(fight({ style, powers: { blow: hits(1) } }, { enemies, maxRounds: 30 })));

  test.each(["focused", "cautious", "reckless"])("%s fire stays on one enemy", (style) => {
    expect(targets(style)).toEqual(new Set(["weak"]));
  });

  test("spread-out fire does not", () => {
    expect(targets("spread-out")).toEqual(new Set(["weak", "strong"]));
  });

  test("spread-out fire falls on each creature as often, however many are alike", () => {
    const me = { style: "spread-out", powers: { blow: hits(1) } };
    const aims = aimsOf(fight(me, { enemies: { one: brute(0), many: brute(0, { count: 4 }) }, maxRounds: 300 }));
    // One in five of 300 has a standard deviation of 7.
    expect(Math.abs(aims.filter((name) => name === "one").length - 60)).toBeLessThan(25);
  });

  test.each([
    ["reckless", "frenzy"],
    ["cautious", "blow"],
  ])("offered 10 more damage for 10 of its own hit points, the %s takes the %s", (style, best) => {
    const frenzy = { effect: ["20 force", { damage: "10 force", target: "self" }] };
    expect(usesOf(fight({ style, powers: { blow: hits(10), frenzy } }))).toEqual([best]);
  });

  test("random takes a poor power as often as a good one", () => {
    const me = { style: "random", powers: { sword: SWORD, bow: BOW, tap: hits(1) } };
    const { powers } = figures(fight(me), 3000).sides.a.creatures.me;
    const uses = ["sword", "bow", "tap"].map((name) => powers[name].uses.mean);
    expect(Math.min(...uses)).toBeGreaterThan(0.7 * Math.max(...uses));
  });
});

describe("a replay", () => {
  const scenario = fight({ powers: { blow: hits(10) } }, { enemies: { mild: brute(3), fierce: brute(9) } });

  test("gives the reason for a choice, and the runner-up", () => {
    const [{ why }] = choicesOf(scenario);
    expect(why).toMatch(/^\w.*; next best: blow on mild$/);
    expect(watch(scenario).text).toContain(why);
  });

  test("gives the line, where tactics chose", () => {
    const log = watch(fight({ powers: { blow: hits(10) }, tactics: [{ use: "blow" }, "auto"] }));
    expect(log.text).toMatch(/me uses blow.*tactics line 1/);
  });
});

import { describe, expect, it } from "vitest";
import { duel, play } from "../support/battle.js";
import { fourth as warden } from "./support.js";

const trick = (text) => `† Trick (standard, at-will)\n${text}`;
const fight = (powers, rolls, { use = "trick", own = {}, target = {}, more = {} } = {}) => {
  const creature = warden(powers);
  expect(creature.unmodelled).toBeUndefined();
  return play(duel("4e", { ...creature, tactics: [{ use }], ...own }, target, more), rolls);
};
const lost = (...args) => 500 - fight(...args).hp("target");
const three = { sides: { a: { attacker: 1 }, b: { target: 3 } } };

describe("4e attacks that depend on place and bodies", () => {
  it("needs water only where the block says so", () => {
    const text = trick("The warden makes a charge attack while swimming; +9 vs AC; 3 damage.");
    expect(lost(text, [])).toBe(0);
    expect(lost(text, [10], { own: { keywords: ["in-water"] } })).toBe(3);
  });

  it("spares the kinds that an area leaves out", () => {
    const text = trick("Near burst 3, creatures in water without a swim speed; +9 vs AC; 3 damage.");
    const more = {
      sides: { a: { attacker: 1 }, b: { target: 1, wader: 1 } },
      creatures: { wader: { hp: 500, ac: 10, tactics: [], keywords: ["in-water"] } },
    };
    const result = fight(text, [20, 20], { target: { keywords: ["in-water", "swimmer"] }, more });
    expect([result.hp("target"), result.hp("wader")]).toEqual([500, 497]);
  });

  it("deals other damage in a flyby", () => {
    const text = `${trick("+9 vs AC; 3 damage (7 damage with swoop).")}
† Swoop (standard, at-will)
The warden flies up to 6 squares and makes a basic melee attack at any point during the move without provoking an opportunity attack from the target.`;
    expect(lost(text, [10])).toBe(3);
    expect(lost(text, [10], { use: "swoop" })).toBe(7);
  });

  it("adds one secondary attack to a charge", () => {
    const text = `${trick("+9 vs AC; 3 damage.")}
Stampede
On a charge, if the attack hits, make a secondary attack.
Secondary Attack: +9 vs AC; 4 damage.`;
    expect(lost(text, [10])).toBe(3);
    // Against AC 19, only the charge itself has +1.
    expect(lost(text, [9, 10], { use: "charge", target: { ac: 19 } })).toBe(7);
    expect(lost(text, [9, 9], { use: "charge", target: { ac: 19 } })).toBe(3);
  });

  it("makes a power of each option", () => {
    const text = trick("+9 vs AC; 3 damage, and the target is knocked prone or grappled.");
    expect(fight(text, [10]).gains("target")).toEqual(["prone"]);
    expect(fight(text, [10], { use: "trick-grappled" }).gains("target")).toEqual(["grabbed"]);
  });

  it("strikes an enemy as it stands up", () => {
    const text = "† Trick (counter, at-will)\nWhen an enemy in reach stands up: Reach 2; +9 vs AC; 3 damage.";
    expect(lost(text, [])).toBe(0);
    expect(lost(text, [10], { target: { conditions: ["prone"] } })).toBe(3);
  });

  it("holds no more than its limit", () => {
    const text = trick("Near burst 3; +9 vs AC; the target is grappled. The warden can grapple up to two targets.");
    const result = fight(text, [10, 10, 10], { more: three });
    expect([1, 2, 3].flatMap((n) => result.gains(`target ${n}`))).toEqual(["grabbed", "grabbed"]);
  });

  it("counts a target once, and frees its place when it escapes", () => {
    const text = trick("+9 vs AC; the target is grappled. The warden can grapple only one target.");
    const target = { tactics: [{ use: "escape", if: "round = 2" }] };
    const result = fight(text, [10, 10, 20, 10], { target, more: { maxRounds: 3 } });
    expect(result.gains("target")).toEqual(["grabbed", "grabbed"]);
  });

  it("leaves a zone where it hit", () => {
    const text = trick(
      "Ranged 5; +9 vs AC; 3 damage and the target's space becomes a thorny zone. Creatures ending their turn in the zone take 4 damage.",
    );
    expect(lost(text, [10])).toBe(7);
    expect(lost(text, [1])).toBe(0);
  });

  it("keeps a least range for the map", () => {
    const text = trick("Ranged 9 (cannot target creatures within 4 squares); +9 vs AC; 3 damage.");
    expect(warden(text).powers.trick.requires).toBe("not map or distance > 4");
    expect(lost(text, [10])).toBe(3);
  });
});

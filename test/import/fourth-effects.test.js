import { describe, expect, it } from "vitest";
import { fourth, striker, using, withFriend } from "./support.js";

const MAUL = "‡ Maul (standard, at-will)\n+9 vs AC; 3 damage.";
const warden = (text, heading = "standard, at-will") => fourth(`${MAUL}\n† Trick (${heading})\n${text}`);
const trick = (text, rolls, options) => using("4e", warden(text), "trick", rolls, options);
const lost = (...args) => 500 - trick(...args).hp("target");

describe("4e damage", () => {
  it("has a rider on a crit that is rolled, not maximised", () => {
    const text = "+9 vs AC; 1d8 damage (+1d6 damage on a critical hit). On a critical hit, the target falls prone.";
    expect([lost(text, [10, 5]), lost(text, [20, 2])]).toEqual([5, 8 + 2]);
    expect([trick(text, [10, 5]), trick(text, [20, 2])].map((log) => log.gains("target"))).toEqual([[], ["prone"]]);
  });

  it("keeps its type when another amount takes its place", () => {
    const text = "+9 vs AC; 5 fire damage, or 9 against a prone target.";
    expect(lost(text, [10], { target: { conditions: ["prone"], resist: { fire: 2 } } })).toBe(7);
  });

  it("grows with combat advantage", () => {
    const text = "+9 vs AC; 4 damage (6 damage with combat advantage).";
    expect([lost(text, [10]), lost(text, [10], { target: { conditions: ["dazed"] } })]).toEqual([4, 6]);
  });

  it("meets a weakness that the last hit left", () => {
    const text = "+9 vs AC; 3 fire damage, and the target gains weakness to fire 5 until the end of the encounter.";
    expect(trick(text, [10, 10], { maxRounds: 2 }).damage("target")).toEqual([3, 8]);
  });
});

describe("4e effects", () => {
  it("worsen with each failed save", () => {
    const text =
      "+9 vs AC; the target is slowed (save ends). First Failed Save: The target is immobile (save ends). Second Failed Save: The target is petrified.";
    const own = { tactics: [{ use: "trick", if: "round = 1" }] };
    expect(trick(text, [10, 2, 2], { own, maxRounds: 3 }).gains("target")).toEqual([
      "slowed",
      "immobilized",
      "petrified",
    ]);
    expect(trick(text, [10, 2, 10], { own, maxRounds: 3 }).ends("target")).toEqual(["slowed", "immobilized"]);
  });

  it("that last while a grab does take no save", () => {
    const text = "+9 vs AC; the target is grappled. While grappled, the target takes 5 persistent damage.";
    expect(lost(text, [10])).toBe(5);
  });

  it("let go of a grab when its maker cannot act", () => {
    const target = striker({ apply: "stunned", until: "end of your next turn" });
    expect(trick("+9 vs AC; the target is grappled.", [10, 10], { target }).ends("target")).toEqual(["grabbed"]);
  });

  it("can pile up", () => {
    const text =
      "+0 vs AC; 1 damage, and the target takes a cumulative -1 penalty to AC until the end of the encounter.";
    expect(lost(text, [10, 9, 8], { maxRounds: 3 })).toBe(3);
  });

  it("can come hit or miss", () => {
    const text = "+9 vs AC; 3 damage. Hit or miss, the target is marked until the end of the warden's next turn.";
    expect(trick(text, [1]).gains("target")).toEqual(["marked"]);
  });
});

describe("4e powers made of attacks", () => {
  it("add a rider only if both hit", () => {
    const text = "The warden makes two maul attacks. If both attacks hit the same target, the target takes 5 damage.";
    expect([lost(text, [10, 10]), lost(text, [10, 1])]).toEqual([11, 3]);
    expect(lost(text, [10, 1, 1, 10], { maxRounds: 2 })).toBe(6);
  });

  it("cover ground before they strike", () => {
    const text = "The warden shifts 6 squares and makes the following attack; +9 vs AC; 4 damage.";
    // Its speed is 5.
    expect(lost(text, [10], { map: { apart: 11 } })).toBe(4);
  });

  it("leave the attacks that they use with their own reach", () => {
    const creature = warden("The warden shifts 6 squares and makes a maul attack.");
    expect(using("4e", creature, "maul", [], { map: { apart: 8 }, own: { speed: 1 } }).hp("target")).toBe(500);
    expect(creature.powers.maul.range).toBe("melee 1");
  });

  it("make no second area of a secondary attack", () => {
    const text = "Near burst 3; +9 vs AC; 1 damage. Secondary Attack: +9 vs AC; 4 damage.";
    const log = trick(text, [10, 10, 1], withFriend());
    expect([log.hp("target"), log.hp("friend")]).toEqual([495, 600]);
  });

  it("make one attack after an area, however many it caught", () => {
    const text = "Near burst 3; +9 vs AC; 1 damage. Effect: The warden makes a basic melee attack.";
    expect(trick(text, [10, 10, 10], withFriend()).uses("attacker")).toEqual(["trick", "maul"]);
  });

  it("reach with a secondary attack whomever the first did", () => {
    const text = "Ranged 10; +9 vs AC; 3 damage. Secondary Attack: +9 vs AC; 4 damage.";
    expect(lost(text, [10, 10], { map: { apart: 8 } })).toBe(7);
  });
});

describe("4e triggers", () => {
  const PAL = { sides: { a: { attacker: 1, pal: 1 }, b: { target: 1 } } };
  const pal = (hp) => ({ ...PAL, creatures: { pal: { hp, ac: 10, tactics: [] } } });
  const answers = (text, rolls, more) => {
    const own = { tactics: [] };
    return using("4e", warden(text, "reaction, at-will"), "", rolls, { own, target: striker(1), ...more }).hp("target");
  };

  it("answer an attack on an ally, and not one on the creature", () => {
    const text = "When an adjacent enemy attacks an ally of the warden; +9 vs AC; 4 damage.";
    expect([answers(text, [10, 10], pal(5)), answers(text, [10], pal(900))]).toEqual([496, 500]);
  });

  it("answer an attack that leaves the creature out", () => {
    const text = "When an enemy makes an attack that does not include the warden; +9 vs AC; 4 damage.";
    expect([answers(text, [10, 10], pal(5)), answers(text, [10], pal(900))]).toEqual([496, 500]);
  });
});

describe("4e zones and auras", () => {
  it("leave an area that hurts, hit or miss, for its duration", () => {
    const text =
      "Far burst 1 within 5; +9 vs AC; 3 damage. The burst creates a zone until the end of the warden's next turn. Any creature that enters the zone or starts its turn there takes 5 damage.";
    const own = { tactics: [{ use: "trick", if: "round = 1" }] };
    expect(lost(text, [1], { own, maxRounds: 3 })).toBe(5);
  });

  it("spare the kinds that an aura leaves out", () => {
    const creature = fourth("Reek aura 1: A living creature that ends its turn in the aura takes 3 damage.");
    const hp = (keywords) => using("4e", creature, "", [], { target: { keywords } }).hp("target");
    expect([hp([]), hp(["undead"])]).toEqual([497, 500]);
  });

  it("hamper those inside", () => {
    const creature = fourth("Din aura 2: Enemies in the aura take a -2 penalty to attack rolls.");
    const hp = (roll) => using("4e", creature, "", [roll], { target: striker(4) }).hp("attacker");
    expect([hp(11), hp(12)]).toEqual([500, 496]);
  });

  it("let a swarm attack whoever starts a turn beside it", () => {
    const aura =
      "Teem aura 1: If an enemy begins their turn in this aura, makes a basic melee attack against them as a free action.";
    const swarm = fourth(`${aura}\n${MAUL}`);
    expect(using("4e", swarm, "", [10]).hp("target")).toBe(497);
    // Left to the built-in player, it attacks on its own turn too.
    expect(using("4e", swarm, "", [10, 10], { own: { tactics: undefined } }).hp("target")).toBe(494);
  });

  it("play no zone whose purpose was not understood", () => {
    const { powers, unmodelled } = warden(
      "Far burst 1 within 5; +9 vs AC; 3 damage. The burst creates a zone. It smells.",
    );
    expect(powers.trick.effect).toBeUndefined();
    expect(unmodelled).toHaveLength(2);
  });
});

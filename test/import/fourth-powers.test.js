// 4e and Orcus powers as books lay them out, and those that work through other attacks.
import { describe, expect, it } from "vitest";
import { formatOf } from "../../src/import/formats.js";
import { readFourthPowers } from "../../src/import/fourth/powers.js";
import { duel, watch } from "../support/battle.js";
import { ATTACK, clubbing, HIT, MELEE, playing, printed, withOthers } from "./printed-power.js";

const orcus = (title, ...lines) => [`> #### ${title}`, ">", ...lines.map((line) => `> ${line}  `), ""].join("\n");
const EMBER = orcus(
  "Ember Ring",
  "*Sparks wheel about you.*",
  "**Daily** **Attack** **5** (**Standard Action**) ● **Consistent, Focus**",
  "**Near** burst 1 (Level 11: 2), all enemies",
  "**Attack** Wisdom vs Reflex",
  "**Hit** 2d6 + Wisdom modifier [mood] damage, and the target:",
  "● *Cold:* Is slowed (save ends).",
  "● *Fire:* Is pushed 2.",
  "**Boost Level 15** 4d6 + Wisdom modifier [mood] damage, and the target is pushed 3.",
);
const BETWEEN = `## Companions

Encounter attack powers of a companion are rare.

### Mule

**AC:** 12 + your level; **Fort:** 14 + your level
**HP:** 20

`;

describe("a file of powers", () => {
  it("is known among a class's text and its companions", () => {
    const text = `${BETWEEN}${EMBER}\n${BETWEEN}`;
    expect([formatOf(text), readFourthPowers(text).skipped]).toEqual(["4e-powers", []]);
  });

  it("gives an Orcus power its level, 4e's keywords, one type of damage and its boost", () => {
    const ring = (level, dice, push) => ({
      level,
      description: "Played with fire for [mood].",
      usage: "daily",
      keywords: ["reliable", "implement"],
      range: "close burst 1 + 1 * (level >= 11)",
      target: "each enemy",
      attack: "wis vs reflex",
      hit: [`${dice} + wis fire`, { push }],
    });
    expect(readFourthPowers(EMBER).powers).toEqual({
      "ember-ring": ring(5, "2d6", 2),
      "ember-ring-level-15": ring(15, "4d6", 3),
    });
  });

  it.each(["Low Cut Rogue Attack 7", "Low Cut\nRogue Attack 7", "Low Cut Level 7 Rogue Attack"])(
    "finds the level in %j",
    (title) => {
      const { powers } = readFourthPowers(`${title}\nYou duck.\nEncounter ✦ Martial\n${MELEE}\n${ATTACK}\n${HIT}`);
      expect(powers["low-cut"].level).toBe(7);
    },
  );
});

describe("a line that is not understood", () => {
  const WHOLE = [MELEE, ATTACK, "Hit: 2d6 damage.", "Miss: Half damage.", "Effect: You gain 5 temporary hit points."];
  const { trick } = printed(WHOLE).powers;

  it.each([
    [1, "Requirement: You must be whistling."],
    [3, "Special: You can use this power while asleep."],
    [3, "Level 21: The moon turns green."],
    [5, "Sustain Minor: The moon stays green."],
  ])("costs only itself: %i, %s", (at, line) => {
    expect(printed(WHOLE.toSpliced(at, 0, line)).powers.trick).toEqual({ ...trick, unmodelled: [line] });
  });

  it("leaves a power whose trigger it was unused", () => {
    const { powers } = printed(["Immediate Reaction Melee weapon", "Trigger: The moon turns green", ATTACK, HIT]);
    expect(powers.trick).toMatchObject({ hit: "1W", requires: "0 > 0" });
    expect(powers.trick.unmodelled[0]).toBe("Trigger: The moon turns green");
  });

  it("does not turn what is for a friend on an enemy", () => {
    const lines = [
      "Minor Action Ranged 5",
      "Target: One whistling ally",
      "Effect: The target gains 5 temporary hit points.",
    ];
    expect(printed(lines).skipped.map(({ reason }) => reason)).toEqual([
      "this was not understood: Target: One whistling ally",
    ]);
  });
});

describe("several attacks", () => {
  it("grow surer with each hit", () => {
    const hit = "Hit: 5 damage. You gain a cumulative +1 bonus to further attack rolls with this power.";
    const fight = playing([MELEE, `${ATTACK}, four attacks`, hit], [10, 1, 10, 10]);
    expect(fight.rolls("attack").map(({ bonus }) => bonus)).toEqual([5, 6, 6, 7]);
  });

  it("may wait for the target to strike", () => {
    const hit =
      "Hit: 5 damage. If the target attacks you before the start of your next turn, you can make a secondary attack against it as an immediate interrupt.";
    const lines = [MELEE, ATTACK, hit, "Secondary Attack: Dexterity vs. AC; 1[W] damage."];
    expect(playing(lines, [10, 10, 3, 1], { target: clubbing() }).damage("target")).toEqual([5, 3]);
    expect(playing(lines, [10]).damage("target")).toEqual([5]);
  });

  it("may be answered under Special", () => {
    const special =
      "Special: If the target misses you before the start of your next turn, you can make a basic attack against it as a reaction.";
    const fight = playing([MELEE, ATTACK, "Hit: 5 damage.", special], [1, 1, 20], { target: clubbing() });
    expect(fight.damage("target")).toEqual([8 + 4]);
  });

  it("are no choice of their own for the built-in player", () => {
    const { powers } = printed([MELEE, ATTACK, "Hit: 9[W] damage.", "Miss: Repeat the attack."]);
    const hero = { hero: true, weapons: ["longsword"], powers: ["trick"], tactics: "auto" };
    const scenario = duel("4e", {}, { ac: 0, hp: 5000 }, { powers, maxRounds: 5 });
    Object.assign(scenario.creatures.attacker, hero);
    const uses = watch(scenario).uses("attacker");
    expect(uses).toContain("longsword");
    expect(uses.filter((name, at) => name === "trick-repeated" && uses[at - 1] !== "trick")).toEqual([]);
  });

  it("are made with a bare hand, if the range says so", () => {
    const lines = ["Standard Action Melee weapon (unarmed)", ATTACK, "Hit: 2[W] damage."];
    const fight = playing(lines, [20], { usage: "Encounter ✦ Weapon", own: { weapons: ["longsword"] } });
    expect([fight.rolls("attack")[0].bonus, fight.damage("target")]).toEqual([5, [8]]);
  });
});

describe("what comes before the attack", () => {
  it.each(["Effect: Before the attack, you shift 2 squares.", "Special: You can shift 2 squares before the attack."])(
    "%s",
    (line) => {
      const fight = playing([MELEE, ATTACK, "Hit: 5 damage.", line], [10], {
        own: { speed: 1 },
        ...withOthers({}, "H...T"),
      });
      expect([fight.at("attacker"), fight.damage("target")]).toEqual([[3, 0], [5]]);
    },
  );
});

describe("the triggering attack", () => {
  const SWINGS = { tactics: [{ use: "sword" }] };
  const answer = (action, trigger, ...lines) => [action, `Trigger: ${trigger}`, ...lines];

  it("deals extra damage in the same blow", () => {
    const lines = answer(
      "Free Action Self",
      "You hit an enemy.",
      "Effect: The target takes 2[W] extra damage from the triggering attack.",
    );
    expect(playing(lines, [10, 9, 16], { own: SWINGS }).damage("target")).toEqual([25]);
  });

  it("is followed by damage, hit or miss", () => {
    const lines = answer(
      "Free Action Self",
      "You make an attack",
      "Effect: Whether or not you hit, you deal an extra 7 damage.",
    );
    expect(playing(lines, [1], { own: SWINGS }).damage("target")).toEqual([7]);
  });

  it("is rolled again", () => {
    const lines = answer(
      "Immediate Interrupt Close burst 5",
      "An ally misses with an attack",
      "Target: The triggering ally",
      "Effect: The target rerolls the attack.",
    );
    expect(playing(lines, [2, 15], withOthers({ ally: clubbing() })).damage("target")).toEqual([10]);
  });

  it("becomes a crit", () => {
    const lines = answer(
      "Immediate Reaction Close burst 5",
      "An ally hits with an attack",
      "Target: The triggering ally",
      "Effect: The triggering hit becomes a critical hit.",
    );
    const ally = { ...clubbing(), powers: { club: { attack: "+0 vs ac", hit: "2d6" } } };
    expect(playing(lines, [15], withOthers({ ally })).damage("target")).toEqual([12]);
    const own = { tactics: [{ use: "total-defense" }, "auto"], resources: { "action-points": 0 } };
    const chosen = playing(lines, [15], { usage: "At-Will ✦ Martial", own, ...withOthers({ ally }) });
    expect(chosen.damage("target")).toEqual([12]);
  });

  it.each([
    [[15, 10], []],
    [[15, 1], [5]],
  ])("misses or is halved, as the answer hits or misses (%j)", (rolls, damage) => {
    const lines = answer(
      "Immediate Interrupt Melee weapon",
      "You are hit by an attack",
      ATTACK,
      "Hit: 3 damage, and the triggering attack misses.",
      "Miss: The triggering attack deals half damage.",
    );
    expect(playing(lines, rolls, { target: clubbing() }).damage("attacker")).toEqual(damage);
  });
});

describe("a basic attack that a power calls for", () => {
  it.each([
    [
      "Make a basic melee attack. If you hit, the target is dazed until the end of your next turn.",
      1 + 4,
      12,
      ["dazed"],
    ],
    ["Make a ranged basic attack.", 1 + 3, 13, []],
  ])("%s", (effect, bonus, most, gains) => {
    const fight = playing(["Standard Action Self", `Effect: ${effect}`], [20]);
    expect([fight.rolls("attack")[0].bonus, fight.damage("target"), fight.gains("target")]).toEqual([
      bonus,
      [most],
      gains,
    ]);
  });

  it("is an ally's, with its bonus", () => {
    const lines = [
      "Standard Action Close burst 5",
      "Target: One ally",
      "Effect: The target makes a melee basic attack, and adds your Wisdom modifier to the damage roll.",
    ];
    const ally = { weapons: { flail: { damage: "1d12" } } };
    expect(playing(lines, [20], withOthers({ ally })).damage("target")).toEqual([12 + 6]);
  });

  it("adds the dice of the ally's weapon", () => {
    const effect = "Effect: The target can make a basic attack. If the attack hits, it deals an extra 2[W] damage.";
    const ally = { weapons: { flail: { damage: "1d12" } } };
    const fight = playing(
      ["Standard Action Close burst 5", "Target: One ally", effect],
      [15, 12, 24],
      withOthers({ ally }),
    );
    expect(fight.damage("target")).toEqual([36]);
  });

  it("rewards the ally by the user's ability", () => {
    const effect =
      "Effect: The target makes a basic attack. On a hit, the ally gains temporary hit points equal to your Wisdom modifier.";
    const more = withOthers({ ally: { ...clubbing(), tactics: [] } });
    const fight = playing(["Standard Action Close burst 5", "Target: One ally", effect], [15], more);
    expect(fight.notes("ally")).toEqual(["has 6 temporary hit points"]);
  });

  it.each([undefined, "HT.\n.AS"])("is an ally's, against the power's target (%j)", (map) => {
    const lines = [
      MELEE,
      ATTACK,
      "Hit: 5 damage, and one ally within 5 squares of you can make a melee basic attack against the target.",
    ];
    const own = { tactics: [{ use: "trick", target: "strongest enemy" }] };
    const fight = playing(lines, [10, 15], {
      own,
      ...withOthers({ ally: { ...clubbing(), tactics: [] }, second: { hp: 50 } }, map),
    });
    expect([fight.damage("target"), fight.damage("second")]).toEqual([[5, 10], []]);
  });
});

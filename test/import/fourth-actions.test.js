// Printed 4e powers that give, repeat or stop attacks, and what they require.
import { describe, expect, it } from "vitest";
import { duel, watch } from "../support/battle.js";
import { ATTACK, clubbing, MELEE, playing, printed, withOthers } from "./printed-power.js";

const hitting = (hit, ...more) => [MELEE, ATTACK, `Hit: ${hit}`, ...more];
const ALLY = { powers: clubbing().powers };
const bonuses = (fight) => fight.rolls("attack").map(({ bonus }) => bonus);

describe("a power that requires combat advantage", () => {
  const needing = (range) => [
    `Standard Action ${range}`,
    "Requirement: You must have combat advantage against the target.",
    ATTACK,
    "Hit: 5 damage.",
  ];
  const prone = { target: { conditions: ["prone"] } };

  it("has it against the prone in melee alone", () => {
    expect(playing(needing("Melee weapon"), []).damage("target")).toEqual([]);
    expect(playing(needing("Melee weapon"), [10], prone).damage("target")).toEqual([5]);
    expect(playing(needing("Ranged 10"), [], prone).damage("target")).toEqual([]);
  });

  it("has it with a flanking ally", () => {
    expect(playing(needing("Melee weapon"), [10], withOthers({ ally: {} }, "HTA")).damage("target")).toEqual([5]);
    expect(playing(needing("Melee weapon"), [], withOthers({ ally: {} }, "HT..A")).damage("target")).toEqual([]);
  });
});

describe("what a power asks of its target", () => {
  const hurting = { tactics: [{ use: "sword", if: "round = 1" }, { use: "trick" }] };

  it.each([
    ["Requirement: You and the target have not been damaged this encounter."],
    ["Target: One creature that you have not damaged this encounter"],
  ])("%s", (line) => {
    const lines = ["Standard Action Melee weapon", line, ATTACK, "Hit: 5 damage."];
    expect(playing(lines, [10]).uses("attacker")).toEqual(["trick"]);
    expect(playing(lines, [10, 6], { own: hurting, maxRounds: 2 }).uses("attacker")).toEqual(["sword"]);
  });

  it("spares those who are too near", () => {
    const lines = [
      "Standard Action Close burst 5",
      "Target: One enemy not within 2 squares of you",
      ATTACK,
      "Hit: 5 damage.",
    ];
    const fight = playing(lines, [10], withOthers({ far: {} }, "HT..F"));
    expect([fight.damage("target"), fight.damage("far")]).toEqual([[], [5]]);
  });
});

describe("an ally's attack", () => {
  const ordering = (deed) => ["Standard Action Close burst 10", "Target: One ally", `Effect: The target can ${deed}.`];

  it("is a charge if its enemy is far", () => {
    const lines = ordering("make a melee basic attack or charge");
    const far = playing(lines, [10], withOthers({ ally: ALLY }, "HA...T"));
    expect([far.at("ally"), bonuses(far), far.damage("target")]).toEqual([[4, 0], [1], [10]]);
    expect(bonuses(playing(lines, [10], withOthers({ ally: ALLY }, "HAT")))).toEqual([0]);
  });

  it("is a charge at the power's target", () => {
    const lines = hitting("5 damage, and one ally can charge the target.");
    const map = "O..A....TH";
    const fight = playing(lines, [10, 10], withOthers({ ally: ALLY, other: {} }, map));
    expect([fight.damage("target"), fight.damage("other")]).toEqual([[5, 10], []]);
  });

  it("gives way to a surge for one who is bloodied", () => {
    const lines = ordering("either spend a healing surge or make a melee basic attack");
    expect(playing(lines, [10], withOthers({ ally: ALLY })).damage("target")).toEqual([10]);
    const wound = { action: "none", trigger: "start of combat", range: "personal", effect: { lose: 400 } };
    const fight = playing(lines, [], withOthers({ ally: { powers: { ...ALLY.powers, wound } } }));
    expect([fight.hp("ally"), fight.damage("target")]).toEqual([200 + 150, []]);
  });

  it("comes once as a pushed enemy passes", () => {
    const lines = hitting(
      "5 damage, and the target is pushed 6 squares. Each ally that the target passes during the push can make a melee basic attack against it.",
    );
    const map = "HT.......\n####A####";
    const fight = playing(lines, [10, 10], withOthers({ ally: ALLY }, map));
    expect([fight.damage("target"), fight.at("target")]).toEqual([
      [5, 10],
      [7, 0],
    ]);
    const away = playing(lines, [10], withOthers({ ally: ALLY }, "A.HT......."));
    expect(away.damage("target")).toEqual([5]);
  });

  const axeman = { weapons: { axe: { damage: "1d12" } }, tactics: [{ use: "axe" }] };

  it("gains its own weapon's dice on its next hit", () => {
    const lines = [
      "Standard Action Ranged 10",
      "Target: One ally",
      "Effect: The target gains a 2[W] damage bonus to its next hit.",
    ];
    const fight = playing(lines, [1, 15, 3, 24, 15, 4], { maxRounds: 3, ...withOthers({ ally: axeman }) });
    expect(fight.damage("target")).toEqual([27, 4]);
  });

  it("gains its own weapon's dice on the hit that set the power off", () => {
    const lines = [
      "Immediate Reaction Ranged 10",
      "Trigger: An ally hits with an attack",
      "Target: The triggering ally",
      "Effect: The triggering attack deals 2[W] extra damage.",
    ];
    const own = { initiative: -500 };
    const fight = playing(lines, [15, 3, 24, 15, 4], { own, maxRounds: 2, ...withOthers({ ally: axeman }) });
    expect(fight.damage("target")).toEqual([27, 4]);
  });
});

describe("an answer to an enemy", () => {
  it("makes it lose its power, for a surge each time", () => {
    const lines = [
      "Immediate Interrupt Ranged 10",
      "Trigger: An enemy uses a power",
      "Attack: Wisdom vs. Will",
      "Hit: The triggering power is lost.",
      "Special: Spend a healing surge as part of this power, but regain no hit points; instead, you regain the use of this power.",
    ];
    const own = { resources: { surges: 2 } };
    const fight = playing(lines, [15, 1, 19, 19], { own, target: clubbing(), maxRounds: 3 });
    expect([fight.uses("attacker"), fight.damage("attacker")]).toEqual([
      ["trick", "trick"],
      [10, 10],
    ]);
  });

  it("follows a save against ongoing damage of its type", () => {
    const lines = [
      "Immediate Reaction Ranged 10",
      "Trigger: An enemy succeeds on a saving throw against ongoing fire damage",
      "Attack: Wisdom vs. Will",
      "Hit: 7 damage.",
    ];
    const suffering = (type) => ({
      target: {
        powers: {
          suffer: { action: "none", trigger: "start of combat", range: "personal", effect: { ongoing: `2 ${type}` } },
        },
      },
    });
    expect(playing(lines, [15, 15], suffering("fire")).damage("target")).toEqual([2, 7]);
    expect(playing(lines, [15], suffering("cold")).damage("target")).toEqual([2]);
    expect(playing(lines, [2], suffering("fire")).damage("target")).toEqual([2]);
  });
});

describe("words under another label", () => {
  it("counts the attacks that a Hit line opens with", () => {
    expect(playing(hitting("Two attacks. 5 damage."), [10, 10]).damage("target")).toEqual([5, 5]);
  });

  it("takes an Effect of half damage for the Miss", () => {
    const lines = hitting("8 damage.", "Effect: Half damage.");
    expect([10, 1].map((roll) => playing(lines, [roll]).damage("target"))).toEqual([[8], [4]]);
  });
});

it("keeps a reliable power with options until it hits", () => {
  const lines = hitting("5 damage, and the target is either dazed or slowed (save ends).");
  const usage = "Daily ✦ Martial, Reliable";
  expect(Object.keys(printed(lines, usage).powers)).toEqual(["trick", "trick-option-2"]);
  const own = { powers: ["trick", "trick-option-2"], tactics: [{ use: "trick" }, { use: "trick-option-2" }] };
  expect(playing(lines, [1, 10, 15], { usage, own, maxRounds: 3 }).uses("attacker")).toEqual(["trick", "trick"]);
});

describe("a use that comes back", () => {
  const usage = "Daily ✦ Martial";

  it("does so with a kill, and not otherwise", () => {
    const lines = hitting(
      "5 damage. If this attack reduces the target to 0 hit points, you regain the use of this power.",
    );
    const fight = playing(lines, [10, 10], { usage, maxRounds: 4, target: { hp: 5 }, ...withOthers({ other: {} }) });
    expect([fight.damage("target"), fight.damage("other")]).toEqual([[5], [5]]);
  });

  it("does so with a miss", () => {
    const lines = hitting("5 damage.", "Miss: You do not expend this power.");
    expect(playing(lines, [1, 10], { usage, maxRounds: 4 }).damage("target")).toEqual([5]);
  });

  it("does so after every second fight", () => {
    const lines = hitting("5 damage.", "Special: When you complete a streak, you recover the use of this power.");
    const { powers } = printed(lines, usage);
    const hero = { hero: true, weapons: { sword: { damage: "1d8" } } };
    const attacks = (fights) => {
      const encounters = Array.from({ length: fights }, () => ({ sides: { b: { target: 1 } }, rest: "short" }));
      const scenario = duel("4e", hero, {}, { powers, sides: { a: { attacker: 1 } }, encounters });
      Object.assign(scenario.creatures.attacker, { powers: ["trick"], tactics: [{ use: "trick" }] });
      return watch(scenario).rolls("attack").length;
    };
    expect([1, 2, 3, 4, 5].map(attacks)).toEqual([1, 1, 2, 2, 3]);
  });
});

describe("a line about the power's own attack", () => {
  const axe = { weapons: { axe: { damage: "1d8", keywords: ["axe"] } } };

  it("adds damage with the right weapon", () => {
    const lines = hitting(
      "5 damage.",
      "Weapon: If you are wielding an axe, the attack deals extra damage equal to your Constitution modifier.",
    );
    expect([{}, axe].map((own) => playing(lines, [10], { own }).damage("target"))).toEqual([[5], [7]]);
  });

  it("adds to the roll in the right state", () => {
    const lines = hitting("5 damage.", "Special: If the target is slowed, you gain a +3 bonus to the attack roll.");
    expect([[], ["slowed"]].flatMap((conditions) => bonuses(playing(lines, [10], { target: { conditions } })))).toEqual(
      [5, 8],
    );
  });

  it("widens the crit range", () => {
    const lines = hitting("1d6 damage.", "Special: This power scores a critical hit on a roll of 19 or 20.");
    expect(playing(lines, [19]).damage("target")).toEqual([6]);
  });
});

describe("a hero's charge", () => {
  it("is an option of a power that allows it", () => {
    const lines = hitting(
      "5 damage.",
      "Special: When charging, you can use this power in place of a melee basic attack.",
    );
    const own = { powers: ["trick", "trick-option-2"], tactics: [{ use: "trick-option-2" }, { use: "trick" }] };
    expect(bonuses(playing(lines, [10], { own, ...withOthers({}, "H....T") }))).toEqual([6]);
    expect(bonuses(playing(lines, [10], { own }))).toEqual([5]);
  });

  it("has what its hit adds", () => {
    const lines = [
      "Standard Action Melee weapon",
      "Effect: Charge an enemy. If the attack hits, the target is knocked prone.",
    ];
    const fight = playing(lines, [10, 7], withOthers({}, "H....T"));
    expect([bonuses(fight), fight.gains("target"), fight.at("attacker")]).toEqual([[6], ["prone"], [4, 0]]);
  });
});

describe("further attacks", () => {
  it("turns the target on its ally", () => {
    const lines = hitting("5 damage, and the target makes a basic attack against a creature of your choice.");
    const fight = playing(lines, [10, 10], { target: ALLY, ...withOthers({ other: {} }) });
    expect([fight.damage("other"), fight.damage("attacker")]).toEqual([[10], []]);
  });

  it("gives a basic attack its bonus", () => {
    const lines = ["Standard Action Melee weapon", "Effect: Make a basic attack with a +2 bonus to the attack roll."];
    expect(bonuses(playing(lines, [1]))).toEqual([7]);
  });

  it("shifts what is left of its move", () => {
    const lines = hitting(
      "5 damage.",
      "Special: Move up to your speed before the attack. If you moved less than your speed before the attack, you can shift up to the difference after the attack.",
    );
    // It walks 2 of its 6 squares, and has 4 left for the next enemy.
    const fight = playing(lines, [10], { target: { hp: 5 }, ...withOthers({ other: {} }, "H..T........O") });
    expect([fight.damage("target"), fight.at("attacker")]).toEqual([[5], [2 + 4, 0]]);
  });

  it("aims a burst at the triggering enemy alone", () => {
    const lines = [
      "Immediate Reaction Close burst 10",
      "Trigger: An enemy hits you",
      "Target: The triggering enemy",
      "Effect: The target takes 3 damage.",
    ];
    const fight = playing(lines, [19], { target: { hp: 900, ...clubbing() }, ...withOthers({ other: {} }) });
    expect([fight.damage("target"), fight.damage("other")]).toEqual([[3], []]);
  });

  it("shields the ally that set it off, after a shift and a roll", () => {
    const lines = [
      "Immediate Interrupt Melee weapon",
      "Trigger: An ally is the target of an attack",
      ATTACK,
      "Hit: 5 damage, and the triggering attack misses.",
      "Miss: If the triggering attack hits, it deals half damage.",
      "Special: Before your attack, shift 2 squares.",
    ];
    const more = { target: clubbing(), ...withOthers({ ally: { hp: 100 } }) };
    expect(playing(lines, [1, 19], more).damage("ally")).toEqual([5]);
    expect(playing(lines, [19], more).damage("ally")).toEqual([]);
    const wound = { action: "none", trigger: "start of combat", range: "personal", effect: { lose: 50 } };
    const hurt = { ...more, ...withOthers({ ally: { hp: 100, powers: { wound } } }) };
    const healing = [...lines, "Effect: The ally in question can spend a healing surge."];
    expect(playing(healing, [19], hurt).hp("ally")).toBe(50 + 25);
  });
});

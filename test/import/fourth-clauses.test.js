// What the sentences of a hero's power do, each in a small battle.
import { describe, expect, it } from "vitest";
import { readFourthPowers } from "../../src/import/fourth/powers.js";
import { duel, play } from "../support/battle.js";
import { fourth, striker, using } from "./support.js";

const NEXT = "until the end of your next turn";

function read(lines, keywords = "Martial") {
  const head = lines.startsWith("Personal") ? "" : "Melee 1\nTarget: One creature\nAttack: Strength vs. AC\n";
  return readFourthPowers(`Trick Fighter Attack 1\nEncounter ✦ ${keywords}\nStandard Action ${head}${lines}`);
}

/** The hero uses the power once, and then jabs at +0. Its Wisdom modifier is +3, and its surge heals 125. */
function fight(lines, rolls, { own = {}, target = {}, ally, other, keywords, ...more } = {}) {
  const { powers, skipped } = read(lines, keywords);
  expect([skipped, powers.trick?.unmodelled]).toEqual([[], undefined]);
  const hero = {
    abilities: { wis: 16 },
    powers: ["trick", "jab"],
    tactics: [{ use: "trick" }, { use: "jab", if: "round > 1" }],
    ...own,
  };
  const idle = { hp: 600, ac: 10, tactics: [] };
  const scenario = duel("4e", { tactics: [] }, target, {
    powers: { ...powers, jab: { attack: "+0", hit: "1d4" } },
    sides: { a: { attacker: 1, ...(ally && { ally: 1 }) }, b: { target: 1, ...(other && { other: 1 }) } },
    creatures: { ally: { ...idle, initiative: 50, ...ally }, other: { ...idle, initiative: -100, ...other } },
    ...more,
  });
  Object.assign(scenario.creatures.attacker, hero);
  return play(scenario, rolls);
}

const bonuses = (log) => log.rolls("attack").map(({ bonus }) => bonus);
const isRead = (lines) => {
  const { powers } = read(lines);
  return powers.trick !== undefined && !powers.trick.unmodelled;
};
const at = (whom, hit = 1) => ({ ...striker(hit), tactics: [{ use: "blow", target: whom }] });

describe("a hero's bonuses and penalties", () => {
  it("equal a modifier, and hold only against the hero", () => {
    const text = `Hit: 1 damage.\nEffect: The target takes a penalty to attack rolls against you equal to your Wisdom modifier ${NEXT}.`;
    const against = (whom) => bonuses(fight(text, [10, 2], { target: at(whom), ally: {} }))[1];
    expect([against("weakest enemy"), against("strongest enemy")]).toEqual([-3, 0]);
  });

  it("are no penalty when the modifier is below 0", () => {
    const text = "Hit: The target takes a penalty to attack rolls equal to your Wisdom modifier (save ends).";
    expect(bonuses(fight(text, [10, 2, 2], { target: striker(1), own: { abilities: { wis: 6 } } }))).toEqual([0, 0]);
  });

  it("hold against the target alone, and end on time", () => {
    const text = `Hit: Each ally within 5 squares of you gains a +2 power bonus to attack rolls against the target ${NEXT}.`;
    const ally = (whom) => bonuses(fight(text, [10, 2, 2, 2], { ally: at(whom), other: {}, maxRounds: 2 }));
    expect([ally("weakest enemy"), ally("strongest enemy")]).toEqual([
      [0, 2, 0, 0],
      [0, 0, 0, 0],
    ]);
  });

  it("last until the target saves, though the hero bears them", () => {
    const text = "Hit: You gain a +2 bonus to attack rolls against the target (save ends).";
    expect(bonuses(fight(text, [10, 2, 2, 15, 2], { maxRounds: 3 }))).toEqual([0, 2, 0]);
  });

  it("are used up by the next attack", () => {
    const text = "Hit: You gain a +4 bonus to your next attack and damage roll.";
    const log = fight(text, [10, 10, 1, 10, 1], { maxRounds: 3 });
    expect([bonuses(log), log.damage("target")]).toEqual([
      [0, 4, 0],
      [5, 1],
    ]);
  });

  it("go to an ally's next attack against the target", () => {
    const text = `Hit: One ally gains a +2 bonus to his or her next attack roll against the target before the end of your next turn.`;
    const ally = { powers: { blow: { attack: "+0", hit: 1, times: 2 } }, tactics: [{ use: "blow" }] };
    expect(bonuses(fight(text, [10, 2, 2], { ally }))).toEqual([0, 2, 0]);
  });

  it("go to all who attack the target", () => {
    const text = `Hit: Attacks against the target add your Wisdom modifier to attack and damage rolls ${NEXT}.`;
    const log = fight(text, [10, 7], { ally: striker(1) });
    expect([bonuses(log), log.damage("target")]).toEqual([[0, 3], [4]]);
  });

  it("conceal the hero from the target and no other", () => {
    const text = `Hit: You have concealment against the target ${NEXT}.`;
    expect(bonuses(fight(text, [10, 2, 2], { target: striker(1), other: striker(1) }))).toEqual([0, -2, 0]);
  });

  it("resist by an amount of the hero's", () => {
    const text = `Hit: You gain resistance to all damage equal to 1 + your Wisdom modifier ${NEXT}.`;
    expect(fight(text, [10, 10], { target: striker(9) }).damage("attacker")).toEqual([5]);
  });
});

describe("a hero's healing", () => {
  const text =
    "Hit: 1 damage.\nEffect: Allies within 5 can spend a recovery to heal their recovery value plus your Wisdom modifier.";
  const healed = (surges) => {
    const target = { ...at("strongest enemy", 300), initiative: 200 };
    return fight(text, [10, 10], { target, ally: { resources: { surges } } }).hp("ally");
  };

  it("is the ally's surge and the hero's modifier, and nothing without a surge", () => {
    expect([healed(1), healed(0)]).toEqual([300 + 150 + 3, 300]);
  });

  it("goes on in a stance", () => {
    const stance = "Personal\nEffect: You gain regeneration 4.";
    const own = { tactics: [{ use: "trick" }] };
    expect(fight(stance, [10, 2], { keywords: "Stance", own, target: striker(20), maxRounds: 2 }).hp("attacker")).toBe(
      484,
    );
  });
});

describe("a rider", () => {
  const twice = { powers: { blow: { attack: "+0", hit: 1, times: 2 } }, tactics: [{ use: "blow" }] };
  const hurts = (rider, rolls, options) => fight(`Hit: 1 damage. ${rider}`, rolls, options).damage("target");

  it("answers each time, or only the first", () => {
    const each = `Until the end of your next turn, whenever the target attacks, it takes 2 + your Wisdom modifier damage.`;
    const once = "If the target attacks before the end of your next turn, it takes 5 damage.";
    expect([each, once].map((text) => hurts(text, [10, 2, 2], { target: twice }))).toEqual([
      [1, 5, 5],
      [1, 5],
    ]);
  });

  it("does not answer another enemy", () => {
    const log = fight("Hit: Whenever the target attacks, it takes 5 damage (save ends).", [10, 2, 2], {
      other: striker(1),
    });
    expect([log.damage("target"), log.damage("other")]).toEqual([[], []]);
  });

  it("hurts the target for hitting an ally, until it saves", () => {
    const text = "Whenever the target hits an ally, it takes 5 damage (save ends).";
    const options = (whom) => ({ target: at(whom), ally: {}, own: { tactics: [{ use: "trick" }] }, maxRounds: 2 });
    expect(hurts(text, [10, 10, 15, 10], options("strongest enemy"))).toEqual([1, 5]);
    expect(hurts(text, [10, 10, 15, 10], options("weakest enemy"))).toEqual([1]);
  });

  it("adds to the blow of the next ally who hits", () => {
    const text = "The next time an ally hits the target, the target takes 6 extra damage.";
    expect(hurts(text, [10, 10, 10], { ally: twice })).toEqual([1, 7, 1]);
  });

  it("rewards the first ally to hit", () => {
    const text = "Hit: The first ally to hit the target gains 7 temporary hit points.";
    const log = fight(text, [10, 10, 10], { ally: striker(1), target: at("strongest enemy", 10) });
    expect(log.hp("ally")).toBe(597);
  });

  it("makes a stance hurt those who start their turn nearby", () => {
    const text = "Personal\nEffect: Any enemy that starts its turn adjacent to you takes 4 damage.";
    const started = (apart) => fight(text, [], { keywords: "Stance", map: { apart } }).damage("target");
    expect([started(1), started(4)]).toEqual([[4], []]);
  });

  it("comes on each of the hero's turns", () => {
    const text =
      "Personal\nEffect: Until the end of the encounter, at the start of each of your turns, you take 2 damage.";
    expect(fight(text, [], { own: { tactics: [{ use: "trick" }] }, maxRounds: 3 }).damage("attacker")).toEqual([2, 2]);
  });

  it("may be a secondary attack", () => {
    const text =
      "The next time the target attacks you, you can make a secondary attack against it as an immediate reaction.\nSecondary Attack: Strength vs. AC\nHit: 8 damage.";
    expect(hurts(text, [10, 2, 10, 2], { target: twice })).toEqual([1, 8]);
  });

  it("may follow what it does", () => {
    const text = "The target takes 5 damage each time it attacks (save ends).";
    expect(hurts(text, [10, 2, 2, 2], { target: twice })).toEqual([1, 5, 5]);
  });

  it("answers a move", () => {
    const text = "If the target moves before the start of your next turn, it takes 5 damage.";
    const target = { tactics: [{ use: "shift" }] };
    expect(hurts(text, [10], { target, map: { apart: 1 } })).toEqual([1, 5]);
  });

  it("is a monster's too", () => {
    const text =
      "+9 vs AC; 3 damage. Whenever the target misses with an attack, it takes 4 psychic damage (save ends).";
    const monster = fourth(`† Trick (standard, at-will)\n${text}`);
    expect(using("4e", monster, "trick", [10, 2, 2], { target: striker(1) }).damage("target")).toEqual([3, 4]);
  });
});

describe("a hero's choice", () => {
  const text = `Hit: 1 damage, and the target is either dazed or weakened ${NEXT}.`;
  const gains = (...uses) => {
    const own = { powers: ["trick", "trick-option-2"], tactics: uses.map((use) => ({ use })) };
    return fight(text, [10], { own, maxRounds: 2 }).gains("target");
  };

  it("is a power for each option, with one use among them", () => {
    expect([gains("trick", "trick-option-2"), gains("trick-option-2", "trick")]).toEqual([["dazed"], ["weakened"]]);
  });

  it("may be a list", () => {
    const { powers } = read(
      "Hit: Choose one of the following:\n● You push the target 2.\n● You gain 4 temporary hit points.",
    );
    expect([powers.trick.hit, powers["trick-option-2"].hit]).toEqual([{ push: 2 }, { tempHp: 4, target: "self" }]);
  });
});

describe("a hero's other effects", () => {
  it("end early when the text says", () => {
    const text = `Hit: The target is stunned ${NEXT}. If the target takes any damage from you or your allies, the effect ends.`;
    const acts = (roll, ...more) =>
      fight(text, [10, roll, ...more], { ally: striker(1), target: striker(1) }).uses("target");
    expect([acts(2), acts(10, 2)]).toEqual([[], ["blow"]]);
  });

  it("keep the target from attacking, or from attacking the hero", () => {
    expect(fight(`Hit: The target cannot make attacks ${NEXT}.`, [10], { target: striker(1) }).uses("target")).toEqual(
      [],
    );
    const log = fight(`Hit: The target cannot attack you ${NEXT}.`, [10, 10], { target: striker(1), ally: {} });
    expect([log.damage("attacker"), log.damage("ally")]).toEqual([[], [1]]);
  });

  it("give momentum until the hero is hit", () => {
    const log = (roll) => fight("Hit: You gain momentum.", [10, roll], { target: striker(1) });
    expect([log(2).ends("attacker"), log(10).ends("attacker")]).toEqual([[], ["has-momentum"]]);
  });

  it("cost the target an action on its next turn", () => {
    const text = "Hit: The target loses its next standard action.";
    const own = { tactics: [{ use: "trick" }] };
    expect(fight(text, [10, 2], { own, target: striker(1), maxRounds: 2 }).uses("target")).toEqual(["blow"]);
  });

  it("let the target save against falling", () => {
    const gains = (roll) => fight("Hit: The target must save or fall prone.", [10, roll]).gains("target");
    expect([gains(9), gains(10)]).toEqual([["prone"], []]);
  });

  it("ask whether a push was stopped short", () => {
    const text = "Hit: The target is pushed 2 squares. If the target cannot be pushed 2 squares, it takes 6 damage.";
    const sides = { a: { attacker: { at: "a" } }, b: { target: { at: "c" } } };
    const hurt = (row, words = text) => fight(words, [10], { map: `######\n${row}\n######`, sides }).damage("target");
    expect([hurt("#ac..#"), hurt("#ac.##"), fight(text, [10]).damage("target")]).toEqual([[], [6], []]);
    const atAll = text.replace("pushed 2 squares,", "pushed,");
    expect([hurt("#ac.##", atAll), hurt("#ac###", atAll)]).toEqual([[], [6]]);
  });

  it("give an aura that follows the hero", () => {
    const text = `Personal\nEffect: You gain an aura 1 ${NEXT}. Any enemy that starts its turn in the aura takes 5 fire damage.`;
    const burns = (apart) => fight(text, [], { map: { apart }, own: { tactics: [{ use: "trick" }] }, maxRounds: 3 });
    expect([burns(1).damage("target"), burns(4).damage("target")]).toEqual([[5], []]);
  });

  it("grant a save with a bonus", () => {
    const text = "Hit: One ally can make a saving throw with a bonus equal to your Wisdom modifier.";
    const target = { ...at("strongest enemy", { apply: "dazed", until: "save ends" }), initiative: 200 };
    expect(fight(text, [10, 10, 7], { target, ally: {} }).ends("ally")).toContain("dazed");
    expect(fight(text, [10, 10, 6, 9], { target, ally: {} }).ends("ally")).not.toContain("dazed");
  });

  it("go to the hero and one ally", () => {
    const log = fight("Hit: You and one ally gain 3 temporary hit points.", [10, 10, 10], {
      ally: {},
      target: at("weakest enemy", 5),
      other: at("strongest enemy", 5),
    });
    expect([log.hp("attacker"), log.hp("ally")]).toEqual([498, 598]);
  });

  it("stay with the one ally who was picked", () => {
    const text = `Hit: One ally regains 200 hit points and gains a +2 bonus to AC ${NEXT}.`;
    const hurt = { hp: 300, ac: 10, tactics: [], initiative: -50 };
    const target = { ...striker(250, { range: "close burst 9", target: "each enemy", catches: 3 }), initiative: 200 };
    const sides = { a: { attacker: 1, ally: 1, second: 1 }, b: { target: 1 } };
    const creatures = { ally: hurt, second: { ...hurt, hp: 310 } };
    const log = fight(text, [10, 10, 10, 10], { target, sides, creatures });
    expect([log.hp("ally"), log.gains("ally").length, log.gains("second")]).toEqual([250, 1, []]);
  });

  it("reach the target and those beside it", () => {
    const sides = { a: { attacker: { at: "a" } }, b: { target: { at: "b" }, other: { at: "c" } } };
    const hurt = (row) => {
      const map = `######\n${row}\n######`;
      const log = fight("Hit: The target and each enemy adjacent to it take 4 damage.", [10], { map, sides });
      return [log.damage("target"), log.damage("other")];
    };
    expect([hurt("#abc.#"), hurt("#ab.c#")]).toEqual([
      [[4], [4]],
      [[4], []],
    ]);
  });

  it("let a distant ally spend a surge", () => {
    const sides = { a: { attacker: { at: "a" }, ally: { at: "b" } }, b: { target: { at: "c" } } };
    const target = { ...striker(300, { range: "ranged 9", provokes: false }), initiative: 200 };
    target.tactics[0].target = "strongest enemy";
    const healed = (more) => {
      const text = `Hit: Each ally within 5 can spend a healing surge${more}.`;
      return fight(text, [18, 10], { map: "#######\n#b..ac#\n#######", sides, target }).hp("ally");
    };
    expect([healed(""), healed(" and regain 4 extra hit points")]).toEqual([450, 454]);
  });

  it("are the hero's when they are commands", () => {
    expect(fight("Hit: 1 damage.\nEffect: Take 5 damage.", [10]).damage("attacker")).toEqual([5]);
  });

  it("reach allies beyond the power's own range", () => {
    const map = "#########\n#b..a.c.#\n#########".replace("b..a.c", "b..ac.");
    const sides = { a: { attacker: { at: "a" }, ally: { at: "b" } }, b: { target: { at: "c" } } };
    const gains = (far) =>
      fight(`Hit: Allies within ${far} gain concealment ${NEXT}.`, [10], { map, sides }).gains("ally").length;
    expect([gains(3), gains(2)]).toEqual([1, 0]);
  });

  it.each([
    "Hit: The target gains a +2 bonus to attack rolls until the end of the encounter.",
    "Hit: 1 damage, and you gain a +2 bonus to AC.",
    `Hit: You daze the target and each enemy adjacent to it ${NEXT}.`,
    "Hit: Until the end of the encounter, if the target is bloodied, it takes a -2 penalty to AC.",
    "Hit: 1 damage, and the target is dazed until you attack.",
    "Hit: 1 damage. Until the end of the encounter, you gain 5 temporary hit points.",
    "Hit: 1 damage, and you gain a +2 bonus to AC until the end of the target's next turn.",
    `Hit: You gain a +2 bonus to AC and a +1 bonus to attack rolls against the target ${NEXT}.`,
    "Hit: 1 damage. Whenever the target attacks, it takes 5 damage.",
    `Hit: The target is dazed and slowed ${NEXT}. If the target is hit, it is no longer dazed.`,
  ])("are left unread where they could be misread: %s", (text) => {
    expect(isRead(text)).toBe(false);
  });
});

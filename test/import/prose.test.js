import { describe, expect, it } from "vitest";
import { duel, expectNear, figures, play } from "../support/battle.js";
import { entry, fifth } from "./support.js";

const imported = (text, name = "Strike", section = "action") => fifth("Brute", entry(name, text, section));

/** The imported action against a target with AC 10 and no bonuses. */
function fight(text, rolls, { target = {}, use = "strike", name, rounds = 1, ...more } = {}) {
  const creature = imported(text, name);
  expect(creature.unmodelled).toBeUndefined();
  return play(duel("5e", { ...creature, tactics: [{ use }] }, target, { maxRounds: rounds, ...more }), rolls);
}

const OLD = "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage";
const NEW = "Melee Attack Roll: +4, reach 5 ft. Hit: 5 (1d6 + 2) Piercing damage";
const GAZE = "Wisdom Saving Throw: DC 12, one creature the brute can see within 30 feet.";
const REPEAT = "repeats the save at the end of each of its turns, ending the effect on itself on a success";
const PAIR = { sides: { a: { attacker: 1 }, b: { target: 1, friend: 1 } } };
const FRIEND = { hp: 900, ac: 10, initiative: 50, tactics: [{ use: "dodge" }] };

describe.each([OLD, NEW])("%s", (attack) => {
  it("hits on a 6 and adds its second type", () => {
    const text = `${attack} plus 2 (1d4) fire damage.`;
    expect(fight(text, [6, 8, 4], { target: { immune: ["fire"] } }).damage("target")).toEqual([8]);
    expect(fight(text, [5]).damage("target")).toEqual([]);
  });

  it("forces a save for half", () => {
    const text = `${attack}, and the target must make a DC 11 Constitution saving throw, taking 7 (2d6) poison damage on a failed save, or half as much damage on a successful one.`;
    expect(fight(text, [10, 3, 10, 9]).damage("target")).toEqual([3, 9]);
    expect(fight(text, [10, 3, 11, 9]).damage("target")).toEqual([3, 4]);
  });
});

it("keeps to size limits and kinds of creature", () => {
  const trip = `${NEW}. If the target is a Medium or smaller creature, it has the Prone condition.`;
  expect(fight(trip, [10, 3]).gains("target")).toEqual(["prone"]);
  expect(fight(trip, [10, 3], { target: { size: "large" } }).gains("target")).toEqual([]);
  const chill = `${OLD}. If the target is a creature other than an elf or undead, it must succeed on a DC 10 Constitution saving throw or be stunned for 1 minute.`;
  expect(fight(chill, [10, 3, 9]).gains("target")).toContain("stunned");
  expect(fight(chill, [10, 3], { target: { keywords: ["elf"] } }).gains("target")).toEqual([]);
});

it("ends what rides on a poison with the poison, and spares the immune", () => {
  const text = `${GAZE} Failure: The target has the Poisoned condition and ${REPEAT}. While Poisoned, the target has the Paralyzed condition.`;
  expect(fight(text, [11, 12]).ends("target")).toEqual(["poisoned", "paralyzed"]);
  expect(fight(text, [11], { target: { immune: ["poisoned"] } }).gains("target")).toEqual([]);
});

it("swaps the first effect for the second on a second failure", () => {
  const text = `${GAZE} First Failure: The target has the Restrained condition and repeats the save at the end of its next turn if it is still Restrained, ending the effect on itself on a success. Second Failure: The target has the Petrified condition instead of the Restrained condition.`;
  const log = fight(text, [2, 2]);
  expect([log.gains("target"), log.ends("target")]).toEqual([["restrained", "petrified"], ["restrained"]]);
  expect(fight(text, [2, 12]).gains("target")).toEqual(["restrained"]);
});

it("is worse on a failure by 5", () => {
  const text = `${GAZE} Failure: 1 Psychic damage. Failure by 5 or More: The target has the Blinded condition for 1 minute.`;
  expect(fight(text, [7]).gains("target")).toEqual(["blinded"]);
  expect(fight(text, [8]).gains("target")).toEqual([]);
});

it("is not used again on one who saved", () => {
  const text = `${GAZE} Failure: 3 Psychic damage. Success: The target is immune to this brute's Strike for 24 hours.`;
  expect(fight(text, [12], { rounds: 3 }).uses("attacker")).toEqual(["strike"]);
});

describe("grapples", () => {
  const HOLD = `${OLD}, and the target is grappled (escape DC 13). Until this grapple ends, the target is restrained`;

  it("frees the restrained, and stops its damage, on an escape at the printed DC", () => {
    const text = `${HOLD} and takes 2 acid damage at the start of each of its turns.`;
    const target = { tactics: [{ use: "escape" }] };
    expect(fight(text, [10, 3, 13, 2], { target, rounds: 2 }).damage("target")).toEqual([3, 2]);
    expect(fight(text, [10, 3, 13], { target }).ends("target")).toEqual(expect.arrayContaining(["restrained"]));
    expect(fight(text, [10, 3, 12], { target }).ends("target")).toEqual([]);
  });

  it.each([
    ["one", 1],
    ["two", 2],
  ])("holds no more than its %s claws can", (word, most) => {
    const text = `${NEW}. The target has the Grappled condition (escape DC 13) from one of ${word} claws, and it has the Restrained condition until the grapple ends.`;
    const tactics = [{ use: "strike", if: "not target.grappled" }];
    const sides = { a: { attacker: 1 }, b: { target: 3 } };
    const log = play(duel("5e", { ...imported(text), tactics }, {}, { maxRounds: 3, sides }), [10, 3, 10, 3, 10, 3]);
    for (const held of ["grappled", "restrained"])
      expect(log.gains().filter((effect) => effect === held)).toHaveLength(most);
  });
});

it("drains the maximum by the damage of the hit, and kills at 0", () => {
  const text = `${OLD}. The target must succeed on a DC 10 Constitution saving throw or its hit point maximum is reduced by an amount equal to the damage taken. The target dies if this effect reduces its hit point maximum to 0.`;
  const mend = { range: "personal", effect: { heal: 100 } };
  const target = { powers: { mend }, tactics: [{ use: "mend" }] };
  expect(fight(text, [10, 8, 9, 10, 5, 9], { target, rounds: 2 }).hp("target")).toBe(500 - 8 - 5);
  expect(fight(text, [10, 8, 10], { target }).hp("target")).toBe(500);
  const touch = `${NEW}, and the target's Hit Point maximum decreases by an amount equal to the damage taken. The target dies if this effect reduces its hit point maximum to 0.`;
  expect(fight(touch, [10, 8], { target: { hero: true, hp: 8 } }).notes("target")).toContain("dies");
});

it("lets a friend spend its action to wake a sleeper", () => {
  const text = `${GAZE} Failure: The target has the Unconscious condition for 1 minute. This effect ends for the target if it takes damage or a creature within 5 feet of it takes an action to wake it.`;
  const log = fight(text, [2], { ...PAIR, creatures: { friend: FRIEND } });
  expect(log.ends("target")).toContain("unconscious");
  expect(log.uses("friend")).toEqual([]);
  expect(fight(text, [12], { ...PAIR, creatures: { friend: FRIEND } }).uses("friend")).toEqual(["dodge"]);
});

it("leaves the slowed one attack", () => {
  const text = `${GAZE} Failure: The target can't make more than one attack on its turn. This effect lasts until the end of its next turn.`;
  const target = { powers: { jab: { attack: 100, hit: 1, times: 3 } }, tactics: [{ use: "jab" }] };
  expect(fight(text, [2, 10, 10, 10], { target }).damage("attacker")).toEqual([1]);
});

it("hampers only the saves that keep concentration", () => {
  const text = `${GAZE.replace("Wisdom", "Constitution")} Failure: 2 Poison damage, and the target has Disadvantage on saving throws to maintain Concentration for 1 minute.`;
  const focus = { usage: "encounter", range: "personal", effect: { apply: "half-cover", until: "concentration" } };
  const target = { powers: { focus }, tactics: [{ use: "focus" }] };
  const { text: replay } = fight(text, [2, 2, 15], { target, rounds: 2 });
  expect(replay.split("\n").filter((line) => /roll: disadvantage/.test(line))).toHaveLength(1);
});

it("shares one recharge between two breaths", () => {
  const cone = (type) =>
    `The brute exhales ${type} in a 15-foot cone. Each creature in that area must succeed on a DC 30 Dexterity saving throw or take 9 ${type} damage.`;
  const text = `The brute uses one of the following breath weapons.\nHot Breath. ${cone("fire")}\nIcy Breath. ${cone("cold")}`;
  const tactics = [{ use: "hot-breath", if: "round = 1" }, { use: "icy-breath" }];
  const attacker = { ...imported(text, "Breaths (Recharge 5–6)"), tactics };
  const scenario = duel("5e", attacker, { hp: 10 }, { maxRounds: 2 });
  expectNear(figures(scenario, 3000).sides.a.win, 1 / 3);
});

it("leaves stable and paralysed one whom its poison drops", () => {
  const text = `${OLD}, and the target must succeed on a DC 11 Constitution saving throw or take 6 poison damage. If the poison damage reduces the target to 0 hit points, the target is stable but poisoned for 1 hour, even after regaining hit points, and is paralyzed while poisoned in this way.`;
  const more = { ...PAIR, creatures: { friend: FRIEND } };
  expect(fight(text, [10, 3, 2], { ...more, target: { hero: true, hp: 8 } }).gains("target")).toContain("paralyzed");
  expect(fight(text, [10, 3, 2], more).gains("target")).toEqual([]);
});

describe("what is not understood", () => {
  it("stays word for word, while the blow's damage is kept", () => {
    const { powers, unmodelled } = imported(`${NEW}, and the target turns into a newt. It has the Prone condition.`);
    expect(powers.strike.hit).toBe("1d6+2 piercing");
    expect(unmodelled).toEqual([
      "Strike: Hit: 5 (1d6 + 2) Piercing damage, and the target turns into a newt.",
      "Strike: It has the Prone condition.",
    ]);
  });

  it("takes with it a condition whose end it may have held", () => {
    const { powers, unmodelled } = imported(
      `${NEW}. The target has the Stunned condition. This ends when a bell rings.`,
    );
    expect(powers.strike.hit).toBe("1d6+2 piercing");
    expect(unmodelled).toHaveLength(2);
  });

  it("never makes an action of a trait or of a reaction with no trigger", () => {
    for (const section of ["trait", "reaction"])
      expect(imported(`${GAZE} Failure: 3 Psychic damage.`, "Stare", section).powers).toBeUndefined();
  });
});

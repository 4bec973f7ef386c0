import { describe, expect, it } from "vitest";
import { assemble } from "../../src/import/assemble.js";
import { readFourthMonsters } from "../../src/import/fourth/monsters.js";
import { duel, play } from "../support/battle.js";

function trick(text, rolls, target = {}, more = {}) {
  const { blocks } = readFourthMonsters(`Mire Witch Level 4 Controller
Medium fey humanoid XP 175
Initiative +100
HP 500; Bloodied 250
AC 17; Fortitude 14, Reflex 16, Will 13
Speed 6
Trick (standard; at-will)
${text}`);
  const { creature } = assemble(blocks[0]);
  expect(JSON.stringify(creature)).not.toContain("unmodelled");
  return play(duel("4e", { ...creature, tactics: [{ use: "trick" }] }, target, more), rolls);
}

const clubber = { powers: { club: { attack: "+5 vs ac", hit: 7 } }, tactics: [{ use: "club" }] };
const withFriend = (friend, maxRounds = 1) => ({
  maxRounds,
  sides: { a: { attacker: 1 }, b: { target: 1, friend: 1 } },
  creatures: { friend: { hp: 600, ac: 10, initiative: -100, tactics: [], ...friend } },
});

it("makes a monster's sustained secondary attack only by sustaining", () => {
  const text =
    "+9 vs. AC; 5 damage.\nSustain Minor: The witch makes a secondary attack.\nSecondary Attack: +9 vs. Will; 3 damage.";
  expect(trick(text, [10, 10, 10], {}, { maxRounds: 2 }).damage("target")).toEqual([5, 3, 5]);
});

describe("4e powers that bend a mind or bide their time", () => {
  const CHARM = "Ranged 10; +9 vs. Will; the target is controlled (save ends).";

  it("turns a dominated creature's one attack on its ally, until it saves", () => {
    const fight = trick(CHARM, [10, 10, 10, 1, 15], clubber, withFriend({}, 2));
    expect(fight.damage("friend")).toEqual([7]);
    expect(fight.damage("attacker")).toEqual([7]);
  });

  it("costs a lone dominated creature its turn", () => {
    expect(trick(CHARM, [10, 2], clubber).uses("target")).not.toContain("club");
  });

  it.each([
    ["A.TF", [10, 10, 2], [7]],
    ["A.T..F", [10, 2], []],
  ])("on a map, attacks only an ally in reach (%s)", (map, rolls, damage) => {
    const sides = { a: { attacker: { at: "A" } }, b: { target: { at: "T" }, friend: { at: "F" } } };
    const fight = trick(CHARM, rolls, clubber, { ...withFriend({}), map, sides });
    expect(fight.damage("friend")).toEqual(damage);
    expect(fight.damage("attacker")).toEqual([]);
  });

  const DOZE =
    "+9 vs. Will; the target is slowed (save ends). If the target is already slowed, it falls asleep until roused.";

  it("puts only an already slowed target to sleep", () => {
    expect(trick(DOZE, [10, 2]).gains("target")).toEqual(["slowed"]);
    expect(trick(DOZE, [10, 2, 10, 2], {}, { maxRounds: 2 }).gains("target")).toContain("unconscious");
  });

  it("lets a friend give up its attack to rouse the sleeper", () => {
    const fight = trick(DOZE, [10, 2, 1, 10, 2], {}, withFriend(clubber, 2));
    expect(fight.ends("target")).toContain("unconscious");
    expect(fight.uses("friend")).toEqual(["club"]);
  });

  it("raises ongoing damage with each hit, and starts again after a save", () => {
    const text =
      "+9 vs. Reflex; the target takes ongoing 5 fire damage (save ends). If it is already taking ongoing fire damage, that damage increases by 3.";
    const fight = trick(text, [10, 2, 10, 2, 10, 15, 10, 2], {}, { maxRounds: 4 });
    expect(fight.damage("target")).toEqual([5, 8, 11, 5]);
  });

  it("makes a delayed secondary attack once, on the next turn", () => {
    const text = `+9 vs. AC; 4 damage. On the witch's next turn, make a secondary attack against the target.
Secondary Attack: +9 vs. Will; the target takes 10 necrotic damage; on a miss, the target takes half damage.`;
    expect(trick(text, [10, 10, 1, 1], {}, { maxRounds: 3 }).damage("target")).toEqual([4, 10]);
  });

  it("makes a disarmed creature spend a minor action before it can swing", () => {
    const armed = { ...clubber, powers: { club: { ...clubber.powers.club, keywords: ["weapon"] } } };
    const text = "+9 vs. Reflex; the target is disarmed";
    expect(trick(`${text}.`, [10, 15], armed).damage("attacker")).toEqual([7]);
    expect(trick(`${text} and dazed (save ends).`, [10, 2], armed).damage("attacker")).toEqual([]);
  });

  it("spares those in an area who are not in the named state", () => {
    const text = "Close blast 5, all creatures currently taking ongoing damage; +9 vs. AC; 6 damage.";
    const smoulder = { action: "none", trigger: "start of combat", range: "personal" };
    const target = { powers: { smoulder: { ...smoulder, effect: { ongoing: "1 fire", until: "end of encounter" } } } };
    const fight = trick(text, [10, 10], target, withFriend({}));
    expect(fight.damage("target")).toEqual([6, 1]);
    expect(fight.damage("friend")).toEqual([]);
  });
});

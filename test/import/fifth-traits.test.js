import { describe, expect, it } from "vitest";
import { duel, play } from "../support/battle.js";
import { entry, fifth, striker, using, withFriend } from "./support.js";

const BITE = entry("Bite", "Melee Weapon Attack: +0 to hit, reach 5 ft., one target. Hit: 3 piercing damage.");
const lurker = (text, name = "Knack") => fifth("Bog Lurker", entry(name, text, "trait"), BITE);
const bites = (text, rolls, options) => using("5e", lurker(text), "bite", rolls, options);
const PAL = { sides: { a: { attacker: 1, pal: 1 }, b: { target: 1 } } };
const withPal = { ...PAL, creatures: { pal: { hp: 600, ac: 10, initiative: -100, ...striker(1), tactics: [] } } };
const advantages = (log) => log.text.match(/roll: advantage/g)?.length ?? 0;

describe("traits that help an attack", () => {
  it("pack tactics needs an ally", () => {
    const text =
      "The lurker has advantage on an attack roll against a creature if at least one of the lurker's allies is within 5 feet of the creature and the ally isn't incapacitated.";
    expect([advantages(bites(text, [10], withPal)), advantages(bites(text, [10]))]).toEqual([1, 0]);
  });

  it("blood frenzy needs a wounded target", () => {
    const text =
      "The lurker has advantage on melee attack rolls against any creature that doesn't have all its hit points.";
    expect(advantages(bites(text, [10, 10], { maxRounds: 2 }))).toBe(1);
  });

  it("a bloodied fury starts at half its hit points", () => {
    const text = "While Bloodied, the lurker has Advantage on attack rolls.";
    const struck = (hit) => advantages(bites(text, [10, 10, 10, 1], { target: striker(hit), maxRounds: 2 }));
    expect([struck(249), struck(250)]).toEqual([0, 1]);
  });

  it("sneak attack and martial advantage add their damage beside an ally", () => {
    const ally = "is within 5 feet of an ally of the lurker that isn't incapacitated";
    for (const text of [
      `Once per turn, the lurker can deal an extra 4 damage to a creature it hits with a weapon attack if that creature ${ally}.`,
      `The lurker deals an extra 4 damage when it hits a target with a weapon attack and has advantage on the attack roll, or when the target ${ally} and the lurker doesn't have disadvantage on the attack roll.`,
    ])
      expect([bites(text, [10], withPal).hp("target"), bites(text, [10]).hp("target")]).toEqual([493, 497]);
  });

  const SURPRISED = { sides: { a: { attacker: 1 }, b: { target: { surprised: true } } } };

  it("a surprise attack adds its damage only against the surprised", () => {
    const text =
      "If the lurker surprises a creature and hits it with an attack during the first round of combat, the target takes an extra 4 damage from the attack.";
    expect([bites(text, [10], SURPRISED).hp("target"), bites(text, [10]).hp("target")]).toEqual([493, 497]);
  });

  it("an ambusher has advantage on the surprised", () => {
    const text = "The lurker has advantage on attack rolls against any creature it has surprised.";
    expect([advantages(bites(text, [10], SURPRISED)), advantages(bites(text, [10]))]).toEqual([1, 0]);
  });

  it("an assassin has advantage on its first turn, and crits the surprised", () => {
    const text =
      "During its first turn, the lurker has advantage on attack rolls against any creature that hasn't taken a turn. Any hit the lurker scores against a surprised creature is a critical hit.";
    expect(advantages(bites(text, [10, 10], { maxRounds: 2 }))).toBe(1);
    expect([bites(text, [10], SURPRISED), bites(text, [10])].map((log) => /crit/i.test(log.text))).toEqual([
      true,
      false,
    ]);
  });

  it("recklessness gives advantage both ways", () => {
    const text =
      "At the start of its turn, the lurker can gain advantage on all melee weapon attack rolls during that turn, but attack rolls against it have advantage until the start of its next turn.";
    expect(advantages(bites(text, [10, 10], { target: striker(1) }))).toBe(2);
  });

  it("a rampage bites again after a kill", () => {
    const text =
      "When the lurker reduces a creature to 0 hit points with a melee attack on its turn, the lurker can take a bonus action to move up to half its speed and make a bite attack.";
    expect(bites(text, [10, 10], { ...withFriend(), target: { hp: 3 } }).hp("friend")).toBe(597);
    expect(bites(text, [10], { ...withFriend(), target: { hp: 4 } }).hp("friend")).toBe(600);
  });

  it("invisibility gives advantage", () => {
    expect(advantages(bites("The lurker is invisible.", [10]))).toBe(1);
  });
});

describe("traits that defend", () => {
  const blast = (more) => ({ powers: { blast: { save: "dex vs 11", fail: "8 fire", success: "half", ...more } } });
  const against = (attacker, creature, rolls, more) => {
    expect(creature.unmodelled).toBeUndefined();
    return play(duel("5e", attacker, creature, more), rolls);
  };

  it("magic resistance helps only against magic", () => {
    const creature = lurker("The lurker has advantage on saving throws against spells and other magical effects.");
    expect([["spell"], []].map((keywords) => advantages(against(blast({ keywords }), creature, [10])))).toEqual([1, 0]);
  });

  it("evasion turns half into none, and all into half", () => {
    const creature = lurker(
      "If the lurker is subjected to an effect that allows it to make a Dexterity saving throw to take only half damage, the lurker instead takes no damage if it succeeds on the saving throw, and only half damage if it fails.",
    );
    expect([10, 11].map((roll) => against(blast(), creature, [roll]).hp("target"))).toEqual([496, 500]);
  });

  it("legendary resistance has the uses that its name gives", () => {
    const creature = lurker(
      "If the lurker fails a saving throw, it can choose to succeed instead.",
      "Stubborn (1/Day)",
    );
    expect(against(blast(), creature, [2, 2], { maxRounds: 2 }).damage("target")).toEqual([4, 8]);
  });

  it("a relentless creature survives only a small blow", () => {
    const text =
      "If the lurker takes 7 damage or less that would reduce it to 0 hit points, it is reduced to 1 hit point instead.";
    const creature = { ...lurker(text, "Relentless (Recharges after a Short or Long Rest)"), hp: 5 };
    expect([7, 8].map((hit) => against(striker(hit), creature, [10]).hp("target"))).toEqual([1, 0]);
  });

  it("a fear of fire spoils its next attack", () => {
    const text =
      "If the lurker takes fire damage, it has disadvantage on attack rolls and ability checks until the end of its next turn.";
    const creature = { ...lurker(text), tactics: [{ use: "bite" }] };
    const isSpoilt = (hit) => /roll: disadvantage/.test(against(striker(hit), creature, [10, 10]).text);
    expect([isSpoilt("1 fire"), isSpoilt("1 cold")]).toEqual([true, false]);
  });
});

describe("traits on a map", () => {
  it("a flyby provokes nothing", () => {
    const text = "The lurker doesn't provoke opportunity attacks when it flies out of an enemy's reach.";
    const flees = (creature, rolls) =>
      using("5e", creature, "retreat", rolls, { target: { ...striker(2), tactics: [] }, map: { apart: "5 ft" } }).hp(
        "attacker",
      );
    expect([flees(lurker(text), []), flees(fifth("Bog Lurker", BITE), [10])]).toEqual([500, 498]);
  });

  it("an aggressive creature covers twice its speed and still bites", () => {
    const text = "As a bonus action, the lurker can move up to its speed toward a hostile creature that it can see.";
    const own = { tactics: [{ use: "bite" }, { use: "knack" }] };
    expect(bites(text, [10], { own, map: { apart: "60 ft" } }).hp("target")).toBe(497);
  });
});

import { describe, expect, it } from "vitest";
import { duel, play, watch } from "../support/battle.js";
import { meanDamage, rangeOf, rows, sumOf, using } from "./measure.js";
import { everyonePlays, round } from "./support.js";

const RULES = "action-points";

describe("the action-points library", () => everyonePlays(RULES, [1, 2, 3, 4, 5, 6, 7, 8, 9, 10]));

describe("the action-points party", () => {
  // A full first die, then the average rounded up, and Constitution for each level.
  it.each([
    ["fighter", 1, 10 + 2],
    ["rogue", 5, 8 + 4 * 5 + 5 * 2],
    ["wizard", 10, 6 + 9 * 4 + 10 * 2],
  ])("gives the %s of level %i %i hit points", (hero, level, hp) => {
    expect(round(RULES, hero, level, [], []).hp("hero")).toBe(hp);
  });

  it.each([
    [1, [2 + 3, 2 + 3]],
    [4, [2 + 4, 2 + 4]],
    [9, [4 + 5, 4 + 5, 4 + 5]],
  ])("lets the fighter of level %i swing and bash at %j", (level, bonuses) => {
    const fumbles = bonuses.map(() => 1);
    const log = round(RULES, "fighter", level, ["longsword", "shield-bash"], fumbles);
    expect(log.rolls("attack").map(({ bonus }) => bonus)).toEqual(bonuses);
  });

  it("takes the wizard's whole turn for a fireball, at DC 15 on level 5", () => {
    const log = round(RULES, "wizard", 5, ["fireball", "spark"], [10, 10]);
    expect(log.uses("hero")).toEqual(["fireball"]);
    expect(log.rolls("dex save")[0].needed).toBe(8 + 3 + 4);
  });

  it("lets the cleric strike once with the spiritual weapon on the turn that it comes", () => {
    expect(round(RULES, "cleric", 3, ["spiritual-weapon", "spiritual-strike"], [1]).rolls("attack")).toHaveLength(1);
  });
});

describe("the action-points spells", () => {
  // From the SRD, but for the three that are critlab's own: the lowest slot, the roll, the damage there and two slots
  // higher (or at caster levels 1 and 11), how often it is dealt, and the range.
  const SPELLS = rows(`
    fire-bolt | 0 | attack | 1d10 | 3d10 | 1 1 | ranged 120
    sacred-flame | 0 | dex | 1d8 | 3d8 | 1 1 | ranged 60
    numbing-ray | 0 | con | 1d6 | 3d6 | 1 1 | ranged 60
    spark | 0 | dex | 1d4 | 1d4 | 1 1 | ranged 30
    burning-hands | 1 | dex half | 3d6 | 5d6 | 1 1 | cone 15
    guiding-bolt | 1 | attack | 4d6 | 6d6 | 1 1 | ranged 120
    inflict-wounds | 1 | attack | 3d10 | 5d10 | 1 1 | melee 5
    magic-missile | 1 | none | 1d4+1 | 1d4+1 | 3 5 | ranged 120
    scorching-ray | 2 | attack | 2d6 | 2d6 | 3 5 | ranged 120
    shatter | 2 | con half | 3d8 | 5d8 | 1 1 | burst 10 within 60
    spiritual-weapon | 2 | attack | 1d8+3 | 2d8+3 | 1 1 | melee 60
    fireball | 3 | dex half | 8d6 | 10d6 | 1 1 | burst 20 within 150
    lightning-bolt | 3 | dex half | 8d6 | 10d6 | 1 1 | line 100
    radiant-burst | 3 | wis half | 5d8 | 7d8 | 1 1 | burst 15
    blight | 4 | con half | 8d8 | 10d8 | 1 1 | ranged 30
    cone-of-cold | 5 | con half | 8d8 | 10d8 | 1 1 | cone 60
    flame-strike | 5 | dex half | 8d6 | 10d6 | 1 1 | burst 10 within 60`);
  const SAVES = { dex: 2, con: 4, wis: 6 };
  const casting = (name, slot, more = {}) => {
    const caster = { abilities: { int: 3 }, resources: { [`slot${slot || 1}`]: 1 }, spells: [name], ...more };
    return using(RULES, name, caster, { ac: 16, saves: SAVES });
  };

  it.each(SPELLS)("%s, from slot %s, rolls %s for %s", (name, slot, roll, low, high, times, range) => {
    const [kind, forHalf] = roll.split(" ");
    for (const [step, dice] of [low, high].entries()) {
      const { mean, half } = sumOf(dice);
      // +5 hits AC 16 on 10 rolls, of which one doubles the dice. The DC is 13.
      const fails = (12 - SAVES[kind]) / 20;
      const saved = forHalf ? half : 0;
      const one = { attack: (10 * mean + sumOf(dice.split("+")[0]).mean) / 20, none: mean }[kind];
      const data =
        slot === "0" ? casting(name, 0, { stats: { casterLevel: 1 + 10 * step } }) : casting(name, +slot + 2 * step);
      expect(meanDamage(data, name)).toBeCloseTo(
        times.split(" ")[step] * (one ?? fails * mean + (1 - fails) * saved),
        9,
      );
    }
    expect(rangeOf(casting(name, +slot), name, 5)).toBe(range);
  });

  it.each([
    ["cure-wounds", 4, 4 * 8],
    ["healing-word", 2, 2 * 4],
    ["mass-healing-word", 5, 3 * 4],
  ])("%s from slot %i heals up to %i and the ability, and a disciple of life more", (name, slot, most) => {
    const wound = { action: "free", range: "personal", effect: { lose: 100 } };
    const healed = (traits, roll) =>
      play(casting(name, slot, { traits, powers: { wound }, tactics: [{ use: "wound" }, { use: name }] }), [roll]).hp(
        "attacker",
      ) - 400;
    expect([healed([], most + 3), healed(["disciple-of-life"], most + 5 + slot)]).toEqual([most + 3, most + 5 + slot]);
  });

  it("a spiritual weapon keeps its slot in later turns", () => {
    const tactics = [{ use: "spiritual-weapon" }, { use: "spiritual-strike" }];
    const data = { ...casting("spiritual-weapon", 4, { tactics }), maxRounds: 2 };
    expect(play(data, [2, 11, 2 * 8 + 3]).damage("target")).toEqual([19]);
  });

  it("bless takes in one more creature for each slot", () => {
    const data = { ...casting("bless", 2), sides: { a: { attacker: 1, target: 5 }, b: { target: 1 } } };
    expect(watch(data).gains()).toHaveLength(4);
  });
});

it.each([
  ["fighter", 4, 16 + 2],
  ["cleric", 5, 18 + 2],
  ["rogue", 1, 11 + 3],
  ["rogue", 4, 12 + 4],
])("the action-points %s of level %i has AC %i", (name, level, ac) => {
  const data = duel(RULES, { powers: { tap: { attack: 0, hit: 0 } } }, { extends: name, level, ac: undefined });
  expect(play(data, [1]).rolls("attack")[0].needed).toBe(ac);
});

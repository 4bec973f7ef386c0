import { describe, expect, it } from "vitest";
import { expectNear, play, figures as sample, watch } from "../support/battle.js";

const figures = (scenario, combats = 4000) => sample(scenario, combats);

const LEVELS = [1, 5, 11, 17];
const PROFICIENCY = { 1: 2, 5: 3, 11: 4, 17: 6 };
const MAIN = { 1: 3, 5: 4, 11: 5, 17: 5 };
const MAGIC = { 1: 0, 5: 1, 11: 2, 17: 3 };
const TIER = { 1: 1, 5: 2, 11: 3, 17: 4 };

const lines = (...uses) => uses.map((use) => (typeof use === "string" ? { use } : use));
const SURE = [{ succeed: "attack" }];

/** The hero acts first, then any friend, then the foe, which does nothing unless it is told to. */
function fight(name, level, hero, foe = {}, { friend, ...more } = {}) {
  return {
    rules: "5e",
    maxRounds: 1,
    creatures: {
      hero: { extends: name, level, initiative: 100, tactics: [], ...hero },
      foe: { hp: 5000, ac: 15, initiative: -100, tactics: [], ...foe },
      ...(friend && { friend: { hero: true, hp: 100, ac: 10, initiative: 50, tactics: [], ...friend } }),
    },
    sides: { a: { hero: 1, ...(friend && { friend: 1 }) }, b: { foe: 1 } },
    ...more,
  };
}
const acting = (act, use = {}, keys = {}) => ({ powers: { act }, tactics: [{ use: "act", ...use }], ...keys });

// Its Hit Die, then its Constitution modifier and its AC at each of LEVELS.
const BODIES = {
  barbarian: [12, [2, 2, 2, 4], [14 + 2, 15 + 2, 15 + 2, 15 + 2]],
  bard: [8, [2, 2, 2, 4], [11 + 2, 12 + 2, 12 + 2, 12 + 2]],
  cleric: [8, [2, 2, 2, 4], [16 + 2, 18 + 2, 18 + 2, 18 + 2]],
  druid: [8, [2, 2, 2, 4], [11 + 2 + 2, 12 + 2 + 2, 12 + 2 + 2, 12 + 2 + 2]],
  fighter: [10, [2, 2, 3, 5], [16 + 2, 18 + 2, 18 + 2 + 1, 18 + 2 + 1]],
  monk: [8, [2, 2, 2, 2], [10 + 3 + 2, 10 + 4 + 2, 10 + 5 + 2, 10 + 5 + 4]],
  paladin: [10, [2, 2, 2, 2], [16 + 2, 18 + 2, 18 + 2, 18 + 2]],
  ranger: [10, [2, 2, 2, 2], [14 + 2, 14 + 2, 12 + 5, 12 + 5]],
  rogue: [8, [2, 2, 3, 5], [11 + 3, 12 + 4, 12 + 5, 12 + 5]],
  sorcerer: [6, [2, 2, 2, 4], [13 + 2, 13 + 2, 13 + 2, 13 + 2]],
  warlock: [8, [2, 2, 2, 4], [11 + 2, 13 + 2, 13 + 2, 13 + 2]],
  wizard: [6, [2, 2, 2, 4], [13 + 2, 13 + 2, 13 + 2, 13 + 2]],
};

/** Against AC 15. A crit rolls the dice again, and `extra` on top. */
const chance = (bonus) => Math.min(19, 21 - (15 - bonus)) / 20;
const swing = (bonus, dice, flat, crits = 1, extra = 0) =>
  chance(bonus) * (dice + flat) + (crits / 20) * (dice + extra);
/** Against a save of +0. */
const fails = (level) => (8 + PROFICIENCY[level] + MAIN[level] - 1) / 20;
const spellAttack = (level) => PROFICIENCY[level] + MAIN[level];
const weaponAttack = (level) => spellAttack(level) + MAGIC[level];
const attacks = (level) => (level >= 5 ? 2 : 1);

// What it does with a turn that spends nothing, and the mean damage of that.
const AT_WILL = {
  barbarian: [
    ["greataxe"],
    (l) => attacks(l) * swing(weaponAttack(l), 6.5, MAIN[l] + MAGIC[l], 1, 6.5 * { 1: 0, 5: 0, 11: 1, 17: 3 }[l]),
  ],
  bard: [["vicious-mockery"], (l) => fails(l) * TIER[l] * 2.5],
  cleric: [["sacred-flame"], (l) => fails(l) * TIER[l] * 4.5],
  druid: [["produce-flame"], (l) => swing(spellAttack(l), TIER[l] * 4.5, 0)],
  fighter: [
    ["longsword"],
    (l) =>
      ({ 1: 1, 5: 2, 11: 3, 17: 3 })[l] *
      swing(weaponAttack(l), 4.5, MAIN[l] + MAGIC[l] + 2, { 1: 1, 5: 2, 11: 2, 17: 3 }[l]),
  ],
  monk: [
    ["quarterstaff", "martial-arts"],
    (l) =>
      attacks(l) * swing(weaponAttack(l), l >= 17 ? 5.5 : 4.5, MAIN[l] + MAGIC[l]) +
      swing(spellAttack(l), 1.5 + TIER[l], MAIN[l]),
  ],
  paladin: [
    ["longsword"],
    (l) => attacks(l) * swing(weaponAttack(l), l >= 11 ? 9 : 4.5, MAIN[l] + MAGIC[l] + (l >= 2 ? 2 : 0)),
  ],
  // Colossus Slayer needs a wound, so it comes only with a second hit.
  ranger: [
    ["longbow"],
    (l) => {
      const bonus = weaponAttack(l) + (l >= 2 ? 2 : 0);
      return attacks(l) * swing(bonus, 4.5, MAIN[l] + MAGIC[l]) + (l >= 5 ? chance(bonus) * swing(bonus, 4.5, 0) : 0);
    },
  ],
  // Sneak Attack comes with the first of its two swords that hits. The second is not magical.
  rogue: [
    ["shortsword", "off-hand-attack"],
    (l) => {
      const sneak = 3.5 * Math.ceil(l / 2);
      const second = swing(spellAttack(l), 3.5, 0) + (1 - chance(weaponAttack(l))) * swing(spellAttack(l), sneak, 0);
      return swing(weaponAttack(l), 3.5 + sneak, MAIN[l] + MAGIC[l]) + second;
    },
  ],
  sorcerer: [["fire-bolt"], (l) => swing(spellAttack(l), TIER[l] * 5.5, l >= 6 ? MAIN[l] : 0)],
  warlock: [["eldritch-blast"], (l) => TIER[l] * swing(spellAttack(l), 5.5, l >= 2 ? MAIN[l] : 0)],
  wizard: [["fire-bolt"], (l) => swing(spellAttack(l), TIER[l] * 5.5, l >= 10 ? MAIN[l] : 0)],
};

// Features that would join that turn by themselves, and are not at will.
const LIMITED = {
  druid: { spells: { foresight: null } },
  monk: { traits: { "stunning-strike": null, "quivering-palm": null } },
  paladin: { traits: { "divine-smite": null } },
  rogue: { traits: { "thiefs-reflexes": null } },
  warlock: { traits: { "hurl-through-hell": null } },
};

describe.each(Object.keys(BODIES))("the 5e %s", (name) => {
  const [die, con, ac] = BODIES[name];
  const [uses, damage] = AT_WILL[name];

  it.each(LEVELS)("has its hit points and AC at level %i", (level) => {
    const at = LEVELS.indexOf(level);
    const log = watch(fight(name, level, {}, acting({ range: "ranged 60 ft", attack: -50, hit: 0 })));
    const resilience = name === "sorcerer" ? level : 0;
    expect(log.hp("hero")).toBe(die + (level - 1) * (die / 2 + 1) + level * con[at] + resilience);
    expect(log.rolls("attack")[0].needed).toBe(ac[at]);
  });

  it.each(LEVELS)("deals its at-will damage at level %i", (level) => {
    const hero = { tactics: lines(...uses), ...LIMITED[name] };
    const friend = { powers: { club: { attack: 0, hit: 1 } } };
    const { foe } = figures(fight(name, level, hero, {}, { friend })).sides.b.creatures;
    expectNear(foe.damageTaken, damage(level));
  });
});

describe("the 5e classes' features", () => {
  const blow = (hit, keys) => ({ attack: 0, hit, modifiers: SURE, ...keys });

  it("magic weapons can be turned off", () => {
    const bonus = (params) =>
      watch(fight("fighter", 11, { tactics: lines("longsword") }, {}, { params })).rolls("attack")[0].bonus;
    expect([bonus({}), bonus({ magicWeapons: 0 })]).toEqual([5 + 4 + 2, 5 + 4]);
  });

  it("a rage adds to melee damage and halves a sword's", () => {
    const log = play(
      fight("barbarian", 1, { tactics: lines("rage", "greataxe") }, acting(blow("9 slashing"))),
      [15, 4, 10],
    );
    expect([log.damage("foe"), log.damage("hero")]).toEqual([[4 + 2], [4]]);
  });

  it("Relentless Rage is harder each time", () => {
    const foe = acting({ times: 2, effect: "30 fire" });
    const log = play(fight("barbarian", 11, { hp: 20, tactics: lines("rage") }, foe), [10, 2]);
    expect(
      log
        .rolls()
        .map(({ bonus, needed }) => [bonus, needed])
        .slice(0, 2),
    ).toEqual([
      [2 + 4, 10],
      [2 + 4, 15],
    ]);
    expect(log.hp("hero")).toBe(0);
  });

  it("Bardic Inspiration turns an ally's near miss, once", () => {
    const friend = acting({ attack: 0, hit: 5, times: 2 });
    const log = play(fight("bard", 1, {}, {}, { friend }), [13, 2, 13]);
    expect(log.damage("foe")).toEqual([5]);
  });

  it("Cutting Words saves an ally", () => {
    const foe = acting({ attack: 0, hit: 5 }, { target: "strongest enemy" });
    expect(play(fight("bard", 3, {}, foe, { friend: {} }), [11, -2]).hp("friend")).toBe(100);
  });

  it("a priest of life heals more, and itself too", () => {
    const hurting = { initiative: 200, ...acting({ target: "each enemy", effect: 40 }) };
    const hero = { hp: 200, tactics: [{ use: "cure-wounds", target: "weakest ally" }] };
    const after = (level) => {
      const { hero: cleric, friend } = figures(fight("cleric", level, hero, hurting, { friend: {} })).sides.a.creatures;
      return [friend.hpLeft, cleric.hpLeft.mean];
    };
    const [[first, own], [sixth, blessed], [last]] = [1, 6, 17].map(after);
    expectNear(first, 60 + 4.5 + 3 + 3);
    expectNear(sixth, 60 + 4.5 + 4 + 3);
    // Supreme Healing's 3.5 is rounded down.
    expectNear(last, 60 + 4.5 + 3 + 5 + 3);
    expect([own, blessed]).toEqual([160, 160 + 3]);
  });

  it("Preserve Life stops at half", () => {
    const hurting = { initiative: 200, ...acting({ effect: 60 }, { target: "strongest enemy" }) };
    expect(watch(fight("cleric", 5, { tactics: lines("preserve-life") }, hurting, { friend: {} })).hp("friend")).toBe(
      50,
    );
  });

  it("turning destroys a zombie from level 5, and only stops a ghoul", () => {
    const turned = (level, kind) =>
      play(fight("cleric", level, { tactics: lines("turn-undead") }, { extends: kind, hp: 20 }), [1]).notes("foe");
    expect([turned(4, "zombie"), turned(5, "zombie"), turned(5, "ghoul")].map((it) => it.includes("dies"))).toEqual([
      false,
      true,
      false,
    ]);
  });

  it.each([
    ["cleric", "turn-undead"],
    ["paladin", "turn-the-unholy"],
  ])("a %s's turning spares the living who stand with the undead", (name, power) => {
    const scenario = fight(name, 5, { tactics: lines(power) }, { extends: "ghoul", saves: { wis: -100 } });
    scenario.creatures.rat = { hp: 5, ac: 10, challenge: 0, saves: { wis: -100 }, tactics: [] };
    scenario.sides.b.rat = 1;
    const battle = watch(scenario);
    expect(battle.notes("foe")).toContain("cannot act");
    expect(battle.notes("rat").join()).not.toMatch(/cannot act|dies/);
  });

  it("Wild Shape takes the beast's hit points first", () => {
    const traits = { "wild-shape": { powers: { "wild-shape": { requires: null } } } };
    const hero = { hp: 30, traits, tactics: lines("wild-shape") };
    expect(watch(fight("druid", 2, hero, acting({ effect: 15 }))).hp("hero")).toBe(30 + 11 - 15);
  });

  it("a monk's fists are magical from level 6", () => {
    const foe = { ac: 0, immune: "bludgeoning from nonmagical attacks" };
    const hero = { tactics: lines("dart", "martial-arts"), traits: { "stunning-strike": null } };
    const last = (level) => play(fight("monk", level, hero, foe), [1, 10, 9]).damage("foe");
    expect([last(5), last(6)]).toEqual([[0], [9]]);
  });

  it("Deflect Missiles takes 1d10, Dexterity and the monk's level off an arrow", () => {
    const { hero } = figures(fight("monk", 3, { hp: 500 }, acting(blow(30, { range: "ranged 80 ft" })))).sides.a
      .creatures;
    expectNear(hero.damageTaken, 30 - 5.5 - 3 - 3);
  });

  it("Divine Smite spends one slot a hit, the highest first, with a die more for the undead", () => {
    const log = play(
      fight("paladin", 5, { tactics: lines("longsword") }, { keywords: ["undead"] }),
      [15, 6, 8, 8, 8, 8, 1],
    );
    expect([log.uses("hero"), log.damage("foe")]).toEqual([["longsword", "divine-smite-2"], [6 + 32 + 2]]);
  });

  it("Aura of Protection reaches an ally's save", () => {
    const foe = acting({ save: "wis vs 10", fail: 1 }, { target: "strongest enemy" });
    const bonus = (level) => watch(fight("paladin", level, {}, foe, { friend: {} })).rolls("wis save")[0].bonus;
    expect([bonus(5), bonus(6)]).toEqual([0, 2]);
  });

  it("hiding gives a rogue advantage with the bow, but not with the sword", () => {
    const dealt = (weapon, params) => {
      const hero = { stats: { stealth: 50 }, tactics: lines("cunning-hide", weapon) };
      return figures(fight("rogue", 2, hero, {}, { params })).sides.b.creatures.foe.damageTaken;
    };
    expectNear(dealt("shortbow", {}), (1 - 0.45 ** 2) * (7 + 3) + (1 - 0.95 ** 2) * 7);
    expectNear(dealt("shortsword", {}), swing(5, 3.5, 3));
    expectNear(dealt("shortbow", { hidingPlaces: 0 }), swing(5, 3.5, 3));
  });

  it("Thief's Reflexes gives one more shot, unless the thief is surprised", () => {
    const shots = (surprised) => {
      const sides = { a: { hero: { count: 1, surprised } }, b: { foe: 1 } };
      return watch(fight("rogue", 17, {}, {}, { maxRounds: 3, sides })).rolls("attack").length;
    };
    expect([shots(false), shots(true)]).toEqual([1, 0]);
  });

  it("nobody has advantage against an elusive rogue", () => {
    const foe = acting({ attack: 0, hit: 1, modifiers: [{ advantage: "attack" }] });
    const hero = { powers: { "uncanny-dodge": null } };
    expectNear(figures(fight("rogue", 18, hero, foe)).sides.a.creatures.hero.damageTaken, 4 / 20);
  });

  it("a quickened spell shares its turn with a cantrip, for 2 points", () => {
    const scenario = fight("sorcerer", 5, { tactics: lines("fireball", "quickened-spell") });
    expect(watch(scenario).uses("hero")).toEqual(["fireball", "quickened-spell", "fire-bolt"]);
    expect(figures(scenario, 5).sides.a.creatures.hero.resources["sorcery-points"].left.mean).toBe(3);
  });

  it("Heightened Spell makes a save fail more often", () => {
    const scenario = fight("sorcerer", 11, { tactics: lines("disintegrate") });
    expectNear(figures(scenario).sides.b.creatures.foe.damageTaken, (1 - 0.2 ** 2) * (35 + 40));
  });

  it("one who is hurled through hell loses a turn and takes 10d10", () => {
    const hero = { spells: { "hellish-rebuke": null }, tactics: [{ use: "dagger", if: "round = 1" }] };
    const log = play(fight("warlock", 14, hero, acting({ effect: 1 }), { maxRounds: 2 }), [15, 3, 77]);
    expect([log.damage("foe"), log.uses("foe")]).toEqual([[3, 77], ["act"]]);
  });

  it("Empowered Evocation adds to one ray of three", () => {
    const log = play(fight("wizard", 10, { tactics: lines("scorching-ray") }), [1, 15, 7, 15, 7]);
    expect(log.damage("foe")).toEqual([7 + 5, 7]);
  });

  it.each([
    ["short", 1],
    ["none", 0],
  ])("with rest %s, Arcane Recovery gives back %i slots", (rest, back) => {
    const encounter = { sides: { b: { foe: 1 } } };
    const hero = { tactics: [{ use: "fireball", if: "encountersLeft > 0" }, ...lines("fire-bolt")] };
    const encounters = [{ ...encounter, ...(rest === "short" && { rest }) }, encounter];
    const day = fight("wizard", 5, hero, { hp: 1 }, { sides: { a: { hero: 1 } }, encounters, maxRounds: 20 });
    expect(figures(day, 5).sides.a.creatures.hero.resources.slot3.left.mean).toBe(1 + back);
  });

  it("the Protection style hinders an attack on an ally", () => {
    const foe = acting({ attack: 0, hit: 1 }, { target: "strongest enemy" });
    const { friend } = figures(fight("fighter", 1, { traits: ["protection"] }, foe, { friend: {} })).sides.a.creatures;
    expectNear(friend.damageTaken, 0.55 ** 2);
  });

  it("Multiattack Defense raises AC after the first hit", () => {
    const log = watch(fight("ranger", 7, {}, acting(blow(1, { times: 2 }))));
    expect(log.rolls("attack").map(({ needed }) => needed)).toEqual([16, 16 + 4]);
  });

  it("a Quivering Palm drops whoever fails the save", () => {
    const hero = { traits: { "stunning-strike": null }, tactics: lines("end-vibrations", "dart", "martial-arts") };
    expect(play(fight("monk", 17, hero, {}, { maxRounds: 2 }), [1, 15, 9, 1]).winner).toBe("a");
  });

  it("an Empty Body resists all but force", () => {
    const foe = acting({ effect: ["10 fire", "10 force"] });
    expect(watch(fight("monk", 18, { tactics: lines("empty-body") }, foe)).damage("hero")).toEqual([5 + 10]);
  });

  it("Feral Instinct lets a surprised barbarian act", () => {
    const sides = { a: { hero: { count: 1, surprised: true } }, b: { foe: 1 } };
    const rages = (level) =>
      watch(fight("barbarian", level, { tactics: lines("rage") }, {}, { sides }))
        .uses("hero")
        .includes("rage");
    expect([rages(6), rages(7)]).toEqual([false, true]);
  });

  it("Cleansing Touch ends an enemy's spell and leaves a friend's", () => {
    const curse = { keywords: ["spell"], effect: { apply: "poisoned" } };
    const hero = { tactics: [{ use: "shield-of-faith", if: "not self.concentrating" }, { use: "cleansing-touch" }] };
    expect(watch(fight("paladin", 14, hero, acting(curse, {}, { initiative: 200 }))).ends("hero")).toEqual([
      "poisoned",
    ]);
  });

  it("a grappler has advantage, and can pin", () => {
    const hero = { traits: ["grappler"], stats: { athletics: 50 }, tactics: lines("action-surge", "pin", "grapple") };
    expect(watch(fight("fighter", 2, hero)).gains("foe")).toEqual(["grappled", "pinned-down"]);
  });
});

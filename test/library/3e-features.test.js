import { describe, expect, it } from "vitest";
import { duel, expectNear, figures, play, watch } from "../support/battle.js";

const lines = (...uses) => uses.map((use) => ({ use }));
const bonuses = (log) => log.rolls("attack").map(({ bonus }) => bonus);
const SURE = [{ succeed: "attack" }];
const NO_CRITS = { immune: ["critical hits"] };
const STRONG = { level: 6, abilities: { str: 18, dex: 14 } };
const soldier = (weapons, traits, ...uses) => ({ ...STRONG, weapons, traits, tactics: lines(...uses) });
const fight = (attacker, target, more) => duel("3e", attacker, target, more);
const crowd = (count) => ({ sides: { a: { attacker: 1 }, b: { target: count } } });
const hitter = (keys) => ({ powers: { jab: { attack: 0, hit: 20, ...keys } }, tactics: lines("jab") });
const caster = (spell, keys) => ({
  level: 9,
  abilities: { int: 18 },
  spells: { [spell]: { usage: "1/day" } },
  tactics: lines(spell),
  ...keys,
});

describe("feats", () => {
  it.each([
    ["greatsword", 6 + 2 * 3],
    ["longsword", 4 + 3],
    ["short-sword", 4],
  ])("Power Attack trades 3 with a %s", (weapon, damage) => {
    const log = play(fight(soldier([weapon], ["power-attack"], "power-attack")), [10, 5, 1]);
    expect([bonuses(log), log.damage("target")]).toEqual([[7, 2], [5 + damage]]);
  });

  it("Power Attack lasts a round for printed attacks", () => {
    const club = { keywords: ["two-handed"], attack: 9, hit: 10 };
    const giant = {
      level: 8,
      traits: ["power-attack"],
      powers: { club },
      tactics: lines("power-attack-stance", "club"),
    };
    const log = play(fight(giant), [10]);
    expect([bonuses(log), log.damage("target")]).toEqual([[9 - 4], [10 + 8]]);
  });

  it.each([
    [["cleave"], 2],
    [["cleave", "great-cleave"], 5],
  ])("%j drops %i of five", (traits, dropped) => {
    const log = watch(fight({ ...hitter({ modifiers: SURE }), traits }, { hp: 1, ...NO_CRITS }, crowd(5)));
    expect(log.rolls("attack")).toHaveLength(dropped);
  });

  it("Great Cleave stops at the first who stands", () => {
    const log = play(fight({ ...hitter(), traits: ["great-cleave"] }, { hp: 1 }, crowd(5)), [15, 15, 2]);
    expect(log.rolls("attack")).toHaveLength(3);
  });

  it.each([
    ["greataxe", 19],
    ["longsword", 17],
    ["rapier", 15],
  ])("Improved Critical makes a %s threaten on %i", (weapon, least) => {
    const scenario = fight({ ...soldier([weapon], ["improved-critical"], weapon), level: 1 });
    // A threat takes one more roll, which here fails to confirm it.
    expect(play(scenario, [least, 1, 5]).damage("target")).toHaveLength(1);
    expect(play(scenario, [least - 1, 5]).damage("target")).toHaveLength(1);
  });

  it("Rapid Shot adds an arrow, all at -2", () => {
    expect(bonuses(watch(fight(soldier(["longbow"], ["rapid-shot"], "rapid-shot"), NO_CRITS)))).toEqual([6, 6, 1]);
  });

  it("Manyshot looses two arrows on one roll, and each meets damage reduction", () => {
    const archer = soldier(
      { bow: { extends: "composite-longbow", enhancement: 1 } },
      ["manyshot", "point-blank-shot"],
      "manyshot",
    );
    const log = play(fight(archer, { reduction: 2 }), [10, 5, 8]);
    expect([bonuses(log), log.damage("target")]).toEqual([[6 + 2 + 1 + 1 - 4], [5 + 4 + 1 - 2, 8 + 1 + 4 + 1 - 2]]);
  });

  it("Improved Two-Weapon Fighting adds an off-hand attack at -5", () => {
    const traits = ["two-weapon-fighting", "improved-two-weapon-fighting"];
    const log = watch(fight(soldier(["longsword", "short-sword"], traits, "two-weapon-attack"), NO_CRITS));
    expect(bonuses(log)).toEqual([8, 3, 8, 3]);
  });

  it.each([
    ["light-crossbow", [], 4],
    ["light-crossbow", ["rapid-reload"], 8],
    ["heavy-crossbow", [], 2],
    ["heavy-crossbow", ["rapid-reload"], 4],
  ])("a %s with %j shoots %i times in four rounds", (weapon, traits, shots) => {
    expect(bonuses(watch(fight(soldier([weapon], traits, weapon), NO_CRITS, { maxRounds: 4 })))).toHaveLength(shots);
  });

  it("Whirlwind Attack swings once at each enemy, as a melee attack", () => {
    const log = watch(
      fight(soldier(["longsword"], ["whirlwind-attack", "weapon-focus"], "whirlwind-attack"), NO_CRITS, crowd(2)),
    );
    expect(bonuses(log)).toEqual([11, 11]);
  });

  it("Combat Expertise trades 5 from attack to AC", () => {
    const expert = { ...soldier(["club"], ["combat-expertise"], "combat-expertise", "club"), ...NO_CRITS };
    const log = watch(fight(expert, { ...hitter(), ...NO_CRITS }));
    expect([bonuses(log), log.rolls("attack").at(-1).needed]).toEqual([[5, 0, 0], 15]);
  });

  it.each([
    ["improved-bull-rush", "bull-rush", 4 + 4],
    ["improved-disarm", "disarm", 6 + 4 + 4],
    ["improved-grapple", "grapple", 6 + 4 + 4],
    ["improved-trip", "improved-trip", 4 + 4],
    ["improved-feint", "improved-feint", 6 + 3 - 4],
  ])("%s makes %s a check at +%i", (feat, use, bonus) => {
    const log = watch(
      fight({ ...soldier(["club"], [feat], use), modifiers: SURE }, { ...NO_CRITS, traits: ["uncanny-dodge"] }),
    );
    expect(log.rolls().find(({ kind, who }) => kind !== "attack" && who === 0).bonus).toBe(bonus);
  });

  it("Dodge counts against one enemy", () => {
    const log = watch(fight({ traits: ["dodge"], tactics: [], ...NO_CRITS }, hitter(), crowd(2)));
    expect(log.rolls("attack").map(({ needed }) => needed)).toEqual([11, 10]);
  });

  it("Deflect Arrows stops one a round", () => {
    const archer = hitter({ range: "ranged 60 ft", modifiers: SURE });
    expect(
      watch(fight({ traits: ["deflect-arrows"], tactics: [], ...NO_CRITS }, archer, crowd(3))).hp("attacker"),
    ).toBe(460);
  });

  it("Toughness adds 3 hit points", () => {
    expect(watch(fight({ traits: ["toughness"] })).hp("attacker")).toBe(503);
  });

  it.each([
    ["fireball", 10 + 3 + 4 + 1],
    ["slow", 10 + 3 + 4],
  ])("with Spell Focus in evocation, %s has DC %i", (spell, dc) => {
    expect(watch(fight(caster(spell, { traits: ["spell-focus"] }))).rolls()[0].needed).toBe(dc);
  });

  it("Spell Penetration adds 2 to the one check that a touch and its save need", () => {
    const scenario = fight(caster("bestow-curse", { traits: ["spell-penetration"], modifiers: SURE }), {
      stats: { spellResistance: 22 },
    });
    const { powers } = figures(scenario, 4000).sides.a.creatures.attacker;
    expectNear(powers["lay-curse"].uses, 10 / 20);
  });

  it("Combat Casting adds 4 to casting defensively", () => {
    const wary = caster("shield", {
      traits: ["combat-casting"],
      stats: { castsDefensively: 1, concentration: 3 },
      initiative: -50,
    });
    const log = watch(fight(wary, { ...hitter(), tactics: [] }, { map: { apart: "5 ft" } }));
    expect(log.rolls().map(({ bonus, needed }) => [bonus, needed])).toEqual([[3 + 4, 15 + 1]]);
  });
});

describe("class features", () => {
  const hero = (name, level, ...uses) => ({
    extends: name,
    level,
    hp: undefined,
    ac: undefined,
    tactics: lines(...uses),
  });

  it("rage adds 4 to Strength and Constitution for 3 + the new modifier rounds, and then tires", () => {
    const log = watch(fight(hero("barbarian", 1, "rage", "greataxe"), NO_CRITS, { maxRounds: 8 }));
    expect(bonuses(log)).toEqual([...Array(3 + 4).fill(1 + 5), 1 + 2]);
  });

  it("a 10th-level barbarian ignores 2 of each blow", () => {
    expect(play(fight(hero("barbarian", 10), hitter({ attack: 30 })), [10]).damage("attacker")).toEqual([18]);
  });

  it.each([
    [["evil"], 2, 5],
    [[], 0, 0],
  ])("smite evil against %j adds %i to hit and %i to damage", (keywords, attack, damage) => {
    const log = play(fight(hero("paladin", 5, "longsword"), { keywords }), [10, 4 + 1]);
    expect([bonuses(log), log.damage("target")]).toEqual([[5 + 3 + 1 + 1 + attack], [4 + 3 + 1 + damage]]);
  });

  it("Stunning Fist is spent before the roll, and has DC 10 + half the level + Wisdom", () => {
    const log = play(fight(hero("monk", 2, "flurry-of-blows"), {}, { maxRounds: 2 }), [1, 10, 3, 10, 3, 2, 1]);
    expect([log.rolls("fortitude save").map(({ needed }) => needed), log.gains("target").at(-1)]).toEqual([
      [13],
      "stunned",
    ]);
  });

  it("a sneak attack needs vital spots", () => {
    const rogue = hero("rogue", 5, "rapier");
    expect(play(fight(rogue), [10, 3 + 1, 12]).damage("target")).toEqual([3 + 1 + 1 + 12]);
    expect(play(fight(rogue, NO_CRITS), [10, 3 + 1]).damage("target")).toEqual([3 + 1 + 1]);
  });

  it("a dire bear's shape has the druid's base attack, and the bear's Strength, size and hide", () => {
    const druid = { ...hero("druid", 12, "bear-full-attack"), traits: { "animal-companion": null } };
    const log = watch(fight(druid, { ...hitter({ hit: 0 }), ...NO_CRITS }, { maxRounds: 2 }));
    expect(bonuses(log).slice(0, 3)).toEqual([9 + 10 - 1, 9 + 10 - 1, 9 + 10 - 1 - 5]);
    expect(log.rolls("attack")[3].needed).toBe(10 - 1 + 1 + 7 + 1);
  });

  it("the wolf grows with its own druid's level", () => {
    const log = watch(fight(hero("druid", 9), { immune: ["critical hits", "prone"] }));
    expect(bonuses(log)).toEqual([6 + 3 + 1, 6 + 3 + 1 - 5]);
  });

  it("inspire courage adds to attack and damage", () => {
    const log = play(fight(hero("bard", 1, "inspire-courage", "rapier"), {}, { maxRounds: 2 }), [10, 3]);
    expect([bonuses(log), log.damage("target")]).toEqual([[1 + 1], [3 + 1 + 1]]);
  });
});

describe("spells", () => {
  it("keep their DC in a higher slot, and take the level of their caster's list", () => {
    const dcs = (spells) =>
      watch(fight({ ...caster("fireball"), spells, resources: { slot3: 1, slot6: 1 } }, {}, { maxRounds: 2 }))
        .rolls("reflex save")
        .map(({ needed }) => needed);
    expect([dcs(["fireball"]), dcs({ fireball: { level: 6 } })]).toEqual([[17, 17], [20]]);
  });

  it("hold person is saved against at its own DC in each round", () => {
    const log = play(fight(caster("hold-person"), { keywords: ["humanoid"] }), [2, 2]);
    expect(log.rolls().map(({ needed }) => needed)).toEqual([16, 16]);
  });

  it("acid arrow burns for a round more at each third level", () => {
    const log = watch(fight(caster("acid-arrow", { modifiers: SURE }), NO_CRITS, { maxRounds: 7 }));
    expect(log.damage("target")).toHaveLength(1 + 3);
  });

  it("sleep takes 4 Hit Dice, saved or not", () => {
    const spells = { sleep: { usage: "1/day", catches: 5 } };
    expect(watch(fight(caster("sleep", { spells }), { level: 2 }, crowd(5))).rolls("will save")).toHaveLength(2);
  });

  it("haste adds one swing to a full attack, and none to a spell", () => {
    const armed = (...uses) => ({
      ...caster("haste"),
      weapons: ["club"],
      tactics: lines("haste", ...uses, "hasted-swing"),
    });
    expect(bonuses(watch(fight(armed("club"), NO_CRITS, { maxRounds: 2 })))).toEqual([10, 5, 10]);
    const spells = { haste: { usage: "1/day" }, "ray-of-frost": {} };
    expect(bonuses(watch(fight({ ...armed("ray-of-frost"), spells }, NO_CRITS, { maxRounds: 2 })))).toHaveLength(1);
  });

  it("divine power adds the swing of the higher base attack", () => {
    const priest = { ...caster("divine-power"), level: 7, stats: { bab: 5 }, weapons: ["club"] };
    const log = watch(
      fight({ ...priest, tactics: lines("divine-power", "club", "empowered-swing") }, NO_CRITS, { maxRounds: 2 }),
    );
    expect(bonuses(log)).toEqual([7 + 3, 2 + 3]);
  });

  it("mirror image takes its share of blows, and loses an image to each", () => {
    const target = hitter({ hit: 1, times: 2, action: "standard", attack: 50 });
    const { attacker } = figures(fight(caster("mirror-image", { level: 1, ...NO_CRITS }), target), 5000).sides.a
      .creatures;
    const twoBlows = (images) => {
      const first = 0.95 / (images + 1);
      const lost = first * images;
      return first + lost * (0.95 / images) + (1 - lost) * first;
    };
    expectNear(attacker.damageTaken, (twoBlows(1) + twoBlows(2) + twoBlows(3) + twoBlows(4)) / 4);
  });

  it("bull's strength does not stack with a belt", () => {
    const swing = (strengthItem) => {
      const keys = { stats: { strengthItem, bab: 1 }, weapons: ["club"], tactics: lines("bulls-strength", "club") };
      return bonuses(watch(fight(caster("bulls-strength", keys), NO_CRITS, { maxRounds: 2 })))[0];
    };
    expect([swing(0), swing(2), swing(6)]).toEqual([3, 2, 1]);
  });

  it("chain lightning arcs once to each other enemy, for half", () => {
    const log = play(fight(caster("chain-lightning"), {}, crowd(3)), [2, 40, 2, 15, 2, 15]);
    expect(log.damage().toSorted()).toEqual([15, 15, 40]);
  });

  it("disintegrate does not spare the undead", () => {
    const ray = caster("disintegrate", { level: 11, modifiers: SURE });
    const { target } = figures(fight(ray, { traits: ["undead"], saves: { fortitude: 4 } }), 4000).sides.b.creatures;
    expectNear(target.damageTaken, 0.75 * 77 + 0.25 * 17.5);
  });

  it("phantasmal killer takes two failed saves", () => {
    expect(play(fight(caster("phantasmal-killer")), [2, 2]).winner).toBe("a");
    expect(play(fight(caster("phantasmal-killer")), [2, 19, 18]).damage("target")).toEqual([18]);
  });

  it("fire shield burns whoever strikes it", () => {
    expect(play(fight(caster("fire-shield"), hitter()), [15, 6 + 9]).damage("target")).toEqual([15]);
  });

  it.each([
    ["aid", 17],
    ["false-life", 19],
  ])("%s gives up to %i temporary hit points at 9th level", (spell, most) => {
    expect(play(fight(caster(spell), hitter()), [most, 15]).hp("attacker")).toBe(500 - 20 + most);
  });

  it("vampiric touch feeds on the damage", () => {
    expect(play(fight(caster("vampiric-touch"), hitter()), [15, 12, 15]).hp("attacker")).toBe(500 - 20 + 12);
  });

  it("shield stops magic missiles", () => {
    expect(watch(fight(caster("shield"), caster("magic-missile"))).hp("attacker")).toBe(500);
  });

  it("resist energy takes 20 off at 9th level", () => {
    expect(play(fight(caster("resist-energy"), hitter({ hit: "25 fire" })), [15]).hp("attacker")).toBe(495);
  });

  it("invisibility ends with a hostile spell", () => {
    const spells = { invisibility: { usage: "1/day" }, doom: { usage: "1/day" } };
    const ends = (maxRounds) =>
      watch(fight(caster("doom", { spells, tactics: lines("invisibility", "doom") }), {}, { maxRounds })).ends(
        "attacker",
      );
    expect([ends(1).includes("invisible"), ends(2).includes("invisible")]).toEqual([false, true]);
  });
});

describe("sight", () => {
  it.each([
    ["the invisible", {}, { conditions: ["invisible"] }],
    ["anyone, by the blinded", { conditions: ["blinded"] }, {}],
  ])("magic missile cannot be aimed at %s", (_, own, other) => {
    expect(watch(fight(caster("magic-missile", own), other)).hp("target")).toBe(500);
  });

  it("hiding needs concealment, beats Spot, and lasts for one attack", () => {
    const lurker = (conditions) => ({
      ...hitter(),
      stats: { hideSkill: 30 },
      conditions,
      tactics: lines("hide", "jab"),
    });
    const log = watch(fight(lurker(["concealed"]), NO_CRITS));
    expect([bonuses(log), log.ends("attacker").includes("hidden")]).toEqual([[2], true]);
    expect(bonuses(watch(fight(lurker([]), NO_CRITS)))).toEqual([0]);
  });
});

it("the red dragon breathes once in 1d4 rounds", () => {
  const dragon = { extends: "red-dragon", tactics: lines("breath") };
  const scenario = fight(dragon, { immune: ["fire"] }, { maxRounds: 2 });
  expectNear(figures(scenario, 2000).sides.a.creatures.attacker.powers.breath.uses, 1 + 1 / 4);
});

// The spells of levels 4 to 9. A script read their figures from the text of the System Reference Documents 5.1 and 5.2.
import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { expectNear, figures } from "../support/battle.js";
import { FAILS, holdToBook, playFixed, SAVES, stage } from "./spell-support.js";

const json = (name) => JSON.parse(readFileSync(new URL(name, import.meta.url), "utf8"));
const FIGURES = json("spells-high-figures.json");
const LEFT_OUT = json("spells-high-left-out.json");

const doing = (act, keys) => ({ powers: { act }, tactics: [{ use: "act" }], ...keys });
const sword = { attack: 20, hit: "10 slashing" };
const bow = { ...sword, range: "ranged 80 ft" };
/** A caster who casts a spell, and then goes on with a power. */
const andThen = (spell, use, keys) => ({ tactics: [{ use: spell, if: "round = 1" }, { use }], ...keys });
const kind = (keyword, keys) => ({ keywords: [keyword], ...keys });

/** What is summoned appears beside its caster. */
const summons = { book: { range: "self" } };
const UNBIDDEN = { caster: { tactics: [] } };
/** Cast before the fight, on or beside its caster. */
const beforehand = { stage: UNBIDDEN, book: { range: undefined, action: undefined } };
/** The shelf picks its targets one by one, or keeps it to its caster. */
const noArea = { book: { area: null } };
const lingers = (power) => ({ power });

const BOTH = {
  "animal-shapes": { stage: { friend: {} } },
  "animate-objects": summons,
  "antilife-shell": noArea,
  "antimagic-field": noArea,
  "death-ward": beforehand,
  "dimension-door": { book: { range: "self" }, stage: { map: { apart: "5 ft" }, foe: { powers: { sword } } } },
  "dispel-evil-and-good": {
    stage: { caster: andThen("dispel-evil-and-good", "dismissal"), maxRounds: 2, foe: kind("fiend") },
  },
  "dominate-beast": { stage: { foe: kind("beast") } },
  earthquake: { book: { roll: "dex" } },
  eyebite: { book: { range: 60 } },
  "faithful-hound": { power: "phantom-bite", book: { area: { shape: "sphere", feet: 5 } } },
  "fire-shield": { power: "shield-flames", stage: { foe: doing(sword) } },
  // Ten 10-foot cubes cover 40 squares, and this 36.
  "fire-storm": { book: { area: { shape: "sphere", feet: 15 } } },
  foresight: beforehand,
  "giant-insect": summons,
  "globe-of-invulnerability": noArea,
  "greater-restoration": { stage: { caster: { conditions: ["exhaustion"] } } },
  // Ten feet around a Large guardian.
  "guardian-of-faith": { power: "guardian-sword", book: { area: { shape: "sphere", feet: 15 } } },
  "heroes-feast": beforehand,
  "holy-aura": { stage: { foe: doing(sword, kind("fiend")) } },
  "mass-cure-wounds": noArea,
  "mind-blank": beforehand,
  "power-word-stun": { stage: { foe: { hp: 150 } } },
  // The lowest face picks the red ray alone. The others are tried below.
  "prismatic-spray": { exact: false, dice: false },
  "wall-of-stone": { book: { area: { shape: "sphere", feet: 10 } } },
};

holdToBook("5e", FIGURES["5e"], {
  ...BOTH,
  "black-tentacles": lingers("tentacle-grab"),
  "blade-barrier": lingers("whirling-blades"),
  cloudkill: lingers("killing-fog"),
  "conjure-celestial": beforehand,
  "conjure-elemental": beforehand,
  "conjure-fey": beforehand,
  "conjure-minor-elementals": beforehand,
  "conjure-woodland-beings": summons,
  // The rolls of these three are tried below.
  "dispel-evil-and-good": { book: { roll: undefined } },
  "faithful-hound": { power: "phantom-bite", book: { area: { shape: "sphere", feet: 5 }, roll: undefined } },
  feeblemind: { book: { roll: undefined } },
  "phantasmal-killer": { exact: false },
  "power-word-kill": { stage: { foe: { hp: 100 } } },
  weird: { exact: false },
});

holdToBook("5e-2024", FIGURES["5e-2024"], {
  ...BOTH,
  "conjure-elemental": { power: "spirit-seizes", book: { area: { shape: "sphere", feet: 10 } } },
  "conjure-minor-elementals": noArea,
  "summon-dragon": summons,
});

test.each([
  ["5e", 150],
  ["5e-2024", 156],
])("each of the book's spells of %s is on the shelf or listed as left out", (rules, inBook) => {
  const names = [...Object.keys(FIGURES[rules]), ...LEFT_OUT[rules].missing, ...LEFT_OUT[rules].notCombat];
  expect([names.length, new Set(names).size]).toEqual([inBook, inBook]);
});

const cast = (rules, spell, keys, dice) => playFixed(stage(rules, spell, keys), dice);
const lost = (log, name = "foe") => 1000 - log.hp(name);
const summoned = (log) => log.creatures.length - 2;

describe.each(["5e", "5e-2024"])("in %s", (rules) => {
  test("the banished neither strike nor are struck, and come back after a minute unless they are fiends", () => {
    const other = { hp: 2000, ac: 10, tactics: [] };
    const fight = (keyword, maxRounds) =>
      cast(rules, "banishment", {
        slot: 4,
        maxRounds,
        friend: doing(bow),
        foe: doing(bow, kind(keyword)),
        creatures: { other },
        sides: { a: { caster: 1, friend: 1 }, b: { foe: 1, other: 1 } },
      });
    const away = fight("giant", 10);
    expect([away.uses("foe").includes("act"), lost(away), away.hp("other")]).toEqual([false, 0, 1900]);
    expect(fight("giant", 11).uses("foe")).toContain("act");
    expect(fight("fiend", 11).hp("foe")).toBe(0);
  });

  test.each(["resilient-sphere", "wall-of-force", "maze"])("%s lets out the last enemy", (spell) => {
    expect(lost(cast(rules, spell, { maxRounds: 3, foe: doing(bow) }), "caster")).toBe(20);
  });

  test("a confused creature has its turn one time in five, and one swing as often", () => {
    const act = { ...bow, modifiers: [{ succeed: "attack" }] };
    const foe = { powers: { act, sword }, tactics: [{ use: "act" }] };
    const { powers } = figures(stage(rules, "confusion", { slot: 4, foe }), 2000).sides.b.creatures.foe;
    expectNear(powers.act.uses, 0.2);
    expectNear(powers.sword.uses, 0.2);
  });

  test("a confused creature that breaks its captor's concentration has no second action", () => {
    const log = cast(rules, "confusion", { caster: { saves: FAILS }, foe: doing(bow) }, { high: true });
    expect(log.damage("caster")).toEqual([10]);
  });

  test("the dominated turn on their allies, unless they cannot be charmed", () => {
    const fight = (immune) => cast(rules, "dominate-person", { foes: 2, foe: doing(bow, { immune, hp: 900 }) });
    expect([fight([]).notes(), fight(["charmed"]).notes()].map((notes) => notes.includes("now fights for a"))).toEqual([
      true,
      false,
    ]);
  });

  test("three failed saves after the first turn flesh to stone", () => {
    const isStone = (maxRounds) => cast(rules, "flesh-to-stone", { maxRounds }).gains("foe").includes("petrified");
    expect([isStone(2), isStone(3)]).toEqual([false, true]);
  });

  test("a guardian of faith is gone after 60 damage", () => {
    const log = cast(rules, "guardian-of-faith", { foes: 5, maxRounds: 2 });
    expect(log.damage()).toEqual([20, 20, 20]);
  });

  test("a prismatic spray rolls a ray for each target", () => {
    // Five rays of seven burn, and one roll in eight gives two rays.
    const mean = { "5e": 35, "5e-2024": 42 }[rules] * (5 / 7) * (9 / 8);
    expectNear(figures(stage(rules, "prismatic-spray"), 2000).sides.b.creatures.foe.damageTaken, mean);
  });

  test("power word kill slays at 100 hit points, but not through a death ward", () => {
    const left = (foe) => cast(rules, "power-word-kill", { foe }).hp("foe");
    const warded = { hp: 100, spells: { "death-ward": { usage: "daily" } } };
    expect([left({ hp: 100 }), left({ hp: 101 }), left(warded)]).toEqual([0, rules === "5e" ? 101 : 89, 100]);
  });

  test("a death ward stops one drop", () => {
    const left = (maxRounds) =>
      cast(rules, "death-ward", { ...UNBIDDEN, maxRounds, foe: doing({ effect: 5000 }) }).hp("caster");
    expect([left(1), left(2)]).toEqual([1, 0]);
  });

  test("disintegrate leaves no hero dying", () => {
    const log = cast(rules, "disintegrate", { slot: 6, foes: 2, foe: { hero: true, hp: 45 } });
    expect(log.notes()).toContain("dies");
  });

  test("divine word goes by hit points", () => {
    const fate = (hp) => cast(rules, "divine-word", { foe: { hp } });
    expect([51, 50, 40, 30].map((hp) => [...new Set(fate(hp).gains("foe"))].sort())).toEqual([
      [],
      ["deafened"],
      ["blinded", "deafened"],
      ["blinded", "deafened", "stunned"],
    ]);
    expect([fate(21).hp("foe"), fate(20).hp("foe")]).toEqual([21, 0]);
  });

  test("a globe of invulnerability goes by a spell's level, not its slot", () => {
    const taken = (spell) => {
      const foe = { spells: { [spell]: { usage: "daily", slot: 7 } }, tactics: [{ use: spell }] };
      return lost(cast(rules, "globe-of-invulnerability", { slot: 6, foe, caster: { saves: FAILS } }), "caster");
    };
    expect([taken("cone-of-cold"), taken("chain-lightning")]).toEqual([0, 10]);
  });

  test("a sunbeam comes again each turn, and the undead save at a disadvantage", () => {
    const keys = { caster: andThen("sunbeam", "line-of-radiance"), maxRounds: 3 };
    expect(cast(rules, "sunbeam", keys).damage("foe")).toEqual([6, 6, 6]);
    // Against DC 18, +7 saves on half of its rolls.
    const { foe } = figures(stage(rules, "sunbeam", { foe: kind("undead", { saves: { con: 7 } }) }), 2000).sides.b
      .creatures;
    expectNear(foe.damageTaken, 0.75 * 27 + 0.25 * 13.25);
  });

  test("an arcane hand strikes once a turn, with the dice of its slot", () => {
    const log = cast(rules, "arcane-hand", { slot: 6, caster: andThen("arcane-hand", "clenched-fist"), maxRounds: 2 });
    expect(log.damage("foe")).toEqual(rules === "5e" ? [6, 6] : [7, 7]);
  });

  test("a storm of vengeance changes by the round", () => {
    const acid = rules === "5e" ? 1 : 4;
    expect(cast(rules, "storm-of-vengeance", { maxRounds: 5 }).damage("foe")).toEqual([2, acid, 10, 2, 1]);
  });

  test("an earthquake breaks concentration", () => {
    const foe = doing({ range: "personal", usage: "daily", effect: { apply: "invisible", until: "concentration" } });
    expect(cast(rules, "earthquake", { foe: { ...foe, initiative: 200 } }).ends("foe")).toContain("invisible");
  });

  test("mass heal shares 700 hit points", () => {
    const foe = doing({ range: "ranged 60 ft", target: "each enemy", effect: { lose: 900 } }, { initiative: 200 });
    const log = cast(rules, "mass-heal", { friend: {}, foe });
    expect([log.hp("caster"), log.hp("friend")]).toEqual([450, 450]);
  });

  test("stoneskin halves a magic weapon's damage only in 2024", () => {
    const taken = (keywords) =>
      lost(cast(rules, "stoneskin", { caster: { saves: SAVES }, foe: doing({ ...sword, keywords }) }), "caster");
    expect([taken([]), taken(["magical"])]).toEqual([5, rules === "5e" ? 10 : 5]);
  });

  test("harm lowers the hit point maximum, and only in 2024 can it drop a creature", () => {
    expect(cast(rules, "harm").notes("foe")).toContain("is at 986 of 986 hit points");
    expect(cast(rules, "harm", { foe: { hp: 10 } }).hp("foe")).toBe(rules === "5e" ? 1 : 0);
  });
});

describe("in 5e", () => {
  test.each([
    ["conjure-minor-elementals", { 4: 8, 5: 8, 6: 16, 8: 24 }],
    ["conjure-woodland-beings", { 4: 4, 6: 8, 9: 12 }],
    ["animate-objects", { 5: 10, 7: 14 }],
  ])("%s brings more from a higher slot", (spell, counts) => {
    const caster = { tactics: [{ use: spell }] };
    for (const [slot, count] of Object.entries(counts))
      expect(summoned(cast("5e", spell, { slot, caster })), slot).toBe(count);
  });

  test("a faithful hound and a dismissal attack with their caster's bonus", () => {
    const rolls = (spell, keys) => cast("5e", spell, keys).rolls();
    expect(rolls("faithful-hound")).toMatchObject([{ kind: "attack", bonus: 10 }]);
    expect(rolls("dispel-evil-and-good", BOTH["dispel-evil-and-good"].stage)).toMatchObject([
      { kind: "attack", bonus: 10 },
      { kind: "cha save", needed: 18 },
    ]);
  });

  test("feeblemind hurts whatever the Intelligence save", () => {
    const log = cast("5e", "feeblemind", { foe: { saves: SAVES } });
    expect([log.rolls()[0].kind, lost(log), log.gains("foe")]).toEqual(["int save", 4, []]);
  });

  test("blight does its most to a plant", () => {
    expect(lost(cast("5e", "blight", { slot: 5, foe: kind("plant") }))).toBe(72);
  });
});

describe("in 5e-2024", () => {
  test("a summoned dragon has its caster's numbers, and grows with the slot", () => {
    const log = cast("5e-2024", "summon-dragon", { slot: 6 });
    expect(
      log
        .rolls("attack")
        .filter(({ who }) => who === 2)
        .map(({ bonus }) => bonus),
    ).toEqual([10, 10, 10]);
    expect([log.damage("foe"), log.hp("draconic-spirit 1")]).toEqual([[11, 11, 11, 2], 60]);
  });

  test("a conjured elemental holds one creature at a time", () => {
    expect(cast("5e-2024", "conjure-elemental", { slot: 5, foes: 3, maxRounds: 2 }).damage()).toEqual([8, 4]);
  });

  test("minor elementals add 2d8 to a hit, and a die for each higher slot", () => {
    const keys = { caster: andThen("conjure-minor-elementals", "sword", { powers: { sword } }), maxRounds: 2 };
    const dealt = (slot) => lost(cast("5e-2024", "conjure-minor-elementals", { ...keys, slot }, { high: true }));
    expect([dealt(4), dealt(6)]).toEqual([10 + 16, 10 + 32]);
  });

  test("a vitriolic sphere burns once more", () => {
    expect(cast("5e-2024", "vitriolic-sphere", { slot: 4, maxRounds: 3 }).damage("foe")).toEqual([10, 5]);
  });

  test("power word heal restores everything", () => {
    const foe = doing({ effect: [{ lose: 900 }, { apply: "poisoned" }] }, { initiative: 200 });
    const log = cast("5e-2024", "power-word-heal", { foe });
    expect([log.hp("caster"), log.ends("caster")]).toEqual([1000, ["poisoned"]]);
  });
});

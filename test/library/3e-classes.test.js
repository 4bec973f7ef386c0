import { describe, expect, it } from "vitest";
import { figures, watch } from "../support/battle.js";
import book from "./3e-figures.json";

const LEVELS = [1, 5, 11, 17];
// The gear and abilities of those levels.
const PRIME = [3, 3, 5, 8];
const SECOND = [0, 0, 1, 2];
const WEAPON = [0, 1, 2, 4];
const ARMOUR = [0, 1, 2, 4];
const RING = [0, 0, 1, 4];
const CLOAK = [0, 1, 3, 5];
const PLATE = [4, 8, 8, 8];

const from = (level, first, bonus) => (level >= first ? bonus : 0);

/** For the `i`th level: Constitution before its item, AC above 10 before the ring, the attack above its base, and saves likewise. */
const CLASSES = {
  barbarian: (i, level) => ({
    weapon: "greataxe",
    con: 2,
    ac: (level < 2 ? 3 : 5) + ARMOUR[i] + 2,
    attack: PRIME[i] + WEAPON[i] + from(level, 3, 1),
    saves: [0, 2, from(level, 6, 2)],
    without: { rage: null },
  }),
  bard: (i, level) => ({
    weapon: "rapier",
    con: 1,
    ac: (level < 2 ? 3 : 4) + ARMOUR[i] + 2,
    attack: (level < 3 ? 1 : 2) + WEAPON[i],
    saves: [from(level, 9, 2), 2, -1],
  }),
  cleric: (i) => ({
    weapon: "heavy-mace",
    con: 1,
    ac: PLATE[i] + ARMOUR[i] + 2 + RING[i],
    attack: 2 + WEAPON[i],
    saves: [0, 0, PRIME[i]],
  }),
  druid: (i, level) => ({
    weapon: "scimitar",
    con: 2,
    ac: 3 + ARMOUR[i] + 2 + RING[i] + 1,
    attack: WEAPON[i],
    saves: [0, 1 + from(level, 9, 2), PRIME[i]],
    without: { "animal-companion": null, "wild-shape": null },
  }),
  fighter: (i, level) => ({
    weapon: "greatsword",
    con: 2,
    ac: PLATE[i] + ARMOUR[i] + 1,
    attack: PRIME[i] + WEAPON[i] + 1 + from(level, 8, 1),
    saves: [0, 1, from(level, 15, 2)],
  }),
  monk: (i, level) => ({
    weapon: "unarmed-strike",
    con: 1,
    ac: 2 + 2 + SECOND[i] + [0, 1, 2, 3][i] + [0, 1, 3, 5][i],
    attack: PRIME[i] + [0, 0, 2, 3][i] + from(level, 3, 1),
    saves: [0, 2, 2 + SECOND[i]],
    without: { dodge: null },
  }),
  paladin: (i, level) => {
    const grace = from(level, 2, 2 + SECOND[i]);
    return {
      weapon: "longsword",
      con: 1,
      ac: PLATE[i] + ARMOUR[i] + 2 + RING[i],
      attack: PRIME[i] + WEAPON[i] + 1,
      saves: [grace, grace + from(level, 15, 2), grace + 2],
    };
  },
  ranger: (i, level) => ({
    weapon: "composite-longbow",
    con: 1,
    ac: (level < 4 ? 3 : 4) + ARMOUR[i] + Math.min(PRIME[i], 6),
    attack: PRIME[i] + WEAPON[i] + 1 + from(level, 3, 1),
    saves: [0, PRIME[i], 2 + from(level, 12, 2)],
    without: { "animal-companion": null, dodge: null },
  }),
  rogue: (i, level) => ({
    weapon: "rapier",
    con: 1,
    ac: (level < 4 ? 3 : 4) + ARMOUR[i] + Math.min(PRIME[i], 6),
    attack: (level < 3 ? 1 : PRIME[i]) + WEAPON[i] + from(level, 12, 1),
    saves: [0, PRIME[i], 0],
  }),
  sorcerer: (_, level) => ({
    weapon: "light-crossbow",
    con: 2,
    ac: 2 + from(level, 3, 4),
    attack: 2,
    saves: [from(level, 12, 2), 2, 1],
  }),
  wizard: (_, level) => ({ weapon: "light-crossbow", con: 2, ac: 2 + from(level, 3, 4), attack: 2, saves: [0, 2, 1] }),
};

const forcing = (save) => ({ usage: "encounter", action: "free", save: `${save} vs 10`, fail: 0 });
const tap = { usage: "encounter", action: "free", attack: 0, hit: 0 };
const probes = { tap, fortitude: forcing("fortitude"), reflex: forcing("reflex"), will: forcing("will") };

/** The hero makes an attack, and then a post tests its AC and saves. */
function measured(rules, name, level, use, traits = {}, params = {}) {
  const log = watch({
    rules,
    params,
    maxRounds: 1,
    creatures: {
      hero: { extends: name, level, initiative: 100, traits, tactics: [{ use }] },
      post: {
        hp: 5000,
        immune: ["critical hits"],
        powers: probes,
        tactics: Object.keys(probes).map((probe) => ({ use: probe })),
      },
    },
    sides: { a: { hero: 1 }, b: { post: 1 } },
  });
  const by = (who) => log.rolls("attack").filter((roll) => roll.who === who);
  return {
    hp: log.entries.find(({ is }) => is === "enter").maxHp,
    ac: by(1)[0].needed,
    attacks: by(0).map(({ bonus }) => bonus),
    saves: ["fortitude", "reflex", "will"].map((save) => log.rolls(`${save} save`).at(-1).bonus),
  };
}

describe.each(Object.entries(CLASSES))("the %s", (name, build) => {
  const { hitDie, base, slots } = book.classes[name];
  const isShared = !["fighter", "rogue", "cleric", "wizard"].includes(name);

  it.each(LEVELS)("has its hit points, AC, attacks and saves at level %i", (level) => {
    const i = LEVELS.indexOf(level);
    const { weapon, con, ac, attack, saves, without } = build(i, level);
    const [bab, ...baseSaves] = base[level];
    const swings = weapon === "light-crossbow" ? 1 : Math.max(1, Math.ceil(bab / 5));
    const expected = {
      hp: hitDie + Math.floor(((level - 1) * (hitDie + 1)) / 2) + level * (con + SECOND[i]),
      ac: 10 + ac + RING[i],
      attacks: Array.from({ length: swings }, (_, swing) => bab + attack - 5 * swing),
      saves: baseSaves.map((save, k) => save + saves[k] + CLOAK[i] + (k === 0 ? con + SECOND[i] : 0)),
    };
    expect(measured("3e", name, level, weapon, without)).toEqual(expected);
    if (isShared && level === 11) expect(measured("definition", name, level, weapon, without)).toEqual(expected);
  });

  it.each(isShared ? ["3e", "definition"] : ["3e"])("is played at every level in %s", (rules) => {
    const levels = rules === "3e" ? Array.from({ length: 20 }, (_, i) => i + 1) : [1, 20];
    const heroes = Object.fromEntries(levels.map((level) => [`h${level}`, { extends: name, level }]));
    const log = watch({
      rules,
      maxRounds: 1,
      creatures: {
        ...heroes,
        post: { hp: 100_000, level: 40, initiative: -50, traits: ["undead"], powers: { tap: { effect: 1 } } },
      },
      sides: { a: Object.fromEntries(Object.keys(heroes).map((key) => [key, 1])), b: { post: 1 } },
    });
    expect(Object.keys(heroes).filter((hero) => log.uses(hero).length === 0)).toEqual([]);
  });

  if (!slots) return;
  it("has the book's spells for each day, with a bonus for its ability", () => {
    const levels = slots.map((_, i) => i + 1);
    const creatures = Object.fromEntries(
      levels.map((level) => [`h${level}`, { extends: name, level, tactics: [], traits: build(0, 1).without ?? {} }]),
    );
    const { sides } = figures(
      {
        rules: "3e",
        maxRounds: 1,
        creatures: { ...creatures, post: { hp: 1, tactics: [] } },
        sides: { a: Object.fromEntries(Object.keys(creatures).map((key) => [key, 1])), b: { post: 1 } },
      },
      2,
    );
    for (const level of levels) {
      const prime = [3, 3, 3, 3, 3, 3, 4, 5, 5, 5, 5, 6, 6, 6, 6, 8, 8, 8, 8, 8][level - 1];
      const ability = name === "paladin" || name === "ranger" ? 2 : prime;
      const printed = slots[level - 1].split(" ");
      for (let slot = 1; slot <= 9; slot++) {
        const known = /\d/.test(printed[slot] ?? "");
        const bonus = ability >= slot ? 1 + Math.floor((ability - slot) / 4) : 0;
        const mageArmour = slot === 1 && level >= 3 && (name === "wizard" || name === "sorcerer");
        const count = known
          ? printed[slot].split("+").reduce((sum, part) => sum + Number(part), bonus - mageArmour)
          : 0;
        const left = sides.a.creatures[`h${level}`].resources?.[`slot${slot}`]?.left.mean ?? 0;
        expect([level, slot, left]).toEqual([level, slot, count]);
      }
    }
  });
});

it.each(LEVELS)("gives the monk of level %i the book's flurry of blows", (level) => {
  const { attack } = CLASSES.monk(LEVELS.indexOf(level), level);
  const expected = book.classes.monk.flurry[level].map((bonus) => bonus + attack);
  expect(measured("3e", "monk", level, "flurry-of-blows").attacks).toEqual(expected);
});

it.each([
  ["3e", "greatsword", 8 + 5 + 2],
  ["definition", "longsword", 8 + 4],
])("in %s, magicWeapons: 0 leaves a plain %s", (rules, weapon, bonus) => {
  expect(measured(rules, "fighter", 8, weapon, {}, { magicWeapons: 0 }).attacks[0]).toBe(bonus);
});

import { describe, expect, it } from "vitest";
import { show } from "../../src/dice/show.js";
import { link } from "../../src/engine/link.js";
import { Recorder } from "../../src/engine/replay/recorder.js";
import { playCombat } from "../../src/engine/turns/combat.js";
import { PLAY } from "../../src/play/policy.js";
import { KEY, programOf, readable } from "../support/battle.js";
import book from "./3e-figures.json";
import { namesIn, written } from "./support.js";

const INT = 4;
const [FAILS, SAVES] = [2, 19];

/** Spells that give a power, which has their range and does their damage. */
const THROUGH = {
  "produce-flame": "hurl-flame",
  "flame-blade": "swing-flame-blade",
  "spiritual-weapon": "strike-with-force",
};
/** What the target must be, besides a living humanoid. */
const TARGETS = { "disrupt-undead": ["undead"], "holy-smite": ["evil"], "unholy-blight": ["good"] };
/** Their damage is what a successful save leaves. */
const SAVE_OR_DIE = ["destruction", "finger-of-death", "slay-living"];
/** Damage that is not dealt as the spell is cast, or is not played. */
const LATER = ["acid-arrow", "fire-shield", "fly", "phantasmal-killer", "weird", "web"];
/** The book's save is against banishment, or comes a day later. */
const NO_SAVE = ["holy-word", "blasphemy", "energy-drain"];

/** Every d20 shows `d20`, and all other dice their least or their most. */
function played(program, d20, most) {
  const script = {
    table: ({ dice, values }) => (/^1?d20$/.test(show(dice)) ? d20 : values.at(most ? -1 : 0)),
    die: (sides) => (sides === 20 ? d20 : most ? sides : 1),
  };
  const recorder = new Recorder(KEY, 1, script);
  const battle = link(program, PLAY, recorder);
  recorder.attach(battle);
  playCombat(battle, KEY, 1);
  return readable(recorder.finish());
}

/** One casting, by a caster who has first been hurt. */
function casting(name, level, casterLevel, target = {}) {
  const uses = [name, THROUGH[name] ?? []].flat();
  const wound = { action: "none", trigger: "start of combat", range: "personal", effect: { lose: 900 } };
  const saves = { fortitude: 5, reflex: 5, will: 5 };
  const { hp = /^power-word/.test(name) ? 100 : 5000 } = target;
  return programOf({
    rules: { extends: "3e", massiveDamage: "none" },
    maxRounds: name === "produce-flame" || name === "flame-blade" ? 2 : 1,
    creatures: {
      caster: {
        hp: 1000,
        initiative: 100,
        abilities: { int: 10 + 2 * INT },
        stats: { casterLevel, bab: 1 },
        modifiers: [{ add: 50, to: "attack" }],
        resources: { [`slot${level}`]: 1 },
        powers: { wound },
        spells: [name],
        tactics: uses.map((use) => ({ use })),
      },
      target: { level: 4, keywords: ["humanoid", ...(TARGETS[name] ?? [])], saves, tactics: [], ...target, hp },
    },
    sides: { a: { caster: 1 }, b: { target: 1 } },
  });
}

const sum = (amounts) => amounts.reduce((total, each) => total + each, 0);
const amountIn = (log) =>
  sum(log.damage("target")) + sum(log.entries.filter(({ is }) => is === "heal").map(({ amount }) => amount));

const feet = (range, level) =>
  ({ close: 25 + 5 * Math.floor(level / 2), medium: 100 + 10 * level, long: 400 + 40 * level })[range] ?? range;

it("has figures from the book for every spell", () => {
  expect(namesIn("3e", "spells").toSorted()).toEqual(Object.keys(book.spells));
});

describe.each(Object.entries(book.spells))("%s", (name, figures) => {
  const lineage = (spell) => (spell.extends ? { ...lineage(written("3e", "spells", spell.extends)), ...spell } : spell);
  const { level, keywords } = lineage(written("3e", "spells", name));

  it("has the book's level, school, range, area and save", () => {
    expect(Object.values(figures.levels)).toContain(level);
    expect(keywords).toContain(figures.school);
    if (figures.resisted) expect(keywords).not.toContain("no-resistance");

    const program = casting(name, level, 17);
    const { range } = program.groups[0].powers.find((power) => power.name === name);
    const distance = feet(figures.range, 17);
    if (figures.shape) expect([range.area.shape, 5 * range.area.size]).toEqual([figures.shape, distance]);
    else if (range.area && range.squares === 0) expect(5 * range.area.size).toBe(distance);
    else if (typeof distance === "number" && range.kind !== "personal") expect(5 * range.squares).toBe(distance);
    else if (!name.startsWith("summon-") && !THROUGH[name]) expect(figures.range).toMatch(/^(touch|personal)$/);
    if (figures.radius) expect(5 * range.area.size).toBe(figures.radius);

    const [save] = played(program, FAILS, false).entries.filter(({ kind }) => /^\w+ save$/.test(kind));
    // The book gives grease's save only in its text.
    const kind = name === "grease" ? "reflex" : figures.save;
    const dc = name === "poison" ? 10 + Math.floor(17 / 2) : 10 + level + INT;
    if (kind && !NO_SAVE.includes(name)) expect([save.kind, save.needed]).toEqual([`${kind} save`, dc]);
    else expect(save).toBeUndefined();
  });

  if (!figures.means || LATER.includes(name)) return;
  it("has the book's mean at each caster level", () => {
    for (const [casterLevel, mean] of Object.entries(figures.means)) {
      const program = casting(name, level, Number(casterLevel));
      const d20 = SAVE_OR_DIE.includes(name) ? SAVES : FAILS;
      const [least, most] = [false, true].map((isMost) => amountIn(played(program, d20, isMost)));
      // Dice are symmetrical about their mean.
      expect([casterLevel, (least + most) / 2]).toEqual([casterLevel, mean]);
      if (figures.half && name !== "blade-barrier")
        expect(amountIn(played(program, SAVES, true))).toBe(Math.floor(most / 2));
    }
  });
});

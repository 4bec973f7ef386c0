// Holds the spells of a shelf to figures from the book.
//
// A spell's figures are { level, action, range, area, roll, half, concentration, damage, healing, tempHp, types, times,
// targets }. `range` is feet, "touch" or "self"; `area` is { shape, feet }; `roll` is "melee", "ranged" or a save.
// The amounts, `times` and `targets` are by slot, or for a cantrip by caster level: { 3: "8d6", 4: "9d6" }.
// An amount is a sum of dice, numbers and "mod", the casting ability. A `roll` of null is none, and an undefined `roll`,
// `range` or `concentration` is not held to anything.
import { describe, expect, test } from "vitest";
import { show } from "../../src/dice/show.js";
import { link } from "../../src/engine/link.js";
import { Recorder } from "../../src/engine/replay/recorder.js";
import { playCombat } from "../../src/engine/turns/combat.js";
import { PLAY } from "../../src/play/policy.js";
import { powerOdds } from "../../src/study/odds/power.js";
import { KEY, programOf, readable } from "../support/battle.js";

/** The caster has Intelligence 18, and level 17 unless it is given another. */
export const MOD = 4;
const proficiencyAt = (level) => 2 + Math.floor((level - 1) / 4);
const savesOf = (bonus) => Object.fromEntries(["str", "dex", "con", "int", "wis", "cha"].map((save) => [save, bonus]));
export const FAILS = savesOf(-30);
export const SAVES = savesOf(30);

/**
 * A caster with one slot, who acts first and casts the spell if it can, and a humanoid foe who fails every save and does
 * nothing. `next` names the powers that the caster goes on to use, and `at` whom it casts at. `friend` adds an ally, who
 * acts second. `caster`, `foe` and `friend` are keys for those creatures, and any other key is the scenario's.
 */
export function stage(
  rules,
  spell,
  { slot = 9, level = 17, at, next = [], caster, foe, foes = 1, friend, ...more } = {},
) {
  const body = { hp: 1000, ac: 10, keywords: ["humanoid"], tactics: [] };
  return {
    rules,
    maxRounds: 1,
    sides: { a: { caster: 1, ...(friend && { friend: 1 }) }, b: { foe: foes } },
    ...more,
    creatures: {
      caster: {
        ...body,
        level,
        initiative: 100,
        abilities: { int: 18 },
        resources: { [`slot${slot}`]: 1 },
        spells: [spell],
        tactics: [{ use: spell, if: "round = 1", ...(at && { target: at }) }, ...next.map((use) => ({ use }))],
        ...caster,
      },
      foe: { ...body, initiative: 0, saves: FAILS, ...foe },
      ...(friend && { friend: { ...body, initiative: 50, ...friend } }),
      ...more.creatures,
    },
  };
}

/** One combat in which each d20 shows `d20`, and all other dice their lowest faces, or with `high` their highest. */
export function playFixed(scenario, { high = false, d20 = 10 } = {}) {
  const dice = {
    table: ({ dice, values }) => (/d20/.test(show(dice)) ? d20 : values.at(high ? -1 : 0)),
    die: (sides) => (sides === 20 ? d20 : high ? sides : 1),
  };
  const recorder = new Recorder(KEY, 1, dice);
  const battle = link(scenario.groups ? scenario : programOf(scenario), PLAY, recorder);
  recorder.attach(battle);
  playCombat(battle, KEY, 1);
  return readable(recorder.finish());
}

/** The least and the most of an amount, its mean, and the mean of its dice alone. */
export function sizeOf(amount) {
  let [count, faces, flat] = [0, 0, 0];
  for (const term of amount.split("+").map((each) => each.trim())) {
    const [number, sides] = term.split("d").map(Number);
    if (term === "mod") flat += MOD;
    else if (sides === undefined) flat += number;
    else [count, faces] = [count + number, faces + number * sides];
  }
  return { low: count + flat, high: faces + flat, mean: (count + faces) / 2 + flat, dice: (count + faces) / 2 };
}

/** Without a square shape, a cube at range is a burst around a corner. */
function areaOf({ shape, feet }, range) {
  if (shape === "cube" || shape === "square")
    return range === "self" ? { shape: "blast", size: feet / 5 } : { shape: "burst", size: Math.floor(feet / 10) };
  return { shape: ["cone", "line", "wall"].includes(shape) ? shape : "burst", size: feet / 5 };
}

function holdShape(program, plan, book) {
  const tags = plan.tags.map((tag) => program.tags[tag]);
  const { kind, long, area } = plan.range;
  expect(tags).toEqual(expect.arrayContaining(["spell", book.action, book.school].filter(Boolean)));
  expect(area && { shape: area.shape.replace("spread", "burst"), size: area.size }, "area").toEqual(
    book.area ? areaOf(book.area, book.range) : null,
  );
  if (book.range !== undefined) expect(5 * long, "range").toBe({ self: 0, touch: 5 }[book.range] ?? book.range);
  if (book.roll === "melee" || book.roll === "ranged") expect(kind).toBe(book.roll);
  if (book.concentration !== undefined) expect(plan.facts.concentrates, "concentration").toBe(book.concentration);
}

function holdRoll(log, { roll }, level) {
  const caster = log.creatures.findIndex(({ name }) => name === "caster");
  const [first] = log.rolls().filter(({ kind, who }) => (kind === "attack" ? who === caster : who !== caster));
  const bonus = proficiencyAt(level) + MOD;
  if (!roll) expect(first?.kind, "roll").toBeUndefined();
  else if (roll === "melee" || roll === "ranged") expect(first).toMatchObject({ kind: "attack", bonus });
  else expect(first).toMatchObject({ kind: `${roll} save`, needed: 8 + bonus });
}

/** What the spell's blows, healing or temporary hit points came to, in order. */
function amountsIn(log, what, power) {
  if (what === "tempHp") return log.notes().flatMap((note) => note.match(/\d+(?= temporary)/)?.map(Number) ?? []);
  const caster = log.creatures.findIndex(({ name }) => name === "caster");
  const own = log.entries.filter(({ who }) => who === caster);
  if (what === "healing") return own.filter(({ is }) => is === "heal").map(({ amount }) => amount);
  return own.filter((entry) => entry.is === "damage" && (!power || entry.power === power)).map(({ total }) => total);
}

/** A foe who strikes first, so that there is something to heal. */
const WOUNDING = { initiative: 200, powers: { cut: { effect: { lose: 900 } } }, tactics: [{ use: "cut" }] };

function holdSpell(rules, name, book, { stage: setting = {}, power, exact = true, dice = true }) {
  const what = ["damage", "healing", "tempHp"].find((key) => book[key]);
  const steps = Object.keys(book[what] ?? book.targets ?? { [book.level || 17]: 0 }).map(Number);
  // Growth by every slot, or by every second one, shows in these.
  const tried = steps.filter((step, i) => book.level === 0 || i < 3 || step === 9);
  for (const step of tried) {
    const level = book.level === 0 ? step : 17;
    const staged = (foe) => {
      const keys = { ...(what === "healing" && WOUNDING), ...setting.foe, ...foe };
      return programOf(stage(rules, name, { ...setting, slot: book.level === 0 ? 1 : step, level, foe: keys }));
    };
    const program = staged();
    const plan = program.groups.find((group) => group.name === "caster").powers.find((each) => each.name === name);
    const low = playFixed(program);
    expect(low.uses("caster"), "uses").toContain(name);
    if (book.targets) expect(plan.target.most, `targets at ${step}`).toBe(book.targets[step]);
    if (step === steps[0]) {
      holdShape(program, plan, book);
      if (book.roll !== undefined) holdRoll(low, book, level);
      if (book.level > 1)
        expect(() => programOf(stage(rules, name, { ...setting, slot: book.level - 1 }))).toThrow(/has no slot/);
    }
    if (!what) continue;

    const size = sizeOf(book[what][step]);
    const times = book.times?.[step] ?? 1;
    const seen = (log) => amountsIn(log, what, power).slice(0, times);
    expect(seen(low), `least at ${step}`).toEqual(Array(times).fill(size.low));
    if (dice) expect(seen(playFixed(program, { high: true })), `most at ${step}`).toEqual(Array(times).fill(size.high));
    if (what !== "damage") continue;
    const isAttack = book.roll === "melee" || book.roll === "ranged";
    if (exact && !power && plan.triggers.length === 0 && tried.indexOf(step) < 2) {
      // Against AC 10 or less, only a 1 misses from level 9 on.
      const hits = Math.min(19, 21 - (10 - proficiencyAt(level) - MOD)) / 20;
      const mean = times * (isAttack ? hits * size.mean + size.dice / 20 : size.mean);
      expect(powerOdds(program, { power: `caster.${name}` }).mean, `mean at ${step}`).toBeCloseTo(mean, 6);
    }
    if (step !== steps[0]) continue;
    const { parts } = low.entries.find((entry) => entry.is === "damage" && entry.power === (power ?? name));
    if (book.types) expect(book.types).toEqual(expect.arrayContaining(parts.map(({ type }) => type)));
    if (book.roll) {
      const [spared = 0] = seen(playFixed(staged({ saves: SAVES, ac: 50 }), { high: dice }));
      expect(spared, "on a miss or a save").toBe(book.half ? Math.floor((dice ? size.high : size.low) / 2) : 0);
    }
  }
}

/**
 * One test for each spell. `ways` says, by name, how one that is not a plain casting is tried:
 * `stage` has options for `stage`; `power` is the one that deals its damage; `book` replaces figures that the shelf
 * plays otherwise; `exact: false` leaves out the exact odds, and `dice: false` the highest roll.
 */
export function holdToBook(rules, figures, ways = {}) {
  describe(`the spells of ${rules}`, () => {
    test.each(Object.keys(figures))("%s has the book's figures", (name) =>
      holdSpell(rules, name, { ...figures[name], ...ways[name]?.book }, ways[name] ?? {}),
    );
  });
}

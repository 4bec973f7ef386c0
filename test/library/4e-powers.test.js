import { describe, expect, test } from "vitest";
import { duel, play, watch } from "../support/battle.js";
import { meanDamage, rangeOf, rows, sumOf, using } from "./measure.js";
import { namesIn, written } from "./support.js";

// From Orcus, or from the description of a power that is critlab's own: level, usage, defence, damage with an ability of
// +4, damage on a miss, and range.
const POWERS = rows(`
break-will | 1 | daily | will | 0 | - | burst 3
burn-it-off | 1 | at-will | fortitude | 1d8+4 | - | ranged 10
death-mark | 1 | encounter | fortitude | 1d8+4 | - | ranged 10
demoralizing-roar | 1 | daily | will | 0 | - | burst 2
evasive-strike | 1 | at-will | ac | 1W+4 | - | melee 1
full-sweep | 1 | encounter | ac | 1W+4 | - | burst 1
in-their-face | 1 | encounter | ac | 2W+4 | - | melee 1
pack-pounce | 1 | at-will | ac | 1W+4 | - | melee 1
stab-in-the-soul | 1 | at-will | fortitude | 1d12+4 | - | ranged 10
sure-thing | 1 | encounter | reflex+2 | 1W+4 | - | melee 1
swift-strike | 1 | at-will | ac | 4 | - | melee 1
the-finisher | 1 | daily | ac | 3W+4 | - | melee 1
distracting-strike | 3 | encounter | ac | 1W+4 | - | melee 1
everburn | 3 | encounter | fortitude | 1d6+4 | - | ranged 10
lunging-draw | 3 | encounter | will | 2W+4 | - | melee 2
out-of-the-fire | 3 | encounter | - | 1W | - | melee 1
talk-down | 3 | encounter | will+2 | 0 | - | burst 10
all-or-nothing | 5 | daily | - | 2W | - | melee 1
calling-card | 5 | daily | ac | 2W+4 | - | melee 1
defending-the-pride | 5 | daily | ac | 2W+4 | - | melee 1
energy-spark | 5 | daily | reflex | 4d10+4 | - | ranged 10
wade-in | 5 | daily | ac | 3W+4 | - | melee 1
broken-equilibrium | 7 | encounter | reflex | 3d6+4 | - | burst 2 within 20
false-strike | 7 | encounter | ac | 3W+4 | - | melee 1
jaw-strike | 7 | encounter | ac | 1W+4 | - | melee 1
mocking-curse | 7 | encounter | fortitude | 1d10+4 | - | ranged 10
through-the-foot | 7 | encounter | ac | 1W+4 | - | melee 1
tri-shot | 7 | encounter | ac | 1W+4 | - | ranged 20
any-opportunity | 9 | daily | ac | 2W+4 | - | melee 1
bleeding-strike | 9 | daily | ac | 3W+4 | half | melee 1
certain-strike | 9 | daily | ac | 2W+4 | - | melee 1
identify-weak-point | 9 | daily | will | 0 | - | burst 10
kill-the-wounded | 9 | daily | ac | 2W+4 | - | melee 1
knock-out-button | 9 | daily | ac | 1W+4 | - | melee 1
make-sure-theyre-dead | 11 | encounter | ac | 2W+4 | - | burst 5
one-two-punch | 11 | encounter | ac | 2W+4 | - | melee 1
remember-me | 11 | encounter | ac | 3W+4 | - | melee 1
strafing-attack | 11 | encounter | ac | 2W+4 | half | ranged 20
volume-and-presence | 11 | encounter | will+2 | 0 | - | burst 5
arcane-torrent | 13 | encounter | fortitude | 2W+4 | - | blast 3
restraint | 13 | encounter | will | 0 | - | burst 10
rime-wave | 13 | encounter | fortitude | 3d6+4 | - | blast 5
sadistic-shot | 13 | encounter | fortitude | 2d8+4 | - | ranged 10
slick-feint | 13 | encounter | ac | 1W+4 | - | melee 1
snap-sweep | 13 | encounter | ac | 2W+4 | half | melee 1
vicious-hook | 13 | encounter | ac | 1W+4 | - | melee 1
battle-stride | 15 | daily | ac | 2W+4 | half | melee 4
biting-rain | 15 | daily | reflex | 4d6+4 | half | burst 2 within 20
blur-of-cloaks | 15 | daily | ac | 3W+4 | - | melee 1
essence-shattering-strike | 15 | daily | fortitude | 3W+4 | half | melee 1
roundhouse-attack | 15 | daily | ac | 3W+4 | half | burst 1
sunstroke | 15 | daily | reflex | 2d10+4 | half | burst 2 within 10
assassins-gambit | 17 | encounter | ac | 3W+4 | - | melee 1
dazzling-personality | 17 | encounter | will+2 | 0 | - | burst 10
press-the-advantage | 17 | encounter | ac | 1W+4 | - | melee 1
rabble-babble | 17 | encounter | fortitude | 1d10+4 | - | burst 1 within 10
roar-of-battle | 17 | encounter | ac | 3W+4 | - | melee 1
blitzing-yell | 19 | daily | will | 0 | - | burst 5
blood-tell | 19 | daily | reflex | 4d10+4 | half | ranged 5
ether-wave | 19 | daily | reflex | 3W+4 | half | blast 4
lights-out | 19 | daily | ac | 3W+4 | - | melee 1
off-the-bone | 19 | daily | ac | 4W+4 | half | melee 1
bolt-waltz | 20 | daily | ac | 1W+4 | - | ranged 20
everything-you-got | 20 | daily | will+2 | 0 | - | burst 5
falling-sky | 20 | daily | fortitude | 4d6+4 | half | burst 3 within 20
first-blood | 20 | daily | ac | 5W+4 | half | burst 1
like-a-ghost | 20 | daily | ac | 4W+4 | half | melee 1
perfect-shot-placement | 20 | daily | ac | 2W+4 | half | burst 3 within 20
pressure-point | 20 | daily | - | 0 | - | melee 1
carrion-screech | 23 | encounter | fortitude | 3d8+4 | - | blast 3
deaths-twin | 23 | encounter | - | 3W+4 | - | melee 1
just-walk-it-off | 23 | encounter | ac | 4W+4 | half | melee 1
spherical-discipline | 23 | encounter | ac | 2W+4 | - | burst 1
take-me | 23 | encounter | will | 0 | - | burst 10
cascade-of-elemental-wrath | 25 | daily | ac | 2W+4 | - | melee 1
dispersal-strike | 25 | daily | ac | 4W+4 | half | melee 1
glacier | 25 | daily | fortitude | 5d8+4 | half | burst 2 within 20
path-of-the-sun | 25 | daily | fortitude | 3d8+4 | - | wall 10 within 1
roundabout-strike | 25 | daily | ac | 3W+4 | half | melee 1
touched-a-nerve | 25 | daily | will+2 | 0 | - | burst 10
chain-of-storms | 27 | encounter | reflex | 3d10+4 | - | ranged 20
flow-like-water | 27 | encounter | ac | 3W+4 | - | melee 1
harsh-light-of-day | 27 | encounter | reflex | 3d10+4 | - | ranged 10
killing-doubt | 27 | encounter | fortitude | 4d10+4 | - | ranged 10
lion-lords-agony | 27 | encounter | ac | 3W+4 | - | burst 1
twirling-towards-freedom | 27 | encounter | ac | 3W+4 | - | burst 2
commanding-presence | 29 | daily | will+2 | 0 | - | burst 10
eclipsing-moon | 29 | daily | reflex | 2W+4 | - | burst 12
end-of-the-beginning | 29 | daily | ac | 7W+4 | half | melee 1
judgement-day | 29 | daily | fortitude | 3d8+4 | - | burst 2 within 10
starfire | 29 | daily | reflex | 7d6+4 | half | burst 4 within 20
sure-kill | 29 | daily | ac-2 | 6W+4 | half | melee 1
`);

const USER = {
  abilities: { cha: 18 },
  weapons: { blade: { damage: "1d8" }, bow: { damage: "1d8", range: "ranged 20/40" } },
};
const DEFENCES = { ac: 15, fortitude: 13, reflex: 11, will: 17 };
const { ac, ...defenses } = DEFENCES;
const fight = (name, user, target) =>
  using("4e", name, { ...USER, powers: [name], ...user }, { ac, defenses, ...target });

/** One attack's mean damage. A crit deals the maximum. */
function attack(bonus, defence, damage, miss = "-", crits = 1) {
  const { mean, most, half } = sumOf(damage.replace("W", "d8"));
  const hits = 21 - (defence - bonus);
  return ((hits - crits) * mean + crits * most + (20 - hits) * { half, all: mean, "-": 0 }[miss]) / 20;
}

// Those that are not one plain attack, from the mean of one. Half of the attacks on AC hit.
const WHOLE = {
  "tri-shot": (one) => 3 * one,
  "cascade-of-elemental-wrath": (one) => 3 * one,
  "bolt-waltz": (one) => 4 * one,
  "press-the-advantage": (one) => 2 * one,
  "false-strike": (one) => 1.5 * one,
  // The first hit gives the second attack combat advantage.
  "one-two-punch": (one) => 1.5 * one + attack(6, ac, "2W+4") / 2,
  "roundabout-strike": (one) => one + attack(4, ac, "2W+4", "half"),
  "certain-strike": () => attack(4, ac, "2W+4", "-", 5),
  "lights-out": () => attack(4, ac, "3W+4", "all"),
  "deaths-twin": () => (19 * 17.5 + 28) / 20,
};
const TRIGGERED = [
  "out-of-the-fire",
  "all-or-nothing",
  "mocking-curse",
  "remember-me",
  "make-sure-theyre-dead",
  "pressure-point",
];
const NEEDS_A_WOUND = "just-walk-it-off";

test("the shelf has at least five attack powers of each level that has any, and all are in the table", () => {
  const levelled = namesIn("4e", "powers").filter((name) => /^Level/.test(written("4e", "powers", name).description));
  expect(levelled.sort()).toEqual(POWERS.map(([name]) => name).sort());
  for (const level of [1, 3, 5, 7, 9, 11, 13, 15, 17, 19, 20, 23, 25, 27, 29])
    expect(POWERS.filter((row) => +row[1] === level).length, `level ${level}`).toBeGreaterThanOrEqual(5);
});

test.each(POWERS)("%s is a level %s %s power against %s", (name, level, usage, against, damage, miss, range) => {
  const power = written("4e", "powers", name);
  expect([power.description.split(".")[0], power.usage ?? "at-will", power.level]).toEqual([
    `Level ${level} ${usage} attack`,
    usage,
    Number(level),
  ]);
  expect(rangeOf(fight(name), name)).toBe(range);
  if (TRIGGERED.includes(name) || name === NEEDS_A_WOUND) return;
  const [, defence = "ac", extra = 0] = /([a-z]+)([+-]\d)?/.exec(against) ?? [];
  const opening = name === "like-a-ghost";
  const data = fight(name, {}, opening ? { conditions: ["granting-advantage"] } : {});
  const one = attack(4 + +extra + 2 * opening, DEFENCES[defence], damage, miss);
  if (damage !== "0") expect(meanDamage(data, name)).toBeCloseTo(WHOLE[name]?.(one) ?? one, 9);
  else expect(watch(data).rolls("attack")[0]).toMatchObject({ bonus: 4 + +extra, needed: DEFENCES[defence] });
});

test.each([
  ["burn-it-off", "2d8+4"],
  ["stab-in-the-soul", "2d12+4"],
])("%s deals %s from level 21", (name, damage) => {
  const data = fight(name, { level: 21 }, { defenses: { fortitude: 25 } });
  expect(meanDamage(data, name)).toBeCloseTo(attack(10 + 4, 25, damage), 9);
});

describe("in play", () => {
  const jab = { usage: "encounter", attack: "+5 vs ac", hit: 10 };
  const jabbing = { powers: { jab }, tactics: [{ use: "jab" }] };
  const answering = (name) => ({ powers: { [name]: { extends: name } }, tactics: [{ use: "blade" }] });

  test.each([
    ["out-of-the-fire", [15, 1, 8], [9]],
    ["all-or-nothing", [15, 1, 16], [17]],
    ["pressure-point", [15, 1, 10], [1, 20]],
  ])("%s adds to a hit", (name, rolls, damage) => {
    expect(play(fight(name, answering(name)), rolls).damage("target")).toEqual(damage);
  });

  test("make-sure-theyre-dead follows the blow that bloodies", () => {
    const name = "make-sure-theyre-dead";
    expect(play(fight(name, answering(name), { hp: 16 }), [15, 8, 11, 6]).damage("target")).toEqual([8, 6]);
    expect(play(fight(name, answering(name), { hp: 16 }), [15, 7]).damage("target")).toEqual([7]);
  });

  test("mocking-curse answers a miss", () => {
    const log = play(fight("mocking-curse", { tactics: [] }, jabbing), [2, 9, 14]);
    expect([log.damage("target"), log.gains("target")]).toEqual([[14], ["dazed"]]);
  });

  test("remember-me stops a marked enemy's hit on an ally, even when it misses", () => {
    const mark = { usage: "encounter", effect: { apply: "marked" } };
    const user = { ...USER, powers: { mark, "remember-me": { extends: "remember-me" } }, tactics: [{ use: "mark" }] };
    const more = {
      creatures: { ward: { hp: 5, ac: 10, tactics: [] } },
      sides: { a: { attacker: 1, ward: 1 }, b: { target: 1 } },
    };
    const log = play(duel("4e", user, { ac, ...jabbing }, more), [15, 2, 24]);
    expect([log.damage("target"), log.hp("ward")]).toEqual([[24], 5]);
  });

  test("just-walk-it-off heals two surges' worth for one", () => {
    const wound = { action: "minor", usage: "encounter", range: "personal", effect: { lose: 300 } };
    const powers = { wound, walk: { extends: NEEDS_A_WOUND } };
    const log = play(fight(NEEDS_A_WOUND, { powers, tactics: [{ use: "wound" }, { use: "walk" }] }), [11, 36]);
    expect([log.damage("target"), log.hp("attacker")]).toEqual([[36], 200 + 250]);
  });

  test.each([
    [[11, 6, 9, 6], true],
    [[11, 6, 2], false],
    [[2, 11, 6], false],
  ])("one-two-punch with the rolls %j stuns: %s", (rolls, stuns) => {
    expect(play(fight("one-two-punch"), rolls).gains("target").includes("stunned")).toBe(stuns);
  });

  test("restraint stops its target's attacks", () => {
    expect(play(fight("restraint", {}, jabbing), [15]).uses("target")).toEqual([]);
  });

  test("path-of-the-sun attacks again when its target ends a turn in the wall", () => {
    expect(play(fight("path-of-the-sun"), [15, 7, 15, 28]).damage("target")).toEqual([7, 28]);
  });

  const twoPosts = (name, target, maxRounds = 1) => ({
    ...fight(name, {}, target),
    maxRounds,
    sides: { a: { attacker: 1 }, b: { target: 2 } },
  });
  const blows = (log) => [log.damage("target 1"), log.damage("target 2")].sort();

  test("slick-feint strikes a second enemy for 2W", () => {
    expect(blows(play(twoPosts("slick-feint"), [11, 12, 11, 20]))).toEqual([[12], [20]]);
  });

  test("assassins-gambit strikes again only if its target drops", () => {
    expect(blows(play(twoPosts("assassins-gambit", { hp: 20 }), [11, 28, 11, 7]))).toEqual([[28], [7]]);
    expect(blows(play(twoPosts("assassins-gambit", { hp: 20 }), [11, 7]))).toEqual([[], [7]]);
  });

  test("flow-like-water goes on to another enemy in the next turn", () => {
    const data = twoPosts("flow-like-water", {}, 2);
    data.creatures.attacker.tactics.push({ use: "flow-on" });
    expect(blows(play(data, [11, 28, 11, 7]))).toEqual([[28], [7]]);
  });

  test.each([
    ["sunstroke", [2, 6]],
    ["judgement-day", [2]],
    ["blitzing-yell", [2]],
  ])("%s heals an ally's surge value once, and nobody else", (name, rolls) => {
    const wound = {
      action: "none",
      trigger: "start of combat",
      range: "personal",
      effect: { lose: 80, target: "self" },
    };
    const data = twoPosts(name, { powers: { wound } });
    data.creatures.ward = { hero: true, hp: 100, ac: 10, initiative: -50, powers: { wound, jab }, tactics: [] };
    data.sides.a.ward = 1;
    const log = play(data, [...rolls, 2]);
    expect([log.hp("ward"), log.hp("attacker"), log.hp("target 1") <= 420]).toEqual([45, 500, true]);
  });
});

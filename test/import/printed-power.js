// A printed 4e power in the hands of a hero whose numbers are easy to add up.
import { expect } from "vitest";
import { readFourthPowers } from "../../src/import/fourth/powers.js";
import { duel, play } from "../support/battle.js";

/** At level 2 it adds 1 to attacks. Its modifiers are Str 4, Con 2, Dex 3, Int 5, Wis 6 and Cha 1; a surge heals 100. */
const HERO = {
  hero: true,
  level: 2,
  hp: 400,
  abilities: { str: 18, con: 14, dex: 16, int: 20, wis: 22, cha: 12 },
  weapons: { sword: { damage: "1d8" }, bow: { damage: "1d10", range: "ranged 10/20" } },
};
const BYSTANDER = { hp: 600, ac: 10, initiative: -100, tactics: [] };

export const MELEE = "Standard Action Melee weapon\nTarget: One creature";
export const ATTACK = "Attack: Strength vs. AC";
export const HIT = "Hit: 1[W] damage.";

export const printed = (lines, usage = "Encounter ✦ Martial") =>
  readFourthPowers(`Trick Fighter Attack 1\n${usage}\n${[lines].flat().join("\n")}`);

/** One combat in which the hero does nothing but use the power, which must have been read in full. */
export function playing(lines, rolls, { usage, own, target, ...more } = {}) {
  const { powers, skipped } = printed(lines, usage);
  expect([skipped, powers.trick.unmodelled]).toEqual([[], undefined]);
  const hero = { ...HERO, powers: ["trick"], tactics: [{ use: "trick" }], ...own };
  const foe = { defenses: { fortitude: 11, reflex: 12, will: 13 }, ...target };
  const scenario = duel("4e", {}, foe, { powers, ...more });
  Object.assign(scenario.creatures.attacker, hero);
  return play(scenario, rolls);
}

/** More creatures that act last: `ally` is the hero's, and the others are its enemies. A map has each one's initial. */
export function withOthers(others, map) {
  const place = (name) => [name, map ? { at: name === "attacker" ? "H" : name[0].toUpperCase() } : 1];
  const names = ["attacker", "target", ...Object.keys(others)];
  const side = (isOurs) => Object.fromEntries(names.filter((name) => name.startsWith("a") === isOurs).map(place));
  const creatures = Object.entries(others).map(([name, own], at) => [
    name,
    { ...BYSTANDER, hp: 600 + at, initiative: -100 * (at + 1), ...own },
  ]);
  return { sides: { a: side(true), b: side(false) }, creatures: Object.fromEntries(creatures), ...(map && { map }) };
}

/** A creature that makes one attack a turn, at +0 against AC, for 10 damage. */
export const clubbing = (target = "weakest enemy") => ({
  powers: { club: { attack: "+0 vs ac", hit: 10 } },
  tactics: [{ use: "club", target }],
});

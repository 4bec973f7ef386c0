// Imported creatures in small battles.
import { expect } from "vitest";
import { assemble } from "../../src/import/assemble.js";
import { readFourthMonsters } from "../../src/import/fourth/monsters.js";
import { shelvesIn } from "../../src/import/shelves.js";
import { openScenario } from "../../src/scenario/load.js";
import { duel, play } from "../support/battle.js";

export const shelvesOf = (rules) =>
  shelvesIn(openScenario({ data: { rules, creatures: {}, sides: {} } }).resolve().library.find);

export const entry = (name, text, section = "action") => ({ name, text, section, tags: {} });

/** A 5e creature with these entries and no numbers. */
export const fifth = (name, ...entries) =>
  assemble({ name, line: 1, system: "5e", head: {}, entries, unmodelled: [] }).creature;

/** A 4e monster with these lines below its numbers. */
export const fourth = (lines) =>
  assemble(
    readFourthMonsters(`Bog Warden
Level 4 Wrecker (175 XP)
Medium Fey Beast
Initiative: +100; Speed: 5
AC: 10; Fort: 18, Ref: 14, Will: 15
HP: 500
${lines}`).blocks[0],
  ).creature;

/** One combat in which a creature, read in full, does nothing but use one power. */
export function using(rules, creature, use, rolls, { own = {}, target = {}, ...more } = {}) {
  expect(creature.unmodelled).toBeUndefined();
  return play(duel(rules, { ...creature, tactics: use ? [{ use }] : [], ...own }, target, more), rolls);
}

/** Gives the target a friend, who acts last and does nothing. */
export const withFriend = (friend = {}) => ({
  sides: { a: { attacker: 1 }, b: { target: 1, friend: 1 } },
  creatures: { friend: { hp: 600, ac: 10, initiative: -100, tactics: [], ...friend } },
});

/** A creature that makes one attack, at +0 against AC. */
export const striker = (hit, more = {}) => ({
  powers: { blow: { attack: "+0", hit, ...more } },
  tactics: [{ use: "blow" }],
});

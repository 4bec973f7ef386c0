// What the tests of the creature libraries share.
import { expect, it } from "vitest";
import { parse } from "yaml";
import { replay, show } from "../../src/index.js";
import { figures, play } from "../support/battle.js";

const PARTY = ["fighter", "rogue", "cleric", "wizard"];

/** One scripted round in which a hero follows `uses` against a target with AC 10 that does nothing. */
export function round(rules, hero, level, uses, rolls, target = {}) {
  const creatures = {
    hero: { extends: hero, level, initiative: 100, tactics: uses.map((use) => ({ use })) },
    target: { hp: 500, ac: 10, initiative: 0, tactics: [], ...target },
  };
  return play({ rules, maxRounds: 1, creatures, sides: { a: { hero: 1 }, b: { target: 1 } } }, rolls);
}

/** A ready-made definition as it is written. */
export const written = (rules, section, name) => parse(show(name, { rules }).yaml)[section][name];

export const namesIn = (rules, section) => show(section, { rules }).found.map(({ name }) => name);

const ROLE = /^(Brute|Skirmisher|Archer|Controller|Minion|Solo)\b/;

/** Plays the party against the monsters whose description starts with a role. */
export function everyonePlays(rules, levels) {
  const creatures = Object.fromEntries(show("creatures", { rules }).found.map((found) => [found.name, found]));
  const monsters = Object.keys(creatures).filter(
    (name) => !PARTY.includes(name) && ROLE.test(creatures[name].description),
  );

  it("has a monster for each role", () => {
    const roles = monsters.map((name) => /^\w+/.exec(creatures[name].description)[0]);
    expect(roles).toEqual(expect.arrayContaining(["Brute", "Skirmisher", "Archer", "Controller", "Minion", "Solo"]));
  });

  it("moves on a map", () => {
    const sides = { heroes: "party", monsters: Object.fromEntries(monsters.map((name) => [name, 1])) };
    const data = { rules, params: { level: levels.at(-1) }, sides, map: { apart: "30 ft" } };
    expect(replay({ data }).entries.map(({ is }) => is)).toContain("move");
  });

  for (const [where, field] of Object.entries({ "without a map": {}, "on a map": { map: { apart: "30 ft" } } })) {
    const fight = (level, foes, combats) =>
      figures({ rules, params: { level }, sides: { heroes: "party", monsters: foes }, ...field }, combats);

    it.each(levels)(`plays everyone to a finish at level %i ${where}`, (level) => {
      expect(fight(level, Object.fromEntries(monsters.map((name) => [name, 1])), 3).draw.mean).toBe(0);
    });

    it.each(monsters)(`lets %s hurt the party ${where}`, (name) => {
      expect(fight(1, { [name]: 4 }, 10).sides.monsters.creatures[name].damageDealt.mean).toBeGreaterThan(0);
    });
  }
}

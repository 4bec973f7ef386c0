// What the tests of the creature libraries share.
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { parse } from "yaml";
import { replay } from "../../src/index.js";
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

export function everyonePlays(rules, levels) {
  const { creatures } = parse(readFileSync(`src/library/creatures/${rules}.yaml`, "utf8"));
  const monsters = Object.keys(creatures).filter((name) => !PARTY.includes(name));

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

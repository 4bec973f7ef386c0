// Whatever `show` prints is checked in full here, as a user's file is and a shelf is not.
import { expect, test } from "vitest";
import { parse } from "yaml";
import { show, systems } from "../../src/index.js";
import { programOf } from "../support/battle.js";

const SECTIONS = ["creatures", "spells", "traits", "powers", "weapons", "armour"];

test.each(systems().map(({ name }) => name))("all that show prints of %s loads from a user's file", (rules) => {
  const faults = [];
  for (const section of SECTIONS) {
    for (const { name } of show(section, { rules }).found) {
      const own = parse(show(name, { rules }).yaml);
      const post = { hp: 10, ac: 10, tactics: [] };
      const sides = { a: { [section === "creatures" ? name : "post"]: 1 }, b: { post: 1 } };
      try {
        programOf({ rules, params: { level: 9 }, ...own, creatures: { ...own.creatures, post }, sides });
      } catch (error) {
        faults.push(`${section}.${name}: ${error.message.split("\n")[0]}`);
      }
    }
  }
  expect(faults).toEqual([]);
});

import { expect, it } from "vitest";
import { assemble } from "../../src/import/assemble.js";
import { readHead } from "../../src/import/fifth/head.js";
import { readFifthJson } from "../../src/import/fifth/json/index.js";
import { CREATURE_TYPE } from "../../src/import/prose/words.js";
import { duel, play } from "../support/battle.js";

const headOf = (kind) => readHead({ kind, ac: "10", hp: "50", abilities: "10 10 10 10 10 10" }).head;

it.each([
  ["Medium undead, chaotic evil", ["undead"]],
  ["Medium humanoid (elf), neutral evil", ["humanoid", "elf"]],
  ["Large Fiend (Demon), Chaotic Evil", ["fiend", "demon"]],
  ["Medium humanoid (dragonborn), any alignment", ["humanoid"]],
  ["Medium swarm of Tiny monstrosities, unaligned", ["swarm", "monstrosity"]],
])("%s has the keywords %j", (kind, keywords) => {
  expect(headOf(kind).keywords).toEqual(keywords);
});

it("reads the subtype of a creature in JSON", () => {
  const scores = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"].map((key) => [
    key,
    10,
  ]);
  const imp = { name: "Imp", size: "Tiny", type: "fiend", subtype: "devil", armor_class: 13, hit_points: 10 };
  const { blocks } = readFifthJson(JSON.stringify([{ ...imp, ...Object.fromEntries(scores) }]));
  expect(blocks[0].head.keywords).toEqual(["fiend", "devil"]);
});

it.each(CREATURE_TYPE.match(/[a-z]+/g))("an attack that spares the type %s needs none in the fight", (type) => {
  const text = `Melee Weapon Attack: +0 to hit, reach 5 ft., one target. Hit: 3 piercing damage. If the target is a creature other than a ${type}, it has the Prone condition.`;
  const entries = [{ name: "Bite", text, section: "action", tags: {} }];
  const { creature } = assemble({ name: "Lurker", line: 1, system: "5e", head: {}, entries, unmodelled: [] });
  expect(Object.keys(creature.powers)).toEqual(["bite"]);
  const gains = (target) => play(duel("5e", creature, target), [15]).gains("target");
  expect(gains({})).toEqual(["prone"]);
  expect(gains({ keywords: headOf(`Medium ${type}`).keywords })).toEqual([]);
});

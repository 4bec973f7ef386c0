// 3e blocks in small battles.
import { readFileSync } from "node:fs";
import { importFile } from "../../src/index.js";
import { duel, play } from "../support/battle.js";

export const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");
export const imported = (text) => importFile({ text, name: "block.txt" });
export const creatures = (text) => Object.fromEntries(imported(text).items.map((item) => [item.key, item.definition]));
export const creature = (text) => imported(text).items[0].definition;

/** A Large beast of 6 Hit Dice and grapple +10, with these lines and paragraphs. */
export const beast = (lines, paragraphs = "") =>
  creature(`Moor Beast
Large Magical Beast
Hit Dice: 6d10+6 (39 hp)
Armor Class: 10, touch 10, flat-footed 10
Base Attack/Grapple: +6/+10
${lines}
Saves: Fort +0, Ref +0, Will +0
Abilities: Str 10, Dex 10, Con 12, Int 10, Wis 10, Cha 10

${paragraphs}`);

/** It uses these powers, or the first of them that it can, on a target with saves of +0. */
export function fight(own, uses, rolls, target = {}, more = {}) {
  const tactics = [uses].flat().map((use) => ({ use }));
  const victim = { saves: { fortitude: 0, reflex: 0, will: 0 }, stats: { grappleBonus: 0 }, ...target };
  return play(duel("3e", { ...own, hp: 100, initiative: 100, tactics }, victim, more), rolls);
}

/** A target that strikes back once a round. */
export const striking = (hit, more = {}) => ({
  powers: { blow: { attack: "+0", hit, ...more } },
  tactics: [{ use: "blow" }],
});

import { expect, it } from "vitest";
import { duel, figures } from "../support/battle.js";

const dealtWith = (effect) => {
  const more = {
    creatures: { friend: { hp: 500, ac: 10, tactics: [] } },
    sides: { a: { attacker: 1, friend: 1 }, b: { target: 1 } },
  };
  const attacker = {
    powers: { act: { effect: [7, effect] }, club: { attack: 20, hit: "1d6" } },
    tactics: [{ use: "act" }],
  };
  const { creatures } = figures(duel("5e", attacker, {}, more), 20).sides.a;
  expect(creatures.attacker.damageTaken.mean + creatures.friend.damageTaken.mean).toBeGreaterThan(0);
  return [creatures.attacker.damageDealt.mean, creatures.attacker.damagePerRound.mean];
};

it.each([
  ["a blow to an ally", { damage: 3, target: "one ally" }],
  ["a blow to itself", { damage: 3, target: "self" }],
  ["hit points that it loses", { lose: 3, target: "self" }],
  ["an attack on an ally", { use: "basic-attack", target: "weakest ally" }],
  ["ongoing damage to an ally", { ongoing: "3 fire", target: "one ally" }],
])("%s is no damage dealt", (_, effect) => {
  expect(dealtWith(effect)).toEqual([7, 7]);
});

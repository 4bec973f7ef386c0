import { describe, expect, test } from "vitest";
import { assemble } from "../../src/import/assemble.js";
import { duel, play } from "../support/battle.js";
import { entry, shelvesOf, striker } from "./support.js";

const TAIL = entry("Tail", "Melee Weapon Attack: +4 to hit, reach 10 ft., one target. Hit: 7 bludgeoning damage.");
const lurker = (text, section = "trait", name = "Knack") =>
  assemble(
    {
      name: "Bog Lurker",
      line: 1,
      system: "5e",
      head: {},
      entries: [entry(name, text, section), TAIL],
      unmodelled: [],
    },
    shelvesOf("5e"),
  ).creature;

describe("other words for a trait", () => {
  test.each([
    ["Advantage: spell/magic effect saves.", "magic-resistance"],
    ["Advantage on attacks vs. creature if 1+ unincapacitated ally is within 5 ft. of target.", "pack-tactics"],
    [
      "The lurker has advantage on attack rolls against a creature if at least one of the lurkers allies is within 5 feet of the creature and not incapacitated.",
      "pack-tactics",
    ],
    ["Advantage: saves vs. turn undead effects.", "turn-resistance"],
    ["Can't regain hp or gain temp hp.", "swarm-of-creatures"],
  ])("%s", (text, trait) => {
    const { traits, unmodelled } = lurker(text);
    expect([traits, unmodelled]).toEqual([[trait], undefined]);
  });

  test.each([
    "Doesn't require food drink or sleep.",
    "The lurker radiates a Chaotic aura.",
    "Advantage: smell Wis (Percept) checks.",
    "When in reeds, the lurker has advantage on Stealth checks.",
    "While motionless indistinguishable from a mossy log.",
  ])("is harmless: %s", (text) => {
    expect(Object.keys(lurker(text))).toEqual(["powers"]);
  });

  test.each([
    "The lurker has advantage on Athletics checks.",
    "The lurker has advantage on Stealth checks in reeds and on Acrobatics checks.",
    "The lurker radiates a frightened aura.",
    "While motionless, the lurker is indistinguishable from a log and has resistance to fire.",
    "The lurker has advantage on saving throws against spells and magical effects while in water.",
    "When a creature hits the lurker with a melee attack, the lurker makes a tail attack against it.",
  ])("is no trait that is played: %s", (text) => {
    expect(lurker(text).unmodelled).toEqual([`Knack: ${text}`]);
  });
});

test("advantage against a condition is for saves against that one alone", () => {
  const own = lurker("The lurker has advantage on saves vs. being charmed or frightened.");
  const modeAgainst = (condition) => {
    const powers = { glare: { save: "wis vs 10", fail: { apply: condition, until: "1 minute" } } };
    return play(duel("5e", { powers }, own), [15]).text.includes("advantage from knack");
  };
  expect(["frightened", "poisoned"].map(modeAgainst)).toEqual([true, false]);
});

describe("a blow in return", () => {
  const text =
    "When a creature the lurker can see within 10 feet hits the lurker with a melee attack, the lurker makes a tail attack against it.";
  const own = { ...lurker(text, "reaction"), tactics: [{ use: "knack" }] };

  test("answers one hit in a round", () => {
    expect(play(duel("5e", striker("3", { times: 2 }), own), [15, 15, 15]).damage("attacker")).toEqual([7]);
  });

  test("answers no miss and no shot", () => {
    expect(play(duel("5e", striker("3"), own), [2]).uses("target")).toEqual([]);
    expect(play(duel("5e", striker("3", { range: "ranged 30 ft" }), own), [15]).uses("target")).toEqual([]);
  });
});

test("a dodge halves one attack's damage in a round", () => {
  const text = "When an attacker the lurker can see hits it with an attack, it halves the attack's damage against it.";
  const own = { ...lurker(text, "reaction"), tactics: [{ use: "knack" }] };
  expect(play(duel("5e", striker("10", { times: 2 }), own), [15, 15]).damage("target")).toEqual([5, 10]);
});

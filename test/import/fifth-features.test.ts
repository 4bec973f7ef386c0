import { describe, expect, it } from "vitest";
import { assemble } from "../../src/import/assemble.js";
import { readHead } from "../../src/import/fifth/head.js";
import { duel, play, watch } from "../support/battle.js";

const entry = (name, text, section = "trait") => ({ name, text, section, tags: {} });
const attack = (name, range = "Melee Weapon Attack: +0 to hit, reach 5 ft.") =>
  entry(name, `${range}, one target. Hit: 3 piercing damage.`, "action");
const ATTACKS = [attack("Bite"), attack("Claw"), attack("Sling", "Ranged Weapon Attack: +0 to hit, range 30/120 ft.")];
const lurker = (...entries) =>
  assemble({ name: "Bog Lurker", line: 1, system: "5e", head: {}, entries: [...entries, ...ATTACKS], unmodelled: [] })
    .creature;
const biting = (...entries) => ({ ...lurker(...entries), tactics: [{ use: "bite" }] });
const blow = (hit) => ({ powers: { blow: { attack: "+0", hit } } });

describe("multiattack", () => {
  const read = (text) => {
    const { powers, unmodelled = [] } = lurker(entry("Multiattack", `The lurker makes ${text}`, "action"));
    const routines = Object.entries(powers).filter(([key]) => key.startsWith("multiattack"));
    const ways = routines.map(([, { effect }]) => effect.map(({ use, times = "" }) => use + times).join(" "));
    return { ways, unmodelled };
  };

  it.each([
    ["three attacks: one with its bite and two with its claws.", ["bite claw2"]],
    ["three attacks: one with its bite and two with its claws or three with its sling.", ["bite claw2", "sling3"]],
    [
      "either two melee attacks—one with its bite and one with its claws—or two ranged attacks with its sling.",
      ["bite claw", "sling2"],
    ],
    ["two attacks, using Claw or Sling in any combination.", ["claw2", "sling2", "claw sling"]],
    ["three Claw attacks. It can replace one attack with a Bite attack.", ["claw3", "claw2 bite"]],
    ["two attacks, only one of which can be a bite attack.", ["claw2", "sling2", "claw bite", "sling bite"]],
    ["two melee attacks.", ["bite2", "claw2"]],
  ])("makes %s", (text, ways) => {
    expect(read(text)).toEqual({ ways, unmodelled: [] });
  });

  it("keeps a choice or a condition that it cannot play", () => {
    const spell = "It can replace one attack with a use of Spellcasting to cast Light.";
    expect(read(`two Claw attacks. ${spell}`)).toEqual({ ways: ["claw2"], unmodelled: [`Multiattack: ${spell}`] });
    expect(read("two Claw attacks if it is wet.").ways).toEqual([]);
  });

  it("makes a legendary attack after another creature's turn", () => {
    const lash = entry("Lash", "The lurker moves up to half its Speed, and it makes one Claw attack.", "legendary");
    const target = { ...lurker(lash), stats: { legendary: 1 }, tactics: [{ use: "lash" }] };
    expect(play(duel("5e", {}, target), [10]).damage("attacker")).toEqual([3]);
  });
});

describe("traits", () => {
  const fortitude = entry(
    "Stubborn",
    "If damage reduces the lurker to 0 hit points, it must make a Constitution saving throw with a DC of 5 + the damage taken, unless the damage is radiant or from a critical hit. On a success, the lurker drops to 1 hit point instead.",
  );
  it.each([
    ["8 fire", [10, 13], 1],
    ["8 fire", [10, 12], 0],
    ["8 radiant", [10], 0],
  ])("undead fortitude against %s with rolls %j", (hit, rolls, hp) => {
    expect(play(duel("5e", blow(hit), { ...lurker(fortitude), hp: 5 }), rolls).hp("target")).toBe(hp);
  });

  const regeneration = entry(
    "Knit",
    "The lurker regains 5 hit points at the start of its turn. If the lurker takes acid or fire damage, this trait doesn't function at the start of the lurker's next turn. The lurker dies only if it starts its turn with 0 hit points and doesn't regenerate.",
  );
  it.each([
    ["8 cold", 497],
    ["8 fire", 492],
  ])("regeneration after %s", (hit, hp) => {
    expect(play(duel("5e", blow(hit), lurker(regeneration)), [10]).hp("target")).toBe(hp);
  });

  it("parries a hit by less than its bonus", () => {
    const text =
      "The lurker adds 2 to its AC against one melee attack that would hit it. To do so, the lurker must see the attacker and be wielding a melee weapon.";
    const fight = duel("5e", blow("8 fire"), lurker(entry("Parry", text, "reaction")));
    expect([11, 12].map((roll) => play(fight, [roll]).hp("target"))).toEqual([500, 492]);
  });

  it("pounces only after a run-up", () => {
    const text =
      "If the lurker moves at least 20 feet straight toward a creature and then hits it with a bite attack on the same turn, that target must succeed on a DC 13 Strength saving throw or be knocked prone. If the target is prone, the lurker can make one claw attack against it as a bonus action.";
    const pouncer = biting(entry("Pounce", text));
    expect(play(duel("5e", pouncer, {}, { map: { apart: "30 ft" } }), [10, 1, 10]).damage("target")).toEqual([3, 3]);
    expect(play(duel("5e", pouncer), [10]).damage("target")).toEqual([3]);
  });

  it("magic weapons pass resistance to nonmagical attacks", () => {
    const target = { resist: [{ types: ["piercing"], unless: ["magical"] }] };
    const attacker = biting(entry("Magic Weapons", "The lurker's weapon attacks are magical."));
    expect(play(duel("5e", attacker, target), [10]).damage("target")).toEqual([3]);
  });

  it("immunity to nonmagical weapons stops only their physical damage", () => {
    const immune = "bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered";
    const { head } = readHead({ ac: "10", hp: "500", abilities: "10 10 10 10 10 10", immune });
    const dealt = (keywords) => {
      const attacker = { powers: { blow: { attack: "+0", keywords, hit: "8 slashing plus 2 fire" } } };
      return play(duel("5e", attacker, head), [10]).damage("target")[0];
    };
    expect([[], ["silver"], ["magical"]].map(dealt)).toEqual([2, 10, 10]);
  });

  it("burns whoever hits it, and whoever is near", () => {
    const text =
      "At the start of each of the lurker's turns, each creature within 5 feet of it takes 2 fire damage. A creature that touches the lurker or hits it with a melee attack while within 5 feet of it takes 4 fire damage.";
    expect(play(duel("5e", blow("1 cold"), lurker(entry("Heat", text))), [10]).damage("attacker")).toEqual([4, 2]);
  });

  it("bursts when it dies", () => {
    const text =
      "When the lurker dies, it explodes in a burst of mud. Each creature within 5 feet of it must make a DC 11 Dexterity saving throw, taking 6 acid damage on a failed save, or half as much damage on a successful one.";
    const target = { ...lurker(entry("Burst", text)), hp: 1 };
    const sides = { a: { attacker: 1 }, b: { target: 2 } };
    expect(play(duel("5e", blow("1 cold"), target, { sides }), [10, 2]).damage("attacker")).toEqual([6]);
  });

  it("sickens a creature that starts its turn nearby", () => {
    const text =
      "Any creature that starts its turn within 5 feet of the lurker must succeed on a DC 30 Constitution saving throw or be poisoned until the start of its next turn.";
    expect(watch(duel("5e", {}, lurker(entry("Reek", text)))).gains("attacker")).toEqual(["poisoned"]);
  });

  it("goes by the text and not the name", () => {
    const odd = lurker(entry("Magic Resistance", "The lurker has advantage on saving throws against spells at night."));
    expect(odd.traits).toBeUndefined();
    expect(odd.unmodelled).toHaveLength(1);
    expect(lurker(entry("Gills", "The lurker can breathe air and water.")).unmodelled).toBeUndefined();
  });
});

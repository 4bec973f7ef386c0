import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { assemble } from "../../src/import/assemble.js";
import { readFifthText } from "../../src/import/fifth/text.js";
import { duel, play, watch } from "../support/battle.js";
import { entry, shelvesOf, striker } from "./support.js";

const HEAD = { challenge: "5", abilities: { int: 16, cha: 18 } };
const witch = (entries, rules = "5e") =>
  assemble({ name: "Fen Witch", line: 1, system: "5e", head: HEAD, entries, unmodelled: [] }, shelvesOf(rules))
    .creature;

const prepared = (lists, level = "9th") =>
  entry(
    "Spellcasting",
    `The witch is a ${level}-level spellcaster. Her spellcasting ability is Intelligence (spell save DC 14, +7 to hit with spell attacks). She has the following wizard spells prepared:\n${lists}`,
    "trait",
  );
const innate = (lists) =>
  entry(
    "Innate Spellcasting",
    `The witch's innate spellcasting ability is Charisma (spell save DC 17). She can innately cast the following spells, requiring no material components:\n${lists}`,
    "trait",
  );
const newer = (lists) =>
  entry(
    "Spellcasting",
    `The witch casts one of the following spells, requiring no Material components and using Charisma as the spellcasting ability (spell save DC 16, +8 to hit with spell attacks):\n${lists}`,
  );
const CLAW = entry("Claw", "Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 1 slashing damage.");

const casting = (creature, uses, more = {}, target = {}, rules = "5e") =>
  duel(rules, { ...creature, tactics: uses.map((use) => ({ use })) }, { hp: 5000, ...target }, more);
const usesIn = (rounds, creature, ...uses) => watch(casting(creature, uses, { maxRounds: rounds })).uses("attacker");
const dcsOf = (log) => log.rolls().map(({ needed }) => needed);

describe("spells with slots", () => {
  test("go by the printed DC", () => {
    const log = play(casting(witch([prepared("3rd level (2 slots): fireball")]), ["fireball"]), [13, 48]);
    expect([dcsOf(log), log.damage("target")]).toEqual([[14], [48]]);
  });

  test("a cantrip has the printed bonus, and grows with the caster's level", () => {
    const bolt = (level, damage) =>
      play(casting(witch([prepared("Cantrips (at will): fire bolt", level)]), ["fire-bolt"]), [10, damage]);
    expect(bolt("11th", 30).rolls("attack")[0].bonus).toBe(7);
    expect(() => bolt("10th", 21)).toThrow();
  });

  test("are cast once for each slot of their level or above", () => {
    const creature = witch([prepared("1st level (2 slots): burning hands\n2nd level (1 slot): detect thoughts")]);
    expect(creature.unmodelled).toBeUndefined();
    expect(usesIn(5, creature, "burning-hands")).toHaveLength(3);
  });

  test("a warlock casts at the level of its slots, which a short rest brings back", () => {
    const pact = prepared("1st-3rd level (2 3rd-level slots): burning hands, fear");
    const creature = witch([{ ...pact, text: pact.text.replace("wizard", "warlock") }]);
    expect(creature.resources).toEqual({ slot3: "2/short rest" });
    expect(play(casting(creature, ["burning-hands"]), [1, 30]).damage("target")).toEqual([30]);
  });

  test("without any slot are named", () => {
    expect(witch([prepared("Cantrips: fire bolt\n1st level: sleep")]).unmodelled).toEqual(["Spellcasting: sleep"]);
  });

  test("with a star are cast before the fight, where the block says so", () => {
    const lists =
      "1st level (1 slot): mage armor*, burning hands\n* The witch casts these spells on herself before combat.";
    expect(usesIn(2, witch([prepared(lists)]), "burning-hands")).toEqual(["mage-armor"]);
    expect(witch([prepared(lists.replaceAll("*", ""))]).unmodelled).toHaveLength(1);
  });
});

describe("spells with uses", () => {
  test.each([
    ["2/day each", 4],
    ["2/day", 2],
    ["At will", 6],
  ])("%s", (label, count) => {
    expect(usesIn(6, witch([innate(`${label}: shatter, burning hands`)]), "shatter", "burning-hands")).toHaveLength(
      count,
    );
  });

  test("an attack is 8 below the DC, and a cantrip grows with the challenge", () => {
    const log = play(casting(witch([innate("At will: fire bolt")]), ["fire-bolt"]), [10, 20]);
    expect([log.rolls("attack")[0].bonus, log.damage("target")]).toEqual([9, [20]]);
  });

  test("with no DC printed, it is 8 + proficiency + ability", () => {
    const text = "The witch can innately cast shatter, requiring no components. Her spellcasting ability is Charisma.";
    const creature = witch([entry("Innate Spellcasting (1/Day)", text, "trait")]);
    expect(dcsOf(watch(casting(creature, ["shatter"], { maxRounds: 3 })))).toEqual([15]);
    expect(witch([entry("Innate Spellcasting", text, "trait")]).spells).toBeUndefined();
  });

  test("two lists keep their own DCs and uses, even for one spell", () => {
    const creature = witch([innate("1/day: shatter"), prepared("2nd level (2 slots): shatter")]);
    const log = watch(casting(creature, ["innate-spellcasting-shatter", "shatter"], { maxRounds: 5 }));
    expect(dcsOf(log)).toEqual([17, 14, 14]);
  });

  test("a version of a higher level has its dice", () => {
    const creature = witch([newer("1/Day Each: Fireball (level 5 version), Detect Magic")], "5e-2024");
    expect(play(casting(creature, ["fireball"], {}, {}, "5e-2024"), [1, 60]).damage("target")).toEqual([60]);
  });

  test("a list without commas is parted by the names of spells", () => {
    const text =
      "Wis (DC 13) no material components: At will: mage hand fire shield2/day ea: sleep frost shield fog cloud";
    const { spells, unmodelled, stats } = witch([entry("Spellcasting (Psionics)", text)]);
    const twice = { usage: "2/day" };
    expect(spells).toEqual({ "fire-shield": { usage: "at-will" }, sleep: twice, "fog-cloud": twice });
    expect([unmodelled, stats.spellDc]).toEqual([["Spellcasting (Psionics): frost shield"], 13]);
  });
});

describe("what is not played", () => {
  test.each([
    ["bog lights", "bog lights"],
    ["fireball (at night only)", "fireball (at night only)"],
    ["magic missile (9d4)", "magic missile (9d4)"],
    ["plane shift (self only)", "plane shift (self only)"],
    ["conjure elemental", "conjure elemental"],
    ["detect magic\n1/day (at sea): bane, fear", "1/day (at sea): bane, fear"],
  ])("%s is named alone", (more, named) => {
    const { spells, unmodelled } = witch([innate(`At will: sleep, tongues, ${more}`)]);
    expect([Object.keys(spells), unmodelled]).toEqual([["sleep"], [`Innate Spellcasting: ${named}`]]);
  });

  test.each([
    "While in a swamp, the witch can cast the following spells: At will: fireball",
    "The witch casts Fireball, but only at a creature that she has cursed.",
    "The witch casts Fireball. She then takes 10 fire damage.",
    "The witch casts Fireball twice.",
    "The witch casts Shield.",
  ])("no spell is played of: %s", (text) => {
    const { spells, powers, unmodelled } = witch([entry("Bog Magic", text)]);
    expect([spells, powers, unmodelled]).toEqual([undefined, undefined, [`Bog Magic: ${text}`]]);
  });
});

describe("other ways to cast", () => {
  const legendary = (name, text, list) => {
    const creature = witch([list, entry(name, text, "legendary")]);
    expect(creature.unmodelled).toBeUndefined();
    const own = { ...creature, stats: { ...creature.stats, legendary: 3 }, tactics: undefined, initiative: -100 };
    const foes = { maxRounds: 2, sides: { a: { attacker: 1 }, b: { target: 3 } } };
    return watch(duel("5e", own, { hp: 300, ...striker("5"), tactics: undefined }, foes)).uses("attacker");
  };
  const count = (uses, name) => uses.filter((each) => each === name).length;

  test("a legendary action casts a cantrip", () => {
    const list = prepared("Cantrips (at will): fire bolt\n1st level (1 slot): shield");
    expect(count(legendary("Cantrip", "The witch casts a cantrip.", list), "cantrip")).toBe(6);
  });

  test("one that cannot be taken again is taken once a round", () => {
    const text =
      "The witch uses Spellcasting to cast Shatter. The witch can't take this action again until the start of her next turn.";
    expect(count(legendary("Crack", text, newer("At Will: Shatter")), "crack")).toBe(2);
  });

  test("a legendary action pays for its spell, and is not wasted on a spent one", () => {
    const uses = legendary("Cast", "The witch uses Spellcasting.", newer("At Will: Fire Bolt\n1/Day: Fireball"));
    expect(count(uses, "fireball")).toBe(1);
    expect(count(uses, "cast-fireball")).toBeLessThan(2);
    expect(count(uses, "cast-fire-bolt")).toBeGreaterThan(4);
  });

  test("a Multiattack casts in place of an attack", () => {
    const text =
      "The witch makes two Claw attacks. She can replace one attack with a use of Spellcasting to cast Shatter.";
    const creature = witch([entry("Multiattack", text), CLAW, newer("At Will: Shatter, Sleep")]);
    expect(creature.unmodelled).toBeUndefined();
    expect(usesIn(1, creature, "multiattack-option-2")).toEqual(["multiattack-option-2", "claw", "shatter"]);
  });

  test("and goes back to its attacks once the spell is spent", () => {
    const text = "The witch makes two Claw attacks. She can replace one attack with a use of Spellcasting.";
    const creature = witch([entry("Multiattack", text), CLAW, newer("1/Day: Shatter")]);
    const uses = usesIn(2, creature, "multiattack-option-2", "multiattack");
    expect(uses).toEqual(["multiattack-option-2", "claw", "shatter", "multiattack", "claw", "claw"]);
  });

  test("a bonus action's spells share its uses, and leave the action free", () => {
    const text = "The witch casts Fire Bolt or Ray of Frost, using the same spellcasting ability as Spellcasting.";
    const creature = witch([CLAW, newer("1/Day: Fire Bolt"), entry("Spark (2/Day)", text, "bonus")]);
    const uses = usesIn(3, creature, "spark-fire-bolt", "spark-ray-of-frost", "claw");
    expect(uses).toEqual(["spark-fire-bolt", "claw", "spark-fire-bolt", "claw", "claw"]);
  });

  test("a reaction casts on the spell's trigger", () => {
    const text =
      "The witch casts Shield in response to the spell's trigger, using Charisma as the spellcasting ability.";
    const own = { ...witch([entry("Ward (1/Day)", text, "reaction")]), hp: 30, tactics: [{ use: "ward" }] };
    const log = play(duel("5e", striker("20"), own, { maxRounds: 2 }), [12, 12]);
    expect([log.uses("target").filter((each) => each === "ward"), log.damage("target")]).toEqual([["ward"], [20]]);
  });

  test("a spell that is printed as an action has its own dice, and takes a slot", () => {
    const text = "Ranged Spell Attack: +7 to hit, range 60 ft., one target. Hit: 3 fire damage.";
    const creature = witch([prepared("3rd-level (2 slots): fireball"), entry("Fireball (3rd-Level; V, S)", text)]);
    const log = play(casting(creature, ["fireball"], { maxRounds: 3 }), [10, 10]);
    expect(log.damage("target")).toEqual([3, 3]);
  });
});

test("a pasted block keeps its lists together", () => {
  const [block] = readFifthText(readFileSync(new URL("samples/fifth-caster.txt", import.meta.url), "utf8")).blocks;
  const { creature } = assemble(block, shelvesOf("5e"));
  expect(creature.unmodelled).toEqual(["Spellcasting: bog lights"]);
  expect(usesIn(1, creature, "fireball")).toEqual(expect.arrayContaining(["mage-armor", "fireball"]));
});

describe("the uses that a formula asks for", () => {
  const powers = (usage) => ({
    bolt: { usage, attack: "+0", hit: "1" },
    volley: { requires: "self.uses.bolt > 1", effect: { use: "bolt" } },
  });

  test("are those that are left", () => {
    expect(usesIn(4, { powers: powers("3/day") }, "volley")).toEqual(["volley", "bolt", "volley", "bolt"]);
  });

  test("must be limited", () => {
    expect(() => usesIn(1, { powers: powers("at-will") }, "volley")).toThrow(/names no limited power/);
  });
});

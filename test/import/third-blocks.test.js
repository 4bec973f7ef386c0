import { describe, expect, test } from "vitest";
import { duel, play } from "../support/battle.js";
import { beast, creature, creatures, fight, imported, sample, striking } from "./third-support.js";

const bonuses = (log) => log.rolls("attack").map(({ bonus }) => bonus);

describe("a block of 3.5", () => {
  const lurker = creature(sample("third.txt"));

  test("is recognised, and its numbers are the printed ones", () => {
    expect(imported(sample("third.txt"))).toMatchObject({ from: "3e", rules: "3e" });
    expect(lurker).toMatchObject({
      challenge: 5,
      level: 6,
      size: "large",
      hp: "6d10+18",
      ac: 17,
      defenses: { touch: 11 },
      saves: { fortitude: "+8", reflex: "+7", will: "+5" },
      initiative: "+6",
      reduction: "5/silver",
      immune: ["acid", "sleep", "paralyzed"],
      resist: { cold: 10, fire: 5 },
      stats: { grappleBonus: 15, spellResistance: 14 },
    });
    expect(lurker.unmodelled).toBeUndefined();
  });

  test("Iron Will and Weapon Focus do not count twice", () => {
    const hex = { powers: { hex: { save: "will vs 30", fail: "1" } }, tactics: [{ use: "hex" }] };
    const log = fight(lurker, "full-attack", [1, 1, 1, 10], hex);
    expect(bonuses(log)).toEqual([11, 8, 8]);
    expect(log.rolls().at(-1).bonus).toBe(5);
  });

  test("the other full attack is iterative, and a crit trebles all but the cold", () => {
    const log = fight(lurker, "full-attack-greataxe", [20, 10, 33, 2, 1]);
    expect(log.damage("target")).toEqual([35]);
    expect(bonuses(log).at(-1)).toBe(6);
  });

  test("a spell-like ability has its printed DC and caster level", () => {
    const log = fight(lurker, "fireball", [2, 30]);
    expect(log.rolls()[0].needed).toBe(15);
    expect(log.text).toContain("5d6");
  });

  test("with a standard action for all its heads, it bites with each", () => {
    const line = "3 bites +6 melee (1d10+3)";
    expect(beast(`Attack: ${line}\nFull Attack: ${line}`).powers["full-attack"].action).toBe("standard");
  });

  test("what is not read is named", () => {
    const { unmodelled } = beast(
      "Attack: Bite +6 melee (1d6 plus rust) or a stern look\nSpecial Qualities: Immunity to magic, split\nFeats: Awesome Blow, Alertness",
    );
    expect(unmodelled).toEqual(["Immunity to magic", "Attack: a stern look", "Split", "Rust", "Feats: Awesome Blow"]);
  });

  test("without hit points it is skipped, with its line", () => {
    const text = `${sample("third.txt")}\n${sample("third.txt").replace("6d10+18 (51 hp)", "6 or so")}`;
    expect(imported(text).skipped).toMatchObject([{ name: "Fen Lurker", line: 29 }]);
  });
});

describe("slips and loose paragraphs", () => {
  const BITE = "Attack: Bite +6 melee (1d8)";
  const caster = (slots) =>
    beast(
      `${BITE}\nSpecial Attacks: Spells`,
      `Sorcerer Spells Known (${slots}, save DC 12 + spell level): 1st—magic missile; 2nd—scorching ray.`,
    );

  test("a label said twice and a lost comma cost nothing", () => {
    const text =
      "Moor Beast\nLarge Animal\nHit Dice: 2d8 (9 hp)\nArmor Class: AC 14, touch 10, flat-footed 14\nSaves: Fort +3 Ref +2 Will -1";
    expect(creature(text)).toMatchObject({ ac: 14, saves: { fortitude: "+3", reflex: "+2", will: "-1" } });
  });

  test("a spell with no slot costs only that spell", () => {
    expect(caster("5/3").resources).toEqual({ slot1: 5, slot2: 3 });
    expect(Object.keys(caster("5").spells)).toEqual(["magic-missile"]);
    expect(caster("5").unmodelled).toContain("Spells: scorching ray");
  });

  test("prose with a rule in it is listed, and other prose is not", () => {
    const rule = "It can be killed only by cutting off both of its tails.";
    expect(beast(BITE, `It lives on moors.\n\nIts fur is grey. ${rule}`).unmodelled).toEqual([rule]);
  });
});

describe("a block of Pathfinder", () => {
  const prowler = creature(sample("third-pathfinder.txt").replace(/Aura .*\n/, ""));

  test("makes its printed attacks", () => {
    expect(bonuses(fight(prowler, "full-attack", [1, 1, 1]))).toEqual([9, 8, 8]);
    expect(bonuses(fight(prowler, "full-attack-composite-longbow", [1, 1]))).toEqual([9, 4]);
    expect(prowler.unmodelled).toEqual(["Spell-like abilities: wall of ice"]);
  });

  test.each([
    ["ac", 1000, 15],
    ["ac", -1000, 19],
    ["touch", -1000, 13],
  ])("has its printed %s against initiative %i, with Dodge counted once", (defence, initiative, printed) => {
    const foe = { ...striking("1", { attack: `+0 vs ${defence}` }), initiative };
    expect(fight(prowler, [], [1], foe).rolls("attack")[0].needed).toBe(printed);
  });

  test("its undead take critical hits", () => {
    const foe = striking("20 fire");
    expect(fight({ ...prowler, resist: {} }, [], [20, 19], foe).damage("attacker")).toEqual([40]);
  });

  test("a line of an unknown label is named, and the rest is read", () => {
    const text = sample("third-pathfinder.txt").replace("STATISTICS", "\nKinetic Talents fire blast\n\nSTATISTICS");
    expect(creature(text)).toMatchObject({
      abilities: { str: 19 },
      unmodelled: expect.arrayContaining(["Kinetic Talents fire blast"]),
    });
  });
});

test("3.0 has its damage on a line of its own, and its crits from the weapon", () => {
  const { powers, reduction, resist } = creature(`Barrow Guard
Medium-Size Undead
Hit Dice: 4d12 (26 hp)
AC: 15 (+1 Dex, +4 natural)
Attacks: Bite +4 melee, 2 claws -1 melee; or longsword +4 melee
Damage: Bite 1d6+2, claw 1d4+1; longsword 1d8+3
Face/Reach: 5 ft. by 5 ft./10 ft.
Special Qualities: Undead, damage reduction 15/+1, cold and fire resistance 20
Saves: Fort +1, Ref +2, Will +5`);
  expect([reduction, resist]).toEqual(["15/+1", { cold: 20, fire: 20 }]);
  expect(powers).toMatchObject({
    claw: { attack: "-1", hit: "1d4+1 slashing", range: "melee 10 ft" },
    longsword: { critical: "19-20", hit: "1d8+3 slashing" },
    "full-attack": { effect: [{ use: "bite" }, { use: "claw", times: 2 }] },
  });
});

describe("the later layout of 3.5", () => {
  const captain = creature(`ASH CAPTAIN CR 7
LE Medium humanoid (goblinoid)
Init +1; Senses Listen +2
AC 21, touch 11, flat-footed 20; Dodge
(+1 Dex, +8 armor, +2 shield)
hp 58 (7 HD); DR 2/—
Fort +9, Ref +3, Will +6
Melee +1 bastard sword +11/+6 (1d10+6/19–20) or
Melee mwk dagger +10/+5 (1d4+3/19–20) and
bite +4 (1d4+1)
Base Atk +6; Grp +9
Atk Options Power Attack
Cleric Spells Prepared (CL 3rd):
2nd—hold person (DC 14)
1st—inflict light wounds (2, DC 19), light
Abilities Str 16, Dex 13, Con 14, Int 10, Wis 14, Cha 8
Feats Dodge, Power Attack, Toughness`);

  test("has its feats and prepared spells", () => {
    expect(captain).toMatchObject({ hp: 58, level: 7, reduction: 2, traits: ["dodge", "power-attack"] });
    expect(captain.spells["inflict-light-wounds"].usage).toBe("2/day");
    expect(captain.unmodelled).toBeUndefined();
    expect(bonuses(fight(captain, "full-attack-dagger", [1, 1, 1]))).toEqual([10, 5, 4]);
  });

  test("a printed DC reaches a save that comes after a touch", () => {
    const scenario = duel("3e", { ...captain, initiative: 100, tactics: [{ use: "inflict-light-wounds" }] });
    expect(play(scenario, [15, 5, 5]).rolls().at(-1).needed).toBe(19);
  });
});

describe("creatures side by side", () => {
  const ROWS = [
    ["", "Lesser Mire Crab", "Greater Mire Crab"],
    ["", "Small Vermin", "Large Vermin"],
    ["Hit Dice:", "1d8 (4 hp)", "4d8+4 (22 hp)"],
    ["Armor Class:", "14, touch 11, flat-footed 14", "15, touch 9, flat-footed 15"],
    ["Attack:", "Sting +1 melee (1d3 plus poison)", "Sting +6 melee (1d6+4 plus poison)"],
    ["Special Attacks:", "Poison", "Poison"],
    ["Saves:", "Fort +2, Ref +0, Will +0", "Fort +5, Ref +1, Will +1"],
    ["Abilities:", "Str 9, Dex 10, Con 10, Int —", "Str 19, Dex 10, Con 12, Int —"],
  ];
  const FIGURES = [
    ["Crab", "Fort DC", "Damage"],
    ["Lesser", "10", "1d2 Con"],
    ["Greater", "13", "1d4 Con"],
  ];
  const piped = (cells) => `| ${cells.join(" | ")} |`;
  const LAYOUTS = {
    tabs: (rows) => rows.map((cells) => cells.join("\t")).join("\n"),
    pipes: ([first, ...rest]) => [first, first.map(() => "---"), ...rest].map(piped).join("\n"),
    html: (rows) => `<table>${rows.map((cells) => `<tr><td>${cells.join("</td><td>")}</td></tr>`).join("")}</table>`,
  };
  const page = (layout, ...rest) => creatures(["## Mire Crab", layout(ROWS), "### Combat", ...rest].join("\n\n"));
  const POISON = "**Poison (Ex):** Injury, Fortitude DC 10, initial and secondary damage 1d2 Con.";

  test.each(Object.entries(LAYOUTS))("in %s, each has its own figures", (_, layout) => {
    const all = page(layout, "**Poison (Ex):** See the table.", layout(FIGURES));
    expect(Object.values(all)).toMatchObject([
      { hp: "1d8", size: "small", powers: { poison: { save: "fortitude vs 10", fail: { value: "1d2" } } } },
      { hp: "4d8+4", size: "large", powers: { poison: { save: "fortitude vs 13", fail: { value: "1d4" } } } },
    ]);
  });

  test("a paragraph under its own heading comes first", () => {
    const all = page(LAYOUTS.html, POISON, "### Greater Mire Crab", POISON.replace("10", "14"));
    expect(Object.values(all).map(({ powers }) => powers.poison.save)).toEqual(["fortitude vs 10", "fortitude vs 14"]);
  });

  test("one that has only another's figures says so", () => {
    const all = page(LAYOUTS.html, POISON);
    expect(all["lesser-mire-crab"].unmodelled).toBeUndefined();
    expect(all["greater-mire-crab"].unmodelled).toEqual([expect.stringContaining("those of Lesser Mire Crab")]);
  });
});

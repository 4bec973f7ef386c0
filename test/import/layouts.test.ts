import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readMarkup } from "../../src/import/markup.js";
import { importFile } from "../../src/index.js";

const sample = (name: string) => readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8");
const first = (text: string) => importFile({ text }).items[0].definition;
const LURKER = sample("fifth.txt");
const withLine = (line: string) => first(LURKER.replace("Damage Resistances cold", line));
const PHYSICAL = ["bludgeoning", "piercing", "slashing"];

describe("one creature, however it is kept", () => {
  test.each(["fifth.html", "open5e.json", "open5e-v2.json", "5etools.json"])("%s", (name) => {
    expect(first(sample(name))).toEqual(first(LURKER));
  });

  test("Homebrewery's 2024 frame", () => {
    expect(first(sample("homebrewery-2024.md"))).toEqual({ ...first(LURKER), initiative: "-1" });
  });
});

describe.each(["fifth.txt", "fourth-monster.txt", "fourth-power.txt"])("%s", (name) => {
  const clean = sample(name);
  test.each([
    ["with tabs between its words", clean.replaceAll(" ", "\t")],
    ["with a PDF's spaces", clean.replaceAll(" ", "\t\r \u00a0")],
    ["with a PDF's hyphens", clean.replaceAll("-", "-\u00ad\u2010\u2011")],
    ["as one line of HTML", `<div>${clean.replaceAll("\n", "<br>")}</div>`],
    ["as paragraphs of HTML", clean.replace(/.+/g, "<p><span>$&</span></p>")],
    ["indented", clean.replace(/^/gm, "      ")],
    ["as a quotation", clean.replace(/^/gm, "> ")],
  ])("is the same %s", (_, text) => {
    expect(first(text)).toEqual(first(clean));
  });
});

describe("a 5e head", () => {
  test("may wrap its saves before an ability", () => {
    const { saves, abilities, unmodelled } = withLine("Saving Throws Dex +5, Con +8,\nWis +4,\nCha +11");
    expect(saves).toEqual({ dex: "+5", con: "+8", wis: "+4", cha: "+11" });
    expect([abilities, unmodelled]).toEqual([first(LURKER).abilities, undefined]);
  });

  test.each(["Saving Throws None", "Damage Immunities —", "Condition Immunities none"])("%s is no warning", (line) => {
    expect(withLine(line).unmodelled).toBeUndefined();
  });

  test.each([
    ["nonmagic B/P/S attacks", PHYSICAL, []],
    ["damage from nonmagical, non-silvered weapons", PHYSICAL, ["silver"]],
    ["B/P/S damage from nonmagical attacks not made w/cold iron weapons", PHYSICAL, ["cold-iron"]],
    ["nonmagical piercing &amp; slashing attacks", ["piercing", "slashing"], []],
    ["piercing weapons that are nonmagical", ["piercing"], []],
    ["slashing from nonmagical attacks that aren't silvered or adamantine", ["slashing"], ["silver", "adamantine"]],
  ])("resists %s", (words, types, materials) => {
    const { resist, unmodelled } = withLine(`Damage Resistances fire, ${words}`);
    expect([resist, unmodelled]).toEqual([
      ["fire", { types, from: "attack", unless: ["magical", ...materials] }],
      undefined,
    ]);
  });

  test.each([
    "piercing, poison and slashing from nonmagical attacks",
    "fire damage from nonmagical weapons",
    "cold, fire while in water",
    "damage from nonmagical weapons not made with cold iron",
  ])("does not guess at immunity to %s", (words) => {
    const { immune, unmodelled } = withLine(`Damage Immunities ${words}`);
    expect([immune, unmodelled]).toEqual([undefined, [`Immunities: ${words}`]]);
  });

  test("may have a whole immunity beside one that magic gets past", () => {
    expect(withLine("Damage Immunities slashing; piercing from nonmagical attacks").immune).toEqual([
      "piercing from nonmagical attacks",
      "slashing",
    ]);
  });

  test("warns of a save that is below its ability's modifier", () => {
    expect(withLine("Saving Throws Str +1, Con +3").unmodelled).toEqual([expect.stringContaining("str +1")]);
  });

  test("knows other names of conditions", () => {
    expect(withLine("Condition Immunities fatigue, paralysis").immune).toEqual(["exhaustion", "paralyzed"]);
  });

  test.each([
    ["20', fly 50' (hover)", "50 ft"],
    ["10 ft., bur. 40 ft.", "10 ft"],
    ["0 ft., 40 ft. swim", "40 ft"],
    ["25 ft. climb 40 ft.", "25 ft"],
  ])("has the speed %s", (words, speed) => {
    const creature = first(LURKER.replace("30 ft., swim 30 ft.", words));
    expect([creature.speed, creature.unmodelled]).toEqual([speed, undefined]);
  });

  test("keeps the senses that see through illusions", () => {
    expect(first(LURKER.replace("darkvision", "blindsight")).traits).toEqual(["blindsight"]);
  });

  test("warns of hit points that their dice do not give, unless they are only rounded up", () => {
    expect(first(LURKER.replace("59", "60"))).not.toHaveProperty("unmodelled");
    expect(first(LURKER.replace("59", "70"))).toMatchObject({ hp: 70, unmodelled: ["Hit Points: 70 (7d10 + 21)"] });
  });
});

test.each(["HP 1; a missed attack never damages a mook.", "HP 1\nSaving Throws None"])(
  "%s is no warning in 4e",
  (line) => {
    const mook = first(
      sample("fourth-monster.txt").replace("3 Brute", "3 Mook Brute").replace("HP 56; Bloodied 28", line),
    );
    expect([mook.hp, mook.unmodelled]).toEqual([1, undefined]);
  },
);

test("a roster's align column is no warning", () => {
  expect(first("Name,HP,AC,align\nOrc,15,13,CE\n")).toEqual({ hp: 15, ac: 13 });
});

describe("a wrapped 5e entry", () => {
  test("does not start a block where a line starts with a size", () => {
    const drag = "Drag. It can drag one\nMedium or smaller creature and keep its\nspeed.\n\nActions";
    const { items, skipped } = importFile({ text: LURKER.replace("Actions", drag) });
    expect([items[0].definition.powers, skipped]).toEqual([first(LURKER).powers, []]);
  });

  test("ends before an attack, though it lacks its full stop", () => {
    expect(first(LURKER.replace("bite attacks.", "bite attacks"))).toEqual(first(LURKER));
  });

  test("may have an ability at the start of a line of its spellcasting", () => {
    const { spells } = first(
      LURKER.replace(
        "Actions",
        `Innate Spellcasting. The lurker's spellcasting ability is
Wisdom (spell save DC 13). It can innately cast the following spells:
1/day: fireball
Actions`,
      ),
    );
    expect(spells).toEqual({ fireball: { usage: "1/day" } });
  });
});

describe("markup", () => {
  test("keeps the line of the file, past comments and tags of several lines", () => {
    const { lines } = readMarkup(
      "# One\n\n<!-- a\n\nb -->\n<p\n class=x>Two<br>Three</p>\n\n> **Four.** Five\n> + 2) six",
    );
    expect(lines.map(({ number, text }) => [number, text])).toEqual([
      [1, "One"],
      [7, "Two"],
      [7, "Three"],
      [9, "Four. Five"],
      [10, "+ 2) six"],
    ]);
    expect(lines[3]).toMatchObject({ bold: "Four.", quotation: 1 });
  });

  test.each(["| a | b |\n|---|---|\n| **1** | 1 |", "<table><tr><th>a<th>b\n\n<tr><td colspan=2><b>1</b></table>"])(
    "gives the cells of %s",
    (text) => {
      expect(readMarkup(text).tables).toEqual([
        {
          rows: [
            { number: 1, cells: ["a", "b"] },
            { number: 3, cells: ["1", "1"] },
          ],
        },
      ]);
    },
  );

  test("takes an unclosed < for a sign", () => {
    expect(readMarkup("if hp <half\nit flees").lines.map(({ text }) => text)).toEqual(["if hp <half", "it flees"]);
  });
});

describe("a trait", () => {
  const warnings = (text: string) => first(LURKER.replace("Actions", `Knack. ${text}\nActions`)).unmodelled;

  test.each([
    "Lurkers don't require air, sustenance, or sleep.",
    "Doesn't need food or sleep.",
    "The lurker has advantage on Perception checks that rely on taste.",
    "Advantage: taste Wis (Percept) checks.",
    "When motionless, the lurker is indistinguishable from a log.",
    "The lurker radiates a Chaotic aura.",
  ])("is no warning: %s", (text) => {
    expect(warnings(text)).toBeUndefined();
  });

  test.each([
    "The lurker has advantage on Athletics checks.",
    "When motionless, the lurker is indistinguishable from a log and attacks against it miss.",
    "Poisoned creatures don't need air.",
  ])("is a warning: %s", (text) => {
    expect(warnings(text)).toEqual([`Knack: ${text}`]);
  });
});

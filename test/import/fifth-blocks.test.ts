import { describe, expect, it } from "vitest";
import { readFifthJson } from "../../src/import/fifth/json/index.js";
import { readFifthText } from "../../src/import/fifth/text.js";

const CLAW = "Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) slashing damage.";
const PASTED = `Bog Lurker
Large monstrosity, unaligned
Armor Class 14 (natural armor)
Hit Points 30 (4d10 + 8)
Speed 20 ft., fly 40 ft.
STR DEX CON INT WIS CHA
16 (+3) 8 (−1) 14 (+2) 3 (−4) 10 (+0) 6 (−2)
Saving Throws Con +4
Damage Resistances cold; bludgeoning, piercing, and slashing
from nonmagical attacks that aren’t silvered
Condition Immunities prone
Senses passive Perception 10
Challenge 1/2 (100 XP)
Actions
Claw. Melee Weapon Attack: +5 to hit, reach 5 ft., one target.
Hit: 7 (1d8 + 3) slash-
ing damage.
`;

it("a breath of any name is an option of the action that offers it", () => {
  const breaths = `Breath Weapons (Recharge 6). The lurker uses one of the following breath weapons.
Mud Breath. The lurker exhales mud.
Sleet. The lurker exhales ice.
Wallow. It sinks.`;
  const names = readFifthText(PASTED + breaths).blocks[0].entries.map(({ name }) => name);
  expect(names).toEqual(["Claw", "Breath Weapons (Recharge 6)", "Wallow"]);
});

const V3 = `{{monster,frame
## Bog Lurker
*Large monstrosity, unaligned*
___
**Armor Class** :: 14 (natural armor)
**Hit Points** :: 30 (4d10 + 8)
**Speed** :: 20 ft., fly 40 ft.
___
|STR|DEX|CON|INT|WIS|CHA|
|:-:|:-:|:-:|:-:|:-:|:-:|
|16 (+3)|8 (-1)|14 (+2)|3 (-4)|10 (+0)|6 (-2)|
___
**Saving Throws** :: Con +4
**Damage Resistances** :: cold; bludgeoning, piercing, and slashing from nonmagical attacks that aren't silvered
**Condition Immunities** :: prone
**Challenge** :: 1/2 (100 XP)
___
### Actions
***Claw.*** *${CLAW.replace(":", ":*")}
}}
It sleeps in the mud.
`;
const OLD = `___\n${V3.split("\n")
  .slice(1, -3)
  .map((line) => `> ${line.replace(/^(.*) :: /, "- $1 ")}`)
  .join("\n")}\n\nIt sleeps.`;
const HEAD = {
  challenge: "1/2",
  size: "large",
  keywords: ["monstrosity"],
  ac: 14,
  hp: "30 (4d10+8)",
  speed: "40 ft",
  abilities: { str: 16, dex: 8, con: 14, int: 3, wis: 10, cha: 6 },
  saves: { con: "+4" },
  resist: ["cold", { types: ["bludgeoning", "piercing", "slashing"], from: "attack", unless: ["magical", "silver"] }],
  immune: ["prone"],
};
const LURKER = {
  name: "Bog Lurker",
  head: HEAD,
  entries: [{ name: "Claw", section: "action", text: CLAW }],
  unmodelled: [],
};

describe("5e text", () => {
  it.each([
    ["a PDF", PASTED],
    ["a file with a byte-order mark and CRLF", `\ufeff${PASTED.replaceAll("\n", "\r\n")}`],
    [
      "a web page",
      PASTED.replace(/STR.*\n.*/, "STR\n16 (+3)\nDEX\n8 (-1)\nCON\n14 (+2)\nINT\n3 (-4)\nWIS\n10 (+0)\nCHA\n6 (-2)"),
    ],
    ["Homebrewery V3", V3],
    ["old Homebrewery", OLD],
  ])("reads a block from %s", (_, text) => {
    expect(readFifthText(text)).toMatchObject({ blocks: [LURKER], skipped: [] });
  });

  it("reads the initiative, saves and legendary uses of a 2024 block", () => {
    const [block] = readFifthText(`Imp King
Small Fiend, Neutral
AC 12 Initiative +4 (14)
HP 7 (2d6)
Speed 30 ft.
MOD SAVE MOD SAVE MOD SAVE
Str 8 −1 −1 Dex 14 +2 +4 Con 10 +0 +0
Int 10 +0 +0 Wis 10 +0 +0 Cha 10 +0 +0
Immunities Fire; Charmed (with its crown)
CR 1 (XP 200; PB +2)
Legendary Actions
Legendary Action Uses: 2. It acts after another creature's turn.
Jab. The king makes one attack.`).blocks;
    expect(block.head).toMatchObject({ ac: 12, initiative: "+4", immune: ["fire"], stats: { legendary: 2 } });
    expect(block.head.saves).toEqual({ dex: "+4" });
    expect(block.unmodelled).toEqual(["Immunities: charmed (with its crown)"]);
  });

  it("names an unreadable block, and reads on past flavour", () => {
    const broken = PASTED.replace("Bog Lurker", "Blank").replace(/Hit Points.*\n/, "");
    const { blocks, skipped } = readFifthText(`${PASTED}Marsh Life\nFew who go in come out.\n${broken}${PASTED}`);
    expect(blocks).toMatchObject([LURKER, LURKER]);
    expect(skipped).toEqual([{ name: "Blank", line: 20, reason: expect.stringContaining("hit points") }]);
  });

  it("keeps lair actions as unmodelled", () => {
    const [block] = readFifthText(`${PASTED}Lair Actions\nThe mud rises.`).blocks;
    expect(block.unmodelled).toEqual(["Lair Actions: The mud rises."]);
  });
});

describe("5e-database JSON", () => {
  const scores = { strength: 16, dexterity: 8, constitution: 14, intelligence: 3, wisdom: 10, charisma: 6 };
  const spit = { name: "Spit", desc: CLAW, usage: { type: "recharge on roll", min_value: 5 } };
  const lurker = {
    name: "Lurker",
    armor_class: [{ type: "dex", value: 14 }],
    hit_points: 30,
    challenge_rating: 0.125,
    ...scores,
    actions: [spit],
  };

  it("reads one object", () => {
    const head = { ac: 14, hp: 30, challenge: "1/8", abilities: HEAD.abilities };
    expect(readFifthJson(JSON.stringify(lurker)).blocks).toMatchObject([
      { head, entries: [{ name: "Spit (Recharge 5-6)" }] },
    ]);
  });

  it("names a bad item of a list and its line", () => {
    const { blocks, skipped } = readFifthJson(`[${JSON.stringify(lurker)},\n{"name": "Blank"}]`);
    expect(blocks).toHaveLength(1);
    expect(skipped).toEqual([{ name: "Blank", line: 2, reason: expect.stringContaining("armor_class") }]);
  });
});

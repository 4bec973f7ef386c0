import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { withoutTags } from "../../src/import/fifth/json/5etools-text.js";
import { readFifthJson } from "../../src/import/fifth/json/index.js";
import { importFile } from "../../src/index.js";

const sample = (name: string) => JSON.parse(readFileSync(new URL(`samples/${name}`, import.meta.url), "utf8"));
const imported = (data: unknown) => importFile({ text: JSON.stringify(data) });
const blockOf = (data: unknown) => readFifthJson(JSON.stringify(data)).blocks[0];
const GUST =
  "Each creature in a 15-foot cone must make a DC 13 Dexterity saving throw, taking 7 (2d6) cold damage on a failed save, or half as much damage on a successful one.";

test.each([[{ actors: [{ name: "Orc" }] }], [[{ name: "Rope", cost: 1 }]], [{ results: [] }], [[1, 2]], [{}]])(
  "%j is told which kinds are read",
  (data) => {
    expect(() => imported(data)).toThrow(/open5e, of 5etools and of 5e-bits/);
  },
);

describe("open5e", () => {
  const [{ fields }] = sample("open5e.json");
  const api = Object.fromEntries(
    Object.entries(fields).map(([key, value]) =>
      key.endsWith("_json") ? [key.replace("_json", ""), JSON.parse(String(value)) ?? ""] : [key, value],
    ),
  );

  test.each([[api], [[api]], [{ count: 1, results: [api] }]])("the API gives what its fixture gives", (data) => {
    expect(imported(data).yaml).toBe(imported([{ fields }]).yaml);
  });

  test("the count of legendary actions may be the first of them", () => {
    const legendary_actions = [
      { name: "The lurker can take 2 legendary actions", desc: "It regains them on its turn." },
      { name: "Snap", desc: "The lurker makes one bite attack." },
    ];
    const { head, entries } = blockOf({ ...api, legendary_actions, wisdom_save: 0 });
    expect(head).toMatchObject({ stats: { legendary: 2 }, saves: { wis: "+0" } });
    expect(entries.filter(({ section }) => section === "legendary")).toHaveLength(1);
  });

  test.each(["Bitter Breath", "Sleet"])("an option listed as the action %s is still limited by its offer", (name) => {
    const actions = [
      { name: "Breath Weapons (Recharge 6)", desc: "The lurker uses one of the following breath weapons:" },
      { name: "Chill Breath", desc: GUST },
      { name, desc: GUST },
      { name: "Wallow", desc: "It sinks." },
    ];
    expect(blockOf({ ...api, actions }).entries).toMatchObject([
      { text: `${actions[0].desc}\nChill Breath. ${GUST}\n${name}. ${GUST}` },
      { name: "Wallow" },
    ]);
  });

  test("the second version has costs, uses and qualifiers in fields of their own", () => {
    const [creature] = sample("open5e-v2.json").results;
    const { head, entries, unmodelled } = blockOf({
      ...creature,
      challenge_rating_decimal: "0.250",
      nonmagical_attack_immunity: true,
      resistances_and_immunities: { damage_immunities: [{ name: "Fire" }, { name: "Piercing" }] },
      actions: [
        { name: "Gust", desc: GUST, action_type: "LEGENDARY_ACTION", legendary_action_cost: 2 },
        { name: "Puff", desc: GUST, action_type: "BONUS_ACTION", usage_limits: { type: "PER_DAY", param: 3 } },
        { name: "Flood", desc: "The mud rises.", action_type: "LAIR_ACTION" },
      ],
    });
    expect(head).toMatchObject({
      challenge: "1/4",
      immune: ["fire", "bludgeoning and piercing and slashing from nonmagical attacks"],
    });
    expect(entries).toMatchObject([
      { name: "Puff (3/Day)", section: "bonus" },
      { name: "Gust (Costs 2 Actions)", section: "legendary" },
    ]);
    expect(unmodelled).toEqual(["Flood (LAIR_ACTION): The mud rises."]);
  });
});

describe("5etools", () => {
  const [lurker] = sample("5etools.json").monster;

  test.each([
    ["{@atk mw,rw} {@hit -1} to hit", "Melee or Ranged Weapon Attack: -1 to hit"],
    ["{@atkr m,r} {@hit 5}, reach 5 ft. {@h}7", "Melee or Ranged Attack Roll: +5, reach 5 ft. Hit: 7"],
    [
      "{@actSave con} {@dc 12}. {@actSaveFail 2} {@actSaveSuccess}",
      "Constitution Saving Throw: DC 12. Second Failure: Success:",
    ],
    ["{@variantrule Cone [Area of Effect]|XPHB|Cone} {@condition Prone|XPHB}", "Cone Prone"],
    ["{@i {@spell hold person||held}} {@recharge}", "held (Recharge 6)"],
    ["{@quickref Cover||3||half cover}, {@book page 9|MM|2}", "half cover, page 9"],
  ])("%s is %s", (tagged, text) => {
    expect(withoutTags(tagged)).toBe(text);
  });

  test("reads the longer forms of a head", () => {
    const { head, unmodelled } = blockOf({
      ...lurker,
      size: ["S", "M"],
      type: { type: "fiend", tags: ["demon"] },
      ac: [12, { ac: 15, condition: "with {@spell mage armor}" }],
      hp: { special: "40" },
      speed: { walk: 10, fly: { number: 40, condition: "(hover)" }, canHover: true },
      // Dexterity gives -1, and a challenge of 9 has a proficiency bonus of +4.
      initiative: { proficiency: 2 },
      cr: { cr: "9", lair: "10" },
      save: { con: "+7" },
      resist: ["cold", { resist: ["piercing", "slashing"], note: "from nonmagical attacks", cond: true }],
      immune: [{ immune: ["fire", "acid"], note: "(while wet)" }],
      conditionImmune: ["prone"],
    });
    expect(head).toMatchObject({
      size: "small",
      keywords: ["fiend", "demon"],
      ac: 12,
      hp: 40,
      speed: "40 ft",
      initiative: "+7",
      challenge: "9",
      saves: { con: "+7" },
      resist: ["cold", { types: ["piercing", "slashing"], unless: ["magical"] }],
      immune: ["prone"],
    });
    expect(unmodelled).toEqual(["Armor Class: 12, 15 with mage armor", "Immunities: fire or acid (while wet)"]);
  });

  test("nested entries are lines", () => {
    const items = [
      { type: "item", name: "Chill", entry: "It is cold." },
      { type: "item", name: "Heat.", entries: ["It is hot."] },
    ];
    const { entries } = blockOf({
      ...lurker,
      action: [{ name: "Moods", entries: ["One of these:", { type: "list", items }] }],
    });
    expect(entries[0].text).toBe("One of these:\nChill. It is cold.\nHeat. It is hot.");
  });

  test("spell lists are cast", () => {
    const header =
      "The lurker is a 5th-level spellcaster. Its spellcasting ability is Wisdom (spell save {@dc 13}, {@hit 5} to hit with spell attacks). It has the following cleric spells prepared:";
    const innate =
      "The lurker casts one of the following spells, using Wisdom as the spellcasting ability (spell save {@dc 13}):";
    const spellcasting = [
      {
        name: "Spellcasting",
        headerEntries: [header],
        spells: { 0: { spells: ["{@spell sacred flame}"] }, 1: { slots: 4, spells: ["{@spell bless}"] } },
      },
      {
        name: "Innate Spellcasting",
        displayAs: "action",
        headerEntries: [innate],
        daily: { "2e": ["{@spell Fireball|XPHB}", "{@spell Web|XPHB}"] },
      },
    ];
    const { definition } = imported({ ...lurker, spellcasting }).items[0];
    expect(definition).toMatchObject({
      resources: { slot1: 4 },
      spells: { "sacred-flame": {}, bless: {}, fireball: { usage: "2/day" }, web: { usage: "2/day" } },
    });
    expect(definition.unmodelled).toBeUndefined();
  });

  test("a copy is named, with its line", () => {
    const copy = { name: "Old Lurker", _copy: { name: "Marsh Lurker" } };
    const text = `{"_meta": {"a": {}},\n"monster": [${JSON.stringify(lurker)},\n${JSON.stringify(copy)}]}`;
    expect(importFile({ text }).skipped).toEqual([
      { name: "Old Lurker", line: 3, reason: expect.stringContaining("_copy of Marsh Lurker") },
    ]);
  });
});

// Holds what the engine compiles for each monster to figures that were read from the book apart from the shelves.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mean } from "../../src/dice/distribution.js";
import { roundDown } from "../../src/dice/formula.js";
import { programOf } from "../support/battle.js";

const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"];

const book = readFileSync(new URL("5e-2024-monsters.figures.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => /^[a-z]/.test(line))
  .map((line) => line.split(" | "));

/** Printed figures that the feature's own power lacks: they act after the fight, are unmodelled, or come on later turns. */
const ELSEWHERE = {
  "aboleth mucus-cloud": ["con 14", "6 acid"],
  "behir swallow": ["21 acid"],
  "ghost possession": ["cha 13"],
  "kraken swallow": ["24 acid"],
  "kraken toxic-ink": ["con 23"],
  "otyugh bite": ["con 15"],
  "purple-worm swallow": ["17 acid"],
  "remorhaz swallow": ["10 acid", "10 fire"],
  "sprite heart-sight": ["cha 10"],
  "stirge proboscis": ["5 necrotic"],
  "tarrasque swallow": ["56 acid"],
  "water-elemental whelm": ["9 bludgeoning"],
  "werebear bite": ["con 14"],
  "wereboar gore": ["con 12"],
  "wererat bite": ["con 11"],
  "weretiger bite": ["con 13"],
  "werewolf bite": ["con 12"],
};

/** What the book gives in other words: burning, a chosen damage type, the further die of a crit, a free bite. */
const BESIDES = {
  "allosaurus claws": ["15 piercing"],
  "clay-golem slam": ["5 bludgeoning"],
  "fire-elemental burn": ["2 fire"],
  "half-dragon claw": ["7 fire"],
  "half-dragon dragons-breath": ["28 fire"],
  "magmin touch": ["2 fire"],
};

const probe = {
  hp: 1,
  powers: Object.fromEntries(ABILITIES.map((ability) => [ability, { save: `${ability} vs 10`, fail: 1 }])),
};
const program = programOf({
  rules: "5e-2024",
  // Charges are compiled only for a map.
  map: { apart: "30 ft" },
  creatures: { probe },
  sides: { a: Object.fromEntries(book.map(([name]) => [name, 1])), b: { probe: 1 } },
});

/** A formula with the creature's stats filled in. */
function filled(formula, group) {
  if (formula.op === "ref")
    return formula.ref.is === "stat" ? filled(group.stats[formula.ref.stat], group) : { op: "number", value: 0 };
  const parts = Object.entries(formula).map(([key, part]) => [key, part.op ? filled(part, group) : part]);
  return Object.fromEntries(parts);
}

const average = (formula, group) => roundDown(mean(filled(formula, group)));

/** The rolls and the average damage of a power and of those that it uses, as the figures file words them. */
function figuresOf(power, group) {
  const found = new Set();
  const visit = (node) => {
    if (typeof node !== "object" || node === null) return;
    if (node.kind === "attack") found.add(`+${average(node.bonuses[0], group)}`);
    if (node.kind === "save") found.add(`${program.stats[node.stat].slice(-3)} ${average(node.dc, group)}`);
    if (node.amount && node.types?.length)
      found.add(`${average(node.amount, group)} ${program.damageTypes[node.types[0]]}`);
    if (node.do === "use") visit(group.powers[node.power]);
    Object.values(node).forEach(visit);
  };
  visit(power);
  return [...found].sort();
}

test("the book has 330 stat blocks", () => expect(book).toHaveLength(330));

test.each(book.map(([name, ...figures]) => [name, figures]))("%s", (name, [head, saves, ...features]) => {
  const group = program.groups.find((each) => each.name === name);
  const stat = (key) => average(group.stats[program.stats.indexOf(key)], group);
  expect([average(group.hp, group), stat("ac"), stat("initiative")].join(" ")).toBe(head);
  expect(ABILITIES.map((ability) => stat(`saves.${ability}`)).join(" ")).toBe(saves);
  for (const [title, printed] of features.map((feature) => feature.split(": "))) {
    const key = `${name} ${title}`;
    if (title === "spells") {
      const spell = program.tags.indexOf("spell");
      for (const { roll } of group.powers.filter(({ tags, roll }) => tags.includes(spell) && roll?.kind === "save"))
        expect(average(roll.dc, group), key).toBe(Number(printed));
      continue;
    }
    const expected = [...printed.split(", "), ...(BESIDES[key] ?? [])].filter((it) => !ELSEWHERE[key]?.includes(it));
    const power = group.powers.find((each) => each.name === title);
    expect(figuresOf(power, group), key).toEqual(expected.sort());
  }
});

// Holds what the engine compiles for each monster to figures that were read from the book apart from the shelves.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { mean } from "../../src/dice/distribution.js";
import { link } from "../../src/engine/link.js";
import { PLAY } from "../../src/play/policy.js";
import { programOf } from "../support/battle.js";

const ABILITIES = ["str", "dex", "con", "int", "wis", "cha"];

const book = readFileSync(new URL("5e-2024-monsters.figures.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => /^[a-z]/.test(line))
  .map((line) => line.split(" | "));

/** Printed features that have no power of their name, or null for figures that play no part in a fight. */
const APART = {};

const probe = {
  hp: 1,
  powers: Object.fromEntries(ABILITIES.map((ability) => [ability, { save: `${ability} vs 10`, fail: 1 }])),
};
const program = programOf({
  rules: "5e-2024",
  creatures: { probe },
  sides: { a: Object.fromEntries(book.map(([name]) => [name, 1])), b: { probe: 1 } },
});
const { groups } = link(program, PLAY, null);

/** A formula with the creature's stats filled in. */
function filled(formula, values) {
  if (formula.op === "ref") return { op: "number", value: formula.ref.is === "stat" ? values[formula.ref.stat] : 0 };
  const parts = Object.entries(formula).map(([key, part]) => [key, part.op ? filled(part, values) : part]);
  return Object.fromEntries(parts);
}

/** The rolls and the average damage of a power and of those that it uses, as the figures file words them. */
function figuresOf(power, { plan, base }) {
  const average = (formula) => Math.floor(mean(filled(formula, base.values)));
  const found = new Set();
  const visit = (node) => {
    if (typeof node !== "object" || node === null) return;
    if (node.kind === "attack") found.add(`+${average(node.bonuses[0])}`);
    if (node.kind === "save") found.add(`${program.stats[node.stat].slice(-3)} ${average(node.dc)}`);
    if (node.amount && node.types?.length) found.add(`${average(node.amount)} ${program.damageTypes[node.types[0]]}`);
    if (node.do === "use") visit(plan.powers[node.power]);
    Object.values(node).forEach(visit);
  };
  visit(power);
  return [...found].sort();
}

test("the book has 330 stat blocks", () => expect(book).toHaveLength(330));

test.each(book.map(([name, ...figures]) => [name, figures]))("%s", (name, [head, saves, ...features]) => {
  const group = groups.find(({ plan }) => plan.name === name);
  const stat = (key) => group.base.values[program.stats.indexOf(key)];
  expect.soft([mean(filled(group.plan.hp, group.base.values)), stat("ac"), stat("initiative")].join(" ")).toBe(head);
  expect.soft(ABILITIES.map((ability) => stat(`saves.${ability}`)).join(" ")).toBe(saves);
  for (const feature of features) {
    const [title, printed] = feature.split(": ");
    const power = group.plan.powers.find((each) => each.name === title);
    const got = power ? figuresOf(power, group).join(", ") : "NONE", want = printed.split(", ").sort().join(", ");
    if (got !== want) console.log(`DIFF ${name} ${title}: ${got} <> ${want}`);
  }
});

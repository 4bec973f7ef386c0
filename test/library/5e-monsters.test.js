import { readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { show } from "../../src/dice/show.js";
import { link } from "../../src/engine/link.js";
import { stepsOf } from "../../src/engine/program.js";
import { PLAY } from "../../src/play/policy.js";
import { programOf } from "../support/battle.js";

const BOOK = readFileSync(new URL("5e-monsters.txt", import.meta.url), "utf8")
  .split("\n")
  .filter((line) => line !== "" && !line.startsWith("#"))
  .map((line) => line.split(" | "));

/** Where the shelf departs from a figure of the book: what it has instead, or null for nothing. */
const DEPARTURES = {};

/** Actions that go by other names on the shelf. */
const RENAMED = {};

const program = programOf({
  rules: "5e",
  creatures: { post: { hp: 1, tactics: [] } },
  sides: { a: Object.fromEntries(BOOK.map(([name]) => [name, 1])), b: { post: 1 } },
});
const { groups } = link(program, PLAY, null);

/** The attack bonus, DC and damage of a power and of those that it uses, as the figures file writes them. */
function figuresOf(sheet, index) {
  const power = sheet.power(index);
  const { roll, outcomes, effect } = power.plan;
  const damage = [...outcomes, effect].flatMap((outcome) => outcome?.damage ?? []);
  const dice = (amount) => show(power.amount(amount).formula).replaceAll(" ", "");
  return [
    ...(roll?.kind === "attack" ? [`+${power.bonuses[0].fixed}`] : []),
    ...(roll?.kind === "save" ? [program.stats[roll.stat].replace("saves.", "") + power.dc.fixed] : []),
    ...damage.map(({ amount, types }) => `${dice(amount)}:${program.damageTypes[types[0]]}`),
    ...[...outcomes, effect]
      .flatMap(stepsOf)
      .flatMap((step) => (step.do === "use" ? figuresOf(sheet, step.power) : [])),
  ];
}

describe("what is compiled for each monster of the book", () => {
  it.each(BOOK)("%s", (name, hp, ac, saves, ...actions) => {
    const { base, fixedHp, plan } = groups.find((group) => group.plan.name === name && group.plan.count > 0);
    const stat = (key) => base.values[program.stats.indexOf(key)];
    const wanted = (where, figure) => {
      const departure = DEPARTURES[`${name} ${where} ${figure}`];
      return departure === undefined ? figure : departure;
    };

    expect(`${fixedHp}`).toBe(wanted("hp", hp));
    expect(ac.split("/")).toContain(`${stat("ac")}`);
    expect(["str", "dex", "con", "int", "wis", "cha"].map((save) => stat(`saves.${save}`)).join(" ")).toBe(saves);
    const missing = actions.flatMap((text) => {
      const [action, ...figures] = text.split(" ");
      const index = plan.powers.findIndex((power) => power.name === (RENAMED[`${name} ${action}`] ?? action));
      const compiled = index < 0 ? [] : figuresOf(base, index);
      const isThere = (figure) => figure === null || figure.split("/").some((choice) => compiled.includes(choice));
      return figures
        .filter((figure) => !isThere(wanted(action, figure)))
        .map((figure) => `${name} ${action} ${figure}`);
    });
    expect(missing).toEqual([]);
  });
});

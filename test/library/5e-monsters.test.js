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
const DEPARTURES = {
  // Slips in the book's JSON: the fanatic's 6d8 with Constitution +1, the kraken's Strength +10 and proficiency +7.
  "cult-fanatic hp 22": "33",
  "kraken bite +7": "+17",
  "kraken tentacle +7": "+17",
  // Under shillelagh.
  "druid-npc quarterstaff +2": "+4",
  "dryad club +2": "+6",
  "dryad club 1d4:bludgeoning": "1d8+4:bludgeoning",
  // Played by another power of the monster's.
  "behir swallow 6d6:acid": null,
  "kraken bite con25": null,
  // Listed as unmodelled.
  "ghost possession cha13": null,
  "kraken ink-cloud con23": null,
  "kraken ink-cloud 3d10:poison": null,
  // Diseases, curses and powers that do nothing in a fight.
  "aboleth tentacle con14": null,
  "aboleth tentacle 1d12:acid": null,
  "giant-rat-diseased bite con10": null,
  "sprite heart-sight cha10": null,
  "werebear bite con14": null,
  "werebear-bear-form bite con14": null,
  "wereboar tusks con12": null,
  "wereboar-boar-form tusks con12": null,
  "wererat bite con11": null,
  "wererat-rat-form bite con11": null,
  "weretiger bite con13": null,
  "weretiger-tiger-form bite con13": null,
  "werewolf bite con12": null,
  "werewolf-wolf-form bite con12": null,
};

/** Actions that go by other names on the shelf. */
const RENAMED = {
  "dretch fetid-cloud": "fetid-cloud-save",
};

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
    const stat = (key) => base.stats.fold(plan.stats[program.stats.indexOf(key)]).value;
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

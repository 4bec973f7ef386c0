// What a first user is told: what a variant changes, what was assumed, and how to mend a near miss.
import { expect, it } from "vitest";
import { usageText } from "../../src/cli/usage.js";
import { compare, importFile, resultPage, run } from "../../src/index.js";
import { comparisonText } from "../../src/report/compare.js";
import { summaryText } from "../../src/report/terminal.js";
import { unmodelledText } from "../../src/report/unmodelled.js";

const quick = { combats: 20, workers: 1 };
const imp = { hp: 9, ac: 12, powers: { jab: { attack: 4, hit: "1d6" } } };
const duel = (more) => ({
  data: { rules: "5e", creatures: { a: imp, b: imp }, sides: { heroes: { a: 1 }, monsters: { b: 1 } }, ...more },
});

it("says what each variant changes, in the result, the text and the page", async () => {
  const source = duel({ variants: { meek: { "creatures.b.powers.jab": null } } });
  const comparison = await compare(source, { ...quick, variant: ["meek:creatures.b.hp=5"] });
  expect(comparison.variants.meek.changes).toEqual([
    { path: "creatures.b.powers.jab", value: null },
    { path: "creatures.b.hp", value: 5 },
  ]);
  expect(comparisonText(comparison)).toContain("\n    without creatures.b.powers.jab\n    creatures.b.hp = 5\n");
  expect(resultPage(comparison)).toContain("without creatures.b.powers.jab; creatures.b.hp = 5");
});

it("states an assumed number once for all who lack it, and not as an unmodelled feature", async () => {
  const result = await run(duel(), { ...quick, set: ["creatures.a.ac=null", "creatures.b.ac=null"] });
  const line = "a, b: no ac is given, so it is 10 by the rules";
  expect(unmodelledText(result.about)).toBe(`Assumed, until the file says otherwise:\n  ${line}\n`);
  expect(resultPage(result)).toContain(`<h3>Assumed</h3><ul><li>${line}</li>`);
});

it("suggests the whole path of a figure", async () => {
  const asked = compare(duel({ variants: { same: {} } }), { ...quick, figure: "a.dropped" });
  await expect(asked).rejects.toThrow('Did you mean "sides.heroes.creatures.a.dropped"?');
});

it("shows every creature of a small cast in the summary", async () => {
  const sides = { heroes: "party", monsters: { a: 1, b: 1 } };
  expect(summaryText(await run(duel({ sides }), quick))).not.toMatch(/Not shown: \d+ creature/);
});

it("reads a roster's skill where the system has it, and names an empty defence", () => {
  const text = "Name,HP,AC,Will,Perception,Armour\nThug,30,17,,+6,3";
  const { items, notes } = importFile({ text }, { rules: "pf2e" });
  expect(items[0].definition.stats).toEqual({ perception: "+6" });
  expect(items[0].unmodelled).toEqual(["Armour: 3"]);
  expect(notes.join()).toContain("Thug, on line 2, has no Will");
  expect(importFile({ text }, { rules: "lite" }).items[0].unmodelled).toContain("Perception: +6");
});

it("adds a fix only to the command line's errors that lack one", () => {
  expect(usageText("error: too many arguments for 'import'.\n")).toContain("quotes");
  expect(usageText("error: unknown option '--x'\n")).toBe("error: unknown option '--x'\n");
});

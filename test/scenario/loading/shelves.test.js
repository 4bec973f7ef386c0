import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { show } from "../../../src/index.js";
import { showText } from "../../../src/report/show.js";
import { parseOverride } from "../../../src/scenario/load.js";
import { open } from "./helpers.js";

const resolved = (text, ...sets) => open(`rules: 5e\n${text}`).resolve(sets.map(parseOverride)).scenario;
const MAGES = "sides: {a: {mage: 1}, b: {orc: 1}}\n";

test("a scenario takes in only what its keys name", () => {
  const scenario = resolved(
    "creatures: {x: {description: a lich with fireball, spells: [shield]}}\nsides: {a: {x: 1}}",
  );
  expect([Object.keys(scenario.creatures), Object.keys(scenario.spells)]).toEqual([["x"], ["shield"]]);
});

test("the name of the 2024 rules is not read as a number", () => {
  expect(open(`rules: 5e-2024\n${MAGES}`).resolve().scenario.rules.name).toBe("5e-2024");
});

describe("a ready-made creature's spell can be changed", () => {
  const fail = (...input) => resolved(...input).creatures.mage.powers.fireball.fail;

  test("for everyone", () => {
    expect(fail(`${MAGES}spells: {fireball: {fail: 1 fire}}`)).toBe("1 fire");
    expect(fail(MAGES, "spells.fireball.fail=2 fire")).toBe("2 fire");
  });

  test("for that creature, under spells or powers", () => {
    expect(fail(MAGES, "creatures.mage.spells.fireball.fail=3 fire")).toBe("3 fire");
    expect(fail(MAGES, "creatures.mage.powers.fireball.fail=4 fire")).toBe("4 fire");
    expect(fail(`${MAGES}creatures: {mage: {extends: mage, powers: {fireball: {fail: 5 fire}}}}`)).toBe("5 fire");
  });

  test("or removed", () => {
    for (const key of ["spells", "powers"])
      expect(resolved(MAGES, `creatures.mage.${key}.fireball=null`).creatures.mage.powers).not.toHaveProperty(
        "fireball",
      );
  });

  test("and goes when all its powers are replaced", () => {
    expect(resolved(MAGES, "creatures.mage.powers=[]").creatures.mage.powers).toEqual({});
  });

  test("but not by a shared power that only has its name", () => {
    expect(resolved(`${MAGES}powers: {fireball: {effect: 1}}`).creatures.mage.powers.fireball.level).toBe(3);
  });
});

test("a misspelt spell is refused with the nearest name", () => {
  expect(() => resolved("creatures: {x: {spells: [firebal]}}\nsides: {a: {x: 1}}")).toThrow(/Did you mean "fireball"/);
});

describe("show", () => {
  test("prints the 5e one first, and another system's on request", () => {
    expect(parse(showText(show("Ogre"))).creatures.ogre.hp).toBe(59);
    expect(show("ogre", { rules: "4e" }).yaml).toMatch(/^# Rules: 4e/);
  });

  test("takes a name as the book prints it", () => {
    expect(Object.keys(parse(show("Hunter's Mark").yaml).spells)).toEqual(["hunters-mark"]);
  });

  test("lists those that only resemble the word", () => {
    const shown = show("adult-b", { rules: "5e" });
    expect([shown.yaml, shown.found.length]).toEqual([null, ["black", "blue", "brass", "bronze"].length]);
    expect(showText(shown)).toContain("adult-blue-dragon (creatures; 5e)");
  });

  test("refuses a word that matches nothing", () => {
    expect(() => show("firebell")).toThrow(/Nothing is called "firebell".*"fireball"/);
  });
});

test("a creature's modifiers and powers reach those that its traits give", () => {
  const fight = "sides: {a: {fighter: 1}, b: {orc: 1}}\n";
  const style = ({ creatures }) => creatures.fighter.traits.dueling.modifiers.dueling;
  const own = `${fight}creatures: {fighter: {extends: fighter, modifiers: {dueling: {add: 7}}}}`;
  expect(style(resolved(own))).toMatchObject({ add: 7, to: "damage" });
  expect(style(resolved(fight, "creatures.fighter.modifiers.dueling.add=7"))).toMatchObject({ add: 7, to: "damage" });
  expect(style(resolved(fight, "creatures.fighter.modifiers.dueling=null"))).toBeUndefined();
  expect(resolved(fight, "creatures.orc.powers.aggressive=null").creatures.orc.traits.aggressive.powers).toEqual({});
});

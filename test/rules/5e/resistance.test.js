import { expect, it } from "vitest";
import { duel, watch } from "../../support/battle.js";

const CLAUSE = "bludgeoning, piercing, and slashing from nonmagical attacks";
const SURE_HIT = { attack: 0, hit: "20 bludgeoning" };
const ROCKS = { save: "dex vs 40", fail: "20 bludgeoning" };

function taken(power, target) {
  const modifiers = [{ succeed: "attack" }];
  return 500 - watch(duel("5e", { modifiers, powers: { power } }, target)).hp("target");
}

it.each([
  ["an attack", SURE_HIT, 10, 0],
  ["a magical attack", { ...SURE_HIT, keywords: ["magical"] }, 20, 20],
  ["a save", ROCKS, 20, 20],
  ["ongoing damage", { attack: 0, hit: { ongoing: "20 slashing" } }, 20, 20],
])("resistance and immunity to nonmagical attacks against %s", (_, power, resisted, immune) => {
  expect([taken(power, { resist: CLAUSE }), taken(power, { immune: `poison; ${CLAUSE}` })]).toEqual([resisted, immune]);
});

it("silver gets past a clause that says so", () => {
  const silver = { ...SURE_HIT, keywords: ["silver"] };
  expect([CLAUSE, `${CLAUSE} that aren't silvered`].map((resist) => taken(silver, { resist }))).toEqual([10, 20]);
});

it("resistance to spells halves each of a spell's types, and nothing else", () => {
  const storm = { keywords: ["spell"], effect: "10 cold plus 6 bludgeoning" };
  expect([storm, ROCKS].map((power) => taken(power, { resist: "spells" }))).toEqual([8, 20]);
});

it("a vulnerability can be to one type from one kind of power", () => {
  const vulnerable = [{ type: "bludgeoning", from: "attack" }];
  expect([SURE_HIT, ROCKS].map((power) => taken(power, { vulnerable }))).toEqual([40, 20]);
});

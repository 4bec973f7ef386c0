import { expect, test } from "vitest";
import { duel, watch } from "../../support/battle.js";
import { gap, mapIn } from "../support.js";
import { using, withThird } from "./support.js";

test("a stance ends after 5 minutes", () => {
  const stance = {
    usage: "daily",
    keywords: ["stance"],
    range: "personal",
    effect: { modifier: { add: 1, to: "ac" } },
  };
  const ends = (maxRounds) => watch(duel("4e", using(stance), {}, { maxRounds })).ends("attacker").length;
  expect([ends(50), ends(51)]).toEqual([0, 1]);
});

test.each([
  ["outlasts a creator who is only dying", 22, 0],
  ["ends with one who is slain", 30, 1],
])("a conjuration %s", (_, damage, ended) => {
  const conjure = { usage: "daily", keywords: ["conjuration"], range: "personal", effect: { summon: "blade" } };
  const more = withThird("a", {});
  more.creatures.blade = { hp: 500, tactics: [] };
  const log = watch(duel("4e", using(conjure, { hp: 20, hero: true }), using({ effect: damage }), more));
  expect(log.ends("attacker")).toHaveLength(ended);
});

test.each([
  [{ relocate: 3 }, true],
  [{ tempHp: 1, target: "self" }, false],
])("a zone ends when its creator walks out of range only if it can be moved: %j", (effect, ends) => {
  const cloud = {
    usage: "daily",
    range: "burst 1 within 3",
    effect: { zone: { startOfTurn: 5 }, until: "sustained" },
    sustain: { action: "minor", effect },
  };
  const a = { powers: { cloud }, tactics: [{ use: "cloud" }, { use: "retreat" }] };
  expect(mapIn("4e")(`${gap(8)}A..T`, { a }, { t: {} }).damage("t")).toEqual(ends ? [] : [5]);
});

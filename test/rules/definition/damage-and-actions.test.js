import { expect, test } from "vitest";
import { bonuses, fightIn, striking, tactics, using } from "../3e/support.js";

const fight = fightIn("definition");

test("each damage type meets its own defence", () => {
  const target = { reduction: 3, resist: { fire: 4 }, vulnerable: { holy: 5 } };
  const blow = using({ effect: ["10 slashing", "3 fire", "2 holy"] });
  expect(fight(blow, target).damage("target")).toEqual([7 + 0 + 7]);
});

test("flat modifiers come before multipliers", () => {
  const modifiers = [
    { multiply: 1.5, to: "damage" },
    { add: 3, to: "damage" },
  ];
  expect(fight(using({ effect: 4 }, { modifiers }), {}).damage("target")).toEqual([10]);
});

test("there is no massive damage, and the dying follow the clock", () => {
  expect(fight(using({ effect: 499 }), {}).hp("target")).toBe(1);
  expect(fight(using({ effect: 509 }), {}, [90]).notes("target")).toContain("dies");
  expect(fight(using({ effect: 509 }), {}, [91]).notes("target")).not.toContain("dies");
});

test("an affliction counts beside a condition, unless they share a source", () => {
  const bonus = (source) => {
    const conditions = { wasting: { until: "end of day", modifiers: [{ add: -4, to: "str", source }] } };
    return bonuses(fight(striking({ conditions: ["wasting", "fatigued"] }), {}, [1], { conditions }));
  };
  expect([bonus("disease"), bonus("tiredness")]).toEqual([[-3], [-2]]);
});

const powers = {
  quick: { action: "swift", effect: 1 },
  full: { action: "full-round", effect: 1 },
  retort: { action: "immediate", usage: "encounter", trigger: "you take damage", effect: 1 },
};

test("an immediate action uses up the next turn's swift action", () => {
  const log = fight({ powers, ...tactics("quick", "full") }, using({ effect: 1 }), [], { maxRounds: 3 });
  expect(log.uses("attacker")).toEqual(["quick", "full", "retort", "full", "quick", "full"]);
});

test("the flat-footed take no immediate action", () => {
  const uses = (maxRounds) => fight(using({ effect: 1 }), { powers }, [], { maxRounds }).uses("target");
  expect([uses(1), uses(2)]).toEqual([[], ["retort"]]);
});

import { describe, expect, test } from "vitest";
import { duel, watch } from "../support/battle.js";
import { using } from "./3e/support.js";

const bonus = (add, type, to = "ac") => ({ add, type, to });

describe("a stat that is a typed bonus", () => {
  const needed = (rules, stats, modifiers) => {
    const scenario = duel(rules, using({ attack: 0, hit: 1 }), { ac: 20, stats, modifiers });
    const [{ needed, bonus }] = watch(scenario).rolls("attack");
    return needed - bonus;
  };

  test.each([
    ["3e", { armour: 8 }, [bonus(4, "armour")], 0],
    ["3e", { armour: 2 }, [bonus(4, "armour"), bonus(5, "armor")], 3],
    ["3e", { armour: 2 }, [bonus(4, "armour", "armour"), bonus(3, "armour")], 2],
    ["3e", { armour: 8 }, [bonus(-2, "armour")], -2],
    ["3e", { armour: 8 }, [bonus(2, "enhancement", "armour"), bonus(1, "deflection")], 3],
    ["3e", { armour: 8 }, [bonus(9, "armour"), { ignore: "armour", to: "ac" }], -8],
    ["definition", { shield: 2 }, [bonus(4, "shield")], 2],
    ["definition", { naturalArmour: 3 }, [bonus(2, "natural-armour")], 0],
    ["4e", { armour: 3 }, [bonus(4, "armor")], 1],
    ["pf2e", { armour: 2 }, [bonus(1, "item"), bonus(1, "status")], 1],
    ["5e", { armour: 2 }, [bonus(1, "armour")], 1],
  ])("in %s, %j and %j change AC by %i", (rules, stats, modifiers, change) => {
    expect(needed(rules, stats, modifiers) - needed(rules, stats, [])).toBe(change);
  });
});

test.each([
  ["3e", "enhancement", 1, 0, 0],
  ["3e", "enhancement", 5, 3, 3],
  ["3e", "morale", 1, 1, 1],
  ["4e", "enhancement", 3, 1, 1],
  ["pf2e", "item", 3, 1, 3],
])("in %s, a +2 weapon and a %s bonus of %i gain %i to hit and %i damage", (rules, type, add, toHit, damage) => {
  const swing = (modifiers) => {
    const weapons = { sword: { damage: "1d2 slashing", enhancement: 2 } };
    const log = watch(duel(rules, { level: 1, weapons, modifiers, tactics: [{ use: "sword" }] }, { ac: 5 }));
    return [log.rolls("attack")[0].bonus, log.damage()[0]];
  };
  const [plain, helped] = [swing([]), swing([bonus(add, type, ["attack", "damage"])])];
  expect([helped[0] - plain[0], helped[1] - plain[1]]).toEqual([toHit, damage]);
});

describe("one spell's ongoing damage from two casters", () => {
  const burnt = (rules, step, maxRounds = 1) => {
    const caster = (ongoing, until) =>
      using(
        { usage: "encounter", keywords: ["spell"], effect: { ongoing, until, ...step } },
        { hp: 9, initiative: 100 },
      );
    const more = {
      maxRounds,
      creatures: { other: caster("3 fire", "5 rounds") },
      sides: { a: { attacker: 1, other: 1 }, b: { target: 1 } },
    };
    return 500 - watch(duel(rules, caster("5 fire", "1 round"), {}, more)).hp("target");
  };

  test.each(["definition", "5e", "action-points"])("counts once in %s", (rules) => expect(burnt(rules)).toBe(5));
  test("gives way to the weaker when the stronger ends", () => expect(burnt("definition", {}, 2)).toBe(5 + 3));
  test("adds up where the spell says that it stacks", () => expect(burnt("definition", { stacks: true })).toBe(8));
});

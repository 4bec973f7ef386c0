// Whom a power is for, and what it takes, where it does not say.
import { describe, expect, it } from "vitest";
import { duel, play, programOf, watch } from "../support/battle.js";
import { compiled, powerOf, problems, withPower } from "./helpers.js";

const bonus = (add, to) => ({ modifier: { add, to } });
const reaction = (trigger, effect, more) => ({ action: "reaction", trigger, effect, ...more });

function aimOf(power, rest) {
  const { only, enemies } = powerOf(compiled(withPower(power, { tactics: [{ use: "strike" }] }, rest))).target;
  return only ?? (enemies ? "enemy" : "ally");
}

/** The target acts last. Before it, the attacker deals 10 to the squire, who has 20 hp. */
function tending(power, target = {}, squire = {}, rules = "5e") {
  const more = {
    creatures: { squire: { hp: 20, ac: 10, initiative: -50, tactics: [], ...squire } },
    sides: { a: { attacker: 1 }, b: { target: 1, squire: 1 } },
  };
  const tender = { powers: { tend: { usage: "encounter", ...power } }, tactics: [{ use: "tend" }], ...target };
  return watch(duel(rules, { powers: { blow: { usage: "encounter", effect: 10 } } }, tender, more));
}

describe("a power without a trigger", () => {
  it.each([
    ["ally", [{ heal: 5 }, bonus(2, "defenses")]],
    ["ally", [{ heal: 5 }, { remove: "poisoned" }]],
    ["ally", [{ tempHp: 5 }, { slide: 5 }]],
    ["ally", "stabilise"],
    ["self", { heal: 5, target: "self" }],
    ["enemy", [5, { heal: 5 }]],
    ["enemy", [{ heal: 5 }, { apply: "stunned" }]],
    ["enemy", [{ apply: "prone" }, { heal: 5, target: "self" }]],
    ["self", bonus(2, "ac")],
    ["self", { remove: "poisoned" }],
    ["self", [bonus(2, "ac"), { shift: 5 }]],
    ["self", { modifier: [bonus(2, "damage").modifier, bonus(-2, "ac").modifier] }],
    ["enemy", bonus(3, "damageTaken")],
    ["enemy", { ...bonus(2, "ac"), target: "target" }],
    ["enemy", { apply: "prone" }],
    ["enemy", { apply: "petrified" }],
  ])("aims at: %s, for %j", (whom, effect) => expect(aimOf({ effect })).toBe(whom));

  it("picks allies among `creatures` only for a benefit", () => {
    const aims = ["1d4", "-1d4"].map((add) => aimOf({ target: "up to 3 creatures", effect: bonus(add, "attack") }));
    expect(aims).toEqual(["ally", "enemy"]);
  });

  it("gives a benefit to a friend at range, and to an enemy only if asked", () => {
    const effect = bonus(3, "ac");
    expect([{ range: "ranged 30 ft" }, { target: "one enemy" }].map((more) => aimOf({ effect, ...more }))).toEqual([
      "ally",
      "enemy",
    ]);
  });

  it("is for whom the power that it uses is", () => {
    const powers = { ward: { effect: bonus(3, "ac") }, cure: { effect: { heal: 3 } }, jab: { effect: 1 } };
    expect(Object.keys(powers).map((use) => aimOf({ effect: { use } }, { powers }))).toEqual(["self", "ally", "enemy"]);
  });

  it("heals a friend on a check", () => expect(aimOf({ check: "wis vs 10", hit: { heal: 3 } })).toBe("ally"));

  it("needs no enemy in reach to use a personal power", () => {
    const apart = { map: "A......T\n", sides: { a: { attacker: { at: "A" } }, b: { target: { at: "T" } } } };
    const monk = { speed: 0, powers: { patience: { action: "bonus", effect: { use: "dodge" } } } };
    expect(watch(duel("5e", monk, {}, apart)).uses("attacker")).toEqual(["patience", "dodge"]);
  });
});

describe("a triggered power", () => {
  it.each([
    ["self", "you would be hit", bonus(5, "ac")],
    ["self", "you would miss", bonus("1d6", "attack")],
    ["self", "you would be attacked", { modifier: { disadvantage: "attacksAgainst" } }],
    ["self", "you would take damage", { modifier: { multiply: 0.5, to: "damageTaken" } }],
    ["self", "you are bloodied", { apply: "invisible" }],
    ["self", "you would drop", ["cancel", { heal: 3 }]],
    ["self", "end of your turn", { remove: "poisoned" }],
    ["ally", "an ally would take damage", [bonus(-3, "damageTaken"), { damage: 4, target: "attacker" }]],
    ["ally", "an ally would fail a save", "reroll"],
    ["enemy", "an enemy would use a power", "cancel"],
    ["enemy", "you would be attacked", { modifier: { disadvantage: "attack" } }],
    ["enemy", "you hit", bonus(2, "attacksAgainst")],
    ["enemy", "you hit", bonus("chill", "attack")],
    ["enemy", "you hit", { remove: "poisoned" }],
    ["enemy", "you are hit", [bonus(2, "ac"), "3 fire"]],
  ])("aims at: %s, when %s, for %j", (whom, trigger, effect) =>
    expect(aimOf(reaction(trigger, effect), { params: { chill: -2 } })).toBe(whom),
  );

  it("rolls a check to stay up, however far away the attacker is", () => {
    const apart = { map: "A......T\n", sides: { a: { attacker: { at: "A" } }, b: { target: { at: "T" } } } };
    const archer = { powers: { bow: { range: "ranged 60 ft", effect: 6 } } };
    const fortitude = { action: "none", trigger: "you would drop", check: "con vs -10", hit: "cancel" };
    expect(watch(duel("5e", archer, { hp: 5, powers: { fortitude } }, apart)).hp("target")).toBe(1);
  });

  it("must name its action, unless it comes outside any turn", () => {
    expect(problems(withPower({ trigger: "you would hit", effect: 5 }))).toEqual([
      expect.stringMatching(/must say which action.*free.*none.*reaction/),
    ]);
    for (const trigger of ["you drop", "start of combat", "end of combat"])
      expect(powerOf(compiled(withPower({ trigger, effect: 5 }))).kind).toBe("free");
    const powers = { rider: { action: "free", trigger: "you hit", effect: 1 } };
    expect(problems(withPower({ extends: "rider", trigger: "you miss" }, {}, { powers }))).toEqual([]);
  });

  it("parries in time, in whichever tense it is written", () => {
    const parry = reaction("you are hit", { ...bonus(5, "ac"), until: "end of event" });
    const sword = { attack: 0, hit: 7 };
    // 12 hits AC 10, and misses AC 15.
    expect(play(duel("5e", { powers: { sword } }, { powers: { parry } }), [12]).hp("target")).toBe(500);
  });

  it.each(["cancel", "reroll"])("cannot %s what is over", (effect) => {
    expect(problems(withPower(reaction("you miss", effect)))).toEqual([expect.stringMatching(/too late.*"would"/)]);
  });
});

describe("a step", () => {
  it("spends the user's own resource to heal an ally", () => {
    const effect = [{ spend: { pool: 5 } }, { heal: 5 }];
    expect([5, 4].map((pool) => tending({ effect }, { resources: { pool } }).hp("squire"))).toEqual([15, 10]);
  });

  it("spends the ally's share of a resource that the system gives everyone", () => {
    const effect = [{ spend: { surges: 1 } }, { heal: 5 }];
    const left = (surges) => tending({ effect }, { resources: { surges: 3 } }, { resources: { surges } }, "4e");
    expect([left(1).hp("squire"), left(0).hp("squire")]).toEqual([15, 10]);
  });

  it("is refused where the user's attack would be taken for an ally's", () => {
    const order = (step) => problems(withPower({ target: "one ally", effect: { use: "basic-attack", ...step } }));
    expect(order({})).toEqual([expect.stringMatching(/not by the ally.*gain/)]);
    expect(order({ target: "one enemy" }).join()).not.toMatch(/not by the ally/);
  });

  it.each(["3e", "definition", "lite", "4e", "action-points", "5e", "5e-2024", "pf2e"])(
    "helps its user in %s",
    (rules) => {
      const step = (written) => {
        const { outcomes } = powerOf(programOf(duel(rules, { powers: { strike: { attack: 5, hit: [5, written] } } })));
        return outcomes[2].after[0].target?.only ?? "target";
      };
      for (const helpful of [{ heal: 3 }, { tempHp: 3 }, bonus(2, "ac"), bonus(2, "attack")])
        expect([step(helpful), step({ ...helpful, target: "target" })]).toEqual(["self", "target"]);
      expect([step(bonus(-2, "ac")), step("stabilise")]).toEqual(["target", "target"]);
    },
  );

  it("ends the user's own grapple on its target", () => {
    const powers = { grab: { effect: { apply: "grappled" } }, hurl: { effect: [5, { remove: "grappled" }] } };
    expect(
      watch(duel("5e", { powers: { ...powers, hurl: { ...powers.hurl, action: "bonus" } } })).ends("target"),
    ).toEqual(["grappled"]);
  });

  it("lays a helpful zone for its own side", () => {
    const effect = { zone: { follows: "self", startOfTurn: { tempHp: 3 } } };
    const aura = { trigger: "start of combat", action: "none", range: "close burst 10 ft", effect };
    const { affects } = powerOf(programOf(duel("5e", { powers: { aura } })), "aura").effect.before[0].zone;
    expect(affects).toMatchObject({ self: true, allies: true, enemies: false });
  });

  it("must say whether its save avoids a condition or ends it", () => {
    const bite = (more) => problems(withPower({ attack: 5, hit: [5, { apply: "prone", save: "str vs 11", ...more }] }));
    expect(bite({})).toEqual([expect.stringMatching(/avoids the condition or ends it.*until: save ends/)]);
    expect(bite({ until: "save ends" })).toEqual([]);
  });
});

it("points to include for a creature that is like none that it knows", () => {
  const facing = (name) => problems(withPower({ effect: 1 }, {}, { sides: { a: { knight: 1 }, b: { [name]: 1 } } }));
  expect(facing("Ash Hound")).toEqual([expect.stringMatching(/Unknown creature.*another file.*"include"/)]);
  expect(facing("knigt")).toEqual([expect.stringMatching(/Did you mean "knight"\?$/)]);
});

import { describe, expect, it } from "vitest";
import { duel, expectNear, figures, play } from "../../support/battle.js";

const strike = { attack: 0, hit: 1 };
const shot = { ...strike, range: "ranged 60 ft" };
const of = (power, attacker, target, combats = 2000) =>
  figures(duel("5e", { powers: { power }, ...attacker }, { ac: 11, ...target }), combats).sides.a.creatures.attacker
    .powers.power;
const [DISADVANTAGE, PLAIN, ADVANTAGE] = [0.25, 0.5, 0.75];

it.each([
  ["blinded", DISADVANTAGE],
  ["deafened", PLAIN],
  ["exhaustion 2", PLAIN],
  ["exhaustion 3", DISADVANTAGE],
  ["frightened", DISADVANTAGE],
  ["grappled", PLAIN],
  ["invisible", ADVANTAGE],
  ["hidden", ADVANTAGE],
  ["poisoned", DISADVANTAGE],
  ["restrained", DISADVANTAGE],
])("with %s a creature hits at a rate of %f", (conditions, rate) => {
  expectNear(of(strike, { conditions }).hitRate, rate);
});

it.each([
  ["blinded", ADVANTAGE, ADVANTAGE],
  ["incapacitated", PLAIN, PLAIN],
  ["invisible", DISADVANTAGE, DISADVANTAGE],
  ["paralyzed", ADVANTAGE, ADVANTAGE],
  ["petrified", ADVANTAGE, ADVANTAGE],
  ["prone", ADVANTAGE, DISADVANTAGE],
  ["restrained", ADVANTAGE, ADVANTAGE],
  ["stunned", ADVANTAGE, ADVANTAGE],
  ["unconscious", ADVANTAGE, PLAIN],
  ["half-cover", 0.4, 0.4],
  ["half-cover, three-quarters-cover", 0.25, 0.25],
])("with %s a creature is hit at %f in melee and %f at range", (conditions, melee, ranged) => {
  expectNear(of(strike, {}, { conditions }).hitRate, melee);
  expectNear(of(shot, {}, { conditions }).hitRate, ranged);
});

it.each(["paralyzed", "unconscious"])("a hit on the %s is a crit only from close by", (conditions) => {
  const result = (power) => play(duel("5e", { powers: { power } }, { conditions }), [15]).rolls();
  expectNear(of(strike, {}, { conditions }).critRate, ADVANTAGE);
  expect(result(shot)).toMatchObject([{ result: "hit" }]);
});

it.each(["incapacitated", "paralyzed", "petrified", "stunned", "unconscious"])("the %s cannot act", (conditions) => {
  expect(of(strike, { conditions }, {}, 10).uses.mean).toBe(0);
});

it.each([
  ["paralyzed", 1, 1, 0.5],
  ["petrified", 1, 1, 0.5],
  ["stunned", 1, 1, 0.5],
  ["unconscious", 1, 1, 0.5],
  ["restrained", 0.5, 0.75, 0.5],
  ["exhaustion 3", 0.75, 0.75, 0.75],
])("with %s a creature fails str, dex and con saves at %f, %f and %f", (conditions, ...rates) => {
  // Two points, since the petrified take half.
  const fail = conditions === "petrified" ? 2 : 1;
  for (const [i, save] of ["str", "dex", "con"].entries())
    expectNear(of({ save: `${save} vs 11`, fail }, {}, { conditions }).damage, rates[i]);
});

it.each(["exhaustion", "frightened", "poisoned"])("%s gives disadvantage on checks", (conditions) => {
  expectNear(of({ check: "str vs 11", hit: 1 }, { conditions }).damage, DISADVANTAGE);
});

it("the petrified resist all damage and are immune to poison", () => {
  const power = { effect: ["10 force", "10 poison", { apply: "poisoned" }] };
  const log = play(duel("5e", { powers: { power } }, { conditions: "petrified" }));
  expect([log.damage(), log.gains("target")]).toEqual([[5], ["petrified"]]);
});

it("the charmed do not attack their charmer", () => {
  const target = { powers: { strike }, tactics: [{ use: "strike" }] };
  expect(play(duel("5e", { powers: { charm: { effect: { apply: "charmed" } } } }, target)).uses("target")).toEqual([]);
});

it("an attack gives away the hidden", () => {
  expect(play(duel("5e", { conditions: "hidden", powers: { strike } }), [2]).ends("attacker")).toEqual(["hidden"]);
});

describe("exhaustion", () => {
  const tired = (levels, effect = { apply: "exhaustion" }) =>
    play(
      duel(
        "5e",
        { powers: { drain: { target: "one enemy", effect } } },
        { hero: true, hp: 41, conditions: `exhaustion ${levels}` },
      ),
    );

  it.each([
    [1, 30],
    [2, 15],
    [4, 15],
    [5, 0],
  ])("at level %i leaves a speed of %i", (levels, speed) => {
    const attacker = { conditions: `exhaustion ${levels}`, powers: { measure: { effect: "self.speed + 1" } } };
    expect(play(duel("5e", attacker)).damage()).toEqual([speed + 1]);
  });

  it("halves maximum hit points from the fourth level, once", () => {
    expect([2, 3, 4].map((levels) => tired(levels).hp("target"))).toEqual([41, 20, 20]);
  });

  it("gives the maximum back when it ends", () => {
    expect(tired(4, [{ remove: "exhaustion" }, { heal: 99 }]).hp("target")).toBe(41);
  });

  it("kills at the sixth level", () => {
    expect(tired(5).notes("target")).toContain("dies");
  });
});

describe("the prone", () => {
  it("stand up on their turn and still act", () => {
    expectNear(of(strike, { conditions: "prone" }).hitRate, PLAIN);
  });

  it.each([{ conditions: "prone, grappled" }, { conditions: "prone", speed: 0 }])("stay down with %j", (attacker) => {
    expectNear(of(strike, attacker).hitRate, DISADVANTAGE);
  });

  it("include whoever wakes up", () => {
    const log = play(
      duel(
        "5e",
        { powers: { wake: { target: "one enemy", effect: { remove: "unconscious" } } } },
        { conditions: "unconscious" },
      ),
    );
    expect(log.gains("target")).toEqual(["unconscious", "prone"]);
  });
});

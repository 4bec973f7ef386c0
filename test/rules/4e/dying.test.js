import { describe, expect, test } from "vitest";
import { duel, figures, play } from "../../support/battle.js";
import { fight, lines, needs, SWING, using, withThird } from "./support.js";

const blow = (effect) => using({ usage: "encounter", effect });
const hero = { hero: true, hp: 21 };
const dies = (log) => log.notes("target").includes("dies");

describe("dying", () => {
  test("a monster dies at 0", () => expect(dies(fight(blow(21), { hp: 21 }))).toBe(true));

  test("a hero dies at minus half its hit points", () => {
    expect(dies(fight(blow(31), hero))).toBe(true);
    expect(dies(fight(blow(30), hero, [20]))).toBe(false);
  });

  test("three saves under 10 kill; a 1 is one failure, and successes change nothing", () => {
    expect(dies(fight(blow(21), hero, [1, 10, 10, 10, 19, 9, 9]))).toBe(true);
  });

  test("a 20 spends a surge, or gives 1 hit point without one", () => {
    const more = withThird("b", {});
    expect(fight(blow(25), hero, [20], more).hp("target")).toBe(5);
    expect(fight(blow(25), { ...hero, resources: { surges: 0 } }, [20], more).hp("target")).toBe(1);
  });

  test("so does a total of 20", () => {
    const lucky = { ...hero, modifiers: [{ add: 2, to: "saves" }] };
    expect([17, 18].map((roll) => fight(blow(25), lucky, [roll], withThird("b", {})).hp("target"))).toEqual([0, 5]);
  });

  test("the save comes at the end of the turn, so that turn is lost", () => {
    expect(fight(blow(25), using({ effect: 1 }, hero), [20], withThird("b", {})).uses("target")).toEqual([]);
  });

  test("healing counts from 0", () => {
    const priest = using({ target: "one dying ally", effect: { heal: 7 } });
    expect(fight(blow(28), hero, [], withThird("b", priest)).hp("target")).toBe(7);
  });

  test("failures outlast being healed", () => {
    const attacker = using({ requires: "round = 1 or round = 4", effect: "target.hp" });
    const log = fight(attacker, hero, [2, 2, 20, 2], withThird("b", {}, { maxRounds: 4 }));
    expect(log.notes("target")).toContain("has 3 of 3 failures");
  });

  test("a Heal check of 15 stops the saves", () => {
    const more = withThird("b", { tactics: lines("stabilise") });
    expect(fight(blow(21), hero, [15], more).rolls("death save")).toHaveLength(0);
    expect(fight(blow(21), hero, [14, 12], more).rolls("death save")).toHaveLength(1);
  });
});

describe("coup de grace", () => {
  const asleep = { hp: 40, conditions: ["unconscious"] };

  test("a hit is a crit, and kills with half of the hit points", () => {
    expect(fight(using({ attack: 0, hit: "1d10+9" }), asleep, [10]).hp("target")).toBe(21);
    expect(dies(fight(using({ attack: 0, hit: "1d10+10" }), asleep, [10]))).toBe(true);
  });

  test("not from afar", () => {
    const log = fight(using({ range: "ranged 10", attack: 0, hit: "1d10+19" }), asleep, [10, 20]);
    expect(log.hp("target")).toBe(20);
  });
});

describe("healing surges", () => {
  test("second wind heals a quarter and guards, once in an encounter", () => {
    const target = { hero: true, hp: 103, tactics: lines("second-wind") };
    const log = fight(using({ attack: 0, hit: 40 }), target, [15, 11, 9], { maxRounds: 3 });
    expect([log.hp("target"), needs(log)]).toEqual([103 - 40 + 25, [10, 12, 10]]);
  });

  test.each([
    [1, 5],
    [0, 1],
  ])("a dying ally that may spend one of %i wakes with %i", (surges, hp) => {
    const leader = using({
      range: "personal",
      effect: { use: "healing-surge", target: "you and each ally within 10" },
    });
    expect(fight(blow(25), { ...hero, resources: { surges } }, [], withThird("b", leader)).hp("target")).toBe(hp);
  });

  test("a melee power lets an ally spend one from afar", () => {
    const rally = { attack: 0, hit: { use: "healing-surge", target: "you and each ally within 10" } };
    const scenario = duel(
      "4e",
      using(rally),
      {},
      {
        map: "########\n#b...ac#\n########",
        sides: { a: { attacker: { at: "a" }, ally: { at: "b" } }, b: { target: { at: "c" } } },
        creatures: {
          ally: {
            hero: true,
            hp: 100,
            initiative: 500,
            ...using({ range: "personal", effect: { lose: 40, target: "self" } }),
          },
        },
      },
    );
    expect(play(scenario, [15]).hp("ally")).toBe(100 - 40 + 25);
  });

  test("it needs a surge", () => {
    const target = { ...hero, resources: { surges: 0 }, tactics: lines("second-wind") };
    expect(fight(using(SWING), target, [15]).uses("target")).toEqual([]);
  });

  test.each([
    [{ hero: true, abilities: { con: 16 } }, 9],
    [{ hero: true, resources: { surges: 4 } }, 4],
    [{ level: 10 }, 1],
    [{ level: 11 }, 2],
    [{ level: 21 }, 3],
  ])("%j has %i", (target, surges) => {
    const { sides } = figures(duel("4e", blow(9), { ...target, tactics: lines("second-wind") }), 10);
    expect(sides.b.creatures.target.resources.surges.left.mean).toBe(surges - 1);
  });
});

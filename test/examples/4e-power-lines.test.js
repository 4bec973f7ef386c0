import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { parse } from "yaml";
import { bonuses, fight, lines, needs, SWING, using, withThird } from "../rules/4e/support.js";

const { powers } = parse(readFileSync("scenarios/4e-power-lines.yaml", "utf8"));

/** Modifiers: str +4, con +1, dex +2, int +3, wis +2, cha +1. */
const hero = (names, more) => ({
  abilities: { str: 18, con: 12, dex: 14, int: 16, wis: 14, cha: 12 },
  weapons: { sword: { damage: "1d8", proficiency: 3 } },
  powers: Object.fromEntries(names.map((name) => [name, powers[name]])),
  tactics: lines(names[0]),
  ...more,
});
const once = (use) => ({ tactics: [{ use, if: "round = 1" }] });
const rounds = (maxRounds) => ({ maxRounds });
const crowd = { sides: { a: { attacker: 1 }, b: { target: 4 } } };

describe("the fighter's mark", () => {
  const fighter = (more) => hero(["plain-strike", "challenge", "punish"], more);
  const ally = (more) => withThird("a", { hp: 50 }, more);

  test("even a miss marks; an attack on an ally is interrupted, once a round, and takes -2", () => {
    const log = fight(fighter(), using({ ...SWING, times: 2 }), [1, 10, 10, 12, 11], ally());
    expect([bonuses(log), log.damage("target"), log.damage("third")]).toEqual([[7, 7, -2, -2], [10], [5]]);
  });

  test("an attack on the fighter is free of both", () => {
    const log = fight(fighter({ hp: 20 }), using(SWING), [1, 10], ally());
    expect([bonuses(log), log.damage("attacker")]).toEqual([[7, 0], [5]]);
  });

  test("so is a burst that includes the fighter", () => {
    const burst = using({ ...SWING, range: "close burst 1" });
    expect(bonuses(fight(fighter(), burst, [1, 10, 10], ally()))).toEqual([7, 0, 0]);
  });

  test("a punishment that kills stops the attack", () => {
    const log = fight(fighter(), using(SWING, { hp: 10 }), [1, 10, 10], ally());
    expect([log.winner, log.damage("third")]).toEqual(["a", []]);
  });

  test("the unmarked go unpunished", () => {
    expect(bonuses(fight(fighter({ tactics: [] }), using(SWING), [10], ally()))).toEqual([0]);
  });
});

describe("Hit lines", () => {
  test("weapon damage", () => expect(fight(hero(["plain-strike"]), {}, [20]).damage("target")).toEqual([8 + 4]));

  test("a condition until the end of your next turn", () => {
    const log = fight(hero(["dazing-bolt"]), using({ action: "minor", effect: 1 }), [20], rounds(2));
    expect([log.damage("target"), log.uses("target").length]).toEqual([[18 + 3], 1 + 3]);
  });

  test("ongoing damage", () => {
    expect(fight(hero(["acid-flood"]), {}, [20, 9, 10], rounds(3)).damage("target")).toEqual([30 + 3, 10, 10]);
  });

  test("a condition that a save ends", () => {
    const log = (...saves) => fight(hero(["binding-word"], once("binding-word")), {}, [10, ...saves], rounds(2));
    expect([log(9, 9).ends("target"), log(9, 10).ends("target")]).toEqual([[], ["immobilized"]]);
  });

  test("save ends both, with combat advantage for you alone", () => {
    const rogue = hero(["hamstring"], { tactics: lines("hamstring", "sword") });
    const log = fight(rogue, {}, [20, 1, 9, 1, 1, 10, 1, 1], withThird("a", using(SWING), rounds(3)));
    expect([log.damage("target"), needs(log)]).toEqual([[16 + 2], [5, 10, 1, 10, 3, 10]]);
    expect(log.ends("target")).toContain("slowed");
  });

  test("healing as if by a surge needs none", () => {
    const attacker = hero(["rallying-blow"], { hp: 100, resources: { surges: 0 } });
    const log = fight(attacker, using({ effect: 40 }, { initiative: 200 }), [20]);
    expect([log.damage("target"), log.hp("attacker")]).toEqual([[24 + 4], 85]);
  });

  test.each([
    [1, 60 - 40 + 15],
    [0, 60 - 40],
  ])("you and each ally can spend a surge: an ally with %i", (surges, hp) => {
    const blast = using({ target: "each enemy", effect: 40 }, { initiative: 200 });
    const log = fight(
      hero(["inspiring-blow"], { hp: 100 }),
      blast,
      [10, 12],
      withThird("a", { hp: 60, resources: { surges } }),
    );
    expect([log.hp("attacker"), log.hp("third")]).toEqual([85, hp]);
  });
});

describe("Miss lines", () => {
  test("half damage, and no ongoing damage", () => {
    expect(fight(hero(["acid-flood"]), {}, [2, 23], rounds(2)).damage("target")).toEqual([11]);
  });

  test("half damage, and no condition", () => {
    const [hit, miss] = [10, 2].map((roll) => fight(hero(["thunderclap"]), {}, [roll, 13]));
    expect([hit.damage("target"), hit.gains("target")]).toEqual([[13], ["immobilized"]]);
    expect([miss.damage("target"), miss.gains("target")]).toEqual([[6], []]);
  });
});

describe("secondary attacks", () => {
  const losses = (log) => [1, 2, 3, 4].map((n) => 500 - log.hp(`target ${n}`)).sort((a, b) => b - a);

  test("on another creature, only after a hit", () => {
    const attacker = hero(["cleaving-arc", "arc-onward"]);
    expect(losses(fight(attacker, {}, [10, 9, 10, 2], crowd))).toEqual([9, 2, 0, 0]);
    expect(losses(fight(attacker, {}, [1], crowd))).toEqual([0, 0, 0, 0]);
  });

  test("on the same creature, after a miss", () => {
    expect(losses(fight(hero(["second-chance", "backswing"]), {}, [1, 10, 6], crowd))).toEqual([6, 0, 0, 0]);
  });

  test("on each enemy next to the primary target", () => {
    expect(losses(fight(hero(["bursting-orb", "orb-shards"]), {}, [10, 12, 10, 7, 10, 6], crowd))).toEqual([
      12, 7, 6, 0,
    ]);
  });

  test("on two more, hit or miss", () => {
    expect(losses(fight(hero(["forked-lightning", "forks"]), {}, [1, 10, 4, 10, 3], crowd))).toEqual([4, 3, 0, 0]);
  });
});

describe("Effect lines", () => {
  test.each([
    [14, -2],
    [6, 0],
  ])("a penalty equal to the modifier of Wisdom %i, hit or miss", (wis, penalty) => {
    const attacker = hero(["cowing-strike"], { abilities: { wis }, ...once("cowing-strike") });
    expect(bonuses(fight(attacker, using(SWING), [1, 1, 1], rounds(2))).slice(1)).toEqual([penalty, 0]);
  });

  test("invisible until the start of your next turn", () => {
    expect(needs(fight(hero(["vanish"]), using(SWING), [1, 1], rounds(2)))).toEqual([15, 10]);
  });

  test("temporary hit points", () => {
    expect(fight(hero(["toughen"]), using({ effect: 10 }), [7]).hp("attacker")).toBe(497);
  });

  test("a damage bonus for you and your allies, which ongoing damage does not get", () => {
    const flame = using({ effect: ["1d6 fire", { ongoing: "5 fire" }] });
    const attacker = hero(["battle-hymn"], { tactics: lines("battle-hymn", "sword") });
    expect(fight(attacker, {}, [10, 6, 3, 10], withThird("a", flame)).damage("target")).toEqual([7, 4, 5]);
  });

  test("a stance", () => {
    expect(needs(fight(hero(["guarded-stance"]), using(SWING), [1, 1], rounds(2)))).toEqual([12, 12]);
  });
});

describe("Sustain lines", () => {
  const stunInRound2 = using({ requires: "round = 2", effect: { apply: "stunned", until: "end of its next turn" } });

  test("minor: the zone persists until a turn passes without it", () => {
    expect(fight(hero(["burning-cloud"]), {}, [], rounds(4)).damage("target")).toEqual([5, 5, 5, 5]);
    expect(fight(hero(["burning-cloud"]), stunInRound2, [], rounds(4)).damage("target")).toEqual([5, 5]);
  });

  test("minor: whether you hit or miss", () => {
    const log = fight(hero(["dragging-curse"]), {}, [1], rounds(3));
    expect(log.uses("attacker")).toEqual(["dragging-curse", "sustain dragging-curse", "sustain dragging-curse"]);
  });

  test("minor: a conjuration attacks again", () => {
    const log = fight(hero(["spectral-blade", "blade-cut"]), stunInRound2, [10, 5, 10, 9], rounds(4));
    expect(log.damage("target")).toEqual([5, 9]);
  });

  test("move: for 5 minutes at most", () => {
    const log = fight(hero(["hover"]), {}, [], rounds(60));
    expect(log.uses("attacker").filter((name) => name === "sustain hover")).toHaveLength(49);
  });

  test("standard: invisible for as long as you do not attack", () => {
    const attacker = hero(["stay-unseen"], {
      hero: true,
      tactics: [...lines("stay-unseen", "sword"), { use: "action-point", if: "round = 3" }],
    });
    expect(needs(fight(attacker, using(SWING), [1, 1, 1, 1], rounds(3)))).toEqual([15, 15, 1, 10]);
  });
});

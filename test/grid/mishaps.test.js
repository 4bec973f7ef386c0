// What befalls a creature on its way, and in a crowd.
import { describe, expect, it } from "vitest";
import { expectNear, figures, play, watch } from "../support/battle.js";
import { field, using } from "../support/field.js";

const FOURTH = { rules: { extends: "4e", opportunityOn: "leaving a square" } };

describe("one who is struck on the way", () => {
  // The third step leaves the guard's reach, and the attack comes before it.
  const run = (map, speed, hit) => {
    const guard = { powers: { trip: { attack: 30, hit } } };
    return play(field(map, { a: using({ effect: 5 }, { speed }) }, { g: guard, t: { hp: 9 } }), [10]);
  };

  it("stands up from prone for half its speed, and walks on with the rest", () => {
    const log = run("#G###### A......T", "60 ft", { apply: "prone" });
    expect([log.ends("a"), log.hp("t")]).toEqual([["prone"], 4]);
  });

  it("falls short where it has too little left for that", () => {
    expect(run("#G###### A......T", "30 ft", { apply: "prone" }).hp("t")).toBe(9);
  });

  it("loses as much of its move as it loses speed", () => {
    const slowed = { modifier: { add: -10, to: "speed" } };
    expect(["35 ft", "40 ft"].map((speed) => run("#G###### A......T", speed, slowed).hp("t"))).toEqual([9, 4]);
  });
});

it("a rider with a save goes as far as the attack did", () => {
  const venom = { action: "free", trigger: "you hit", save: "con vs 30", fail: 10 };
  const archer = using({ range: "ranged 60 ft", attack: 30, hit: 1 }, { powers: { venom } });
  expect(play(field("A...T", { a: archer }, { t: {} }), [10, 10]).hp("t")).toBe(489);
});

it("an area pushes the farthest first, whatever the initiative", () => {
  const blast = using({ range: "close blast 3", effect: { push: 2 } });
  const log = watch(field("ANF.... ####### #######", { a: blast }, { n: {}, f: {} }, FOURTH));
  expect([log.at("n"), log.at("f")]).toEqual([
    [3, 0],
    [4, 0],
  ]);
});

it("the restrained of 4e cannot be pushed", () => {
  const log = watch(
    field("AT...", { a: using({ effect: { push: 2 } }) }, { t: { conditions: ["restrained"] } }, FOURTH),
  );
  expect(log.at("t")).toEqual([1, 0]);
});

it("a close burst is taken to the square that catches enough", () => {
  const sweep = using({ range: "close burst 1", effect: 5 }, {}, { if: "targets >= 2" });
  const log = watch(field("A...T. ...... .....U", { a: sweep }, { t: {}, u: {} }, FOURTH));
  expect([log.hp("t"), log.hp("u")]).toEqual([495, 495]);
});

describe("zones that wait for comers", () => {
  const trap = (onEnter) => ({
    action: "none",
    trigger: "start of combat",
    range: "close burst 2",
    effect: { zone: { onEnter } },
  });
  const entered = (powers, keys, more) =>
    500 - watch(field("A......T", { a: { powers } }, { t: using({ effect: 1 }, keys) }, more)).hp("t");

  it("can be laid with nobody in them", () => {
    expect(entered({ trap: trap(5) }, {}, FOURTH)).toBe(5);
  });

  it("in 4e hurt only as much as the worst, of those that can hurt at all", () => {
    const traps = { cold: trap("5 cold"), fire: trap("7 fire") };
    expect([entered(traps, {}, FOURTH), entered(traps, { immune: ["fire"] }, FOURTH)]).toEqual([7, 5]);
  });
});

it("an attack has the numbers of the square that it is made from", () => {
  const zone = { follows: "self", affects: "each ally", modifiers: [{ add: 5, to: "attack" }] };
  const banner = { action: "none", trigger: "start of combat", range: "close burst 10 ft", effect: { zone } };
  const scenario = field("FA.....T", { f: { powers: { banner } }, a: using({ attack: 0, hit: 1 }) }, { t: {} });
  expectNear(figures(scenario, 2000).sides.a.creatures.a.powers.act.hitRate, 0.55);
});

it("a splash on each creature next to the target takes allies too", () => {
  const flask = using({ range: "ranged 30 ft", effect: { damage: 5, target: "each creature within 5 ft of target" } });
  expect(watch(field("A..TF", { a: flask, f: {} }, { t: {} })).hp("f")).toBe(495);
});

it("a power for one who has not moved cannot follow a walk", () => {
  const steady = using({ requires: "self.moved == 0", effect: 1 });
  expect(["AT", "A...T"].map((map) => watch(field(map, { a: steady }, { t: {} })).hp("t"))).toEqual([499, 500]);
});

it.each([
  ["damage", { damage: 3, target: "another enemy" }, 497],
  ["a second swing", { use: "sword", target: "another enemy" }, 490],
])("%s for another enemy needs one in reach", (_, step, left) => {
  const cleaver = using({ effect: [10, step] }, { speed: 0, powers: { sword: { effect: 10 } } });
  const hitPoints = (map) => ["t", "u"].map(watch(field(map, { a: cleaver }, { t: { hp: 50 }, u: {} })).hp);
  expect([hitPoints("TAU"), hitPoints("TA...U")]).toEqual([
    [40, left],
    [40, 500],
  ]);
});

import { describe, expect, test } from "vitest";
import { bonuses, fight, needs, SWING, using, withThird } from "./support.js";

const RANGES = ["melee", "ranged 10", "burst 1 within 10"];
const needed = (attacker, target) =>
  RANGES.flatMap((range) => needs(fight(using({ ...SWING, range }, attacker), target, [1])));

describe("what a melee, a ranged and an area attack need against AC 10", () => {
  test.each([
    ...["granting-advantage", "blinded", "dazed", "helpless", "petrified", "restrained", "stunned"].map((name) => [
      [name],
      [8, 8, 8],
    ]),
    ...["deafened", "grabbed", "immobilized", "slowed", "weakened"].map((name) => [[name], [10, 10, 10]]),
    [
      ["dazed", "blinded", "prone"],
      [8, 10, 8],
    ],
    [["prone"], [8, 12, 10]],
    [["unconscious"], [3, 5, 3]],
    [["invisible"], [15, 15, 10]],
    [
      ["concealed", "cover"],
      [14, 14, 12],
    ],
    [
      ["concealed", "totally-concealed"],
      [15, 15, 10],
    ],
    [
      ["cover", "superior-cover"],
      [15, 15, 15],
    ],
  ])("on a target that is %j", (conditions, expected) => expect(needed({}, { conditions })).toEqual(expected));

  test.each([
    ["blinded", [15, 15, 10]],
    ["restrained", [12, 12, 12]],
    ["invisible", [8, 8, 8]],
  ])("from an attacker that is %s", (name, expected) => expect(needed({ conditions: [name] }, {})).toEqual(expected));

  test("combat advantage counts once, from either side", () => {
    expect(needed({ conditions: ["invisible"] }, { conditions: ["dazed"] })).toEqual([8, 8, 8]);
  });
});

test("event.advantage is combat advantage", () => {
  const rogue = using(SWING);
  rogue.powers.sneak = { action: "none", trigger: "you would hit", requires: "event.advantage", effect: 7 };
  expect(fight(rogue, { conditions: ["dazed"] }, [15]).damage("target")).toEqual([12]);
  expect(fight(rogue, {}, [15]).damage("target")).toEqual([5]);
});

test.each(["stunned", "petrified", "unconscious"])("the %s cannot act", (name) => {
  expect(fight(using(SWING, { conditions: [name] })).uses("attacker")).toEqual([]);
});

test("the petrified resist 20 of everything", () => {
  expect(fight(using({ effect: 23 }), { conditions: ["petrified"] }).damage("target")).toEqual([3]);
});

test("the weakened deal half, but ongoing damage in full", () => {
  const attacker = using({ effect: [9, { ongoing: 6 }] }, { conditions: ["weakened"] });
  expect(fight(attacker, {}, [10]).damage("target")).toEqual([4, 6]);
});

test("the slowed have speed 2", () => {
  expect(fight(using({ effect: "target.speed" }), { conditions: ["slowed"] }).damage("target")).toEqual([2]);
});

test("standing up takes the move action, or a dazed creature's only one", () => {
  const small = { action: "minor", effect: 1 };
  expect(fight(using(small, { conditions: ["prone"] })).uses("attacker")).toHaveLength(2);
  expect(fight(using(small, { conditions: ["prone", "dazed"] })).uses("attacker")).toHaveLength(0);
});

describe("marks", () => {
  const mark = (more) => using({ usage: "encounter", effect: { apply: "marked" } }, more);

  test("-2 on attacks against anyone else", () => {
    expect(bonuses(fight(mark(), using(SWING), [1], withThird("a", { hp: 9 })))).toEqual([-2]);
    expect(bonuses(fight(mark({ hp: 9 }), using(SWING), [1], withThird("a", {})))).toEqual([0]);
  });

  test("a new mark replaces the old", () => {
    expect(bonuses(fight(mark(), using(SWING), [1], withThird("a", mark({ hp: 9 }))))).toEqual([0]);
  });

  test("it ends when its creator drops", () => {
    expect(bonuses(fight(mark({ hp: 5 }), using({ ...SWING, times: 2 }), [15, 1], withThird("a", {})))).toEqual([0, 0]);
  });
});

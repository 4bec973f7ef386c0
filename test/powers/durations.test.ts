import { describe, expect, it } from "vitest";
import { play } from "../support/battle.js";
import { crowd, fight, moments, poke, rounds, usesOf, wielding } from "./support.js";

const once = (effect, more) => ({ usage: "encounter", effect, ...more });
const ending = (log) => moments(log, ({ is }) => is === "ends");

describe("until", () => {
  // The target strikes each round, and is hurt more while it is exposed; so is it by the attacker's bonus action.
  const conditions = { exposed: { modifiers: [{ add: 1, to: ["damage", "damageTaken"] }] } };

  it.each([
    ["end of turn", [2, 1, 1], [1, 1, 1]],
    ["start of its next turn", [2, 1, 1], [1, 1, 1]],
    ["end of its next turn", [2, 1, 1], [2, 1, 1]],
    ["start of your next turn", [2, 1, 1], [2, 1, 1]],
    ["end of your next turn", [2, 2, 1], [2, 1, 1]],
    ["1 round", [2, 1, 1], [2, 1, 1]],
    ["2 rounds", [2, 2, 1], [2, 2, 1]],
    ["1 minute", [2, 2, 2], [2, 2, 2]],
    ["end of encounter", [2, 2, 2], [2, 2, 2]],
    [undefined, [2, 2, 2], [2, 2, 2]],
    ["it takes damage", [2, 1, 1], [1, 1, 1]],
    [
      ["3 rounds", "end of its next turn"],
      [2, 1, 1],
      [2, 1, 1],
    ],
  ])("%s", (until, taken, dealt) => {
    const powers = { expose: once({ apply: "exposed", ...(until && { until }) }), poke: { ...poke, action: "bonus" } };
    const log = fight({ powers }, wielding(poke), [], { conditions, maxRounds: 3 });
    expect([log.damage("target"), log.damage("attacker")]).toEqual([taken, dealt]);
  });

  it.each([
    ["end of turn", "1 attacker"],
    ["start of its next turn", "1 target"],
    ["end of its next turn", "1 target"],
    ["start of your next turn", "2 attacker"],
    ["1 minute", "11 attacker"],
  ])("%s ends in round and turn %s", (until, moment) => {
    const log = fight({ powers: { hex: once({ apply: "poisoned", until }) } }, {}, [], rounds(11));
    expect(ending(log)).toEqual([moment]);
  });

  it("end of its next turn, gained on its own turn, lasts through the following one", () => {
    const hex = once(
      { apply: "poisoned", until: "end of its next turn" },
      { action: "reaction", trigger: "you take damage" },
    );
    expect(ending(fight({ powers: { poke } }, { powers: { hex } }, [], rounds(3)))).toEqual(["2 attacker"]);
  });

  it("runs out on time though its creator has died", () => {
    const hexer = { hp: 1, powers: { hex: { effect: { apply: "poisoned", until: "end of your next turn" } } } };
    const log = play(crowd(hexer, { allies: { friend: 500 }, enemies: { foe: wielding(poke) } }, rounds(3)));
    expect(moments(log, ({ is, effect }) => is === "ends" && effect === "poisoned")).toEqual([
      expect.stringMatching(/^2 /),
    ]);
  });

  it("untilIf narrows a trigger", () => {
    const hex = once({ apply: "poisoned", until: "it takes damage", untilIf: "event.fire" });
    const powers = { hex, chill: once("1 cold"), burn: once("1 fire") };
    expect(ending(fight({ powers }, {}, [], rounds(3)))).toEqual(["3 attacker"]);
  });

  it("a second application outlasts the first", () => {
    const hex = { usage: "2/day", effect: { apply: "stunned", until: "2 rounds" } };
    expect(usesOf(fight({ powers: { hex } }, wielding(poke), [], rounds(4)), "answer")).toEqual(["4 target"]);
  });

  it("the prone stand up when they can", () => {
    expect(ending(fight({ powers: { trip: once({ apply: "prone" }) } }, wielding(poke)))).toEqual(["1 target"]);
  });

  it("you are incapacitated", () => {
    const hold = once({ apply: "poisoned", until: "you are incapacitated" });
    expect(fight({ powers: { hold } }, wielding({ effect: { apply: "stunned" } })).ends("target")).toEqual([
      "poisoned",
    ]);
  });
});

describe("save ends", () => {
  const hex = (more) => ({ powers: { hex: once({ until: "save ends", save: "con vs 13", ...more }) } });

  it("is rolled at the end of the target's turns, once for a whole list", () => {
    const log = fight(
      hex({ apply: ["stunned", "poisoned"] }),
      wielding(poke, { saves: { con: 2 } }),
      [10, 11],
      rounds(3),
    );
    expect([ending(log), usesOf(log, "answer")]).toEqual([["2 target", "2 target"], ["3 target"]]);
  });

  it("lets ongoing damage hurt before each save", () => {
    expect(fight(hex({ ongoing: "5 fire" }), {}, [12, 13], rounds(3)).damage("target")).toEqual([5, 5]);
  });

  it("runs onFailedSave on each failure and onEnd afterwards", () => {
    const log = fight(
      hex({ apply: "poisoned", onFailedSave: "2 poison", onEnd: "7 poison" }),
      {},
      [1, 1, 13],
      rounds(4),
    );
    expect(log.damage("target")).toEqual([2, 2, 7]);
  });
});

describe("concentration", () => {
  const hex = (apply, more) => once({ apply, until: "concentration" }, more);
  const caster = { powers: { hex: hex("poisoned") } };

  it.each([
    [8, 10, []],
    [8, 9, ["poisoned"]],
    [31, 15, []],
    [31, 14, ["poisoned"]],
  ])("after %i damage, a save of %i ends %j", (damage, save, ended) => {
    expect(fight(caster, wielding({ effect: `${damage} fire` }), [save]).ends("target")).toEqual(ended);
  });

  it("needs one save for a blow of two types, and none for no damage", () => {
    expect(fight(caster, wielding({ effect: ["3 fire", "3 cold"] }), [10]).rolls()).toHaveLength(1);
    expect(fight({ ...caster, immune: ["fire"] }, wielding({ effect: "3 fire" })).rolls()).toEqual([]);
  });

  it("is on one power at a time", () => {
    const log = fight({ powers: { hex: hex("poisoned"), blind: hex("blinded") } }, {}, [], rounds(2));
    expect([log.gains("target"), log.ends("target")]).toEqual([["poisoned", "blinded"], ["poisoned"]]);
  });

  it("on a new power ends the old even if the new one is resisted", () => {
    const blind = { save: "con vs 10", fail: { apply: "blinded", until: "concentration" } };
    expect(fight({ powers: { hex: hex("poisoned"), blind } }, {}, [15], rounds(2)).ends("target")).toEqual([
      "poisoned",
    ]);
  });

  it("holds all targets of one power, and loses them together", () => {
    const enemies = { rat: 10, ox: wielding(poke) };
    const log = play(crowd({ powers: { hex: hex("deafened", { target: "each enemy" }) } }, { enemies }), [9]);
    expect(ending(log)).toEqual(["1 ox", "1 ox"]);
  });

  it("ends without a save when its holder cannot act", () => {
    expect(fight(caster, wielding({ effect: { apply: "stunned" } })).ends("target")).toEqual(["poisoned"]);
  });
});

describe("sustain", () => {
  const grasp = (sustain) => once({ apply: "poisoned", until: "sustained" }, { sustain });

  it("keeps the effect going for its action, with its steps, from the next turn on", () => {
    const powers = { grasp: grasp({ action: "bonus", effect: "3 cold" }), jab: { ...poke, action: "bonus" } };
    const log = fight({ powers }, {}, [], rounds(3));
    expect([log.damage("target"), ending(log)]).toEqual([[1, 3, 3], []]);
  });

  it("lapses at the end of a turn without it", () => {
    const stun = wielding({ effect: { apply: "stunned" } });
    expect(ending(fight({ powers: { grasp: grasp("bonus") } }, stun, [], rounds(3)))).toContain("2 attacker");
  });
});

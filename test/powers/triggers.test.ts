import { describe, expect, it } from "vitest";
import { duel, play } from "../support/battle.js";
import { crowd, fight, lines, poke, rounds, struck, sword, usesOf } from "./support.js";

const watch = (trigger, more) => ({ action: "none", trigger, range: "personal", effect: { tempHp: 1 }, ...more });

// Each event befalls `actor`, who goes first, or `victim`.
const strike = { attack: 0, hit: "5 fire" };
const EVENTS = [
  ["attack", "actor", strike, [2]],
  ["hit", "actor", strike, [10]],
  ["miss", "actor", strike, [2]],
  ["deal damage", "actor", strike, [10]],
  ["use a power", "actor", poke, []],
  ["drop an enemy", "actor", { effect: "50 fire" }, []],
  ["be attacked", "victim", strike, [2]],
  ["be targeted", "victim", poke, []],
  ["be hit", "victim", strike, [10]],
  ["be missed", "victim", strike, [2]],
  ["take damage", "victim", poke, []],
  ["fail a save", "victim", { save: "dex vs 10", fail: "5 fire" }, [9]],
  ["make a save", "victim", { save: "dex vs 10", fail: "5 fire" }, [10]],
  ["be bloodied", "victim", { effect: "10 fire" }, []],
  ["drop", "victim", { effect: "50 fire" }, []],
];

/** Who answers, when everyone of two pairs has the same trigger. */
function answering(trigger, power, rolls) {
  const powers = { watch: watch(trigger, { usage: "encounter", requires: "not event.none" }) };
  const creature = (initiative, more) => ({ hp: 100, ac: 10, initiative, powers, tactics: [], ...more });
  const creatures = {
    actor: creature(100, { powers: { ...powers, power }, tactics: lines("power") }),
    "actor-friend": creature(50),
    victim: creature(0, { hp: 20 }),
    "victim-friend": creature(-50),
  };
  const sides = { a: { actor: 1, "actor-friend": 1 }, b: { victim: 1, "victim-friend": 1 } };
  const log = play({ rules: "5e", maxRounds: 1, creatures, sides }, rolls);
  return Object.keys(creatures).filter((name) => log.uses(name).includes("watch"));
}

describe.each(["", "would "])("who hears an event: %s", (would) => {
  it.each(EVENTS)("%s", (event, subject, power, rolls) => {
    const other = subject === "actor" ? "victim" : "actor";
    const hears = (who) => answering(`${who} ${would}${event}`, power, rolls);
    expect(hears("you")).toEqual([subject]);
    expect(hears("an ally")).toEqual([`${subject}-friend`]);
    const dropped = event === "drop an enemy" && !would ? [] : [other];
    expect(hears("an enemy")).toEqual([...dropped, `${other}-friend`]);
  });

  it.each([
    ["hit", strike, [2]],
    ["be hit", strike, [2]],
    ["miss", strike, [10]],
    ["be missed", strike, [10]],
    ["attack", poke, []],
    ["take damage", strike, [2]],
    ["fail a save", { save: "dex vs 10", fail: "5 fire" }, [10]],
    ["be bloodied", { effect: "9 fire" }, []],
    ["drop", { effect: "19 fire" }, []],
  ])("nobody, when there is no %s", (event, power, rolls) => {
    expect(answering(`a creature ${would}${event}`, power, rolls)).toEqual([]);
  });
});

describe("moments", () => {
  it.each([
    ["start of your turn", ["1 attacker"]],
    ["end of your turn", ["1 attacker"]],
    ["start of an ally's turn", ["1 friend"]],
    ["end of an enemy's turn", ["1 foe"]],
    ["end of another creature's turn", ["1 friend", "1 foe"]],
    ["start of combat", ["0 before"]],
    ["end of combat", ["1 foe"]],
    [
      ["start of your turn", "end of an enemy's turn"],
      ["1 attacker", "1 foe"],
    ],
  ])("%s", (trigger, when) => {
    const log = play(crowd({ powers: { watch: watch(trigger) } }, { allies: { friend: 9 }, enemies: { foe: 9 } }));
    expect(usesOf(log, "watch")).toEqual(when);
  });

  it("the start of a turn comes before its powers, and the end after", () => {
    const powers = { poke, late: watch("end of your turn"), early: watch("start of your turn") };
    expect(fight({ powers }).uses("attacker")).toEqual(["early", "poke", "late"]);
  });
});

describe("with would", () => {
  const reacting = (trigger, effect, more) => ({
    powers: { answer: { action: "reaction", trigger, effect, ...more } },
  });
  const personal = { range: "personal" };

  it.each([
    ["a hit", [10, 7, 4], 11],
    ["a crit's doubling", [20, 12, 9], 21],
  ])("damage joins %s", (_, rolls, damage) => {
    const sneak = { action: "free", trigger: "you would hit", effect: "1d6" };
    const scenario = duel("5e", { powers: { sword: { attack: 5, hit: "2d4 slashing" }, sneak } });
    expect(play(scenario, rolls).damage("target")).toEqual([damage]);
  });

  it("a bonus turns a hit into a miss, for that event alone", () => {
    const parry = reacting("you would be hit", { modifier: { add: 5, to: "ac" }, until: "end of event" }, personal);
    expect(fight({ powers: { sword: { ...sword, times: 2 } } }, parry, [9, 9, 7]).damage("target")).toEqual([7]);
  });

  it("a bonus that is too small leaves the hit", () => {
    const parry = reacting("you would be hit", { modifier: { add: 5, to: "ac" }, until: "end of event" }, personal);
    expect(fight({ powers: { sword } }, parry, [10, 7]).damage("target")).toEqual([7]);
  });

  it("a bonus turns a miss into a hit", () => {
    const { answer } = reacting(
      "you would miss",
      { modifier: { add: 3, to: "attack" }, until: "end of event" },
      personal,
    ).powers;
    expect(fight({ powers: { sword, answer } }, {}, [2, 7]).damage("target")).toEqual([7]);
  });

  it("a modifier halves the blow", () => {
    const roll = reacting(
      "you would take damage",
      { modifier: { multiply: 0.5, to: "damageTaken" }, until: "end of event" },
      personal,
    );
    expect(fight({ powers: { blast: { effect: "9 fire", times: 2 } } }, roll).damage("target")).toEqual([4, 9]);
  });

  it.each([
    ["you would be attacked", strike, []],
    ["you would be targeted", strike, []],
    ["an enemy would use a power", strike, []],
    ["you would be hit", strike, [10]],
    ["you would take damage", strike, [10]],
    ["you would fail a save", { save: "dex vs 10", fail: "5 fire" }, [2]],
  ])("cancel voids it when %s", (trigger, power, rolls) => {
    const log = fight({ powers: { power } }, reacting(trigger, "cancel"), rolls);
    expect([log.uses("target"), log.hp("target")]).toEqual([["answer"], 500]);
  });

  it("cancel leaves one that would drop at 1 hit point", () => {
    const target = { hp: 5, ...reacting("you would drop", "cancel", { action: "none", ...personal }) };
    expect(fight({ powers: { blast: { effect: "8 fire" } } }, target).hp("target")).toBe(1);
  });

  it("reroll takes the second roll", () => {
    const log = fight({ powers: { sword } }, reacting("you would be hit", "reroll"), [20, 2]);
    expect(log.hp("target")).toBe(500);
  });

  it("disrupt loses the power, and its use with it", () => {
    const blast = { usage: "encounter", effect: "9 fire" };
    const log = fight(
      { powers: { blast } },
      reacting("an enemy would use a power", "disrupt", { usage: "daily" }),
      [],
      rounds(2),
    );
    expect(log.hp("target")).toBe(500);
  });

  it("an attacker dropped by the interrupt does not land its blow", () => {
    const attacker = { hp: 5, powers: { strike } };
    const enemies = { foe: reacting("you would be hit", "9 cold") };
    expect(struck(play(crowd(attacker, { allies: { friend: 9 }, enemies }), [10]))).toEqual(["attacker"]);
  });
});

describe("a triggered power", () => {
  const thorns = { action: "free", trigger: "you take damage", effect: "2 cold" };

  it("resolves at once, aimed at the other party", () => {
    const log = play(
      crowd(
        { powers: { poke: { ...poke, times: 2 } } },
        { allies: { weak: 3 }, enemies: { foe: { powers: { thorns } } } },
      ),
    );
    expect(struck(log)).toEqual(["foe", "attacker", "foe", "attacker"]);
  });

  it("never fires while it is still resolving", () => {
    expect(struck(fight({ powers: { poke, thorns } }, { powers: { thorns } }))).toEqual([
      "target",
      "attacker",
      "target",
    ]);
  });

  it("avenges an ally on its attacker, and heals the ally", () => {
    const avenge = { action: "free", trigger: "an ally takes damage", effect: "2 cold" };
    const mend = { action: "free", trigger: "an ally takes damage", target: "one ally", effect: { heal: 1 } };
    const enemies = { ward: 20, guard: { powers: { avenge, mend } } };
    const log = play(crowd({ powers: { blast: { effect: "5 fire" } } }, { allies: { weak: 3 }, enemies }));
    expect([struck(log), log.hp("ward")]).toEqual([["ward", "attacker"], 16]);
  });

  it("is gated and ordered by tactics lines", () => {
    const powers = { a: { ...thorns, action: "reaction" }, b: { ...thorns, action: "reaction" } };
    const log = fight({ powers: { poke } }, { powers, tactics: [{ use: "b", if: "round > 1" }] }, [], rounds(2));
    expect(log.uses("target")).toEqual(["a", "b"]);
  });

  it("is stopped by being stunned, unless it takes no action", () => {
    const powers = { react: { ...thorns, action: "reaction" }, always: { ...thorns, action: "none" } };
    expect(fight({ powers: { poke } }, { powers, conditions: ["stunned"] }).uses("target")).toEqual(["always"]);
  });

  it.each([
    ["event.critical", 20, 19],
    ["event.margin >= 5", 15, 14],
    ["event.natural == 12", 12, 13],
  ])("can require %s", (requires, yes, no) => {
    const target = { powers: { thorns: { ...thorns, trigger: "you are hit", requires } } };
    expect([yes, no].map((roll) => fight({ powers: { strike } }, target, [roll]).uses("target"))).toEqual([
      ["thorns"],
      [],
    ]);
  });

  it.each([
    ["event.fire", { effect: "5 fire" }, { effect: "5 cold" }],
    ["event.damage > 4", { effect: "5 fire" }, { effect: "4 fire" }],
    ["event.melee", poke, { ...poke, range: "ranged 30 ft" }],
    ["event.ranged", { ...poke, range: "ranged 30 ft" }, poke],
    ["event.silver", { ...poke, keywords: ["silver"] }, poke],
  ])("can require %s of a blow", (requires, yes, no) => {
    const target = { powers: { thorns: { ...thorns, requires } } };
    expect([yes, no].map((power) => fight({ powers: { power } }, target).uses("target"))).toEqual([["thorns"], []]);
  });
});

import { describe, expect, it } from "vitest";
import { watch } from "../support/battle.js";
import { field, GUARD, SWORD, using } from "../support/field.js";

const fight = (...parts) => watch(field(...parts));
const atRange = (effect) => using({ range: "ranged 60 ft", effect });
const onSelf = (effect, keys) => using({ range: "personal", effect }, keys);

describe("forced movement", () => {
  it.each([
    ["a push goes straight away", "..... AB... .....", { push: "10 ft" }, [3, 1]],
    ["a push stops at a wall", "AB.#.", { push: "20 ft" }, [2, 0]],
    ["a push ignores difficult terrain", "AB~~~", { push: "10 ft" }, [3, 0]],
    ["a push goes round a pillar if each square is farther", "AB.#. .....", { push: "15 ft" }, [4, 1]],
    ["a pull stops next to the puller", "A...B", { pull: "30 ft" }, [1, 0]],
    ["a slide takes an enemy as far off as it can", "A.B....", { slide: "10 ft" }, [4, 0]],
  ])("%s", (_, map, step, end) => {
    expect(fight(map, { a: atRange(step) }, { b: {} }).at("b")).toEqual(end);
  });

  it("stops at another creature", () => {
    expect(fight("AB.C.", { a: atRange({ push: "20 ft" }) }, { b: { hp: 9 }, c: {} }).at("b")).toEqual([2, 0]);
  });

  it("needs room for all of a large creature", () => {
    expect(fight("AB.... ....#.", { a: atRange({ push: "20 ft" }) }, { b: { size: "large" } }).at("b")).toEqual([2, 0]);
  });

  it("moves a creature that has no speed, and provokes nothing", () => {
    const log = fight("AB.... #G####", { a: atRange({ push: "20 ft" }), g: GUARD }, { b: { speed: 0 } });
    expect([log.at("b"), log.uses("g")]).toEqual([[5, 0], []]);
  });
});

describe("moving oneself", () => {
  const away = (how, map, keys) => fight(map, { a: onSelf({ [how]: "15 ft", direction: "away" }, keys) }, { g: GUARD });

  it.each([
    ["move", ["sword"]],
    ["shift", []],
    ["teleport", []],
  ])("by %s provokes %j", (how, attacks) => {
    const log = away(how, "GA.....");
    expect([log.at("a"), log.uses("g")]).toEqual([[4, 0], attacks]);
  });

  it("pays for difficult terrain, unless it teleports", () => {
    expect(["shift", "teleport"].map((how) => away(how, "GA~~~~").at("a")[0])).toEqual([2, 4]);
  });

  it("needs speed, unless it teleports", () => {
    expect(["shift", "teleport"].map((how) => away(how, "GA....", { speed: 0 }).at("a")[0])).toEqual([1, 4]);
  });

  it("cannot teleport out of sight", () => {
    expect(away("teleport", "GA.#..").at("a")).toEqual([2, 0]);
  });

  it.each(["move", "shift", "teleport"])("by %s toward an enemy stops next to it", (how) => {
    expect(fight("A...G", { a: onSelf({ [how]: "30 ft", direction: "toward" }) }, { g: {} }).at("a")).toEqual([3, 0]);
  });
});

describe("triggers", () => {
  const watcher = (trigger, effect = "1") => ({
    powers: { answer: { trigger, action: "reaction", range: "ranged 60 ft", effect } },
  });

  it.each([
    ["an enemy moves", "move", 1],
    ["an enemy moves", "shift", 0],
    ["an enemy moves", "teleport", 0],
    ["an enemy shifts", "shift", 1],
    ["an enemy shifts", "move", 0],
  ])("%s answers a %s %i times", (trigger, how, count) => {
    const log = fight("BA....", { a: onSelf({ [how]: "15 ft", direction: "away" }) }, { b: watcher(trigger) });
    expect(log.damage("a")).toHaveLength(count);
  });

  it("an interrupt can cancel a shift", () => {
    const log = fight(
      "BA....",
      { a: onSelf({ shift: "15 ft", direction: "away" }) },
      { b: watcher("an enemy would shift", "cancel") },
    );
    expect([log.uses("b"), log.path("a")]).toEqual([["answer"], []]);
  });

  it("a melee reaction needs its target in reach", () => {
    const b = { powers: { answer: { trigger: "you take damage", action: "reaction", effect: "1" } } };
    expect(["AB", "A.B"].map((map) => fight(map, { a: atRange("1") }, { b }).damage("a"))).toEqual([[1], []]);
  });
});

describe("zones", () => {
  /** It lays a zone around itself, three squares across, and never moves. */
  const layer = (zone) => using({ range: "close burst 5 ft", usage: "encounter", effect: { zone } }, { speed: 0 });
  const aura = (zone, keys = {}) => ({
    ...keys,
    powers: {
      ...keys.powers,
      aura: {
        trigger: "start of combat",
        action: "none",
        range: "close burst 5 ft",
        effect: { zone: { follows: "self", ...zone } },
      },
    },
  });
  const cloud = (zone, more) =>
    using({ range: "burst 5 ft within 100 ft", usage: "encounter", effect: { zone, ...more } }, { speed: 0 });
  const walker = using({ effect: "1" });

  it("hurt those who start a turn inside, and not once they have left", () => {
    const log = fight("A......B", { a: cloud({ startOfTurn: "3" }) }, { b: walker }, { maxRounds: 3 });
    expect(log.damage("b")).toEqual([3]);
  });

  it("do not count appearing as entering", () => {
    expect(fight("AB", { a: layer({ onEnter: "3" }) }, { b: {} }).damage("b")).toEqual([]);
  });

  it("hurt once on the way in", () => {
    expect(fight("A....B", { a: aura({ onEnter: "3" }) }, { b: walker }).damage("b")).toEqual([3]);
  });

  it("hurt a creature that is pulled in", () => {
    const a = aura({ onEnter: "3" }, atRange({ pull: "30 ft" }));
    expect(fight("A...B", { a }, { b: {} }).damage("b")).toEqual([3]);
  });

  it("are walked round where there is a way", () => {
    const b = using({ effect: "1" }, { speed: 40 }, { if: "target.maxHp > 500" });
    const log = fight("C..A..B ....... .......", { a: aura({ onEnter: "3" }), c: { hp: 600 } }, { b });
    expect([log.damage("b"), log.damage("c")]).toEqual([[], [1]]);
  });

  it("of difficult terrain cost double", () => {
    const reaches = (map) => fight(map, { a: aura({ terrain: "difficult" }) }, { b: walker }).uses("b").length;
    expect([reaches("A.....B"), reaches("A......B")]).toEqual([1, 0]);
  });

  it("that are solid keep enemies out", () => {
    const log = fight("A....B", { a: aura({ terrain: "solid" }) }, { b: walker }, { maxRounds: 2 });
    expect([log.at("b"), log.uses("b")]).toEqual([[2, 0], []]);
  });

  it("that are solid stop a pull", () => {
    expect(fight("A....B", { a: aura({ terrain: "solid" }, atRange({ pull: "30 ft" })) }, { b: {} }).at("b")).toEqual([
      2, 0,
    ]);
  });

  it("give their modifiers only to those inside", () => {
    const a = aura(
      { modifiers: [{ add: 2, to: "damageTaken" }] },
      using({ range: "ranged 60 ft", target: "each enemy", effect: "1" }),
    );
    const log = fight("AB.C", { a }, { b: {}, c: {} });
    expect([log.damage("b"), log.damage("c")]).toEqual([[3], [1]]);
  });

  it("follow the creature whose aura they are, and spare it", () => {
    const log = fight("A....B", { a: aura({ startOfTurn: "3" }, walker) }, { b: {} }, { maxRounds: 2 });
    expect([log.damage("b"), log.damage("a")]).toEqual([[1, 3, 1, 3], []]);
  });

  it("can be moved onto an enemy when sustained", () => {
    const a = cloud({ startOfTurn: "3" }, { until: "sustained" });
    a.powers.act.sustain = { action: "bonus", effect: { relocate: "30 ft" } };
    const b = onSelf({ shift: "15 ft", direction: "away" });
    expect(fight("A...B.........", { a }, { b }, { maxRounds: 3 }).damage("b")).toEqual([3, 3, 3]);
  });
});

describe("a summoned creature", () => {
  const creatures = { wolf: { hp: 5, ac: 10, ...using(SWORD) } };
  const caller = using({ range: "personal", usage: "encounter", effect: { summon: "wolf" } });
  const wolfOf = (log) => log.creatures.find(({ name }) => name.startsWith("wolf"))?.name;

  it("appears next to its summoner and walks from there", () => {
    const log = fight("A....B", { a: caller }, { b: {} }, { creatures });
    expect(log.path(wolfOf(log)).map(([x]) => x)).toEqual([2, 3, 4]);
  });

  it("does not appear without room", () => {
    const log = fight("A#.B", { a: caller }, { b: {} }, { creatures });
    expect([wolfOf(log), log.notes("a")]).toEqual([undefined, ["has no room to summon wolf"]]);
  });
});

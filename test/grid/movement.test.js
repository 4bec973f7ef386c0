import { describe, expect, it } from "vitest";
import { watch } from "../support/battle.js";
import { field, GUARD, SWORD, using } from "../support/field.js";

const fight = (...parts) => watch(field(...parts));
const swordsman = using(SWORD);

describe("walking up to a target", () => {
  it.each([
    ["six squares of floor", "A......B", {}, true],
    ["seven squares of floor", "A.......B", {}, false],
    ["three difficult squares", "A~~~B", {}, true],
    ["three difficult squares and one more", "A~~~.B", {}, false],
    ["five even diagonals", "A...... ....... ....... ....... ....... ....... ......B", {}, true],
    ["four alternating diagonals", "A..... ...... ...... ...... ...... .....B", { diagonals: "alternating" }, true],
    [
      "five alternating diagonals",
      "A...... ....... ....... ....... ....... ....... ......B",
      { diagonals: "alternating" },
      false,
    ],
  ])("at speed 30 over %s", (_, map, rules, arrives) => {
    expect(fight(map, { a: swordsman }, { b: {} }, { rules }).uses("a").includes("act")).toBe(arrives);
  });

  it("stays put when it can already reach", () => {
    const log = fight("A.B", { a: using({ ...SWORD, range: "melee 10 ft" }) }, { b: {} });
    expect([log.path("a"), log.uses("a")]).toEqual([[], ["act"]]);
  });

  it("walks only as far as its range needs", () => {
    expect(fight("A......B", { a: using({ ...SWORD, range: "ranged 20 ft" }) }, { b: {} }).at("a")).toEqual([3, 0]);
  });

  it("passes an ally but cannot stop on one", () => {
    expect(fight("AC.B", { a: swordsman, c: {} }, { b: {} }).at("a")).toEqual([2, 0]);
    expect(fight("A.CB", { a: swordsman, c: {} }, { b: {} }).uses("a")).toEqual([]);
  });

  it("takes the weakest enemy that it can reach", () => {
    expect(fight("A.C.B", { a: using({ effect: "1" }) }, { b: { hp: 5 }, c: {} }).damage("c")).toEqual([1]);
  });

  it("walks over the dead", () => {
    const log = fight("ACB", { a: using({ effect: "5", times: 2 }) }, { b: {}, c: { hp: 5 } });
    expect([log.at("a"), log.damage("b")]).toEqual([[1, 0], [5]]);
  });
});

describe("closing in", () => {
  const far = `A${".".repeat(20)}B`;

  it("spends its move and its hurrying action", () => {
    expect(fight(far, { a: swordsman }, { b: {} }).at("a")).toEqual([12, 0]);
  });

  it("takes the long way round a wall", () => {
    const log = fight("A#B .#. .#. ...", { a: using(SWORD, { speed: 5 }) }, { b: {} });
    expect(log.at("a")).toEqual([0, 2]);
  });

  it.each([
    ["at speed 0", using(SWORD, { speed: 0 })],
    ["with no tactics", GUARD],
    ["after using a line", using({ range: "personal", effect: { tempHp: 1 } })],
  ])("does not happen %s", (_, a) => {
    expect(fight(far, { a }, { b: {} }).path("a")).toEqual([]);
  });
});

describe("a large creature", () => {
  const ogre = using(SWORD, { size: "large" });

  it("reaches from any of its squares", () => {
    expect(fight("A....B ......", { a: ogre }, { b: {} }).at("a")).toEqual([3, 0]);
  });

  it("does not fit through a gap of one square", () => {
    expect(fight("A.#.. ....B", { a: ogre }, { b: {} }).uses("a")).toEqual([]);
  });

  it("is slowed by difficult terrain under any part of it", () => {
    // Four steps, of which three have the difficult pair underfoot: 7 squares.
    expect(fight("A.....B ..~~...", { a: ogre }, { b: {} }).uses("a")).toEqual([]);
    expect(fight("A.....B ..~....", { a: ogre }, { b: {} }).uses("a")).toEqual(["act"]);
  });
});

describe("opportunity attacks", () => {
  const runner = using({ effect: "1" }, {}, { if: "target.maxHp > 500" });
  const past = (map, rules, a = runner) => fight(map, { a }, { b: { hp: 600 }, g: GUARD }, { rules });

  it.each([
    ["leaving reach", 0],
    ["leaving a square", 1],
    ["never", 0],
  ])("on %s: circling a guard provokes %i", (opportunityOn, count) => {
    expect(past("A..B #G##", { opportunityOn }).uses("g")).toHaveLength(count);
  });

  it("comes once for a whole move", () => {
    expect(past("A.....B ##G####", { opportunityOn: "leaving a square" }).uses("g")).toEqual(["sword"]);
  });

  it("stops a mover that it drops, on the square that it was leaving", () => {
    const brute = { powers: { sword: { ...SWORD, miss: "1" } } };
    const log = fight("A.....B ##G####", { a: { ...runner, hp: 1 } }, { b: { hp: 600 }, g: brute });
    expect([log.at("a"), log.winner]).toEqual([[3, 0], "b"]);
  });

  it("is provoked by a power that says so", () => {
    const cast = (provokes) => fight("AG", { a: using({ effect: "1", provokes }) }, { g: GUARD }).uses("g");
    expect([cast(true), cast(false)]).toEqual([["sword"], []]);
  });
});

describe("a line's `from`", () => {
  const flanker = (line) => using({ effect: { damage: "1", if: "event.flanking" } }, {}, line);

  it("flank goes round to the far side", () => {
    const map = "A... .CB. ....";
    expect(fight(map, { a: flanker({ from: "flank" }), c: GUARD }, { b: {} }).at("a")).toEqual([3, 1]);
    expect(fight(map, { a: flanker({}), c: GUARD }, { b: {} }).path("a")).toHaveLength(1);
  });

  it("flank gives up a square that would provoke", () => {
    const rules = { opportunityOn: "leaving a square" };
    const log = fight(".A.. .CB. ....", { a: flanker({ from: "flank" }), c: GUARD }, { b: GUARD }, { rules });
    expect([log.path("a"), log.uses("a")]).toEqual([[], ["act"]]);
  });

  it("afar steps out of melee, unless that would provoke", () => {
    const archer = using({ ...SWORD, range: "ranged 60 ft" }, {}, { from: "afar" });
    const end = (stepAction) => fight("..AG", { a: archer }, { g: GUARD }, { rules: { stepAction } }).at("a");
    expect([end("free"), end("none")]).toEqual([
      [1, 0],
      [2, 0],
    ]);
  });
});

describe("what an attack knows of the map", () => {
  const holds = (test, map, allies = {}, enemies = {}, range = "melee") => {
    const a = using(
      { attack: 0, range, hit: "1", modifiers: [{ add: 7, to: "attack", if: test }] },
      { speed: 0 },
      { if: "target.maxHp > 500" },
    );
    const [roll] = fight(map, { a, ...allies }, { b: { hp: 600 }, ...enemies }).rolls("attack");
    return roll.modifiers.some(({ effect }) => effect === "+7");
  };

  it.each([
    ["ABC", GUARD, true],
    ["A.. .B. ..C", GUARD, true],
    ["AB. ..C", GUARD, false],
    ["ABC", {}, false],
    ["ABC", { ...GUARD, conditions: ["stunned"] }, false],
  ])("flanking on %s with %j", (map, c, expected) => {
    expect(holds("event.flanking", map, { c })).toBe(expected);
  });

  it.each([
    ["event.cover == 0", "A...B", {}, {}],
    ["event.cover == 1", "A.... ..#.B", {}, {}],
    ["event.screened == 1", "A.C.B", { c: {} }, {}],
    ["event.screened == 2", "A.C.B", {}, { c: {} }],
    ["event.screened == 0", "A...B ..C..", {}, { c: {} }],
    ["event.increments == 0", "A...B", {}, {}],
    ["event.increments == 1", "A....B", {}, {}],
    ["event.increments == 2", "A........B", {}, {}],
    ["self.threatened", "CA..B", {}, { c: GUARD }],
    ["nearest == 10", "C.A..B", {}, { c: {} }],
  ])("%s on %s", (test, map, allies, enemies) => {
    expect(holds(test, map, allies, enemies, "ranged 20/100 ft")).toBe(true);
  });
});

describe("a charge of two speeds and at least 10 ft", () => {
  it.each([
    ["from next to the target", "AB", true, false],
    ["after one square", "A.B", true, false],
    ["after two squares", "A..B", true, true],
    ["after twelve squares", "A............B", true, true],
    ["after thirteen squares", "A.............B", true, false],
    ["straight over difficult terrain", "A.~..B", true, false],
    ["by any way over difficult terrain", "A.~..B", false, true],
    ["straight through a wall", "A.#..B ..#... ......", true, false],
    ["by any way round a wall", "A.#..B ..#... ......", false, true],
  ])("%s", (_, map, straight, strikes) => {
    const a = using({ ...SWORD, charge: { speeds: 2, least: "10 ft", straight } }, { powers: { sword: SWORD } });
    expect(fight(map, { a }, { b: {} }).uses("a").includes("act")).toBe(strikes);
  });
});

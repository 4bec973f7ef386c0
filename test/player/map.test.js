import { describe, expect, test } from "vitest";
import { aimsOf, BOW, fight, hits, rows, SWORD, usesOf, using, watch } from "./support.js";

const on = (map, me, more = {}) => fight({ at: "M", ...me }, { map, enemies: { foe: { at: "F" } }, ...more });
const armed = { at: "F", powers: { sword: SWORD } };

describe("on a map", () => {
  test("an area is not dropped on an ally for the sake of one enemy more", () => {
    const powers = { ray: hits(10, { range: "ranged 60 ft" }), burst: hits(8, { range: "burst 5 ft within 60 ft" }) };
    const allies = { friend: { at: "A" } };
    const rules = { extends: "5e", burstOrigin: "square" };
    expect(usesOf(on(rows("M.....FAF"), { powers }, { allies, rules }))).toEqual(["ray"]);
    expect(usesOf(on(rows("M.A...F.F"), { powers }, { allies, rules }))).toEqual(["burst"]);
  });

  test("an archer in melee draws its sword where it would shoot at a disadvantage", () => {
    const me = { powers: { bow: BOW, sword: { attack: 5, hit: "1d6+3 slashing" } } };
    const enemies = { foe: { ...armed, ac: 15 } };
    expect(usesOf(on(rows("MF"), me, { enemies }))).toEqual(["sword"]);
    expect(usesOf(on(rows("M..F"), me, { enemies }))).toEqual(["bow"]);
  });

  test("an archer steps back to shoot where the rules give it a step", () => {
    const log = watch(on(rows("..MF"), { powers: { bow: BOW } }, { rules: "3e", enemies: { foe: armed } }));
    expect([log.uses("me"), log.uses("foe")]).toEqual([["bow"], []]);
  });

  test("it does not leave one enemy's reach for a weaker one", () => {
    const enemies = { foe: armed, weak: { at: "W", hp: 10 } };
    expect(aimsOf(watch(on(rows("FM...W"), { powers: { sword: SWORD } }, { enemies })))).toEqual(["foe"]);
  });

  test("it walks round to flank", () => {
    const allies = { friend: { at: "A", powers: { sword: SWORD } } };
    const log = watch(
      on(rows("..M..", ".....", ".....", ".AF..", "....."), { powers: { sword: SWORD } }, { rules: "4e", allies }),
    );
    expect(log.rolls("attack")[0].bonus).toBe(5 + 2);
  });

  test("it charges only an enemy that it cannot walk up to", () => {
    const uses = (map) => usesOf(on(rows(map), { powers: { sword: SWORD } }, { rules: "4e" }));
    expect(uses("M....F")).toEqual(["sword"]);
    expect(uses("M.........F")).toEqual(["charge", "sword"]);
  });

  test("after a throw it closes in", () => {
    const powers = { sword: SWORD, javelin: { range: "ranged 60/120 ft", attack: 5, hit: "1d4 piercing" } };
    expect(
      usesOf(
        on(
          rows("M..........F"),
          { powers },
          { maxRounds: 2, enemies: { foe: using(hits(1), { if: "0" }, { at: "F" }) } },
        ),
      ),
    ).toEqual(["javelin", "advance", "sword"]);
  });
});

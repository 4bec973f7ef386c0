import { describe, expect, test } from "vitest";
import { figures, watch } from "../support/battle.js";
import { aimsOf, BOW, hits, onMap, SWORD, usesOf, using } from "./support.js";

const apart = ([x, y], [u, v]) => Math.max(Math.abs(x - u), Math.abs(y - v));
const swordsman = (at, keys) => using(SWORD, { at, ...keys });
const rooted = (at, keys) => using(BOW, { at, speed: 0, ...keys });

describe("keeping range", () => {
  test("an archer shoots, and ends beyond the enemy's next move", () => {
    const log = watch(onMap(["........M....F"], { powers: { bow: BOW } }));
    expect([log.uses("me").filter((name) => name === "bow"), log.uses("foe")]).toEqual([["bow"], []]);
  });

  test("an archer steps back to shoot where the rules give it a step", () => {
    const log = watch(
      onMap(["..MF"], { powers: { bow: BOW } }, { rules: "3e", first: { foe: swordsman("F") }, enemies: {} }),
    );
    expect([log.uses("me"), log.uses("foe")]).toEqual([["bow"], ["act"]]);
  });

  test("a cornered archer draws its sword where it would shoot at a disadvantage", () => {
    const me = { powers: { bow: BOW, sword: { attack: 5, hit: "1d6+3 slashing" } } };
    const enemies = { foe: swordsman("F", { ac: 15 }) };
    expect(usesOf(onMap(["MF"], me, { enemies }))).toEqual(["sword"]);
    expect(usesOf(onMap(["M..F"], me, { enemies }))[0]).toBe("bow");
  });

  test("a swordsman closes in", () => {
    expect(
      usesOf(onMap(["M..........F"], { powers: { sword: SWORD } }, { maxRounds: 2, enemies: { foe: rooted("F") } })).at(
        -1,
      ),
    ).toBe("sword");
  });
});

describe("areas", () => {
  const rules = { extends: "5e", burstOrigin: "square" };
  const powers = { ray: hits(10, { range: "ranged 60 ft" }), burst: hits(8, { range: "burst 5 ft within 60 ft" }) };
  const more = { rules, allies: { friend: swordsman("A") } };

  test("one is not dropped on an ally for the sake of one enemy more", () => {
    expect(usesOf(onMap(["M.....FAF"], { powers }, more))).toEqual(["ray"]);
    expect(usesOf(onMap(["M.A...F.F"], { powers }, more))).toEqual(["burst"]);
  });

  test("the cautious never catch an ally", () => {
    expect(
      watch(
        onMap(
          ["######FFF", "M.....FAF"],
          { style: "cautious", powers },
          { ...more, enemies: { foe: using(SWORD, { at: "F" }, { if: "round > 1" }) } },
        ),
      ).damage("friend"),
    ).toEqual([]);
  });

  test("it spreads out against a fireball", () => {
    const fireball = hits(30, { range: "burst 10 ft within 150 ft", usage: "3/day" });
    const map = ["MA............F", ...Array(7).fill("...............")];
    const log = watch(
      onMap(
        map,
        { powers: { bow: BOW } },
        { rules, allies: { friend: rooted("A") }, enemies: { foe: using(fireball, { at: "F", speed: 0 }) } },
      ),
    );
    expect(apart(log.at("me"), log.at("friend"))).toBeGreaterThan(4);
  });

  test.each([
    ["focused", 0],
    ["reckless", 7],
  ])("a %s archer in a burning zone takes %i damage", (style, damage) => {
    const fire = { usage: "1/day", range: "burst 5 ft within 100 ft", effect: { zone: { endOfTurn: "7 fire" } } };
    const scenario = onMap(
      ["....M..........F"],
      { style, powers: { bow: BOW } },
      { first: { foe: using(fire, { at: "F" }) }, enemies: {} },
    );
    expect(figures(scenario, 20).sides.a.creatures.me.damageTaken.mean).toBe(damage);
  });
});

test("it does not wake what it has put to sleep while another enemy is up", () => {
  const sleep = {
    usage: "daily",
    range: "ranged 60 ft",
    requires: "target.hp < 90",
    effect: { apply: { name: "asleep", cannot: ["act", "react", "move"] }, until: ["10 rounds", "it takes damage"] },
  };
  const me = { powers: { ray: hits(10, { range: "ranged 60 ft" }), sleep }, tactics: [{ use: "sleep" }, "auto"] };
  const enemies = { sleeper: rooted("S", { hp: 50 }), foe: rooted("F") };
  expect(aimsOf(onMap(["S...M...F"], me, { enemies, maxRounds: 3 }))).toEqual(["sleeper", "foe", "foe"]);
});

describe("provoking", () => {
  test("it does not leave one enemy's reach for a slightly weaker one", () => {
    const enemies = { foe: swordsman("F"), weak: swordsman("W", { hp: 80 }) };
    expect(aimsOf(onMap(["FM...W"], { powers: { sword: SWORD } }, { enemies }))[0]).toBe("foe");
  });

  test("it does, past a feeble guard, to drop a deadly enemy", () => {
    const enemies = {
      foe: using({ attack: 0, hit: 1 }, { at: "F" }),
      mage: using(hits(30, { range: "ranged 60 ft" }), { at: "W", hp: 10 }),
    };
    expect(aimsOf(onMap(["FM...W"], { powers: { blow: hits(10) } }, { enemies }))[0]).toBe("mage");
  });

  test("a lesser action that provokes is not used in melee", () => {
    const spark = hits(1, { action: "bonus", range: "ranged 5 ft", provokes: true });
    expect(usesOf(onMap(["MF"], { powers: { sword: SWORD, spark } }))).toEqual(["sword"]);
  });
});

describe("flanking", () => {
  const allies = { friend: swordsman("A") };

  test("it walks round to flank", () => {
    const log = watch(
      onMap(["..M..", ".....", ".....", ".AF..", "....."], { powers: { sword: SWORD } }, { rules: "4e", allies }),
    );
    expect(log.rolls("attack")[0].bonus).toBeGreaterThanOrEqual(5 + 2);
  });

  test("one with a sneak attack goes for the enemy that it can flank", () => {
    const sneak = { action: "none", trigger: "you would hit", requires: "event.flanking", effect: "4d6" };
    const enemies = { foe: swordsman("F"), weak: swordsman("W", { hp: 70 }) };
    expect(aimsOf(onMap(["W..M..FA"], { powers: { sword: SWORD, sneak } }, { rules: "3e", allies, enemies }))[0]).toBe(
      "foe",
    );
  });
});

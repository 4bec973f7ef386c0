import { expect, test } from "vitest";
import { aimsOf, ambusher, brute, choicesOf, fight, hits, SWORD } from "./support.js";

const targetAmong = (enemies, blow = hits(10)) => aimsOf(fight({ powers: { blow } }, { enemies }))[0];

test("of two as tough, it goes for the more dangerous", () => {
  expect(targetAmong({ mild: brute(3), fierce: brute(9) })).toBe("fierce");
});

test("of two as dangerous, it goes for the frailer", () => {
  expect(targetAmong({ stout: brute(5), frail: brute(5, { hp: 40 }) })).toBe("frail");
});

test("three times the threat outweighs a quarter more hit points", () => {
  expect(targetAmong({ mild: brute(3, { hp: 80 }), fierce: brute(9) })).toBe("fierce");
});

test("armour is toughness", () => {
  // It takes 60 / 30% swings' worth to drop one, and 80 / 80% the other.
  expect(targetAmong({ knight: brute(5, { hp: 60, ac: 20 }), monk: brute(5, { hp: 80 }) }, SWORD)).toBe("monk");
});

test("it keeps a power from the one enemy that is immune", () => {
  expect(targetAmong({ imp: brute(5, { hp: 20, immune: ["force"] }), ogre: brute(5) })).toBe("ogre");
});

test("it goes for the caster whose spells are still to come", () => {
  expect(targetAmong({ guard: brute(5), mage: ambusher(60, 4) })).toBe("mage");
});

test("it stays on one of several equals until it drops", () => {
  const aims = aimsOf(
    fight({ powers: { blow: hits(10) } }, { enemies: { foe: brute(2, { hp: 30, count: 3 }) }, maxRounds: 3 }),
  );
  expect(aims).toEqual([aims[0], aims[0], aims[0]]);
});

test("a limited power whose point is its poison is not spent on the immune", () => {
  const venom = { usage: "1/day", effect: ["5 piercing", { ongoing: "20 poison" }] };
  const enemies = { golem: brute(3, { hp: 200, immune: "poison" }), ogre: brute(3, { hp: 200 }) };
  expect(choicesOf(fight({ powers: { sword: SWORD, venom } }, { enemies }))).toMatchObject([
    { power: "venom", target: "ogre" },
  ]);
});

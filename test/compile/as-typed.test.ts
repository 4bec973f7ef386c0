import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/scenario/problem.js";
import { compiled } from "./helpers.js";

const CLEAN = `rules: 5e
creatures:
  knight:
    hp: 8d10+40
    ac: 17
    size: large
    speed: 30
    initiative: -1
    immune: [fire, poison]
    powers:
      sword:
        attack: +5
        range: melee 10 ft
        critical: 19-20
        hit: 1d8+3 slashing
      roar:
        usage: recharge 5
        range: cone 15 ft
        save: wis vs 13
        fail:
          - 2d6-1 thunder
          - apply: frightened
            until: end of your next turn
      parry:
        action: reaction
        trigger: you would be hit
        requires: event.melee
        effect: cancel
    tactics:
      - use: roar
        if: self.hp <= self.maxHp / 2
      - use: sword
        target: weakest enemy
  orc: {hp: 15, ac: 13}
sides:
  heroes: {knight: 1}
  monsters: {orc: 2}
`;

const inValues = (change: (value: string) => string) =>
  CLEAN.replace(/(?<=^ {4,}(?:- )?\w+: )[^[\n]+$/gm, (value) => change(value));

test.each([
  ["a byte-order mark and CRLF", `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}`],
  ["spaces at the ends of lines", CLEAN.replaceAll("\n", "  \t\n")],
  ["spaces around colons", CLEAN.replaceAll(": ", " :   ")],
  ["values in capitals", inValues((value) => value.toUpperCase())],
  ["doubled spaces", inValues((value) => value.replaceAll(" ", "  "))],
  ["non-breaking spaces", inValues((value) => value.replaceAll(" ", "\u00a0"))],
  ["spaces inside quotes", inValues((value) => `" ${value} "`)],
  ["curly quotes", inValues((value) => `“${value}”`)],
  ["curly single quotes", inValues((value) => `‘${value}’`)],
  ["curly quotes in a list", CLEAN.replace("[fire, poison]", "[“fire”, “poison”]")],
  ["curly quotes around the rules", CLEAN.replace("5e", "“5E”")],
  ["en dashes", CLEAN.replace(/-(?=\d)/g, "–")],
  ["minus signs", CLEAN.replace(/-(?=\d)/g, "−")],
  ["a typographic comparison", CLEAN.replace("<=", "≤")],
  ["damage as printed", CLEAN.replace("1d8+3 slashing", "7 (1d8 + 3) slashing damage")],
  ["hit points as printed", CLEAN.replace("8d10+40", "84 (8d10 + 40)")],
  ["a speed as printed", CLEAN.replace("speed: 30", "speed: 30 ft.")],
  ["a recharge as printed", CLEAN.replace("recharge 5", "Recharge 5–6")],
  ["a list as printed", CLEAN.replace("[fire, poison]", "Fire, Poison")],
])("%s changes nothing", (_, text) => {
  expect(text).not.toBe(CLEAN);
  expect(compiled(text)).toEqual(compiled(CLEAN));
});

test("a dash that a word processor put before a list item is named", () => {
  expect(() => compiled(CLEAN.replaceAll("- use", "– use"))).toThrow(/^fight.yaml:30:\d+: .*dash/);
  expect(() => compiled(CLEAN.replace("1d8+3 slashing", "\n          – 1d8\n          – 1d6"))).toThrow(
    /:16:11: .*dash/,
  );
});

test("self alone is a creature, not an amount", () => {
  expect(() => compiled(CLEAN.replace("1d8+3 slashing", "self"))).toThrow(/:15:14: "self" is a creature/);
});

test.each(["self.hp <= self.maxHp / 2", "event.melee", "you would be hit", "1d8+3 slashing", "weakest enemy"])(
  "any words in place of %j compile, or get an error on a line",
  (original) => {
    const words = `self. target. event. hp str prone melee round count( max( each enemy ally you would be hit is creator
      not and or by within 5 ft 0 1d6 d ! [W] ( ) , + - / * < = fire constructor __proto__`.split(/\s+/);
    const text = fc.array(fc.tuple(fc.constantFrom(...words), fc.constantFrom(" ", " ", "")), { maxLength: 5 });
    const property = fc.property(text, (parts) => {
      try {
        compiled(CLEAN.replace(original, JSON.stringify(parts.flat().join(""))));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        for (const { place } of error.problems) expect(place?.line).toBeGreaterThan(0);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 80 });
  },
  30_000,
);

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { FormulaError } from "../../../src/dice/errors.js";
import { EVENTS } from "../../../src/engine/program.js";
import { parsers, readable } from "./cases.js";

function show(formula) {
  const { op, ref } = formula;
  if (op === "number") return String(formula.value);
  if (op === "dice") return `${show(formula.count)}d${show(formula.sides)}`;
  if (op !== "ref") return `(${show(formula.left)}${/\w/.test(op) ? ` ${op} ` : op}${show(formula.right)})`;
  if (ref.is === "weapon") return `${show(ref.count)}W`;
  return ref.is === "distance" ? `${ref.feet}ft` : ref.path.join(".");
}

const read = (parser, text) =>
  JSON.parse(JSON.stringify(parsers[parser](text), (_, value) => (value?.op ? show(value) : value)));

function refusal(parser, text) {
  try {
    parsers[parser](text);
  } catch (error) {
    if (error instanceof FormulaError) return error;
    throw error;
  }
  return null;
}

describe.each(Object.entries(readable))("%s", (parser, cases) => {
  it.each(cases)("reads %j, however it is typed", (text, meaning) => {
    expect(read(parser, text)).toEqual(meaning);
    expect(read(parser, ` “${String(text).toUpperCase().replaceAll(" ", "\u00a0 ")}” `)).toEqual(meaning);
  });

  it("gives a result or a placed error with a fix, whatever the text", () => {
    const pieces = cases.flatMap(([text]) => String(text).split(/\b/));
    const piece = fc.oneof(fc.constantFrom(...pieces), fc.constantFrom(..." ()/,.+-'İ😀"), fc.string({ maxLength: 2 }));
    const property = fc.property(fc.array(piece, { maxLength: 9 }), (parts) => {
      const text = parts.join("");
      const error = refusal(parser, text);
      return error === null || (error.offset >= 0 && error.offset <= text.length && error.fix !== "");
    });
    fc.assert(property, { seed: 1, numRuns: 1500 });
  });

  it("refuses a text past the limit", () => {
    expect(refusal(parser, "1".repeat(5001))?.message).toContain("5,000");
  });
});

it.each([
  ["parseDamage", "1d8 slashing or 1d10 slashing", 13, "Unexpected `or"],
  ["parseDamage", "1d8 slashing - 1", 13, "Unexpected `- 1`"],
  ["parseDamage", "2(1d6)", 0, "average 3.5, not 2"],
  ["parseDamage", "2(str)", 0, "Multiply with `*`"],
  ["parseHp", "100 (8d10+40)", 0, "average 84, not 100"],
  ["parseAttack", "+5 vs", 5, "ends too soon"],
  ["parseAttack", "+5 or +7", 3, "Unexpected `or +7`"],
  ["parseVersus", "dex 15", 4, "dex vs 15"],
  ["parseCritical", "3", 0, "`x3`"],
  ["parseCritical", "17-19", 0, "up to 20"],
  ["parseRange", "melee 9 m", 8, "Write a range"],
  ["parseRange", "60 ft", 0, "`melee` or `ranged`"],
  ["parseRange", "rnaged 60 ft", 0, 'Did you mean "ranged"?'],
  ["parseRange", "ranged 320/80", 7, "shorter"],
  ["parseRange", "close burst 2 within 10", 14, "starts at its user"],
  ["parseRange", "area burst 2", 12, "within 10"],
  ["parseSelector", "weakst enemy", 0, 'Did you mean "weakest"?'],
  ["parseSelector", "each enemy you can see", 11, "Unexpected `you can see`"],
  ["parseSelector", "you and one ally", 0, "two steps"],
  ["parseSelector", "0 enemies", 0, "nobody"],
  ["parseTrigger", "you are hit by fire", 12, "goes in a test"],
  ["parseTrigger", "you take damge", 4, 'Did you mean "take damage"?'],
  ["parseTrigger", "you would end your turn", 4, "Remove `would`"],
  ["parseUntil", "end of your turn", 7, "this turn or the next"],
  ["parseUntil", "end of yuor next turn", 7, 'Did you mean "your next turn"?'],
  ["parseUntil", "0 rounds", 0, "less than a round"],
  ["parseUntil", "3", 0, "`3 rounds`"],
  ["parseUsage", "recharge 7", 9, "up to 6"],
  ["parseUsage", "recharge 4-5", 9, "up to 6"],
  ["parseUsage", "3 per week", 6, "`3/day`"],
  ["parseAction", "0", 0, "`free`"],
  ["parseAction", "bonus action please", 13, "Unexpected `please`"],
])("%s refuses %j", (parser, text, offset, words) => {
  const error = refusal(parser, text);
  expect(`${error?.message} ${error?.fix}`).toContain(words);
  expect(error.offset).toBe(offset);
});

it("keeps each name's place in the whole phrase", () => {
  expect(parsers.parseVersus("dex vs 8 + wis").against).toMatchObject({ right: { ref: { start: 11 } } });
});

it("has a trigger for each of the engine's events", () => {
  const phrase = (event) => (/ of |lair/.test(event) ? event.replace("of turn", "of your turn") : `you would ${event}`);
  expect(EVENTS.map((event) => parsers.parseTrigger(phrase(event))[0].event)).toEqual(EVENTS);
});

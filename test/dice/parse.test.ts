import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { FormulaError } from "../../src/dice/errors.js";
import { show } from "../../src/dice/fold.js";
import { parseFormula, parseLeadingFormula } from "../../src/dice/parse.js";

const NAMES = new Set(["self", "hp", "level", "con", "flat", "flat-footed", "slot-3", "str"]);
const isName = (word) => NAMES.has(word);

function showName(name) {
  if (name.is === "name") return `<${name.path.join(".")}${name.by ? ` by ${name.by}` : ""}>`;
  if (name.is === "call") return `<${name.name} of ${show(name.argument, showName)}>`;
  if (name.is === "weapon") return `<${show(name.count, showName)} W>`;
  if (name.is === "same") return `<${name.left} is ${name.right}>`;
  return name.is === "count" ? `<count ${name.selector}>` : `<${name.feet} feet>`;
}
const read = (text) => show(parseFormula(text, isName), showName);

function failure(text) {
  try {
    parseFormula(text, isName);
  } catch (error) {
    if (error instanceof FormulaError) return error;
    throw error;
  }
  return null;
}

describe("notation", () => {
  test.each([
    ["+5", "5"],
    ["D20 + STR", "1d20+<str>"],
    ["d%", "1d100"],
    ["2 d6", "2d6"],
    ["(level/2)d6", "(<level>/2)d6"],
    ["ceil(level/2)d6", "(ceil(<level>/2))d6"],
    ["2d(sizeDie)", "2d(<sizedie>)"],
    ["4d6KH3 + 2d20kl + 4d6dl1 + 3d6dh1 + 4d6k3", "4d6kh3+2d20kl1+4d6dl1+3d6dh1+4d6kh3"],
    ["2d6ro<3 + 2d6ro≤2 + 1d8r=1 + d8r1", "2d6ro<=2+2d6ro<=2+1d8r=1+1d8r=1"],
    ["1d6r>4 + 1d6r>=5", "1d6r>=5+1d6r>=5"],
    ["4d6kh3min2!ro=1", "4d6ro=1!min2kh3"],
    ["d6min3 + d6bonus + dex", "1d6min3+<d6bonus>+<dex>"],
    ["1d6!=3", "1d6 != 3"],
    ["3[W] + 2w + [w] + W + (level/5)[W]", "<3 W>+<2 W>+<1 W>+<1 W>+<<level>/5 W>"],
    ["MAX(1, 2, 3) + min(4)", "max(max(1, 2), 3)+4"],
    ["blow(level + 1)", "<blow of <level>+1>"],
    ["1 + 2 * 3 - (4 - 5) / -6", "1+2*3-(4-5)/-6"],
    ["1d8\u00a0−\u202f1 × 2 ÷ 3 – 4", "1d8-1*2/3-4"],
    ["a > 1 or b ≥ 2 and not c = 3", "1 < <a> or 2 <= <b> and not <c> == 3"],
    ["(a or b) AND True", "(<a> or <b>) and 1"],
    ["order + android + notch + island", "<order>+<android>+<notch>+<island>"],
    ["target is creator and target is not self", "<target is creator> and not <target is self>"],
    ["target.Marked by You", "<target.marked by you>"],
    ["count(each Ally within 5 ft. of target) >= 1", "1 <= <count each ally within 5 ft. of target>"],
    ["30 ft + 30ft. + 5 FEET + 2 squares + 1 square", "<30 feet>+<30 feet>+<5 feet>+<10 feet>+<5 feet>"],
    ["Stärke_2 + 力 + __proto__.constructor", "<stärke_2>+<力>+<__proto__.constructor>"],
    [".5 + 1.25 + 1e3", "0.5+1.25+1000"],
  ])("%s", (text, expected) => expect(read(text)).toBe(expected));

  test.each([
    ["self.flat-footed", "<self.flat-footed>"],
    ["self.Flat-Footed-1", "<self.flat-footed>-1"],
    ["level-con", "<level>-<con>"],
    ["self.hp-1", "<self.hp>-1"],
    ["slot-3-1d4", "<slot-3>-1d4"],
    ["self.off-gaurd", "<self.off-gaurd>"],
  ])("the hyphen in %s", (text, expected) => expect(read(text)).toBe(expected));

  test("a name knows where it starts", () => expect(parseFormula("1d8 − str").right.ref.start).toBe(6));

  test.each([
    ["2d6+3 Fire and thunder", "2d6+3", "Fire and thunder"],
    ["int + 2 vs reflex", "<int>+2", "vs reflex"],
    ["2d6 radiant", "2d6", "radiant"],
    ["2 wind", "2", "wind"],
    ["5 death", "5", "death"],
    ["2[W] + str ", "<2 W>+<str>", ""],
  ])("the formula that leads %s", (text, expected, rest) => {
    const found = parseLeadingFormula(text, isName);
    expect([show(found.formula, showName), found.rest]).toEqual([expected, rest]);
  });
});

describe("mistakes", () => {
  test.each([
    [" ", 0, /empty/],
    ["1d6 +", 5, /ends too soon/],
    ["1d6 fire", 4, /`fire`/],
    ["2 * (1 + 2", 4, /never closed/],
    ["max(str", 3, /quotes/],
    ["1 + 2)", 5, /add the `\(`/],
    ["2d", 1, /Write dice as/],
    ["2 x 3", 2, /Multiply with/],
    ["1,000", 1, /without commas/],
    ["50%", 2, /fraction/],
    ["a && b", 2, /`and`/],
    ["a and or b", 6, /`or`/],
    ["1 < a < 3", 6, /chained/],
    ["floor(1, 2)", 7, /one number/],
    ["count()", 5, /something to count/],
    ["1 + 1d1!", 4, /never stops/],
    ["1d6r<=6", 0, /never stops/],
    ["1d6r<6!", 0, /never stops/],
    ["1d6ro<1", 0, /strictly less/],
    ["1d6!>4", 3, /highest face/],
    ["1d6r=1r=2", 6, /already/],
    ["1001d6", 0, /limit of 1,000/],
    ["1d1001", 0, /1,000 sides/],
    ["1d0", 0, /0 sides/],
    ["1e999", 0, /too large/],
  ])("%s", (text, offset, words) => {
    const error = failure(text);
    expect(error.offset).toBe(offset);
    expect(`${error.message} ${error.fix}`).toMatch(words);
  });

  test.each(["(", "1+", "-", "not ", "max(1,", "1d("])("a long run of %s is refused", (piece) => {
    for (const times of [700, 100_000])
      expect(failure(`${piece.repeat(times)}1`).message).toMatch(/(more|longer) than/);
  });

  test("any text is read or refused with a place and a fix", () => {
    const piece = fc.constantFrom(
      ..."1 20 d ( ) + - / , . ! < = kh r ro min W [ ] str not is by count ft İ".split(" "),
      " ",
    );
    const property = fc.property(fc.array(piece, { maxLength: 10 }), (pieces) => {
      const text = pieces.join("");
      const error = failure(text);
      return error === null || (error.offset >= 0 && error.offset <= text.length && error.fix !== "");
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });
});

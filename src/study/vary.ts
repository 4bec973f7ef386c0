import { ambiguousSign, mayReadAsAdding, splitOperator } from "../scenario/adding.js";
import { parseOverride } from "../scenario/load.js";
import { InputError, type Place, refuseAt } from "../scenario/problem.js";
import { fold } from "../scenario/shape.js";
import { holdsText } from "../scenario/yaml/misread.js";

export const MOST_POINTS = 10_000;
const MOST_DECIMALS = 9;

/** The values that one `--vary` gives a path, in order. */
export interface Axis {
  path: string;
  origin: Place;
  /** False for a list, whose order says nothing about the values between. */
  isRange: boolean;
  size: number;
  at(index: number): unknown;
}

const NUMBER = String.raw`([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*(%?)`;
const RANGE = new RegExp(String.raw`^${NUMBER}\s*\.\.(?!\.)\s*${NUMBER}(?:\s*by\s*${NUMBER})?$`, "i");
/** `1-20` would otherwise be read as a formula that comes to -19. */
const MEANT_AS_RANGE =
  /^[+-]?[\d.][\w.%+-]*\s*(\.\.|…)|^\.\.\s*\d|^[+-]?[\d.]+%?\s*(-|–|:|to)\s*[+-]?[\d.]+%?( by .*)?$/i;
const HOW = "Write a range as 1..20 or 0..1 by 0.25, and a list as a,b,c";

const decimalsOf = (number: string): number => number.split(".")[1]?.length ?? 0;

/** `PATH=1..20`, `PATH=0..1 by 0.25` or `PATH=a,b,c`. With `fine`, a range of decimals needs no step. */
export function parseVary(text: string, fine = false): Axis {
  const equals = text.indexOf("=");
  const [path, written] = [text.slice(0, Math.max(equals, 0)).trim(), text.slice(equals + 1).trim()];
  const origin = { file: `--vary ${path || text}`.trim(), line: 0, column: 0 };
  if (!path) refuseAt(origin, "This needs both a path and values", "Write PATH=VALUES, as in creatures.ogre.hp=40..80");
  if (!written) refuseAt(origin, "The range is empty", HOW);
  if (["seed", "combats"].includes(fold(splitOperator(path).path))) {
    refuseAt(origin, `"${path}" cannot be varied: every point plays the same combats`, "Use --seed or -n");
  }
  const range = RANGE.exec(written);
  // A param or a stat may be a bonus, and its values must stay numbers to be plotted.
  const signed = (range?.slice(1, 4) ?? itemsOf(written)).find((each) =>
    mayReadAsAdding(path.replace(/(params|stats)\./i, ""), each),
  );
  if (signed) throw ambiguousSign(path, range ? written.replace(/^(?![-+])/, signed[0]) : signed, origin);
  return { path, origin, ...(range ? rangeOf(range, origin, fine) : listOf(written, origin, holdsText(path))) };
}

type Values = Pick<Axis, "isRange" | "size" | "at">;

function rangeOf([written, from, unit, to, toUnit, by, byUnit]: RegExpExecArray, origin: Place, fine: boolean): Values {
  if (toUnit !== unit || (by !== undefined && byUnit !== unit)) {
    refuseAt(origin, `"${written}" mixes percentages and plain numbers`, "Give each a % sign, as in 10%..50% by 5%");
  }
  const span = Number(to) - Number(from);
  if (by !== undefined && Number(by) === 0) refuseAt(origin, "The step cannot be 0", HOW);
  if (span * Number(by ?? 1) < 0) {
    const down = `${from}${unit}..${to}${unit} by ${-Number(by ?? 1)}${unit}`;
    refuseAt(
      origin,
      `The range ${written} is empty`,
      `Write ${span < 0 && !by ? `${to}${unit}..${from}${unit}, or ` : ""}${down}`,
    );
  }
  const ends = Math.max(decimalsOf(from), decimalsOf(to));
  if (ends > 0 && by === undefined && !fine) {
    refuseAt(origin, `The range ${written} needs a step`, `Add one, in quotes, as in "${written} by 0.25${unit}"`);
  }
  // Without a step, a range of decimals is cut into at least a hundred.
  const finest = ends > 0 && span > 0 ? Math.max(ends, Math.ceil(2 - Math.log10(span) - 1e-9)) : ends;
  const decimals = by === undefined ? finest : Math.max(ends, decimalsOf(by));
  // Counting in whole steps keeps 0.1 + 0.2 at 0.3.
  const scale = 10 ** decimals;
  const [first, last, step] = [from, to, by ?? 1 / scale].map((number) => Math.round(Number(number) * scale));
  if (decimals > MOST_DECIMALS || ![first, last, step, last - first].every(Number.isSafeInteger)) {
    refuseAt(origin, `The numbers in ${written} have too many digits`, "Use at most 15, and 9 after the point");
  }
  return {
    isRange: true,
    size: Math.floor((last - first) / step) + 1,
    at: (index) => {
      const value = (first + index * step) / scale || 0;
      return unit ? `${value}%` : value;
    },
  };
}

function listOf(written: string, origin: Place, isText: boolean): Values {
  const items = itemsOf(written);
  checkPoints(items.length, origin);
  const seen = new Set<string>();
  const values = items.map((item) => {
    if (!item) refuseAt(origin, `The list "${written}" has an empty value`, "Remove the extra comma");
    if (MEANT_AS_RANGE.test(item)) refuseAt(origin, `"${written}" is not a range of numbers`, HOW);
    if (!isText && /^0\d+$/.test(item))
      refuseAt(origin, `"${item}" is not a value`, "Commas part values, so write 1,000 as 1000");
    const value = read(isText ? "name" : "value", item, origin);
    const key = JSON.stringify(value);
    if (seen.has(key)) refuseAt(origin, `The list has ${item} twice`, "Give each value once");
    seen.add(key);
    return value;
  });
  return { isRange: false, size: values.length, at: (index) => values[index] };
}

function read(key: string, item: string, place: Place): unknown {
  try {
    return parseOverride(`${key}=${item}`).value;
  } catch (error) {
    throw error instanceof InputError ? new InputError(error.problems.map((each) => ({ ...each, place }))) : error;
  }
}

/** Splits at commas, but not inside brackets or quotes: `max(1, str),{a: 1, b: 2}` is two values. */
function itemsOf(written: string): string[] {
  const items = [""];
  let depth = 0;
  for (const [token] of written.matchAll(/"(?:\\.|[^"\\])*"|(?<!\w)'[^']*'|./gs)) {
    if (/^[([{]$/.test(token)) depth++;
    if (/^[)\]}]$/.test(token)) depth--;
    if (token === "," && depth === 0) items.push("");
    else items[items.length - 1] += token;
  }
  return items.map((item) => item.trim());
}

export function checkPoints(points: number, place: Place | null): void {
  if (points <= MOST_POINTS) return;
  const [count, limit] = [points, MOST_POINTS].map((number) => number.toLocaleString("en-US"));
  const message = `This is ${count} points, and the limit is ${limit}`;
  refuseAt(place, message, 'Narrow the range or add a step, as in "1..1000 by 50"');
}

/** Of two changes to one path, only the later would count. */
export function checkDistinct(axes: Axis[], set: string[]): void {
  const key = (path: string) => fold(splitOperator(path).path.replace(/\[(\d+)\]/g, ".$1"));
  const fixed = new Set(set.map((text) => key(parseOverride(text).path)));
  axes.forEach(({ path, origin }, index) => {
    if (fixed.has(key(path))) refuseAt(origin, "This path is given to both --set and --vary", "Leave one of them out");
    if (axes.slice(0, index).some((other) => key(other.path) === key(path))) {
      refuseAt(origin, "This path is varied twice", "Give it once, with all its values");
    }
  });
}

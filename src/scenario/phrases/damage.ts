import { type IsName, Reader, type Written } from "./reader.js";

export interface DamagePart {
  amount: Written;
  /** Empty if none is written. */
  types: string[];
}

export interface ReductionPhrase {
  amount: Written;
  /** Any one of these keywords bypasses it. */
  unless: string[];
  /** So does this much enhancement; 0 for never. */
  enhancement: number;
}

/** The mean of dice as stat blocks print them; NaN for anything else. */
function plainMean(formula: Written): number {
  if (formula.op === "number") return formula.value;
  if (formula.op === "+") return plainMean(formula.left) + plainMean(formula.right);
  if (formula.op === "-") return plainMean(formula.left) - plainMean(formula.right);
  if (formula.op !== "dice" || Object.keys(formula.rules).length > 0) return Number.NaN;
  return (plainMean(formula.count) * (plainMean(formula.sides) + 1)) / 2;
}

/** A formula, or the dice of `7 (1d8 + 3)` or `2d8+6 (15 hp)`. An average that the dice contradict is not dropped silently. */
function readAmount(reader: Reader): Written {
  const start = reader.next;
  const first = reader.formula();
  if (!reader.skip("(")) return first;
  const second = reader.formula();
  reader.skip("hp");
  if (!reader.skip(")")) reader.unexpected();
  const [average, dice] = first.op === "number" ? [first, second] : [second, first];
  const mean = plainMean(dice);
  if (average.op !== "number" || Number.isNaN(mean))
    reader.fail(
      "This is not an average with its dice",
      "Write `7 (1d8 + 3)` or the dice alone. Multiply with `*`.",
      start,
    );
  // Books round down, and never print less than 1.
  if (Math.abs(average.value - mean) > 1 && !(average.value === 1 && mean < 1))
    reader.fail(`These dice average ${mean}, not ${average.value}`, "Write only the dice, or only the number.", start);
  return dice;
}

function readTypes(reader: Reader): string[] {
  const types: string[] = [];
  const type = () => (reader.sees(/d[\d%(]/y) ? null : reader.name("and|or|plus|damage"));
  const another = () => (reader.skip(",|and|, and") ? type() : null);
  reader.skip("points of");
  for (let found = type(); found !== null; found = reader.attempt(another)) types.push(found);
  reader.skip("damage");
  return types;
}

/** `2d6+3 fire`, `25 fire and thunder`, `7 (1d8 + 3) slashing damage plus 2d6 fire`. */
export function parseDamage(text: string | number, isName?: IsName): DamagePart[] {
  const help = "Write the amount and then any type, as in `2d6+3 fire` or `1d8+3 slashing plus 2d6 fire`.";
  const reader = new Reader(text, "damage", help, isName);
  const parts: DamagePart[] = [];
  do parts.push({ amount: readAmount(reader), types: readTypes(reader) });
  while (reader.skip("plus|+|and|, plus|, and"));
  return reader.end(parts);
}

/** `58`, `2d8+6`, `84 (8d10+40)`. */
export function parseHp(text: string | number, isName?: IsName): Written {
  const reader = new Reader(text, "number of hit points", "Write `58`, `2d8+6` or `84 (8d10+40)`.", isName);
  const amount = readAmount(reader);
  reader.skip("hp|hit points");
  return reader.end(amount);
}

/**
 * `5`, `5/-`, `10/silver or magic`, `20/+1`.
 * `10/silver and good` is two reductions: only the best counts, so a blow must get past both.
 */
export function parseReduction(text: string | number, isName?: IsName): ReductionPhrase[] {
  const reader = new Reader(text, "reduction", "Write `5`, `10/silver`, `10/silver or magic` or `20/+1`.", isName);
  reader.skip("dr");
  const amount = reader.formula(reader.find(/\/(?! *[\d(])[^/]*$/y));
  if (!reader.skip("/") || reader.skip("-|--|none")) return reader.end([{ amount, unless: [], enhancement: 0 }]);
  const needs = [bypass(reader)];
  while (reader.skip("and")) needs.push(bypass(reader));
  return reader.end(needs.map((need) => ({ amount, ...need })));
}

function bypass(reader: Reader): Omit<ReductionPhrase, "amount"> {
  const unless: string[] = [];
  const bonuses: number[] = [];
  do {
    if (reader.skip("+")) bonuses.push(reader.need(reader.whole() || null));
    else unless.push(reader.need(reader.name("and|or")));
  } while (reader.skip("or|,|, or"));
  // Any enhancement makes a weapon magic.
  if (unless.includes("magic")) bonuses.push(1);
  return { unless, enhancement: bonuses.length > 0 ? Math.min(...bonuses) : 0 };
}

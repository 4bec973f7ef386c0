// A 4e power's range.
import type { Data } from "../../block.js";
import { type Clause, clause } from "../clause.js";
import type { Draft } from "../draft.js";
import { isArea, stepsIn } from "../steps.js";

export const MELEE = "melee 1";
/** Earshot and eyesight, as a burst that holds any fight. */
const WHOLE_FIELD = 20;
/** `(Level 11: 5; Level 21: 8)` or `(5 at 11th level, 8 at 21st level)`. */
const GROWTH = "(?: \\(((?:(?:level \\d+: \\d+|\\d+ at (?:\\d+(?:st|th) level|level \\d+))(?:[;,] )?)+)\\))?";

export const isFresh = ({ current }: Draft) => !current.attack && stepsIn(current, "effect").length === 0;

/** The formula of a number that changes from this level on. */
export function grown(formula: string, level: string, to: number): string {
  const [base = "0", ...rises] = formula.match(/^\d+|-?\d+(?= \*)/g) ?? [];
  return `${formula} + ${to - rises.reduce((sum, rise) => sum + Number(rise), Number(base))} * (level >= ${level})`;
}

function sizeOf(size: string, growth: string): string {
  return (growth.match(/[^;,]+/g) ?? []).reduce((formula, step) => {
    const [first = "", second = ""] = step.match(/\d+/g) ?? [];
    return step.includes(":") ? grown(formula, first, Number(second)) : grown(formula, second, Number(first));
  }, size);
}

/** How far away a power's farthest target can be. */
export const farthest = ({ range }: Data): number =>
  (
    String(range)
      .replace(/\d+\/| \* \(level >= \d+\)/g, "")
      .match(/\d+/g) ?? ["1"]
  ).reduce((sum, each) => sum + Number(each), 0);

/** A secondary attack with no range reaches whomever the first did, but is no second area and provokes nothing. */
export function reachAsFar({ power: own, powers, notes }: Draft): void {
  const power = notes.striker ?? own;
  if (!power.range || !power.attack) return;
  const range = isArea(power) ? `ranged ${farthest(power)}` : String(power.range);
  for (const other of Object.values(powers))
    if (other.attack && !other.range)
      Object.assign(other, { range }, range.startsWith("ranged") && { provokes: false });
}

function range(pattern: string, write: (groups: string[]) => string): Clause {
  return clause(pattern, (groups, draft) => isFresh(draft) && Object.assign(draft.current, { range: write(groups) }));
}

export const rangeClauses: Clause[] = [
  range("(?:melee|reach):? (\\d+)(?! or)", ([reach]) => `melee ${reach}`),
  // With no range, a power takes that of its user's main weapon.
  clause("melee or ranged weapon|ranged or melee weapon", (_, draft) => {
    draft.current.keywords = [...new Set([draft.current.keywords ?? [], "weapon"].flat())];
    return isFresh(draft);
  }),
  range("(melee|ranged) weapon", ([kind]) => `${kind} weapon`),
  range("melee(?: touch)?(?=$|[,;]| \\()", () => "melee"),
  range(`ranged?:? (\\d+(?:/\\d+)?)${GROWTH}`, ([reach, growth]) => `ranged ${sizeOf(reach, growth)}`),
  range(
    `close (burst|blast|arc) (\\d+)${GROWTH}`,
    ([shape, size, growth]) => `close ${shape === "burst" ? shape : "blast"} ${sizeOf(size, growth)}`,
  ),
  range("near (\\d+)$", ([size]) => `close burst ${size}`),
  range("(?:near|close)(?: burst)? (?:earshot|eyesight)", () => `close burst ${WHOLE_FIELD}`),
  range(
    "(?:area )?(burst|wall|arc) (\\d+),? \\(?(?:within(?: range)?|range) (\\d+)(?: squares)?(?: of you)?\\)?",
    ([shape, size, far]) => `${shape === "arc" ? "cube" : shape} ${size} within ${far}`,
  ),
  range("ranged (?:eye)?sight", () => "ranged sight"),
  range("personal|self$", () => "personal"),
];

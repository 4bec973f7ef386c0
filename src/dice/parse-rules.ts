import type { DiceRules } from "./formula.js";
import { MAX_SIDES } from "./rules.js";
import { type Scanner, token } from "./scanner.js";

const SELECT = token(String.raw`(k[hl]?|d[hl])(\d+|(?=min\d)|(?!\p{L}))`);
const REROLL = token(String.raw`(ro?)(?: *(<=|>=|==|[<>=≤≥]) *)?(\d+)`);
const EXPLODE = token("!(?!=)");
const EXPLODE_ON = token(String.raw`[<>≤≥!\d]`);
const FLOOR = token(String.raw`min(\d+)`);

/** The start of any rule, which tells the die `d6min2` from the name `d6bonus`. */
export const ANY_RULE = [SELECT, REROLL, FLOOR].map((pattern) => pattern.source).join("|");

function faces(comparison: string | undefined, face: number): { low: number; high: number } {
  if (comparison === "<") return { low: 1, high: face - 1 };
  if (comparison === "<=" || comparison === "≤") return { low: 1, high: face };
  if (comparison === ">") return { low: face + 1, high: MAX_SIDES };
  if (comparison === ">=" || comparison === "≥") return { low: face, high: MAX_SIDES };
  return { low: face, high: face };
}

function nextRule(scanner: Scanner): DiceRules | null {
  const start = scanner.at;
  const small = (digits: string): number =>
    Number(digits) <= MAX_SIDES
      ? Number(digits)
      : scanner.fail(`${digits} is past the limit of 1,000 for dice`, "Use a smaller number.", start);
  const select = scanner.attached(SELECT);
  if (select) {
    const letters = select[1].toLowerCase();
    return { select: { keep: letters[0] === "k", highest: letters[1] !== "l", count: small(select[2] || "1") } };
  }
  const reroll = scanner.attached(REROLL);
  if (reroll) return { reroll: { once: reroll[1].length === 2, ...faces(reroll[2], small(reroll[3])) } };
  const floor = scanner.attached(FLOOR);
  if (floor) return { floor: small(floor[1]) };
  if (!scanner.attached(EXPLODE)) return null;
  if (scanner.attached(EXPLODE_ON))
    scanner.fail("A die explodes only on its highest face", "Write a single `!`, as in `1d6!`.", start);
  return { explode: true };
}

/** Reads what follows a die's sides: `kh3`, `ro<=2`, `!`, `min3`, in any order. */
export function parseRules(scanner: Scanner): DiceRules {
  const rules: DiceRules = {};
  for (;;) {
    const start = scanner.at;
    const rule = nextRule(scanner);
    if (rule === null) return rules;
    if (Object.keys(rule)[0] in rules)
      scanner.fail(
        `These dice already have a rule like \`${scanner.text.slice(start, scanner.at)}\``,
        "Give each kind of rule once. To reroll several faces, write a range such as `r<=2`.",
        start,
      );
    Object.assign(rules, rule);
  }
}

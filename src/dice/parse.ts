import { type Binary, constant, type Formula, type Name, roundDown } from "./formula.js";
import { ANY_RULE, parseRules } from "./parse-rules.js";
import { checkCount, checkDie, MAX_SIDES, rerolledFaces } from "./rules.js";
import { keyword, LETTER, Scanner, token } from "./scanner.js";

type Parsed = Formula<Name>;
type IsName = (word: string) => boolean;

const MAX_LENGTH = 5000;
const MAX_TERMS = 300;
const MAX_NESTING = 50;
const FEET_PER_SQUARE = 5;

const [OR, AND, NOT, IS, BY] = ["or", "and", "not", "is", "by"].map(keyword);
const [OPEN, CLOSE, COMMA, SIGN, TIMES] = ["[(]", "[)]", ",", "[+-]", "[*/]"].map(token);
const JOINING_WORD = keyword("(?:and|or|not|is|by)(?!-)");
const COMPARISON = token("<=|>=|==|!=|[<>=≤≥≠]");
const NUMBER = token(String.raw`(?:\d+(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?`);
const UNIT = token(String.raw`(?:(ft|feet|foot)|squares?|sq)(?!${LETTER})\.?`);
const LONE_D = token(String.raw`d(?=[%(]|\d+(?:(?!${LETTER})|${ANY_RULE}))`);
const ATTACHED_D = token(String.raw`d(?=[%(\d])`);
const SIDES = token(String.raw`\d+|%`);
const BRACKETED_W = token(String.raw`\[ *w *\]`);
const BARE_W = keyword("w");
const WORD_START = token(String.raw`[\p{L}_]`);
const WORD = token(`${LETTER}+(?:[-'’]${LETTER}+)*`);
const DOT = token(String.raw`\.(?=${LETTER})`);
const ANYTHING = token(`${LETTER}+|.`);

const HINTS: [RegExp, string][] = [
  [token("[&|!]"), "Join tests with the words `and`, `or` and `not`."],
  [token("%"), "Write a share as a fraction, such as `0.5` or `1/2`."],
  [token(","), "Write numbers without commas, as in `1000` or `1.5`."],
  [token("[)]"), "Remove it, or add the `(` that it closes."],
  [token(String.raw`x(?!\p{L})|[(]`), "Multiply with `*`."],
  [token(String.raw`d(?!\p{L})`), "Write dice as `2d6`, `(level/2)d6` or `2d(sizeDie)`."],
];

const leaf = (ref: Name): Parsed => ({ op: "ref", ref });

/** Recursive descent, from the loosest operator to the tightest. Nothing is folded, so every name is still there to check. */
class Parser extends Scanner {
  private terms = 0;
  private nesting = 0;

  constructor(
    text: string,
    private readonly isName?: IsName,
  ) {
    super(text);
  }

  formula(): Parsed {
    if (++this.nesting > MAX_NESTING)
      this.fail(`This formula is nested more than ${MAX_NESTING} deep`, "Use fewer parentheses.");
    const formula = this.chain(OR, () => this.chain(AND, () => this.negation()));
    this.nesting--;
    return formula;
  }

  unexpected(fix: string): never {
    const start = this.next;
    const hint = HINTS.find(([pattern]) => this.sees(pattern))?.[1];
    const found = this.take(ANYTHING);
    this.fail(found ? `Unexpected \`${found[0]}\` in this formula` : "This formula ends too soon", hint ?? fix, start);
  }

  private chain(operator: RegExp, operand: () => Parsed): Parsed {
    let left = operand();
    for (let match = this.take(operator); match; match = this.take(operator))
      left = { op: match[0].toLowerCase() as Binary, left, right: operand() };
    return left;
  }

  private countTerm(): void {
    if (++this.terms > MAX_TERMS) this.fail(`This formula has more than ${MAX_TERMS} terms`, "Shorten it.");
  }

  private negation(): Parsed {
    if (!this.take(NOT)) return this.comparison();
    this.countTerm();
    return { op: "not", of: this.negation() };
  }

  private comparison(): Parsed {
    const left = this.sum();
    const sign = this.take(COMPARISON)?.[0];
    if (sign === undefined) return left;
    const right = this.sum();
    if (this.sees(COMPARISON))
      this.fail("Comparisons cannot be chained", "Join two of them with `and`, as in `1 < round and round < 4`.");
    if (sign === "<") return { op: "<", left, right };
    if (sign === ">") return { op: "<", left: right, right: left };
    if (sign === "<=" || sign === "≤") return { op: "<=", left, right };
    if (sign === ">=" || sign === "≥") return { op: "<=", left: right, right: left };
    return { op: sign[0] === "=" ? "==" : "!=", left, right };
  }

  private sum(): Parsed {
    return this.chain(SIGN, () => this.chain(TIMES, () => this.signed()));
  }

  private signed(): Parsed {
    this.countTerm();
    const sign = this.take(SIGN)?.[0];
    if (sign === undefined) return this.term();
    const of = this.signed();
    if (sign === "+") return of;
    return of.op === "number" ? constant(0 - of.value) : { op: "negate", of };
  }

  private term(): Parsed {
    const start = this.next;
    if (this.take(LONE_D)) return this.dice(constant(1), start);
    if (this.take(BRACKETED_W)) return leaf({ is: "weapon", count: constant(1), start });
    if (this.take(OPEN)) return this.counted(this.enclosed(), start);
    const digits = this.take(NUMBER);
    if (digits) {
      const value = Number(digits[0]);
      if (value > Number.MAX_SAFE_INTEGER) this.fail("This number is too large", "Use a smaller one.", start);
      const unit = this.take(UNIT);
      if (unit) return leaf({ is: "distance", feet: unit[1] ? value : value * FEET_PER_SQUARE, start });
      return this.counted(constant(value), start);
    }
    if (this.sees(WORD_START) && !this.sees(JOINING_WORD)) return this.named(start);
    return this.unexpected("Write a number, dice such as `2d6`, or a name here.");
  }

  /** What stands between the `(` just taken and its `)`. */
  private enclosed(): Parsed {
    const open = this.at - 1;
    const formula = this.formula();
    this.close(open);
    return formula;
  }

  private close(open: number): void {
    if (this.take(CLOSE)) return;
    if (this.next === this.text.length) this.unclosed(open);
    this.unexpected("Put an operator such as `+` before it, or close the parenthesis.");
  }

  private unclosed(open: number): never {
    this.fail("This `(` is never closed", "Add a `)`. Inside `{ }`, put quotes around a formula with a comma.", open);
  }

  /** A number, which may turn out to be a number of dice. */
  private counted(count: Parsed, start: number): Parsed {
    if (this.attached(ATTACHED_D) || this.take(LONE_D)) return this.dice(count, start);
    if (this.take(BRACKETED_W) || this.take(BARE_W)) return leaf({ is: "weapon", count, start });
    return count;
  }

  private dice(count: Parsed, start: number): Parsed {
    const written = this.attached(SIDES)?.[0];
    if (written === undefined) this.attached(OPEN);
    const sides = written === undefined ? this.enclosed() : constant(written === "%" ? 100 : Number(written));
    const rules = parseRules(this);
    if (count.op === "number") checkCount(roundDown(count.value), start);
    const faces = sides.op === "number" ? roundDown(sides.value) : MAX_SIDES;
    if (sides.op === "number") checkDie(faces, rules, start);
    if (rules.reroll && rerolledFaces(faces, rules) === 0)
      this.fail(
        "No face of this die would be rerolled",
        "Name faces that it has. `<` is strictly less; `<=` is not.",
        start,
      );
    return { op: "dice", count, sides, rules };
  }

  private named(start: number): Parsed {
    const path = this.path();
    if (path.length === 1) {
      const [word] = path;
      if (this.take(OPEN)) return this.call(word, start);
      if (word === "true" || word === "false") return constant(word === "true" ? 1 : 0);
      if (word === "w" && !this.isName?.(word)) return leaf({ is: "weapon", count: constant(1), start });
    }
    if (this.take(BY)) return leaf({ is: "name", path, by: this.word(), start });
    if (!this.take(IS)) return leaf({ is: "name", path, start });
    const negated = this.take(NOT);
    const same = leaf({ is: "same", left: path, right: this.path(), start });
    return negated ? { op: "not", of: same } : same;
  }

  private path(): string[] {
    const path = [this.word()];
    while (this.attached(DOT)) path.push(this.word());
    return path;
  }

  /** A hyphen is part of the longest name that is known, and otherwise a minus. */
  private word(): string {
    const match =
      this.take(WORD) ?? this.unexpected("Write a name here, as in `target is creator` or `marked by you`.");
    const parts = match[0].split("-");
    const first = (count: number) => parts.slice(0, count).join("-");
    const { isName } = this;
    let count = parts.length;
    if (isName) while (count > 0 && !isName(first(count).toLowerCase().normalize())) count--;
    else count = parts.findIndex((part, index) => index > 0 && /^d?\d/i.test(part));
    const word = count > 0 ? first(count) : match[0];
    this.at = match.index + word.length;
    return word.toLowerCase().normalize();
  }

  private call(name: string, start: number): Parsed {
    const open = this.at - 1;
    if (name === "count") return leaf({ is: "count", selector: this.selector(open), start });
    let argument = this.formula();
    while (this.take(COMMA)) {
      if (name !== "min" && name !== "max")
        this.fail(`\`${name}\` takes one number`, "Remove the comma and what follows it.", this.at - 1);
      argument = { op: name, left: argument, right: this.formula() };
    }
    this.close(open);
    if (name === "min" || name === "max") return this.counted(argument, start);
    if (name === "floor" || name === "ceil") return this.counted({ op: name, of: argument }, start);
    return this.counted(leaf({ is: "call", name, argument, start }), start);
  }

  private selector(open: number): string {
    for (let depth = 1; depth > 0; this.at++) {
      if (this.at === this.text.length) this.unclosed(open);
      if (this.text[this.at] === "(") depth++;
      if (this.text[this.at] === ")") depth--;
    }
    const selector = this.text.slice(open + 1, this.at - 1).trim();
    if (selector === "") this.fail("`count` needs something to count", "Write, say, `count(each enemy)`.", open);
    return selector.toLowerCase();
  }
}

function begin(text: string, isName?: IsName): Parser {
  const parser = new Parser(text.slice(0, MAX_LENGTH), isName);
  if (text.length > MAX_LENGTH) parser.fail("This formula is longer than 5,000 characters", "Shorten it.", 0);
  if (parser.next === text.length) parser.fail("This formula is empty", "Write a number, or dice such as `2d6+3`.", 0);
  return parser;
}

/** Reads a formula or a test. `isName` is asked about lower-case words, to tell `flat-footed` from `level-con`. */
export function parseFormula(text: string, isName?: IsName): Formula<Name> {
  const parser = begin(text, isName);
  const formula = parser.formula();
  if (parser.next < text.length) parser.unexpected("Put an operator such as `+` before it, or remove it.");
  return formula;
}

/** Reads as much as is a formula. `rest` is the end of the text as it was written, from its first word on. */
export function parseLeadingFormula(text: string, isName?: IsName): { formula: Formula<Name>; rest: string } {
  const parser = begin(text, isName);
  const formula = parser.formula();
  return { formula, rest: text.slice(parser.next).trimEnd() };
}

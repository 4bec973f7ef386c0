import { Composer, type CST, isScalar, Lexer, LineCounter, Parser, type YAMLError } from "yaml";
import { MAX_FILE_BYTES, MAX_FILE_ITEMS, MAX_NESTING } from "../limits.js";
import { InputError, type Place, type Problem } from "../problem.js";
import { type Node, tooDeep } from "../tree.js";
import { Converter } from "./convert.js";
import { explainSyntax, type Fault, HIDDEN_CAUSES, MISREADINGS, TAB_INDENT } from "./syntax.js";

/** After this many, the rest are mostly echoes of the first. */
const MOST_SYNTAX_ERRORS = 10;

/** Counting these is far quicker than parsing what they begin. */
const MARK = /[\n,[\]{}"'&*!]|- /;

function refuse(place: Place, message: string, fix: string): never {
  throw new InputError([{ place, message, fix }]);
}

/** The text without a byte order mark, with plain line ends and one form of each accent, if it is within the limits. */
function checkedText(written: string, file: string): string {
  const tooLarge = (cause: string) =>
    refuse(
      { file, line: 0, column: 0 },
      `This file ${cause}, which is the limit`,
      'Check that it is the right file, or split it up with "include"',
    );
  if (written.length > MAX_FILE_BYTES || new TextEncoder().encode(written).length > MAX_FILE_BYTES)
    tooLarge(`is larger than ${MAX_FILE_BYTES / 1e6} MB`);
  const text = written
    .replace(/^\uFEFF/, "")
    .replace(/\r\n?/g, "\n")
    .normalize();
  if (text.split(MARK, MAX_FILE_ITEMS + 1).length > MAX_FILE_ITEMS)
    tooLarge(`has more than ${MAX_FILE_ITEMS.toLocaleString("en")} lines and punctuation marks`);
  return text;
}

function syntaxProblems(errors: YAMLError[], text: string, placeAt: (offset: number) => Place): Problem[] {
  const firstOnLine = new Map<number, YAMLError>();
  for (const error of errors.sort((a, b) => a.pos[0] - b.pos[0])) {
    const { line } = placeAt(error.pos[0]);
    if (!firstOnLine.has(line) && firstOnLine.size < MOST_SYNTAX_ERRORS) firstOnLine.set(line, error);
  }
  const lines = text.split("\n");
  return [...firstOnLine].map(([line, error]) => ({
    place: placeAt(error.pos[0]),
    ...explainSyntax(error, lines[line - 1]),
  }));
}

/**
 * Reads YAML or JSON. Faults that leave the rest readable are added to `problems`, so that they are reported together
 * with what validation finds; the others are thrown.
 */
export function parseYaml(written: string, file: string, problems: Problem[]): Node {
  const text = checkedText(written, file);
  refuseFaults(MISREADINGS, text, file);

  const lines = new LineCounter();
  const placeAt = (offset: number): Place => {
    const { line, col } = lines.linePos(offset);
    return { file, line, column: col };
  };
  const composer = new Composer({ schema: "core", resolveKnownTags: false, merge: false, uniqueKeys: false });
  const documents = [...composer.compose(tokens(text, lines, placeAt), true, text.length)];

  const errors = documents.flatMap((document) => [...document.errors, ...document.warnings]);
  if (errors.length > 0) {
    refuseFaults(/^\s*\{/.test(text) ? HIDDEN_CAUSES : [...HIDDEN_CAUSES, TAB_INDENT], text, file);
    throw new InputError(syntaxProblems(errors, text, placeAt));
  }

  const [first, second] = documents.filter(({ contents }) => contents && !(isScalar(contents) && !contents.source));
  if (!first?.contents)
    refuse({ file, line: 1, column: 1 }, "This file is empty", '"critlab init" writes a scenario to start from');
  if (second)
    refuse(
      placeAt(second.range[0]),
      "A second YAML document starts here, and a file holds only one",
      'Remove the "---" line, or move what follows it to a file of its own',
    );
  return new Converter(text, placeAt, problems).read(first.contents, first.contents, 0);
}

function refuseFaults(faults: Fault[], text: string, file: string): void {
  for (const { pattern, ...advice } of faults) {
    const offset = text.search(pattern);
    if (offset < 0) continue;
    const column = offset - text.slice(0, offset).lastIndexOf("\n");
    throw new InputError([{ place: { file, line: text.slice(0, offset).split("\n").length, column }, ...advice }]);
  }
}

/** Watches the depth while parsing, so that endless nesting is refused before it is built. */
function* tokens(text: string, lines: LineCounter, placeAt: (offset: number) => Place): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    yield* parser.next(lexeme);
    // The stack also holds the document and the value being read.
    if (parser.stack.length > MAX_NESTING + 2) throw new InputError([tooDeep(placeAt(parser.offset))]);
  }
  yield* parser.end();
}

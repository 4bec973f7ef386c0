import type { YAMLError } from "yaml";
import type { Problem } from "../problem.js";

export type Advice = Omit<Problem, "place">;

export function missingSpace(written: string): Advice {
  return {
    message: `"${written}" has no space after its colon, so YAML reads it as one word`,
    fix: `Write "${written.replace(":", ": ")}"`,
  };
}

/** A key and its value run together, such as `attack:+5`. */
export const RUN_TOGETHER = /^\p{L}[\p{L}\p{M}\d _-]*:[^\s:]/u;

export type Fault = Advice & { pattern: RegExp };

/** Faults that YAML would accept, and then read as something that was not meant. */
export const MISREADINGS: Fault[] = [
  {
    pattern: /[\0\uFFFD]/,
    message: "This file is not saved as UTF-8 text",
    fix: 'Save it again as plain text, with the encoding "UTF-8"',
  },
  {
    pattern: /(?:^ *|^[ -]*[\w-]+:)[\u00A0\u2000-\u200B\u202F\u3000]/m,
    message: "This line is laid out with non-breaking spaces, as happens in text copied from a web page",
    fix: "Replace them with ordinary spaces throughout the file",
  },
  {
    pattern: /^[ -]*map: *(?:(?:>-?|-) *)?(?:\n +(?=[a-z]*[#.~])[#.~a-z]{2,} *$){2}/im,
    message: 'This map is drawn without "|", so YAML joins its rows and takes its walls for comments',
    fix: 'Write "map: |" and keep the rows indented below it',
  },
];

/** Taken for a minus, it would turn a list of damage into one negative sum. */
export const BULLET: Fault = {
  pattern: /^ *[–—−•] /m,
  message: "This line starts with a long dash or a bullet, which YAML does not take for an item of a list",
  fix: 'Start it with a plain hyphen, "-"',
};

/** Faults that YAML stumbles over only some lines later, looked for once it has. */
export const HIDDEN_CAUSES: Fault[] = [
  {
    pattern: /^```/m,
    message: "This line is the edge of a Markdown code block, and no part of the scenario",
    fix: "Delete it, and the one at the other end",
  },
  { pattern: /^[ \t]*\/[/*]/m, message: "A comment cannot start with a slash", fix: 'Start it with "#"' },
  BULLET,
];

/** JSON may be indented with tabs, and YAML may not. */
export const TAB_INDENT: Fault = {
  pattern: /^ *\t[ \t]*[^\s#]/m,
  message: "This line is indented with a tab, which YAML does not allow",
  fix: "Indent with spaces throughout the file",
};

const QUOTE_IT = "Put the whole value in double quotes";

const LINE_UP = "Start keys that belong together in the same column";

const BY_CODE: Partial<Record<YAMLError["code"], Advice>> = {
  TAG_RESOLVE_FAILED: {
    message: 'YAML gives "!" at the start of a value a meaning of its own',
    fix: 'In a test write "not"; otherwise put the whole value in double quotes',
  },
  BAD_SCALAR_START: { message: "YAML does not allow a value to start with this character", fix: QUOTE_IT },
  BLOCK_AS_IMPLICIT_KEY: {
    message: "The line after this one is indented further, though this one already has its value",
    fix: LINE_UP,
  },
  BLOCK_IN_FLOW: {
    message: "Two keys inside { } have no comma between them",
    fix: "Add one, as in {attack: +4, hit: 1d6}",
  },
  BAD_INDENT: { message: "This line does not line up with the ones around it", fix: LINE_UP },
};

/** What a YAML error means to someone who does not know YAML, judged by the line that it is on. */
export function explainSyntax({ code, message }: YAMLError, line: string): Advice {
  const content = line.replace(/^[\s-]+/, "").trimEnd();
  if (/\[w\]/i.test(line))
    return {
      message: 'YAML takes the square brackets of "[W]" for a list here',
      fix: 'Leave them out, as in 2W, or put the whole value in quotes, as in "2[W] + str"',
    };
  if (RUN_TOGETHER.test(content)) return missingSpace(content);
  if (/end with a [\]}]/.test(message))
    return {
      message: "A bracket that was opened before this point is never closed",
      fix: `Add the missing "${message.at(-1)}"`,
    };
  if (/Missing closing .quote/.test(message))
    return { message: "A quotation mark is never closed", fix: "Add the closing one" };
  if (code === "BLOCK_AS_IMPLICIT_KEY" && /: .*: /.test(content))
    return {
      message: "This line has a second colon, which YAML takes for another key",
      fix: `${QUOTE_IT}, or put { } around it if it is a set of keys`,
    };
  if (BY_CODE[code]) return BY_CODE[code];
  if (/^Implicit (map )?keys/.test(message))
    return {
      message: 'This line is not of the form "key: value"',
      fix: 'Add the colon and a space after the key, or start the line with "#" if it is a comment',
    };
  return {
    message: `This is not valid YAML (${message})`,
    fix: "Check the indentation, commas, brackets and quotes here",
  };
}

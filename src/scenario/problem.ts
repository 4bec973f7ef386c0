import { distance } from "fastest-levenshtein";
import { MAX_PROBLEMS } from "./limits.js";

/** The keys and list indexes that lead to a value in a scenario. */
export type KeyPath = (string | number)[];

/** Lines and columns count from 1. Line 0 means the whole of `file`, which may also be an option such as `--set`. */
export interface Place {
  file: string;
  line: number;
  column: number;
}

export interface Problem {
  place: Place | null;
  message: string;
  fix?: string;
}

const MOST_CHOICES_LISTED = 24;

/** A file's text must not move a terminal's cursor, change its colours or reverse the line. */
export function harmless(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Bidi_Control}\u2028\u2029]/gu,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

export function formatPlace({ file, line, column }: Place): string {
  return line > 0 ? `${file}:${line}:${column}` : file;
}

function sentence(text: string): string {
  return /[.?!]$/.test(text) ? text : `${text}.`;
}

export function formatProblem({ place, message, fix }: Problem): string {
  const where = place ? `${formatPlace(place)}: ` : "";
  return harmless(`${where}${sentence(message)}${fix ? ` ${sentence(fix)}` : ""}`);
}

function byPlace({ place: a }: Problem, { place: b }: Problem): number {
  if (!a || !b) return Number(!a) - Number(!b);
  if (a.file !== b.file) return a.file < b.file ? -1 : 1;
  return a.line - b.line || a.column - b.column;
}

const MORE_PROBLEMS: Problem = { place: null, message: "There may be more mistakes", fix: "Put these right first" };

/** Something that the user can put right. The message lists the problems, one to a line. */
export class InputError extends Error {
  override readonly name = "InputError";
  readonly problems: Problem[];

  constructor(problems: Problem[]) {
    const lines = new Map([...problems].sort(byPlace).map((problem) => [formatProblem(problem), problem]));
    const listed = [...lines.values()].slice(0, MAX_PROBLEMS);
    if (lines.size > MAX_PROBLEMS) listed.push(MORE_PROBLEMS);
    super(listed.map(formatProblem).join("\n"));
    this.problems = listed;
  }
}

/** Gives up on a file that is wrong throughout. */
export function stopIfTooMany(problems: Problem[]): void {
  // Some are the same mistake, met again.
  if (problems.length > 10 * MAX_PROBLEMS) throw new InputError([...problems, MORE_PROBLEMS]);
}

/** Throws for one problem. `where` may be just the name of a file or an option. */
export function refuseAt(where: Place | string | null, message: string, fix?: string): never {
  const place = typeof where === "string" ? { file: where, line: 0, column: 0 } : where;
  throw new InputError([{ place, message, ...(fix !== undefined && { fix }) }]);
}

/** The known word that `word` is most likely a slip for, if any is near enough. */
export function nearest(word: string, known: Iterable<string>): string | undefined {
  const typed = word.toLowerCase();
  const letters = (text: string) => [...text].sort().join("");
  let best: string | undefined;
  let least = Math.max(1, Math.floor(typed.length / 3)) + 1;
  for (const choice of known) {
    const lower = choice.toLowerCase();
    if (Math.abs(lower.length - typed.length) >= least) continue;
    const edits = distance(typed, lower);
    // Two swapped letters are one slip of the fingers, though two edits.
    const slips = edits === 2 && letters(typed) === letters(lower) ? 1 : edits;
    if (slips < least) [best, least] = [choice, slips];
  }
  return best;
}

/** Runs `work`, adding any bad input that stops it to `problems`, so that all of it can be reported at once. */
export function collecting<T>(problems: Problem[], work: () => T): T | undefined {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    for (const problem of error.problems) problems.push(problem);
    return undefined;
  }
}

/** A fix for an unknown word: the nearest known one, or else the choices. */
export function didYouMean(word: string, known: Iterable<string>): string {
  const choices = [...new Set(known)];
  const best = nearest(word, choices);
  if (best !== undefined) return `Did you mean "${best}"?`;
  if (choices.length === 0) return "There are none to choose from: define it first.";
  const more = choices.length - MOST_CHOICES_LISTED;
  const listed = choices.slice(0, MOST_CHOICES_LISTED).join(", ");
  return `The choices are: ${listed}${more > 0 ? ` and ${more} more` : ""}.`;
}

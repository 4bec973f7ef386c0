// A FIGURE as users write it: a path into the result.
import { layoutOf } from "../engine/counts/columns.js";
import type { Layout } from "../engine/counts/layout.js";
import { type Program, partyOf } from "../engine/program.js";
import { didYouMean, InputError, type Place } from "../scenario/problem.js";
import { pathKey } from "../stats/difference.js";
import { figureIn, pathsIn } from "../stats/figures.js";
import type { Difference, Figure, Kind, Result } from "../stats/result.js";

const loosely = (text: string) => text.trim().toLowerCase().replace(/\s+/g, "-");

const isLayout = (source: object): source is Layout => "figures" in source;

const MOST_SUGGESTED = 3;

/** Whether `typed` is the path with some keys before its last left out, as `heroes.win` is. */
function isShortFor(typed: string, path: string[]): boolean {
  const words = typed.split(".");
  const keys = path.map(loosely);
  return words.at(-1) === keys.at(-1) && words.every((word) => keys.includes(word));
}

/** The keys that `text` stands for. Letter case is free, and a name may hold dots. */
export function figurePath(text: string, source: Layout | Result | Difference, place: Place | null = null): string[] {
  const paths = isLayout(source) ? source.figures.map(({ path }) => path) : pathsIn(source);
  const typed = loosely(text);
  const found =
    paths.find((path) => path.join(".") === text) ?? paths.find((path) => loosely(path.join(".")) === typed);
  if (found) return found;

  const refuse = (message: string, fix: string) => new InputError([{ place, message, fix }]);
  // A day's start, plays and rests repeat its figures, and are suggested only to one who names them.
  const isAside = ([top, , part]: string[]) =>
    [top, top === "encounters" ? part : ""].some((key) => /^(start|plays|rest)$/.test(key) && !typed.includes(key));
  const meant = paths.filter((path) => isShortFor(typed, path) && !isAside(path)).map((path) => `"${path.join(".")}"`);
  if (meant.length > 0 && meant.length <= MOST_SUGGESTED)
    throw refuse(`There is no figure "${text}"`, `Did you mean ${meant.join(" or ")}?`);

  const depthOf = (path: string[]) =>
    path.findLastIndex((_, i) => `${typed}.`.startsWith(`${loosely(path.slice(0, i + 1).join("."))}.`)) + 1;
  const depth = paths.reduce((deepest, path) => Math.max(deepest, depthOf(path)), 0);
  const nearest = paths.filter((path) => depthOf(path) === depth);
  const known = nearest[0].slice(0, depth).join(".");
  const word = text.trim().split(".")[depth === 0 ? 0 : known.split(".").length];
  const choices = [...new Set(nearest.flatMap((path) => path.slice(depth, depth + 1)))];
  if (choices.length === 0) throw refuse(`There is no figure "${text}"`, `Did you mean "${known}"?`);
  if (!word && depth > 0) throw refuse(`"${known}" is not a single figure`, `Go on with one of: ${choices.join(", ")}`);
  const inside = depth > 0 ? `"${known}"` : "a result";
  throw refuse(`There is no figure "${text}": ${inside} has no "${word}"`, didYouMean(word, choices));
}

/** Null where it has no value, as for a creature that never took part. Text is checked as by `figurePath`. */
export function figureAt(result: Result | Difference, path: string[] | string): Figure | null {
  return figureIn(result, typeof path === "string" ? figurePath(path, result) : path) ?? null;
}

const laidOut = ({ figures }: Layout, path: string[]) => figures.find((each) => pathKey(each.path) === pathKey(path));

/** Whether the figure at a path that `figurePath` gave is a share or an amount. */
export function figureKind(layout: Layout, path: string[]): Kind {
  return laidOut(layout, path)?.kind ?? "mean";
}

/** The default figure: the win rate of the side with heroes, or else of the first side. */
export function headline(program: Program): string[] {
  return ["sides", program.sides[partyOf(program)], "win"];
}

/** The most that the figure at a path can be, and whether it is how often something happens. */
export function figureRange(layout: Layout, path: string[]): { most: number; isChance: boolean } {
  const found = laidOut(layout, path);
  if (found?.kind !== "share") return { most: Number.POSITIVE_INFINITY, isChance: false };
  return { most: found.ceiling ?? 1, isChance: found.ceiling === null };
}

export const FIGURE: Place = { file: "--figure", line: 0, column: 0 };

/** What `--figure` names, or else the headline. */
export function chosenFigure(program: Program, text?: string): string[] {
  if (text === undefined) return headline(program);
  return figurePath(text, layoutOf(program), FIGURE);
}

export interface FigureName {
  /** Null for a figure of the baseline. */
  variant: string | null;
  /** Whether it is the variant minus the baseline. */
  difference: boolean;
  /** The rest of the text, for `figurePath`. */
  figure: string;
}

/** Reads `variants.NAME.difference.PATH` or `NAME:PATH`, `variants.NAME.result.PATH`, and `baseline.PATH` or `PATH`. */
export function splitFigure(text: string, variants: string[], place: Place | null = null): FigureName {
  const after = (start: string) =>
    text.toLowerCase().startsWith(start.toLowerCase()) ? text.slice(start.length).trim() : undefined;
  for (const variant of variants.toSorted((a, b) => b.length - a.length)) {
    const changed = after(`variants.${variant}.difference.`) ?? after(`${variant}:`);
    const figure = changed ?? after(`variants.${variant}.result.`);
    if (figure !== undefined) return { variant, difference: changed !== undefined, figure };
  }
  const name = (/^variants\.([^.]*)/i.exec(text) ?? /^([^.:]*):/.exec(text))?.[1];
  if (name === undefined) return { variant: null, difference: false, figure: after("baseline.") ?? text };
  const problem = variants.some((variant) => loosely(variant) === loosely(name))
    ? {
        message: `There is no figure "${text}"`,
        fix: `Write variants.${name}.difference.PATH, or ${name}:PATH for short`,
      }
    : { message: `There is no variant "${name}"`, fix: didYouMean(name, variants) };
  throw new InputError([{ place, ...problem }]);
}

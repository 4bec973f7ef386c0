// A scenario's `expect`, read and checked before anything is played.

import { layoutOf } from "../../engine/counts/columns.js";
import type { Program } from "../../engine/program.js";
import { collecting, formatPlace, InputError, type Problem, refuseAt } from "../../scenario/problem.js";
import type { Range } from "../../stats/checked.js";
import { figureKind, figurePath, figureRange, splitFigure } from "../figure.js";
import { type Study, variantPrograms } from "../variants.js";
import { type Domain, readRange } from "./range.js";

export interface Expectation {
  figure: string;
  place: string;
  /** Its place in `programs`. */
  program: number;
  difference: boolean;
  path: string[];
  domain: Domain;
  range: Range;
}

export interface Expected {
  /** The baseline, and the variants that some expectation is about. */
  programs: Program[];
  expectations: Expectation[];
}

export function expectedOf(study: Study, file: string): Expected {
  const { loaded, variants } = study;
  const written = Object.entries(loaded.scenario.expect ?? {});
  if (written.length === 0) {
    const place = loaded.scenario.expect ? loaded.locate(["expect"]) : { file, line: 0, column: 0 };
    const fix = "Add a figure and its range, as in expect: {sides.heroes.win: 60%..85%}";
    refuseAt(place, 'Without ranges under "expect", there is nothing to check', fix);
  }
  const all = variantPrograms(study);
  const names = variants.map(({ name }) => name);
  const programs = [all[0]];
  const read = (figure: string, range: string | number): Expectation => {
    const place = loaded.locate(["expect", figure]);
    const { variant, difference, figure: text } = splitFigure(figure, names, place);
    const program = all[variant === null ? 0 : 1 + names.indexOf(variant)];
    if (!programs.includes(program)) programs.push(program);
    const layout = layoutOf(program);
    const path = figurePath(text, layout, place);
    // A difference needs the figure in both.
    if (difference) figurePath(text, layoutOf(all[0]), place);
    const share = figureKind(layout, path) === "share";
    const { most, isChance } = figureRange(layout, path);
    const domain = { share, isChance, least: difference ? -most : 0, most };
    return {
      figure,
      place: place ? formatPlace(place) : file,
      program: programs.indexOf(program),
      difference,
      path,
      domain,
      range: readRange(range, domain, place),
    };
  };
  const problems: Problem[] = [];
  const expectations = written.flatMap(([figure, range]) => collecting(problems, () => read(figure, range)) ?? []);
  if (problems.length > 0) throw new InputError(problems);
  return { programs, expectations };
}

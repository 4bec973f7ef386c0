import { InputError } from "./problem.js";

const OUR_KEY = /(?:^[\uFEFF \t]*|["'{])(?:rules|sides|creatures|include|powers|conditions|tables|params)["']? *:/im;

const HIT_POINTS = /\b(?:hp|hit[ _]?points)\b/i;
const ARMOUR_OR_NAME = /\b(?:ac|armou?r[ _]?class|name)\b/i;
const POWER_BLOCK = /\b(?:at-will|encounter|daily)\b.{0,300}?\b(?:standard|move|minor|free) action\b/is;
/** As a book prints it, where YAML would need a colon. */
const PRINTED = /^[ *_-]*(?:hp|hit points)[*_]* +\d/im;

/** Refuses a file that has none of a scenario's keys, but would do for `critlab import`. */
export function refuseStatBlocks(text: string, file: string): void {
  if (OUR_KEY.test(text)) return;
  const isImportable = /\.ya?ml$|^[^.]*$/i.test(file)
    ? PRINTED.test(text)
    : (HIT_POINTS.test(text) && ARMOUR_OR_NAME.test(text)) || POWER_BLOCK.test(text);
  if (!isImportable) return;
  throw new InputError([
    {
      place: { file, line: 0, column: 0 },
      message: 'This looks like stat blocks or a roster, which "critlab import" reads, and not like a scenario',
      fix: 'Import it with --out monsters.yaml, and write "include: monsters.yaml" in a scenario such as "critlab init" writes',
    },
  ]);
}

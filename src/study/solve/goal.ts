// The `--for` of solve.

import { InputError, refuseAt } from "../../scenario/problem.js";
import type { Kind } from "../../stats/result.js";
import type { Trial } from "../../stats/swept.js";
import { type FigureName, splitFigure } from "../figure.js";
import { shown } from "../points.js";
import type { Axis } from "../vary.js";

export const FOR = { file: "--for", line: 0, column: 0 };

export interface SolveTarget extends FigureName {
  /** The target as written; for a difference, 0 if left out. */
  written: string;
}

const TARGET = /^([+-]?(?:\d+(?:\.\d+)?|\.\d+))\s*(%?)$/;

/** `FIGURE=80%`; `80%` for the headline figure; `VARIANT:FIGURE` or `VARIANT` for a crossover. */
export function parseGoal(text: string, variants: string[]): SolveTarget {
  const variantCalled = (name: string) => variants.find((each) => each.toLowerCase() === name.trim().toLowerCase());
  const equals = variantCalled(text) ? -1 : text.lastIndexOf("=");
  const isBare = TARGET.test(text.trim()) && !variantCalled(text);
  const [figure, written] =
    equals >= 0 ? [text.slice(0, equals), text.slice(equals + 1)] : isBare ? ["", text] : [text];
  const variant = variantCalled(figure);
  const name = variant ? { variant, difference: true, figure: "" } : splitFigure(figure.trim(), variants, FOR);
  if (written === undefined && !name.difference) {
    refuseAt(FOR, `"${text}" has no target`, "Write FIGURE=TARGET, as in sides.heroes.win=80%, or name a variant");
  }
  return { ...name, written: written?.trim() ?? "0" };
}

export function targetOf({ written, difference }: SolveTarget, kind: Kind): number {
  const [, digits, percent] = TARGET.exec(written) ?? [];
  if (!digits) refuseAt(FOR, `The target "${written}" is not a number`, "Write one such as 80% or 4.5");
  if (percent && kind !== "share")
    refuseAt(FOR, `The target ${written} is in percent, but this figure is an amount`, `Write ${digits}`);
  const target = Number(`${digits}e${percent ? -2 : 0}`) || 0;
  if (kind === "share" && !percent && Math.abs(target) >= 1 && (difference || target !== 1)) {
    refuseAt(FOR, `The target ${written} cannot be reached, since this figure is a share`, `Write ${digits}%`);
  }
  return target;
}

/** The error for a target that no value of the scan meets. */
export function unreachable(scan: Trial[], axis: Axis, target: number, kind: Kind, isCrossover: boolean): InputError {
  const number = (value: number) =>
    kind === "share" ? `${Number((value * 100).toPrecision(4))}%` : String(Number(value.toPrecision(4)));
  const sorted = scan.toSorted((a, b) => a.figure.mean - b.figure.mean);
  const [least, most] = [sorted[0], sorted[sorted.length - 1]].map(
    ({ figure, value }) => `${number(figure.mean)} (at ${shown(value)})`,
  );
  const tried = `at the ${scan.length} values of ${axis.path} that were tried`;
  const message = isCrossover
    ? `A crossover cannot be reached in this range: ${tried}, the difference goes from ${least} to ${most} and never clearly changes sign`
    : `The target ${number(target)} cannot be reached in this range: ${tried}, the figure goes from ${least} to ${most}`;
  const wider = isCrossover
    ? "Widen the range, or play more combats with -n"
    : "Widen the range, or vary something else";
  const fix =
    scan.length < axis.size ? `${wider}. If it may be met only between those values, narrow the range` : wider;
  return new InputError([{ place: FOR, message, fix }]);
}

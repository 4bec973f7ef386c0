import type { Figure } from "../stats/result.js";
import type { Solution, Sweep, Trial } from "../stats/swept.js";
import { csvText, givenCell } from "./spreadsheet.js";

const ESTIMATE = ["figure", "mean", "low", "high"];

const cellsOf = (figure?: Figure | null) => [figure?.mean, figure?.low, figure?.high];

/** One row for each point, and for each variant at it, with the sweep's figure at full precision. */
export function sweepCsv({ vary, points, figure, partial }: Sweep): string {
  const changes = ["difference", "differenceLow", "differenceHigh"];
  const head = [...vary.map(({ path }) => path), "variant", ...ESTIMATE, ...changes, "combats", "partial"];
  const rows = points.flatMap((point) =>
    [["baseline", { ...point, change: null }] as const, ...Object.entries(point.variants ?? {})].map(
      ([name, version]) => [
        ...vary.map(({ path }) => givenCell(point.values[path])),
        name,
        figure.path.join("."),
        ...cellsOf(version.figure),
        ...cellsOf(version.change),
        version.result.combats,
        partial,
      ],
    ),
  );
  return csvText([head, ...rows]);
}

/** The best value first, then the bracket, then every value of the search. */
export function solutionCsv(solution: Solution): string {
  const { path, figure, variant, difference, value, estimate, combats, target, partial } = solution;
  const owner = variant === undefined ? [] : ["variants", variant, difference ? "difference" : "result"];
  const row = (role: string) => (trial: Trial) => [
    givenCell(trial.value),
    role,
    [...owner, ...figure.path].join("."),
    ...cellsOf(trial.figure),
    target,
    trial.combats,
    partial,
  ];
  return csvText([
    [path, "role", ...ESTIMATE, "target", "combats", "partial"],
    row("best")({ value, figure: estimate, combats }),
    ...solution.bracket.map(row("bracket")),
    ...solution.points.map(row("search")),
  ]);
}

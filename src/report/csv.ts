import type { Figure, Figures, Result, SideResult, Unplayed } from "../stats/result.js";
import { csvText } from "./spreadsheet.js";
import { type MomentRow, momentRows, whenText } from "./timeline.js";

const OWNERS = ["encounter", "side", "creature", "power", "resource"] as const;
export const FIGURE_COLUMNS = [...OWNERS, "figure", "mean", "low", "high"];

/** From the widest owner to the narrowest. */
type Owner = Partial<Record<(typeof OWNERS)[number], string>>;

/** One row for each figure, at full precision. A figure with no value has empty cells. */
export function resultCsv(result: Result): string {
  const { combats, partial } = result;
  const records = figureRows(result).map((row) => ({ ...row, combats, partial }));
  return csvText(records, [...FIGURE_COLUMNS, "combats", "partial"]);
}

/** The cells of `FIGURE_COLUMNS` for each figure, and its path. Encounters are in the order of play. */
export function figureRows(result: Result) {
  const encounters = Object.entries(result.encounters ?? {}).sort(([, a], [, b]) => a.number - b.number);
  return [
    ...fightRows({}, result),
    ...encounters.flatMap(([encounter, fight]) => {
      const { reached, played } = fight;
      return [...rows({ encounter }, played ? { reached, played } : { reached }), ...fightRows({ encounter }, fight)];
    }),
    ...momentRows(result).flatMap(stockRows),
  ];
}

/** The figure's name says when, as in `hpLeft after play 2`, so that none repeats one of the encounter's own. */
function stockRows({ path, figures: { reached, sides } }: MomentRow) {
  const held = Object.entries(sides ?? {}).flatMap(([side, { creatures }]) =>
    Object.entries(creatures).flatMap(([creature, { resources = {}, ...own }]) => [
      ...rows({ side, creature }, own),
      ...Object.entries(resources).flatMap(([resource, figures]) => rows({ side, creature, resource }, figures)),
    ]),
  );
  return [...(reached ? rows({}, { reached }) : []), ...held].map((row) => ({
    ...row,
    encounter: path[1],
    figure: `${row.figure} ${whenText(path.slice(-2))}`,
    path: [...path, ...row.path],
  }));
}

function rows(owner: Owner, figures: Record<string, Figure | null>) {
  const within = Object.entries(owner).flatMap(([kind, name]) => [`${kind}s`, name]);
  return Object.entries(figures).map(([figure, value]) => ({ ...owner, figure, ...value, path: [...within, figure] }));
}

function fightRows(within: Owner, fight: Figures | Unplayed) {
  const sides = Object.entries<Pick<SideResult, "creatures"> & { win: Figure | null }>(fight.sides);
  return [
    ...sides.flatMap(([side, { win }]) => rows({ ...within, side }, { win })),
    ...rows(within, { draw: fight.draw, rounds: fight.rounds }),
    ...sides.flatMap(([side, { win: _, creatures: __, ...costs }]) => rows({ ...within, side }, costs)),
    ...sides.flatMap(([side, { creatures }]) =>
      Object.entries(creatures).flatMap(([creature, { count: _, powers, resources, ...own }]) => {
        const owner = { ...within, side, creature };
        return [
          ...rows(owner, own),
          ...Object.entries(resources).flatMap(([resource, figures]) => rows({ ...owner, resource }, figures)),
          ...Object.entries(powers).flatMap(([power, figures]) => rows({ ...owner, power }, { ...figures })),
        ];
      }),
    ),
  ];
}

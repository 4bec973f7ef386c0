import { stringify } from "csv-stringify/sync";
import type { Figure, Result } from "../stats/result.js";
import { plain } from "./escape.js";
import { creatureRows } from "./rows.js";

const COLUMNS = ["side", "creature", "power", "resource", "figure", "mean", "low", "high", "combats", "partial"];

type Owner = { side?: string; creature?: string; power?: string; resource?: string };

/** One row for each figure, at full precision. A figure with no value has empty cells. */
export function resultCsv(result: Result): string {
  const { combats, rounds, draw } = result;
  const rows = (owner: Owner, figures: Record<string, Figure | null>) =>
    Object.entries(figures).map(([figure, value]) => ({
      ...owner,
      figure,
      ...value,
      combats,
      partial: String(result.partial),
    }));

  const records = [
    ...Object.entries(result.sides).flatMap(([side, { win }]) => rows({ side: plain(side) }, { win })),
    ...rows({}, { draw, rounds }),
    ...creatureRows(result).flatMap(({ side, name: creature, figures }) => {
      const { count: _, powers, resources, ...own } = figures;
      return [
        ...rows({ side, creature }, own),
        ...Object.entries(resources).flatMap(([name, left]) => rows({ side, creature, resource: plain(name) }, left)),
        ...Object.entries(powers).flatMap(([name, power]) =>
          rows({ side, creature, power: plain(name) }, { ...power }),
        ),
      ];
    }),
  ];
  return stringify(records, { header: true, columns: COLUMNS, escape_formulas: true });
}

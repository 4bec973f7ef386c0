import { stringify } from "csv-stringify/sync";
import type { Figure, Figures, Result, Unplayed } from "../stats/result.js";
import { plain } from "./escape.js";
import { creatureRows, encounterRows } from "./rows.js";

const OWNERS = ["encounter", "side", "creature", "power", "resource"] as const;
const COLUMNS = [...OWNERS, "figure", "mean", "low", "high", "combats", "partial"];

type Owner = Partial<Record<(typeof OWNERS)[number], string>>;

/** One row for each figure, at full precision. A figure with no value has empty cells. */
export function resultCsv(result: Result): string {
  const records = [
    ...fightRows(result),
    ...encounterRows(result).flatMap(({ name, figures }) => {
      const { reached, played } = figures;
      const own = [...rows({}, played ? { reached, played } : { reached }), ...fightRows(figures)];
      return own.map((row) => ({ ...row, encounter: name }));
    }),
  ].map((row) => ({ ...row, combats: result.combats, partial: String(result.partial) }));
  return stringify(records, { header: true, columns: COLUMNS, escape_formulas: true });
}

function rows(owner: Owner, figures: Record<string, Figure | null>) {
  return Object.entries(figures).map(([figure, value]) => ({ ...owner, figure, ...value }));
}

function fightRows(fight: Figures | Unplayed) {
  const sides = Object.entries<{ win: Figure | null }>(fight.sides);
  return [
    ...sides.flatMap(([side, { win }]) => rows({ side: plain(side) }, { win })),
    ...rows({}, { draw: fight.draw, rounds: fight.rounds }),
    ...(fight.rounds ? creatureRows(fight) : []).flatMap(({ side, name: creature, figures }) => {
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
}

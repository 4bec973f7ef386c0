import { stringify } from "csv-stringify/sync";
import type { Comparison, Figure } from "../stats/result.js";
import { plain } from "./escape.js";

/** The kind of thing that each map of a result lists, by its key. */
const OWNERS = new Map<string, string>(
  ["encounter", "side", "creature", "power", "resource"].map((owner) => [`${owner}s`, owner] as const),
);
const COLUMNS = [
  "variant",
  ...OWNERS.values(),
  ...[
    "figure",
    "mean",
    "low",
    "high",
    "difference",
    "differenceLow",
    "differenceHigh",
    "verdict",
    "combats",
    "partial",
  ],
];

interface Entry {
  path: string[];
  owner: Record<string, string>;
  value: Figure | null;
}

function entriesOf(figures: object, path: string[] = [], owner: Entry["owner"] = {}): Entry[] {
  return Object.entries(figures).flatMap(([key, value]) => {
    const kind = OWNERS.get(key);
    if (kind === undefined)
      return value === null || value.mean !== undefined ? [{ path: [...path, key], owner, value }] : [];
    return Object.entries<object>(value).flatMap(([name, own]) =>
      entriesOf(own, [...path, key, name], { ...owner, [kind]: plain(name) }),
    );
  });
}

/** One row for each figure of each version, the baseline first. Where the baseline lacks it, it has no difference. */
export function comparisonCsv({ baseline, variants, figure, combats, partial }: Comparison): string {
  const versions = [
    { name: "baseline", result: baseline, difference: {}, verdict: undefined },
    ...Object.entries(variants).map(([name, variant]) => ({ name, ...variant })),
  ];
  const records = versions.flatMap(({ name, result, difference, verdict }) => {
    const changes = new Map(entriesOf(difference).map(({ path, value }) => [JSON.stringify(path), value]));
    return entriesOf(result).map(({ path, owner, value }) => {
      const change = changes.get(JSON.stringify(path));
      return {
        variant: plain(name),
        ...owner,
        figure: path.at(-1),
        ...value,
        difference: change?.mean,
        differenceLow: change?.low,
        differenceHigh: change?.high,
        verdict: JSON.stringify(path) === JSON.stringify(figure.path) ? verdict?.kind : undefined,
        combats,
        partial: String(partial),
      };
    });
  });
  // A negative number is no formula, and must stay a number.
  const number = (value: number) => ({ value: String(value), escape_formulas: false });
  return stringify(records, { header: true, columns: COLUMNS, escape_formulas: true, cast: { number } });
}

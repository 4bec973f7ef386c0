import type { Comparison, Fortune, VariantResult } from "../../stats/result.js";
import { type Chart, NEUTRAL, seriesColour, sideColour } from "../charts/chart.js";
import { estimateBars } from "../charts/estimates.js";
import { changeMeasure } from "../charts/measure.js";
import { overlayChart } from "../charts/overlay.js";
import {
  againstText,
  creatureName,
  fortuneTable,
  GAIN_NOTE,
  NO_FORTUNES,
  NOISE,
  unmatchedLines,
  variantsOf,
  verdictLine,
  versionTable,
} from "../compare.js";
import type { Page, Section } from "../document.js";
import { plain } from "../escape.js";
import { INTERVAL_NOTE, runText, spanNotes, warnings } from "../headline.js";
import { changeText } from "../numbers.js";
import { valueIn } from "../rows.js";
import { capitalised, figureLabel } from "../words.js";

type Variant = VariantResult & { name: string };

/** What keeps the page small: variants with a section of their own, and bars in one chart. */
const MOST_SECTIONS = 7;
const MOST_BARS = 40;
const MOST_OVERLAID = 3;

const CHANGES = [
  { key: "dropped", name: "change-in-drops", title: "How often it drops", kind: "share" },
  { key: "damageDealt", name: "change-in-damage", title: "Damage it deals", kind: "mean" },
  { key: "hpLeft", name: "change-in-hit-points", title: "Hit points it has left", kind: "mean" },
] as const;

export function comparePage(comparison: Comparison): Page {
  const { baseline, figure } = comparison;
  const variants = variantsOf(comparison);
  const verdicts = variants.map(({ name, verdict }) => verdictLine(name, verdict, figure.kind));
  const isBrief = verdicts.length <= 2;
  return {
    title: comparison.name,
    answer: `${againstText(comparison)} – ${isBrief ? verdicts.join("; ") : countsText(variants)}`,
    warnings: warnings(baseline),
    facts: [
      ...(isBrief ? [] : verdicts),
      `${runText(baseline)}, for each version. ${INTERVAL_NOTE} Changes in shares are in percentage points.`,
      ...spanNotes(baseline),
    ],
    sections: [
      headlineSection(comparison, variants),
      ...variants
        .slice(0, MOST_SECTIONS)
        .flatMap((variant, index) => [
          fortuneSection(comparison, variant),
          overlaySection(comparison, variant, seriesColour(index)),
        ]),
    ].filter(({ charts, tables = [] }) => charts.length + tables.length > 0),
    about: comparison.about,
  };
}

function countsText(variants: Variant[]): string {
  const words: Record<string, string> = { unclear: "within the noise", same: "unchanged", unknown: "not comparable" };
  const kinds = variants.map(({ verdict }) => words[verdict.kind] ?? verdict.kind);
  const counts = [...new Set(kinds)].map((kind) => `${kinds.filter((other) => other === kind).length} ${kind}`);
  return `of ${variants.length} variants, ${counts.join(", ")}`;
}

function headlineSection(comparison: Comparison, variants: Variant[]): Section {
  const { path, kind } = comparison.figure;
  const rows = variants.flatMap(({ name, verdict: { change, kind: verdict } }, index) =>
    change
      ? [
          {
            label: name,
            colour: seriesColour(index),
            figure: change,
            text: changeText(change, kind),
            faint: verdict === "unclear",
          },
        ]
      : [],
  );
  const table = versionTable(comparison);
  const chart = { name: "change", title: againstText(comparison), table, wide: true };
  const rest =
    variants.length > MOST_SECTIONS
      ? ` The first ${MOST_SECTIONS} variants are shown in detail below; --csv has all.`
      : "";
  return {
    heading: `What happens to the ${figureLabel(path)}?`,
    note: `The baseline is at 0. A whisker is a 95% interval, and a pale bar may be noise.${rest}`,
    charts: rows.length > 0 ? [{ ...chart, spec: estimateBars(rows, changeMeasure(kind)) }] : [],
    tables: [table],
  };
}

const largestFirst = (fortunes: Fortune[], key: keyof Fortune["changes"]) =>
  fortunes.toSorted((a, b) => Math.abs(b.changes[key].change?.mean ?? 0) - Math.abs(a.changes[key].change?.mean ?? 0));

function fortuneSection({ baseline }: Comparison, variant: Variant): Section {
  const { name, fortunes } = variant;
  const sides = Object.keys(baseline.sides);
  const charts = CHANGES.flatMap(({ key, kind, title, ...chart }): Chart[] => {
    const largest = new Set(largestFirst(fortunes, key).slice(0, MOST_BARS));
    const rows = fortunes.flatMap((fortune) => {
      const { change, clear } = fortune.changes[key];
      if (!change || !largest.has(fortune)) return [];
      const colour = sideColour(sides.indexOf(fortune.side));
      return [{ label: creatureName(fortune), colour, figure: change, text: changeText(change, kind), faint: !clear }];
    });
    if (rows.every(({ figure }) => figure.mean === 0)) return [];
    const table = { head: ["Each creature", "Change"], rows: rows.map(({ label, text }) => [label, text]) };
    const some = fortunes.length > MOST_BARS ? ` (the ${MOST_BARS} largest changes)` : "";
    return [{ ...chart, title: `${title}, with ${name}${some}`, spec: estimateBars(rows, changeMeasure(kind)), table }];
  });
  const clear = fortunes.filter(({ kind }) => kind !== "unclear");
  const lead = clear.length > 0 ? `${GAIN_NOTE} A pale bar, or ${NOISE}, may be noise.` : NO_FORTUNES;
  const unmatched = unmatchedLines(variant, baseline);
  return {
    heading: `Who gains and who loses with ${name}?`,
    note: lead,
    charts,
    tables: [
      ...(clear.length > 0 ? [fortuneTable(name, clear)] : []),
      ...(unmatched.length > 0 ? [{ head: ["Not compared"], rows: unmatched.map((line) => [line]) }] : []),
    ],
  };
}

/** The judged figure, the length of the fight, and the damage of the creatures whose damage changes most. */
function overlaySection(
  { baseline, figure }: Comparison,
  { name, result, fortunes, verdict }: Variant,
  colour: string,
): Section {
  const movers = largestFirst(
    fortunes.filter(({ changes }) => changes.damageDealt.clear),
    "damageDealt",
  ).slice(0, MOST_OVERLAID);
  const paths = [
    figure.path,
    ["rounds"],
    ...movers.map(({ side, creature }) => ["sides", side, "creatures", creature, "damageDealt"]),
  ];
  const distinct = [...new Map(paths.map((path) => [JSON.stringify(path), path])).values()];
  const charts = distinct.flatMap((path) => {
    const [before, after] = [baseline, result].map((version) => valueIn(version, path)?.histogram);
    if (!before || !after || verdict.kind === "same") return [];
    const versions = [
      { name: "baseline", colour: NEUTRAL, histogram: before },
      { name, colour, histogram: after },
    ];
    const isRounds = path.at(-1) === "rounds";
    const isSingle =
      path.length === 5 && [baseline, result].every(({ sides }) => sides[path[1]]?.creatures[path[3]]?.count === 1);
    const title = capitalised(figureLabel(path)) + (path[0] === "sides" ? ` (${path[1]})` : "");
    const xTitle = isRounds ? "Rounds" : path.at(-1) === "damageDealt" ? "Damage" : "Amount";
    return [overlayChart("distributions", plain(title), xTitle, versions, isRounds || isSingle)];
  });
  return {
    heading: `How does the spread change with ${name}?`,
    note: "How often each value came up. Where a creature has copies, the value is their average.",
    charts,
  };
}

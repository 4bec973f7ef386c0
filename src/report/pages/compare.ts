import type { Comparison, Fortune, Result, VariantResult } from "../../stats/result.js";
import { barSpec } from "../charts/bars.js";
import { type Chart, NEUTRAL, seriesColour, sideColour } from "../charts/chart.js";
import { changeMeasure } from "../charts/measure.js";
import { overlayChart } from "../charts/overlay.js";
import { sideIndexOf } from "../charts/sides.js";
import {
  againstText,
  changeLines,
  creatureName,
  fortuneTable,
  GAIN_NOTE,
  NO_FORTUNES,
  newlyUnused,
  reversals,
  unmatchedLines,
  variantsOf,
  verdictLine,
  versionTable,
} from "../compare.js";
import { MOST_LISTED, type Page, type PageSection } from "../document.js";
import { plain } from "../escape.js";
import { INTERVAL_NOTE, runText, spanNotes, warnings } from "../headline.js";
import { neverUsedText } from "../never-used.js";
import { changeText, NOISE } from "../numbers.js";
import { heaviest, valueIn } from "../rows.js";
import { capitalised, figureLabel, sentences } from "../words.js";
import { shownText } from "./featured.js";

type Variant = VariantResult & { name: string };

/** What keeps the page small: variants with a section of their own, and creatures whose damage is overlaid. */
const MOST_SECTIONS = 7;
const MOST_OVERLAID = 3;

const CHANGES = [
  { key: "dropped", name: "change-in-drops", title: "Change in drops", kind: "share" },
  { key: "damageDealt", name: "change-in-damage", title: "Change in damage dealt", kind: "mean" },
  { key: "hpLeft", name: "change-in-hit-points", title: "Change in hit points left", kind: "mean" },
] as const;

export function comparePage(comparison: Comparison, most = MOST_LISTED): Page {
  const { baseline, figure } = comparison;
  const variants = variantsOf(comparison);
  const verdicts = variants.map(({ name, verdict }) => verdictLine(name, verdict, figure.kind));
  const detailed = variants.slice(0, Math.min(MOST_SECTIONS, Math.ceil(most / 4)));
  const isBrief = verdicts.length <= 2;
  return {
    title: comparison.name,
    answer: `${againstText(comparison)} – ${isBrief ? verdicts.join("; ") : countsText(variants)}`,
    warnings: [...warnings(baseline), ...reversals(comparison)],
    facts: [
      ...(isBrief ? [] : verdicts),
      `${runText(baseline)}, for each version. ${INTERVAL_NOTE} Changes in shares are in percentage points.`,
      ...spanNotes(baseline),
      neverUsedText(baseline),
      ...detailed.flatMap((variant) => newlyUnused(variant, baseline).map((line) => `With ${variant.name} – ${line}`)),
    ],
    sections: [
      headlineSection(comparison, variants, detailed.length),
      changesSection(variants),
      ...detailed.flatMap((variant, index) => [
        fortuneSection(comparison, variant, most),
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

function headlineSection(comparison: Comparison, variants: Variant[], detailed: number): PageSection {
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
  const rest = variants.length > detailed ? ` The page has details of the first ${detailed} only; --csv has all.` : "";
  return {
    heading: `What happens to the ${figureLabel(path)}?`,
    note: `The baseline is at 0. A whisker is a 95% interval, and a pale bar may be noise.${rest}`,
    charts: rows.length > 0 ? [{ ...chart, spec: barSpec(rows, changeMeasure(kind)) }] : [],
    tables: [table],
  };
}

function changesSection(variants: Variant[]): PageSection {
  const rows = variants.map((variant) => [variant.name, changeLines(variant).join("; ") || "nothing"]);
  return {
    heading: "What does each variant change?",
    note: "The baseline is the fight without these changes.",
    charts: [],
    tables: [{ head: ["Variant", "Changes"], rows }],
  };
}

const sizeOf = (key: keyof Fortune["changes"]) => (fortune: Fortune) =>
  Math.abs(fortune.changes[key].change?.mean ?? 0);

/** For each kind of change, a bar for each of the `most` creatures in which it is largest. */
function fortuneCharts(baseline: Result, { name, fortunes }: Variant, most: number): Chart[] {
  const colourOf = (side: string) => sideColour(sideIndexOf(baseline, side));
  const sides = [...new Set(fortunes.map(({ side }) => side))];
  // A legend names each side once, where its colour and a creature's own name are enough to tell them apart.
  const isDistinct = (texts: string[]) => new Set(texts).size === texts.length;
  const hasLegend = isDistinct(sides.map(colourOf)) && isDistinct(fortunes.map(({ creature }) => creature));
  const legend = hasLegend ? sides.map((side) => ({ name: plain(side), colour: colourOf(side) })) : undefined;
  return CHANGES.flatMap(({ key, kind, title, ...chart }) => {
    const rows = heaviest(fortunes, most, sizeOf(key)).flatMap((fortune) => {
      const { change: figure, clear } = fortune.changes[key];
      const label = hasLegend ? plain(fortune.creature) : creatureName(fortune);
      return figure
        ? [{ label, colour: colourOf(fortune.side), figure, text: changeText(figure, kind), faint: !clear }]
        : [];
    });
    if (rows.every(({ figure }) => figure.mean === 0)) return [];
    const table = { head: ["Each creature", "Change"], rows: rows.map(({ label, text }) => [label, text]) };
    return [{ ...chart, title: `${title}, with ${name}`, spec: barSpec(rows, changeMeasure(kind), { legend }), table }];
  });
}

function fortuneSection({ baseline }: Comparison, variant: Variant, most: number): PageSection {
  const { name, fortunes } = variant;
  const clear = fortunes.filter(({ kind }) => kind !== "unclear");
  const unmatched = unmatchedLines(variant, baseline);
  return {
    heading: `Who gains and who loses with ${name}?`,
    note: sentences(
      clear.length > 0 ? `${GAIN_NOTE} A pale bar, or ${NOISE}, may be noise.` : NO_FORTUNES,
      shownText(most, fortunes.length, "kinds of creature", "those that change most"),
    ),
    charts: fortuneCharts(baseline, variant, most),
    tables: [
      ...(clear.length > 0 ? [fortuneTable(name, heaviest(clear, most, sizeOf("damageDealt")))] : []),
      ...(unmatched.length > 0 ? [{ head: ["Not compared"], rows: unmatched.map((line) => [line]) }] : []),
    ],
  };
}

/** The judged figure, the length of the fight, and the damage of the creatures whose damage changes most. */
function overlaySection(
  { baseline, figure }: Comparison,
  { name, result, fortunes, verdict }: Variant,
  colour: string,
): PageSection {
  const clear = fortunes.filter(({ changes }) => changes.damageDealt.clear);
  const movers = heaviest(clear, MOST_OVERLAID, sizeOf("damageDealt"));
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

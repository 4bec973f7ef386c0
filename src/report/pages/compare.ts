import type { Comparison, Fortune } from "../../stats/result.js";
import { goodWay } from "../answers/claims.js";
import { type ComparedVariant, comparisonHeadline, movedWay, variantsOf } from "../answers/compare.js";
import { barSpec } from "../charts/bars.js";
import { type Chart, NEUTRAL, seriesColour } from "../charts/chart.js";
import { legendOf, meaningOf } from "../charts/meaning.js";
import { changeMeasure, figureMeasure } from "../charts/measure.js";
import { overlayChart } from "../charts/overlay.js";
import {
  againstText,
  BASELINE_NOTE,
  changeLines,
  creatureName,
  fortuneTable,
  GAIN_NOTE,
  NO_FORTUNES,
  newlyUnused,
  reversals,
  unmatchedLines,
  versionTable,
} from "../compare.js";
import { MOST_LISTED, type Page, type PageSection } from "../document.js";
import { plain } from "../escape.js";
import { INTERVAL_NOTE, runText, spanNotes, warnings } from "../headline.js";
import { neverUsedText } from "../never-used.js";
import { changeText, NOISE } from "../numbers.js";
import { heaviest, valueIn } from "../rows.js";
import { capitalised, figureLabel, figureName, sentences, the } from "../words.js";
import { shownText } from "./featured.js";

/** What keeps the page small: variants with a section of their own, and creatures whose damage is overlaid. */
const MOST_SECTIONS = 7;
const MOST_OVERLAID = 3;

const SPREAD_NOTE = "How often each value came up.";
const COPIES_NOTE = "Where a creature has copies, the value is their average.";

const CHANGES = [
  { key: "dropped", name: "change-in-drops", title: "Change in the chance of dropping", kind: "share" },
  { key: "damageDealt", name: "change-in-damage", title: "Change in damage dealt", kind: "mean" },
  { key: "hpLeft", name: "change-in-hit-points", title: "Change in hit points left", kind: "mean" },
] as const;

export function comparePage(comparison: Comparison, most = MOST_LISTED): Page {
  const { baseline } = comparison;
  const variants = variantsOf(comparison);
  const [answer, ...lead] = comparisonHeadline(comparison);
  const detailed = variants.slice(0, Math.min(MOST_SECTIONS, Math.ceil(most / 4)));
  return {
    title: comparison.name,
    answer,
    lead,
    warnings: [...warnings(baseline), ...reversals(comparison)],
    facts: [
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

/** The creature whose figure it is, or else the side. */
function ownerOf(path: string[]): string | undefined {
  const at = path.indexOf("sides");
  return at < 0 ? undefined : (path[at + 3] ?? path[at + 1]);
}

function headlineSection(comparison: Comparison, variants: ComparedVariant[], detailed: number): PageSection {
  const { path, kind, onCost } = comparison.figure;
  const rows = variants.flatMap((variant) => {
    const { change } = variant.verdict;
    const meaning = meaningOf(movedWay(variant), variant.verdict.cutShort ? 0 : goodWay(path, onCost));
    return change ? [{ ...meaning, label: variant.name, figure: change, text: changeText(change, kind) }] : [];
  });
  const table = versionTable(comparison);
  const chart = { name: "change", title: againstText(comparison), table, wide: true };
  const owner = onCost?.side ?? ownerOf(path);
  const note = sentences(
    `${BASELINE_NOTE} It is at 0. A whisker is a 95% interval.`,
    owner !== undefined && goodWay(path, onCost) !== 0 && `Better and worse are for ${the(plain(owner))}.`,
  );
  const notes = [comparisonHeadline(comparison)[0], note];
  const rest = variants.length > detailed ? ` The page has details of the first ${detailed} only; --csv has all.` : "";
  return {
    heading: `What happens to ${figureName(path)}?`,
    note: note + rest,
    charts:
      rows.length > 0
        ? [{ ...chart, spec: barSpec(rows, figureMeasure({ path, kind }, true), { legend: legendOf(rows) }), notes }]
        : [],
    tables: [table],
  };
}

function changesSection(variants: ComparedVariant[]): PageSection {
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
function fortuneCharts({ name, fortunes }: ComparedVariant, most: number): Chart[] {
  return CHANGES.flatMap(({ key, kind, title, ...chart }) => {
    const rows = heaviest(fortunes, most, sizeOf(key)).flatMap((fortune) => {
      const { change: figure, clear } = fortune.changes[key];
      if (!figure) return [];
      const meaning = meaningOf(clear ? Math.sign(figure.mean) : 0, goodWay([key]));
      return [{ ...meaning, label: creatureName(fortune), figure, text: changeText(figure, kind) }];
    });
    if (rows.every(({ figure }) => figure.mean === 0)) return [];
    const table = { head: ["Each creature", "Change"], rows: rows.map(({ label, text }) => [label, text]) };
    const spec = barSpec(rows, changeMeasure(kind), { legend: legendOf(rows) });
    const notes = [
      "Against the scenario as written. Better and worse are for each creature itself. A whisker is a 95% interval.",
    ];
    return [{ ...chart, title: `${title}, with ${name}`, spec, table, notes }];
  });
}

function fortuneSection({ baseline }: Comparison, variant: ComparedVariant, most: number): PageSection {
  const { name, fortunes } = variant;
  const clear = fortunes.filter(({ kind }) => kind !== "unclear");
  const unmatched = unmatchedLines(variant, baseline);
  return {
    heading: `Who gains and who loses with ${name}?`,
    note: sentences(
      clear.length > 0 ? `${GAIN_NOTE} A grey bar, or ${NOISE}, may be noise.` : NO_FORTUNES,
      shownText(most, fortunes.length, "kinds of creature", "those that change most"),
    ),
    charts: fortuneCharts(variant, most),
    tables: [
      ...(clear.length > 0 ? [fortuneTable(name, heaviest(clear, most, sizeOf("damageDealt")))] : []),
      ...(unmatched.length > 0 ? [{ head: ["Not compared"], rows: unmatched.map((line) => [line]) }] : []),
    ],
  };
}

/** The judged figure, the length of the fight, and the damage of the creatures whose damage changes most. */
function overlaySection(
  { baseline, figure }: Comparison,
  { name, result, fortunes, verdict }: ComparedVariant,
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
    const isWhole = isRounds || isSingle;
    const notes = [sentences(SPREAD_NOTE, BASELINE_NOTE, !isWhole && path.includes("creatures") && COPIES_NOTE)];
    const heading = `${plain(title)}, with and without ${name}`;
    return [{ ...overlayChart("distributions", heading, xTitle, versions, isWhole), notes }];
  });
  return {
    heading: `How does the spread change with ${name}?`,
    folded: true,
    note: `${SPREAD_NOTE} ${COPIES_NOTE}`,
    charts,
  };
}

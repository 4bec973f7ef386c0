import pc from "picocolors";
import type { Comparison, Fortune, Kind, Result, VariantResult } from "../stats/result.js";
import { comparisonHeadline, variantsOf } from "./answers/compare.js";
import { clip } from "./cells.js";
import { verdictText } from "./change.js";
import { columns } from "./columns.js";
import { plain } from "./escape.js";
import { flowText } from "./flow.js";
import { INTERVAL_NOTE, runText, spanNotes, warnings } from "./headline.js";
import { neverUsedText } from "./never-used.js";
import { changeText, changeWords, NOISE, valueText } from "./numbers.js";
import { reversalLines } from "./reversals.js";
import { valueIn } from "./rows.js";
import type { TextTable } from "./tables.js";
import { isOfMoment } from "./timeline.js";
import { capitalised, figureLabel, figureNoun, listText, resourceName } from "./words.js";

const MOST_NAMED = 6;
const LONGEST_VALUE = 120;
export const BASELINE_NOTE = "The baseline is the scenario as written.";
export const NO_FORTUNES = "No creature clearly gains or loses.";
export const GAIN_NOTE = "A creature gains if it drops less, deals more or keeps more hit points itself.";

export const againstText = ({ figure }: Comparison): string =>
  `${capitalised(figureLabel(figure.path))}, against the baseline`;

const verdictLine = (name: string, verdict: VariantResult["verdict"], kind: Kind): string =>
  `${name}: ${verdictText(verdict, kind)}${sizeText(verdict, kind)}`;

export const reversals = (comparison: Comparison): string[] =>
  reversalLines(
    variantsOf(comparison).map((variant) => ({ ...variant, change: variant.verdict.change })),
    comparison.figure.kind,
  );

/** What a variant changes, a line for each path. */
export function changeLines({ changes }: Pick<VariantResult, "changes">): string[] {
  const lines = changes.map(({ path, value }) =>
    value === null
      ? `without ${plain(path)}`
      : `${plain(path).replace(/([+-]?)$/, " $1=")} ${clip(plain(flowText(value)), LONGEST_VALUE)}`,
  );
  const more = lines.length - MOST_NAMED;
  return more > 0 ? [...lines.slice(0, MOST_NAMED), `and ${more} more, which --json lists`] : lines;
}

export function versionTable(comparison: Comparison): TextTable {
  const {
    baseline,
    figure: { path, kind },
  } = comparison;
  const variants = variantsOf(comparison);
  return {
    head: ["Version", capitalised(figureNoun(path)), "Change", ...(path[0] === "rounds" ? [] : ["Change in rounds"])],
    rows: [{ name: "baseline", result: baseline, verdict: undefined, difference: undefined }, ...variants].map(
      (each) => [
        each.name,
        valueText(valueIn(each.result, path), kind),
        each.verdict ? changeText(each.verdict.change, kind) : "",
        ...(path[0] === "rounds" ? [] : [each.difference ? changeText(each.difference.rounds, "mean") : ""]),
      ],
    ),
  };
}

export const fortuneTable = (name: string, fortunes: Fortune[]): TextTable => ({
  head: [`With ${name}`, "Overall", "Drops", "Damage dealt", "Hit points left"],
  rows: fortunes.map(fortuneRow),
});

/** The answer and the verdicts first, and then who gains and who loses by each variant. */
export function comparisonText(comparison: Comparison, options: { colour?: boolean; width?: number } = {}): string {
  const { bold, dim, yellow } = pc.createColors(options.colour ?? false);
  const width = Math.max(40, options.width || 80);
  const { baseline, figure } = comparison;
  const variants = variantsOf(comparison);
  const table = (cells: TextTable) => {
    const [first, ...rest] = columns(cells, width);
    return [bold(first), ...rest];
  };

  const [answer, ...lead] = comparisonHeadline(comparison);
  const top = [
    ...warnings(baseline).map((warning) => bold(yellow(clip(warning, width)))),
    bold(answer),
    ...lead,
    "",
    `${againstText(comparison)}:`,
    // Not a table, which would drop or cut the verdicts on a narrow screen.
    ...variants.flatMap((variant) => [
      `  ${verdictLine(variant.name, variant.verdict, figure.kind)}`,
      ...changeLines(variant).map((line) => `    ${line}`),
    ]),
    ...reversals(comparison).map((line) => bold(yellow(line))),
    "",
    ...table(versionTable(comparison)),
  ];

  const details = variants.flatMap((variant) => {
    const { name, fortunes } = variant;
    const clear = fortunes.filter((fortune) => fortune.kind !== "unclear");
    const unclear = fortunes.filter((fortune) => fortune.kind === "unclear").map(creatureName);
    const notes = [...unmatchedLines(variant, baseline), ...newlyUnused(variant, baseline)];
    if (clear.length === 0) {
      const quiet = variant.verdict.kind === "same" ? [] : [NO_FORTUNES];
      return [...quiet, ...notes].length > 0 ? ["", bold(`With ${name}`), ...quiet, ...notes] : [];
    }
    return [
      "",
      ...table(fortuneTable(name, clear)),
      ...(unclear.length > 0 ? [`No clear change: ${listText(unclear)}.`] : []),
      ...notes,
    ];
  });

  const foot = [
    `${clip(plain(comparison.name), Math.floor(width / 2))} – ${runText(baseline)}, for each version`,
    ...spanNotes(baseline),
    ...(baseline.neverUsed ? [neverUsedText(baseline, width)] : []),
    `${INTERVAL_NOTE} Changes in shares are in percentage points.`,
    GAIN_NOTE,
    `${NOISE} may be noise. --csv has every figure.`,
  ];
  return `${[...top, ...details, "", ...foot.map(dim)].join("\n")}\n`;
}

function sizeText({ kind: verdict, change }: VariantResult["verdict"], kind: Kind): string {
  if (["same", "unclear", "unknown"].includes(verdict)) return "";
  return `, ${changeWords(change, kind)}`;
}

export const creatureName = ({ creature, side }: Pick<Fortune, "creature" | "side">) => plain(`${creature} (${side})`);

function fortuneRow(fortune: Fortune): string[] {
  const cell = (name: keyof Fortune["changes"], kind: Kind) => {
    const { change, clear } = fortune.changes[name];
    return `${changeText(change, kind)}${clear || !change || change.low === change.high ? "" : ` ${NOISE}`}`;
  };
  return [
    creatureName(fortune),
    fortune.kind,
    cell("dropped", "share"),
    cell("damageDealt", "mean"),
    cell("hpLeft", "mean"),
  ];
}

export function unmatchedLines({ onlyInBaseline, onlyInVariant, result }: VariantResult, baseline: Result): string[] {
  const line = (where: string, all: string[][]) => {
    const paths = all.filter((path) => !isOfMoment(path));
    return paths.length > 0 ? [`Only in ${where}: ${listText(ownersOf(paths))}.`] : [];
  };
  const isRecast = Boolean(result.encounters) !== Boolean(baseline.encounters);
  return [
    ...line("the baseline", onlyInBaseline),
    ...line("this variant", onlyInVariant),
    ...(isRecast ? ["One of the two is a day and the other one fight, so their figures cover different spans."] : []),
  ];
}

/** The powers that go unused with a variant, but for those that the baseline has and leaves unused too. */
export function newlyUnused({ result }: VariantResult, baseline: Result): string[] {
  const neverUsed = (result.neverUsed ?? []).map(({ side, creature, powers }) => {
    const before = baseline.neverUsed?.find((each) => each.side === side && each.creature === creature);
    return { side, creature, powers: powers.filter((power) => !before?.powers.includes(power)) };
  });
  const text = neverUsedText({ neverUsed: neverUsed.filter(({ powers }) => powers.length > 0) }, LONGEST_VALUE);
  return text ? [text] : [];
}

/** The encounters, sides, creatures, powers and resources that the figures belong to, each named at its widest. */
function ownersOf(paths: string[][]): string[] {
  const missing = new Set(paths.map((path) => JSON.stringify(path)));
  const lacks = (...path: string[]) => missing.has(JSON.stringify(path));
  const ownerOf = (path: string[]) => {
    const [top, name] = path;
    if (top === "encounters" && lacks(top, name, "reached")) return `encounter ${plain(name)}`;
    const within = top === "encounters" ? path.slice(0, 2) : [];
    const [, side, , creature, group, part] = path.slice(within.length);
    if (side === undefined) return figureLabel(path);
    if (lacks(...within, "sides", side, "win")) return `side ${plain(side)}`;
    if (creature === undefined) return figureLabel(path);
    if (lacks(...within, "sides", side, "creatures", creature, "dropped")) return creatureName({ creature, side });
    return plain(`${creature}'s ${group === "resources" ? resourceName(part) : part}`);
  };
  return [...new Set(paths.map(ownerOf))];
}

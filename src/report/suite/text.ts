import pc from "picocolors";
import type { SuiteComparison } from "../../stats/suite-comparison.js";
import { overviewText, variantHeadline } from "../answers/suite.js";
import { wideTable } from "../columns.js";
import { changeLines } from "../compare.js";
import { plain } from "../escape.js";
import { INTERVAL_NOTE } from "../headline.js";
import { NOISE } from "../numbers.js";
import type { TextTable } from "../tables.js";
import { figureOf, PER_FIGHT, rowsOf, suitePlayedText, suiteWarnings, triedIn } from "./names.js";
import { classTable, levelRows, overallTable, rowsTable } from "./tables.js";

/** Every variant's answer in words first, and then the figures of each. */
export function suiteText(comparison: SuiteComparison, options: { colour?: boolean; width?: number } = {}): string {
  const { bold, dim, yellow } = pc.createColors(options.colour ?? false);
  const variants = triedIn(comparison);
  const table = ({ head, rows }: TextTable) => {
    const [first, ...rest] = wideTable([head, ...rows], Math.max(40, options.width || 80));
    return rows.length > 0 ? [bold(first), ...rest] : [];
  };
  const answers = variants.map((variant) => {
    const [verdict, ...rest] = variantHeadline(comparison, variant);
    return [bold(verdict), ...rest.map((line) => `  ${line}`)];
  });
  const details = variants.flatMap((variant) => {
    const heading = [bold(`With ${variant.name}`), ...changeLines(variant).map((line) => `  ${line}`)];
    if (variant.verdict.kind === "same") return [heading];
    const places = [
      ...(variant.levels.length > 1 ? levelRows(variant) : []),
      ...rowsOf(variant.fights, variant.figure),
    ];
    const tables = [
      overallTable(comparison, variant),
      rowsTable(places, figureOf(comparison, variant.figure)),
      classTable(variant),
    ];
    return [heading, ...tables.map(table)];
  });
  const blocks = [
    suiteWarnings(comparison).map((warning) => bold(yellow(warning))),
    variants.length > 1 ? [bold(overviewText(comparison))] : [],
    ...answers,
    comparison.notes.map((note) => yellow(plain(note))),
    ...details,
    [
      `${suitePlayedText(comparison)}, seed "${plain(comparison.seed)}", for each version`,
      `${PER_FIGHT} ${INTERVAL_NOTE}`,
      `${NOISE} may be noise, given how many changes are looked at. --csv has every figure.`,
      "For narrower intervals, try fewer variants or levels at once, or more days with -n.",
    ].map(dim),
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
}

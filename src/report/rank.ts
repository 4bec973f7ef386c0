import pc from "picocolors";
import type { Ranked, Ranking } from "../stats/ranking.js";
import { columns } from "./columns.js";
import { plain } from "./escape.js";
import { INTERVAL_NOTE } from "./headline.js";
import { skippedLines } from "./imported.js";
import { amountText, countText, shareText } from "./numbers.js";
import { csvText } from "./spreadsheet.js";
import type { TextTable } from "./tables.js";

export const DANGER_NOTE =
  "Danger is the damage that a creature deals in one life; for one that survives, scaled up to all its hit points.";

const FIGURES = ["danger", "win", "damageDealt", "rounds"] as const;

export const dangerText = ({ danger }: Ranked): string => (danger ? amountText(danger) : "hardly hurt");

export function rankAnswer({ ranked, level }: Ranking): string {
  if (ranked.length === 0) return "No creature was ranked.";
  return `Of ${countText(ranked.length, "creature")}, ${plain(ranked[0].creature)} ranks first against a party of level ${level}.`;
}

export function rankWarnings({ partial, name, skipped }: Ranking): string[] {
  return [
    ...(partial ? ["PARTIAL RESULT: the ranking was interrupted."] : []),
    ...skippedLines(name, skipped).map(plain),
  ];
}

export function rankTable(ranked: Ranked[]): TextTable {
  return {
    head: ["Creature", "Level or CR", "Danger", "Wins", "Unmodelled", "Rounds"],
    rows: ranked.map((each, index) => [
      `${index + 1}. ${plain(each.creature)}`,
      plain(each.rating ?? "–"),
      dangerText(each),
      shareText(each.win),
      each.unmodelled > 0 ? String(each.unmodelled) : "",
      amountText(each.rounds),
    ]),
  };
}

export function rankText(ranking: Ranking, { colour = false, width = 100 } = {}): string {
  const { bold, dim, yellow } = pc.createColors(colour);
  const [head, ...rows] = columns(rankTable(ranking.ranked), width);
  const sample = `${countText(ranking.combats, "combat")} each, seed "${plain(ranking.seed)}". ${INTERVAL_NOTE}`;
  return `${[...rankWarnings(ranking).map(yellow), bold(rankAnswer(ranking)), "", bold(head), ...rows, "", DANGER_NOTE, dim(sample)].join("\n")}\n`;
}

/** One row for each creature. Shares are fractions. */
export function rankCsv({ ranked, partial }: Ranking): string {
  const records = ranked.map(({ creature, rating, combats, unmodelled, ...figures }, index) => ({
    rank: index + 1,
    creature,
    rating,
    ...Object.fromEntries(
      FIGURES.flatMap((name) => [
        [name, figures[name]?.mean],
        [`${name}Low`, figures[name]?.low],
        [`${name}High`, figures[name]?.high],
      ]),
    ),
    unmodelled,
    combats,
    partial,
  }));
  const estimates = FIGURES.flatMap((name) => [name, `${name}Low`, `${name}High`]);
  return csvText(records, ["rank", "creature", "rating", ...estimates, "unmodelled", "combats", "partial"]);
}

import pc from "picocolors";
import type { Ranked, Ranking } from "../stats/ranking.js";
import { rankHeadline, STANDINGS } from "./answers/rank.js";
import { columns } from "./columns.js";
import { plain } from "./escape.js";
import { INTERVAL_NOTE } from "./headline.js";
import { skippedLines } from "./imported.js";
import { amountText, countText, shareText } from "./numbers.js";
import { playsAsText } from "./rate/scale.js";
import { figureCells } from "./rate/telling.js";
import { csvText } from "./spreadsheet.js";
import type { TextTable } from "./tables.js";

export const DANGER_NOTE =
  "Danger is the damage that a creature deals in one life; for one that survives, scaled up to all its hit points.";

export const PLAYS_AS_NOTE =
  "A creature plays as the rating of the library's monsters that cost a party as much, in a fight of its own size.";

const FIGURES = ["danger", "win", "damageDealt", "rounds"] as const;

export const dangerText = ({ danger }: Ranked): string => (danger ? amountText(danger) : "hardly hurt");

export function rankWarnings({ partial, name, skipped }: Ranking): string[] {
  return [
    ...(partial ? ["PARTIAL RESULT: the ranking was interrupted."] : []),
    ...skippedLines(name, skipped).map(plain),
  ];
}

const strayText = ({ verdict }: Ranked) => (verdict && verdict.kind !== "within" ? ` ${STANDINGS[verdict.kind]}` : "");

export function rankTable({ ranked, ratedBy }: Ranking): TextTable {
  return {
    head: ["Creature", "Level or CR", ...(ratedBy ? ["Plays as"] : []), "Danger", "Unmodelled", "Wins", "Rounds"],
    rows: ranked.map((each, index) => [
      `${index + 1}. ${plain(each.creature)}`,
      plain(each.rating ?? "–"),
      ...(ratedBy ? [playsAsText(each.playsAs, ratedBy) + strayText(each)] : []),
      dangerText(each),
      each.unmodelled > 0 ? String(each.unmodelled) : "",
      shareText(each.win),
      amountText(each.rounds),
    ]),
  };
}

export function rankText(ranking: Ranking, { colour = false, width = 100 } = {}): string {
  const { bold, dim, yellow } = pc.createColors(colour);
  const [head, ...rows] = columns(rankTable(ranking), width);
  const [answer, ...lead] = rankHeadline(ranking);
  const notes = [...(ranking.ratedBy ? [PLAYS_AS_NOTE] : []), DANGER_NOTE];
  const sample = `${countText(ranking.combats, "combat")} each, seed "${plain(ranking.seed)}". ${INTERVAL_NOTE}`;
  return `${[...rankWarnings(ranking).map(yellow), bold(answer), ...lead, "", bold(head), ...rows, "", ...notes, dim(sample)].join("\n")}\n`;
}

/** One row for each creature. Shares are fractions. */
export function rankCsv({ ranked, partial }: Ranking): string {
  const records = ranked.map(({ creature, rating, combats, unmodelled, playsAs, verdict, ...figures }, index) => ({
    rank: index + 1,
    creature,
    rating,
    ...Object.assign({}, ...FIGURES.map((name) => figureCells(name, figures[name]))),
    unmodelled,
    combats,
    partial,
    ...figureCells("playsAs", playsAs),
    beyond: playsAs?.beyond,
    verdict: verdict?.kind,
  }));
  const estimates = FIGURES.flatMap((name) => [name, `${name}Low`, `${name}High`]);
  const rated = ["playsAs", "playsAsLow", "playsAsHigh", "beyond", "verdict"];
  return csvText(records, ["rank", "creature", "rating", ...estimates, "unmodelled", "combats", "partial", ...rated]);
}

// A rating of any kind, for a terminal and as CSV.
import pc from "picocolors";
import type { RatedFight, Rating } from "../stats/rating.js";
import { wideTable } from "./columns.js";
import { plain } from "./escape.js";
import { INTERVAL_NOTE } from "./headline.js";
import { countText } from "./numbers.js";
import { tellHero } from "./rate/hero.js";
import { tellMonster } from "./rate/monster.js";
import { tellPower } from "./rate/power.js";
import { levelsText, sideText, type Telling } from "./rate/telling.js";
import { csvText } from "./spreadsheet.js";

export const tell = (rating: Rating): Telling =>
  rating.kind === "power" ? tellPower(rating) : rating.kind === "hero" ? tellHero(rating) : tellMonster(rating);

export const rateWarnings = ({ partial }: Rating): string[] =>
  partial ? ["PARTIAL RESULT: the rating was interrupted."] : [];

/** How much the thing itself played. */
export const playedText = ({ kind, combats }: Rating): string =>
  countText(combats, kind === "monster" ? "combat" : "day") + (kind === "hero" ? " at each level" : "");

/** A power's bearers are shown by their class. */
export function fightsOf(rating: Rating): RatedFight[] {
  if (rating.kind !== "power") return rating.fights;
  const shown = (name: string) => (name === "bearer" ? `${rating.bearer.creature} with the power` : name);
  return rating.fights.map((fight) => ({
    ...fight,
    heroes: Object.fromEntries(Object.entries(fight.heroes).map(([name, count]) => [shown(name), count])),
  }));
}

/** Those of the first level stand for the rest, which would fill the screen. */
function fightLines(fights: RatedFight[]): string[] {
  if (fights.length === 0) return [];
  const [{ level, heroes }] = fights;
  const later = [...new Set(fights.map((fight) => fight.level))].slice(1);
  return [
    `Fought at level ${level} by ${sideText(heroes)}, against:`,
    ...fights.flatMap((fight) => (fight.level === level ? `  ${plain(fight.name)}: ${sideText(fight.monsters)}` : [])),
    ...(later.length > 0 ? [`The page and --json also list the fights of ${levelsText(later)}.`] : []),
  ];
}

export function rateText(rating: Rating, { colour = false, width = 100 } = {}): string {
  const { bold, dim, yellow } = pc.createColors(colour);
  const { headline, tables, meanings } = tell(rating);
  const [answer, ...lead] = headline;
  const blocks = [
    [...rateWarnings(rating).map(yellow), bold(answer), ...lead, ...rating.notes.map(plain)],
    ...tables.map(({ head, rows }) =>
      wideTable([head, ...rows], width).map((line, at, all) => (at === 0 || all[at - 1] === "" ? bold(line) : line)),
    ),
    fightLines(fightsOf(rating)),
    [...meanings, `${playedText(rating)}, seed "${plain(rating.seed)}". ${INTERVAL_NOTE}`].map(dim),
  ];
  return `${blocks.flatMap((lines) => (lines.length > 0 ? lines.join("\n") : [])).join("\n\n")}\n`;
}

/** A row for the thing itself and for each of the library's beside it; a hero has those at each level. Shares are fractions. */
export function rateCsv(rating: Rating): string {
  const { records } = tell(rating);
  return csvText(records, Object.keys(records[0] ?? {}));
}

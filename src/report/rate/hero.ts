// A hero beside the library's classes, in words.
import type { HeroFigures, HeroLevel, HeroMeasure, HeroRating, InLine } from "../../stats/rating.js";
import type { Figure } from "../../stats/result.js";
import { plain } from "../escape.js";
import { amountText, roughText, shareText } from "../numbers.js";
import type { TextTable } from "../tables.js";
import { capitalised, sentences, the } from "../words.js";
import { bandText, figureCells, gainText, levelsText, type Telling, worthText } from "./telling.js";

interface Wording {
  title: string;
  meaning: string;
  /** With its interval, and without. */
  exact(figure: Figure): string;
  rough(value: number): string;
}

/** A hero's worth is a ratio, and is shown as what it adds. */
export const gainOf = ({ mean, low, high }: Figure): Figure => ({ mean: mean - 1, low: low - 1, high: high - 1 });

export const WORDINGS: Record<HeroMeasure, Wording> = {
  worth: {
    title: "Worth to a party",
    meaning:
      "Worth is how much stronger a party is with two of it than with two of the middle class: at +100% it loses half as many hit points in doing the same harm.",
    exact: (figure) => worthText(gainOf(figure)),
    rough: (ratio) => gainText(ratio - 1),
  },
  damagePerRound: {
    title: "Damage a round",
    meaning:
      "Damage a round is over a day against that level's monsters, so it counts misses, resistances and limited uses.",
    exact: amountText,
    rough: (value) => roughText(value, "mean"),
  },
  survival: {
    title: "Survival",
    meaning: "Survival is the share of its fights that a hero ends without having dropped.",
    exact: shareText,
    rough: (value) => roughText(value, "share"),
  },
};

export const MEASURES = Object.keys(WORDINGS) as HeroMeasure[];

const levelsWhere = (levels: HeroLevel[], measure: HeroMeasure, standing: InLine): number[] =>
  levels.filter((each) => each.standing[measure] === standing).map(({ level }) => level);

/** `above every class at levels 5–9 and below them all at level 1`, in these words. Empty where it is always within. */
function straysText(levels: HeroLevel[], measure: HeroMeasure, words: { above: string; below: string }): string {
  return (["above", "below"] as const)
    .map((standing) => [words[standing], levelsWhere(levels, measure, standing)] as const)
    .sort(([, a], [, b]) => b.length - a.length)
    .flatMap(([said, where]) => (where.length > 0 ? `${said} at ${levelsText(where)}` : []))
    .join(", and ");
}

/** Where its worth is outside the band, but its interval is not. */
const closeCalls = (levels: HeroLevel[]): number[] =>
  levels
    .filter(
      ({ worth: { mean }, band: { worth }, standing }) =>
        standing.worth === "within" && (mean < worth.low || mean > worth.high),
    )
    .map(({ level }) => level);

function closeCallText({ levels, combats }: HeroRating): string[] {
  const close = closeCalls(levels);
  if (close.length === 0) return [];
  return [
    `At ${levelsText(close)} its worth is outside the band by less than the noise, which more days may settle: try -n ${4 * combats}.`,
  ];
}

function answer({ rated, levels, verdict }: HeroRating): string {
  const name = capitalised(the(plain(rated)));
  if (levels.length === 0) return `${name} was not rated at any level.`;
  const strays = straysText(levels, "worth", { above: "stronger than every class", below: "weaker than every class" });
  if (verdict.kind !== "within")
    return `${name} is too ${verdict.kind === "above" ? "strong" : "weak"}: it is ${strays}.`;
  const stands = 3 * closeCalls(levels).length >= levels.length ? "is not clearly out of line" : "is in line";
  if (strays) return `${name} ${stands} on the whole, but ${strays}.`;
  return `${name} ${stands} with the library's classes at ${levelsText(levels.map(({ level }) => level))}.`;
}

/** One measure at the first level and the last, and where it leaves the band. */
export function measureText(levels: HeroLevel[], measure: HeroMeasure): string {
  const { title, rough } = WORDINGS[measure];
  const ends = [...new Set([levels[0], levels[levels.length - 1]])].map(
    (each) => `${rough(each[measure].mean)} at level ${each.level} (classes: ${bandText(each.band[measure], rough)})`,
  );
  const strays = straysText(levels, measure, { above: "above them all", below: "below them all" });
  return sentences(`${title}: ${ends.join(" and ")}.`, strays && `${capitalised(strays)}.`);
}

const MARKS = { above: " ▲", within: "", below: " ▼" };

function levelsTable({ levels }: HeroRating): TextTable {
  return {
    head: ["Level", ...MEASURES.flatMap((measure) => [WORDINGS[measure].title, "Classes"])],
    rows: levels.map((each) => [
      `${each.level}`,
      ...MEASURES.flatMap((measure) => [
        WORDINGS[measure].exact(each[measure]) + MARKS[each.standing[measure]],
        bandText(each.band[measure], WORDINGS[measure].rough),
      ]),
    ]),
  };
}

export function tellHero(rating: HeroRating): Telling {
  const { rated, levels, partial } = rating;
  const record = (at: HeroLevel, creature: string, figures: HeroFigures) => ({
    level: at.level,
    creature,
    rated: figures === at,
    ...Object.assign(
      {},
      ...MEASURES.map((measure) => ({
        ...figureCells(measure, figures[measure]),
        [`${measure}Standing`]: figures === at ? at.standing[measure] : null,
      })),
    ),
    partial,
  });
  return {
    headline: [
      answer(rating),
      ...(levels.length > 0 ? MEASURES.map((measure) => measureText(levels, measure)) : []),
      ...closeCallText(rating),
    ],
    tables: levels.length > 0 ? [levelsTable(rating)] : [],
    meanings: [
      ...MEASURES.map((measure) => WORDINGS[measure].meaning),
      "▲ and ▼ mark a figure whose whole interval is above or below every class of the library.",
    ],
    records: levels.flatMap((at) => [
      record(at, rated, at),
      ...Object.entries(at.classes).map(([name, figures]) => record(at, name, figures)),
    ]),
  };
}

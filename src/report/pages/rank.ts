import { median } from "simple-statistics";
import type { Ranked, Ranking } from "../../stats/ranking.js";
import { outliers, printedOf, rankHeadline, STANDINGS } from "../answers/rank.js";
import { barSpec } from "../charts/bars.js";
import { type Chart, NEUTRAL, seriesColour, sideColour } from "../charts/chart.js";
import { asPrintedSpec, type Dot, ratingRuler, ratingsSpec } from "../charts/ratings.js";
import { MOST_LISTED, type Page, type PageSection } from "../document.js";
import { plain } from "../escape.js";
import { INTERVAL_NOTE } from "../headline.js";
import { DANGER_NOTE, dangerText, PLAYS_AS_NOTE, rankTable, rankWarnings } from "../rank.js";
import { playsAsText } from "../rate/scale.js";
import { sentences } from "../words.js";
import { shownText } from "./featured.js";

const MOST_BARS = 15;
/** On each side of the line. */
const MOST_NAMED = 8;
/** A creature here is only a dot and a row, so many more fit than on the page of a run. */
const ROWS_EACH = 25;
/** A longer ranking starts folded away. */
const MOST_OPEN = 40;
/** A creature with this many times the usual danger of its rating stands out, and so does one with as many times less. */
const FAR = 2;
const FEWEST_ALIKE = 5;
const COLOURS = { above: sideColour(1), within: NEUTRAL, below: seriesColour(0) };
const HOLLOW = "A hollow dot has features that are not modelled.";

export function rankPage(ranking: Ranking, most = MOST_LISTED): Page {
  const ranked = ranking.ranked.slice(0, ROWS_EACH * most);
  const shown = { ...ranking, ranked };
  const omitted = shownText(ranked.length, ranking.ranked.length, "creatures", "the most dangerous");
  const [answer, ...lead] = rankHeadline(ranking);
  return {
    title: `The creatures of ${ranking.name}`,
    answer,
    lead,
    warnings: rankWarnings(ranking),
    facts: [INTERVAL_NOTE],
    sections: [
      ...asPrinted(shown, answer, omitted),
      {
        heading: `Danger to a party of level ${ranking.level}`,
        note: sentences(DANGER_NOTE, omitted),
        charts: [...leaders(shown), ...byRating(shown)],
      },
      {
        heading: "The ranking",
        note: sentences("Where two intervals overlap, the order may be luck.", omitted),
        charts: [],
        tables: [rankTable(shown)],
        folded: ranked.length > MOST_OPEN,
      },
    ],
    about: ranking.about,
  };
}

const withRating = (ranked: Ranked[]) => ranked.filter((each) => Number.isFinite(printedOf(each)));

const dotOf = (each: Ranked) => ({
  name: plain(each.creature),
  rating: printedOf(each),
  isPartlyModelled: each.unmodelled > 0,
});

const hollowNote = (dots: Dot[]) => dots.some((dot) => dot.isPartlyModelled) && HOLLOW;

function asPrinted(ranking: Ranking, answer: string, omitted?: string | false): PageSection[] {
  const { ranked, ratedBy = "challenge" } = ranking;
  const named = (["above", "below"] as const).flatMap((kind) => outliers(ranked, kind).slice(0, MOST_NAMED));
  const dots = withRating(ranked).flatMap((each): Dot[] => {
    const { playsAs, verdict } = each;
    if (!playsAs || !verdict) return [];
    const group = { name: STANDINGS[verdict.kind], colour: COLOURS[verdict.kind] };
    const text = playsAsText(playsAs, ratedBy);
    return [{ ...dotOf(each), figure: playsAs, text, group, isNamed: named.includes(each) }];
  });
  if (dots.length === 0) return [];
  const note = sentences(PLAYS_AS_NOTE, "One on the dashed line plays as printed.", hollowNote(dots), omitted);
  const chart = {
    name: "plays-as",
    title: `The ${ratedBy} that each creature plays as, beside its printed one`,
    spec: asPrintedSpec(dots, ratedBy),
    table: rankTable(ranking),
    notes: [answer, note],
    wide: true,
  };
  return [{ heading: "Does each play as printed?", note, charts: [chart] }];
}

/** The middle danger at each rating. A rating with few creatures takes in as many ratings on either side. */
function usualDangers(dots: Pick<Dot, "rating" | "figure">[], ratings: number[]): Map<number, number> {
  const around = (at: number, reach: number): number => {
    const near = dots.filter(({ rating }) => rating >= ratings[at - reach] && rating <= ratings[at + reach]);
    const canWiden = reach < Math.min(at, ratings.length - 1 - at);
    return near.length < FEWEST_ALIKE && canWiden
      ? around(at, reach + 1)
      : median(near.map(({ figure }) => figure.mean));
  };
  return new Map(ratings.map((rating, at) => [rating, around(at, 0)]));
}

function byRating(ranking: Ranking): Chart[] {
  const { ranked, ratedBy, level } = ranking;
  const known = withRating(ranked).flatMap((each) =>
    each.danger ? { ...dotOf(each), figure: each.danger, text: dangerText(each) } : [],
  );
  if (known.length === 0) return [];
  const ratings = [...new Set(known.map(({ rating }) => rating))].sort((a, b) => a - b);
  const usual = usualDangers(known, ratings);
  const off = ({ rating, figure }: (typeof known)[0]) => Math.log1p(figure.mean) - Math.log1p(usual.get(rating) ?? 0);
  const isClear = ({ rating, figure: { low, high } }: (typeof known)[0]) => {
    const middle = usual.get(rating) ?? 0;
    return low > middle || high < middle;
  };
  const named = [1, -1].flatMap((way) =>
    known
      .filter((dot) => way * off(dot) > Math.log(FAR) && isClear(dot))
      .sort((a, b) => way * (off(b) - off(a)))
      .slice(0, MOST_NAMED),
  );
  const group = { name: "creatures", colour: sideColour(0) };
  const dots = known.map((dot) => ({ ...dot, group, isNamed: known.length <= MOST_BARS || named.includes(dot) }));
  const across = ratingRuler(`Printed ${ratedBy ?? "level or challenge rating"}`, ratedBy ?? "challenge", ratings);
  const ticks = [0, 1, 3, 10, 30, 100, 300, 1e3, 3e3, 1e4, 1e5, 1e6];
  const up = { title: "Danger, on a logarithmic scale", placeOf: Math.log1p, ticks };
  return [
    {
      name: "danger-by-rating",
      title: `Danger to a party of level ${level}, beside what is usual here for each rating (dashed)`,
      spec: ratingsSpec(dots, [...usual], across, up),
      table: rankTable(ranking),
      notes: [sentences(DANGER_NOTE, hollowNote(dots))],
      wide: true,
    },
  ];
}

function leaders(ranking: Ranking): Chart[] {
  const top = ranking.ranked.slice(0, MOST_BARS);
  const label = ({ creature, rating }: Ranked) => (rating === null ? creature : `${creature} (rated ${rating})`);
  const rows = top.flatMap((each) =>
    each.danger
      ? [{ label: plain(label(each)), colour: sideColour(1), figure: each.danger, text: dangerText(each) }]
      : [],
  );
  if (rows.length === 0) return [];
  const spec = barSpec(rows, { title: "Damage in one life", kind: "mean" });
  const title = `The most dangerous to a party of level ${ranking.level}`;
  return [{ name: "most-dangerous", title, spec, table: rankTable({ ...ranking, ranked: top }), wide: true }];
}

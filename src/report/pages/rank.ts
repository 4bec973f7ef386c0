import type { Ranked, Ranking } from "../../stats/ranking.js";
import { barSpec } from "../charts/bars.js";
import { type Chart, FRAME, sideColour } from "../charts/chart.js";
import { MOST_LISTED, type Page } from "../document.js";
import { plain } from "../escape.js";
import { INTERVAL_NOTE } from "../headline.js";
import { DANGER_NOTE, dangerText, rankAnswer, rankTable, rankWarnings } from "../rank.js";
import { sentences } from "../words.js";
import { shownText } from "./featured.js";

const MOST_BARS = 15;
/** A creature here is only a dot and a row, so many more fit than on the page of a run. */
const ROWS_EACH = 25;

export function rankPage(ranking: Ranking, most = MOST_LISTED): Page {
  const ranked = ranking.ranked.slice(0, ROWS_EACH * most);
  const omitted = shownText(ranked.length, ranking.ranked.length, "creatures", "the most dangerous");
  const note =
    "A creature far above the others of its rating is harder than it says. Unmodelled features are not counted.";
  return {
    title: `The creatures of ${ranking.name}, by danger`,
    answer: rankAnswer(ranking),
    warnings: rankWarnings(ranking),
    facts: [DANGER_NOTE, INTERVAL_NOTE],
    sections: [
      { heading: "Danger", note: sentences(note, omitted), charts: [...byRating(ranked), ...leaders(ranked)] },
      {
        heading: "The ranking",
        note: sentences("Where two intervals overlap, the order may be luck.", omitted),
        charts: [],
        tables: [rankTable(ranked)],
      },
    ],
    about: ranking.about,
  };
}

function ratingValue(rating: string): number {
  const [above, below = 1] = rating.split("/").map(Number);
  return above / below;
}

function byRating(ranked: Ranked[]): Chart[] {
  const values = ranked.flatMap((each) => {
    const { creature, rating, danger, unmodelled } = each;
    if (rating === null || !danger || !Number.isFinite(ratingValue(rating))) return [];
    const modelled = unmodelled > 0 ? "Partly modelled" : "Fully modelled";
    return [
      {
        creature: plain(creature),
        rating: plain(rating),
        order: ratingValue(rating),
        ...danger,
        text: dangerText(each),
        modelled,
      },
    ];
  });
  if (values.length === 0) return [];
  const most = Math.max(1, ...values.map(({ high }) => high));
  const ticks = [0, 1, 3, 10, 30, 100, 300, 1e3, 3e3, 1e4, 1e5, 1e6].filter((tick) => tick <= most);
  const y = (field: string) =>
    ({
      field,
      type: "quantitative",
      scale: { type: "symlog" },
      axis: { title: "Danger, on a logarithmic scale", values: ticks },
    }) as const;
  const spec: Chart["spec"] = {
    ...FRAME,
    height: 360,
    data: { values },
    encoding: {
      x: {
        field: "rating",
        type: "ordinal",
        sort: { field: "order", op: "min" },
        axis: { title: "Printed level or challenge rating", labelAngle: 0, labelOverlap: true },
      },
      color: {
        field: "modelled",
        type: "nominal",
        scale: { domain: ["Fully modelled", "Partly modelled"], range: [sideColour(0), sideColour(1)] },
        legend: { title: null, orient: "top" },
      },
      tooltip: [
        { field: "creature", title: "Creature" },
        { field: "text", title: "Danger" },
      ],
    },
    layer: [
      { mark: { type: "rule" }, encoding: { y: y("low"), y2: { field: "high" } } },
      { mark: { type: "circle", size: 50, opacity: 0.7 }, encoding: { y: y("mean") } },
    ],
  };
  return [
    {
      name: "danger-by-rating",
      title: "Danger beside the printed rating",
      spec,
      table: rankTable(ranked),
      wide: true,
    },
  ];
}

function leaders(ranked: Ranked[]): Chart[] {
  const top = ranked.slice(0, MOST_BARS);
  const label = ({ creature, rating }: Ranked) => (rating === null ? creature : `${creature} (rated ${rating})`);
  const rows = top.flatMap((each) =>
    each.danger
      ? [{ label: plain(label(each)), colour: sideColour(1), figure: each.danger, text: dangerText(each) }]
      : [],
  );
  if (rows.length === 0) return [];
  const spec = barSpec(rows, { title: "Damage in one life", kind: "mean" });
  return [{ name: "most-dangerous", title: "The most dangerous", spec, table: rankTable(top), wide: true }];
}

import type { HeroMeasure, HeroRating, MonsterRating, PowerRating, Rating } from "../../stats/rating.js";
import type { Figure } from "../../stats/result.js";
import { barSpec } from "../charts/bars.js";
import { type Chart, NEUTRAL, SERIES_COLOURS, sideColour } from "../charts/chart.js";
import { type LevelLine, levelsSpec } from "../charts/levels.js";
import { type Measure, measureAxis } from "../charts/measure.js";
import { asPrintedSpec, type Dot } from "../charts/ratings.js";
import type { Page, PageSection } from "../document.js";
import { plain } from "../escape.js";
import { INTERVAL_NOTE } from "../headline.js";
import { shareText } from "../numbers.js";
import { gainOf, MEASURES, measureText, WORDINGS } from "../rate/hero.js";
import { amongNeighbours, MONSTER_DANGER, neighboursTable, tollText } from "../rate/monster.js";
import { amongPeers, ladderTable, POWER_WORTH, peersTable } from "../rate/power.js";
import { nearestText, playsAsText, ratingText } from "../rate/scale.js";
import { fightsTable, gainText, worthText } from "../rate/telling.js";
import { fightsOf, rateWarnings, tell } from "../rate.js";
import { sentences, the } from "../words.js";

const OWN = sideColour(0);
const CLASS_COLOURS = SERIES_COLOURS.filter((colour) => colour !== OWN);
const WORTH: Measure = { title: "Worth to a party, in percent", kind: "share", isChange: true };
/** More fights than this start folded away. */
const MOST_OPEN = 8;

const exactly = (mean: number): Figure => ({ mean, low: mean, high: mean });

export function ratePage(rating: Rating): Page {
  const { rated, notes, fights, kind } = rating;
  const { headline, tables, meanings } = tell(rating);
  const [answer, ...lead] = headline;
  const sections =
    kind === "power" ? powerSections(rating) : kind === "monster" ? monsterSections(rating) : heroSections(rating);
  const byLevel = { heading: "Level by level", note: meanings[meanings.length - 1], charts: [], tables };
  const used = {
    heading: "The fights that it rests on",
    note: "The library's own played the same fights. To change them, write them out as a scenario with --out.",
    charts: [],
    tables: [fightsTable(fightsOf(rating))],
    folded: fights.length > MOST_OPEN,
  };
  // An image is seen without its page, so it carries the answer.
  const alone = (section: PageSection) => ({
    ...section,
    charts: section.charts.map((chart) => ({ ...chart, notes: [answer, ...(chart.notes ?? []), section.note] })),
  });
  return {
    title: `A rating of ${kind === "power" ? rated : the(rated)}${rating.about?.system ? `, in ${rating.about.system}` : ""}`,
    answer,
    lead,
    warnings: rateWarnings(rating),
    facts: [...notes, INTERVAL_NOTE],
    sections: [...sections.map(alone), ...(kind === "hero" && tables.length > 0 ? [byLevel] : []), used],
    about: rating.about,
  };
}

function powerSections(rating: PowerRating): PageSection[] {
  const { rated, peerGroup, bearer, band, ladder, worth } = rating;
  const hands = `in the hands of a level ${bearer.level} ${bearer.creature}`;
  const bar = (label: string, figure: Figure, text: string, isRated: boolean) => ({
    label: plain(label),
    colour: isRated ? OWN : NEUTRAL,
    figure,
    text,
  });
  const peers = amongPeers(rating).map((each) => bar(each.power, each.worth, worthText(each.worth), each.isRated));
  const steps = [
    bar(rated, worth, worthText(worth), true),
    ...ladder.map((each) =>
      bar(`A typical one of level ${each.level}`, exactly(each.worth), gainText(each.worth), false),
    ),
  ].sort((a, b) => b.figure.mean - a.figure.mean);
  const among = {
    name: "power-among-peers",
    title: `${rated} beside the library's ${peerGroup}s, ${hands}`,
    spec: barSpec(peers, WORTH, { band }),
    table: peersTable(rating),
    wide: true,
  };
  const across = {
    name: "power-by-level",
    title: `${rated} beside the powers of other levels, all ${hands}`,
    spec: barSpec(steps, WORTH),
    table: ladderTable(rating),
    wide: true,
  };
  return [
    {
      heading: "Among its peers",
      note: `${POWER_WORTH} The shaded band runs from the weakest peer to the best.`,
      charts: [among],
    },
    ...(ladder.length > 1 ? [{ heading: "The level that it plays as", note: POWER_WORTH, charts: [across] }] : []),
  ];
}

function monsterSections(rating: MonsterRating): PageSection[] {
  const { rated, ratedBy, printed, playsAs, neighbours } = rating;
  const [own, library] = [
    { name: plain(rated), colour: sideColour(1) },
    { name: "the library's monsters", colour: NEUTRAL },
  ];
  const dots: Dot[] = [
    ...neighbours.map((each) => ({
      name: plain(each.creature),
      rating: each.rating,
      figure: exactly(each.playsAs),
      text: nearestText(each.playsAs, ratedBy),
      group: library,
      isNamed: true,
    })),
    {
      name: own.name,
      rating: printed ?? playsAs.mean,
      figure: playsAs,
      text: playsAsText(playsAs, ratedBy),
      group: own,
      isNamed: true,
    },
  ];
  const bars = amongNeighbours(rating).map(({ creature, rating, danger, isRated }) => ({
    label: plain(creature) + (rating === null ? "" : ` (${ratedBy} ${ratingText(rating)})`),
    colour: (isRated ? own : library).colour,
    figure: danger,
    text: shareText(danger),
  }));
  const nearest = {
    name: "monster-neighbours",
    title: `What ${the(rated)} and its nearest neighbours cost a party, each in the same fight`,
    spec: barSpec(bars, { title: "Toll", kind: "share" }),
    table: neighboursTable(rating),
    notes: [tollText(rating)],
    wide: true,
  };
  const placed = {
    name: "plays-as",
    title: `The ${ratedBy} that ${the(rated)} plays as, among the library's monsters`,
    spec: asPrintedSpec(dots, ratedBy),
    table: neighboursTable(rating, Infinity),
    wide: true,
  };
  return [
    { heading: "Its nearest neighbours", note: MONSTER_DANGER, charts: [nearest] },
    {
      heading: "On the library's scale",
      note: sentences(
        "A monster on the dashed line plays as printed, and one above it is harder.",
        printed === null && `This one has no printed ${ratedBy}, so it is drawn on the line.`,
      ),
      charts: [placed],
    },
  ];
}

const HERO_CHARTS: Record<HeroMeasure, { name: string; measure: Measure; base: number }> = {
  worth: { name: "worth-by-level", measure: WORTH, base: 0 },
  damagePerRound: { name: "damage-by-level", measure: { title: "Damage a round", kind: "mean" }, base: 0 },
  survival: { name: "survival-by-level", measure: { title: "Fights without dropping", kind: "share" }, base: 1 },
};

function heroSections(rating: HeroRating): PageSection[] {
  if (rating.levels.length === 0) return [];
  return MEASURES.map((measure) => ({
    heading: WORDINGS[measure].title,
    note: `${WORDINGS[measure].meaning} The shaded band runs from the lowest of the library's classes to the highest.`,
    charts: [heroChart(rating, measure)],
  }));
}

function heroChart({ rated, levels }: HeroRating, which: HeroMeasure): Chart {
  const { title, exact, rough } = WORDINGS[which];
  const { name, measure, base } = HERO_CHARTS[which];
  const shown = which === "worth" ? gainOf : (figure: Figure) => figure;
  const pointOf = (figure: Figure, text = exact(figure)) => ({ ...shown(figure), text });
  const names = Object.keys(levels[0].classes);
  const own: LevelLine = {
    name: plain(names.includes(rated) ? `${rated} (yours)` : rated),
    colour: OWN,
    points: levels.map((level) => pointOf(level[which])),
  };
  const classes = names.map((each, at) => ({
    name: plain(each),
    colour: CLASS_COLOURS[at % CLASS_COLOURS.length],
    isDashed: at >= CLASS_COLOURS.length,
    points: levels.map(({ classes }) => pointOf(classes[each][which])),
  }));
  const band = levels.map(({ band }) => shown({ mean: 0, ...band[which] }));
  // Damage is compared class by class. For the rest, a dozen lines that cross would only hide the band.
  const edges = (["high", "low"] as const).map((end) => ({
    name: `${end}est class`,
    colour: NEUTRAL,
    points: levels.map(({ band, classes }) => {
      const value = band[which][end];
      const who = names.find((each) => classes[each][which].mean === value);
      return pointOf(exactly(value), plain(`${rough(value)} (${who})`));
    }),
  }));
  const bars = [own, ...classes]
    .map((line) => ({
      label: line.name,
      colour: line === own ? OWN : NEUTRAL,
      figure: line.points[0],
      text: line.points[0].text,
    }))
    .sort((a, b) => b.figure.mean - a.figure.mean);
  const at = levels.map(({ level }) => level);
  const others = which === "damagePerRound" ? classes : edges;
  return {
    name,
    title: `${title} ${at.length > 1 ? "by level" : `at level ${at[0]}`}: ${the(rated)} beside the library's classes`,
    spec:
      at.length > 1
        ? levelsSpec({ levels: at, own, others, band, base, axis: measureAxis(measure) })
        : barSpec(bars, measure, { band: band[0] }),
    table: {
      head: ["Class", ...at.map((level) => `Level ${level}`)],
      rows: [own, ...classes].map((line) => [line.name, ...line.points.map(({ text }) => text)]),
    },
    notes: [measureText(levels, which)],
    wide: true,
  };
}

// How a figure moves across the values of one or two paths, and what each variant does to that.
import type { Figure, Kind } from "../../stats/result.js";
import type { SignChange, Sweep, SweepPoint } from "../../stats/swept.js";
import { plain } from "../escape.js";
import { countText } from "../numbers.js";
import { amongText, capitalised, figureName, givenText, listText, pathName, settingText, whereText } from "../words.js";
import { costLines, figureTexts, isAbove, movesText, signOf, timesText, wayOf } from "./claims.js";

const MOST_NAMED = 4;
/** A variant holds a figure steady if it keeps it within this much of the ground that the baseline covers. */
const STEADY = 1 / 3;

interface Stop {
  values: SweepPoint["values"];
  figure: Figure;
}

const stopsOf = (points: SweepPoint[], figureOf: (point: SweepPoint) => Figure | null | undefined): Stop[] =>
  points.flatMap((point) => {
    const figure = figureOf(point);
    return figure ? [{ values: point.values, figure }] : [];
  });

const isNumeric = ({ values }: Sweep["vary"][number]) => values.every((value) => typeof value === "number");
const along = (stops: Stop[], path: string) =>
  stops.toSorted((a, b) => Number(a.values[path]) - Number(b.values[path]));
const isLine = ({ vary }: Sweep) => vary.length === 1 && isNumeric(vary[0]);

function extremesOf(stops: Stop[]): [Stop, Stop] {
  const sorted = stops.toSorted((a, b) => a.figure.mean - b.figure.mean);
  return [sorted[0], sorted.find(({ figure }) => figure.mean === sorted[sorted.length - 1].figure.mean) as Stop];
}

function textsOf(stops: Stop[], kind: Kind): string[] {
  return figureTexts(
    stops.map(({ figure }) => figure),
    kind,
  );
}

/** The answer, and then the first few variants. */
export function sweepHeadline(sweep: Sweep): string[] {
  const name = figureName(sweep.figure.path);
  const stops = stopsOf(sweep.points, ({ figure }) => figure);
  const lines =
    stops.length > 0
      ? [
          capitalised(`${paceText(sweep, stops)}${name} ${courseText(sweep, stops)}.`),
          ...(sweep.vary.length > 1 ? axisLines(sweep, stops) : []),
        ]
      : [`${capitalised(name)} has no value at any point${sweep.variants.length > 0 ? " of the baseline" : ""}.`];
  const variants = sweep.variants.slice(0, MOST_NAMED).map((variant) => variantText(sweep, variant));
  return [...lines, ...variants, ...costLines(sweep.figure.onCost)];
}

/** Of the variants that the headline has no room for. */
export const moreVariantLines = (sweep: Sweep): string[] =>
  sweep.variants.slice(MOST_NAMED).map((variant) => variantText(sweep, variant));

/** What a number of rounds that goes one way means at the table. */
function paceText(sweep: Sweep, unsorted: Stop[]): string {
  if (sweep.figure.path.join() !== "rounds" || !isLine(sweep)) return "";
  const [{ path }] = sweep.vary;
  const stops = along(unsorted, path);
  const way = wayOf(stops[0].figure, stops[stops.length - 1].figure);
  if (way === 0 || turnsOf(stops, path).length > 0) return "";
  return `${sweep.unit === "day" ? "days" : "fights"} get ${way > 0 ? "longer" : "shorter"} with ${pathName(path)}: `;
}

/** Of stops in order, the peak or dip that clearly passes both ends. */
function turnsOf(stops: Stop[], path: string): Stop[] {
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const isTurn = ({ figure }: Stop) => wayOf(first.figure, figure) * wayOf(figure, last.figure) === -1;
  return along(extremesOf(stops).filter(isTurn), path);
}

/** What follows the figure's name. */
function courseText(sweep: Sweep, stops: Stop[]): string {
  const { kind } = sweep.figure;
  const [least, most] = extremesOf(stops);
  const [low, high] = textsOf([least, most], kind);
  if (stops.length === 1) return `is ${low} ${whereText(least.values)}`;
  const paths = listText(sweep.vary.map(({ path }) => pathName(path)));
  if (least.figure.mean === most.figure.mean)
    return stops.length === sweep.points.length
      ? `is ${low} at every value of ${paths}`
      : `is ${low} wherever it has a value`;
  if (!isAbove(most.figure, least.figure))
    return `shows no clear change with ${paths}: it is between ${low} and ${high}`;
  const at = ({ figure }: Stop) => placesText(stops.filter((stop) => stop.figure.mean === figure.mean));
  return (isLine(sweep) && lineText(sweep, stops)) || `runs from ${low} ${at(least)} to ${high} ${at(most)}`;
}

/** Its ends, and its turns between them. */
function lineText({ vary: [{ path }], figure: { kind } }: Sweep, unsorted: Stop[]): string | undefined {
  const stops = along(unsorted, path);
  const [first, last] = [stops[0], stops[stops.length - 1]];
  const turns = turnsOf(stops, path);
  if (turns.length === 0 && wayOf(first.figure, last.figure) === 0) return;
  // Where it levels off, the end of the climb is what a reader needs.
  const end = stops.find((_, index) => stops.slice(index).every(({ figure }) => figure.mean === last.figure.mean));
  const route = [first, ...turns, end ?? last];
  const texts = textsOf(route, kind).map((text, index) => `${text} ${whereText(route[index].values)}`);
  const legs = route.slice(1).map(({ figure }, index) => {
    const start = index === 0 ? ` from ${texts[0]}` : "";
    return `${movesText(figure.mean - route[index].figure.mean)}${start} to ${texts[index + 1]}`;
  });
  if (end !== last) return `${legs.join(", then ")}, and stays there`;
  const times = kind === "mean" && turns.length === 0 && first.figure.mean > 0 && timesText(last.figure, first.figure);
  return `${legs.join(", then ")}${times ? `, ${times} as high` : ""}`;
}

/** Where something is found: at one point, or at several. */
function placesText(places: Pick<Stop, "values">[]): string {
  const [path, ...others] = Object.keys(places[0].values);
  if (places.length === 1) return whereText(places[0].values);
  if (others.length > 0) return `${whereText(places[0].values)} (and at ${countText(places.length - 1, "more point")})`;
  return amongText(
    path,
    places.map(({ values }) => values[path]),
    MOST_NAMED,
  );
}

/** Which way it goes from one end of each path to the other, at every value of the other path. */
function axisLines({ vary }: Sweep, stops: Stop[]): string[] {
  const clauses = vary.flatMap((axis, index) => {
    if (!isNumeric(axis)) return [];
    const lines = new Map<string, Stop[]>();
    for (const stop of along(stops, axis.path)) {
      const key = givenText(stop.values[vary[1 - index].path]);
      lines.set(key, [lines.get(key)?.[0] ?? stop, stop]);
    }
    const ways = new Set([...lines.values()].map(([first, last]) => wayOf(first.figure, last.figure)));
    const [rises, falls] = [ways.has(1), ways.has(-1)];
    if (!rises && !falls) return [];
    const moves = rises && falls ? "goes either way" : `${movesText(rises ? 1 : -1)}${ways.has(0) ? " in places" : ""}`;
    return `${moves} with ${pathName(axis.path)}`;
  });
  return clauses.length > 0 ? [`It ${clauses.join(", and ")}.`] : [];
}

function variantText(sweep: Sweep, name: string): string {
  const own = stopsOf(sweep.points, ({ variants }) => variants?.[name].figure);
  const changes = stopsOf(sweep.points, ({ variants }) => variants?.[name].change);
  const lead = `With ${plain(name)} it`;
  if (changes.length === 0) return `${lead} cannot be compared with the baseline.`;
  const standing = standingText(sweep, name, changes);
  if (!standing) return `${lead} shows no clear difference from the baseline at any point.`;
  if (sweep.vary.length > 1 || own.length === 0) return `${lead} ${standing}.`;
  return `${lead} ${steadyText(sweep, own) ?? courseText(sweep, own)}; it ${standing}.`;
}

function steadyText({ points, figure }: Sweep, own: Stop[]): string | undefined {
  const [least, most] = extremesOf(stopsOf(points, (point) => point.figure));
  const [low, high] = extremesOf(own);
  if (own.length < points.length || low.figure.mean === high.figure.mean || !isAbove(most.figure, least.figure)) return;
  if (high.figure.high - low.figure.low > STEADY * (most.figure.mean - least.figure.mean)) return;
  return `holds nearly steady, between ${textsOf([low, high], figure.kind).join(" and ")}`;
}

/** Where a variant is above or below the baseline; nothing where it is clearly neither anywhere. */
function standingText({ signChanges, points, vary }: Sweep, name: string, changes: Stop[]): string {
  const crossings = signChanges.filter(({ variant }) => variant === name);
  if (crossings.length > 0) {
    const more = crossings.length - MOST_NAMED;
    const named = crossings.slice(0, MOST_NAMED).map(crossingText).join(", and ");
    return more > 0 ? `${named}, and crosses it in ${countText(more, "more place")}` : named;
  }
  const clauses = [1, -1].flatMap((sign) => {
    const places = changes.filter(({ figure }) => signOf(figure) === sign);
    if (places.length === 0) return [];
    const where =
      places.length === points.length
        ? "throughout"
        : vary.length === 1 && places.length <= MOST_NAMED
          ? placesText(places)
          : `in ${places.length} of ${countText(points.length, "case")}`;
    return `${sign > 0 ? "above" : "below"} the baseline ${where}`;
  });
  return clauses.length > 0 ? `is clearly ${clauses.join(" and ")}` : "";
}

function crossingText({ path, from, to, rising, where }: SignChange): string {
  const other = whereText(where);
  return `${rising ? "rises above" : "falls below"} the baseline between ${settingText(path, [from, to])}${other && ` (${other})`}`;
}

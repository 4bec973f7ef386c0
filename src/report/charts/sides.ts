import type { EncounterCourse } from "../../stats/course.js";
import type { Figures } from "../../stats/result.js";
import { plain } from "../escape.js";
import { countText } from "../numbers.js";
import { type CreatureRow, creatureRows } from "../rows.js";
import { sideColour } from "./chart.js";

/** A legend label wrapped at 44 characters. */
const IN_LINES =
  "length(datum.label) <= 44 ? datum.label : split(trim(replace(datum.label, regexp('(.{1,44})( +|$)|(.{44})', 'g'), '$1$3\\n')), '\\n')";

export interface SideRow {
  side: string;
  sideIndex: number;
  creatures: CreatureRow[];
}

export function sideRows(result: Figures): SideRow[] {
  const all = creatureRows(result);
  return Object.keys(result.sides).map((side, sideIndex) => ({
    side: plain(side),
    sideIndex,
    creatures: all.filter((creature) => creature.sideIndex === sideIndex),
  }));
}

/** `raider ×8`, for a chart of one side. */
export const troopLabel = ({ name, figures }: CreatureRow): string =>
  figures.count > 1 ? `${name} ×${figures.count}` : name;

export const sideIndexOf = (result: Figures, side: string): number => Object.keys(result.sides).indexOf(side);

/** Ends a title with the encounter's name and how often it was seen, in a day. */
export const within = ({ name, fights }: EncounterCourse): string =>
  name === null ? "" : ` in ${plain(name)}, from ${countText(fights, "fight")}`;

/** Colours the field `side`, with a legend that shows names whole. */
export function sideScale(result: Figures, { sides }: EncounterCourse) {
  const domain = sides.map(({ name }) => plain(name));
  const range = sides.map(({ name }) => sideColour(sideIndexOf(result, name)));
  const direction = domain.join("").length + 6 * domain.length > 44 ? "vertical" : "horizontal";
  const legend = {
    title: null,
    orient: "top",
    direction,
    labelLimit: 0,
    symbolOpacity: 1,
    labelExpr: IN_LINES,
  } as const;
  return { field: "side", type: "nominal" as const, scale: { domain, range }, legend };
}

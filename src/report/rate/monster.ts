// The rating that a monster plays as, in words.
import type { MeasuredMonster, MonsterRating } from "../../stats/rating.js";
import { plain } from "../escape.js";
import { roughText, shareText } from "../numbers.js";
import type { TextTable } from "../tables.js";
import { capitalised, listText, the } from "../words.js";
import { boundText, nearestText, playsAsText, ratingText } from "./scale.js";
import { figureCells, type Telling } from "./telling.js";

export const MONSTER_DANGER =
  "The toll is the share of its hit points that the party loses in beating the monsters. Past 100%, it falls first.";

const NEAREST = 6;
const NAMED = 3;

/** It and its nearest neighbours, the most dangerous first. */
export function amongNeighbours({ rated, printed, danger, playsAs, neighbours }: MonsterRating, most = NEAREST) {
  const own = { creature: rated, rating: printed, danger, playsAs: playsAs.mean, isRated: true };
  return [own, ...neighbours.slice(0, most).map((each) => ({ ...each, isRated: false }))].sort(
    (a, b) => b.danger.mean - a.danger.mean,
  );
}

function answer({ rated, ratedBy, printed, playsAs, verdict }: MonsterRating): string {
  const [name, found] = [capitalised(the(plain(rated))), nearestText(playsAs.mean, ratedBy)];
  const plays = `plays as ${ratedBy} ${found}${boundText(playsAs.beyond)}`;
  if (printed === null || !verdict) return `${name} ${plays}.`;
  const said = ratingText(printed);
  // A bound can show that a monster is out of line on that side, and nothing else.
  if (playsAs.beyond && playsAs.beyond !== verdict.kind)
    return `${name} ${plays}: the library's scale ends there, so its printed ${said} cannot be checked.`;
  if (verdict.kind === "within")
    return `${name} is in line: it ${plays}, ${found === said ? "as printed" : `near enough to its printed ${said}`}.`;
  return `${name} is ${verdict.kind === "above" ? "harder" : "easier"} than its printed ${ratedBy} ${said}: it ${plays}.`;
}

export function neighboursTable(rating: MonsterRating, most?: number): TextTable {
  const { playsAs, ratedBy } = rating;
  return {
    head: ["Monster", `Printed ${ratedBy}`, "Plays as", "Toll"],
    rows: amongNeighbours(rating, most).map((each) => [
      `${each.isRated ? "→ " : ""}${plain(each.creature)}`,
      each.rating === null ? "–" : ratingText(each.rating),
      each.isRated ? playsAsText(playsAs, ratedBy) : nearestText(each.playsAs, ratedBy),
      shareText(each.danger),
    ]),
  };
}

export function tollText({ danger, fights: [{ level, monsters }] }: MonsterRating): string {
  const [count] = Object.values(monsters);
  const [party, foes] = [`A party of level ${level}`, count === 1 ? "it" : `${count} of them`];
  return danger.mean < 1
    ? `${party} loses ${roughText(danger.mean, "share")} of its hit points in beating ${foes}.`
    : `${party} would need ${roughText(danger.mean, "mean")} times its hit points to beat ${foes}.`;
}

export function tellMonster(rating: MonsterRating): Telling {
  const { playsAs, ratedBy, neighbours, verdict, partial } = rating;
  const named = ({ creature, rating }: MeasuredMonster) => `${the(plain(creature))} (${ratingText(rating)})`;
  return {
    headline: [
      answer(rating),
      playsAs.beyond
        ? `It lies off the ${playsAs.beyond === "above" ? "top" : "bottom"} of the library's scale, so that is only a bound.`
        : `More exactly, it plays as ${playsAsText(playsAs, ratedBy)}.`,
      `${tollText(rating)} Nearest to that in the library: ${listText(neighbours.slice(0, NAMED).map(named))}.`,
    ],
    tables: [neighboursTable(rating)],
    meanings: [MONSTER_DANGER],
    records: amongNeighbours(rating, Infinity).map((each) => ({
      creature: each.creature,
      rated: each.isRated,
      ratedBy,
      printed: each.rating,
      ...figureCells("playsAs", each.isRated ? playsAs : { mean: each.playsAs }),
      beyond: each.isRated ? playsAs.beyond : null,
      verdict: each.isRated ? verdict?.kind : null,
      ...figureCells("danger", each.danger),
      partial,
    })),
  };
}

// Which creatures of a bestiary are not as hard as they say, and which is the most dangerous.
import type { Ranked, Ranking } from "../../stats/ranking.js";
import type { InLine } from "../../stats/rating.js";
import { plain } from "../escape.js";
import { countText, wholeText } from "../numbers.js";
import { boundText, nearestText } from "../rate/scale.js";
import { capitalised, listText, sentences, the } from "../words.js";

const MOST_NAMED = 4;
/** Ratings are compared as ratios, and the lowest is -1. */
const SHIFT = 2;

export const STANDINGS: Record<InLine, string> = { above: "harder", within: "in line", below: "easier" };

/** Not a number where the printed rating is none. */
export function printedOf({ rating }: Ranked): number {
  const [above, below = 1] = (rating ?? "none").normalize("NFKC").split(/[/⁄]/).map(Number);
  return above / below;
}

/** Those that are harder, or easier, than printed: the furthest off first. */
export function outliers(ranked: Ranked[], kind: InLine): Ranked[] {
  const off = (each: Ranked) => Math.abs(Math.log(((each.playsAs?.mean ?? 0) + SHIFT) / (printedOf(each) + SHIFT)));
  return ranked.filter(({ verdict }) => verdict?.kind === kind).sort((a, b) => off(b) - off(a));
}

function outlierText({ ranked, ratedBy = "challenge" }: Ranking, kind: InLine): string[] {
  const found = outliers(ranked, kind);
  if (found.length === 0) return [];
  const named = found.map(
    ({ creature, rating, playsAs }) =>
      `${the(plain(creature))} (${plain(`${rating}`)}, plays as ${playsAs && nearestText(playsAs.mean, ratedBy) + boundText(playsAs.beyond)})`,
  );
  const partly = kind === "below" ? found.filter(({ unmodelled }) => unmodelled > 0).length : 0;
  const who = found.length === 1 ? "It has" : `${wholeText(partly)} of them ${partly === 1 ? "has" : "have"}`;
  return [
    sentences(
      `${capitalised(STANDINGS[kind])} than printed: ${listText(named, MOST_NAMED)}.`,
      partly > 0 && `${who} features that are not modelled, which may be why.`,
    ),
  ];
}

export function rankHeadline(ranking: Ranking): string[] {
  const { ranked, level, ratedBy } = ranking;
  if (ranked.length === 0) return ["No creature was ranked."];
  const first = `${the(plain(ranked[0].creature))} ranks first in danger against a party of level ${level}.`;
  const judged = ranked.filter(({ verdict }) => verdict).length;
  if (judged === 0) return [`Of ${countText(ranked.length, "creature")}, ${first}`];
  const [above, within, below] = (["above", "within", "below"] as const).map((kind) => outliers(ranked, kind).length);
  const are = (count: number, what: string) =>
    count > 0 ? `${wholeText(count)} ${count === 1 ? "is" : "are"} ${what}` : [];
  const counts = [are(within, "in line"), are(above, "harder than printed"), are(below, "easier than printed")].flat();
  return [
    within === judged
      ? `Every creature with a printed ${ratedBy} plays as about that.`
      : `Of ${countText(judged, "creature")} with a printed ${ratedBy}, ${listText(counts)}.`,
    ...outlierText(ranking, "above"),
    ...outlierText(ranking, "below"),
    capitalised(first),
  ];
}

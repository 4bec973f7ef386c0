// A power among its peers, in words.
import type { MeasuredPower, PowerRating } from "../../stats/rating.js";
import { plain } from "../escape.js";
import type { TextTable } from "../tables.js";
import { listText } from "../words.js";
import { boundText } from "./scale.js";
import { bandText, figureCells, gainText, type Telling, worthText } from "./telling.js";

export const POWER_WORTH =
  "Worth is how much stronger a party is for the power: at +100% it loses half as many hit points in doing the same harm.";

/** It and its peers, the best first. */
export function amongPeers({ rated, worth, uses, peers }: PowerRating): (MeasuredPower & { isRated: boolean })[] {
  return [{ power: rated, worth, uses, isRated: true }, ...peers.map((peer) => ({ ...peer, isRated: false }))].sort(
    (a, b) => b.worth.mean - a.worth.mean,
  );
}

function answer({ rated, verdict, peerGroup, uses, level }: PowerRating): string {
  const { kind, playsAs, beyond, isClear } = verdict;
  const [name, peers] = [plain(rated), `the library's ${plain(peerGroup)}s`];
  if (uses === 0) return `There is no telling whether ${name} is in line: it was never used in these fights.`;
  if (kind === "within") return `${name} ${isClear ? "is" : "is probably"} in line with ${peers}.`;
  const isFurther = kind === "above" ? playsAs > level : playsAs < level;
  const fault = `${name} is ${isClear ? "" : "probably "}too ${kind === "above" ? "strong" : "weak"} beside ${peers}`;
  return isFurther ? `${fault}: it plays as level ${playsAs}${boundText(beyond)}.` : `${fault}.`;
}

function placeText({ worth, peers, verdict }: PowerRating): string {
  const better = peers.filter((peer) => peer.worth.mean > worth.mean);
  const [above, below] = [better.at(-1), peers[better.length]];
  const named = (peer: MeasuredPower) => `${plain(peer.power)} (${gainText(peer.worth.mean)})`;
  if (above && below) return `It lies between ${named(below)} and ${named(above)}.`;
  const end = above ? `below the weakest, ${named(above)}` : `above the best, ${named(below)}`;
  return `It lies ${end}${verdict.kind === "within" ? ", but not by enough to call it out of line" : ""}.`;
}

export function peersTable(rating: PowerRating): TextTable {
  return {
    head: ["Power", "Worth", "Uses a fight"],
    rows: amongPeers(rating).map(({ power, worth, uses, isRated }) => [
      `${isRated ? "→ " : ""}${plain(power)}`,
      worthText(worth),
      uses.toFixed(2),
    ]),
  };
}

export const ladderTable = ({ ladder }: PowerRating): TextTable => ({
  head: ["Level", "Typical worth", "Powers tried"],
  rows: ladder.map(({ level, worth, powers }) => [`${level}`, gainText(worth), listText(powers.map(plain), 2)]),
});

export function tellPower(rating: PowerRating): Telling {
  const { worth, band, bearer, peers, verdict, ladder, level, combats, partial } = rating;
  const others = peers.length === 1 ? "its one peer is" : `its ${peers.length} peers are`;
  return {
    headline: [
      answer(rating),
      `In the hands of a level ${bearer.level} ${plain(bearer.creature)} it is worth ${gainText(worth.mean)} to the party, where ${others} worth ${bandText(band, gainText)}. ${placeText(rating)}`,
      ...(verdict.isClear ? [] : [`It is a close call, which more days may settle: try -n ${4 * combats}.`]),
    ],
    tables: [peersTable(rating), ...(ladder.length > 1 ? [ladderTable(rating)] : [])],
    meanings: [POWER_WORTH],
    records: amongPeers(rating).map(({ power, worth, uses, isRated }) => ({
      power,
      rated: isRated,
      ...figureCells("worth", worth),
      uses,
      bandLow: band.low,
      bandHigh: band.high,
      level: isRated ? level : null,
      verdict: isRated ? verdict.kind : null,
      playsAs: isRated ? verdict.playsAs : null,
      beyond: isRated ? verdict.beyond : null,
      isClear: isRated ? verdict.isClear : null,
      partial,
    })),
  };
}

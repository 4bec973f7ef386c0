// A difference between two versions, in words.
import type { Figure, Verdict } from "../stats/result.js";
import { plain } from "./escape.js";
import { amountText, changeText, shareText } from "./numbers.js";

export { changeText };

type Kind = "share" | "mean";

export const valueText = (figure: Figure | null, kind: Kind): string =>
  kind === "share" ? shareText(figure) : amountText(figure);

const WORDS: Record<string, string> = {
  draw: "draws",
  dropped: "drops",
  died: "deaths",
  hpLeft: "hit points left",
  damagePerRound: "damage a round",
  damage: "damage a try",
  reached: "days that reach it",
  played: "times played",
};

/** `win rate of heroes`, `hit rate of veteran's longsword`, `rounds in ambush` */
export function figureLabel(path: string[]): string {
  if (path[0] === "encounters") return `${figureLabel(path.slice(2))} in ${plain(path[1])}`;
  const [, side, , creature, , part] = path.map(plain);
  const last = path[path.length - 1];
  const words = WORDS[last] ?? last.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  if (last === "win") return `win rate of ${side}`;
  if (last === "left") return `${creature}'s ${part} left`;
  if (path.length === 1) return words;
  return `${words} of ${path.length === 5 ? creature : `${creature}'s ${part}`}`;
}

/** The far end of the interval, rounded up to two digits. */
function boundText({ low, high }: Figure, kind: Kind): string {
  const bound = Math.max(-low, high) * (kind === "share" ? 100 : 1);
  const step = 10 ** (Math.floor(Math.log10(bound)) - 1);
  return `${Number((Math.ceil(bound / step) * step).toPrecision(2))}${kind === "share" ? " points" : ""}`;
}

export function verdictText({ kind: verdict, change }: Verdict, kind: Kind): string {
  if (!change) return "cannot be compared on this figure";
  const isExact = change.low === change.high;
  if (verdict === "same") return isExact ? "changes nothing" : "changed nothing in these combats";
  if (verdict !== "unclear") return verdict;
  return isExact ? "no change in this figure" : `any difference is under ${boundText(change, kind)}`;
}

// Names of figures and of varied values, as every report words them.
import { oneLine, plain } from "./escape.js";
import { joiningLines } from "./flow.js";
import { whenText } from "./timeline.js";

/** One of the values that a path was given. */
export const givenText = (value: unknown): string =>
  typeof value === "string" ? oneLine(value) : plain(JSON.stringify(value, joiningLines));

export const capitalised = (text: string): string => text[0].toUpperCase() + text.slice(1);

/** Those that apply, as one paragraph. */
export const sentences = (...parts: (string | false | undefined)[]): string => parts.filter(Boolean).join(" ");

const WORDS: Record<string, string> = {
  draw: "draws",
  dropped: "drops",
  died: "deaths",
  hpLeft: "hit points left",
  maxHp: "maximum hit points",
  damagePerRound: "damage a round",
  damage: "damage a try",
  reached: "days that reach it",
  played: "times played",
};

/** `win rate of heroes`, `hit rate of veteran's longsword`, `rounds in ambush` */
export function figureLabel(path: string[]): string {
  if (path[0] === "encounters") return `${figureLabel(path.slice(2))} in ${plain(path[1])}`;
  if (path[0] === "start") return `${figureLabel(path.slice(1))} ${whenText(path)}`;
  if (path[0] === "plays" || path[0] === "rest") return `${figureLabel(path.slice(2))} ${whenText(path)}`;
  const [, side, , creature, , part] = path.map(plain);
  const last = path[path.length - 1];
  const words = WORDS[last] ?? last.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
  if (last === "win") return `win rate of ${side}`;
  if (last === "left") return `${creature}'s ${part} left`;
  if (path.length === 1) return words;
  return `${words} ${/^damage(Dealt|Taken)$/.test(last) ? "by" : "of"} ${path.length === 5 ? creature : `${creature}'s ${part}`}`;
}

// A day from its start, play by play and rest by rest.
import type { Figure, Moment, RunFigures } from "../stats/result.js";
import { plain } from "./escape.js";
import { type CreatureRow, valueIn } from "./rows.js";

export interface MomentRow {
  kind: "start" | "play" | "rest";
  /** Where it is in the result. */
  path: string[];
  label: string;
  /** How many fights come before it. */
  fights: number;
  figures: Moment & { reached?: Figure };
}

/** `at the start`, `after play 2`, `after the short rest`: for the path of a moment within its encounter. */
export const whenText = ([kind, name]: string[]): string =>
  kind === "start" ? "at the start" : kind === "plays" ? `after play ${name}` : `after the ${name} rest`;

export const isOfMoment = ([top, , part]: string[]): boolean =>
  top === "start" || (top === "encounters" && (part === "plays" || part === "rest"));

/** In the order of play; none outside a day. */
export function momentRows({ start, encounters = {} }: RunFigures): MomentRow[] {
  if (!start) return [];
  const rows: MomentRow[] = [{ kind: "start", path: ["start"], label: "Start of the day", fights: 0, figures: start }];
  const inOrder = Object.entries(encounters).sort(([, a], [, b]) => a.number - b.number);
  for (const [name, { plays = {}, rest = {}, played }] of inOrder) {
    const before = rows[rows.length - 1].fights;
    for (const [play, figures] of Object.entries(plays)) {
      const label = `After ${plain(name)}${played ? `, play ${play}` : ""}`;
      rows.push({ kind: "play", path: ["encounters", name, "plays", play], label, fights: before + +play, figures });
    }
    for (const [length, figures] of Object.entries(rest)) {
      const [path, { fights }] = [["encounters", name, "rest", length], rows[rows.length - 1]];
      rows.push({ kind: "rest", path, label: `After the ${length} rest`, fights, figures });
    }
  }
  return rows;
}

export interface StockRow {
  /** Null for hit points. */
  resource: string | null;
  most: number;
  /** One for each moment. */
  left: Figure[];
}

/** Its hit points and then its resources; none for a creature that does not go through the day. */
export function stockRows(result: RunFigures, moments: MomentRow[], creature: CreatureRow): StockRow[] {
  const [side, { creatures }] = Object.entries(result.sides)[creature.sideIndex];
  const name = Object.keys(creatures).find((each) => creatures[each] === creature.figures) ?? "";
  const at = ({ figures }: MomentRow, keys: string[]) => valueIn(figures, ["sides", side, "creatures", name, ...keys]);
  const maxHp = moments.length > 0 && at(moments[0], ["maxHp"]);
  if (!maxHp) return [];
  return [null, ...Object.keys(creature.figures.resources)].map((resource) => {
    const keys = resource === null ? ["hpLeft"] : ["resources", resource, "left"];
    const left = moments.flatMap((moment) => at(moment, keys) ?? []);
    return { resource, most: (resource === null ? maxHp : left[0]).mean, left };
  });
}

/** Something left is not shown as nothing. */
export const leftText = (mean: number): string => (mean > 0 && mean < 0.05 ? "<0.1" : String(Number(mean.toFixed(1))));

// Healing, turns lost and resources left: figures that only some creatures have, and that a table would spread thin.
import type { RunFigures } from "../stats/result.js";
import { clip } from "./cells.js";
import { amountText } from "./numbers.js";
import { type CreatureRow, creatureLabel } from "./rows.js";
import { leftText, momentRows, stockRows } from "./timeline.js";
import { resourceName } from "./words.js";

export interface UpkeepLine {
  /** Empty where the line goes on from the one above. */
  name: string;
  figures: string[];
}

export const BETWEEN_FIGURES = "   ";

/** For each that goes through a day: its hit points after each fight and rest, less the middle ones that do not fit. */
export function dayLines(result: RunFigures, creatures: CreatureRow[], room: number): UpkeepLine[] {
  const moments = momentRows(result);
  return creatures.flatMap((creature) => {
    const [hp] = stockRows(result, moments, creature);
    if (!hp) return [];
    const steps = moments.map(({ kind }, i) => `${kind === "rest" ? "rest " : ""}${leftText(hp.left[i].mean)}`);
    const first = `hp ${steps[0]} of ${leftText(hp.most)}`;
    let text = [first, ...steps.slice(1)].join(" → ");
    for (let kept = Math.min(room, steps.length - 2); text.length > room && kept > 0; kept--)
      text = [first, ...steps.slice(1, kept), "…", steps.at(-1)].join(" → ");
    return [{ name: creatureLabel(creature), figures: [text] }];
  });
}

/** Each creature's figures, on as few lines of `room` cells as will hold them. A figure is never cut. */
export function upkeepLines(creatures: CreatureRow[], room: number): UpkeepLine[] {
  return creatures.flatMap((creature) => {
    const { healing, turnsLost, resources } = creature.figures;
    const stocks = Object.entries(resources).map(([name, { left }]) => ({ name: resourceName(name), left }));
    // A caster has every level of slot, though of the higher ones it never had any.
    const spent = Object.keys(resources).filter((name) => resources[name].left.mean === 0 && !/^slot\d+$/.test(name));
    const figures = [
      ...(healing.mean > 0 ? [`healing ${amountText(healing)}`] : []),
      ...(turnsLost.mean > 0 ? [`turns lost ${amountText(turnsLost)}`] : []),
      ...stocks
        .filter(({ left }) => left.mean > 0)
        .map(({ name, left }) => `${clip(name, Math.floor(room / 2))} left ${amountText(left)}`),
      ...(spent.length > 0 ? [clip(`no ${spent.map(resourceName).join(", ")} left`, room)] : []),
    ];
    const lines: UpkeepLine[] = [];
    for (const figure of figures) {
      const last = lines.at(-1);
      if (last && [...last.figures, figure].join(BETWEEN_FIGURES).length <= room) last.figures.push(figure);
      else lines.push({ name: last ? "" : creatureLabel(creature), figures: [figure] });
    }
    return lines;
  });
}

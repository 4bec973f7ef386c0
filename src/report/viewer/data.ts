// What the viewer's script is given, within a limit on its size.
import type { Replay } from "../../stats/course.js";
import type { Result } from "../../stats/result.js";
import { sideColour } from "../charts/chart.js";
import { plain, scriptJson, utf8Length } from "../escape.js";
import { markersOf } from "../map.js";
import { namer } from "../replay.js";
import { stepsOf, type ViewerStep } from "./steps.js";

const MOST_BYTES = 600_000;
/** So that one long combat leaves room for others. */
const MOST_BYTES_EACH = 250_000;
/** On top of that for each creature, so that a large cast gets as far as its first turn. */
const ENTRANCE_BYTES = 400;
/** A combat that must be cut to less is not worth showing. */
const FEWEST_BYTES = 50_000;

export interface ShownCombat {
  combat: number;
  title: string;
  isDay: boolean;
  creatures: { name: string; marker: string; size: number; side: string; colour: string }[];
  steps: ViewerStep[];
  cut: boolean;
}

/** With the comma that follows it in a list. */
const bytesOf = (value: unknown) => utf8Length(scriptJson(value)) + 1;

export function shownCombats(result: Result, room = MOST_BYTES): ShownCombat[] {
  let left = Math.min(room, MOST_BYTES) - bytesOf([]);
  return (result.replays ?? []).flatMap((replay) => {
    const own = Math.min(left, MOST_BYTES_EACH + ENTRANCE_BYTES * replay.log.creatures.length);
    const shown = castOf(replay, result);
    let bytes = bytesOf(shown);
    for (const step of stepsOf(replay)) {
      const size = bytesOf(step);
      if (bytes + size > own) break;
      bytes += size;
      shown.steps.push(step);
    }
    const fits = shown.steps.length === replay.log.entries.length;
    if (!fits && (own < FEWEST_BYTES || !shown.steps.some(({ is }) => is === "turn"))) return [];
    left -= bytes;
    return { ...shown, cut: replay.cut || !fits };
  });
}

function castOf({ log, labels }: Replay, { sides, encounters }: Result): ShownCombat {
  const [name, markers, order] = [namer(log), markersOf(log), Object.keys(sides)];
  const more = labels.length > 2 ? `, and ${labels.length - 2} more` : "";
  return {
    combat: log.combat,
    isDay: encounters !== undefined,
    title: plain(`${encounters ? "Day" : "Combat"} ${log.combat}: ${labels.slice(0, 2).join(", ")}${more}`),
    creatures: log.creatures.map(({ side, size }, who) => ({
      name: plain(name(who)),
      marker: markers[who],
      size,
      side: plain(side),
      colour: sideColour(order.indexOf(side)),
    })),
    steps: [],
    cut: false,
  };
}

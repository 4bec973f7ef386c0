import { isListed } from "../engine/counts/columns.js";
import type { Program } from "../engine/program.js";
import { figureIn } from "./figures.js";
import type { NeverUsed, RunFigures } from "./result.js";

/** The reported powers that nobody used in any combat, of the creatures that took part. */
export function neverUsedIn({ groups, sides }: Program, figures: RunFigures): NeverUsed[] {
  return groups.flatMap(({ name: creature, side: index, powers: all }) => {
    const side = sides[index];
    const isIdle = (power: string) =>
      figureIn(figures, ["sides", side, "creatures", creature, "powers", power, "uses"])?.mean === 0;
    // Sustaining is part of the power that is sustained.
    const powers = all.filter((power) => isListed(power) && power.sustains < 0 && isIdle(power.name));
    return powers.length > 0 ? [{ side, creature, powers: powers.map(({ name }) => name) }] : [];
  });
}

import type { Fighter } from "../fighter.js";
import { type Lasting, weightOf } from "../sheets/lasting.js";
import type { Layer } from "../sheets/layer.js";
import type { Outcome } from "../sheets/outcome.js";
import type { Sheet } from "../sheets/sheet.js";
import type { Zone } from "./zone.js";

/** The highest ongoing damage that a creature takes, of any type or of one. */
export const ongoingOn = ({ effects }: Fighter, type?: number): Effect | null => {
  let worst: Effect | null = null;
  for (let i = 0; i < effects.size; i++) {
    const { ongoing } = effects.items[i];
    if (ongoing === null || (type !== undefined && !ongoing.parts[0].types.includes(type))) continue;
    if (worst === null || weightOf(ongoing) > weightOf(worst.ongoing as Outcome)) worst = effects.items[i];
  }
  return worst;
};

/** One condition, modifier, ongoing damage, zone or summoning that is in play. */
export class Effect {
  layer: Layer | null = null;
  ongoing: Outcome | null = null;
  zone: Zone | null = null;
  summoned: Fighter | null = null;
  /** The zone that gave the effect to its bearer. */
  within: Zone | null = null;
  ends = 0;
  rounds = 0;
  dc = 0;
  /** Effects of one application share a save. */
  batch = 0;
  /** How many turns its creator and bearer had begun when it was made, or last sustained. */
  creatorTurns = 0;
  bearerTurns = 0;
  /** The depth of the event that it ends with. */
  depth = 0;
  /** The last pass over effects that saw it. */
  seen = 0;
  private laid: Layer | null = null;
  private under: Sheet;
  private over: Sheet;

  constructor(
    public lasting: Lasting,
    public creator: Fighter,
    public bearer: Fighter,
  ) {
    this.under = this.over = bearer.sheet;
  }

  /** A sheet with this effect's layer added, which is mostly the one that was asked for last. */
  onto(sheet: Sheet): Sheet {
    const { layer } = this;
    if (layer === null) return sheet;
    if (sheet !== this.under || layer !== this.laid) {
      this.under = sheet;
      this.laid = layer;
      this.over = sheet.with(layer);
    }
    return this.over;
  }
}

// What one more condition, or one fewer, does to a creature's threat and to how hard it is to drop.

import type { Layer } from "../engine/sheets/layer.js";
import { remember } from "../util/remember.js";
import type { Concern } from "./concerns.js";
import type { Look } from "./look.js";
import type { Rating, Ratings } from "./ratings.js";

export class Change {
  constructor(
    /** The damage that its at-will turn loses. */
    readonly lost: number,
    /** What the damage that it takes is multiplied by. */
    readonly ratio: number,
    /** Whether it can no longer act. */
    readonly stops: boolean,
  ) {}
}

/** A creature as it is now. Its conditions are weighed singly, and in pairs where they overlap, which keeps the work bounded. */
export class Appraisal {
  private readonly gains = new Map<Layer, Change>();
  private readonly losses = new Map<Layer, Change>();
  private knownThreat = -0.5;

  constructor(
    readonly ratings: Ratings,
    readonly rating: Rating,
    readonly look: Look,
  ) {}

  /** The damage of its at-will turn on the average enemy. */
  get threat(): number {
    if (this.knownThreat < 0) {
      const { ratings, rating, look } = this;
      const { matters } = look.looks.concerns.offence;
      const usual = ratings.threatOf(rating.look);
      const each = look.layers
        .filter(({ bundle }) => matters[bundle])
        .map((it) => ratings.threatOf(rating.look.with(it)));
      const sum = each.reduce((total, threat) => total + threat - usual, usual);
      this.knownThreat = usual > 0 && each.includes(0) ? 0 : Math.max(0, sum);
    }
    return this.knownThreat;
  }

  gain(layer: Layer): Change {
    return this.gains.get(layer) ?? this.keep(this.gains, layer, this.changeBy(layer, this.look.layers));
  }

  loss(layer: Layer): Change {
    const known = this.losses.get(layer);
    if (known !== undefined) return known;
    const others = this.look.layers.filter((it) => !it.equals(layer));
    const { lost, ratio } = this.changeBy(layer, others);
    return this.keep(this.losses, layer, new Change(-lost, 1 / ratio, false));
  }

  private keep(changes: Map<Layer, Change>, layer: Layer, change: Change): Change {
    // Layers that were forgotten come back as new objects.
    if (changes.size > MOST_CHANGES) changes.clear();
    return remember(changes, layer, change);
  }

  /** The least that it adds to any one condition that it overlaps. */
  private changeBy(layer: Layer, borne: Layer[]): Change {
    const { ratings, rating } = this;
    const { concerns, rehearsal } = rating.look.looks;
    const { program } = rehearsal.battle;
    const least = ({ matters }: Concern, change: (before: Look, after: Look) => number) => {
      if (!matters[layer.bundle]) return 0;
      const rivals = borne.filter(({ bundle }) => matters[bundle] && concerns.overlap(bundle, layer.bundle));
      const starts = rivals.length === 0 ? [rating.look] : rivals.map((rival) => rating.look.with(rival));
      return starts.map((look) => change(look, look.with(layer))).reduce((a, b) => (Math.abs(b) < Math.abs(a) ? b : a));
    };
    const stops = (it: Layer) => it.forbids("act", program);
    return new Change(
      least(concerns.offence, (before, after) => ratings.threatOf(before) - ratings.threatOf(after)),
      1 +
        least(
          concerns.defence,
          (before, after) => ratings.vulnerabilityOf(after) / ratings.vulnerabilityOf(before) - 1,
        ),
      stops(layer) && !borne.some(stops),
    );
  }
}

const MOST_CHANGES = 200;

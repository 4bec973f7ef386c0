// What one more condition, or one fewer, does to a creature's threat and to how hard it is to drop.

import type { Layer } from "../engine/sheets/layer.js";
import { remember } from "../util/remember.js";
import type { Look } from "./look.js";
import type { FighterRating, Ratings } from "./ratings.js";

export class Alteration {
  /** By group: `ratio` for the attacks of that kind alone, once it has been needed. */
  readonly ratios: number[] = [];

  constructor(
    readonly layer: Layer,
    /** The damage that its at-will turn loses. */
    readonly lost: number,
    /** What the damage that it takes is multiplied by. */
    readonly ratio: number,
    /** 1 where it can no longer act, and 2 where it acts for the other side. */
    readonly stops: number,
    /** Whether it is out of the fight, and cannot be hurt either. */
    readonly isAway = false,
  ) {}
}

/** A creature as it is now. Its conditions are weighed singly, and in pairs where they overlap, which keeps the work bounded. */
export class Appraisal {
  private readonly gains = new Map<Layer, Alteration>();
  private readonly losses = new Map<Layer, Alteration>();
  private knownThreat = -0.5;

  constructor(
    readonly ratings: Ratings,
    readonly rating: FighterRating,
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

  gain(layer: Layer): Alteration {
    return this.gains.get(layer) ?? this.keep(this.gains, layer, this.changeBy(layer, this.look.layers));
  }

  loss(layer: Layer): Alteration {
    const known = this.losses.get(layer);
    if (known !== undefined) return known;
    const others = this.look.layers.filter((it) => !it.equals(layer));
    const { lost, ratio } = this.changeBy(layer, others);
    return this.keep(this.losses, layer, new Alteration(layer, -lost, 1 / ratio, 0));
  }

  private keep(changes: Map<Layer, Alteration>, layer: Layer, change: Alteration): Alteration {
    // Layers that were forgotten come back as new objects.
    if (changes.size > MOST_CHANGES) changes.clear();
    return remember(changes, layer, change);
  }

  /** What a gain multiplies the damage from one kind of attacker by, as an opening does far more for a sneak. */
  ratioFor({ layer, ratios }: Alteration, { look: attacker }: FighterRating): number {
    const { index } = attacker.group;
    if (index < ratios.length && ratios[index] > 0) return ratios[index];
    const taken = (look: Look) => Math.max(0.1, this.ratings.turnWith(attacker, look));
    while (ratios.length <= index) ratios.push(0);
    ratios[index] =
      1 + this.least("defence", layer, this.look.layers, (before, after) => taken(after) / taken(before) - 1);
    return ratios[index];
  }

  private changeBy(layer: Layer, borne: Layer[]): Alteration {
    const { ratings } = this;
    const { program } = this.look.group.battle;
    const stops = (it: Layer) => (it.forbids("choose its side", program) ? 2 : +it.forbids("act", program));
    const isAway = layer.forbids("be affected", program);
    // Attacks that cannot get at it go to somebody else. One that is swallowed can still fight its swallower.
    if (isAway || layer.forbids("leave creator", program))
      return new Alteration(layer, 0, 1, borne.some(stops) ? 0 : isAway ? 1 : SWALLOWED, isAway);
    return new Alteration(
      layer,
      this.least("offence", layer, borne, (before, after) => ratings.threatOf(before) - ratings.threatOf(after)),
      1 +
        this.least(
          "defence",
          layer,
          borne,
          (before, after) => ratings.vulnerabilityOf(after) / ratings.vulnerabilityOf(before) - 1,
        ),
      borne.some(stops) ? 0 : stops(layer),
    );
  }

  /** The least that a layer adds to any one that it overlaps. */
  private least(
    role: "offence" | "defence",
    layer: Layer,
    borne: Layer[],
    change: (before: Look, after: Look) => number,
  ): number {
    const { look } = this.rating;
    const { concerns } = look.looks;
    const { matters } = concerns[role];
    if (!matters[layer.bundle]) return 0;
    const rivals = borne.filter(({ bundle }) => matters[bundle] && concerns.overlap(bundle, layer.bundle));
    const starts = rivals.length === 0 ? [look] : rivals.map((rival) => look.with(rival));
    return starts
      .map((start) => change(start, start.with(layer)))
      .reduce((a, b) => (Math.abs(b) < Math.abs(a) ? b : a));
  }
}

const MOST_CHANGES = 200;
/** The share of its threat that a swallowed creature loses. */
const SWALLOWED = 0.7;

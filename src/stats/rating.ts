// What `rate` reports, as `--json` prints it.

import type { Heading } from "./about.js";
import type { Figure } from "./result.js";

export type InLine = "below" | "within" | "above";

/** The least and the most among the library's own. */
export interface PeerBand {
  low: number;
  high: number;
}

/** A fight that a rating rests on. */
export interface RatedFight {
  /** The heroes' level. */
  level: number;
  /** Its shape in the standard suite, or "yardstick" for a monster's. */
  name: string;
  heroes: Record<string, number>;
  monsters: Record<string, number>;
}

interface Rated extends Heading {
  /** What was rated, as the file names it. */
  rated: string;
  /** For the thing itself, at each level. A combat of a hero or a power is a day of several fights. */
  combats: number;
  fights: RatedFight[];
  /** Sentences on how it was rated, or on what in the file played no part. */
  notes: string[];
}

/** On the scale of printed ratings. `beyond` says that it lies off that end of the library's, and so is only a bound. */
export interface PlaysAs extends Figure {
  beyond?: "below" | "above";
}

export interface MeasuredMonster {
  creature: string;
  /** As printed, where 1/4 is 0.25. */
  rating: number;
  /** The share of its hit points that the party loses in taking all of the monsters'. */
  danger: Figure;
  playsAs: number;
}

export interface MonsterRating extends Rated {
  kind: "monster";
  ratedBy: "challenge" | "level";
  /** Null where it has none. It plays no part in `playsAs`. */
  printed: number | null;
  playsAs: PlaysAs;
  /** How `playsAs` stands to `printed`. Null without one. */
  verdict: { kind: InLine } | null;
  danger: Figure;
  /** The library's monsters in the same fight, the nearest in danger first. */
  neighbours: MeasuredMonster[];
}

export interface MeasuredPower {
  power: string;
  /** How much stronger the party is for it: 0.2 is a fifth. */
  worth: Figure;
  /** For each of its bearers in a fight. */
  uses: number;
}

export interface PowerRating extends Rated, Omit<MeasuredPower, "power"> {
  kind: "power";
  level: number;
  /** What it is compared with, in the singular: "3rd-level area spell", "level 5 daily power". */
  peerGroup: string;
  /** The class that bears it, and at what level. */
  bearer: { creature: string; level: number };
  /** The library's powers of its level and usage, the best first. */
  peers: MeasuredPower[];
  band: PeerBand;
  /** `playsAs` is the level whose powers it is most like. `isClear` is false where more combats might change `kind`. */
  verdict: { kind: InLine; playsAs: number; beyond?: "below" | "above"; isClear: boolean };
  /** What a typical power of each level tried is worth in the same hands and fights. */
  ladder: { level: number; worth: number; powers: string[] }[];
}

export const HERO_MEASURES = ["damagePerRound", "survival", "worth"] as const;

export type HeroMeasure = (typeof HERO_MEASURES)[number];

/**
 * `survival` is the share of its fights that it ends without having dropped. `worth` is the party's strength with it,
 * over that with the library's middle class: 1.2 is a fifth more.
 */
export type HeroFigures = Record<HeroMeasure, Figure>;

export interface HeroLevel extends HeroFigures {
  level: number;
  band: Record<HeroMeasure, PeerBand>;
  standing: Record<HeroMeasure, InLine>;
  /** The library's, in the same place in the same party. */
  classes: Record<string, HeroFigures>;
}

export interface HeroRating extends Rated {
  kind: "hero";
  levels: HeroLevel[];
  /** By `worth`: above or below where that is so at a third of the levels or more. */
  verdict: { kind: InLine };
}

export type Rating = MonsterRating | PowerRating | HeroRating;

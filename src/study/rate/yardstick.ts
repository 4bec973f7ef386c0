// The library's monsters, each in the same fight against the party, by which another monster is rated.
import type { Share } from "../../run/batch.js";
import { keyIn } from "../../scenario/references.js";
import { child, textOf } from "../../scenario/tree.js";
import { remember } from "../../util/remember.js";
import type { Fight } from "../suite/staged.js";
import type { Danger } from "./danger.js";
import { measure } from "./measure.js";
import { spread } from "./pick.js";
import type { Setup } from "./subject.js";

/** One size of fight. */
export interface Rung {
  /** The party's. */
  level: number;
  /** What the usual count of monsters is multiplied by. */
  crowd: number;
  /** The rating at which it is fair. */
  rating: number;
}

export interface Peer {
  name: string;
  rating: number;
  /** Where it is a scaled monster. */
  definition?: object;
}

const PEERS = 14;
/** A rung's peers have ratings up to this many times above or below its own, and one more. */
const REACH = 1.6;
/** Each party level is about this many times the last. */
const STEP = 1.4;
/** The weakest monsters come in crowds, or they would fall before they struck. */
const CROWD = 3;
/** A longer fight is one in which neither side can hurt the other much. */
const ROUNDS = 12;

/** A printed rating as a number: `1/4` is 0.25. Null for anything else. */
export function ratingOf(printed: unknown): number | null {
  const [, above, below = 1] = /^\s*(-?\d*\.?\d+)\s*(?:[/⁄]\s*(\d+))?\s*$/.exec(`${printed}`.normalize("NFKC")) ?? [];
  const rating = Number(above) / Number(below);
  return Number.isFinite(rating) ? rating : null;
}

export class Yardstick {
  readonly rungs: Rung[];
  /** The weakest first. */
  readonly peers: Peer[];
  private readonly dangers = new Map<string, Promise<Danger>>();

  /** `stage` has the rules, and none of the file's creatures. */
  constructor(
    readonly stage: Setup,
    readonly seed: string,
    readonly combats: number,
  ) {
    const { levels, yardstick, ratedBy, scaled, scale } = stage.suite;
    const chosen = [levels[0]];
    for (const level of levels) if (level >= STEP * (chosen.at(-1) as number) + 1) chosen.push(level);
    const top = levels.at(-1) as number;
    if (top > 1.15 * (chosen.at(-1) as number)) chosen.push(top);
    this.rungs = [
      { level: levels[0], crowd: CROWD, rating: 0 },
      ...chosen.map((level) => ({ level, crowd: 1, rating: yardstick.rating * level })),
    ];
    const printed = stage.readyMade("creatures").flatMap(([name, node]) => {
      const rating = ratingOf(textOf(child(node, ratedBy)));
      const isFit = !["hero", "companionOf", "unmodelled"].some((key) => child(node, key));
      return rating !== null && isFit ? { name, rating } : [];
    });
    const plain = scale.flatMap(({ level, rating }) =>
      scaled.map((role) => ({
        name: `level-${`${level}`.replace("-", "minus-")}-${role}`,
        rating,
        definition: { extends: role, level },
      })),
    );
    this.peers = [...printed, ...plain].sort((a, b) => a.rating - b.rating);
  }

  peersAt({ rating, crowd }: Rung): Peer[] {
    const isTop = rating === this.rungs.at(-1)?.rating;
    const [low, high] = crowd > 1 ? [-1, 1] : [rating / REACH - 1, isTop ? Infinity : rating * REACH + 1.5];
    const near = this.peers.filter((peer) => peer.rating >= low && peer.rating <= high);
    // Every part of the range counts alike, however many monsters the book has there.
    const ratings = spread([...new Set(near.map((peer) => peer.rating))], PEERS);
    return ratings.flatMap((each, at) => {
      const alike = near.filter((peer) => peer.rating === each);
      const turned = [...alike.slice(at % alike.length), ...alike.slice(0, at % alike.length)];
      return spread(turned, Math.round(PEERS / ratings.length));
    });
  }

  /** `monster` is defined in `stage`, or by `definition`. */
  fight(stage: Setup, monster: string, { level, crowd }: Rung, definition?: object): Fight {
    const { map, parties, yardstick } = stage.suite;
    const creatures = definition ? { [monster]: definition } : undefined;
    const heroes = Object.fromEntries(parties[0].map((name) => [name, 1]));
    const fight = (count: number) => ({
      params: { level },
      ...(creatures && { creatures }),
      sides: { heroes, monsters: { [monster]: count * crowd } },
      map,
      maxRounds: ROUNDS,
    });
    if (!yardstick.instead) return fight(yardstick.copies);
    const { traits = {}, keywords = [] } = stage.load(fight(1)).scenario.creatures[monster];
    const words = [...Object.keys(traits), keywords].flat().map(keyIn);
    return fight(Object.entries(yardstick.instead).find(([word]) => words.includes(word))?.[1] ?? yardstick.copies);
  }

  /** Played once, however many monsters are rated. */
  dangerOf({ name, definition }: Peer, rung: Rung, share: Share): Promise<Danger> {
    const key = `${name} ${rung.level} ${rung.crowd}`;
    const play = async () => {
      const program = this.stage.program(this.fight(this.stage, name, rung, definition));
      // A peer's luck is averaged away with the others'.
      return (await measure(program, Math.ceil(this.combats / 4), this.seed, share)).danger;
    };
    return this.dangers.get(key) ?? remember(this.dangers, key, play());
  }
}

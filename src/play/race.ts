// A fight as a race. Each side drops the other's creatures in falling order of threat over toughness, and its strength
// is the damage that it deals before it is dropped itself. Every worth is a change in the difference of the two strengths.

import { NEVER } from "../engine/codes.js";
import type { Fighter } from "../engine/fighter.js";
import type { Sheet } from "../engine/sheets/sheet.js";
import { List } from "../util/list.js";
import type { Appraisal } from "./appraisals.js";
import type { Look } from "./look.js";
import type { Ratings } from "./ratings.js";
import { MANNERS } from "./styles.js";

/** An ally is in full danger where the enemy can deal its toughness over this. */
const DANGER = 2;

/** One creature in the race. */
export class Racer {
  hp = 0;
  maxHp = 0;
  tempHp = 0;
  threat = 0.5;
  toughness = 0.5;
  /** The threat of all who fall with it or after it: what one point of its toughness is worth. */
  weight = 0.5;
  /** The toughness of all who fall with it or before it: what one point of its threat is worth. */
  lifetime = 0.5;
  /** What it is worth to drop it. */
  stake = 0.5;
  /** Its threat over its toughness. */
  urgency = 0.5;
  /** Whether it lies helpless until it is hurt. */
  isAsleep = false;
  /** The decision in which no way to it was found, and the price and the reach that this was for. */
  unreachedAt = -1;
  unreachedFor = 0;
  unreachedBy = 0;
  look: Look;
  /** The sheet that `look` and `now` are of. */
  sheet: Sheet | null = null;

  constructor(
    public f: Fighter,
    public now: Appraisal,
    public camp: Camp,
  ) {
    this.look = now.look;
  }
}

/** One side of the race. All the enemies of whoever is choosing count as one. */
export class Camp {
  /** Those who stand, in the order in which they are expected to fall. */
  readonly racers = new List<Racer>();
  threat = 0.5;
  toughness = 0.5;
  strength = 0.5;
  fewestHp = 0;

  clear(): void {
    this.racers.size = 0;
  }

  add(racer: Racer): void {
    const { racers } = this;
    racer.urgency = racer.threat / racer.toughness;
    let at = racers.size++;
    for (; at > 0 && racers.items[at - 1].urgency < racer.urgency; at--) racers.items[at] = racers.items[at - 1];
    racers.items[at] = racer;
  }

  settle(): void {
    const { items, size } = this.racers;
    let threat = 0;
    for (let i = size - 1; i >= 0; i--) {
      threat += items[i].threat;
      items[i].weight = threat;
    }
    let toughness = 0;
    let strength = 0;
    let fewestHp = NEVER;
    for (let i = 0; i < size; i++) {
      const racer = items[i];
      toughness += racer.toughness;
      racer.lifetime = toughness;
      racer.stake = racer.threat * toughness + racer.toughness * (racer.weight - racer.threat);
      strength += racer.threat * toughness;
      if (racer.hp < fewestHp) fewestHp = racer.hp;
    }
    this.threat = threat;
    this.toughness = toughness;
    this.strength = strength;
    this.fewestHp = fewestHp;
  }

  /** More than it is worth to drop any one that has at most these hit points; 0 where there is none. */
  stakeWithin(hp: number): number {
    const { items, size } = this.racers;
    let most = 0;
    for (let i = 0; hp >= this.fewestHp && i < size; i++) if (items[i].hp <= hp) most = Math.max(most, items[i].stake);
    return 1.5 * most;
  }

  /** What it adds that one of its creatures is tougher by this much. The enemy turns to others as that grows. */
  gainOf({ threat, toughness }: Racer, more: number): number {
    return this.stakeOf(threat, toughness + more) - this.stakeOf(threat, toughness);
  }

  /** What one more creature would add to its strength. */
  stakeOf(threat: number, toughness: number): number {
    const { items, size } = this.racers;
    let stake = threat * toughness;
    for (let i = 0; i < size; i++) stake += Math.min(threat * items[i].toughness, items[i].threat * toughness);
    return stake;
  }
}

export class Race {
  readonly own = new Camp();
  readonly enemies = new Camp();
  /** Whether its own side has been read, and with that whoever is choosing. */
  isWhole = false;
  me = null as unknown as Racer;
  manner = MANNERS.focused;
  /** The damage that its remaining actions could still deal this turn. */
  rest = 0.5;
  /** Whether it could pay for the power that is being weighed a second time. */
  canRepeat = false;

  /** One that is not `live` is of an encounter before it starts, and its fighters are only there to be told apart. */
  constructor(
    readonly ratings: Ratings,
    readonly isLive: boolean,
  ) {}

  /** The rounds until the enemy is beaten, at the rate of the moment. */
  get roundsLeft(): number {
    return this.enemies.toughness / this.own.threat;
  }

  /** How far an ally's toughness matters: not at all where the fight will be over long before it could fall. */
  dangerTo({ toughness }: Racer): number {
    const share = (DANGER * this.enemies.strength) / this.own.threat / toughness;
    return share >= 1 ? 1 : share * share;
  }
}

export const foesOf = (race: Race, { camp }: Racer): Camp => (camp === race.own ? race.enemies : race.own);

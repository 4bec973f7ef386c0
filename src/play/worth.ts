// What a forecast is worth in the race, to the side of whoever is choosing.

import { Ends } from "../engine/codes.js";
import type { Fighter } from "../engine/fighter.js";
import type { Forecast, Impact, Span } from "../engine/forecast/forecast.js";
import type { Alteration } from "./appraisals.js";
import { attacksOf, CURED, turnsOf } from "./durations.js";
import { type Camp, foesOf, type Race, type Racer } from "./race.js";

/** Fights run longer than their average as often as they are close. */
const LEEWAY = 1.3;
/** The share of a zone's time that enemies on a map stay in it. */
const STAYS = 0.6;
/** The share of a turn that one who is brought back is counted on for. */
const BACK_FOR = 0.8;
/** Of two blows that both drop a creature, the heavier is a little better. */
const OVERKILL = 0.02;
/** How far singling out an enemy makes it the next to fall. */
const COMMITMENT = 0.6;
/** The share of the attacks left after a drop that reach the next enemy. */
const SPILL = 0.8;
/** The chance that a second enemy is near enough on a map. */
const NEARBY = 0.4;
/** What a heal counts of the toughness that it and a second would give. */
const SECOND_HEAL = 0.3;
/** What counts of the damage that an enemy loses by being weakened: it may have other plans. */
const WEAKENING = 0.6;
/** The share of its even part of the enemy's attacks that still comes at one who is guarded. */
const GUARDED = 0.9;
/** The share of a side's attacks that can turn on one enemy, without a map and with one. */
const GANGING = 0.55;
const GANGING_ON_MAP = 0.35;
/** The share of those that comes an enemy's way whoever is next to fall. */
const STRAY = 0.15;

/** The worth of what a use does to one creature. One that is singled out may become the next to fall. */
export const worthOf = (race: Race, impact: Impact, racer: Racer, isAlone = false): number => {
  let harm = impact.damage === 0 ? 0 : wearOf(impact, racer, isAlone);
  if (racer.camp === race.enemies) {
    if (impact.isMixed === true) harm += furtherHarm(race, impact, racer, 1);
    // To wake a sleeper gives the enemy its turns back.
    return racer.isAsleep && impact.damage > 0
      ? harm - racer.threat * race.own.threat * (race.enemies.racers.size > 1 ? 1 : 0)
      : harm;
  }
  if (racer.toughness === 0) return revival(race, impact, racer);
  const { care, prudent } = race.manner;
  if (impact.isMixed === true)
    return -care * harm - furtherHarm(race, impact, racer, prudent ? care * race.dangerTo(racer) : 0);
  return -care * harm;
};

/** Damage counts by the toughness that it takes, which rises to the creature's whole stake as it nears a drop. */
const wearOf = (
  { damage, amounts, chances }: Impact,
  { hp, now, weight, toughness, stake }: Racer,
  isAlone: boolean,
): number => {
  const { rating } = now;
  const needed = rating.neededAt(hp);
  const plain = weight * toughness + (isAlone ? COMMITMENT * (stake - weight * toughness) : 0);
  if (needed === 0) return 0;
  if (hp > 4 * amounts[amounts.length - 1]) return (damage / needed) * (plain + ((stake - plain) * damage) / needed);
  let wear = OVERKILL * damage * weight;
  for (let i = 0; i < amounts.length; i++) {
    const share = 1 - rating.neededAt(hp - amounts[i]) / needed;
    wear += chances[i] * share * (plain + (stake - plain) * share);
  }
  return wear;
};

/** What the later of several attacks do to the next enemy, where the earlier ones drop this one. */
export const spillOf = ({ enemies }: Race, { other, attacks }: Forecast, { hp, threat, camp }: Racer): number => {
  if (camp !== enemies || enemies.racers.size === 1 || hp >= other.damage) return 0;
  const each = other.damage / attacks;
  return SPILL * Math.max(0, other.damage - hp - each) * (enemies.threat - threat);
};

/** What a power at one enemy does to the next, and to the ally who matters most. On a map they may not be near. */
export const worthToOthers = (race: Race, { second, friend }: Forecast, target: Racer): number => {
  const enemy = otherThan(race.enemies, target);
  const ally = otherThan(race.own, race.me);
  const harm = enemy === null ? 0 : worthOf(race, second, enemy);
  return (race.ratings.hasMap ? NEARBY : 1) * harm + (ally === null ? 0 : worthOf(race, friend, ally));
};

const otherThan = ({ racers: { items, size } }: Camp, racer: Racer): Racer | null =>
  size > 0 && items[0] !== racer ? items[0] : size > 1 ? items[1] : null;

/** All but the damage now, as harm to the creature's side. `danger` is how far its toughness matters. */
const furtherHarm = (race: Race, impact: Impact, racer: Racer, danger: number): number => {
  const { now } = racer;
  const { rating } = now;
  const { gains, losses, lingeringSpan } = impact;
  let harm = impact.kills * racer.stake;
  if (impact.healing + impact.tempHp > 0) {
    const missing = Math.max(0, racer.maxHp - racer.hp);
    const once = Math.round(Math.min(impact.healing, missing) + Math.max(0, impact.tempHp - racer.tempHp));
    // Where one heal does not see it through another blow, two may.
    const twice = race.canRepeat
      ? SECOND_HEAL * (rating.toughness(racer.hp + Math.round(Math.min(2 * impact.healing, missing))) - racer.toughness)
      : 0;
    harm -= danger * racer.camp.gainOf(racer, Math.max(rating.toughness(racer.hp + once) - racer.toughness, twice));
  }
  if (lingeringSpan !== null && !(race.isLive && isRenewal(race, impact, racer.f))) {
    const turns = Math.min(
      Math.max(1, turnsOf(lingeringSpan, racer === race.me)),
      Math.max(1, racer.lifetime / foesOf(race, racer).threat),
      race.roundsLeft,
    );
    const damage = impact.lingering * turns * staysIn(race, lingeringSpan);
    harm += (damage < 0 ? danger : 1) * racer.weight * Math.min(racer.toughness, damage / rating.vulnerability);
  }
  for (let i = 0; i < gains.length; i++) {
    const { layer, chance, span } = gains[i];
    harm += chance * harmOfChange(race, racer, now.gain(layer), span, danger);
  }
  for (let i = 0; i < losses.length; i++) {
    const { layer, chance } = losses[i];
    harm += chance * harmOfChange(race, racer, now.loss(layer), CURED, danger);
  }
  return harm;
};

/** Whether the creature already suffers what this would add nothing to. */
const isRenewal = ({ me }: Race, { lingeringPower, lingeringType }: Impact, f: Fighter): boolean => {
  const { effects } = lingeringType < 0 ? me.f : f;
  const { ongoingStacks } = f.group.battle.rules;
  for (let i = 0; i < effects.size; i++) {
    const { ongoing, zone, creator, lasting } = effects.items[i];
    const isSame = creator === me.f && lasting.power.index === lingeringPower;
    if (zone !== null && isSame && zone.inside.indexOf(f) >= 0) return true;
    if (
      ongoing !== null &&
      (ongoing.parts[0].types[0] ?? 0) === lingeringType &&
      !lasting.grows &&
      (isSame ? lasting.stacks !== true : !(lasting.stacks ?? ongoingStacks))
    )
      return true;
  }
  return false;
};

/** Whether it has already laid an enemy open for this turn, so that its remaining attacks are spoken for. */
const hasOpening = ({ created, side }: Fighter): boolean => {
  for (let i = 0; i < created.size; i++)
    if ((created.items[i].ends & Ends.ThisTurn) !== 0 && created.items[i].bearer.side !== side) return true;
  return false;
};

/** What it costs a creature's side that it is changed for a while. */
const harmOfChange = (race: Race, racer: Racer, change: Alteration, span: Span, danger: number): number =>
  (change.lost !== 0 || change.stops ? harmToOffence(race, racer, change, span) : 0) +
  (change.ratio !== 1 ? harmToDefence(race, racer, change, span, danger) : 0);

const harmToOffence = (race: Race, racer: Racer, { lost: weaker, stops, isAway }: Alteration, span: Span): number => {
  const { own, enemies } = race;
  // To send the last enemy away only puts off the fight.
  if (isAway && racer.camp === enemies && enemies.racers.size === 1) return 0;
  const rate = foesOf(race, racer).threat;
  const isMe = racer === race.me;
  // The last of a side cannot be turned.
  const lost = stops > 0 ? Math.min(stops, racer.camp.racers.size) * racer.threat : weaker;
  const weight = stops || racer.camp === own ? 1 : WEAKENING;
  // One who spends this turn on it has one turn fewer to live.
  const living =
    racer.camp === own
      ? Math.min(
          racer.lifetime / rate - (isMe ? 1 : 0.5),
          (LEEWAY * enemies.toughness) / (own.threat + Math.max(0, -lost)),
        )
      : racer.lifetime / rate;
  const thisTurn = isMe && racer.now.threat > 0 ? race.rest / racer.now.threat : 0;
  return weight * lost * rate * (thisTurn + Math.max(0, Math.min(staysIn(race, span) * turnsOf(span, isMe), living)));
};

const harmToDefence = (race: Race, racer: Racer, change: Alteration, span: Span, danger: number): number => {
  const { me, own, enemies } = race;
  const { camp, toughness, weight } = racer;
  const { ratio } = change;
  // Enemies turn to someone else when one creature is hard to hit, while allies can all turn on one.
  const share = camp === own ? GUARDED / own.racers.size : race.ratings.hasMap ? GANGING_ON_MAP : GANGING;
  const foes = foesOf(race, racer);
  const most = (span.ends & Ends.Trigger) === 0 ? Infinity : (0.8 * foes.threat) / foes.racers.size;
  const aimed = Math.min(most, staysIn(race, span) * share * attacksOf(race, racer, span));
  if (camp === enemies && ratio > 1) {
    const rest = race.isLive && hasOpening(me.f) ? 0 : Math.min(most, race.rest);
    if (rest === 0) return worthOfOpening(racer, aimed, ratio);
    const later = Math.min(aimed, most - rest);
    const mean = (rest * racer.now.ratioFor(change, me.now.rating) + later * ratio) / (rest + later);
    return worthOfOpening(racer, rest + later, mean);
  }
  const wear = Math.min(aimed * Math.abs(ratio - 1), toughness * Math.abs(1 - 1 / ratio));
  return ratio > 1 ? Math.max(danger, 0.5) * weight * wear : -danger * camp.gainOf(racer, wear);
};

const staysIn = ({ ratings }: Race, { isZone }: Span): number => (isZone && ratings.hasMap ? STAYS : 1);

/** What it gains that an enemy takes more of the damage that is `aimed` at anyone while that lasts. */
const worthOfOpening = ({ camp, weight, stake, toughness, lifetime }: Racer, aimed: number, ratio: number): number => {
  const enough = toughness / ratio;
  // Some comes its way anyhow. The rest would have to be taken from the enemy that is next to fall.
  const due = Math.min(enough, Math.max(STRAY * aimed, aimed - (lifetime - toughness)));
  const turned = Math.min(enough, aimed) - due;
  return due * (ratio - 1) * weight + turned * Math.max(0, (ratio * stake) / toughness - camp.threat);
};

/** Healing one who is down adds a creature to the race. Harming one risks its life. */
const revival = (race: Race, { healing, damage }: Impact, { now: { rating }, threat, hp }: Racer): number => {
  const { healFromZero } = race.ratings.looks.rehearsal.battle.rules.dying;
  const restored = Math.round(healing) + (healFromZero ? 0 : Math.min(0, hp));
  const turn = threat * race.enemies.threat;
  if (restored <= 0) return damage > 0 ? -turn : 0;
  return race.own.stakeOf(threat, rating.toughness(restored)) + BACK_FOR * turn * Math.min(1, race.roundsLeft);
};

/** The worth of the creatures that a use brings in. */
export const worthOfSummons = (race: Race, { summons }: Forecast): number => {
  let worth = 0;
  for (const { group, count, span } of summons) {
    const rating = race.ratings.all[group];
    const threat = rating.threat;
    const turns = Math.min(Math.max(1, turnsOf(span, false)), LEEWAY * race.roundsLeft);
    worth +=
      count *
      Math.min(race.own.stakeOf(threat, rating.toughness(rating.hp)), 1.5 * threat * race.enemies.threat * turns);
  }
  return worth;
};

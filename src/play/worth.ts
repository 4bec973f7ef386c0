// What a forecast is worth in the race, to the side of whoever is choosing.

import { Ends } from "../engine/codes.js";
import type { Fighter } from "../engine/fighter.js";
import type { Forecast, Impact, Span } from "../engine/forecast/forecast.js";
import { MOST_CREATURES } from "../engine/limit.js";
import type { Change } from "./appraisals.js";
import { P } from "./p.js";
import type { Camp, Race, Racer } from "./race.js";

/** Fights run longer than their average as often as they are close. */
//CONST leeway leeway
/** The turns that an effect lasts where nothing ends it, where its creator must keep it up, and where a save does. */
const LONG = 10;
//CONST kept_up kept
//CONST saved_against saved
/** The share of a zone's time that enemies on a map stay in it. */
//CONST stays stays
/** The share of a turn that one who is brought back is counted on for. */
//CONST back_for back

/** Of two blows that both drop a creature, the heavier is a little better. */
const OVERKILL = 0.02;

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
  const plain = weight * toughness + (isAlone ? P.commit * (stake - weight * toughness) : 0);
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
  return P.spill * Math.max(0, other.damage - hp - each) * (enemies.threat - threat);
};

/** What a power at one enemy does to the next, and to the ally who matters most. On a map they may not be near. */
export const worthToOthers = (race: Race, { second, friend }: Forecast, target: Racer): number => {
  const enemy = otherThan(race.enemies, target);
  const ally = otherThan(race.own, race.me);
  const harm = enemy === null ? 0 : worthOf(race, second, enemy);
  return (race.ratings.hasMap ? P.nearby : 1) * harm + (ally === null ? 0 : worthOf(race, friend, ally));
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
      ? P.y * (rating.toughness(racer.hp + Math.round(Math.min(2 * impact.healing, missing))) - racer.toughness)
      : 0;
    harm -=
      P.healing *
      danger *
      racer.camp.gainOf(racer, Math.max(rating.toughness(racer.hp + once) - racer.toughness, twice));
  }
  if (lingeringSpan !== null && !(race.isLive && isRenewal(race, impact, racer.f))) {
    const turns = Math.min(
      Math.max(1, turnsOf(lingeringSpan, racer === race.me)),
      Math.max(1, racer.lifetime / foesOf(race, racer).threat),
      race.roundsLeft,
    );
    const damage = impact.lingering * turns * staysIn(race, lingeringSpan);
    harm +=
      P.linger * (damage < 0 ? danger : 1) * racer.weight * Math.min(racer.toughness, damage / rating.vulnerability);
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

/** An effect that is ended would have lasted about as long as one that a save ends. */
const CURED: Span = { ends: Ends.Save, rounds: 0, isZone: false, isShakenOff: false, countsDown: false };

const foesOf = (race: Race, { camp }: Racer): Camp => (camp === race.own ? race.enemies : race.own);

/** What it costs a creature's side that it is changed for a while. */
const harmOfChange = (race: Race, racer: Racer, change: Change, span: Span, danger: number): number =>
  (change.lost !== 0 || change.stops ? harmToOffence(race, racer, change, span) : 0) +
  (change.ratio !== 1 ? harmToDefence(race, racer, change, span, danger) : 0);

const harmToOffence = (race: Race, racer: Racer, { lost: weaker, stops }: Change, span: Span): number => {
  const { own, enemies } = race;
  const rate = foesOf(race, racer).threat;
  const isMe = racer === race.me;
  const lost = stops ? racer.threat : weaker;
  const weight = stops ? P.stun : racer.camp === own ? P.buff : P.weaken;
  // One who spends this turn on it has one turn fewer to live.
  const living =
    racer.camp === own
      ? Math.min(
          racer.lifetime / rate - (isMe ? 1 : 0.5),
          (P.leeway * enemies.toughness) / (own.threat + Math.max(0, -lost)),
        )
      : racer.lifetime / rate;
  const thisTurn = isMe && racer.now.threat > 0 ? race.rest / racer.now.threat : 0;
  return weight * lost * rate * (thisTurn + Math.max(0, Math.min(staysIn(race, span) * turnsOf(span, isMe), living)));
};

const harmToDefence = (race: Race, racer: Racer, change: Change, span: Span, danger: number): number => {
  const { me, own, enemies } = race;
  const { camp, toughness, weight } = racer;
  const { ratio } = change;
  // Enemies turn to someone else when one creature is hard to hit, while allies can all turn on one.
  const share = camp === own ? P.guard / own.racers.size : race.ratings.hasMap ? P.gangMap : P.gang;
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

const staysIn = ({ ratings }: Race, { isZone }: Span): number => (isZone && ratings.hasMap ? P.stays : 1);

/** What it gains that an enemy takes more of the damage that is `aimed` at anyone while that lasts. */
const worthOfOpening = ({ camp, weight, stake, toughness, lifetime }: Racer, aimed: number, ratio: number): number => {
  const enough = toughness / ratio;
  // Some comes its way anyhow. The rest would have to be taken from the enemy that is next to fall.
  const due = Math.min(enough, Math.max(P.stray * aimed, aimed - (lifetime - toughness)));
  const turned = Math.min(enough, aimed) - due;
  return due * (ratio - 1) * weight + turned * Math.max(0, (ratio * stake) / toughness - camp.threat);
};

/** How many of its bearer's later turns an effect covers. */
const turnsOf = ({ ends, rounds, isShakenOff }: Span, isMe: boolean): number => {
  if (isShakenOff || (ends & (Ends.ThisTurn | Ends.Event | Ends.ItsTurnStart)) !== 0) return 0;
  if ((ends & Ends.YourTurnStart) !== 0) return isMe ? 0 : 1;
  if ((ends & (Ends.YourTurnEnd | Ends.ItsTurnEnd | Ends.Trigger)) !== 0) return 1;
  return longest(ends, isMe ? rounds - 1 : rounds);
};

/** The at-will damage that a creature's foes deal, to anyone, in the later turns that an effect on it covers. */
const attacksOf = (race: Race, racer: Racer, { ends, rounds, isShakenOff, countsDown }: Span): number => {
  if ((ends & (Ends.ThisTurn | Ends.Event)) !== 0) return 0;
  const { me } = race;
  const { items, size } = foesOf(race, racer).racers;
  const isUntilItsTurn =
    racer !== me && (isShakenOff || (ends & (Ends.ItsTurnStart | Ends.ItsTurnEnd)) !== 0 || countsDown);
  const isUntilMine =
    isShakenOff || (ends & (Ends.YourTurnStart | Ends.YourTurnEnd | Ends.ItsTurnStart | Ends.ItsTurnEnd)) !== 0;
  const whole = isUntilItsTurn
    ? countsDown
      ? rounds - 1
      : 0
    : isUntilMine
      ? 1
      : Math.min(roundsOf(ends, rounds), Math.max(1, P.wane * race.roundsLeft));
  const end = turnsBetween(me.f, racer.f);
  let damage = 0;
  for (let i = 0; i < size; i++) {
    const foe = items[i];
    if (foe === me && !isUntilItsTurn && (ends & Ends.YourTurnStart) !== 0) continue;
    const before = !isUntilItsTurn || foe === me ? 0 : race.isLive ? +(turnsBetween(me.f, foe.f) < end) : 0.7;
    damage += (whole + before) * foe.now.rating.atWill;
  }
  return damage;
};

/** Orders the coming turns, from the one under way. */
const turnsBetween = (now: Fighter, later: Fighter): number =>
  (later.rank - now.rank + MOST_CREATURES) % MOST_CREATURES;

/** For how many rounds of others' turns a lasting effect does. */
const roundsOf = (ends: number, rounds: number): number => longest(ends, rounds) - ((ends & Ends.Save) === 0 ? 0 : 0.5);

const longest = (ends: number, rounds: number): number =>
  Math.min(
    (ends & Ends.Rounds) === 0 ? LONG : rounds,
    (ends & Ends.Save) === 0 ? LONG : P.saved,
    (ends & (Ends.Concentration | Ends.Sustained | Ends.Incapacitated)) === 0 ? LONG : P.kept,
  );

/** Healing one who is down adds a creature to the race. Harming one risks its life. */
const revival = (race: Race, { healing, damage }: Impact, { now: { rating }, threat, hp }: Racer): number => {
  const { healFromZero } = race.ratings.looks.rehearsal.battle.rules.dying;
  const restored = Math.round(healing) + (healFromZero ? 0 : Math.min(0, hp));
  const turn = threat * race.enemies.threat;
  if (restored <= 0) return damage > 0 ? -turn : 0;
  return race.own.stakeOf(threat, rating.toughness(restored)) + P.back * turn * Math.min(1, race.roundsLeft);
};

/** The worth of the creatures that a use brings in. */
export const worthOfSummons = (race: Race, { summons }: Forecast): number => {
  let worth = 0;
  for (const { group, count, span } of summons) {
    const rating = race.ratings.all[group];
    const threat = rating.threat;
    const turns = Math.min(Math.max(1, turnsOf(span, false)), P.leeway * race.roundsLeft);
    worth +=
      count *
      Math.min(race.own.stakeOf(threat, rating.toughness(rating.hp)), 1.5 * threat * race.enemies.threat * turns);
  }
  return worth;
};

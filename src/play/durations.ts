// How much of a fight an effect can be expected to cover.

import { Ends } from "../engine/codes.js";
import type { Fighter } from "../engine/fighter.js";
import type { Span } from "../engine/forecast/forecast.js";
import { MOST_CREATURES } from "../engine/limit.js";
import { foesOf, type Race, type Racer } from "./race.js";

/** The turns that an effect lasts where nothing ends it, where its creator must keep it up, and where a save does. */
const LONG = 10;
const KEPT_UP = 3;
const SAVED_AGAINST = 1.8;
/** A side's attacks wane as it falls, so only this share of the rounds left counts. */
const WANING = 0.7;

/** An effect that is ended would have lasted about as long as one that a save ends. */
export const CURED: Span = { ends: Ends.Save, rounds: 0, isZone: false, isShakenOff: false, countsDown: false };

/** How many of its bearer's later turns an effect covers. */
export const turnsOf = ({ ends, rounds, isShakenOff }: Span, isMe: boolean): number => {
  if (isShakenOff || (ends & (Ends.ThisTurn | Ends.Event | Ends.ItsTurnStart)) !== 0) return 0;
  if ((ends & Ends.YourTurnStart) !== 0) return isMe ? 0 : 1;
  if ((ends & (Ends.YourTurnEnd | Ends.ItsTurnEnd | Ends.Trigger)) !== 0) return 1;
  return longest(ends, isMe ? rounds - 1 : rounds);
};

/** The at-will damage that a creature's foes deal, to anyone, in the later turns that an effect on it covers. */
export const attacksOf = (race: Race, racer: Racer, { ends, rounds, isShakenOff, countsDown }: Span): number => {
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
      : Math.min(roundsOf(ends, rounds), Math.max(1, WANING * race.roundsLeft));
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
    (ends & Ends.Save) === 0 ? LONG : SAVED_AGAINST,
    (ends & (Ends.Concentration | Ends.Sustained | Ends.Incapacitated)) === 0 ? LONG : KEPT_UP,
  );

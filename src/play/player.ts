// The built-in player's turn: the best option, then more actions if they pay, then a move.

import type { Battle } from "../engine/battle.js";
import type { Board } from "../engine/board/board.js";
import { isThreatened } from "../engine/board/flanking.js";
import { poolsOf } from "../engine/budget.js";
import type { Fighter } from "../engine/fighter.js";
import { priceOf } from "../engine/options/costs.js";
import { findClosingIn, findOption } from "../engine/options/find.js";
import { type Option, Way } from "../engine/options/option.js";
import { endOf } from "./circumstances.js";
import { Decision } from "./decision.js";
import { footworkFor, isOutOfRange, reposition } from "./footwork.js";
import { Purpose } from "./menu.js";
import { priceOfUse } from "./prices.js";
import { keepsAway } from "./ratings.js";
import { withRunnerUp } from "./reasons.js";
import { spoils, type Weighed } from "./shortlist.js";
import { MANNERS } from "./styles.js";
import { type Seat, seatOf } from "./table.js";

/** What closing in is worth, as a share of a turn's damage. */
const CLOSING = 0.15;
/** No turn of its choosing has more uses than this, whatever is free. */
const MOST_USES = 40;

/** `all` gathers the options that were weighed, where they are wanted. */
export const chooseByWorth = (b: Battle, f: Fighter, all: Weighed[] | null): Option | null => {
  if (b.steps >= MOST_USES) return null;
  const seat = seatOf(b, f.sheet);
  const { table } = seat;
  if (seat.rating.enemies.length === 0) return null;
  table.decision ??= new Decision(b, table);
  const { decision } = table;
  const gathered = all ?? (b.log === null ? null : []);
  if (gathered !== null) {
    // Everything is weighed in full apart from the decision, which must not depend on whether anyone is watching.
    decision.all = gathered;
    b.dice.aside(() => decision.choose(f, seat));
    decision.all = null;
  }
  const option = decision.choose(f, seat);
  if (option !== null && b.log !== null) option.why = withRunnerUp(option, gathered ?? []);
  return b.board === null ? (option ?? moreActions(b, f, seat)) : onMap(b, b.board, f, seat, option, decision);
};

const onMap = (
  b: Battle,
  board: Board,
  f: Fighter,
  seat: Seat,
  best: Option | null,
  decision: Decision,
): Option | null => {
  const { rating, table } = seat;
  const isFar =
    f.hasWalked === 0 && (best === null || best.way === Way.Stay) && isOutOfRange(b, board, f, rating.standOff);
  if (best !== null) {
    const isWaste =
      isFar &&
      f.hasActed === 0 &&
      !keepsAway(rating) &&
      (best.price & poolsOf(b.prices.hurry)) !== 0 &&
      decision.shortlist.best.worth < CLOSING * rating.atWill * decision.unit;
    const wayOut =
      keepsAway(rating) &&
      b.steps === 0 &&
      best.aim?.power.isMelee === false &&
      table.race.manner.prudent &&
      isThreatened(b, board, f, endOf(f, best))
        ? footworkFor(b, f, seat, Purpose.Escape, best.price)
        : null;
    if (wayOut !== null && !spoils(wayOut, best, f)) return wayOut;
    const rush =
      isFar && !keepsAway(rating) && b.steps === 0 ? footworkFor(b, f, seat, Purpose.Approach, best.price) : null;
    if (rush !== null && !rush.aim?.power.cost) return rush;
    if (!isWaste) return best;
  }
  const more = best === null && !isFar ? moreActions(b, f, seat) : null;
  if (more !== null || f.hasWalked === 1) return more;
  if (isFar) {
    const rush = b.steps < 3 ? footworkFor(b, f, seat, Purpose.Approach, 0) : null;
    if (rush !== null) return rush;
    return findClosingIn(b, f, table.spare) && (f.hasActed === 0 || table.spare.path.risk === 0) ? table.spare : best;
  }
  return keepsAway(rating) && MANNERS[f.group.plan.player?.style ?? "focused"].prudent
    ? reposition(b, board, f, seat)
    : null;
};

/** Buys actions once it has run out of them in the middle of attacking. */
const moreActions = (b: Battle, f: Fighter, { choices, table, rating }: Seat): Option | null => {
  for (let i = 0; i < choices.length && b.steps > 0; i++) {
    const { choice, aim } = choices[i];
    if (choice.purpose !== Purpose.Actions || priceOf(f, aim.power) < 0) continue;
    const race = table.read(f, true);
    const worth = Math.min(rating.atWill, race.enemies.toughness) * race.enemies.threat;
    if (
      worth <= priceOfUse(b, race, table.menuOf(f.group), f, aim.power) ||
      !findOption(b, f, aim, null, null, table.spare)
    )
      continue;
    table.spare.why = "presses the attack";
    return table.spare;
  }
  return null;
};

// The built-in player: the tactics of a creature that has none, worked out from its powers and its enemies.

import type { Expr, GroupPlan, LinePlan, Program } from "../../engine/program.js";
import { stepsOf } from "../../engine/program.js";
import type { Style } from "../../scenario/schema/index.js";
import { ONCE_A_TURN } from "../formula/counters.js";
import { both } from "../formula/expr.js";
import { attackOptions } from "./attacks.js";
import { Burdens } from "./burdens.js";
import { Opposition } from "./field.js";
import { advancing, placed, standOff } from "./footwork.js";
import { healingOptions, isUrgent } from "./healing.js";
import { inOrder, isOpener } from "./order.js";
import { randomLines } from "./random.js";
import { gateReactions } from "./reactions.js";
import { allSteps, isAdvance, isOnTurn, ownSteps, spearhead } from "./reading.js";
import { type Candidate, Seat } from "./seat.js";
import { MANNERS } from "./styles.js";
import { boonOptions, escapeOptions, secondEffort, slipAway } from "./support.js";

export interface PlayedGroup {
  group: GroupPlan;
  /** The numbers of the powers that it may choose, besides those that conditions give. */
  own: number[];
  style: Style;
  /** What a companion needs in order to act. */
  commanded: Expr | null;
}

function choicesOf({ group, own }: PlayedGroup): number[] {
  // A power that a hit, a failed save or a zone leads to is part of that power, not a choice.
  const zones = group.powers
    .flatMap((power) => ownSteps(power))
    .flatMap((step) => (step.do === "zone" ? step.zone : []));
  const secondary = new Set(
    [
      ...group.powers.flatMap(({ outcomes }) => outcomes),
      ...zones.flatMap((zone) => [zone.startOfTurn, zone.endOfTurn, zone.onEnter]),
    ]
      .flatMap(stepsOf)
      .flatMap((step) => (step.do === "use" && !step.single ? step.power : [])),
  );
  // So is one that a condition gives only for its other powers to use, as the confused lash out.
  for (const { grantedBy, effect } of group.powers)
    for (const step of grantedBy >= 0 ? stepsOf(effect) : [])
      if (step.do === "use" && group.powers[step.power]?.grantedBy === grantedBy) secondary.add(step.power);
  return group.powers
    .flatMap((power, index) =>
      (own.includes(index) || power.grantedBy >= 0) && isOnTurn(power) && !secondary.has(index) && !isAdvance(power)
        ? index
        : [],
    )
    .sort((a, b) => (group.powers[a].name > group.powers[b].name ? 1 : -1));
}

function optionsFor(seat: Seat, index: number): Candidate[] {
  const { group } = seat;
  const power = group.powers[index];
  const special = [...escapeOptions(seat, index), ...secondEffort(seat, index), ...slipAway(seat, index)];
  if (special.length > 0) return special;
  const { enemies, allies, self, only } = power.target;
  const heals = allSteps(group, power).some((step) => (step.do === "heal" || step.do === "stabilise") && !step.target);
  const isFriendly = allies || self || only === "companion" || only === "master";
  const isHostile =
    spearhead(group, power) !== undefined || only === "creator" || ownSteps(power).some((step) => step.target?.enemies);
  if (heals && isFriendly && (enemies || !isHostile)) return healingOptions(seat, index);
  return isHostile ? attackOptions(seat, index) : boonOptions(seat, index);
}

/** Otherwise it would spend a whole turn on hampering one enemy after another. */
function rationOpeners(seat: Seat): void {
  const { group } = seat;
  const { counters } = seat.field.program;
  for (const line of group.tactics) {
    const power = group.powers[line.power];
    if (power.cost.length > 0 || !isOpener(seat, power)) continue;
    const name = `${power.name} this turn`;
    const counter = counters.includes(name) ? counters.indexOf(name) : counters.push(name) - 1;
    group.counters.push({ counter, ...ONCE_A_TURN, reported: false });
    power.cost = [{ counter, amount: 1, withAction: true }];
  }
}

function play(seat: Seat, player: PlayedGroup): void {
  const { field } = seat;
  const { group, style, commanded } = player;
  const choices = choicesOf(player);
  const obeying = (lines: LinePlan[]) => lines.map((line) => ({ ...line, if: both(commanded, line.if) }));
  if (style === "random") group.tactics.push(...obeying(randomLines(seat, choices)));
  else {
    const options = inOrder(
      seat,
      choices.flatMap((index) => optionsFor(seat, index)),
    );
    const lines = options.map(
      ({ power, target, from, if: test, why }): LinePlan => ({ power, target, from, if: test, why }),
    );
    const chosen = obeying(field.hasMap ? placed(seat, lines) : lines);
    const sustaining = group.tactics.map((line) =>
      group.powers[line.power].sustains < 0 ? line : { why: "keeps it going", ...line },
    );
    // Only a friend who is down comes before sustaining.
    const urgent = options.filter(isUrgent).length;
    group.tactics = [...chosen.slice(0, urgent), ...sustaining, ...chosen.slice(urgent)];
    gateReactions(seat);
  }
  if (!field.hasMap) return;
  group.standOff = standOff(seat);
  group.avoidsHarm = seat.manner.prudent;
  group.tactics.push(...obeying(advancing(seat)));
}

/** Writes the tactics of these groups, and gates their triggered powers. */
export function playAll(program: Program, players: PlayedGroup[]): void {
  if (players.length === 0) return;
  const field = new Opposition(program);
  const burdens = new Burdens(field);
  const seats = players.map(({ group, style }) => new Seat(field, burdens, group, MANNERS[style]));
  for (const [index, seat] of seats.entries()) play(seat, players[index]);
  // This changes the powers, so it waits until everyone has weighed them.
  for (const [index, seat] of seats.entries()) if (players[index].style !== "random") rationOpeners(seat);
}

// Whether a reaction pays.
import type { Battle } from "../engine/battle.js";
import type { Board } from "../engine/board/board.js";
import { canTakeOpportunity, threatens } from "../engine/board/opportunity.js";
import { Fact, Roll, Status } from "../engine/codes.js";
import type { Fighter } from "../engine/fighter.js";
import { avoidsAttacks, isLimited } from "../engine/forecast/rehearsal.js";
import { chanceToTurn } from "../engine/forecast/turning.js";
import type { Option } from "../engine/options/option.js";
import type { PowerPlan } from "../engine/program.js";
import type { Aim } from "../engine/sheets/aim.js";
import type { Power } from "../engine/sheets/power.js";
import { hasBetterToCome } from "./off-turn.js";
import { priceOfUse } from "./prices.js";
import type { Race } from "./race.js";
import { seatOf, type Table, tableOf } from "./table.js";
import { worthOf } from "./worth.js";

/** A use that would turn a roll less often than this is kept. */
const SLIM = 0.2;
/** With few uses left, an event must matter this many times an average enemy's turn: for a save, and for any other. */
const HEAVY_SAVE = 1.2;
const HEAVY = 0.5;

export const isWorthIt = (b: Battle, f: Fighter, { aim, target, price }: Option): boolean => {
  const { power } = aim as Aim;
  const { plan } = power;
  const limited = power.cost !== null && isLimited(f.group, plan);
  if (b.board !== null && avoidsAttacks(b, power)) return isLesserRisk(b, b.board, f, power);
  if (plan.offTurn && !plan.aimsAtEvent && hasBetterToCome(b, f, power, target)) return false;
  // An opportunity attack, or anything that costs nothing.
  if (plan.triggers.length === 0 || (!limited && price === 0)) return true;
  // A rider that also knocks down is there for its damage, not to turn the hit that it rides on.
  const chance = power.base.facts.hurts && b.event.actor === f ? -1 : chanceToTurn(b, f, power, target);
  if (chance >= 0 && chance < SLIM) return false;
  if (!limited || b.active < 0) return true;

  const seat = seatOf(b, f.sheet);
  const { table } = seat;
  if (f.status !== Status.Standing || seat.rating.enemies.length === 0) return true;
  const race = table.read(f, true);
  if (race.enemies.racers.size === 0) return true;
  race.rest = 0;
  const worth = chance >= 0 ? chance * stakesOf(b, table, race) : ownWorth(b, table, race, power, target);
  return worth < 0 || worth >= priceOfUse(b, race, table.menuOf(f.group), f, power) + scarcity(b, race, f, plan);
};

/** Whether a check that spares it opportunity attacks fails less often than those would hit. */
const isLesserRisk = (b: Battle, board: Board, f: Fighter, power: Power): boolean => {
  const { chances } = tableOf(b);
  const lands = (user: Fighter, rolled: Power) => chances.read(user, rolled, f, 0).hit + chances.crit;
  const { items, size } = b.enemiesOf(f);
  let hits = 0;
  for (const enemy of items.slice(0, size)) {
    if (enemy.side === f.side || !canTakeOpportunity(b, enemy) || !threatens(board, enemy, f, f.square)) continue;
    const attack = enemy.sheet.power(enemy.group.plan.basicAttack);
    hits += attack.roll === Roll.None ? 1 : lands(enemy, attack);
  }
  return hits > 1 - lands(f, power);
};

/** What it is worth that the roll under way goes the other way; -1 where that cannot be told. */
const stakesOf = (b: Battle, { racers }: Table, race: Race): number => {
  const { actor, victim, power } = b.event;
  if (
    actor?.status !== Status.Standing ||
    victim?.status !== Status.Standing ||
    power === null ||
    power.index >= actor.group.plan.powers.length
  )
    return -1;
  const [{ look }, racer] = [racers[actor.id], racers[victim.id]];
  if (look.group.index !== power.sheet.group.index) return -1;
  const { other, onHit } = look.forecast(power.index, racer.look, 0);
  return (Math.abs(worthOf(race, other, racer)) * (onHit || 2)) / power.times;
};

/** What a reaction that turns no roll does by itself; -1 where that cannot be told. */
const ownWorth = (b: Battle, { racers }: Table, race: Race, power: Power, target: Fighter): number => {
  const { event } = b;
  if (target.status !== Status.Standing) return -1;
  const racer = racers[target.id];
  // A blow that is about to land is taken to be halved.
  if (target.side === race.me.f.side && event.is(Fact.Joinable) && event.victim === target && event.damage > 0)
    return event.damage >= racer.hp ? -1 : (0.5 * event.damage * racer.weight) / racer.now.rating.vulnerability;
  if (target.side === race.me.f.side) return -1;
  const { other } = race.me.look.forecast(power.index, racer.look, 0);
  return power.base.facts.hurts || other.isMixed ? Math.max(0, worthOf(race, other, racer)) : -1;
};

/** What a use of its own that no other power shares is kept for: a heavier event, while there is time for one. */
const scarcity = (b: Battle, race: Race, f: Fighter, { cost }: PowerPlan): number => {
  const { enemies, me } = race;
  const uses = Math.min(...cost.map(({ counter, amount }) => f.left[counter] / amount));
  const rounds = Math.min(race.roundsLeft, me.lifetime / enemies.threat);
  if (b.event.victim?.side !== f.side || uses > rounds * (b.event.roll === Roll.Save ? enemies.racers.size : 1))
    return 0;
  return (
    (b.event.roll === Roll.Save ? HEAVY_SAVE : HEAVY) *
    me.weight *
    Math.min(me.toughness / 2, enemies.threat / enemies.racers.size)
  );
};

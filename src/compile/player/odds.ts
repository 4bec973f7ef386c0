// How a roll is likely to come out, and what a blow is likely to take off.
import { type Damage, ENGINE_STATS, type PowerPlan, type Rules, type Save } from "../../engine/program.js";
import { average, chance, changed, changesTo, reversed, type View } from "./average.js";

const FACES = 20;
const UNTYPED = [0];
const MEAN_ROLL = (FACES + 1) / 2;

type EngineStat = (typeof ENGINE_STATS)[number];

/** The numbers of the stats that every program has. */
export const STAT = Object.fromEntries(ENGINE_STATS.map((name, index) => [name, index])) as Record<EngineStat, number>;

/** By degree of success, worst first. */
type Odds = [number, number, number, number];

const within = (least: number, most: number, value: number): number => Math.min(most, Math.max(least, value));

/** The chance that a d20 with this margin reaches 0. */
function reaches(margin: number, edge: number, isNatural: boolean): number {
  const once = within(+isNatural, FACES - +isNatural, FACES + 1 + margin) / FACES;
  return once + within(-1, 1, edge) * once * (1 - once);
}

function degrees({ degrees: apart }: Rules, margin: number, edge: number, fate: number, isNatural: boolean): Odds {
  const rolled = reaches(margin, edge, isNatural);
  const success = rolled + within(-1, 1, fate) * (fate > 0 ? 1 - rolled : rolled);
  if (apart === 0) return [0, 1 - success, success, 0];
  const best = Math.min(success, reaches(margin - apart, edge, true));
  const worst = Math.min(1 - success, 1 - reaches(margin + apart - 1, edge, true));
  return [worst, 1 - success - worst, success - best, best];
}

/** From the view of whoever forces it. */
export function saveOdds({ stat, dc }: Save, view: View): Odds {
  const { rules } = view.self.program;
  const changes = changesTo(stat, reversed(view));
  const margin = changed(view.target.base(stat), changes) - average(dc, view);
  const [worst, fail, success, best] = degrees(
    rules,
    margin,
    changes.edge,
    changes.fate,
    rules.naturalSaves !== "nothing",
  );
  return [best, success, fail, worst];
}

/** What counts for and against an attack. */
function standingOf(stat: number, modifiers: PowerPlan["modifiers"], view: View) {
  const theirs = reversed(view);
  return {
    own: changesTo(STAT.attack, view, modifiers),
    against: changesTo(STAT.attacksAgainst, theirs),
    defence: changed(view.target.base(stat), changesTo(stat, theirs)),
  };
}

/** `made` is how many attacks came before this power in the turn. */
export function oddsOf({ roll, modifiers }: PowerPlan, swing: number, made: number, view: View): Odds {
  const { rules } = view.self.program;
  if (roll === null) return [0, 0, 0, 0];
  if (roll.kind === "save") return saveOdds(roll, view);
  if (roll.kind === "check") {
    const { add, edge, fate } = changesTo(STAT.checks, view, modifiers);
    const margin = average(roll.bonus, view) + add - average(roll.dc, view) - (roll.opposed ? MEAN_ROLL : 0);
    return degrees(rules, margin, edge, fate, false);
  }
  const { own, against, defence } = standingOf(roll.defence, modifiers, view);
  const penalty = roll.penalties[Math.min(made + swing, roll.penalties.length - 1)] ?? 0;
  const margin = average(roll.bonuses[swing], view) + own.add + against.add + penalty - defence - +!rules.tieHits;
  const edge = own.edge + against.edge;
  const [fumble, miss, hit, best] = degrees(rules, margin, edge, own.fate + against.fate, true);
  const success = hit + best;
  const threat = Math.min(success, reaches(roll.critWidth - FACES - 1, edge, false));
  const rolled = rules.degrees > 0 ? best : threat * (rules.confirmCriticals ? success : 1);
  const crit = Math.max(rolled, success * Math.max(own.critical, against.critical));
  const veil = Math.max(view.self.stat(STAT.missChance), view.target.stat(STAT.concealment));
  const lands = 1 - within(0, 1, veil / 100);
  return [fumble, miss + success * (1 - lands), (success - crit) * lands, crit * lands];
}

/** Roughly what a crit multiplies a blow by. */
export function critFactor({ criticalDamage }: Rules, { roll }: PowerPlan): number {
  if (roll?.kind !== "attack" || criticalDamage === "none") return 1;
  if (criticalDamage === "maximum") return 1.4;
  return criticalDamage === "double-dice" ? 1.6 : roll.multiplier;
}

function afterDefences(amount: number, type: number, view: View): number {
  const { rules } = view.self.program;
  const isBypassed = (unless: number[]) => unless.some((tag) => view.power?.tags.includes(tag));
  let [resisted, added] = [0, 0];
  for (const borne of view.target.borne) {
    const { immune, resist, vulnerable, reduction } = borne.bundle;
    if (immune.types.includes(type)) return 0;
    if (resist.length + vulnerable.length + reduction.length === 0) continue;
    const size = (each: (typeof resist)[number], halved: number) => {
      if (((each.types >> type) & 1) === 0 || isBypassed(each.unless)) return 0;
      if (each.from.length > 0 && !each.from.some((tag) => view.power?.tags.includes(tag))) return 0;
      if (each.isImmunity) return Infinity;
      return rules.resistance === "halve" ? halved : average(each.amount, reversed(view, borne));
    };
    for (const each of resist) resisted = Math.max(resisted, size(each, amount / 2));
    for (const each of vulnerable) added = Math.max(added, size(each, amount));
    if (type > 0 && !rules.physical.includes(type)) continue;
    for (const each of reduction)
      if (!isBypassed(each.unless) && !(each.enhancement > 0 && (view.power?.enhancement ?? 0) >= each.enhancement))
        resisted = Math.max(resisted, average(each.amount, reversed(view, borne)));
  }
  return Math.max(0, amount + added - resisted);
}

/** What a blow takes off its target, which is never more than it has. */
export function blow(damage: Damage[], scale: number, view: View): number {
  if (damage.length === 0) return 0;
  const dealt = changesTo(STAT.damage, view, view.power?.modifiers);
  let sum = 0;
  for (const part of damage) {
    const types = part.types.length > 0 ? part.types : damage[0].types.length > 0 ? damage[0].types : UNTYPED;
    const amount = (average(part.amount, view) + (part === damage[0] ? dealt.add : 0)) * dealt.times * scale;
    for (const type of types) sum += chance(part.if, view) * afterDefences(amount / types.length, type, view);
  }
  return within(0, view.target.hp, changed(sum, changesTo(STAT.damageTaken, reversed(view))));
}

// Finds what a power is expected to do by playing it, with even dice, in a battle that is kept for that.

import { remember } from "../../util/remember.js";
import { Battle } from "../battle.js";
import { canPay } from "../budget.js";
import { Ends, NEVER, Roll, Status, Unable } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Group } from "../group.js";
import { MOST_CREATURES } from "../limit.js";
import type { Policy } from "../options/option.js";
import { passes } from "../options/targets.js";
import type { GroupPlan, PowerPlan, Program, State, StepPlan } from "../program.js";
import { Contents } from "../program.js";
import { takeOngoingDamage } from "../rules/durations.js";
import { addEffect, refresh } from "../rules/effects.js";
import { resetFighter } from "../rules/reset.js";
import { runApart } from "../rules/steps.js";
import { usePower } from "../rules/use.js";
import { sufferZones } from "../rules/zone-steps.js";
import type { Aim } from "../sheets/aim.js";
import { Lasting } from "../sheets/lasting.js";
import type { Layer } from "../sheets/layer.js";
import type { Power } from "../sheets/power.js";
import type { Sheet } from "../sheets/sheet.js";
import { type Effect, ongoingOn } from "../state/effect.js";
import { resetBattleInDay, resetBattleInFight } from "../state/reset.generated.js";
import type { Zone } from "../state/zone.js";
import { Chances } from "./chances.js";
import { EvenDice } from "./even-dice.js";
import type { LayerChange, Span } from "./forecast.js";
import { Circumstances, Forecast, Given, type Impact } from "./forecast.js";
import { shareOut, sumUp } from "./tries.js";

/** Multiples of 20, so that the chance of one d20 roll is exact. A power that rolls nothing else needs no more. */
const TRIES = 60;
const FEW_TRIES = 20;
/** Temporary hit points that no blow gets through, so that all of it is seen. */
const PADDING = 2 ** 28;
/** An event that never comes. Waiting for it keeps every swing on the path that asks the dice's hook. */
const NO_EVENT = 1 << 29;

/** Whatever is free fires, as a sneak attack does. What would have to be chosen does not. */
const FREE_REACTIONS: Policy = {
  choose: () => null,
  accepts: (b, f, { aim }) => {
    const { power } = aim as Aim;
    return !isLimited(f.group, power.plan) && !avoidsAttacks(b, power);
  },
  tend: () => null,
  standOff: () => 1,
};

/** Whether using it spends something that does not come back each turn or round. */
export const isLimited = ({ counterAt }: Group, { cost }: PowerPlan): boolean =>
  cost.some(({ counter }) => counterAt[counter]?.refresh !== "turn" && counterAt[counter]?.refresh !== "round");

/** Whether it is a check that spares its user opportunity attacks, which is a risk that it may decline. */
export const avoidsAttacks = ({ program }: Battle, { plan, effect }: Power): boolean =>
  plan.roll?.kind === "check" &&
  effect !== null &&
  [...effect.before, ...effect.after].some(({ lasting }) =>
    lasting?.grants.some(({ bundle }) => program.bundles[bundle].cannot.includes("provoke")),
  );

const ENDLESS: Extract<StepPlan, { do: "apply" }> = {
  do: "apply",
  if: null,
  target: null,
  bundles: [],
  ongoing: [],
  until: { ends: [], rounds: null, save: null, triggers: [], if: null, lasts: "encounter" },
  onEnd: null,
  onFailedSave: null,
};

/** One of the creatures, and what the tries have done to it. */
class Part {
  readonly damages: number[] = [];
  readonly layers: Layer[];
  /** Its hit points and temporary hit points before the use. */
  hp = 0;
  tempHp = 0;

  constructor(
    readonly f: Fighter,
    sheet: Sheet,
    readonly impact: Impact,
  ) {
    this.layers = sheet.layers.filter((layer) => !f.group.base.layers.includes(layer));
  }
}

const partsOf = (own: Sheet, theirs: Sheet, { user, other }: Forecast): Part[] => [
  new Part(own.group.copies[0], own, user),
  new Part(theirs.group.copies[+(theirs.group === own.group)], theirs, other),
];

/** A second enemy and a friend, where a power at one target has steps for such. */
const extrasOf = ({ group }: Sheet, index: number, theirs: Sheet, { second, friend }: Forecast): Part[] => {
  const { target, range, outcomes, effect } = group.plan.powers[index];
  if (range.area !== null || (target.only === null && target.most !== 1)) return [];
  const selectors = new Contents()
    .addOutcomes(...outcomes, effect)
    .steps.flatMap((step) => (step.target?.only === null ? step.target : []));
  return [
    ...(selectors.some(({ enemies, another, most }) => enemies && (another || most !== 1))
      ? [new Part(theirs.group.copies[1], theirs.group.base, second)]
      : []),
    ...(selectors.some(({ allies, enemies }) => allies && !enemies)
      ? [new Part(group.copies[1], group.base, friend)]
      : []),
  ];
};

export class Rehearsal {
  /** Its sheets and layers are not those of the real battle. `layerOf` gives one for the other. */
  readonly battle: Battle;
  private readonly dice: EvenDice;
  private readonly chances: Chances;
  private readonly circumstances = new Circumstances();
  private readonly standIn: Lasting;
  private readonly read = new Map<PowerPlan, number>();
  /** By group. */
  readonly meanHp: number[];

  constructor(program: Program) {
    const b = new Battle(program, FREE_REACTIONS);
    this.battle = b;
    this.dice = new EvenDice(b.die);
    b.dice.hook = this.dice;
    b.board = null;
    b.circumstances = this.circumstances;
    this.chances = new Chances(b);
    for (const group of b.groups) for (group.present = 0; group.present < 2; ) group.enlist();
    this.standIn = new Lasting(b.groups[0].base.power(program.groups[0].powers.length), ENDLESS);
    this.meanHp = b.groups.map(({ typicalHp }) => typicalHp);
  }

  /** Here the first copy of a creature stands for them all. */
  layerOf({ bundle, values, creator }: Layer): Layer {
    const { layers, groups } = this.battle;
    return layers.of(bundle, values, creator && groups[creator.group.index].copies[0]);
  }

  /** One use of a power by a creature with one sheet, while one with another is there. It depends on nothing else. */
  forecast(own: Sheet, index: number, theirs: Sheet, given: number): Forecast {
    const { battle: b, dice, circumstances } = this;
    const forecast = new Forecast();
    const parts = partsOf(own, theirs, forecast);
    const [user, other] = parts;
    if (theirs.group.side !== own.group.side && (given & Given.OnSelf) === 0)
      parts.push(...extrasOf(own, index, theirs, forecast));
    circumstances.given = given;
    circumstances.asked = 0;
    circumstances.user = user.f;
    circumstances.roller = null;
    const results: number[][] = [];
    const { facts, effect } = own.group.plan.powers[index];
    const most = facts.hurts || effect !== null ? TRIES : FEW_TRIES;
    let tries = 0;
    do {
      dice.begin(tries, most);
      // What a hook cannot fix, such as a random pick, comes from here.
      b.dice.open(tries, 0, 0);
      this.setUp(parts, own.group.plan.powers[index], given);
      circumstances.results = [0, 0, 0];
      results.push(circumstances.results);
      this.play(parts, index, given, forecast, tries % 2 === 1);
    } while (++tries < most && (dice.hasRolled || tries > 1));
    for (const { impact, damages } of parts) sumUp(impact, damages);
    for (const summoned of forecast.summons) summoned.count /= tries;
    forecast.touchesUser = forecast.user.isMixed || forecast.user.damage + forecast.summons.length > 0;
    forecast.touchesOthers = parts.slice(2).some(({ impact }) => impact.isMixed || impact.damage > 0);
    forecast.asked = circumstances.asked | this.readBy(own.group.plan, index);
    const roller = circumstances.roller as Power | null;
    if (roller !== null && roller.roll !== Roll.Check && (given & Given.OnSelf) === 0) {
      forecast.roller = roller.index;
      shareOut(forecast, results, other.damages, this.chancesOf(own, roller.index, theirs, given));
    }
    return forecast;
  }

  /** How the roll of a power would go between two sheets. */
  chancesOf(own: Sheet, index: number, theirs: Sheet, given: number): Chances {
    const [user, other] = this.stand(own, index, theirs, given);
    return this.chances.read(user, user.sheet.power(index), other, user.attacks);
  }

  /** Whether a power may be used, and on such a target. */
  allows(own: Sheet, index: number, theirs: Sheet, given: number): boolean {
    const b = this.battle;
    const [f, target] = this.stand(own, index, theirs, given);
    const { aim, usable, grantedBy } = f.sheet.power(index);
    if (aim.rollsDice) return usable;
    b.creator = grantedBy < 0 ? null : f.creatorOf(grantedBy);
    const isAllowed = usable && !aim.isImpossible && aim.gate?.(b, f, f) !== 0 && passes(b, f, aim, target);
    b.creator = null;
    return isAllowed;
  }

  private stand(own: Sheet, index: number, theirs: Sheet, given: number): Fighter[] {
    const [user, other] = partsOf(own, theirs, new Forecast());
    this.circumstances.given = given;
    this.dice.begin(0, 1);
    this.battle.dice.open(0, 0, 0);
    this.setUp([user, other], own.group.plan.powers[index], given);
    return [user.f, other.f];
  }

  /** What a power, or one that it uses, goes by that formulas read without asking the circumstances. */
  private readBy(group: GroupPlan, index: number): number {
    const power = group.powers[index];
    if (power === undefined || this.read.has(power)) return this.read.get(power) ?? 0;
    const { refs, steps } = new Contents().addPowers([power]);
    const reads = (...states: State[]) => refs.some((ref) => ref.is === "state" && states.includes(ref.state));
    const own =
      (reads("attacks") ? Given.Attacks : 0) | (reads("hp", "bloodied") && !power.facts.heals ? Given.Health : 0);
    this.read.set(power, own);
    return remember(
      this.read,
      power,
      steps.reduce((all, step) => all | (step.do === "use" ? this.readBy(group, step.power) : 0), own),
    );
  }

  private setUp(parts: Part[], { facts, target: aimed, range }: PowerPlan, given: number): void {
    const [user, other] = parts;
    const isAttack = aimed.enemies && !aimed.allies && range.area === null;
    const b = this.battle;
    for (let i = 0; i < b.zones.size; i++) b.spareZones.add(b.zones.items[i]);
    for (let i = 2; i < b.order.size; i++) b.order.items[i].group.present = 2;
    for (const side of b.sides) side.members.size = side.standing = side.beaten = 0;
    resetBattleInFight(b);
    resetBattleInDay(b);
    b.watchedBefore = b.powersWatchBefore;
    b.watchedAfter = b.powersWatchAfter | NO_EVENT;
    b.round = 1;
    b.sidesLeft = MOST_CREATURES;
    for (const { f, layers } of parts) {
      for (const { creator } of layers) if (creator !== null) resetFighter(b, creator, false);
      resetFighter(b, f, false);
    }
    // Only one that has changed sides aims an attack at its own.
    if ((b.forbidden & Unable.ChooseSide) !== 0) {
      for (const { f } of parts) f.side = f.group.side;
      if (isAttack && other.f.side === user.f.side) other.f.side = user.f.rival;
    }
    const target = (given & Given.OnSelf) === 0 ? other : user;
    this.enter(user, other.f, 0.6, target === user && facts.hurts);
    this.enter(other, user.f, 1, other.f.side !== user.f.side || facts.hurts);
    for (let i = 2; i < parts.length; i++) {
      const isFriend = parts[i].f.side === user.f.side;
      this.enter(parts[i], user.f, isFriend ? 0.5 : 1, !isFriend);
    }
    const share = (given & Given.NearlyDown) !== 0 ? 0.2 : (given & Given.Bloodied) !== 0 ? 0.5 : 1;
    target.hp = Math.max(1, Math.floor(facts.heals && target.f.side === user.f.side ? 1 : target.hp * share));
    target.f.hp = target.hp;
    if (other.f.side === user.f.side) other.f.master = user.f;
    b.active = user.f.id;
    user.f.turns = 1;
    user.f.attacks = (given & Given.ThirdAttack) !== 0 ? 2 : +((given & Given.SecondAttack) !== 0);

    // Rolled hit points and amounts have used up some of the even dice.
    this.dice.rewind();
  }

  /** Puts a creature into the fight, with an effect for each of its layers. */
  private enter(part: Part, opposite: Fighter, health: number, isPadded: boolean): void {
    const b = this.battle;
    const { f } = part;
    f.rank = b.order.size;
    b.order.add(f);
    f.side.members.add(f);
    f.side.standing++;
    f.side.weakest = null;
    f.hp = f.maxHp = PADDING;
    for (const layer of part.layers) {
      const effect = addEffect(b, layer.creator ?? opposite, this.standIn, f);
      effect.layer = layer;
      effect.batch = 0;
    }
    refresh(b, f);
    f.maxHp = this.meanHp[f.group.index];
    f.hp = part.hp = Math.ceil(f.maxHp * health);
    f.tempHp = part.tempHp = isPadded ? PADDING : 0;
    f.massive = NEVER;
    f.budget = f.sheet.budget;
  }

  private play(parts: Part[], index: number, given: number, forecast: Forecast, worsens: boolean): void {
    const [user, other] = parts;
    const b = this.battle;
    const { f } = user;
    const { aim, times } = f.sheet.power(index);
    const isForOther = (given & Given.OnSelf) === 0 && aim.only !== "self";
    const target = isForOther ? other.f : f;
    const { budget, attacks } = f;
    usePower(b, f, aim, target, times, true);
    forecast.attacks = Math.max(forecast.attacks, f.attacks - attacks);
    if (f.budget > budget && canPay(f.budget, budget)) forecast.actions = f.budget - budget;
    if (worsens) this.failAgain(other.f);
    for (const part of parts) this.note(part, forecast);
    for (const part of parts) if (part.f.status === Status.Standing) this.linger(part);
  }

  /** What a second failed save brings, as when the restrained turn to stone. It is taken to come every other time. */
  private failAgain(f: Fighter): void {
    for (const { creator, lasting } of f.effects.items.slice(0, f.effects.size)) {
      const { step } = lasting;
      if (step.do !== "apply" || step.onFailedSave === null) continue;
      runApart(this.battle, creator, lasting.outcome(step.onFailedSave), f);
      return;
    }
  }

  /** Adds what one try has done to a creature. */
  private note({ f, impact, damages, layers, hp, tempHp }: Part, { summons }: Forecast): void {
    const change = f.hp - f.subdual - hp + Math.min(0, f.tempHp - tempHp);
    const isKilled = f.status === Status.Dead && f.tempHp > 0;
    damages.push(isKilled ? 0 : Math.max(0, -change));
    impact.kills += +isKilled;
    impact.healing += Math.max(0, change);
    impact.tempHp += Math.max(0, f.tempHp - tempHp);
    let kept = 0;
    for (let i = 0; i < f.effects.size; i++) {
      const effect = f.effects.items[i];
      if (effect.lasting === this.standIn) kept++;
      else if (effect.layer !== null) count(impact.gains, effect.layer, effect);
      else if (effect.summoned !== null) {
        const { index } = effect.summoned.group;
        const known = summons.find(({ group }) => group === index);
        if (known) known.count++;
        else summons.push({ group: index, count: 1, span: spanOf(effect) });
      }
    }
    if (kept === layers.length || isKilled) return;
    for (const layer of layers) if (!f.sheet.layers.some((it) => it.equals(layer))) count(impact.losses, layer, null);
  }

  /** Adds what a turn with the new effects and zones would cost a creature. */
  private linger({ f, impact }: Part): void {
    const b = this.battle;
    const cause = ongoingOn(f) ?? (b.zones.size > 0 ? effectOf(b.zones.items[0]) : null);
    if (!cause) return;
    const before = f.hp + f.tempHp - f.subdual;
    const span = spanOf(cause);
    impact.lingeringPower = cause.lasting.power.index;
    impact.lingeringType = cause.ongoing === null ? -1 : (cause.ongoing.parts[0].types[0] ?? 0);
    takeOngoingDamage(b, f);
    sufferZones(b, f, "startOfTurn");
    sufferZones(b, f, "endOfTurn");
    const lost = f.status === Status.Standing ? before - (f.hp + f.tempHp - f.subdual) : 0;
    impact.lingering += lost;
    if (lost !== 0) impact.lingeringSpan ??= span;
  }
}

const effectOf = (zone: Zone): Effect | undefined => {
  const { items, size } = zone.creator.effects;
  return items.slice(0, size).find((effect) => effect.zone === zone);
};

const spanOf = (effect: Effect): Span => {
  const { within, layer } = effect;
  // What a zone gives lasts as long as the zone.
  const { ends, rounds, zone } = (within && effectOf(within)) ?? effect;
  const counted = layer?.plan.countsDown ? layer.values[0] : 0;
  return {
    ends: counted > 0 ? ends | Ends.Rounds : ends,
    rounds: counted || rounds,
    isZone: zone !== null && !zone.plan.follows,
    isShakenOff: layer !== null && layer.plan.shakeOff !== null,
    countsDown: counted > 0,
  };
};

const FOR_GOOD: Span = { ends: 0, rounds: 0, isZone: false, isShakenOff: false, countsDown: false };
/** Rolled amounts make many layers of one condition, of which a few will do. */
const MOST_ALIKE = 3;

const count = (changes: LayerChange[], layer: Layer, effect: Effect | null): void => {
  const alike = changes.filter((change) => change.layer.bundle === layer.bundle);
  const known = alike.find((change) => change.layer.equals(layer)) ?? alike[MOST_ALIKE - 1];
  if (known) known.chance++;
  else changes.push({ layer, chance: 1, span: effect === null ? FOR_GOOD : spanOf(effect) });
};

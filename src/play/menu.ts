// What a creature chooses among, and about what each choice is worth, judged once from how the encounter starts.

import { refsOf } from "../dice/fold.js";
import { firstAffordable } from "../engine/budget.js";
import { Unable } from "../engine/codes.js";
import { Given } from "../engine/forecast/forecast.js";
import type { Counter, PowerPlan, StepPlan } from "../engine/program.js";
import { Contents } from "../engine/program.js";
import { Appraisal } from "./appraisals.js";
import { type Camp, Race, Racer } from "./race.js";
import { type FighterRating, type Ratings, targetsOf } from "./ratings.js";
import type { Move } from "./routine.js";
import type { Manner } from "./styles.js";
import { worthOf, worthOfSummons } from "./worth.js";

/** What counts of a heal's most when it is priced: it is seldom needed just when it is best. */
const EARLY_HEALING = 0.15;

/** A choice that brings less than this share of what its actions could, at best, is never weighed. */
const HOPELESS = 0.55;
/** The same for the system's own actions, which everyone has and which seldom pay. */
const HOPELESS_BUILT_IN = 0.75;
/** Of those that hinder an enemy, it keeps the best few. */
const MOST_TRICKS = 2;
/** Two forecasts this near are the same but for their dice. */
const ALIKE = 0.97;
/** A patient is taken to have this share of its hit points. */
const HURT = 0.3;
/** With more kinds on a side than this, only the main ones are tried. */
const MOST_KINDS = 4;
/** Gains are kept for crowds of up to this many. */
export const CROWD = 6;

export const enum Purpose {
  /** It is weighed by its forecast. */
  Effect,
  /** It only gives actions. */
  Actions,
  /** It only moves its user, or lets it move: toward the enemy, or away. */
  Approach,
  Escape,
}

/** One power on a menu. */
export class Choice {
  purpose = Purpose.Effect;
  /** About the most that it does to one creature, in damage, and by enemy kind what it does to that. */
  most = 0.5;
  against: number[] = [];
  /** The chance that it deals any damage. */
  lands = 0.5;
  /** The most damage that it deals to one creature, short of a lucky roll. */
  heaviest = 0;
  /** The attack rolls that it makes. */
  attacks = 0;
  /** The at-will damage that its actions could have bought. */
  displaced = 0.5;
  /** Whether only the fight can tell what it does, as with a cure. */
  isConditional = false;
  /** The hit points that it heals, where that is all that it is for. */
  healing = 0;
  /** Whether it is only for when the creature has no other attack, as fists are. */
  isLastResort = false;
  /** Its own bit, and those of the choices that do at least as much for the same actions. */
  bit = 0;
  superiors = 0;
  isPlainDamage = true;

  constructor(readonly move: Move) {}
}

/** Something limited that a creature has, and by the number of enemies the most that a use of it gains over an at-will turn. */
export interface Supply {
  counter: Counter;
  gains: number[];
  /** Whether it is only for blows at one enemy, whose gain needs no lucky moment. */
  isSure: boolean;
}

export class Menu {
  /** The best first. */
  readonly choices: Choice[];
  /** By counter. */
  readonly supplies: (Supply | undefined)[] = [];
  /** By the number of enemies: the supplies, those that gain the most first. */
  readonly ranked: Supply[][];
  /** What a point of damage is worth as the encounter starts. */
  readonly unit: number;

  constructor(ratings: Ratings, rating: FighterRating, manner: Manner) {
    const race = openingRace(ratings, rating, manner);
    this.unit = race.enemies.threat;
    const chosen = rating.group.plan.player?.choices ?? [];
    const all = rating.moves.filter(({ index }) => chosen.includes(index)).map((move) => judged(race, move));
    const crowd = race.enemies.racers.size;
    const bestOf = ({ most, move }: Choice) =>
      most * targetsOf(move.plan, move.plan.target.enemies ? crowd : race.own.racers.size);
    const attacks = all.filter(
      ({ isPlainDamage, move }) => isPlainDamage && rating.attacks.includes(move) && move.plan.requires === null,
    );
    const isWeak = ({ against, move }: Choice) =>
      against.every((most, i) =>
        attacks.some(
          (it) => it.move.prices?.amount === move.prices?.amount && most < HOPELESS_BUILT_IN * it.against[i],
        ),
      );
    const isHopeless = (choice: Choice) => {
      const { reported, requires } = choice.move.plan;
      if (choice.isConditional || choice.purpose !== Purpose.Effect || choice.move === rating.mainRoutine?.main)
        return false;
      choice.isLastResort = choice.isPlainDamage && !reported && requires === null && isWeak(choice);
      // A poor attack may be the only one in reach, or the surest.
      if (choice.isPlainDamage) return choice.most === 0;
      return bestOf(choice) <= (reported ? HOPELESS : HOPELESS_BUILT_IN) * choice.displaced;
    };
    const fair = all.filter((choice) => !isHopeless(choice)).sort((a, b) => bestOf(b) - bestOf(a));
    const tricks = fair.filter(
      ({ move, isPlainDamage, isConditional, purpose, healing }) =>
        !move.plan.reported &&
        !move.isLimited &&
        !isPlainDamage &&
        !isConditional &&
        purpose === Purpose.Effect &&
        healing === 0 &&
        move.plan.target.enemies,
    );
    const hopeful = fair.filter((choice) => tricks.indexOf(choice) < MOST_TRICKS);
    const superiorsOf = (choice: Choice, among: Choice[]) =>
      among.slice(0, among.indexOf(choice)).filter((better) => outdoes(better, choice, ratings.hasMap));
    this.choices = hopeful.filter(
      (choice) =>
        choice.isLastResort || !superiorsOf(choice, hopeful).some((better) => isAlwaysThere(better, choice, ratings)),
    );
    for (const [i, choice] of this.choices.entries()) {
      choice.bit = i < 30 ? 1 << i : 0;
      choice.superiors = superiorsOf(choice, this.choices).reduce((bits, { bit }) => bits | bit, 0);
    }
    for (const { move, most, displaced, purpose, healing, isPlainDamage } of this.choices) {
      for (const { counter: index } of move.isLimited ? move.plan.cost : []) {
        const counter = rating.group.counterAt[index];
        if (counter === undefined || counter.refresh === "turn" || counter.refresh === "round" || counter.recharge > 0)
          continue;
        const gainAgainst = (enemies: number) =>
          purpose === Purpose.Effect
            ? (healing > 0 ? EARLY_HEALING * most : most) *
                targetsOf(move.plan, move.plan.target.enemies ? enemies : race.own.racers.size) -
              displaced
            : most;
        const known = this.supplies[index]?.gains ?? [];
        this.supplies[index] = {
          counter,
          isSure:
            (this.supplies[index]?.isSure ?? true) &&
            (healing > 0 || (isPlainDamage && targetsOf(move.plan, CROWD) === 1)),
          gains: Array.from({ length: CROWD + 1 }, (_, n) => Math.max(0, known[n] ?? 0, gainAgainst(n))),
        };
      }
    }
    const supplies = this.supplies.filter((supply) => supply !== undefined);
    this.ranked = Array.from({ length: CROWD + 1 }, (_, n) => supplies.toSorted((a, b) => b.gains[n] - a.gains[n]));
  }
}

/** Everyone fresh. A crowd of one kind is cut down, which changes little. */
function openingRace(ratings: Ratings, own: FighterRating, manner: Manner): Race {
  const race = new Race(ratings, false);
  race.manner = manner;
  for (const rating of ratings.all) {
    const camp = rating.group.side === own.group.side ? race.own : race.enemies;
    const now = new Appraisal(ratings, rating, rating.look);
    for (let copy = 0; copy < Math.min(20, Math.max(rating.count, +(rating === own))); copy++) {
      const racer = new Racer(rating.group.copies[0], now, camp);
      racer.hp = racer.maxHp = rating.hp;
      racer.threat = rating.threat;
      racer.toughness = rating.toughness(rating.hp);
      camp.add(racer);
      if (rating === own) race.me = racer;
    }
  }
  race.own.settle();
  race.enemies.settle();
  return race;
}

function judged(race: Race, move: Move): Choice {
  const { ratings, me } = race;
  const { look, rating } = me.now;
  const { plan, index } = move;
  const choice = new Choice(move);
  const routine = ratings.routine(rating, rating.enemies[0]);
  const scale = routine.turn === 0 ? 0 : rating.atWill / routine.turn;
  const { budget } = rating.group.base;
  const left = budget - Math.max(0, firstAffordable(budget, move.prices));
  race.rest = scale * routine.rest(left, 0, move.spends);
  // As the last thing in a turn it takes the place of the poorest attack.
  choice.displaced = rating.atWill - race.rest;
  const { steps } = new Contents().addPowers([plan]);
  choice.purpose = purposeOf(race, move, steps);
  choice.isConditional =
    plan.grantedBy >= 0 || plan.charge !== null || steps.some((step) => step.do === "remove" && plan.roll === null);
  choice.most = choice.purpose === Purpose.Actions ? rating.atWill : 0;
  if (choice.purpose !== Purpose.Effect) return choice;
  // One of the system's own that waits for a condition, as a coup de grace does, is not rehearsed before that comes.
  if (
    !plan.reported &&
    readsConditions(plan) &&
    !ratings.looks.rehearsal.allows(look.sheet, index, rating.enemies[0].look.sheet, 0)
  )
    return Object.assign(choice, { isConditional: true, isPlainDamage: false, most: 0 });

  const { target } = plan;
  const isHostile = target.enemies && !(plan.facts.heals && target.allies);
  const kinds = (camp: Camp) => {
    const first = new Map(camp.racers.items.toReversed().map((racer) => [racer.now.rating, racer]));
    if (camp === race.own) first.set(rating, me);
    const all = [...first.values()].reverse();
    return all.length <= MOST_KINDS
      ? all
      : all.filter((racer, i) => i < 2 || racer === me || rating.enemies.includes(racer.now.rating));
  };
  const enemy = race.enemies.racers.items[0];
  for (const racer of isHostile || target.only === "creator"
    ? kinds(race.enemies)
    : target.only === "self"
      ? [me]
      : kinds(race.own)) {
    const other = racer === me ? enemy : racer;
    let most = 0;
    for (const given of [0, Given.NearlyDown]) {
      const forecast = look.forecast(index, other.now.look, given | Given.AllyNear | (racer === me ? Given.OnSelf : 0));
      const patient = racer === me ? forecast.user : forecast.other;
      choice.lands = forecast.other.chances.reduce((sum, chance) => sum + chance, 0);
      choice.attacks = forecast.attacks;
      choice.heaviest = Math.max(choice.heaviest, Math.round((1.3 * forecast.other.damage) / (choice.lands || 1)));
      if (!isHostile && patient.losses.length + forecast.other.damage === 0) choice.healing = patient.healing;
      choice.isPlainDamage &&=
        !forecast.other.isMixed &&
        !forecast.user.isMixed &&
        forecast.user.damage === 0 &&
        forecast.summons.length === 0;
      // Each enemy is judged as if it were the next to fall, and each friend as if it were hurt.
      const { hp, toughness, weight } = racer;
      if (isHostile) racer.weight = racer.camp.threat;
      if (!isHostile) racer.hp = Math.ceil(hp * (plan.facts.heals ? HURT : 1));
      racer.toughness = racer.now.rating.toughness(racer.hp);
      const worth =
        worthOf(race, forecast.other, other) + worthOf(race, forecast.user, me) + worthOfSummons(race, forecast);
      const blow = isHostile ? forecast.other.damage / racer.now.rating.vulnerability : 0;
      most = Math.max(
        most,
        choice.isPlainDamage ? blow : worth / race.enemies.threat,
        plan.facts.heals ? forecast.other.healing + forecast.user.healing : 0,
      );
      Object.assign(racer, { hp, toughness, weight });
    }
    choice.against.push(most);
    choice.most = Math.max(choice.most, most);
  }
  return choice;
}

/** What lasts only this long is there to help a move, and what lasts longer is worth having for itself. */
const BRIEF = ["end of turn", "end of event"];

const readsConditions = ({ requires }: PowerPlan): boolean =>
  requires !== null && refsOf(requires).some(({ is }) => is === "bundle");

function purposeOf({ ratings, me }: Race, { plan, index }: Move, steps: StepPlan[]): Purpose {
  const { look, rating } = me.now;
  const { battle } = ratings.looks.rehearsal;
  if (plan.roll !== null || plan.facts.hurts || plan.target.only !== "self") return Purpose.Effect;
  const walk = steps.find((step) => step.do === "move" || step.do === "shift" || step.do === "teleport");
  if (walk && !steps.some((step) => step.do === "apply" && step.until.ends.every((end) => !BRIEF.includes(end))))
    return "direction" in walk && (walk.direction ?? (rating.standOff > 2 ? "away" : "toward")) === "toward"
      ? Purpose.Approach
      : Purpose.Escape;
  const [enemy] = rating.enemies;
  const { actions, user } = look.forecast(index, enemy.look, Given.OnSelf);
  if (
    user.gains.some(
      ({ layer }) =>
        layer.forbids("provoke", battle.program) && layer.plan.includes.length + layer.plan.modifiers.length === 0,
    )
  )
    return Purpose.Escape;
  if (actions === 0) return Purpose.Effect;
  return ratings.routine(rating, enemy).rest(actions, 0, 0) > ratings.routine(rating, enemy).rest(0, 0, 0)
    ? Purpose.Actions
    : Purpose.Approach;
}

/** Whether one plain attack does at least as much as another to each enemy, and to as many, for the same actions. */
function outdoes(better: Choice, worse: Choice, hasMap: boolean): boolean {
  const [a, b] = [better.move.plan, worse.move.plan];
  if (
    [better, worse].some(
      ({ isPlainDamage, purpose, isConditional }) => !isPlainDamage || isConditional || purpose !== Purpose.Effect,
    )
  )
    return false;
  const penalties = ({ roll }: PowerPlan) => (roll?.kind === "attack" ? roll.penalties : []);
  const isAsAgile = penalties(a).every((penalty, i) => penalty >= (penalties(b)[i] ?? 0));
  // Against the nearly dead, the surer blow is the better.
  const isAsSure = better.lands >= ALIKE * worse.lands;
  const isAsWide = hasMap
    ? a.range.area?.shape === b.range.area?.shape && (a.range.area?.size ?? 0) >= (b.range.area?.size ?? 0)
    : true;
  return (
    better.move.prices?.amount === worse.move.prices?.amount &&
    (a.roll?.kind === b.roll?.kind || worse.most < HOPELESS * better.most) &&
    (isAsSure || worse.most < (HOPELESS / 2) * better.most) &&
    isAsAgile &&
    isAsWide &&
    targetsOf(a, CROWD) >= targetsOf(b, CROWD) &&
    better.against.every((most, i) => most >= ALIKE * worse.against[i])
  );
}

/** Whether the better of two can be used whenever the worse can. */
function isAlwaysThere({ move: better }: Choice, { move: worse }: Choice, { hasMap, looks }: Ratings): boolean {
  const [a, b] = [better.plan, worse.plan];
  const { forbidden } = looks.rehearsal.battle;
  if ((forbidden & Unable.BeReached) !== 0 && a.range.kind === "melee" && b.range.kind !== "melee") return false;
  if ((forbidden & (Unable.BeSeen | Unable.See)) !== 0 && a.needsSight && !b.needsSight) return false;
  const isFree = !better.isLimited && (better.needs & ~worse.needs) === 0;
  const isAsCheap =
    isFree || a.cost.every(({ counter, amount }) => b.cost.some((it) => it.counter === counter && it.amount >= amount));
  const reachesAsFar =
    !hasMap || (a.range.kind === b.range.kind && a.range.squares >= b.range.squares && a.range.long >= b.range.long);
  return isAsCheap && reachesAsFar && a.requires === null;
}

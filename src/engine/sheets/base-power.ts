// What is true of a power whoever bears what, and which of its user's numbers it goes by.

import { refsOf } from "../../dice/fold.js";
import { remember } from "../../util/remember.js";
import { type Price, pricesOf } from "../budget.js";
import { Stat, triggerMasks, Unable } from "../codes.js";
import type { Group } from "../group.js";
import type { OutcomePlan, PowerPlan, Program, Selector, StepPlan, ZonePlan } from "../program.js";
import { BLANK_POWER } from "./blank.js";
import { amountOf, runsOnce } from "./outcome.js";
import { Power } from "./power.js";
import { readingsOf, type StatsRead } from "./readings.js";
import type { Sheet } from "./sheet.js";

/** One resource that a power spends, and the next. */
export type Cost = PowerPlan["cost"][number] & { next: Cost | null };

const STOPPED_BY = { act: Unable.Act, react: Unable.Act | Unable.React, free: Unable.Free, automatic: 0 };

export class BasePower {
  readonly plan: PowerPlan;
  readonly prices: Price | null;
  readonly cost: Cost | null;
  /** By tag. */
  readonly tags: Uint8Array;
  readonly steps: StepPlan[];
  /** The events that it waits for: before and after, in its user, in allies and in enemies. */
  readonly triggers: number[];
  /** Whether using it ends what its user was concentrating on. */
  readonly concentrates: boolean;
  /** 1 where using it provokes, ends other effects, sustains, or may be refunded. */
  readonly hasSideEffects: number;
  readonly heals: boolean;
  /** Whether it only buys actions, as Dash does, which is no reason to stop closing in. */
  readonly onlyGains: boolean;
  /** 1 where it pushes and -1 where it pulls, so that those in the way of others can go first. */
  readonly shoves: number;
  /** Whom it would harm or help: its targets, or, where it only makes a zone, those whom that affects. */
  readonly affects: Selector;
  /** Whether it is worth using with nobody in its area: an aura, or a zone around its user that waits for comers. */
  readonly waitsForComers: boolean;
  /** Its `effect`: what comes with each target, and the steps that wait until it has rolled against them all. */
  readonly effect: OutcomePlan | null;
  readonly closing: OutcomePlan | null;
  /** The types of all the damage that it can deal, and those among its keywords, as bits. */
  readonly types: number;
  /** The stats whose modifiers can apply to it. */
  readonly modifiedBy: Stat[];
  private readonly readings: StatsRead;
  private readonly linked = new Map<string, Power>();

  /** The index past a group's own powers stands for the rules, when they act in its name. */
  constructor(
    group: Group,
    readonly index: number,
  ) {
    const { program, readByRolls } = group.battle;
    const plan = group.plan.powers[index] ?? BLANK_POWER;
    this.plan = plan;
    this.prices = pricesOf(plan.action);
    this.cost = plan.cost.reduceRight<Cost | null>(
      (next, { counter, amount, withAction }) => ({ counter, amount, withAction, next }),
      null,
    );
    this.tags = new Uint8Array(program.tags.length);
    for (const tag of plan.tags) this.tags[tag] = 1;
    this.triggers = triggerMasks(plan.triggers);

    const steps = stepsOf(plan);
    const isAllSteps = plan.roll === null && plan.effect?.damage.length === 0;
    const zone = steps.find((step) => step.do === "zone")?.zone;
    this.steps = steps;
    this.concentrates = steps.some((step) => "until" in step && step.until.ends.includes("concentration"));
    const isBound = plan.replaces >= 0 || plan.sustains >= 0 || plan.keptOnMiss.length > 0;
    this.hasSideEffects = +(plan.provokes !== false || this.concentrates || isBound);
    this.heals = healsItsTarget(plan, group.plan.powers);
    this.onlyGains = isAllSteps && steps.every((step) => step.do === "gain" && step.pool >= 0);
    this.shoves = +steps.some((step) => step.do === "push") - +steps.some((step) => step.do === "pull");
    this.affects = zone !== undefined && isAllSteps ? zone.affects : plan.target;
    this.waitsForComers = zone !== undefined && (zone.follows || (isAllSteps && liesInWait(plan, zone)));

    [this.effect, this.closing] = splitEffect(plan);
    this.types = typesOf(program, plan, steps);

    const lines = group.plan.tactics.filter((line) => line.power === index);
    const own = readingsOf(program, plan === BLANK_POWER ? [program.rules, group.plan.start] : [plan, lines]);
    const isRolled = plan.roll !== null;
    this.readings = {
      stats: [...new Set([...own.stats, ...(isRolled ? readByRolls.stats : [])])],
      bundles: [...new Set([...own.bundles, ...(isRolled ? readByRolls.bundles : [])])],
    };
    if (plan.roll?.kind === "attack") this.modifiedBy = [Stat.Attack, Stat.CritRange, Stat.MissChance, Stat.Damage];
    else this.modifiedBy = [...(plan.roll?.kind === "check" ? [Stat.Checks] : []), ...(own.hurts ? [Stat.Damage] : [])];
  }

  isUsableWith(sheet: Sheet): boolean {
    return (
      sheet.isGranted(this.plan) &&
      (sheet.unable & STOPPED_BY[this.plan.kind]) === 0 &&
      !sheet.cannotUse.some((tag) => this.tags[tag] === 1)
    );
  }

  /** Sheets that agree on all that it goes by share one power, which spares linking and stays in the cache. */
  powerFor(sheet: Sheet): Power {
    let key = `${this.isUsableWith(sheet)} ${sheet.unable & Unable.AttackCreator}`;
    for (const stat of this.readings.stats) key += sheet.live[stat] === 1 ? " live" : ` ${sheet.values[stat]}`;
    for (const bundle of this.readings.bundles) key += ` ${sheet.has[bundle]}`;
    for (const stat of this.modifiedBy) key += `;${sheet.terms[stat].map(({ id }) => id)}`;
    return this.linked.get(key) ?? remember(this.linked, key, new Power(sheet, this));
  }

  forget(): void {
    this.linked.clear();
  }
}

const splitEffect = ({ effect, roll, range, target }: PowerPlan): [OutcomePlan | null, OutcomePlan | null] => {
  const isSingle = range.area === null && (target.only !== null || target.most === 1);
  if (effect === null || roll === null || isSingle) return [effect, null];
  const closing = [...effect.before, ...effect.after].filter((step) => runsOnce(step) && !readsEvent(step));
  const rest = (steps: StepPlan[]) => steps.filter((step) => !closing.includes(step));
  if (closing.length === 0) return [effect, null];
  return [
    { before: rest(effect.before), damage: effect.damage, scale: effect.scale, after: rest(effect.after) },
    { before: [], damage: [], scale: 1, after: closing },
  ];
};

/** Only its own test and amount count: a zone's steps and a condition's modifiers read later events. */
const readsEvent = (step: StepPlan): boolean =>
  [step.if, amountOf(step)].some((formula) => formula !== null && refsOf(formula).some(({ is }) => is === "event"));

const typesOf = ({ damageTypes, tags }: Program, plan: PowerPlan, steps: StepPlan[]): number => {
  const damage = [
    ...[...plan.outcomes, plan.effect].flatMap((outcome) => outcome?.damage ?? []),
    ...steps.flatMap((step) => (step.do === "damage" ? step.damage : step.do === "apply" ? step.ongoing : [])),
  ];
  const keywords = plan.tags.map((tag) => damageTypes.indexOf(tags[tag])).filter((type) => type >= 0);
  return [...keywords, ...damage.flatMap(({ types }) => types)].reduce((mask, type) => mask | (1 << type), 0);
};

const liesInWait = ({ range: { squares, area }, triggers }: PowerPlan, { onEnter, terrain }: ZonePlan): boolean =>
  squares === 0 &&
  (area?.shape === "burst" || area?.shape === "spread") &&
  (onEnter !== null || terrain !== "open" || triggers.length > 0);

const stepsOf = (plan: PowerPlan): StepPlan[] =>
  [...plan.outcomes, plan.effect].flatMap((outcome) => (outcome === null ? [] : [...outcome.before, ...outcome.after]));

/** Whether a step is of use to the dying whom it lands on. */
export const heals = (step: StepPlan, powers: PowerPlan[]): boolean => {
  if (step.do !== "use") return step.do === "heal" || step.do === "stabilise";
  const used = powers[step.power];
  return used !== undefined && used.target.only !== "self" && healsItsTarget(used, powers);
};

/** An attack that heals its user or an ally on the side is still an attack. */
const healsItsTarget = (plan: PowerPlan, powers: PowerPlan[]): boolean =>
  stepsOf(plan).some((step) => (step.target === null || step.target.only === "target") && heals(step, powers));

// A power as far as it can be linked without knowing what its user bears.

import { refsOf } from "../../dice/fold.js";
import { remember } from "../../util/remember.js";
import { type Price, pricesOf } from "../budget.js";
import { Stat, triggerMasks, Unable } from "../codes.js";
import type { Group } from "../group.js";
import type { OutcomePlan, PowerFacts, PowerPlan, StepPlan } from "../program.js";
import { amountOf, runsOnce, stepsOf } from "../program.js";
import { BLANK_POWER } from "./blank.js";
import { Power } from "./power.js";
import type { Sheet } from "./sheet.js";

/** One resource that a power spends, and the next. */
export type Cost = Required<PowerPlan["cost"][number]> & { next: Cost | null };

const NONE: number[] = [];

const STOPPED_BY = { act: Unable.Act, react: Unable.Act | Unable.React, free: Unable.Free, automatic: 0 };

export class BasePower {
  readonly plan: PowerPlan;
  readonly prices: Price | null;
  readonly cost: Cost | null;
  /** By tag. */
  readonly tags: Uint8Array;
  readonly facts: PowerFacts;
  /** The events that it waits for: before and after, in its user, in allies and in enemies. */
  readonly triggers: number[];
  /** 1 where using it provokes, ends other effects, sustains, or may be refunded. */
  readonly hasSideEffects: number;
  /** Its `effect`: what comes with each target, and the steps that wait until it has rolled against them all. */
  readonly effect: OutcomePlan | null;
  readonly closing: OutcomePlan | null;
  /** The stats whose modifiers can apply to it. */
  readonly modifiedBy: Stat[];
  private readonly stoppedBy: number;
  private readonly linked = new Map<string, Power>();

  /** The index past a group's own powers stands for the rules, when they act in its name. */
  constructor(
    group: Group,
    readonly index: number,
  ) {
    const { program } = group.battle;
    const plan = group.plan.powers[index] ?? BLANK_POWER;
    const facts = plan === BLANK_POWER ? group.plan.ruleFacts : plan.facts;
    this.plan = plan;
    this.facts = facts;
    const isOwn = plan.reported && plan.grantedBy < 0 && plan.kind !== "automatic";
    this.stoppedBy = STOPPED_BY[plan.kind] | (isOwn ? Unable.OwnPowers : 0);
    this.prices = pricesOf(plan.action);
    this.cost = plan.cost.reduceRight<Cost | null>(
      (next, { counter, amount, withAction, fallbacks = NONE }) => ({ counter, amount, withAction, fallbacks, next }),
      null,
    );
    this.tags = new Uint8Array(program.tags.length);
    for (const tag of plan.tags) this.tags[tag] = 1;
    this.triggers = triggerMasks(plan.triggers);
    const isBound = plan.replaces >= 0 || plan.sustains >= 0 || plan.keptOnMiss.length > 0;
    this.hasSideEffects = +(plan.provokes !== false || facts.concentrates || isBound);
    [this.effect, this.closing] = splitEffect(plan);
    if (plan.roll?.kind === "attack") this.modifiedBy = [Stat.Attack, Stat.CritRange, Stat.MissChance, Stat.Damage];
    else
      this.modifiedBy = [
        ...(plan.roll ? [plan.roll.kind === "check" ? Stat.Checks : Stat.SavesAgainst] : []),
        ...(facts.hurts ? [Stat.Damage] : []),
      ];
  }

  isUsableWith(sheet: Sheet): boolean {
    return (
      sheet.isGranted(this.plan) &&
      (sheet.unable & this.stoppedBy) === 0 &&
      !sheet.cannotUse.some((tag) => this.tags[tag] === 1)
    );
  }

  /** Sheets that agree on all that it goes by share one power, which spares linking and stays in the cache. */
  powerFor(sheet: Sheet): Power {
    let key = `${this.isUsableWith(sheet)} ${sheet.unable & Unable.AttackCreator}`;
    for (const stat of this.facts.stats) key += sheet.live[stat] === 1 ? " live" : ` ${sheet.values[stat]}`;
    for (const bundle of this.facts.bundles) key += ` ${sheet.has[bundle]}`;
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
  const closing = stepsOf(effect).filter((step) => runsOnce(step) && !readsEvent(step));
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

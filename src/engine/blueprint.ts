// What is true of a power whoever bears what, and which of its user's numbers it goes by.
import { BLANK_POWER } from "./blank.js";
import { type Price, pricesOf } from "./budget.js";
import { Stat, triggerMasks, Unable } from "./codes.js";
import { Power } from "./power.js";
import type * as Plan from "./program.js";
import { type Readings, readingsOf } from "./readings.js";
import { remember } from "./remember.js";
import type { Sheet } from "./sheet.js";
import type { Troop } from "./troop.js";

/** One resource that a power spends, and the next. */
export type Cost = Plan.Power["cost"][number] & { next: Cost | null };

const STOPPED_BY = { act: Unable.Act, react: Unable.Act | Unable.React, free: Unable.Free, automatic: 0 };

export class Blueprint {
  readonly plan: Plan.Power;
  readonly prices: Price | null;
  readonly cost: Cost | null;
  /** By tag. */
  readonly tags: Uint8Array;
  readonly steps: Plan.Step[];
  /** The events that it waits for: before and after, in its user, in allies and in enemies. */
  readonly triggers: number[];
  /** The stats whose modifiers can apply to it. */
  readonly modifiedBy: Stat[];
  private readonly readings: Readings;
  private readonly linked = new Map<string, Power>();

  /** The index past a troop's own powers stands for the rules, when they act in its name. */
  constructor(
    troop: Troop,
    readonly index: number,
  ) {
    const { program, readByRolls } = troop.battle;
    const plan = troop.plan.powers[index] ?? BLANK_POWER;
    this.plan = plan;
    this.prices = pricesOf(plan.action);
    this.cost = plan.cost.reduceRight<Cost | null>(
      (next, { counter, amount, withAction }) => ({ counter, amount, withAction, next }),
      null,
    );
    this.tags = new Uint8Array(program.tags.length);
    for (const tag of plan.tags) this.tags[tag] = 1;
    this.steps = stepsOf(plan);
    this.triggers = triggerMasks(plan.triggers);

    const lines = troop.plan.tactics.filter((line) => line.power === index);
    const own = readingsOf(program, plan === BLANK_POWER ? [program.rules, troop.plan.start] : [plan, lines]);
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

const stepsOf = (plan: Plan.Power): Plan.Step[] =>
  [...plan.outcomes, plan.effect].flatMap((outcome) => (outcome === null ? [] : [...outcome.before, ...outcome.after]));

/** Whether a step is of use to the dying. */
export const heals = (step: Plan.Step, powers: Plan.Power[]): boolean => {
  if (step.do === "use") return step.power >= 0 && stepsOf(powers[step.power]).some((it) => heals(it, powers));
  return step.do === "heal" || step.do === "stabilise";
};

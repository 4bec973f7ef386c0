// A step that lasts, with the numbers of the creature that uses it.

import { mean } from "../../dice/distribution.js";
import { isDice, substitute } from "../../dice/fold.js";
import { constant } from "../../dice/formula.js";
import { reserve } from "../../util/caches.js";
import { remember } from "../../util/remember.js";
import type { Battle } from "../battle.js";
import { Ends, triggerMasks } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Amount } from "../formulas/amount.js";
import { reader } from "../formulas/readers.js";
import type { Damage, Duration, End, Expr, OutcomePlan, PowerPlan, StepPlan } from "../program.js";
import { blowOf, stepsOf } from "../program.js";
import type { Aim } from "./aim.js";
import { Bytes } from "./bytes.js";
import { bundlesIn, type Layer } from "./layer.js";
import { Outcome } from "./outcome.js";
import type { Power } from "./power.js";

const ENDS: Record<End, Ends> = {
  "start of your next turn": Ends.YourTurnStart,
  "end of your next turn": Ends.YourTurnEnd,
  "start of its next turn": Ends.ItsTurnStart,
  "end of its next turn": Ends.ItsTurnEnd,
  "end of turn": Ends.ThisTurn,
  "end of event": Ends.Event,
  concentration: Ends.Concentration,
  sustained: Ends.Sustained,
  "you are incapacitated": Ends.Incapacitated,
  "you are slain": Ends.Slain,
};

/** One condition of a lasting step. */
export class Grant {
  /** The condition's value, then the frozen values. */
  readonly amounts: Amount[];
  readonly values: number[];
  /** The condition's layer, kept after the first use where it is the same every time. */
  layer: Layer | null = null;
  readonly isFixed: boolean;

  constructor(
    power: Power,
    readonly bundle: number,
    value: Expr,
  ) {
    const { program, layers } = power.sheet.group.battle;
    const frozen = bundlesIn(program, bundle).flatMap((plan) => plan.frozen);
    this.amounts = [value, ...frozen].map((formula) => power.amount(formula));
    this.values = this.amounts.map(() => 0);
    this.isFixed = this.amounts.every((amount) => amount.isFixed) && !layers.personal[bundle];
  }
}

/** A lasting step with its creator's numbers: what it does, and when it ends. */
export class Lasting {
  readonly plan: Duration;
  readonly ends: number;
  readonly rounds: Amount | null;
  readonly dc: Amount | null;
  /** The events that end it, laid out as a power's triggers are. */
  readonly triggers: number[];
  readonly grants: Grant[];
  readonly ongoing: Outcome[];
  readonly stacks: boolean | undefined;
  /** Of a zone: whom it catches without a map. */
  aim: Aim | null = null;
  readonly grows: boolean;
  /** Of a zone: whether it ends when its creator goes out of range. */
  readonly isTethered: boolean;
  /** Its ongoing damage at other amounts than the written ones. */
  private readonly variants = new Map<string | number, Outcome>();
  private endless: Lasting | null = null;
  private readonly outcomes = new Map<OutcomePlan, Outcome>();

  constructor(
    readonly power: Power,
    readonly step: Extract<StepPlan, { until: Duration }>,
  ) {
    const plan = step.until;
    this.plan = plan;
    this.grows = step.do === "apply" && step.grows !== undefined;
    const { group } = power.sheet;
    const movesIt = ({ sustains, effect }: PowerPlan) =>
      sustains === power.index && stepsOf(effect).some((it) => it.do === "relocate");
    this.isTethered = step.do === "zone" && group.battle.rules.zones.needRange && group.plan.powers.some(movesIt);
    this.ends =
      plan.ends.reduce((mask, end) => mask | ENDS[end], 0) |
      (plan.rounds === null ? 0 : Ends.Rounds) |
      (plan.save === null ? 0 : Ends.Save) |
      (plan.triggers.length === 0 ? 0 : Ends.Trigger);
    this.rounds = plan.rounds && power.amount(plan.rounds);
    this.dc = plan.save && power.amount(plan.save.dc);
    this.triggers = triggerMasks(plan.triggers);
    const inZone =
      step.do === "zone" && step.zone.bundle >= 0 ? [{ bundle: step.zone.bundle, value: constant(1) }] : [];
    this.grants = (step.do === "apply" ? step.bundles : inZone).map((it) => new Grant(power, it.bundle, it.value));
    this.stacks = step.do === "apply" ? step.stacks : undefined;
    this.ongoing =
      step.do === "apply" ? step.ongoing.map((it) => new Outcome(power, blowOf([it]), false, "ongoing")) : [];
  }

  /** This step without an end of its own, for those whom a zone holds. */
  held(): Lasting {
    const until: Duration = { ends: [], rounds: null, save: null, triggers: [], if: null, lasts: "encounter" };
    this.endless ??= new Lasting(this.power, { ...this.step, until });
    return this.endless;
  }

  /** Ongoing damage number `i`, with all that it reads of anyone but its bearer fixed as it is now. */
  fixed(b: Battle, i: number, creator: Fighter, target: Fighter): Outcome {
    const { step } = this;
    const { formula, table, isFixed } = this.ongoing[i].parts[0].amount;
    if (table !== null || isFixed || step.do !== "apply" || isDice(formula)) return this.ongoing[i];
    const amount = substitute(
      formula,
      (ref): Expr =>
        "who" in ref && ref.who === "target" ? { op: "ref", ref } : constant(reader(ref)(b, creator, target)),
    );
    const key = `${i} ${JSON.stringify(amount)}`;
    return this.variants.get(key) ?? this.vary(key, { ...step.ongoing[i], amount });
  }

  /** Its ongoing damage number `i` as it comes to on a creature that already takes `old`, where it `grows`. */
  grown(i: number, old: Outcome | null): Outcome {
    const { step } = this;
    if (old === null || step.do !== "apply" || step.grows === undefined) return this.ongoing[i];
    const total = Math.floor(weightOf(old)) + step.grows;
    const key = total * this.ongoing.length + i;
    return this.variants.get(key) ?? this.vary(key, { ...step.ongoing[i], amount: constant(total) });
  }

  private vary(key: string | number, damage: Damage): Outcome {
    reserve(Bytes.Outcome);
    return remember(this.variants, key, new Outcome(this.power, blowOf([damage]), false, "ongoing"));
  }

  /** Steps that the effect runs later, linked on demand, since the end of a condition may bring it on again. */
  outcome(plan: OutcomePlan): Outcome {
    return this.outcomes.get(plan) ?? remember(this.outcomes, plan, new Outcome(this.power, plan, false, "later"));
  }
}

/** How hard some lasting damage hits, to tell which of two is the worse. */
export const weightOf = (outcome: Outcome): number => {
  if (outcome.weight < 0) {
    outcome.weight = outcome.parts.reduce(
      (sum, { amount: { formula } }) => sum + (isDice(formula) ? mean(formula) : 0),
      0,
    );
  }
  return outcome.weight;
};

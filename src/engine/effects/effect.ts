import { mean } from "../../dice/distribution.js";
import { isDice, substitute } from "../../dice/fold.js";
import { constant } from "../../dice/formula.js";
import { reserve } from "../../util/caches.js";
import type { Battle } from "../battle.js";
import { triggerMasks } from "../codes.js";
import type { Fighter } from "../fighter.js";
import type { Amount } from "../formulas/amount.js";
import { reader } from "../formulas/readers.js";
import type * as Plan from "../program.js";
import { remember } from "../remember.js";
import type { Aim } from "../sheets/aim.js";
import { Bytes } from "../sheets/bytes.js";
import { bundlesIn, type Layer } from "../sheets/layer.js";
import { blowOf, Outcome } from "../sheets/outcome.js";
import type { Power } from "../sheets/power.js";
import type { Sheet } from "../sheets/sheet.js";
import type { Zone } from "./zones.js";

export const enum Ends {
  YourTurnStart = 1 << 0,
  YourTurnEnd = 1 << 1,
  ItsTurnStart = 1 << 2,
  ItsTurnEnd = 1 << 3,
  ThisTurn = 1 << 4,
  Event = 1 << 5,
  Concentration = 1 << 6,
  Sustained = 1 << 7,
  Incapacitated = 1 << 8,
  Rounds = 1 << 9,
  Save = 1 << 10,
  Trigger = 1 << 11,
  Slain = 1 << 12,
}

const ENDS: Record<Plan.End, Ends> = {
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
  /** Its value, then the frozen values. */
  readonly amounts: Amount[];
  readonly values: number[];
  /** Known after its first use, where it is the same every time. */
  layer: Layer | null = null;
  readonly isFixed: boolean;

  constructor(
    power: Power,
    readonly bundle: number,
    value: Plan.Expr,
  ) {
    const { program, layers } = power.sheet.troop.battle;
    const frozen = bundlesIn(program, bundle).flatMap((plan) => plan.frozen);
    this.amounts = [value, ...frozen].map((formula) => power.amount(formula));
    this.values = this.amounts.map(() => 0);
    this.isFixed = this.amounts.every((amount) => amount.isFixed) && !layers.personal[bundle];
  }
}

/** A lasting step with its creator's numbers: what it does, and when it ends. */
export class Lasting {
  readonly plan: Plan.Duration;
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
  private readonly outcomes = new Map<Plan.Outcome, Outcome>();

  constructor(
    readonly power: Power,
    readonly step: Extract<Plan.Step, { until: Plan.Duration }>,
  ) {
    const plan = step.until;
    this.plan = plan;
    this.grows = step.do === "apply" && step.grows !== undefined;
    const { troop } = power.sheet;
    const movesIt = ({ sustains, effect }: Plan.Power) =>
      sustains === power.index &&
      effect !== null &&
      [...effect.before, ...effect.after].some((it) => it.do === "relocate");
    this.isTethered = step.do === "zone" && troop.battle.rules.zones.needRange && troop.plan.powers.some(movesIt);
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

  /** The same without an end of its own, for those whom a zone holds. */
  held(): Lasting {
    const until: Plan.Duration = { ends: [], rounds: null, save: null, triggers: [], if: null, lasts: "encounter" };
    this.endless ??= new Lasting(this.power, { ...this.step, until });
    return this.endless;
  }

  /** Its ongoing damage number `i`, with all that it reads of others than its bearer put in as it is now. */
  fixed(b: Battle, i: number, creator: Fighter, target: Fighter): Outcome {
    const { step } = this;
    const { formula, table, isFixed } = this.ongoing[i].parts[0].amount;
    if (table !== null || isFixed || step.do !== "apply" || isDice(formula)) return this.ongoing[i];
    const amount = substitute(
      formula,
      (ref): Plan.Expr =>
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

  private vary(key: string | number, damage: Plan.Damage): Outcome {
    reserve(Bytes.Outcome);
    return remember(this.variants, key, new Outcome(this.power, blowOf([damage]), false, "ongoing"));
  }

  /** Steps that it runs later. They are linked on demand, since one condition's end may bring on the first again. */
  outcome(plan: Plan.Outcome): Outcome {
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

/** The highest ongoing damage that a creature takes, of any type or of one. */
export const ongoingOn = ({ effects }: Fighter, type?: number): Effect | null => {
  let worst: Effect | null = null;
  for (let i = 0; i < effects.size; i++) {
    const { ongoing } = effects.items[i];
    if (ongoing === null || (type !== undefined && !ongoing.parts[0].types.includes(type))) continue;
    if (worst === null || weightOf(ongoing) > weightOf(worst.ongoing as Outcome)) worst = effects.items[i];
  }
  return worst;
};

/** One condition, modifier, ongoing damage, zone or summoning that is in play. */
export class Effect {
  layer: Layer | null = null;
  ongoing: Outcome | null = null;
  zone: Zone | null = null;
  summoned: Fighter | null = null;
  /** The zone that its bearer has it from. */
  within: Zone | null = null;
  ends = 0;
  rounds = 0;
  dc = 0;
  /** Effects of one application share a save. */
  batch = 0;
  /** How many turns its creator and bearer had begun when it was made, or last sustained. */
  creatorTurns = 0;
  bearerTurns = 0;
  /** The depth of the event that it ends with. */
  depth = 0;
  /** The last pass over effects that saw it. */
  seen = 0;
  private laid: Layer | null = null;
  private under: Sheet;
  private over: Sheet;

  constructor(
    public lasting: Lasting,
    public creator: Fighter,
    public bearer: Fighter,
  ) {
    this.under = this.over = bearer.sheet;
  }

  /** A sheet with this effect's layer added, which is mostly the one that was asked for last. */
  onto(sheet: Sheet): Sheet {
    const { layer } = this;
    if (layer === null) return sheet;
    if (sheet !== this.under || layer !== this.laid) {
      this.under = sheet;
      this.laid = layer;
      this.over = sheet.with(layer);
    }
    return this.over;
  }
}

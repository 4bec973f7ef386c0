import { hasDice, isDice, refsOf } from "../../dice/fold.js";
import type { DiceTable } from "../../dice/table.js";
import type { Battle } from "../battle.js";
import type { Amount } from "../formulas/amount.js";
import type { Evaluate } from "../formulas/evaluate.js";
import type { Damage, OutcomePlan, StepPlan } from "../program.js";
import { amountOf, blowOf, isLasting, runsOnce } from "../program.js";
import { Aim } from "./aim.js";
import { Lasting } from "./lasting.js";
import type { Power } from "./power.js";

/** One damage step of a blow. */
export class Part {
  readonly amount: Amount;
  readonly test: Evaluate | null;
  readonly types: number[];
  readonly onCrit: Damage["onCrit"];
  /** Where all the targets of an area take one roll of it, hit or miss: a name for that roll. */
  readonly shared: string | null;
  /** Its dice, where one draw rolls them for one target. */
  readonly table: DiceTable | null;

  constructor(
    power: Power,
    plan: Damage,
    position: number,
    readonly next: Part | null,
  ) {
    this.amount = power.amount(plan.amount);
    this.test = power.test(plan.if);
    this.types = plan.types;
    this.onCrit = plan.onCrit;
    const { formula } = this.amount;
    const isShared =
      power.plan.range.area !== null && refsOf(formula).every((ref) => "who" in ref && ref.who === "self");
    this.shared = isShared ? `${power.index} ${position} ${JSON.stringify(formula)}` : null;
    this.table = isShared ? null : this.amount.table;
  }

  /** `multiplier` is 0 unless it is a crit. */
  on(b: Battle, multiplier: number): Amount {
    return multiplier === 0 ? this.amount : this.amount.critical(b, multiplier, this.onCrit);
  }
}

/** What a power does on one result, as the creature with one sheet uses it. */
export class Outcome {
  readonly before: Step[];
  readonly parts: Part[] = [];
  /** The same, as a chain, which is quicker to walk. */
  readonly first: Part | null;
  readonly after: Step[];
  /** Those of its steps that need no target of the power's. */
  readonly once: Step[];
  /** The damage types that it names, as bits. */
  readonly types: number;
  readonly scale: number;
  readonly least: number;
  /** Whether `add` modifiers to damage join it. */
  readonly takesBonus: boolean;
  readonly isPlain: boolean;
  /** Whether its blow is just its damage steps, all of which always count and cost hit points. */
  readonly isBare: boolean;
  /** Its mean damage, once that has been asked for. */
  weight = -1;

  constructor(
    readonly power: Power,
    readonly plan: OutcomePlan,
    readonly isHit: boolean,
    /** What an effect does later keeps the numbers that its creator had. */
    readonly time: "now" | "later" | "ongoing" = "now",
  ) {
    const { battle } = power.sheet.group;
    this.before = plan.before.map((step) => power.step(step));
    this.first = plan.damage.reduceRight<Part | null>((next, damage, i) => new Part(power, damage, i, next), null);
    for (let part = this.first; part !== null; part = part.next) this.parts.push(part);
    this.after = plan.after.map((step) => power.step(step));
    this.once = [...this.before, ...this.after].filter((step) => step.isOnce);
    this.types = plan.damage.flatMap(({ types }) => types).reduce((mask, type) => mask | (1 << type), 0);
    this.scale = plan.scale;
    this.least = isHit ? battle.rules.leastDamage : 0;
    const { first } = this;
    this.takesBonus = first !== null && (hasDice(first.amount.formula) || !battle.rules.damageBonusNeedsDice);
    const terms = power.damageTermsAt(time);
    // Damage of three types or more may lose a point when it is split.
    const isWhole = ({ test, types }: Part) =>
      test === null && types.length < 3 && !types.includes(battle.rules.subdual);
    this.isBare = terms.length === 0 && this.parts.every(isWhole);
    const isAllDice =
      this.before.length + this.after.length === 0 &&
      this.parts.every((part) => isWhole(part) && isDice(part.amount.formula));
    this.isPlain = isAllDice && this.scale === 1 && terms.every((term) => term.isFixed && term.kind === "add");
  }
}

export class Step {
  readonly aim: Aim | null;
  readonly test: Evaluate | null;
  /** Its hit points, distance, count or times. */
  readonly amount: Amount | null;
  readonly blow: Outcome | null;
  /** Of `remove`. */
  readonly each: Evaluate | null;
  readonly lasting: Lasting | null;
  /** Whether it runs once for a use with many targets. */
  readonly isOnce: boolean;

  constructor(
    power: Power,
    readonly plan: StepPlan,
  ) {
    this.test = power.test(plan.if);
    this.aim = plan.target && new Aim(power, plan.target, null, [plan.target.only === null ? plan.if : null], plan);
    const amount = amountOf(plan);
    this.amount = amount && power.amount(amount);
    this.blow = plan.do === "damage" ? new Outcome(power, blowOf(plan.damage), false) : null;
    this.each = plan.do === "remove" ? power.test(plan.each) : null;
    this.lasting = isLasting(plan) ? new Lasting(power, plan) : null;
    this.isOnce = runsOnce(plan);
  }
}

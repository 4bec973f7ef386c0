import { refsOf } from "../../dice/fold.js";
import type { GroupPlan, LinePlan } from "../program.js";
import type { Bundle, Modifier } from "./bundles.js";
import type { Expr, Ref } from "./formulas.js";
import type { OutcomePlan, PowerPlan, Selector, StepPlan, Trigger } from "./powers.js";
import type { Rules } from "./rules.js";
import { amountOf, partsOf } from "./steps.js";

/** All that some parts of a program hold, through any depth. A power or a bundle that is only named is not opened. */
export class Contents {
  /** An outcome's own blow is listed as a damage step. */
  readonly steps: StepPlan[] = [];
  readonly refs: Ref[] = [];
  readonly selectors: Selector[] = [];
  readonly triggers: Trigger[] = [];

  addFormulas(...formulas: (Expr | null | undefined)[]): this {
    for (const ref of formulas.flatMap((formula) => (formula ? refsOf(formula) : []))) {
      this.refs.push(ref);
      if (ref.is === "count") this.selectors.push(ref.selector);
    }
    return this;
  }

  addOutcomes(...outcomes: (OutcomePlan | null)[]): this {
    for (const { before, damage, after } of outcomes.filter((outcome) => outcome !== null)) {
      if (damage.length > 0) this.addStep({ do: "damage", damage, if: null, target: null });
      for (const step of [...before, ...after]) this.addStep(step);
    }
    return this;
  }

  private addStep(step: StepPlan): void {
    const { damage = [], formulas = [], selector, until, outcomes = [] } = partsOf(step);
    this.steps.push(step);
    this.addFormulas(step.if, amountOf(step), ...formulas, until?.rounds, until?.save?.dc, until?.if);
    for (const part of damage) this.addFormulas(part.amount, part.if);
    for (const each of [step.target, selector]) if (each) this.selectors.push(each);
    if (until) this.triggers.push(...until.triggers);
    this.addOutcomes(...outcomes);
  }

  addModifiers(modifiers: Modifier[]): this {
    for (const modifier of modifiers) this.addFormulas(modifier.amount, modifier.if);
    return this;
  }

  addPowers(powers: PowerPlan[], lines: LinePlan[] = []): this {
    for (const { triggers, target, requires, roll, outcomes, effect, modifiers } of powers) {
      this.triggers.push(...triggers);
      this.selectors.push(target);
      if (roll?.kind === "attack") this.addFormulas(...roll.bonuses);
      else if (roll) this.addFormulas(roll.dc, roll.kind === "check" ? roll.bonus : null);
      this.addFormulas(requires)
        .addModifiers(modifiers)
        .addOutcomes(...outcomes, effect);
    }
    for (const line of lines) this.addFormulas(line.if);
    return this;
  }

  addGroups(groups: GroupPlan[]): this {
    for (const { hp, tempHp, stats, start, powers, tactics } of groups)
      this.addFormulas(hp, tempHp, ...stats)
        .addOutcomes(start)
        .addPowers(powers, tactics);
    return this;
  }

  addBundles(bundles: Bundle[]): this {
    for (const { frozen, modifiers, resist, vulnerable, reduction, onEnd, onDrop, onStop } of bundles) {
      const defences = [...resist, ...vulnerable, ...reduction].map(({ amount }) => amount);
      this.addFormulas(...frozen, ...defences)
        .addModifiers(modifiers)
        .addOutcomes(onEnd, onDrop, onStop);
    }
    return this;
  }

  addRules({ concentration, massiveDamage, dying, startOfCombat, surprise, movement, rests }: Rules): this {
    this.addFormulas(concentration?.dc, massiveDamage.damage, massiveDamage.leftOver, massiveDamage.save?.dc);
    this.addOutcomes(dying.natural20, dying.onDrop, dying.onRecover);
    for (const rest of [rests.short, rests.long]) this.addFormulas(rest.while).addOutcomes(rest.once, rest.repeated);
    return this.addOutcomes(startOfCombat, surprise.surprised, surprise.aware, movement.onCharge);
  }
}

import type { Damage, OutcomePlan, Selector, StepPlan } from "../../engine/program.js";
import type { Steps, WrittenStep } from "../../scenario/schema/index.js";
import { both } from "../formula/expr.js";
import { test } from "../formula/formulas.js";
import type { Scope } from "../scope.js";
import { type At, at, field, items, refuse } from "../written.js";
import { compileStep } from "./steps.js";

interface Setting {
  /** The damage that `half` halves. */
  whole?: Damage[];
  /** Where steps go that name no target, if not to the power's. */
  target?: Selector;
}

export const isHalf = ({ value }: At<WrittenStep>): boolean =>
  /^\s*half(\s+damage)?\s*$/i.test(String(typeof value === "object" ? value.damage : value));

/** `{damage: half, if: TEST}` is the long way to write it. */
function halfOf(scope: Scope, { value, path }: At<WrittenStep>, whole: Damage[]): Damage[] {
  if (typeof value !== "object") return whole;
  for (const key of ["target", "bonusDice"] as const)
    if (value[key] !== undefined)
      refuse([...path, key], `"half" takes no ${key}`, "Remove it, or write the damage out.");
  const condition = test(scope, field(at(value, path), "if"));
  return whole.map((damage) => ({ ...damage, if: both(condition, damage.if) }));
}

/** The damage steps that go to the power's target become one blow, where the first of them stands. */
export function outcome(
  scope: Scope,
  written: At<Steps> | undefined,
  { whole, target }: Setting = {},
): OutcomePlan | null {
  const steps = items(written);
  if (steps.length === 0) return null;
  const result: OutcomePlan = { before: [], damage: [], scale: 1, after: [] };
  const halved = steps.some(isHalf);
  const add = (step: StepPlan) => (result.damage.length === 0 ? result.before : result.after).push(step);
  scope.build.problems.each(steps, (item) => {
    if (isHalf(item)) {
      if (!whole)
        refuse(
          item.path,
          '"half" means nothing here',
          "It goes under miss or success, and halves the damage of hit or fail.",
        );
      if (whole.length === 0 && !scope.build.problems.any)
        refuse(item.path, "There is no damage to halve", "Put the damage under hit, or under fail.");
      result.damage = halfOf(scope, item, whole);
      result.scale = 0.5;
      return;
    }
    for (const step of compileStep(scope, item, target ?? null)) {
      // Damage beside `half` is not halved with it.
      if (step.do !== "damage" || step.target !== null || halved) add(step);
      else for (const damage of step.damage) result.damage.push(Object.assign(damage, { if: step.if }));
    }
  });
  return result;
}

/** Both at once, with their damage as one blow. */
export function joined(first: OutcomePlan | null, second: OutcomePlan | null): OutcomePlan | null {
  if (!first || !second) return first ?? second;
  if (first.scale !== second.scale && second.damage.length > 0) {
    const blow: StepPlan = { do: "damage", damage: second.damage, if: null, target: null };
    return { ...first, after: [...first.after, ...second.before, blow, ...second.after] };
  }
  return {
    ...first,
    damage: [...first.damage, ...second.damage],
    after: [...first.after, ...second.before, ...second.after],
  };
}

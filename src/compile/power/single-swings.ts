// Where several attacks take a longer action, a creature that lacks it still makes the first of them.
import { binary } from "../../dice/fold.js";
import { constant } from "../../dice/formula.js";
import type { GroupPlan, PowerPlan, StepPlan } from "../../engine/program.js";
import { both, leaf, ONE } from "../formula/expr.js";
import type { GroupBuilder } from "../group-builder.js";
import { actionKind, payment } from "./actions.js";
import { blankPower } from "./powers.js";

/** A power that takes the usual action to make one swing of another, which is counted as a use of that one. */
function singleSwing({ build }: GroupBuilder, group: GroupPlan, index: number, longer: string): PowerPlan {
  const { name, tags, range, target, grantedBy, cost, requires } = group.powers[index];
  const usual = actionKind(build.catalogue, undefined);
  const step: StepPlan = { do: "use", power: index, times: ONE, single: true, if: null, target: null };
  const affordable = cost.map(({ counter, amount }) =>
    binary("<=", constant(amount), leaf({ is: "counter", who: "self", counter })),
  );
  return {
    ...blankPower(`one swing of ${name}`),
    kind: "act",
    tags: [...tags.filter((tag) => tag !== build.tags.find(longer)), build.tags.add(usual.key)],
    action: payment(build, usual, (pool) => build.pools.find(pool)),
    requires: affordable.reduce(both, requires),
    range,
    target,
    grantedBy,
    effect: { before: [step], damage: [], scale: 1, after: [] },
  };
}

/** Follows each line for such a power, and each such choice of the built-in player, with its single swing. */
export function addSingleSwings(builder: GroupBuilder, group: GroupPlan): void {
  const withSingle = (index: number): number[] => {
    const power = group.powers[index];
    const longer = builder.lengthened.get(power);
    if (longer === undefined || power.target.most !== 1) return [index];
    return [index, group.powers.push(singleSwing(builder, group, index, longer)) - 1];
  };
  group.tactics = group.tactics.flatMap((line) => withSingle(line.power).map((power) => ({ ...line, power })));
  if (group.player) group.player.choices = group.player.choices.flatMap(withSingle);
}

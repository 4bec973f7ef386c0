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

/** Follows each line for such a power with one for its single swing. */
export function addSingleSwings(builder: GroupBuilder, group: GroupPlan): void {
  group.tactics = group.tactics.flatMap((line) => {
    const power = group.powers[line.power];
    const longer = builder.lengthened.get(power);
    if (longer === undefined || power.target.most !== 1) return line;
    return [line, { ...line, power: group.powers.push(singleSwing(builder, group, line.power, longer)) - 1 }];
  });
}

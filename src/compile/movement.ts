// The parts of the rules and of powers that count only on a map.

import type { Action, Modifier, PowerPlan, Rules } from "../engine/program.js";
import type { WrittenAmount, WrittenPower } from "../scenario/schema/index.js";
import { verbOf } from "../scenario/schema/step.js";
import type { Build } from "./build.js";
import { addModifier, addModifiers } from "./bundle/modifiers.js";
import { both, leaf } from "./formula/expr.js";
import { number, whole } from "./formula/formulas.js";
import { unitsInSquares } from "./formula/ranges.js";
import { actionKind, payment } from "./power/actions.js";
import { outcome } from "./power/outcomes.js";
import { ROLLS } from "./power/profile.js";
import { fightScope, type Scope, setupScope } from "./scope.js";
import { type At, at, field, items, keyOf, unknown } from "./written.js";

const MOST_SPEEDS = 10;

/** Whether it is no more than a way to get about. */
export const onlyMoves = (power: WrittenPower): boolean =>
  ROLLS.every((roll) => power[roll] === undefined) &&
  [power.effect]
    .flat()
    .every((step) => typeof step === "object" && ["move", "shift", "teleport"].includes(verbOf(step)));

export const needsMap = (power: WrittenPower): boolean => onlyMoves(power) || /\bmap\b/i.test(power.for ?? "");

export function chargeOf(scope: Scope, power: At<WrittenPower>): PowerPlan["charge"] {
  const written = field(power, "charge");
  if (!written) return null;
  const [speeds, least] = [field(written, "speeds"), field(written, "least")];
  const charge = {
    speeds: speeds ? whole(scope, speeds, "The speeds of a charge", 1, MOST_SPEEDS) : 1,
    least: least ? unitsInSquares(scope, least) : 1,
    straight: written.value.straight ?? false,
  };
  return scope.build.setting.map ? charge : null;
}

/** Without a map these actions are only checked, so that their pools cost nothing. */
export function gridRules(build: Build): Pick<Rules, "movement" | "opportunity"> {
  const { catalogue, problems, setting } = build;
  const { rules } = catalogue;
  const { value } = rules;
  const ways = (written: At<WrittenAmount | WrittenAmount[]> | undefined): Action =>
    problems.each(items(written), (item) => {
      const kind = actionKind(catalogue, item);
      return setting.map && kind.key !== "none" ? payment(build, kind) : [];
    });
  const action = ways(field(rules, "moveAction") ?? field(rules, "defaultAction"));
  const opportunity = at(value.opportunityAction, ["rules", "opportunityAction"]);
  return {
    movement: {
      diagonals: value.diagonals,
      burstOrigin: value.burstOrigin,
      creaturesAreDifficult: value.creaturesAreDifficult,
      action,
      hurry: [...action, ...ways(field(rules, "hurryAction"))],
      splits: value.splitMovement,
      step: ways(field(rules, "stepAction")),
      stepOrMove: value.stepOrMove,
      doubleMoveStartsSafe: value.doubleMoveStartsSafe,
      onCharge: setting.map ? outcome(fightScope(build), field(rules, "onCharge")) : null,
    },
    opportunity: {
      on: value.opportunityOn,
      per: value.opportunityPer,
      action: problems.attempt(opportunity.path, [], () => {
        const kind = actionKind(catalogue, opportunity);
        return setting.map ? payment(build, kind) : [];
      }),
      adjacentOnly: value.opportunityAdjacentOnly,
      stoppedByCover: value.coverStopsOpportunity,
      onShakeOff: value.shakeOffProvokes,
    },
  };
}

/** The modifiers that the rule `flanking` gives every creature. */
export function addFlanking(scope: Scope, list: Modifier[]): void {
  const { build } = scope;
  const { catalogue, problems } = build;
  const { flanking, flankingType: type } = catalogue.rules.value;
  const path = ["rules", "flanking"];
  const word = keyOf(String(flanking));
  const condition = catalogue.bundle(word);
  const isBonus = word !== "none" && word !== "advantage" && !condition;
  if (isBonus && /^[a-z-]+$/.test(word) && !catalogue.params.has(word))
    problems.attempt(path, undefined, () =>
      unknown(path, "effect of flanking", word, ["none", "advantage", "+2", ...catalogue.conditions.keys()]),
    );
  else if (isBonus && !build.setting.map) number(setupScope(build), at(flanking, path));
  else if (word === "none" || !build.setting.map) return;
  else if (!condition) {
    const effect = isBonus ? { add: flanking, to: "attack" } : { advantage: "attack" };
    addModifier(scope, at({ ...effect, type, if: "event.flanking" }, path), { label: "flanking" }, list);
  } else {
    const start = list.length;
    const flanked = both(leaf({ is: "event", what: "flanking" }), leaf({ is: "same", who: "self", other: "victim" }));
    addModifiers(scope, field(condition, "modifiers"), { label: condition.name }, list);
    for (const modifier of list.slice(start)) modifier.if = both(flanked, modifier.if);
  }
}

// The kinds of step: all that anything but `runStep` needs to know of each.
import type { Expr } from "./formulas.js";
import type { Damage, Duration, OutcomePlan, PowerPlan, Selector, StepPlan } from "./powers.js";

/** What a step holds besides its test, its target and its amount. */
interface Parts {
  damage?: Damage[];
  formulas?: (Expr | null)[];
  selector?: Selector;
  /** Those that it applies or ends; -1 for none. */
  bundles?: number[];
  until?: Duration;
  outcomes?: (OutcomePlan | null)[];
}

interface StepKind<S> {
  /** Its hit points, distance, count or times. */
  amount?(step: S): Expr;
  parts?(step: S): Parts;
  /** What it can do to hit points: deal its `damage` at once or on each turn, take or give its amount, or kill. */
  health?: "blow" | "ongoing" | "loss" | "healing" | "death";
  /** Whether it is of use to the dying. */
  aids?: true;
  /** 1 away from its user, -1 toward it. */
  shoves?: number;
  /** Whether it runs once for a use, however many targets that has. */
  once?: true;
  /** The damage that it may lead to after the use, in words. */
  later?: string;
}

const amount = (step: { amount: Expr }) => step.amount;
const distance = (step: { distance: Expr }) => step.distance;

const STEP_KINDS: { [K in StepPlan["do"]]: StepKind<StepPlan & { do: K }> } = {
  damage: { parts: ({ damage }) => ({ damage }), health: "blow" },
  heal: { amount, health: "healing", aids: true },
  tempHp: { amount },
  lose: { amount, health: "loss" },
  cancel: {},
  reroll: {},
  disrupt: {},
  die: { health: "death" },
  stabilise: { aids: true },
  save: {},
  delay: {},
  apply: {
    parts: ({ bundles, ongoing, until, onEnd, onFailedSave }) => ({
      damage: ongoing,
      formulas: bundles.map(({ value }) => value),
      bundles: bundles.map(({ bundle }) => bundle),
      until,
      outcomes: [onEnd, onFailedSave],
    }),
    health: "ongoing",
  },
  remove: { parts: ({ bundle, each }) => ({ bundles: [bundle], formulas: [each] }) },
  gain: { amount },
  spend: { amount },
  push: { amount: distance, shoves: 1 },
  pull: { amount: distance, shoves: -1 },
  slide: { amount: distance },
  shift: { amount: distance },
  move: { amount: distance },
  teleport: { amount: distance },
  relocate: { amount: distance, once: true },
  use: { amount: ({ times }) => times },
  zone: {
    parts: ({ zone, until }) => ({
      selector: zone.affects,
      bundles: [zone.bundle],
      until,
      outcomes: [zone.startOfTurn, zone.endOfTurn, zone.onEnter],
    }),
    once: true,
    later: "what a zone does later",
  },
  summon: {
    amount: ({ count }) => count,
    parts: ({ until }) => ({ until }),
    once: true,
    later: "what summoned creatures do",
  },
};

export const kindOf = (step: StepPlan): StepKind<StepPlan> => STEP_KINDS[step.do];

export const amountOf = (step: StepPlan): Expr | null => kindOf(step).amount?.(step) ?? null;

export const partsOf = (step: StepPlan): Parts => kindOf(step).parts?.(step) ?? {};

export const isLasting = (step: StepPlan): step is Extract<StepPlan, { until: Duration }> =>
  partsOf(step).until !== undefined;

export const stepsOf = (outcome: OutcomePlan | null): StepPlan[] =>
  outcome ? [...outcome.before, ...outcome.after] : [];

export const blowOf = (damage: Damage[]): OutcomePlan => ({ before: [], damage, scale: 1, after: [] });

export const runsOnce = (step: StepPlan): boolean => {
  const { target } = step;
  const followsTarget = target === null || target.only === "target" || target.of === "target" || target.another;
  return kindOf(step).once ?? !followsTarget;
};

/** Whether a step is of use to the dying whom it lands on. `powers` are its user's. */
export const aidsTheDying = (step: StepPlan, powers: PowerPlan[]): boolean => {
  const used = step.do === "use" ? powers[step.power] : undefined;
  return used ? used.target.only !== "self" && used.facts.heals : kindOf(step).aids === true;
};

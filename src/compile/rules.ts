import { bounds } from "../dice/distribution.js";
import { hasDice, isDice } from "../dice/fold.js";
import type { Dice } from "../dice/formula.js";
import type { Rest, Rules } from "../engine/program.js";
import type { Build } from "./build.js";
import { applied, findCondition } from "./bundle/bundles.js";
import { number, test } from "./formula/formulas.js";
import { canBeDying } from "./groups.js";
import { gridRules } from "./movement.js";
import { plainSave } from "./power/durations.js";
import { outcome } from "./power/outcomes.js";
import { fightScope, setupScope } from "./scope.js";
import { at, field, keyOf, unknown, words } from "./written.js";

type Steps = "deathNatural20" | "onDrop" | "onRecover" | "startOfCombat" | "surprised" | "aware";

/** Which parts of the rules the fight can come to. Summons and conditions can widen it. */
export function reachOf(build: Build) {
  const { subdualType } = build.catalogue.rules.value;
  return {
    dying: build.builders.some(canBeDying) || build.bundles.some(({ cannot }) => cannot.includes("die")),
    subdual: subdualType === undefined ? -1 : build.damageTypes.find(keyOf(subdualType)),
    surprise: build.setting.surprise,
    concentration: build.concentrates,
  };
}

function d20(build: Build): Dice {
  const written = at(build.catalogue.rules.value.d20, ["rules", "d20"]);
  const dice = number(setupScope(build), written);
  if (isDice(dice) && hasDice(dice) && bounds(dice)[1] < Infinity) return dice;
  if (!build.problems.any)
    build.problems.add(written.path, "d20 must be dice with a highest result", "Write, say, d20, 2d10 or 3d6.");
  return { op: "number", value: 1 };
}

function massiveDamage(build: Build, dying: boolean): Rules["massiveDamage"] {
  const { massiveDamage: value } = build.catalogue.rules.value;
  if (value === "none") return { damage: null, leftOver: null, save: null };
  const rule = at(value, ["rules", "massiveDamage"]);
  const scope = fightScope(build);
  const [damage, leftOver] = [field(rule, "damage"), dying ? field(rule, "leftOver") : undefined].map((each) =>
    each ? number(scope, each) : null,
  );
  return { damage, leftOver, save: damage || leftOver ? plainSave(scope, field(rule, "save")) : null };
}

function rest(build: Build, key: "shortRest" | "longRest"): Rest {
  const written = field(build.catalogue.rules, key);
  if (written && (written.value.while === undefined) !== (written.value.repeat === undefined))
    build.problems.add(written.path, '"while" and "repeat" go together', "Give both, or neither.");
  if (!written || !build.setting[key]) return { once: null, while: null, repeated: null };
  const scope = fightScope(build);
  return {
    once: outcome(scope, field(written, "once")),
    while: test(scope, field(written, "while")),
    repeated: outcome(scope, field(written, "repeat")),
  };
}

type Reach = ReturnType<typeof reachOf>;

const steps = (build: Build, key: Steps, isNeeded: boolean) =>
  isNeeded ? outcome(fightScope(build), field(build.catalogue.rules, key)) : null;

function dyingRules(build: Build, reach: Reach): Rules["dying"] {
  const { rules } = build.catalogue;
  const { value } = rules;
  const condition = (key: "downCondition" | "zeroCondition" | "staggeredCondition", isNeeded: boolean) => {
    const name = isNeeded ? field(rules, key) : undefined;
    return name ? build.problems.attempt(name.path, -1, () => applied(build, findCondition(build, name))) : -1;
  };
  const subdual = reach.subdual >= 0;
  if (value.dying === "clock" && !(value.negativeHp && build.catalogue.stats.formulas.has("deadat")))
    build.problems.add(
      ["rules", "dying"],
      "By the clock the dying lose hit points until they are dead, and these rules do not say when that is",
      "Add negativeHp: true and stats: {deadAt: -10}.",
    );
  return {
    style: value.dying,
    dc: value.dyingDc,
    failures: value.deathFailures,
    successes: value.deathSuccesses,
    natural1: value.deathNatural1,
    natural20: steps(build, "deathNatural20", reach.dying),
    totalRevives: value.deathTotal20,
    damageFails: value.damageWhileDying,
    failuresLast: value.failuresLast,
    rollsAt: value.dyingRollsAt,
    negative: value.negativeHp,
    healFromZero: value.healFromZero,
    down: condition("downCondition", reach.dying || subdual),
    atZero: condition("zeroCondition", reach.dying),
    staggered: condition("staggeredCondition", subdual),
    onDrop: steps(build, "onDrop", reach.dying),
    onRecover: steps(build, "onRecover", reach.dying),
  };
}

/** The options, with only those steps and conditions that the fight can come to. */
export function compileRules(build: Build, reach: Reach): Rules {
  const { rules, square } = build.catalogue;
  const { value } = rules;
  return {
    d20: d20(build),
    tieHits: value.hitOn === "equal or more",
    degrees: value.degrees,
    natural20: value.natural20,
    natural1: value.natural1,
    wideCritical: value.wideCritical,
    confirmCriticals: value.confirmCriticals,
    criticalDamage: value.criticalDamage,
    naturalSaves: value.naturalSaves,
    naturalChecks: value.naturalChecks,
    opposedTies: value.opposedTies,
    leastDamage: value.leastDamage,
    resistance: value.resistance,
    resistAll: value.resistAll,
    vulnerabilitiesStack: value.vulnerabilitiesStack,
    combinedTypes: value.combinedTypes,
    immunityStopsOngoing: value.immunityStopsOngoing,
    leastHalfDamage: value.leastHalfDamage,
    halving: value.halving,
    physical: [],
    subdual: reach.subdual,
    damageBonusNeedsDice: value.damageBonusNeedsDice,
    ongoingAt: value.ongoingAt,
    ongoingStacks: value.ongoingStacks,
    weakerOngoingWaits: value.weakerOngoing === "waits",
    concentration:
      reach.concentration && keyOf(value.concentration) !== "none"
        ? plainSave(fightScope(build), field(rules, "concentration"))
        : null,
    massiveDamage: massiveDamage(build, reach.dying),
    zones: {
      worstOnly: value.zoneOverlap === "worst",
      endWithCreator: value.zonesEndWithCreator,
      needRange: value.zonesNeedRange,
    },
    dying: dyingRules(build, reach),
    initiativeBySide: value.initiativeFor === "each side",
    lairCount: value.lairCount,
    startOfCombat: steps(build, "startOfCombat", true),
    surprise: {
      round: value.surpriseRound,
      surprised: steps(build, "surprised", reach.surprise),
      aware: steps(build, "aware", reach.surprise),
    },
    square,
    ...gridRules(build),
    rests: { short: rest(build, "shortRest"), long: rest(build, "longRest") },
  };
}

/** The parts that list damage types, once all of those are known. */
export function finishRules(build: Build, compiled: Rules): void {
  const { catalogue, problems } = build;
  const physical = problems.each(words(field(catalogue.rules, "physicalTypes")), ({ value, path }) =>
    catalogue.damageTypes.has(keyOf(value))
      ? build.damageTypes.find(keyOf(value))
      : unknown(path, "damage type", value, catalogue.damageTypes),
  );
  compiled.physical = [...new Set([0, ...physical.filter((type) => type >= 0)])];
}

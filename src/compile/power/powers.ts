import type { PowerPlan, PowerRange, Selector } from "../../engine/program.js";
import { BLANK_POWER } from "../../engine/sheets/blank.js";
import type { RangePhrase } from "../../scenario/phrases/index.js";
import type { KeyPath } from "../../scenario/problem.js";
import type { WrittenPower } from "../../scenario/schema/index.js";
import { addModifiers } from "../bundle/modifiers.js";
import { ONCE_A_TURN, oneUse, resourceCosts, resourceCounter, usageLimit } from "../formula/counters.js";
import { numberTag, tagIndexes } from "../formula/events.js";
import { both, onMap, ZERO } from "../formula/expr.js";
import { test } from "../formula/formulas.js";
import { readTrigger } from "../formula/phrases.js";
import { compileRange, unitsInSquares } from "../formula/ranges.js";
import type { GroupBuilder } from "../group-builder.js";
import { chargeOf, onlyMoves } from "../movement.js";
import { changed, forAnyone, powerScope, type Scope } from "../scope.js";
import type { Casting } from "../spells.js";
import { type At, at, field, items, type Named } from "../written.js";
import { payment } from "./actions.js";
import { type Profile, profileOf } from "./profile.js";
import { checkKeys, checkSaves, checkTiming, inTime, resultsOf } from "./results.js";
import { abilityOf, type InPower, rollOf, standInOf, timesOf } from "./rolls.js";
import { aim } from "./targets.js";

/** How a power comes to be used, which fills in what it leaves unsaid. */
interface Calling {
  /** The range of the power whose step uses it. */
  range?: At<RangePhrase>;
  /** Whom its tactics lines aim at. */
  lines: Selector[];
}

/** A power that does nothing. */
export const blankPower = (name: string): PowerPlan => ({ ...BLANK_POWER, name });

function costsOf(
  scope: InPower,
  builder: GroupBuilder,
  power: Casting,
  { action, rules }: Profile,
  triggered: boolean,
) {
  const anyone = forAnyone(scope);
  const limit = usageLimit(scope, field(power, "usage"));
  const own = [
    ...(limit ? [oneUse(builder, power.key, limit, false)] : []),
    ...resourceCosts(scope, field(power, "cost"), false),
  ];
  const fallbacks = power.fallbacks?.map((name) => resourceCounter(scope, at(name, power.path))) ?? [];
  if (fallbacks.length > 0) own[0] = { ...own[0], fallbacks };
  const cost = [...own, ...rules.flatMap((rule) => resourceCosts(anyone, field(rule, "cost"), true))];
  const shared = usageLimit(anyone, action.rule && field(action.rule, "usage"));
  if (shared) cost.push(oneUse(builder, `${action.key} actions`, shared, true));
  const repeats = action.rule ? scope.build.catalogue.rules.value.repeatPowers : false;
  const isLimited = limit !== null && limit.size <= 1 && !rules.some(({ value }) => value.keptOnMiss);
  if (!triggered && !repeats && !isLimited)
    cost.push(oneUse(builder, `${power.of ?? power.key} this turn`, ONCE_A_TURN, true));
  return { cost, keptOnMiss: rules.some(({ value }) => value.keptOnMiss) ? own.map(({ counter }) => counter) : [] };
}

/** A power that takes its caller's range goes for the caller's target, not for a whole area again. */
function withoutArea(range: PowerRange): PowerRange {
  const squares = range.squares + (range.area?.size ?? 0);
  return range.area ? { kind: "ranged", squares, long: squares, area: null } : range;
}

/** What the rules add to a reach that is not written, in squares. */
const addedReach = (scope: Scope, { rules }: Profile): number =>
  rules.reduce((sum, rule) => {
    const reach = field(rule, "reach");
    return reach ? sum + unitsInSquares(forAnyone(scope), reach) : sum;
  }, 0);

function modifiersOf(scope: Scope, power: Named<WrittenPower>, { rules }: Profile): PowerPlan["modifiers"] {
  const modifiers: PowerPlan["modifiers"] = [];
  addModifiers(scope, field(power, "modifiers"), { label: power.name, ofPower: true }, modifiers);
  for (const rule of rules)
    addModifiers(forAnyone(scope), field(rule, "modifiers"), { label: rule.name, ofPower: true }, modifiers);
  return modifiers;
}

/** The tag of the effects that using it ends; -1 for none. */
function replacedTag({ build }: Scope, { rules }: Profile): number {
  const keywords = rules.map((rule) => field(rule, "replaces")).filter((word) => word !== undefined);
  return build.problems.each(keywords, (word) => tagIndexes(build, word))[0] ?? -1;
}

function requirement(scope: Scope, power: At<WrittenPower>, { rules }: Profile, times: number): PowerPlan["requires"] {
  const requires = rules.reduce(
    (all, rule) => both(all, test(forAnyone(scope), field(rule, "requires"))),
    test(scope, field(power, "requires")),
  );
  // Repeating no times at all is not using it.
  if (times === 0) return ZERO;
  return onlyMoves(power.value) ? both(onMap(scope.build), requires) : requires;
}

function kindOf({ value }: At<WrittenPower>, { action }: Profile, triggers: PowerPlan["triggers"]): PowerPlan["kind"] {
  if (action.key === "none") return "automatic";
  if (value.trigger === undefined) return "act";
  // One that has dropped cannot react, so such a reaction could never be taken.
  const isLastAct = triggers.every(({ event, would, who }) => event === "drop" && who === "you" && !would);
  return action.rule && !isLastAct ? "react" : "free";
}

const provokes = ({ value }: At<WrittenPower>, { rules }: Profile): PowerPlan["provokes"] =>
  value.provokes ?? rules.findLast((rule) => rule.value.provokes !== undefined)?.value.provokes ?? false;

export function compilePower(
  outer: Scope,
  builder: GroupBuilder,
  power: Named<WrittenPower>,
  calling: Calling,
): { power: PowerPlan; sustained: KeyPath[] } {
  const { build } = outer;
  const profile = profileOf(outer, power, calling.range);
  const { action, enhancement, tags } = profile;
  const scope: InPower = changed(outer, { power: powerScope(power.name, profile, abilityOf(outer, power, profile)) });
  scope.power.standsIn = standInOf(outer, power, profile);
  scope.power.ongoingStacks = profile.rules.findLast(
    ({ value }) => value.ongoingStacks !== undefined,
  )?.value.ongoingStacks;
  scope.power.save = field(power, "save");
  scope.power.summonsUntil = profile.rules.flatMap((rule) => field(rule, "summonsUntil") ?? []).at(-1);
  scope.power.until = profile.rules.flatMap((rule) => field(rule, "until") ?? []).at(-1);
  checkKeys(scope, power);
  checkSaves(scope, power);
  const trigger = field(power, "trigger") ?? (action.rule && field(action.rule, "trigger"));
  const triggered = trigger !== undefined;
  const compiled = blankPower(power.name);
  compiled.triggers = inTime(
    power.value,
    build.problems.each(items(trigger), (item) => readTrigger(build.catalogue, item)),
  );
  checkTiming(scope, power, compiled.triggers);
  const range = compileRange(scope, profile.range, addedReach(scope, profile));
  compiled.range = profile.range === calling.range ? withoutArea(range) : range;
  const { target, aimed } = aim(scope, power, compiled, calling.lines);
  compiled.target = scope.power.target = target;
  const times = timesOf(scope, power, profile);
  compiled.roll = build.problems.attempt(power.path, null, () => rollOf(scope, power, profile, times));
  compiled.times = compiled.roll?.kind === "attack" ? compiled.roll.bonuses.length : Math.max(times, 1);
  compiled.modifiers = modifiersOf(scope, power, profile);
  compiled.replaces = replacedTag(scope, profile);
  compiled.requires = requirement(scope, power, profile, times);
  compiled.kind = kindOf(power, profile, compiled.triggers);
  compiled.aimsAtEvent = power.value.trigger !== undefined;
  if (compiled.roll?.kind === "attack") tags.add(numberTag("threat", compiled.roll.critWidth));
  compiled.tags = [...tags].map((tag) => build.tags.add(tag));
  compiled.action = payment(build, action);
  compiled.offTurn = action.rule?.value.offTurn ?? false;
  Object.assign(compiled, costsOf(scope, builder, power, profile, triggered));
  compiled.provokes = build.setting.map && provokes(power, profile);
  compiled.charge = chargeOf(scope, power);
  compiled.enhancement = enhancement;
  compiled.needsSight = tags.has("sight");
  const { level, slot = 0 } = power.value;
  compiled.raisedTo = level !== undefined && slot > level ? slot : 0;
  Object.assign(compiled, resultsOf(scope, aimed, profile, triggered));
  if (profile.lengthened) builder.lengthened.set(compiled, action.key);
  return { power: compiled, sustained: scope.power.sustained };
}

import { BLANK_POWER } from "../engine/blank.js";
import { MOST_CREATURES } from "../engine/limit.js";
import type { Power, Range, Selector } from "../engine/program.js";
import type { RangePhrase } from "../scenario/phrases/index.js";
import type { Path } from "../scenario/problem.js";
import type { Power as Written } from "../scenario/schema/index.js";
import { payment } from "./actions.js";
import { ONCE_A_TURN, oneUse, resourceCosts, usageLimit } from "./counters.js";
import { tagIndexes } from "./events.js";
import { both, ZERO } from "./expr.js";
import { test, whole } from "./formulas.js";
import { addModifiers } from "./modifiers.js";
import { chargeOf, onlyMoves, onMap } from "./movement.js";
import { readTrigger } from "./phrases.js";
import { type Profile, profileOf, ROLLS } from "./profile.js";
import { compileRange, unitsInSquares } from "./ranges.js";
import { checkKeys, resultsOf } from "./results.js";
import { abilityOf, type InPower, rollOf, timesOf } from "./rolls.js";
import type { Roster } from "./roster.js";
import { changed, forAnyone, type Scope } from "./scope.js";
import { defaultCatches, EACH_CREATURE, ONE_ENEMY, SELF, selector, YOU_OR_ONE_ALLY } from "./selectors.js";
import { type At, field, items, type Named } from "./written.js";

/** How a power comes to be used, which fills in what it leaves unsaid. */
interface Calling {
  /** The range of the power whose step uses it. */
  range?: At<RangePhrase>;
  /** Whom its tactics lines aim at. */
  lines: Selector[];
}

/** A power that does nothing. */
export const blankPower = (name: string): Power => ({ ...BLANK_POWER, name });

/** Whom a power is for if it only helps: `self` if it has only gains, or steps with a target of their own. */
function helps(power: At<Written>): "self" | "friend" | null {
  const steps = items(field(power, "effect")).map(({ value }) => value);
  if (steps.length === 0 || ROLLS.some((roll) => power.value[roll] !== undefined)) return null;
  const verbs = steps.map((step) =>
    typeof step !== "object"
      ? null
      : step.heal !== undefined || step.tempHp !== undefined
        ? "friend"
        : step.gain !== undefined || step.summon !== undefined
          ? "self"
          : step.spend !== undefined
            ? "either"
            : null,
  );
  if (verbs.includes(null)) return null;
  return verbs.includes("friend") ? "friend" : verbs.includes("self") ? "self" : null;
}

function usualTarget(power: At<Written>, range: Range, triggered: boolean, lines: Selector[]): Selector {
  const helped = helps(power);
  if (range.kind === "personal" || (onlyMoves(power.value) && power.value.range === undefined && lines.length === 0))
    return SELF;
  if (range.kind === "area") return helped ? { ...YOU_OR_ONE_ALLY, most: 0 } : EACH_CREATURE;
  if (helped && (triggered || (helped === "self" && lines.length === 0))) return SELF;
  if (lines.length === 0) return helped ? YOU_OR_ONE_ALLY : ONE_ENEMY;
  const usual = helped ? YOU_OR_ONE_ALLY : ONE_ENEMY;
  const any = (wants: (line: Selector) => boolean) => lines.some((line) => wants(line === ONE_ENEMY ? usual : line));
  return {
    ...usual,
    enemies: any(
      (line) => line.enemies || (line.only !== null && !["self", "master", "companion"].includes(line.only)),
    ),
    allies: any((line) => line.allies || line.only === "master" || line.only === "companion"),
    self: any((line) => line.self || line.allies),
  };
}

function targetOf(scope: InPower, power: At<Written>, range: Range, triggered: boolean, lines: Selector[]): Selector {
  const { problems } = scope.build;
  const written = field(power, "target");
  const usual = usualTarget(power, range, triggered, lines);
  const target = { ...(written ? problems.attempt(written.path, usual, () => selector(scope, written)) : usual) };
  if (written && range.kind === "personal" && target !== usual && target.only === null && target.within < 0)
    problems.add(
      written.path,
      "A personal power affects only its user",
      "Remove the target, or give the power another range.",
    );
  if (range.area && target.most === 0) target.catches = defaultCatches(range.area);
  if (range.area && range.squares === 0 && target.enemies && target.allies) target.self = false;
  const catches = field(power, "catches");
  if (catches) scope.power.catches = target.catches = whole(scope, catches, "catches", 0, MOST_CREATURES);
  return target;
}

function costsOf(
  scope: InPower,
  roster: Roster,
  power: Named<Written>,
  { action, rules }: Profile,
  triggered: boolean,
) {
  const anyone = forAnyone(scope);
  const limit = usageLimit(scope, field(power, "usage"));
  const own = [
    ...(limit ? [oneUse(roster, power.key, limit, false)] : []),
    ...resourceCosts(scope, field(power, "cost"), false),
  ];
  const cost = [...own, ...rules.flatMap((rule) => resourceCosts(anyone, field(rule, "cost"), true))];
  const shared = usageLimit(anyone, action.rule && field(action.rule, "usage"));
  if (shared) cost.push(oneUse(roster, `${action.key} actions`, shared, true));
  const repeats = action.rule ? scope.build.catalogue.rules.value.repeatPowers : false;
  const isLimited = limit !== null && limit.size <= 1 && !rules.some(({ value }) => value.keptOnMiss);
  if (!triggered && !repeats && !isLimited) cost.push(oneUse(roster, `${power.key} this turn`, ONCE_A_TURN, true));
  return { cost, keptOnMiss: rules.some(({ value }) => value.keptOnMiss) ? own.map(({ counter }) => counter) : [] };
}

/** A power that takes its caller's range goes for the caller's target, not for a whole area again. */
function withoutArea(range: Range): Range {
  const squares = range.squares + (range.area?.size ?? 0);
  return range.area ? { kind: "ranged", squares, long: squares, area: null } : range;
}

export function compilePower(
  outer: Scope,
  roster: Roster,
  power: Named<Written>,
  calling: Calling,
): { power: Power; sustained: Path[] } {
  const { build } = outer;
  const { problems, catalogue } = build;
  const profile = profileOf(outer, power, calling.range);
  const { action, weapon, enhancement, tags, rules } = profile;
  const scope: InPower = changed(outer, {
    power: {
      name: power.name,
      tags,
      weapon,
      enhancement,
      swing: 0,
      sustained: [],
      ability: abilityOf(outer, power, profile),
    },
  });
  const anyone = forAnyone(scope);
  checkKeys(scope, power);
  const trigger = field(power, "trigger") ?? (action.rule && field(action.rule, "trigger"));
  const triggered = trigger !== undefined;
  const longer = rules.reduce(
    (sum, rule) => sum + items(field(rule, "reach")).reduce((more, reach) => more + unitsInSquares(anyone, reach), 0),
    0,
  );
  const written = compileRange(scope, profile.range, longer);
  const range = profile.range === calling.range ? withoutArea(written) : written;
  const target = targetOf(scope, power, range, triggered, calling.lines);
  scope.power.target = target;
  const times = timesOf(scope, power, profile);
  const roll = problems.attempt(power.path, null, () => rollOf(scope, power, profile, times));
  const modifiers: Power["modifiers"] = [];
  addModifiers(scope, field(power, "modifiers"), { label: power.name, ofPower: true }, modifiers);
  for (const rule of rules)
    addModifiers(anyone, field(rule, "modifiers"), { label: rule.name, ofPower: true }, modifiers);
  const [replaces = -1] = problems.each(
    rules.flatMap((rule) => field(rule, "replaces") ?? []),
    (word) => tagIndexes(build, word),
  );
  const requires = rules.reduce(
    (all, rule) => both(all, test(anyone, field(rule, "requires"))),
    test(scope, field(power, "requires")),
  );
  const triggers = problems.each(items(trigger), (item) => readTrigger(catalogue, item));
  // One that has dropped cannot react, so such a reaction could never be taken.
  const isLastAct = triggers.every(({ event, would, who }) => event === "drop" && who === "you" && !would);
  const whenTriggered = action.rule && !isLastAct ? "react" : "free";
  const compiled: Power = {
    ...blankPower(power.name),
    tags: [...tags].map((tag) => build.tags.add(tag)),
    action: payment(build, action),
    kind: action.key === "none" ? "automatic" : power.value.trigger === undefined ? "act" : whenTriggered,
    offTurn: action.rule?.value.offTurn ?? false,
    ...costsOf(scope, roster, power, profile, triggered),
    replaces,
    triggers,
    aimsAtEvent: power.value.trigger !== undefined,
    // Repeating no times at all is not using it.
    requires: times === 0 ? ZERO : onlyMoves(power.value) ? both(onMap(build), requires) : requires,
    range,
    provokes:
      build.setting.map &&
      (power.value.provokes ?? rules.findLast(({ value }) => value.provokes !== undefined)?.value.provokes ?? false),
    charge: chargeOf(scope, power),
    target,
    times: roll?.kind === "attack" ? roll.bonuses.length : Math.max(times, 1),
    roll,
    ...resultsOf(scope, power, profile, triggered),
    modifiers,
    enhancement,
  };
  if (profile.lengthened) roster.lengthened.set(compiled, action.key);
  return { power: compiled, sustained: scope.power.sustained };
}

// Resources and limited uses.
import { constant } from "../../dice/formula.js";
import type { Counter, PowerPlan } from "../../engine/program.js";
import { didYouMean } from "../../scenario/problem.js";
import type { WrittenAmount } from "../../scenario/schema/index.js";
import type { Build } from "../build.js";
import type { GroupBuilder } from "../group-builder.js";
import { baseScope, changed, type Scope } from "../scope.js";
import { type At, at, entries, inRules, keyOf, type Named, namesIn, refuse, statKey, unknown } from "../written.js";
import { whole } from "./formulas.js";
import { readUsage } from "./phrases.js";

type Limit = Pick<Counter, "size" | "refresh" | "recharge">;

export const ONCE_A_TURN: Limit = { size: 1, refresh: "turn", recharge: 0 };

const lasts = ({ refresh }: Limit): boolean => refresh !== "turn" && refresh !== "round";

/** Null for at-will. */
function limit(scope: Scope, written: At<WrittenAmount>, bare: "day" | null): Limit | null {
  const usage =
    typeof written.value === "number"
      ? { is: "amount" as const, count: constant(written.value) }
      : readUsage(scope.build.catalogue, written);
  if (usage.is === "at-will") return null;
  if (usage.is === "recharge") return { size: 1, refresh: "encounter", recharge: usage.least };
  const refresh = usage.is === "limited" ? usage.per : bare;
  if (refresh === null)
    refuse(
      written.path,
      `"${written.value}" is not a usage`,
      "Write at-will, encounter, daily, recharge 5, or a number and a period, such as 3/day.",
    );
  return { size: whole(scope, at(usage.count, written.path), "A number of uses", 0), refresh, recharge: 0 };
}

export const usageLimit = (scope: Scope, written: At<WrittenAmount> | undefined): Limit | null =>
  written ? scope.build.problems.attempt(written.path, null, () => limit(scope, written, null)) : null;

export function resourceSize({ build, sheet }: Scope, resource: Named<WrittenAmount>): Limit {
  const scope = changed(baseScope(build, sheet), { anyone: inRules(resource.path) });
  return build.problems.attempt(resource.path, ONCE_A_TURN, () => {
    const size = build.problems.inside(resource, () => limit(scope, resource, "day"));
    return size ?? refuse(resource.path, "A resource cannot be at-will", "Give its amount, such as 4 or 4/short rest.");
  });
}

/** A name has one counter for everybody, so that a step can reach another creature's. */
export function resourceCounter(scope: Scope, { value, path }: At<string>): number {
  const { build, sheet, builder } = scope;
  const key = keyOf(value);
  const { resources } = build.catalogue;
  const resource = sheet?.resources.get(key) ?? resources.get(key);
  if (!resource) return unknown(path, "resource", value, namesIn(resources));
  builder?.resourcesUsed.add(key);
  if (inRules(path) && path[1] === "shortRest") build.restResources.add(key);
  return build.counters.add(`resource:${key}`, resource.name);
}

export function resourceCosts(
  scope: Scope,
  written: At<Record<string, WrittenAmount>> | undefined,
  ofTheRules: boolean,
): PowerPlan["cost"] {
  const { build, sheet } = scope;
  return build.problems.each(entries(written), (cost) => {
    if (
      !build.catalogue.resources.has(cost.key) &&
      build.catalogue.pools.has(statKey(build.catalogue.meaning(cost.key)))
    )
      refuse(
        cost.path,
        `"${cost.name}" counts actions, and a cost spends only resources`,
        `Say what the power takes under action, with a number if it takes several: ${namesIn(build.catalogue.actions).join(", ")}.`,
      );
    // The cost of a power that a condition gives to anyone is simply too much for those who lack the resource.
    if (sheet && !scope.anyone && !sheet.resources.has(cost.key))
      refuse(
        cost.path,
        `${sheet.name} has no resource "${cost.name}"`,
        sheet.resources.size > 0
          ? `${didYouMean(cost.name, namesIn(sheet.resources))} Or add it under the creature's resources.`
          : `Give it some, as in resources: {${cost.name}: 2}.`,
      );
    const counter = resourceCounter(scope, at(cost.name, cost.path));
    // What the rules charge by the turn limits actions; anything else, such as ammunition, is paid on every use.
    const resource = ofTheRules ? sheet?.resources.get(cost.key) : undefined;
    const withAction = resource !== undefined && !lasts(resourceSize(scope, resource));
    return { counter, amount: whole(scope, cost, "A cost", 0), withAction };
  });
}

export const usesCounter = (build: Build, name: string): number => build.counters.add(`uses:${name}`, name);

/** One use of a counter that belongs to a power or to a kind of action. */
export function oneUse(
  builder: GroupBuilder,
  name: string,
  size: Limit,
  withAction: boolean,
): PowerPlan["cost"][number] {
  const counter = usesCounter(builder.build, name);
  builder.uses.set(counter, { counter, ...size, reported: false });
  return { counter, amount: 1, withAction };
}

/** The rule system's resources are left out until something uses them. */
export function groupCounters(builder: GroupBuilder): Counter[] {
  const { build, sheet, scope } = builder;
  const resources = [...sheet.resources.values()].flatMap((resource) => {
    const key = `resource:${resource.key}`;
    const own = !inRules(resource.path);
    if (!own && build.counters.find(key) < 0) return [];
    const size = resourceSize(scope, resource);
    return {
      counter: build.counters.add(key, resource.name),
      ...size,
      reported:
        own ||
        (lasts(size) &&
          (builder.resourcesUsed.has(resource.key) || (builder.lasts && build.restResources.has(resource.key)))),
    };
  });
  for (const form of builder.forms)
    for (const resource of form.resources.values()) {
      const counter = build.counters.find(`resource:${resource.key}`);
      if (counter >= 0 && resources.every((each) => each.counter !== counter))
        resources.push({ counter, ...resourceSize(baseScope(build, form), resource), reported: false });
    }
  return [...resources, ...builder.uses.values()];
}

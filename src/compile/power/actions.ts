import type { Action } from "../../engine/program.js";
import { MAX_POOL } from "../../scenario/limits.js";
import type { ActionRule, WrittenAmount, WrittenPower } from "../../scenario/schema/index.js";
import type { Build } from "../build.js";
import type { Catalogue } from "../catalogue.js";
import { whole } from "../formula/formulas.js";
import { readAction, readTrigger } from "../formula/phrases.js";
import { setupScope } from "../scope.js";
import {
  type At,
  at,
  entries,
  field,
  items,
  keyOf,
  type Named,
  namesIn,
  refuse,
  statKey,
  unknown,
} from "../written.js";

export interface ActionKind {
  key: string;
  /** Absent for `free` and `none`. */
  rule?: Named<ActionRule>;
  count: number;
}

export const FREE: ActionKind = { key: "free", count: 1 };

export function actionKind(catalogue: Catalogue, written: At<WrittenAmount> | undefined): ActionKind {
  const usual = at(catalogue.rules.value.defaultAction, ["rules", "defaultAction"]);
  const { path } = written ?? usual;
  const phrase = readAction(catalogue, written ?? usual);
  const name = phrase.name ?? readAction(catalogue, usual).name ?? "action";
  const key = keyOf(name);
  const rule = catalogue.actions.get(key);
  if (!rule && key !== "free" && key !== "none")
    unknown(path, "action", name, [...namesIn(catalogue.actions), "free", "none"]);
  if (!rule && phrase.count > 1) refuse(path, `"${name}" takes no action, so it has no number`, "Remove the number.");
  return { key, rule, count: phrase.count };
}

/** What a power takes. A triggered one must say: with the usual action it would never fire, or would eat the turn. */
export function actionOf(catalogue: Catalogue, power: At<WrittenPower>): ActionKind {
  const action = field(power, "action");
  const trigger = field(power, "trigger");
  if (action || !trigger) return actionKind(catalogue, action);
  const triggers = items(trigger).flatMap((item) => readTrigger(catalogue, item));
  const isOutsideTurns = ({ event, would, who }: (typeof triggers)[number]) =>
    event.endsWith("of combat") || (event === "drop" && who === "you" && !would);
  if (triggers.every(isOutsideTurns)) return FREE;
  const others = [...catalogue.actions.values()].filter(({ value }) => value.trigger === undefined);
  return refuse(
    trigger.path,
    "A power with a trigger must say which action it takes",
    `Add action: free if it takes none, action: none if it also works while its user cannot act, or one of: ${others.map(({ name }) => name).join(", ")}.`,
  );
}

/** `index` gives a pool its number, or -1 to leave out the ways that need it. */
export function payment(build: Build, { rule, count }: ActionKind, index = (pool: string) => build.pool(pool)): Action {
  if (!rule) return [[]];
  const { pools } = build.catalogue;
  const ways = items(field(rule, "pay")).map((way) =>
    build.problems.each(entries(way, statKey), (part) => {
      if (!pools.has(part.key)) unknown(part.path, "pool", part.name, namesIn(pools));
      return {
        pool: index(part.key),
        amount: count * whole(setupScope(build), part, "What an action takes", 0, MAX_POOL),
      };
    }),
  );
  return ways.filter((way) => way.every(({ pool }) => pool >= 0));
}

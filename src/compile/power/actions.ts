import type { Action } from "../../engine/program.js";
import { MAX_POOL } from "../../scenario/limits.js";
import type { ActionRule, Amount } from "../../scenario/schema/index.js";
import type { Build } from "../build.js";
import type { Catalogue } from "../catalogue.js";
import { whole } from "../formula/formulas.js";
import { readAction } from "../formula/phrases.js";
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

export interface Kind {
  key: string;
  /** Absent for `free` and `none`. */
  rule?: Named<ActionRule>;
  count: number;
}

export const FREE: Kind = { key: "free", count: 1 };

export function actionKind(catalogue: Catalogue, written: At<Amount> | undefined): Kind {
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

/** `index` gives a pool its number, or -1 to leave out the ways that need it. */
export function payment(build: Build, { rule, count }: Kind, index = (pool: string) => build.pool(pool)): Action {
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

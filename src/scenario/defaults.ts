import * as z from "zod/mini";
import { rulesSchema } from "./schema/index.js";
import { child, fromData, type MapNode, type Node, type Origin, withEntry } from "./tree.js";

const isFilledMap = (value: unknown) =>
  typeof value === "object" && value !== null && !Array.isArray(value) && Object.keys(value).length > 0;

const DEFAULT_MAPS = Object.entries(rulesSchema.shape).flatMap(([key, schema]) =>
  schema instanceof z.ZodMiniDefault && isFilledMap(schema.def.defaultValue)
    ? { key, value: schema.def.defaultValue }
    : [],
);

/** The options that `rules` leaves out and whose defaults are maps, which a change must merge into and not replace. */
export const missingDefaults = (rules: Node | undefined, origin: Origin): [key: string, value: Node][] =>
  DEFAULT_MAPS.filter(({ key }) => !child(rules, key)).map(({ key, value }) => [key, fromData(value, () => origin)]);

export const withDefaults = (rules: MapNode): MapNode =>
  missingDefaults(rules, rules.origin).reduce((next, [key, value]) => withEntry(next, key, value), rules);

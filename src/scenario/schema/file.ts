// The schemas of files as users write them, for editors. They are derived on first use, so a run never pays for them.
import * as z from "zod/mini";
import { conditionSchema, traitSchema } from "./condition.js";
import { creatureSchema } from "./creature.js";
import { meaningOf, optional, text, words } from "./parts.js";
import { powerSchema, weaponSchema } from "./power.js";
import { rulesSchema } from "./rules.js";
import { scenarioSchema, sideSchema } from "./scenario.js";

type Schema = z.core.$ZodType;

const base = (meaning: string) => ({ extends: optional(text, meaning) });

function keysBeforeMerging(schema: Schema): Record<string, Schema> {
  if (schema === creatureSchema) return base("The creature that this one starts from.");
  if (schema === powerSchema) return base("The power that this one starts from.");
  if (schema === conditionSchema) return base("The condition that this one starts from.");
  if (schema === traitSchema) return base("The trait that this one starts from.");
  if (schema === weaponSchema) return base("The weapon that this one starts from.");
  if (schema === rulesSchema) return base("The rule system or rule file that this one starts from.");
  if (schema !== scenarioSchema) return {};
  return {
    $schema: optional(text, "Where an editor finds this schema."),
    include: optional(words, "Files with more creatures, powers and conditions, relative to this one."),
    rules: optional(z.union([text, beforeMerging(rulesSchema)]), meaningOf(scenarioSchema.shape.rules)),
  };
}

const derived = new Map<Schema, Schema>();

/** Any key of a map may be left out, or null to remove it. Lists are replaced whole, so they stay as they are. */
function beforeMerging(schema: Schema): Schema {
  const result = derived.get(schema) ?? derive(schema);
  derived.set(schema, result);
  return result;
}

function derive(schema: Schema): Schema {
  if (schema instanceof z.ZodMiniOptional || schema instanceof z.ZodMiniDefault)
    return beforeMerging(schema.def.innerType);
  if (schema instanceof z.ZodMiniLazy) return z.lazy(() => beforeMerging(schema._zod.innerType));
  if (schema instanceof z.ZodMiniUnion) return z.union(schema.def.options.map(beforeMerging));
  if (schema instanceof z.ZodMiniRecord) {
    const record = z.record(z.string(), z.nullable(beforeMerging(schema.def.valueType)));
    return Object.is(schema, sideSchema) ? z.union([z.literal("party"), record]) : record;
  }
  if (
    schema instanceof z.ZodMiniArray &&
    schema.def.element instanceof z.ZodMiniObject &&
    "sides" in schema.def.element.shape
  )
    return z.array(beforeMerging(schema.def.element));
  if (!(schema instanceof z.ZodMiniObject)) return schema;
  const keys = Object.entries(schema.shape).map(([key, value]) => [
    key,
    optional(z.nullable(beforeMerging(value)), meaningOf(value)),
  ]);
  return z.strictObject({ ...Object.fromEntries(keys), ...keysBeforeMerging(schema) });
}

export const scenarioFileSchema: z.ZodMiniType = z.lazy(() => beforeMerging(scenarioSchema));
export const rulesFileSchema: z.ZodMiniType = z.lazy(() => beforeMerging(rulesSchema));

import type * as z from "zod/mini";
import { meaningOf } from "./parts.js";
import { rulesSchema } from "./rules.js";

export interface OptionHelp {
  meaning: string;
  /** The words that it can be, if it is one of a few. */
  choices: string[] | undefined;
}

function choicesOf(schema: z.core.$ZodType): string[] | undefined {
  const { def } = (schema as z.core.$ZodTypes)._zod;
  if ("innerType" in def) return choicesOf(def.innerType);
  if (def.type === "pipe") return choicesOf(def.out);
  return def.type === "enum" ? Object.values(def.entries).map(String) : undefined;
}

/** Every key of a rule system, in the schema's order. */
export const ruleOptions = (): [key: string, help: OptionHelp][] =>
  Object.entries(rulesSchema.shape).map(([key, schema]) => [
    key,
    { meaning: meaningOf(schema), choices: choicesOf(schema) },
  ]);

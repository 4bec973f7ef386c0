import * as z from "zod/mini";
import { rulesFileSchema, scenarioFileSchema } from "./schema/index.js";

/** What editors need to complete and check the two kinds of file. Draft 7 is the one that they all read. */
export function jsonSchemas(): Record<"scenario" | "rules", object> {
  const describe = (schema: z.ZodMiniType, title: string) => ({
    title,
    ...z.toJSONSchema(schema, { target: "draft-7", io: "input", reused: "ref" }),
  });
  return {
    scenario: describe(scenarioFileSchema, "critlab scenario"),
    rules: describe(rulesFileSchema, "critlab rule system"),
  };
}
